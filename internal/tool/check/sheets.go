package check

import (
	"fmt"
	"image"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/assets/aseprite"
	"github.com/diorama-editor/diorama/internal/engine/behaviour"
	"github.com/diorama-editor/diorama/internal/engine/spritesheet"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
)

// An image that cannot be read has been reported, so these rules pass over it.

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
	if file, _ := s.library.Aseprite(name); file != nil && checkTags(s, name, file, a) {
		return
	}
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

// checkTags reports a clip that neither the scene nor an Aseprite file has. It reports whether the
// animation goes by the file's own frames, which it then checks too.
func checkTags(s subject, name string, file *aseprite.File, a render.Animation) bool {
	ownFrames := a.FrameSize == geom.Vec2{}
	if ownFrames {
		a.Tags = behaviour.TagClips(file)
	}
	if _, found := a.Clip(); !found && a.Play != "" {
		var names []string
		for _, clip := range slices.Concat(a.Clips, a.Tags) {
			names = append(names, clip.Name)
		}
		s.warn("animation.play", "is %q, which is no clip, and no tag of %s%s", a.Play, name, nearest.Hint(a.Play, names, "; add one of that name"))
	}
	for i, clip := range a.Clips {
		if j := slices.IndexFunc(clip.Frames, func(frame int) bool { return frame >= len(file.Durations) }); j >= 0 && ownFrames {
			s.warn(fmt.Sprintf("animation.clips.%d.frames.%d", i, j), "is %d, but %s has only the frames 0 to %d; choose another", clip.Frames[j], name, len(file.Durations)-1)
		}
	}
	return ownFrames
}

func checkSlice(s subject) {
	name, _, ok := spriteImage(s)
	own, _ := get[render.Slice](s)
	file, err := s.library.Aseprite(name)
	switch {
	case !ok || err != nil || own.Name == "":
	case file == nil:
		s.warn("slice", "has no effect, since %s is no Aseprite file; use a region", name)
	case file.Slice(own.Name) == nil:
		var names []string
		for _, slice := range file.Slices {
			names = append(names, slice.Name)
		}
		s.warn("slice.name", "is %q, which is no slice of %s%s", own.Name, name, nearest.Hint(own.Name, names, "; add it in Aseprite"))
	}
}

func checkRegion(s subject) {
	name, size, ok := spriteImage(s)
	region, _ := get[render.Region](s)
	if !ok || s.has("animation") || s.has("slice") || region.Size.X == 0 || region.Size.Y == 0 {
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
