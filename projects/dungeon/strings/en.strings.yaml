title: The Ember Vault
controls: "WASD and Space  ·  A second player: the arrows and right Shift, or a gamepad"
play: New game
continue: Continue
quit: Quit
paused: Paused
resume: Resume
toTitle: Back to the title
fallen: You have fallen
retry: From the last door
greeting: "The [color=$ember][wave]Warden[/wave][/color] has stolen our fire, and a hundred bats guard its door.  [color=$steel](E)[/color]"
advice: "Hold [color=$gold]Space[/color] to fire, and keep moving. Each door [color=$gold]saves[/color] your game."
bats: {one: "{0} bat left", other: "{0} bats left"}
won: The fire is home
