package interact

import (
	"strings"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// The keys of the keyboard's last row.
const (
	shiftKey = "Aa"
	spaceKey = " "
	eraseKey = "←"
	doneKey  = "OK"
)

// keyboardOf puts the keyboard at the end of the screen that is further from its text input.
func keyboardOf(w *ecs.World, state popup, field ui.TextInput) Popup {
	if state.capitals {
		field.Keys = strings.ToUpper(field.Keys)
	}
	var rows [][]string
	longest := 4
	for _, row := range strings.Fields(field.Keys) {
		rows = append(rows, strings.Split(row, ""))
		longest = max(longest, len(rows[len(rows)-1]))
	}
	rows = append(rows, []string{shiftKey, spaceKey, eraseKey, doneKey})
	screen := ecs.Resource[render.Screen](w).Size
	side := min(screen.X/(float64(longest)+0.5), 0.42*screen.Y/float64(len(rows)))
	size := geom.V(float64(longest)*side, float64(len(rows))*side)
	edge := side / 8
	corner := geom.V((screen.X-size.X)/2, screen.Y-size.Y-2*edge)
	if locate(w, state.owner).onScreen().Center().Y > screen.Y/2 {
		corner.Y = 2 * edge
	}
	p := Popup{
		Owner: state.owner, ToScreen: geom.Translation(corner), Hot: state.hot, Keyboard: true,
		Color: field.KeysColor, Highlight: field.HighlightColor,
	}
	p.Box = geom.Rect{Min: geom.V(-edge, -edge), Max: size.Add(geom.V(edge, edge))}
	for y, row := range rows {
		key := geom.V(size.X/float64(len(row)), side)
		for x, label := range row {
			p.Cells = append(p.Cells, Cell{geom.Rect{Max: key}.Add(key.Mul(geom.V(float64(x), float64(y)))), label})
		}
	}
	return p
}
