package editor

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/scene"
)

func (w *window) addPrefabCommands() {
	ws := w.ws
	origin := func() scene.Origin { return ws.Tab().Doc.Origin(ws.Primary()) }
	fromPrefab := func() bool { return w.editing() && origin().Instance != scene.Root }
	w.commands.Add(command.PrefabMenu, []command.Command{
		{ID: "prefab.make", Title: "Make from Selection…", Enabled: w.canRework, Run: w.namePrefab},
		{ID: "prefab.add", Title: "Add an Instance…", Enabled: w.editing, Run: w.pickPrefab},
		{
			ID: "prefab.variant", Title: "Make a Variant…", Run: w.nameVariant,
			Enabled: func() bool { return fromPrefab() || ws.Tab().Name != "" && len(ws.Tab().Doc.Children(scene.Root)) == 1 },
		},
		{ID: command.OpenPrefab, Title: "Open", Apart: true, Enabled: fromPrefab, Run: func() { ws.Open(origin().Prefab) }},
		{ID: command.ApplyOverrides, Title: "Apply Overrides", Enabled: fromPrefab, Run: func() { ws.Prefabs.Apply(ws.Primary(), nil) }},
		{ID: command.RevertOverrides, Title: "Revert Overrides", Enabled: fromPrefab, Run: func() {
			w.editParts("Revert", func(tx *scene.Tx, h scene.Handle) error { return tx.Revert(h, nil) })
		}},
		{ID: "prefab.unpack", Title: "Unpack", Enabled: fromPrefab, Run: func() {
			w.editParts("Unpack", func(tx *scene.Tx, h scene.Handle) error { return tx.Unpack(tx.Document().Origin(h).Instance) })
		}},
	}...)
}

// editParts edits, in one step, each selected entity that comes from a prefab.
func (w *window) editParts(verb string, edit func(*scene.Tx, scene.Handle) error) {
	w.ws.Do(w.step(verb), func(tx *scene.Tx) error {
		for _, h := range slices.Clone(w.ws.Selection()) {
			if tx.Document().Origin(h).Instance == scene.Root {
				continue
			}
			if err := edit(tx, h); err != nil {
				return err
			}
		}
		return nil
	})
}

func (w *window) namePrefab() {
	words := strings.FieldsFunc(w.ws.Tab().Doc.Name(w.ws.Primary()), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := "prefabs/" + cmp.Or(strings.ToLower(strings.Join(words, "-")), "prefab") + assets.SceneSuffix
	dialogs.Prompt(w.Canvas(), "Make a prefab", "The selection is saved as this scene, and becomes an instance of it.", name, w.ws.Prefabs.Make)
}

func (w *window) pickPrefab() {
	dialogs.PickScene(w.Canvas(), "Find a prefab", w.ws.Prefabs.Choices(), func(name string) {
		parent, at, _ := w.viewport.Spot()
		w.ws.Create("Add "+name, func(tx *scene.Tx) ([]scene.Handle, error) {
			h, err := ops.CreateFromAsset(tx, w.ws.Measurer, name, parent, at)
			return []scene.Handle{h}, err
		})
	})
}

// nameVariant makes a variant of the selected instance's prefab, or else of the scene on show.
func (w *window) nameVariant() {
	prefab := cmp.Or(w.ws.Tab().Doc.Origin(w.ws.Instance(w.ws.Primary())).Prefab, w.ws.Tab().Name)
	dialogs.AskVariant(w.Canvas(), prefab, w.ws.FileOps.MakeVariant)
}
