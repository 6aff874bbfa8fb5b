package inspector

import (
	"slices"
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
	if key == "tps" {
		return "Tick rate"
	}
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
	case s.field.Editor == "key" && s.field.Kind == scene.KindText:
		return newKeyRow(s, label, depth, extra)
	case s.field.Editor == "uniforms":
		return newUniforms(s, depth)
	case s.field.Editor == "curve" && s.field.Kind == scene.KindList && s.field.Elem.Kind == scene.KindVector:
		return newCurveRow(s, label, depth)
	case s.field.Editor == "gradient" && s.field.Kind == scene.KindList && s.field.Elem.Child("at") != nil && s.field.Elem.Child("color") != nil:
		return newGradientRow(s, label, depth)
	case s.field.Kind == scene.KindStruct:
		return newGroup(s, label, depth, extra)
	case s.field.Kind == scene.KindMap && s.field.Elem != nil:
		return newEntries(s, label, depth, extra)
	case s.field.Kind == scene.KindList && s.field.Editor != "numbers":
		return newList(s, label, depth, extra)
	}
	return newRow(s, label, depth, extra...)
}

// isPart reports whether a field is a struct that may be left out, as the parts of a style may.
func isPart(f *scene.Field) bool {
	return f.Kind == scene.KindStruct && f.Optional && len(f.Fields) > 0 && f.Fields[0].Optional
}

// fieldNodes returns a node for each field of a struct.
func fieldNodes(s slot, depth int) []node {
	nodes := make([]node, len(s.field.Fields))
	for i := range s.field.Fields {
		f := &s.field.Fields[i]
		child := s.child(f.Name)
		if f.Editor == "none" { // another panel edits it
			nodes[i] = &group{box: look.Column(0)}
			nodes[i].object().Hide()
			continue
		}
		if isPart(f) {
			nodes[i] = newPart(child, depth)
			continue
		}
		always := f.With == "" && f.Without == "" && f.When == ""
		nodes[i] = conditional{newNode(child, title(f.Name), depth), func() bool {
			return child.found() && !child.superseded() && (always || !slices.ContainsFunc(s.compared(), func(h scene.Handle) bool { return !s.field.Matters(f, s.of(h)) }))
		}}
	}
	return nodes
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
