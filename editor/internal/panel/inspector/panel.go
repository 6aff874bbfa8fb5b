// Package inspector is the panel that shows and edits the selected entities. Its rows are made
// from the descriptions of the components, which it knows only as data.
package inspector

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// Panel is the inspector.
type Panel struct {
	Object fyne.CanvasObject

	*binding
	header  *header
	empty   fyne.CanvasObject
	scroll  *container.Scroll
	list    *fyne.Container
	add     *widgets.Button
	footer  fyne.CanvasObject
	search  *widgets.Field
	unfound *widgets.Label
	// sections are kept by component, since entries are slow to make. shown are those in list.
	sections map[string]*section
	shown    []node
	// forms are kept by kind of resource.
	forms map[*filekind.Kind]*resourceForm
	// least is the size that the form needed when it was last laid out.
	least fyne.Size
}

// node is a part of the inspector that follows the selection's values.
type node interface {
	object() fyne.CanvasObject
	refresh()
}

// New returns the panel.
func New(bench *workbench.Workbench) *Panel {
	ws := bench.Workspace
	b := &binding{ws: ws, tab: ws.Front(), commands: bench.Commands, input: bench.Input, unfolded: map[string]bool{}}
	p := &Panel{binding: b, list: look.Column(0), sections: map[string]*section{}}
	p.forms = map[*filekind.Kind]*resourceForm{}
	p.changed = p.refresh
	p.header = newHeader(p.binding)
	p.add = widgets.NewButton(look.Add, "Add Component", "", p.ShowAddComponent)
	p.add.Framed = true
	p.footer = look.Pad(p.add, 48, 10)
	p.unfound = hint("No field matches.")
	p.unfound.Style.Align = fyne.TextAlignCenter
	p.scroll = widgets.NewForm(look.Column(0, p.header.box, p.list, p.unfound, p.footer))
	p.search = widgets.NewField()
	p.search.PlaceHolder = "Find a field"
	p.search.OnTyped = p.find
	p.search.OnKey = func(key *fyne.KeyEvent) bool {
		switch key.Name {
		case fyne.KeyEscape:
			p.endSearch()
		case fyne.KeyReturn, fyne.KeyEnter:
			return p.focusFirst()
		}
		return false
	}
	p.scrolled = p.scroll.Scrolled
	advice := widgets.NewLabel("Select an entity to see its components.")
	advice.Tone = mutedTone
	advice.Style.Align = fyne.TextAlignCenter
	p.empty = container.NewBorder(look.Pad(advice, 8, 12), nil, nil, nil)
	title := look.Wide(widgets.NewTabs(widgets.Tab{Title: "Inspector"}), 76)
	bar := look.On(theme.ColorNameHeaderBackground, container.NewBorder(nil, nil, title, nil, look.Pad(p.search, 4, 1)))
	p.Object = look.Docked(bar, look.Wide(container.NewStack(p.empty, p.scroll), 250), nil)

	ws.Settling.Listen(p.settle)
	ws.Switched.Listen(func() { clear(p.sections) })
	ws.Files.Changed.Listen(func(names []string) {
		if slices.ContainsFunc(names, func(name string) bool { return assets.KindOf(name) == assets.Image }) {
			p.repainted++
		}
	})
	ws.Selected.Listen(func() {
		if look.HasFocus(p.Object) { // what is typed or dragged next was meant for the old selection
			fyne.CurrentApp().Driver().CanvasForObject(p.Object).Unfocus()
		}
		p.fault = fault{}
		if before := p.tab; before != ws.Front() { // a search is for one kind of document
			p.endSearch()
			p.scroll.ScrollToTop()
		}
		p.refresh()
	})
	ws.Changed.Listen(func(scene.Change) {
		if !ws.Playing() {
			p.refresh()
		}
	})
	// Computed values follow at a pace that can be read.
	ws.Host.Drawn.Listen(ws.NewDelay(80*time.Millisecond, p.refresh).Ask)
	ws.Touched.Listen(func() {
		if p.tab.IsResource() {
			p.refresh()
		}
	})
	ws.Timeline.Changed.Listen(ws.NewDelay(30*time.Millisecond, p.refresh).Ask)
	ws.Problems.Checked.Listen(p.refresh)
	ws.Host.Previewed.Listen(p.refresh)
	ws.Reread.Listen(func([]string) {
		p.rereads++
		p.refresh()
	})
	ws.Pointing.Changed.Listen(p.refresh)
	ws.Pointing.Dropped.Listen(p.dropEntities)
	ws.Sought.Listen(p.seek)
	ws.Dropped.Listen(p.drop)
	p.refresh()
	return p
}

func (p *Panel) refresh() {
	p.read()
	look.SetShown(p.empty, len(p.targets) == 0)
	if len(p.targets) == 0 {
		look.SetShown(p.scroll, false)
		return
	}
	look.SetShown(p.header.box, !p.tab.IsResource())
	look.SetShown(p.footer, !p.tab.IsResource())
	sections := p.nodes()
	for _, section := range sections {
		section.refresh()
	}
	if !slices.Equal(sections, p.shown) {
		p.shown = sections
		p.list.Objects = nil
		for _, s := range sections {
			p.list.Objects = append(p.list.Objects, s.object())
		}
		p.least = fyne.Size{}
	}
	look.SetShown(p.unfound, !p.anyFound())
	look.SetShown(p.scroll, true) // only now: showing draws the rows, and the old ones may be of another kind of document
	if least := p.scroll.Content.MinSize(); least != p.least {
		p.least = least
		p.scroll.Content.Resize(least.Max(p.scroll.Size()))
		look.LayOut(p.scroll.Content)
		p.scroll.ScrollToOffset(fyne.NewPos(0, max(min(p.scroll.Offset.Y, least.Height-p.scroll.Size().Height), 0)))
		p.add.Refresh()
	}
}

func (p *Panel) find(text string) {
	p.query = strings.Fields(strings.ToLower(text))
	p.refresh()
}

func (p *Panel) endSearch() {
	p.search.Commit()
	p.search.ShowText("")
	p.find("")
}

// focusFirst gives the keyboard to the first row that can be typed into, and reports whether there is one.
func (p *Panel) focusFirst() bool {
	for _, r := range p.rows {
		if r.editor.field != nil && r.editor.object.Visible() {
			r.editor.field.FocusIn(p.canvas())
			r.editor.field.SelectAll()
			return true
		}
		if r.editor.box != nil && r.editor.object.Visible() {
			p.canvas().Focus(r.editor.box)
			return true
		}
	}
	return false
}

// FocusSearch puts the keyboard into the search for fields.
func (p *Panel) FocusSearch() {
	p.search.Commit()
	p.search.FocusIn(p.canvas())
	p.search.SelectAll()
}

// Restyle drops the rows that are not on show, which Fyne would leave in the colours of the old theme.
func (p *Panel) Restyle() {
	p.settle()
	clear(p.sections)
	clear(p.forms)
	p.refresh()
}

// nodes returns the form of the resource in front, or the sections of the selection under a fresh header.
func (p *Panel) nodes() (nodes []node) {
	if kind := p.tab.Kind; p.tab.IsResource() {
		if p.forms[kind] == nil {
			p.forms[kind] = newResourceForm(p.binding)
		}
		return []node{p.forms[kind]}
	}
	p.header.refresh()
	for _, name := range p.components {
		if p.sections[name] == nil {
			p.sections[name] = newSection(p.binding, name)
		}
		nodes = append(nodes, p.sections[name])
	}
	return nodes
}

// ShowAddComponent offers the components that the selection lacks.
func (p *Panel) ShowAddComponent() {
	var rows []widgets.Row
	for _, c := range p.tab.Doc.Schema().Components {
		if !slices.Contains(p.components, c.Name) {
			rows = append(rows, widgets.Row{Icon: look.ComponentIcon(c.Name), Text: c.Name, Detail: c.Doc})
		}
	}
	pick(p.add, "Find a component", rows, func(i int) {
		var assignments []ops.Assignment
		for _, h := range p.targets {
			if !slices.Contains(p.ws.Model().Components(h), rows[i].Text) {
				assignments = append(assignments, ops.Assignment{Entity: h, Path: scene.Path{rows[i].Text}, Value: startingValue(rows[i].Text, p.ws.Model().Components(h))})
			}
		}
		p.assign("Add "+rows[i].Text, assignments...)
		p.seek(scene.Path{rows[i].Text})
	})
}

// startingValue returns a new component for an entity that has some others. A trigger answers to what is there.
func startingValue(component string, others []string) scene.Value {
	switch {
	case component != "trigger" || slices.Contains(others, "collider"):
	case slices.Contains(others, "button"):
		return scene.Map().With("on", scene.Text("click"))
	case slices.Contains(others, "timer"):
		return scene.Map().With("on", scene.Text("timer"))
	}
	return scene.Map()
}

// pick opens a picker under a widget of the inspector, as wide as it can be.
func pick(under fyne.CanvasObject, prompt string, rows []widgets.Row, picked func(int)) {
	const width = 400
	c := fyne.CurrentApp().Driver().CanvasForObject(under)
	at := widgets.Below(under)
	widgets.ShowPicker(c, widgets.Box{X: min(at.X, c.Size().Width-width-8), Y: at.Y, W: width, H: 320}, prompt, rows, picked)
}

// seek opens the section of a path, scrolls to its row and gives that the keyboard.
func (p *Panel) seek(path scene.Path) {
	if len(path) == 0 || p.sections[path[0]] == nil && !p.tab.IsResource() {
		return
	}
	delete(p.ws.Prefs.Folded, path[0])
	p.unfolded[path[:min(len(path), 2)].String()] = true
	p.endSearch()
	p.scroll.Refresh()
	target := fyne.CanvasObject(p.list)
	if section := p.sections[path[0]]; section != nil && !p.tab.IsResource() {
		target = section.object()
	}
	field := (*widgets.Field)(nil)
	for _, r := range slices.Backward(p.rows) {
		if len(path) > 1 && len(r.path) > len(path) && slices.Equal(r.path[:len(path)], path) {
			target = r.box // the first inside it
		}
	}
	for _, r := range p.rows {
		if r.owns(path) {
			target = r.box
			field = r.editor.field
		}
	}
	driver := fyne.CurrentApp().Driver()
	top := driver.AbsolutePositionForObject(target).Y - driver.AbsolutePositionForObject(p.scroll.Content).Y
	p.scroll.ScrollToOffset(fyne.NewPos(0, min(max(p.scroll.Offset.Y, top+target.Size().Height+40-p.scroll.Size().Height), top)))
	if field != nil && driver.CanvasForObject(p.Object) != nil {
		field.FocusIn(driver.CanvasForObject(p.Object))
	}
}

// drop puts an asset into the asset field that it was let go over.
func (p *Panel) drop(d session.Drop) {
	if _, inside := look.Holds(p.scroll, d.At.X, d.At.Y); !inside {
		return
	}
	for _, r := range p.rows {
		if _, over := look.Holds(r.box, d.At.X, d.At.Y); over && r.field.Kind == scene.KindAsset {
			r.set(scene.Text(d.Assets[0]))
			return
		}
	}
}
