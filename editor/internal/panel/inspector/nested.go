package inspector

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// title turns a key into a label: flipX is "Flip X".
func title(key string) string {
	var b strings.Builder
	letters := []rune(key)
	for i, r := range letters {
		switch {
		case i == 0:
			r = unicode.ToUpper(r)
		case unicode.IsUpper(r) && unicode.IsLower(letters[i-1]):
			b.WriteByte(' ')
			if i+1 < len(letters) && unicode.IsLower(letters[i+1]) {
				r = unicode.ToLower(r)
			}
		}
		b.WriteRune(r)
	}
	return b.String()
}

func newNode(s slot, label string, depth int, extra ...fyne.CanvasObject) node {
	switch {
	case s.field.Computed:
	case s.field.Kind == scene.KindStruct:
		return newGroup(s, label, depth, extra)
	case s.field.Kind == scene.KindMap && s.field.Elem != nil:
		return newEntries(s, label, depth, extra)
	case s.field.Kind == scene.KindList && s.field.Editor != "numbers":
		return newList(s, label, depth, extra)
	}
	return newRow(s, label, depth, extra...)
}

// fieldNodes returns a node for each field of a struct.
func fieldNodes(s slot, depth int) []node {
	nodes := make([]node, len(s.field.Fields))
	for i := range s.field.Fields {
		f := &s.field.Fields[i]
		nodes[i] = newNode(s.child(f.Name), title(f.Name), depth)
		if f.With != "" || f.Without != "" || f.When != "" {
			nodes[i] = conditional{nodes[i], s, f}
		}
	}
	return nodes
}

// conditional is a field that shows only while it applies.
type conditional struct {
	node
	parent slot
	field  *scene.Field
}

func (c conditional) refresh() {
	applies := !slices.ContainsFunc(c.parent.compared(), func(h scene.Handle) bool { return !c.parent.field.Matters(c.field, c.parent.of(h)) })
	look.SetShown(c.object(), applies)
	if applies {
		c.node.refresh()
	}
}

func heading(s slot, text string, depth int, tools ...fyne.CanvasObject) (*widgets.Label, fyne.CanvasObject) {
	label := widgets.NewLabel(text)
	label.Style.Bold = true
	label.Tip = s.field.Doc
	label.Min.Height = widgets.RowHeight - 2
	indent := widgets.NewSketch(nil)
	indent.Min.Width = margin - 2 + float32(depth)*indentation
	return label, container.NewBorder(nil, nil, indent, container.NewHBox(tools...), label)
}

// group is a nested struct.
type group struct {
	box   *fyne.Container
	nodes []node
}

func newGroup(s slot, label string, depth int, tools []fyne.CanvasObject) *group {
	_, head := heading(s, label, depth, tools...)
	g := &group{box: look.Column(1, head), nodes: fieldNodes(s, depth+1)}
	for _, n := range g.nodes {
		g.box.Objects = append(g.box.Objects, n.object())
	}
	return g
}

func (g *group) object() fyne.CanvasObject { return g.box }

func (g *group) refresh() {
	for _, n := range g.nodes {
		n.refresh()
	}
}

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
	add := widgets.NewButton(look.Add, "", "Add an item", func() {
		l.edit(func(items []scene.Value) []scene.Value {
			if len(items) > 0 {
				return append(items, items[len(items)-1])
			}
			return append(items, newItem(s.field.Elem))
		})
	})
	var head fyne.CanvasObject
	var overridden *widgets.Button
	overridden, l.mark = newOverrideButton(s)
	l.label, head = heading(s, label, depth, append([]fyne.CanvasObject{overridden, add}, tools...)...)
	l.box = look.Column(1, head)
	return l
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
	up := widgets.NewButton(look.Up.In(mutedTone), "", "Move up", func() {
		l.edit(func(items []scene.Value) []scene.Value {
			if i < len(items) {
				items[i-1], items[i] = items[i], items[i-1]
			}
			return items
		})
	})
	up.Disabled = i == 0
	remove := widgets.NewButton(look.Close.In(mutedTone), "", "Remove this item", func() {
		l.edit(func(items []scene.Value) []scene.Value {
			return slices.Delete(items, min(i, len(items)), min(i+1, len(items)))
		})
	})
	return newNode(l.child(strconv.Itoa(i)), "#"+strconv.Itoa(i), l.depth+1, up, remove)
}
