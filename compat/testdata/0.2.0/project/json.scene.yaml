{"entities": [{"name": "Grüße", "sprite": {}}]}
