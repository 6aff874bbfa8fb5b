package editor

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

func (w *window) addPrefabCommands() {
	ws := w.ws
	origin := func() scene.Origin { return ws.Tab().Doc.Origin(ws.Primary()) }
	fromPrefab := func() bool { return w.editing() && origin().Instance != scene.Root }
	each := func(verb string, edit func(*scene.Tx, scene.Handle) error) func() {
		return func() {
			ws.Do(w.step(verb), func(tx *scene.Tx) error {
				for _, h := range slices.Clone(ws.Selection()) {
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
	}
	w.commands.Add(
		command.Command{Path: "Entity/Prefab/Make from Selection…", Enabled: w.canRework, Run: func() {
			words := strings.FieldsFunc(ws.Tab().Doc.Name(ws.Primary()), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
			name := "prefabs/" + cmp.Or(strings.ToLower(strings.Join(words, "-")), "prefab") + assets.SceneSuffix
			dialogs.Prompt(w.Canvas(), "Make a prefab", "The selection is saved as this scene, and becomes an instance of it.", name, ws.MakePrefab)
		}},
		command.Command{Path: "Entity/Prefab/Add an Instance…", Enabled: w.editing, Run: w.pickPrefab},
		command.Command{Path: "Entity/Prefab/Open", Apart: true, Enabled: fromPrefab, Run: func() { ws.Open(origin().Prefab) }},
		command.Command{Path: "Entity/Prefab/Apply Overrides", Enabled: fromPrefab, Run: func() { ws.ApplyToPrefab(ws.Primary(), nil) }},
		command.Command{Path: "Entity/Prefab/Revert Overrides", Enabled: fromPrefab, Run: each("Revert", func(tx *scene.Tx, h scene.Handle) error { return tx.Revert(h, nil) })},
		command.Command{Path: "Entity/Prefab/Unpack", Enabled: fromPrefab, Run: each("Unpack", func(tx *scene.Tx, h scene.Handle) error {
			return tx.Unpack(tx.Document().Origin(h).Instance)
		})},
	)
}

func (w *window) pickPrefab() {
	names := slices.DeleteFunc(w.ws.Files.OfKind(assets.Scene), func(name string) bool { return name == w.ws.Tab().Name })
	rows := make([]widgets.Row, len(names))
	for i, name := range names {
		rows[i] = widgets.Row{Icon: look.Scene.In(look.Prefab), Text: assets.Stem(name), Detail: name}
	}
	w.pick("Find a prefab", rows, func(i int) {
		parent, at, _ := w.viewport.Spot()
		w.ws.Create("Add "+names[i], func(tx *scene.Tx) ([]scene.Handle, error) {
			h, err := ops.CreateFromAsset(tx, w.ws.Measurer, names[i], parent, at)
			return []scene.Handle{h}, err
		})
	})
}
