// Package tileset edits a tileset file on the picture of its sheet, in the viewport's place.
package tileset

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/pictures"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/spritesheet"
	"github.com/diorama-editor/diorama/internal/engine/tileset"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/widgets"
)

// view shows the tileset whose tab is in front.
type view struct {
	ws       *session.Workspace
	commands *command.Table
	pad      *pictures.Pad
	hint     *widgets.Label
	modes    []mode
	buttons  []*widgets.Button
	mode     mode
	forms    *fyne.Container

	// tab is nil unless a tileset is in front. set is what it holds, and byNumber its tiles.
	tab      *session.Tab
	set      tiles.Tileset
	byNumber map[int]*tiles.Tile
	// selected holds the numbers of tiles, in the order in which they were chosen.
	selected []int
	// pointer is where the mouse is on the image.
	pointer geom.Vec2
}

// mode is one of the things that the pointer can do on the sheet, with the form beside that.
type mode interface {
	title() string
	form() fyne.CanvasObject
	// refresh makes the form show the tileset, and returns a line of advice.
	refresh() string
	draw(*widgets.Pen)
	press(at geom.Vec2, held fyne.KeyModifier) *pictures.Drag
}

const formWidth = 214

// Install adds the view.
func Install(bench *workbench.Workbench) {
	ws := bench.Workspace
	v := &view{ws: ws, commands: bench.Commands, pad: pictures.NewPad(ws), hint: widgets.NewLabel(""), forms: container.NewStack()}
	v.hint.Tone = theme.ColorNamePlaceHolder
	v.pad.Changed = v.refresh
	v.pad.Over = v.draw
	v.pad.Press = func(at geom.Vec2, held fyne.KeyModifier) *pictures.Drag {
		if grid := v.sheet().Grid(); v.tab == nil || grid.X*grid.Y == 0 {
			return nil
		}
		ws.Settling.Emit()
		return v.mode.press(at, held)
	}
	v.pad.Hover = func(at geom.Vec2) desktop.Cursor {
		v.pointer = at
		v.pad.Refresh()
		return desktop.DefaultCursor
	}

	v.modes = []mode{newTilesMode(v), newTerrainMode(v), newCollisionMode(v)}
	v.mode = v.modes[0]
	switches := container.NewHBox()
	for _, m := range v.modes {
		button := widgets.NewButton(nil, m.title(), "", func() {
			ws.Settling.Emit()
			v.mode = m
			v.refresh()
		})
		v.buttons = append(v.buttons, button)
		switches.Add(button)
		v.forms.Add(m.form())
	}
	switches.Add(look.Divider())
	back := widgets.NewButton(look.Brush, "Paint", "Go back to the scene", func() { ws.Show(ws.Tab()) })
	back.Framed = true
	bar := look.Pad(container.NewBorder(nil, nil, switches, back, v.hint), 4, 3)
	side := look.Wide(container.NewVScroll(look.Pad(v.forms, 8, 4)), formWidth)
	bench.Views[filekind.Tileset] = look.Docked(bar, container.NewBorder(nil, nil, nil, side, v.pad), nil)

	ws.Touched.Listen(v.refresh)
	ws.Settling.Listen(v.pad.Settle)
	ws.Files.Changed.Listen(func(names []string) {
		if slices.Contains(names, v.set.Image) {
			v.pad.Reload()
		}
	})
}

func (v *view) refresh() {
	front := v.ws.Front()
	if front.Kind != filekind.Tileset {
		v.tab = nil
		return
	}
	if front != v.tab {
		v.selected = nil
	}
	v.tab = front
	v.set = tileset.Of(front.Doc)
	v.byNumber = map[int]*tiles.Tile{}
	for i, t := range slices.Backward(v.set.Tiles) {
		v.byNumber[t.Number] = &v.set.Tiles[i]
	}
	v.pad.SetImage(v.set.Image)
	for i, m := range v.modes {
		look.SetShown(m.form(), m == v.mode)
		if v.buttons[i].On != (m == v.mode) {
			v.buttons[i].On = m == v.mode
			v.buttons[i].Refresh()
		}
	}
	advice := v.mode.refresh()
	if v.set.Image == "" {
		advice = "Choose the tileset's image in the inspector."
	}
	v.hint.SetText(advice)
	look.LayOut(v.forms)
	v.pad.Refresh()
}

func (v *view) sheet() spritesheet.Sheet {
	usual := tiles.NewMap(geom.V(16, 16))
	return drawable.SheetOf(v.ws.Assets, &usual, &v.set)
}

// numberAt returns the tile that is nearest to a point of the image.
func (v *view) numberAt(at geom.Vec2) int {
	sheet := v.sheet()
	return 1 + sheet.Number(sheet.Nearest(at))
}

// tile returns what the tileset says of a tile, which for most is only its number.
func (v *view) tile(number int) tiles.Tile {
	if t := v.byNumber[number]; t != nil {
		return *t
	}
	return tiles.Tile{Number: number, FPS: 10}
}

// described yields the tiles in view that the file says something of, and where each lies on the image.
func (v *view) described(yield func(*tiles.Tile, geom.Rect) bool) {
	sheet := v.sheet()
	size := v.pad.Size()
	for i := range v.set.Tiles {
		part, found := sheet.Frame(v.set.Tiles[i].Number - 1)
		box := v.pad.Box(part)
		inView := box.X+box.W > 0 && box.Y+box.H > 0 && box.X < size.Width && box.Y < size.Height
		if found && inView && !yield(&v.set.Tiles[i], part) {
			return
		}
	}
}

func (v *view) draw(pen *widgets.Pen) {
	if v.tab != nil {
		v.pad.Rule(pen, v.sheet())
		v.mode.draw(pen)
	}
}

// row returns a line of a form.
func row(label, tip string, editor fyne.CanvasObject) fyne.CanvasObject {
	caption := widgets.NewLabel(label)
	caption.Tip = tip
	return container.NewBorder(nil, nil, look.Wide(container.NewVBox(caption), 68), nil, editor)
}

func heading(text string) *widgets.Label {
	label := widgets.NewLabel(text)
	label.Style.Bold = true
	return label
}

func framed(icon fyne.Resource, text, tip string, tapped func()) *widgets.Button {
	b := widgets.NewButton(icon, text, tip, tapped)
	b.Framed = true
	return b
}

// chooser returns a button that opens a menu.
func chooser(tip string, items func() []*fyne.MenuItem) *widgets.Button {
	b := framed(nil, "", tip, nil)
	b.Leading = true
	b.Trailing = look.Down
	b.OnTapped = func() { look.ShowMenu(fyne.NewMenu("", items()...), b) }
	return b
}

func relabel(b *widgets.Button, text string, enabled bool) {
	if b.Text != text || b.Disabled == enabled {
		b.Text = text
		b.Disabled = !enabled
		b.Refresh()
	}
}
