package tiles

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/tilepaint"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// newPresets returns the list of the terrains, and then the saved stamps, of the tileset on show.
func (p *panel) newPresets() *widgets.Outline {
	list := widgets.NewOutline(func() int {
		set, _, _ := p.tileset()
		return len(set.Terrains) + len(set.Stamps)
	}, p.presetRow)
	list.OnSelect = func(i int, _ fyne.KeyModifier) {
		if i >= 0 {
			p.paintWith(p.preset(i))
		}
	}
	list.OnButton = func(i, _ int, _ fyne.KeyModifier) {
		set, _, _ := p.tileset()
		if err := p.ws.Tilesets.RemoveStamp(set.Source.V, set.Stamps[i-len(set.Terrains)].Name); err != nil {
			p.ws.Failed.Emit(err)
		}
	}
	return list
}

func (p *panel) preset(i int) tilepaint.Stamp {
	set, _, _ := p.tileset()
	written := p.layer.Written[p.current]
	if i >= len(set.Terrains) {
		return tilepaint.Saved(set.Stamps[i-len(set.Terrains)], written)
	}
	return tilepaint.Stamp{Size: image.Pt(1, 1), Inks: []tilepaint.Ink{{Terrain: set.Terrains[i].Number}}, Tilesets: []scene.Value{written}}
}

func (p *panel) presetRow(i int) widgets.Row {
	set, _, _ := p.tileset()
	preset := p.preset(i)
	row := widgets.Row{Selected: slices.Equal(preset.Inks, p.stamp.Inks) && slices.EqualFunc(preset.Tilesets, p.stamp.Tilesets, scene.Value.Equal)}
	if i < len(set.Terrains) {
		row.Icon = look.Terrain
		row.Text = cmp.Or(set.Terrains[i].Name, fmt.Sprint("Terrain ", set.Terrains[i].Number))
		row.Tip = "Paint this terrain. Its edges and corners follow."
		return row
	}
	row.Icon = look.Stamp
	row.Text = set.Stamps[i-len(set.Terrains)].Name
	if set.Source.Set {
		row.Buttons = []widgets.RowButton{{Icon: look.Close, Tip: "Remove this stamp", Shy: true}}
	}
	return row
}
