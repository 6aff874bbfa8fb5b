package aseprite

import (
	"fmt"
	"image"
)

func area(size image.Point) float64 { return float64(size.X) * float64(size.Y) }

// checkLimits refuses a file that would take too much memory or time to draw, or whose tiles are elsewhere.
func (f *File) checkLimits() error {
	if sheet := f.SheetSize(); max(sheet.X, sheet.Y) > maxSide || area(f.Size)*float64(len(f.frames)) > maxPixels {
		return fmt.Errorf("%w: its %d frames of %dx%d pass the limit of 8192x8192 pixels in all", ErrTooLarge, len(f.frames), f.Size.X, f.Size.Y)
	}
	var work, tiles, steps float64
	for _, set := range f.tilesets {
		tiles += area(set.size) * float64(set.count)
	}
	for _, t := range f.Tags {
		steps += max(2*float64(t.to-t.from+1), min(float64(t.repeat)*float64(t.to-t.from+1), maxSteps))
	}
	largest := max(tiles, 16*steps)
	for _, l := range f.layers {
		work += float64(len(f.frames))
		if l.merged && l.shown {
			work += area(f.Size) * float64(len(f.frames))
			largest = max(largest, area(f.Size)*float64(l.nesting+1))
		}
	}
	for _, frame := range f.frames {
		for position, c := range frame.cels {
			l := &f.layers[position]
			if !l.shown {
				continue
			}
			largest = max(largest, area(c.size))
			work += area(c.size)
			if c.tiles == nil {
				continue
			}
			if set := f.tilesets[l.tileset]; set == nil || set.data == nil || area(set.size) == 0 {
				return fmt.Errorf("the tiles of the layer %q are not in the file", l.name)
			}
			work += area(f.Size)
		}
	}
	if largest > maxPixels || work > maxWork {
		return fmt.Errorf("%w: a layer passes the limit of 8192x8192 pixels, or all together that of 16 times as many", ErrTooLarge)
	}
	return nil
}
