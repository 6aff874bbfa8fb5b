package check

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/spritesheet"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

// An image that cannot be read has been reported, so these rules pass over it.

// checkTiles reports the first cell of a layer that would show the placeholder, and such frames of animated tiles.
func checkTiles(s subject) {
	m, _ := get[tiles.Map](s)
	lacks := map[int]string{}
	lack := func(number int) string {
		why, known := lacks[number]
		if !known {
			why = tileLack(s.library, &m, number)
			lacks[number] = why
		}
		return why
	}
	animated := map[int]bool{}
	for i, set := range m.Tilesets {
		for j, tile := range set.Tiles {
			animated[tile.Number] = len(tile.Frames) > 0
			if k := slices.IndexFunc(tile.Frames, func(number int) bool { return lack(number) != "" }); k >= 0 {
				field := fmt.Sprintf("tilemap.tilesets.%d.tiles.%d.frames.%d", i, j, k)
				s.warn(field, "is tile %d, but %s; choose another tile", tile.Frames[k], lack(tile.Frames[k]))
			}
		}
	}
	var first image.Point
	count := 0
	grid := (*cells.Grid)(&m.Cells)
	for at, cell := range grid.In(grid.Bounds(), 1) {
		if lack(cell.Tile()) == "" || animated[cell.Tile()] {
			continue
		}
		if count == 0 {
			first = at
		}
		count++
	}
	if count == 0 {
		return
	}
	others := ""
	if count > 1 {
		others = fmt.Sprintf(" (%d cells of this layer have no picture)", count)
	}
	number := grid.At(first).Tile()
	s.warn("tilemap.cells."+strconv.Itoa(first.Y), "has tile %d in column %d, but %s%s; paint over it, or correct the tileset", number, first.X, lack(number), others)
}

// tileLack says why a map has no picture for a tile, or returns "".
func tileLack(library *assets.Library, m *tiles.Map, number int) string {
	i := m.TilesetOf(number)
	if i < 0 {
		return "no tileset has that number"
	}
	set := &m.Tilesets[i]
	if set.Image == "" {
		return "its tileset has no image"
	}
	sheet := drawable.SheetOf(library, m, set)
	first := max(set.First, 1)
	if _, found := sheet.Frame(number - first); found || sheet.Image == (image.Point{}) {
		return ""
	}
	return holds(set.Image, sheet, "tile", first)
}

// holds says which tiles or frames a sheet has, when the first has a number.
func holds(name string, sheet spritesheet.Sheet, noun string, first int) string {
	grid := sheet.Grid()
	switch count := grid.X * grid.Y; count {
	case 0:
		return fmt.Sprintf("%s, of %dx%d pixels, has no whole %s of %gx%g", name, sheet.Image.X, sheet.Image.Y, noun, sheet.Size.X, sheet.Size.Y)
	case 1:
		return fmt.Sprintf("%s has only %s %d", name, noun, first)
	default:
		return fmt.Sprintf("%s has only the %ss %d to %d", name, noun, first, first+count-1)
	}
}

// spriteImage returns the name and size of a subject's image, and whether it has one that can be read.
func spriteImage(s subject) (name string, size image.Point, ok bool) {
	sprite, _ := get[render.Sprite](s)
	if sprite.Image == "" {
		return "", size, false
	}
	size, err := s.library.ImageSize(sprite.Image)
	return sprite.Image, size, err == nil
}

// checkFrames reports, of each clip, the first frame that the sheet lacks.
func checkFrames(s subject) {
	name, size, ok := spriteImage(s)
	if !ok {
		return
	}
	a, _ := get[render.Animation](s)
	sheet := spritesheet.Sheet{Image: size, Size: a.FrameSize, Margin: a.Margin, Spacing: a.Spacing}
	for i, clip := range a.Clips {
		j := slices.IndexFunc(clip.Frames, func(number int) bool {
			_, found := sheet.Frame(number)
			return !found
		})
		switch {
		case j < 0 || len(clip.Images) > 0:
		case a.FrameSize.X < 1 || a.FrameSize.Y < 1:
			s.warn("animation.frameSize", "is not set, so the whole of %s shows in place of a frame; give the size of one frame", name)
			return
		default:
			field := fmt.Sprintf("animation.clips.%d.frames.%d", i, j)
			s.warn(field, "is %d, but %s; choose another frame, or correct frameSize", clip.Frames[j], holds(name, sheet, "frame", 0))
		}
	}
}

func checkRegion(s subject) {
	name, size, ok := spriteImage(s)
	region, _ := get[render.Region](s)
	if !ok || s.has("animation") || region.Size.X == 0 || region.Size.Y == 0 {
		return
	}
	if end := region.Position.Add(region.Size); end.X > float64(size.X) || end.Y > float64(size.Y) {
		s.warn("region", "reaches to [%g, %g], but %s has only %dx%d pixels; move it, or make it smaller", end.X, end.Y, name, size.X, size.Y)
	}
}

func checkSlices(s subject) {
	name, size, ok := spriteImage(s)
	edges, _ := get[render.NineSlice](s)
	if ok && (edges.Left+edges.Right > float64(size.X) || edges.Top+edges.Bottom > float64(size.Y)) {
		s.warn("nineSlice", "has edges that overlap, since %s has only %dx%d pixels; make them narrower", name, size.X, size.Y)
	}
}
