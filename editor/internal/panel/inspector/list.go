package inspector

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// list has a node for each item that all the selected entities have.
type list struct {
	group
	slot
	name  string
	label *widgets.Label
	depth int
	mark  func()
}

// maxItems bounds the items that get rows.
const maxItems = 200

func newList(s slot, label string, depth int, tools []fyne.CanvasObject) *list {
	l := &list{slot: s, name: label, depth: depth}
	add := widgets.NewButton(look.Add, "", "Add an item", l.add)
	var head fyne.CanvasObject
	var overridden *widgets.Button
	overridden, l.mark = newOverrideButton(s)
	l.label, head = heading(s, label, depth, append([]fyne.CanvasObject{overridden, add}, tools...)...)
	l.box = look.Column(1, head)
	return l
}

// add appends a copy of the last item, or else a new one.
func (l *list) add() {
	put := func(item scene.Value) {
		l.edit(func(items []scene.Value) []scene.Value { return append(items, item) })
	}
	switch l.field.Elem.Editor {
	case "control":
		l.askControl(func(name string) { put(scene.Text(name)) })
	case "screen", "layer", "component":
		offer := suggestions[l.field.Elem.Editor]
		rows := offer.rows(l.slot)
		pick(l.label, "Find "+offer.what, rows, func(i int) { put(scene.Text(rows[i].Text)) })
	default:
		l.edit(func(items []scene.Value) []scene.Value {
			if len(items) > 0 && l.field.Elem.Kind != scene.KindEntity {
				return append(items, items[len(items)-1])
			}
			return append(items, newItem(l.field.Elem))
		})
	}
}

// newItem returns a sound value to start from. It leaves a struct's defaults unwritten.
func newItem(f *scene.Field) scene.Value {
	switch f.Kind {
	case scene.KindStruct:
		return scene.Map()
	case scene.KindList:
		return scene.List()
	default:
		return f.Complete(scene.Value{})
	}
}

// edit changes the items as they are written, so that what the schema does not know of them stays.
func (l *list) edit(change func([]scene.Value) []scene.Value) {
	assignments := l.assignments(func(now scene.Value) scene.Value { return now })
	for i, a := range assignments {
		if written := l.tab.Doc.Value(a.Entity, a.Path); !written.IsZero() && !l.playing() {
			a.Value = written
		}
		assignments[i].Value = scene.List(change(a.Value.Items())...)
	}
	l.assign("Change "+l.path.String(), assignments...)
}

func (l *list) refresh() {
	l.lists = append(l.lists, l)
	l.mark()
	v, _ := l.value()
	length := v.Len()
	count := strconv.Itoa(v.Len())
	for _, h := range l.compared() {
		if other := l.of(h).Len(); other != v.Len() {
			length = min(length, other)
			count = "mixed"
		}
	}
	if length > maxItems {
		length = maxItems
		count = fmt.Sprintf("the first %d of %s", maxItems, count)
	}
	l.label.SetText(fmt.Sprintf("%s (%s)", l.name, count))
	if length != len(l.nodes) {
		l.box.Objects = l.box.Objects[:1+min(length, len(l.nodes))]
		l.nodes = l.nodes[:min(length, len(l.nodes))]
		for i := len(l.nodes); i < length; i++ {
			l.nodes = append(l.nodes, l.item(i))
			l.box.Objects = append(l.box.Objects, l.nodes[i].object())
		}
		l.box.Refresh()
	}
	l.group.refresh()
}

func (l *list) item(i int) node {
	remove := widgets.NewButton(look.Close.In(mutedTone), "", "Remove this item", func() {
		l.edit(func(items []scene.Value) []scene.Value {
			return slices.Delete(items, min(i, len(items)), min(i+1, len(items)))
		})
	})
	item := l.child(strconv.Itoa(i))
	return conditional{newNode(item, "#"+strconv.Itoa(i), l.depth+1, newGrip(l, i), remove), func() bool { return l.named() || item.found() }}
}

// move takes an item to another position.
func (l *list) move(from, to int) {
	l.edit(func(items []scene.Value) []scene.Value {
		if max(from, to) >= len(items) || to < 0 {
			return items
		}
		item := items[from]
		return slices.Insert(slices.Delete(items, from, from+1), to, item)
	})
}
