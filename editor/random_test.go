package editor

import (
	"flag"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/scene"
)

var randomSteps = flag.Int("steps", 150, "how many random commands and drags each scene gets")

func TestRandomCommandsAndDragsLeaveASceneThatSavesAndUndoes(t *testing.T) {
	level := twoDoors + strings.TrimPrefix(tileLayer, "entities:\n") + "  - {name: Zone, transform: {position: [500, 400]}, shape: {}}\n"
	for seed, text := range []string{menuScene, level} {
		r := &rig{t: t, dir: t.TempDir(), config: t.TempDir()}
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		for name, text := range map[string]string{sceneName: text, doorName: door, "sheet.png": picture(200, 100)} {
			r.write(name, text)
		}
		r.start()
		if text == level {
			r.choose("A")
			r.run("Window/Tiles")
			r.click(r.pixel(r.page("tiles"), 125, 25), 0)
		}
		r.ws.Failed.Listen(func(err error) {
			if !strings.Contains(err.Error(), "pasted text") && !strings.Contains(err.Error(), "prefab") {
				t.Errorf("seed %d: %v", seed, err)
			}
		})
		goroutines := runtime.NumGoroutine()
		for range *randomSteps {
			r.doSomething(random)
		}
		r.ws.Host.Stop()
		r.save()
		saved, err := stageOf(t, r.dir).Scene(sceneName)
		if err != nil || string(saved.Bytes()) != r.yaml() {
			t.Errorf("seed %d: %v, saved\n%s", seed, err, r.read(sceneName))
		}
		r.ws.Seek(-*randomSteps)
		if r.yaml() != text {
			t.Errorf("seed %d: undoing everything gives\n%s", seed, r.yaml())
		}
		r.await("goroutines and hosts to end", func() bool {
			r.ws.After(10*time.Millisecond, func() {})
			return runtime.NumGoroutine() <= goroutines+2 && r.running.Load() == 1
		})
		r.ws.Close()
	}
}

func stageOf(t *testing.T, dir string) *stage.Stage {
	s := stage.New()
	t.Cleanup(s.Close)
	project, _ := scene.ReadProject(os.DirFS(dir))
	if err := s.Open(os.DirFS(dir), project); err != nil {
		t.Fatal(err)
	}
	return s
}

// doSomething selects, drags, undoes, stops playing, or runs any command that stays in the scene.
func (r *rig) doSomething(random *rand.Rand) {
	commands := slices.DeleteFunc(slices.Clone(r.commands.All()), func(c *command.Command) bool {
		return !c.Can() || c.Menu == command.FileMenu || c.Trail()[0] == "Window" || c.ID == command.OpenPrefab || c.ID == command.ApplyOverrides
	})
	point := func() fyne.Position { return fyne.NewPos(400+random.Float32()*750, 300+random.Float32()*500) }
	var all []scene.Handle
	session.Walk(r.ws.Model(), scene.Root, func(h scene.Handle, _ int) bool { all = append(all, h); return true })
	switch n := random.IntN(20); {
	case n < 4 && len(all) > 0:
		r.ws.Select([]scene.Handle{all[random.IntN(len(all))], all[random.IntN(len(all))]}[n%2:]...)
	case n < 7:
		r.drag(point(), point(), 0)
	case n < 9:
		r.ws.Host.Stop()
	case n < 11:
		r.commands.Run(r.command("Edit/Undo").ID)
	default:
		r.commands.Run(commands[random.IntN(len(commands))].ID)
	}
	for r.top() != r.Content() {
		r.top().Hide()
	}
	r.settle()
}
