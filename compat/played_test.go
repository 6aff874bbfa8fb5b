package compat

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/diorama-editor/diorama/internal/testkit/released"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/save"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/sound"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/scene"
)

// playedFiles is a project in which a hero, who runs to the right, takes a coin and goes through a door.
var playedFiles = map[string]string{
	"diorama.yaml": "name: Played\nscene: one.scene.yaml\nkeepSettings: true\n",
	"one.scene.yaml": `entities:
  - {name: Hero, id: hero, keep: {}, shape: {size: [10, 10]}, topDown: {}, saved: {components: [transform]}}
  - {name: Coin, id: coin, transform: {position: [40, 0]}, saved: {}, shape: {size: [10, 10]}, collider: {sensor: true}, trigger: {vanish: true}}
  - {name: East, id: east, transform: {position: [90, 0]}, shape: {size: [10, 10]}, collider: {sensor: true}, trigger: {load: two.scene.yaml, door: West, game: save}}
`,
	"two.scene.yaml": `entities:
  - {name: West, id: west, transform: {position: [500, 70]}, door: {}}
`,
}

type purse struct{ Coins int }

// playedGame returns the game of a release's fixture, with the player's files in a folder.
func playedGame(t *testing.T, release released.Release, saves string) *game.Game {
	g := game.New(os.DirFS(release.Fixture("played/project")))
	t.Cleanup(g.Close)
	g.SaveFolder = saves
	g.OnFailure = func(f *schedule.Failure) error { return f }
	g.OnWarning = func(f scene.Finding) { t.Error(f) }
	game.RegisterSaved(g, "purse", purse{})
	return g
}

func eachPlayed(t *testing.T, test func(*testing.T, released.Release)) {
	released.Each(t, func(t *testing.T, release released.Release) {
		if release.Version == "0.1.0" {
			t.Skip("its games have stored nothing")
		}
		test(t, release)
	})
}

func TestAReleasedRecordingReplays(t *testing.T) {
	eachPlayed(t, func(t *testing.T, release released.Release) {
		g := playedGame(t, release, "")
		must(t, g.Replay(release.Fixture("played/run.recording")))
		if g.Find("@west") == 0 {
			t.Error("the replay has not gone through the door")
		}
	})
}

func TestAReleasedSavedGameAndItsSettingsLoad(t *testing.T) {
	eachPlayed(t, func(t *testing.T, release released.Release) {
		saves := filepath.Join(t.TempDir(), "saves")
		must(t, os.CopyFS(saves, os.DirFS(release.Fixture("played/saves"))))
		g := playedGame(t, release, saves)
		w := g.World()
		must(t, g.Load("one.scene.yaml"))
		must(t, save.Load(w, "slot 1"))
		must(t, g.Tick())
		if at := transform.Position(w, g.Find("@hero")); at.X < 500 || at.Y != 70 || g.Find("@west") == 0 {
			t.Errorf("the hero is at %v", at)
		}
		if coins := ecs.Resource[purse](w).Coins; coins != 7 {
			t.Errorf("the purse has %d coins", coins)
		}
		if volume := ecs.Resource[sound.Volumes](w).Of("music"); volume != 0.25 {
			t.Errorf("the music's volume is %v", volume)
		}
		must(t, g.Load("one.scene.yaml"))
		if g.Find("@coin") != 0 {
			t.Error("the coin is back")
		}
	})
}

func TestRecordWhatAGameStores(t *testing.T) {
	release := released.Recording(t)
	must(t, os.RemoveAll(release.Fixture("played")))
	for name, text := range playedFiles {
		release.Write(t, "played/project/"+name, []byte(text))
	}
	runThroughDoor := func(g *game.Game) {
		must(t, g.Load("one.scene.yaml"))
		ecs.MutResource[input.Input](g.World()).Set("Right", 1)
		for range 90 {
			must(t, g.Tick())
		}
	}

	g := playedGame(t, release, "")
	must(t, g.Record(release.Fixture("played/run.recording")))
	runThroughDoor(g)
	g.Close()

	g = playedGame(t, release, release.Fixture("played/saves"))
	runThroughDoor(g)
	ecs.MutResource[purse](g.World()).Coins = 7
	ecs.MutResource[sound.Volumes](g.World()).Set("music", 0.25)
	must(t, save.Write(g.World(), "slot 1"))
	must(t, g.Tick())
}
