// Package game runs Diorama scenes in an Ebitengine program.
//
// The shortest game hands over its loop:
//
//	g := game.New(game.Files()) // or any fs.FS, such as an embed.FS
//	err := g.Run()
//
// A game with an ebiten.Game of its own calls [Game.Host] and [Game.Load] at the start, and
// [Game.Update] and [Game.Draw] from its own methods.
//
//   - Your components: [Register], and [RegisterDrawer] for one that draws.
//   - Your systems: [Game.Systems], with package schedule.
//   - Entities: [Game.Find] and [Game.World], with packages ecs and hierarchy.
//   - The player: package input.
//   - Going on to another scene, or loading one into this: package scenes.
//   - Music and effects: package sound.
//   - Tests with no display: [Game.Tick].
package game
