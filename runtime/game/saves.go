package game

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/savefile"
	"github.com/diorama-editor/diorama/scene"
)

// RegisterSaved makes the resource T a part of saved games, under a name, and gives it its defaults.
// Its fields are as those of a component. A mistake is reported by Load, Tick, Host or Run.
func RegisterSaved[T any](g *Game, name string, defaults T) {
	resource, err := bind.ResourceOf(name, defaults)
	if slices.ContainsFunc(g.stage.SavedResources, func(r *bind.Resource) bool { return r.Name == name }) {
		err = fmt.Errorf("resource %q: that name is taken; choose another", name)
	}
	if err != nil {
		g.refuse(err)
		return
	}
	resource.Restore(g.World(), scene.Value{}, g.stage.Resolve)
	g.stage.SavedResources = append(g.stage.SavedResources, resource)
}

// playsForUser has the game use the player's own storage from now on.
func (g *Game) playsForUser() {
	if g.forUser {
		return
	}
	g.forUser = true
	if g.stage.Schedule != nil && g.SaveFolder == "" {
		g.chooseStorage()
	}
}

func (g *Game) chooseStorage() {
	storage := g.stage.Storage
	switch {
	case g.SaveFolder != "":
		storage = savefile.Folder(g.SaveFolder)
	case g.forUser:
		program := strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")
		own, err := savefile.OfUser(cmp.Or(g.stage.Project.Name, program))
		storage = own
		if err != nil {
			storage = savefile.Refusing{Why: err}
		}
	}
	g.useStorage(storage)
}
