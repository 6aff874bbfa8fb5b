package editor

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/scene"
)

func TestRandomCommandsAndDragsLeaveASceneThatSavesAndUndoes(t *testing.T) {
	for seed := range uint64(2) {
		r, random := newRig(t, menuScene), rand.New(rand.NewPCG(seed, 0))
		r.ws.Failed.Listen(func(err error) {
			if !strings.Contains(err.Error(), "pasted text") {
				t.Errorf("seed %d: %v", seed, err)
			}
		})
		commands := slices.DeleteFunc(slices.Clone(r.commands.All()), func(c *command.Command) bool {
			return strings.HasPrefix(c.Path, "File/") || strings.HasPrefix(c.Path, "Window/")
		})
		point := func() fyne.Position { return fyne.NewPos(400+random.Float32()*750, 300+random.Float32()*500) }
		for range 150 {
			var all []scene.Handle
			session.Walk(r.ws.Model(), scene.Root, func(h scene.Handle, _ int) bool { all = append(all, h); return true })
			switch n := random.IntN(10); {
			case n < 2 && len(all) > 0:
				r.ws.Select(all[random.IntN(len(all))], all[random.IntN(len(all))])
			case n < 4:
				r.drag(point(), point(), 0)
			case n < 5:
				r.ws.Stop()
			default:
				r.commands.Run(commands[random.IntN(len(commands))].Path)
			}
			for r.top() != r.Content() {
				r.top().Hide()
			}
			r.settle()
		}
		r.ws.Stop()
		r.run("File/Save")
		if err := r.doc().Check(nil).Err(); err != nil || r.read(sceneName) != r.yaml() {
			t.Errorf("seed %d: %v, saved\n%s", seed, err, r.read(sceneName))
		}
		if r.ws.Seek(-1000); r.yaml() != menuScene {
			t.Errorf("seed %d: undoing everything gives\n%s", seed, r.yaml())
		}
		r.ws.Close()
	}
}
