// Package hierarchy is the panel that lists the scene's entities as a tree.
package hierarchy

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// Panel is the hierarchy.
type Panel struct {
	Object fyne.CanvasObject

	ws       *session.Workspace
	commands *command.Table
	outline  *widgets.Outline
	filter   *widgets.Field
	rows     []row
	// places holds, by handle, the row that each entity was last listed in.
	places []int32
	// anchor is where a range that Shift selects begins.
	anchor scene.Handle
	// carried are the entities that are being dragged, or were last.
	carried []scene.Handle
	// selecting says that the selection is being changed from here, so needs no revealing.
	selecting bool
}

// New returns the panel. Its menus come from commands.
func New(ws *session.Workspace, commands *command.Table) *Panel {
	p := &Panel{ws: ws, commands: commands, filter: widgets.NewField()}
	o := widgets.NewOutline(func() int { return len(p.rows) }, p.row)
	o.Tree = true
	o.OnSelect = p.selectRow
	o.OnFold = p.fold
	o.OnButton = p.button
	o.OnMenu = p.menu
	o.CanDrop = p.canDrop
	o.OnDrop = p.drop
	o.OnPickUp = p.pickUp
	o.OnDropOutside = func(at fyne.Position) {
		ws.Pointing.Dropped.Emit(session.EntityDrop{Entities: p.stillCarried(), At: geom.V(float64(at.X), float64(at.Y))})
	}
	o.OnActivate = func(int) { commands.Run(command.FrameSelection) }
	p.outline = o

	p.filter.PlaceHolder = "Name or component"
	p.filter.OnKey = p.filterKey
	p.filter.OnTyped = func(string) { p.rebuild(); o.Reveal(0); o.SetCurrent(-1) }
	var add *widgets.Button
	add = widgets.NewButton(look.Add, "", "Add an entity", func() { commands.PopUp(commands.Menu(command.AddMenu), widgets.Below(add)) })
	bar := look.Pad(container.NewBorder(nil, nil, add, nil, p.filter), 4, 3)
	p.Object = look.Docked(look.Column(0, widgets.NewTabs(widgets.Tab{Title: "Hierarchy"}), bar), o, nil)

	later := ws.NewDelay(100*time.Millisecond, p.rebuild)
	ws.Changed.Listen(func(c scene.Change) {
		switch reshaped := len(c.Parents) > 0 || p.filtering(); {
		case reshaped && ws.Playing():
			later.Ask() // a game may spawn on every tick
		case reshaped:
			p.rebuild()
		default:
			o.Refresh()
		}
	})
	ws.Settling.Listen(func() {
		if look.HasFocus(o) { // which ends a renaming, while its entity is still there
			widgets.Focus(o)
		}
	})
	ws.Switched.Listen(func() {
		p.carried = nil // they are another model's handles
		p.rebuild()
	})
	ws.Dropped.Listen(p.dropAssets)
	ws.Selected.Listen(p.Reveal)
	ws.Touched.Listen(o.Refresh)
	ws.Problems.Checked.Listen(o.Refresh)
	p.rebuild()
	return p
}

func (p *Panel) selectRow(i int, held fyne.KeyModifier) {
	p.selecting = true
	defer func() { p.selecting = false }()
	if i < 0 {
		p.ws.Select()
		return
	}
	h := p.rows[i].entity
	if p.ws.Pointing.Asking() {
		p.ws.Pointing.Offer(h)
		return
	}
	from := p.indexOf(p.anchor)
	switch {
	case held&fyne.KeyModifierShift != 0 && from >= 0:
		var span []scene.Handle
		for _, r := range p.rows[min(from, i) : max(from, i)+1] {
			span = append(span, r.entity)
		}
		p.ws.Select(append(span, h)...)
		return
	case held&command.ClickCtrl != 0:
		p.ws.ToggleSelected(h)
	default:
		p.ws.Select(h)
	}
	p.anchor = h
}

// SelectAll selects the rows that are listed, or under a filter those that match.
func (p *Panel) SelectAll() {
	var all []scene.Handle
	for _, r := range p.rows {
		if r.matches || !p.filtering() {
			all = append(all, r.entity)
		}
	}
	p.selecting = true
	p.ws.Select(all...)
	p.selecting = false
}

func (p *Panel) menu(i int, at fyne.Position) {
	menu := p.commands.Menu(command.AddMenu)
	groups := [][]command.ID{{command.Paste}}
	if i >= 0 {
		menu = fyne.NewMenu("", &fyne.MenuItem{Label: "Add Child", ChildMenu: menu})
		groups = [][]command.ID{
			{command.Cut, command.Copy, command.Paste, command.Duplicate, command.Delete},
			{command.Rename, command.Group, command.ToggleActive},
			{command.ToggleLock, command.ToggleHidden, command.ToggleSolo, command.FrameSelection},
		}
	}
	for _, group := range groups {
		menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		for _, id := range group {
			menu.Items = append(menu.Items, p.commands.Item(id))
		}
	}
	if i >= 0 {
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: "Prefab", ChildMenu: p.commands.Menu(command.PrefabMenu)})
	}
	p.commands.PopUp(menu, at)
}

// Rename starts renaming the main selected entity in its row.
func (p *Panel) Rename() {
	h := p.ws.Primary()
	if p.indexOf(h) < 0 {
		p.clearFilter()
	}
	if i := p.indexOf(h); i >= 0 {
		p.outline.Rename(i, p.ws.Model().Name(h), func(name string) {
			p.ws.Assign("Rename to "+name, ops.Assignment{Entity: h, Path: scene.Path{"name"}, Value: scene.Text(name)})
		})
	}
}

// landing returns the parent that dragged rows would get, and the sibling they would precede.
func (p *Panel) landing(i int, place widgets.Place) (parent, before scene.Handle) {
	if i < 0 {
		return scene.Root, scene.Root
	}
	model := p.ws.Model()
	h := p.rows[i].entity
	switch siblings := model.Children(model.Parent(h)); {
	case place == widgets.Into:
		return h, scene.Root
	case place == widgets.Before:
		return model.Parent(h), h
	case slices.Index(siblings, h)+1 < len(siblings):
		return model.Parent(h), siblings[slices.Index(siblings, h)+1]
	}
	return model.Parent(h), scene.Root
}

// pickUp starts a drag of a row, or of the selection if the row is part of that.
func (p *Panel) pickUp(i int) {
	p.carried = []scene.Handle{p.rows[i].entity}
	if p.ws.IsSelected(p.rows[i].entity) {
		p.carried = slices.Clone(p.ws.Selection())
	}
}

func (p *Panel) stillCarried() []scene.Handle {
	p.carried = slices.DeleteFunc(p.carried, func(h scene.Handle) bool { return !p.ws.Model().Has(h) })
	return p.carried
}

func (p *Panel) canDrop(i int, place widgets.Place) bool {
	parent, _ := p.landing(i, place)
	carried := p.stillCarried()
	holdsParent := func(h scene.Handle) bool { return p.ws.Tab().Doc.Contains(h, parent) }
	return len(carried) > 0 && !p.ws.Playing() && !slices.ContainsFunc(carried, holdsParent)
}

func (p *Panel) drop(i int, place widgets.Place) {
	parent, before := p.landing(i, place)
	p.ws.Select(p.stillCarried()...)
	selection := p.ws.Selection()
	p.ws.Do("Move"+p.ws.Subject(selection), func(tx *scene.Tx) error { return ops.Reparent(tx, p.ws.Measurer, selection, parent, before) })
	p.Reveal()
}

// dropAssets adds files under the row that they are let go over, at its origin.
func (p *Panel) dropAssets(d session.Drop) {
	at, inside := look.Holds(p.outline, d.At.X, d.At.Y)
	if !inside || !ops.Placeable(d.Assets[0]) {
		return
	}
	parent := scene.Root
	if i := p.outline.RowAt(at); i >= 0 {
		parent = p.rows[i].entity
	}
	p.ws.Create("Add "+d.Assets[0], func(tx *scene.Tx) ([]scene.Handle, error) {
		h, err := ops.CreateFromAsset(tx, p.ws.Measurer, d.Assets[0], parent, p.ws.Measurer.Measure(tx.Document(), parent)[0].World.Origin)
		return []scene.Handle{h}, err
	})
}
