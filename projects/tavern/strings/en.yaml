back: Back
hints: Arrows to move  ·  Enter to choose  ·  Esc to go back

home:
  title: The Sleeping Fox Inn
  welcome: Welcome, traveller
  welcomeBack: Good evening, {0}

leave:
  question: It is [color=$gold]dark[/color] outside, and the next inn is a day away. Leave anyway?
  stay: Stay
  go: Leave

settings:
  title: Settings
  guest: Guest
  language: Language
  name: Name
  yourName: Your name
  sound: Sound
  hearth: Hearth
  effects: Effects
  room: Room
  fire: Light the fire
  hints: Show the keys
  pack: Pack
  satchel: Satchel, {0} kg
  rucksack: Rucksack, {0} kg
  mule: Mule, {0} kg

inventory:
  title: Inventory
  quality: "Quality: {0}%"
  weight: "Weight: {0} g"
  use: Use
  load: "Load: {0} of {1} kg"

items:
  ale:
    name: House ale
    about: Brewed in the cellar by the landlord, who will not say from what. Best by the fire, after a long day on the road.
  apple:
    name: Apple
    about: It fell from a cart. That is the story, anyway.
  bread:
    name: Rye bread
    about: Baked on Monday. By Friday it will do as a hammer.
  candle:
    name: Candle
    about: An hour of light, or two if nobody opens the door.
  carrot:
    name: Carrot
    about: The only argument that the mule accepts.
  cheese:
    name: Hill cheese
    about: Sold by weight, so the holes are free.
  cure:
    name: Healing potion
    about: Closes cuts and mends bones. Tastes of cherries and old boots.
  ham:
    name: Smoked ham
    about: Every dog in the valley knows that you have it.
  honey:
    name: Heather honey
    about: The bees did not part with it gladly.
  key:
    name: Room key
    about: Up the stairs, second door. Mind the beam.
  map:
    name: Treasure map
    about: The cross marks a buried chest, or else a drop of wine.
  mushroom:
    name: Toadstool
    about: Very pretty. The cook will not have it in the kitchen.
  pie:
    name: Berry pie
    about: Still warm, and unlikely to get the chance to cool.
  purse:
    name: Purse
    about: Lighter than it was when you came in.
  ring:
    name: Sapphire ring
    about: Won at dice from someone who left in a hurry.
  shield:
    name: Star shield
    about: Each dent is a story, and each story grows longer.
  sword:
    name: Short sword
    about: It has seen three wars and a great deal of cheese.
  tonic:
    name: Nettle tonic
    about: One sip keeps you walking until dawn.
  trout:
    name: Trout
    about: It was fresh when you set out.
  wine:
    name: Plum wine
    about: Kept for a special occasion, such as this evening.
