package tileset

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/pictures"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/tilepaint"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// selectFrom returns the drag that selects a block of tiles. With Shift or Ctrl it adds them, or from
// a selected tile takes them out.
func (v *view) selectFrom(from geom.Vec2, held fyne.KeyModifier) *pictures.Drag {
	sheet := v.sheet()
	before := v.selected
	var kept []int
	if held&(command.Shift|command.ClickCtrl) != 0 {
		kept = before
	}
	removes := slices.Contains(kept, v.numberAt(from))
	move := func(to geom.Vec2) {
		block := tilepaint.Between(sheet.Nearest(from), sheet.Nearest(to))
		v.selected = slices.DeleteFunc(slices.Clone(kept), func(number int) bool {
			at, _ := sheet.Place(number - 1)
			return at.In(block)
		})
		for at := range cells.Points(block) {
			if !removes {
				v.selected = append(v.selected, 1+sheet.Number(at))
			}
		}
		v.refresh()
	}
	move(from)
	return &pictures.Drag{Move: move, End: func(keep bool) {
		if !keep {
			v.selected = before
			v.refresh()
		}
	}}
}

func (v *view) drawSelection(pen *widgets.Pen) {
	frames := make([]int, len(v.selected))
	for i, number := range v.selected {
		frames[i] = number - 1
	}
	for _, part := range v.sheet().Parts(frames) {
		v.pad.Mark(pen, part)
	}
}

// subject names the selected tiles.
func (v *view) subject() string {
	switch len(v.selected) {
	case 0:
		return "No tile is selected"
	case 1:
		return fmt.Sprint("Tile ", v.selected[0])
	}
	return fmt.Sprint(len(v.selected), " tiles")
}

// common returns what the first selected tile has, and whether the others differ.
func common[T comparable](v *view, of func(tiles.Tile) T) (value T, mixed bool) {
	for i, number := range v.selected {
		if own := of(v.tile(number)); i == 0 {
			value = own
		} else if own != value {
			return value, true
		}
	}
	return value, false
}

// check is a box for one key of the selected tiles.
type check struct {
	*widgets.Check
	view *view
	of   func(tiles.Tile) bool
}

func (v *view) newCheck(key string, of func(tiles.Tile) bool) check {
	box := widgets.NewCheck(func(on bool) { v.apply("Set "+key+" of tiles", forAll(v.selected, key, flag(on)).edit) })
	return check{box, v, of}
}

func (c check) refresh() { c.Set(common(c.view, c.of)) }

// field is a text for one key of the selected tiles. An empty one removes the key.
type field struct {
	*widgets.Field
	view  *view
	usual string
	of    func(tiles.Tile) string
}

// newField shows usual while the tiles have no value.
func (v *view) newField(key, usual string, of func(tiles.Tile) string, parse func(string) (scene.Value, error)) field {
	f := field{widgets.NewField(), v, usual, of}
	var gesture *session.Gesture
	var refused error
	f.OnTyped = func(text string) {
		if v.tab == nil {
			return
		}
		if !gesture.Open() {
			gesture = v.ws.BeginIn(v.tab, "Set "+key+" of tiles")
		}
		var value scene.Value
		refused = nil
		if strings.TrimSpace(text) != "" {
			value, refused = parse(strings.TrimSpace(text))
		}
		if refused == nil {
			refused = gesture.Edit(forAll(v.selected, key, value).edit)
		}
	}
	f.OnCommit = func() {
		gesture.End(refused == nil)
		if refused != nil {
			v.ws.Said.Emit(refused.Error())
		}
	}
	f.OnCancel = func() { gesture.Cancel() }
	v.ws.Settling.Listen(f.Commit)
	return f
}

func (f field) refresh() {
	text, mixed := common(f.view, f.of)
	placeholder := f.usual
	if mixed {
		text = ""
		placeholder = "—"
	}
	f.ShowText(text)
	if f.PlaceHolder != placeholder {
		f.SetPlaceHolder(placeholder)
	}
}
