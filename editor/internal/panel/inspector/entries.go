package inspector

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// entries is a map with keys of the user's choosing. It has a node for each key of the main entity.
type entries struct {
	group
	slot
	keys  []string
	depth int
}

func newEntries(s slot, label string, depth int, tools []fyne.CanvasObject) *entries {
	e := &entries{slot: s, depth: depth}
	add := widgets.NewButton(look.Add, "", "Add an entry", func() {
		dialogs.Prompt(fyne.CurrentApp().Driver().CanvasForObject(e.box), "Add to "+strings.ToLower(label), s.field.Doc+" Name the new entry:", "", e.add)
	})
	_, head := heading(s, label, depth, append([]fyne.CanvasObject{add}, tools...)...)
	e.box = look.Column(1, head)
	return e
}

func (e *entries) add(key string) error {
	key = strings.TrimSpace(key)
	switch {
	case key == "":
		return errors.New("type a name")
	case slices.Contains(e.keys, key):
		return fmt.Errorf("there is an entry %q already; choose another name", key)
	case e.tab.Doc.Schema().Field(e.path) != e.field:
		return errors.New("the inspector shows something else by now; cancel, and add the entry again")
	}
	e.assign("Add "+e.path.With(key).String(), e.child(key).assignments(constant(newItem(e.field.Elem)))...)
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
		for _, key := range keys {
			e.nodes = append(e.nodes, e.entry(key))
			e.box.Objects = append(e.box.Objects, e.nodes[len(e.nodes)-1].object())
		}
		e.box.Refresh()
	}
	e.group.refresh()
}

func (e *entries) entry(key string) node {
	entry := e.child(key)
	remove := widgets.NewButton(look.Close.In(mutedTone), "", "Remove "+key, func() {
		e.assign("Remove "+entry.path.String(), entry.assignments(constant(scene.Value{}))...)
	})
	return newNode(entry, key, e.depth+1, remove)
}
