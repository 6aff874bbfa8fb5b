package interact

import (
	"image/color"
	"math"

	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// popup is the list of a dropdown, or the on-screen keyboard of a text input, while it is open.
type popup struct {
	owner ecs.Entity
	// hot is the option or key that the player is on, and first the list's top one, in rows.
	hot   int
	first float64
	// capitals is the keyboard's shift.
	capitals bool
}

// Popup is an open list or keyboard, which lies over everything else.
type Popup struct {
	// Owner is the entity whose text styles the cells.
	Owner ecs.Entity
	// ToScreen maps the space of the boxes to pixels.
	ToScreen         geom.Affine
	Box              geom.Rect
	Color, Highlight color.NRGBA
	// Cells may reach outside Box, where they are cut off. Hot is the position of one, or outside them.
	Cells []Cell
	Hot   int
	// Keyboard says that the cells are keys.
	Keyboard bool
	// Bar is the thumb of a list that does not fit, or empty.
	Bar geom.Rect
}

// Cell is an option or a key.
type Cell struct {
	Box   geom.Rect
	Label string
}

// OpenPopup returns the popup that is open, if there is one.
func OpenPopup(w *ecs.World) (p Popup, open bool) {
	state := ecs.Resource[session](w).popup
	if !w.IsActive(state.owner) {
		return p, false
	}
	if list, ok := ecs.Get[ui.Dropdown](w, state.owner); ok {
		return listOf(w, state, list), true
	}
	field, ok := ecs.Get[ui.TextInput](w, state.owner)
	return keyboardOf(w, state, field), ok
}

// listOf hangs the list under its dropdown, or above where there is more room.
func listOf(w *ecs.World, state popup, list ui.Dropdown) Popup {
	const gap, mostRows = 4, 8.5
	at := locate(w, state.owner)
	toLocal, _ := at.toScreen.Invert()
	screen := toLocal.Bounds(geom.Rect{Max: ecs.Resource[render.Screen](w).Size})
	row := at.box.Size().Y
	below := screen.Max.Y - at.box.Max.Y - 2*gap
	above := at.box.Min.Y - screen.Min.Y - 2*gap
	whole := row * float64(len(list.Options))
	height := max(min(whole, mostRows*row, max(below, above)), row)
	// The game may have removed options since the list was scrolled.
	top := at.box.Max.Y + gap
	offset := max(min(state.first*row, whole-height), 0)
	if height > below {
		top = at.box.Min.Y - gap - height
	}
	p := Popup{Owner: state.owner, ToScreen: at.toScreen, Color: list.ListColor, Highlight: list.HighlightColor, Hot: state.hot}
	p.Box = geom.Rect{Min: geom.V(at.box.Min.X, top), Max: geom.V(at.box.Max.X, top+height)}
	for i, option := range list.Options {
		y := top + float64(i)*row - offset
		box := geom.Rect{Min: geom.V(p.Box.Min.X, y), Max: geom.V(p.Box.Max.X, y+row)}
		label := ecs.Resource[translate.Catalog](w).Text(option.Key, option.Value, nil)
		p.Cells = append(p.Cells, Cell{Box: box, Label: label})
	}
	scroll := ui.NewScroll()
	frame := ui.Rect{Resolved: p.Box}
	scroll.Range.Y = whole - height
	scroll.Offset.Y = offset
	if at.mirrored {
		frame.Driven = ui.Mirrored
	}
	if bar := Bars(&scroll, &frame)[1]; bar != (geom.Rect{}) {
		p.Bar = bar.Add(p.Box.Min)
	}
	return p
}

func (t *tick) openList(e ecs.Entity) {
	if list, _ := ecs.Get[ui.Dropdown](t.w, e); len(list.Options) > 0 {
		t.popup = popup{owner: e}
		t.moveHot(min(max(list.Selected, 0), len(list.Options)-1))
	}
}

func (t *tick) closePopup() {
	t.stopEditing()
	t.popup = popup{}
}

// hoverPopup puts the player on the cell under the pointer, and reports whether there is one.
func (t *tick) hoverPopup() bool {
	p, open := OpenPopup(t.w)
	at := placed{toScreen: p.ToScreen}.local(t.pointer)
	for i, cell := range p.Cells {
		if open && p.Box.Contains(at) && cell.Box.Contains(at) {
			t.popup.hot = i
			return true
		}
	}
	return false
}

// moveHot puts the player on a cell, and scrolls a list to it.
func (t *tick) moveHot(i int) {
	t.popup.hot = i
	if p, _ := OpenPopup(t.w); !p.Keyboard {
		cell := p.Cells[i].Box
		t.scrollPopup(min(max(cell.Max.Y-p.Box.Max.Y, 0), cell.Min.Y-p.Box.Min.Y) / cell.Size().Y)
	}
}

func (t *tick) scrollPopup(rows float64) {
	if p, _ := OpenPopup(t.w); !p.Keyboard && len(p.Cells) > 0 && !math.IsNaN(rows) {
		t.popup.first = max(min(t.popup.first+rows, float64(len(p.Cells))-p.Box.Size().Y/p.Cells[0].Box.Size().Y), 0)
	}
}

// pressPopup begins a press on the popup, or closes that for one outside it.
func (t *tick) pressPopup() {
	p, _ := OpenPopup(t.w)
	at := placed{toScreen: p.ToScreen}.local(t.pointer)
	t.press.onPopup = p.Box.Contains(at)
	switch {
	case !t.press.onPopup:
		t.closePopup()
	case grabs(p.Bar, at):
		t.press.grip = byVerticalBar
		t.press.dragged = true
	default:
		t.hoverPopup()
	}
}

// dragPopup scrolls a long list with the pointer, after which the press chooses nothing.
func (t *tick) dragPopup() {
	p, _ := OpenPopup(t.w)
	if p.Bar == (geom.Rect{}) || !t.press.dragged && t.pointer.Sub(t.press.at).Len() <= dragThreshold {
		return
	}
	space := placed{toScreen: p.ToScreen}
	row := p.Cells[0].Box.Size().Y
	by := space.local(t.press.at).Y - space.local(t.pointer).Y
	if height := p.Box.Size().Y; t.press.grip == byVerticalBar {
		by *= (height - row*float64(len(p.Cells))) / (height - 2*barGap - p.Bar.Size().Y)
	}
	t.scrollPopup(by / row)
	t.press.at = t.pointer
	t.press.dragged = true
}

// steerPopup works the popup with those controls that pass a test.
func (t *tick) steerPopup(heeds func(control string) bool) {
	use := func(control string) bool { return control != "" && heeds(control) && t.use(control) }
	p, _ := OpenPopup(t.w)
	if len(p.Cells) == 0 || use(t.pressed(cancel)) {
		t.closePopup()
		return
	}
	for d, a := range directions {
		if !use(t.firedFor(a)) {
			continue
		}
		from := p.Cells[min(t.popup.hot, len(p.Cells)-1)].Box
		least := math.Inf(1)
		for i, cell := range p.Cells {
			if cost := distance(from, cell.Box, direction(d).vector()); cost < least {
				t.popup.hot = i
				least = cost
			}
		}
		t.moveHot(min(t.popup.hot, len(p.Cells)-1))
	}
	if use(t.pressed(accept)) {
		t.choose()
	}
}

// choose acts on the cell that the player is on.
func (t *tick) choose() {
	p, _ := OpenPopup(t.w)
	switch {
	case p.Hot >= len(p.Cells):
	case !p.Keyboard:
		if list := ecs.Mut[ui.Dropdown](t.w, p.Owner); list.Selected != p.Hot {
			list.Selected = p.Hot
			ecs.Send(t.w, ui.Chosen{Entity: p.Owner, Index: p.Hot})
		}
		t.closePopup()
	case p.Cells[p.Hot].Label == shiftKey:
		t.popup.capitals = !t.popup.capitals
	case p.Cells[p.Hot].Label == eraseKey:
		t.erase(-1)
	case p.Cells[p.Hot].Label == doneKey:
		t.submit()
	default:
		t.insert(p.Cells[p.Hot].Label)
	}
}
