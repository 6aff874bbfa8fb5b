name: Playground
