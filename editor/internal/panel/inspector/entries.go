package inspector

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/usage"
	"github.com/diorama-editor/diorama/internal/format/themename"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// entries is a map with keys of the user's choosing. It has a node for each key of the main entity.
type entries struct {
	group
	slot
	keys  []string
	depth int
	// byKey keeps the nodes, since they are slow to make.
	byKey map[string]node
}

// definedKinds has, by their editors, the maps whose keys other documents name.
var definedKinds = map[string]usage.Kind{"colors": usage.Color, "styles": usage.Style}

func newEntries(s slot, label string, depth int, tools []fyne.CanvasObject) *entries {
	e := &entries{slot: s, depth: depth, byKey: map[string]node{}}
	add := widgets.NewButton(look.Add, "", "Add to "+strings.ToLower(label), func() {
		if s.field.Editor == "languages" {
			dialogs.PickLanguage(s.canvas(), "Find a language to add", e.keys, s.ws.Strings.AddLanguage)
			return
		}
		dialogs.Prompt(s.canvas(), "Add to "+strings.ToLower(label), s.field.Doc+" Name the new entry:", "", s.whileSelected(func(key string) error {
			return e.add(key, newItem(s.field.Elem))
		}))
	})
	_, head := heading(s, label, depth, append([]fyne.CanvasObject{add}, tools...)...)
	e.box = look.Column(1, head)
	return e
}

// vet returns why a text cannot be a new key, or nil.
func (e *entries) vet(key string) error {
	switch {
	case key == "":
		return errors.New("type a name")
	case slices.Contains(e.keys, key):
		return fmt.Errorf("there is an entry %q already; choose another name", key)
	case definedKinds[e.field.Editor] != "":
		return themename.Check(key)
	}
	return nil
}

func (e *entries) add(key string, value scene.Value) error {
	key = strings.TrimSpace(key)
	if err := e.vet(key); err != nil {
		return err
	}
	entry := e.child(key)
	e.assign("Add "+entry.path.String(), entry.assignments(constant(value))...)
	e.ws.Post(func() { e.ws.Sought.Emit(entry.path) }) // once the dialog has closed
	return nil
}

func (e *entries) refresh() {
	var keys []string
	value, _ := e.value()
	for key := range value.All() {
		keys = append(keys, key)
	}
	keys = keys[:min(len(keys), maxItems)]
	if !slices.Equal(keys, e.keys) {
		e.keys = keys
		e.nodes = nil
		e.box.Objects = e.box.Objects[:1]
		kept := e.byKey
		e.byKey = map[string]node{}
		for _, key := range keys {
			e.byKey[key] = kept[key]
			if kept[key] == nil {
				e.byKey[key] = e.entry(key)
			}
			e.nodes = append(e.nodes, e.byKey[key])
			e.box.Objects = append(e.box.Objects, e.byKey[key].object())
		}
		e.box.Refresh()
	}
	e.group.refresh()
}

func (e *entries) entry(key string) node {
	entry := e.child(key)
	var more *widgets.Button
	more = widgets.NewButton(look.More.In(mutedTone), "", "Rename or remove "+key, func() { look.ShowMenu(e.menu(key), more) })
	found := func() bool { return e.named() || entry.found() }
	if definedKinds[e.field.Editor] == usage.Style {
		return conditional{newStyleEntry(entry, e.depth+1, more), found}
	}
	return conditional{newNode(entry, key, e.depth+1, more), found}
}

func (e *entries) menu(key string) *fyne.Menu {
	entry := e.child(key)
	written := func() scene.Value { return e.tab.Doc.Value(e.ws.Primary(), entry.path) }
	menu := fyne.NewMenu("", fyne.NewMenuItem("Rename…", func() { e.askRename(key) }))
	if kind := definedKinds[e.field.Editor]; kind != "" {
		menu.Items = append(menu.Items,
			fyne.NewMenuItem("Duplicate…", func() {
				dialogs.Prompt(e.canvas(), "Duplicate "+key, "Name the copy:", key+"-2", e.whileSelected(func(name string) error { return e.add(name, written()) }))
			}),
			fyne.NewMenuItem("Find Usages", func() { e.ws.Usages.Asked.Emit(usage.Thing{Kind: kind, Name: key}) }))
	}
	if e.field.Editor == "languages" {
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: "Start the Game in This", Disabled: e.keys[0] == key, Action: func() { e.putFirst(key) }})
	}
	menu.Items = append(menu.Items, fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Remove", func() {
		e.assign("Remove "+entry.path.String(), entry.assignments(constant(scene.Value{}))...)
	}))
	return menu
}

func (e *entries) askRename(key string) {
	kind := definedKinds[e.field.Editor]
	advice := "What uses the old name does not follow."
	if kind != "" {
		advice = "Every scene and theme that uses it is updated and saved."
	}
	dialogs.Prompt(e.canvas(), "Rename "+key, advice, key, e.whileSelected(func(to string) error {
		to = strings.TrimSpace(to)
		if kind != "" {
			return e.ws.Themes.Rename(usage.Thing{Kind: kind, Name: key}, to)
		}
		if err := e.vet(to); err != nil || to == key {
			return err
		}
		e.ws.DoIn(e.tab, "Rename "+key+" to "+to, func(tx *scene.Tx) error { return tx.RenameKey(e.ws.Primary(), e.path.With(key), to) })
		return nil
	}))
}

// putFirst moves the entries that stand before a key to the end.
func (e *entries) putFirst(key string) {
	h := e.ws.Primary()
	earlier := slices.Clone(e.keys[:max(slices.Index(e.keys, key), 0)])
	e.ws.DoIn(e.tab, "Put "+key+" first", func(tx *scene.Tx) error {
		for _, other := range earlier {
			p := e.path.With(other)
			value := tx.Document().Value(h, p)
			if err := tx.Unset(h, p); err != nil {
				return err
			}
			if err := tx.Set(h, p, value); err != nil {
				return err
			}
		}
		return nil
	})
}
