package paint

import (
	"math"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// sample is a part of a texture, in the mipmap that suits the size at which it is drawn.
type sample struct {
	level *mipmap
	// reduction is the number of the file's pixels along the side of a pixel of level.
	reduction float64
	// part is in pixels of level. window holds those of its pixels that have nothing of the
	// surroundings in them, which alone may be read.
	part, window geom.Rect
	smooth       bool
}

// sample returns a part of the texture, for drawing one pixel of it at a scale. Without smooth,
// that is never a mipmap.
func (t *texture) sample(part geom.Rect, scale float64, smooth bool) sample {
	return t.sampleAt(part, t.halvings(part, scale, smooth), smooth)
}

// halvings chooses the mipmap for [texture.sample].
func (t *texture) halvings(part geom.Rect, scale float64, smooth bool) int {
	halvings := t.first
	reduction := float64(int(1) << halvings)
	if !smooth || !(scale*reduction < 0.5) {
		return halvings
	}
	// A part keeps two pixels a side, so that one is wholly inside it wherever it lies.
	all := t.bounds()
	room := max(all.Max.X, all.Max.Y)
	if part.Min.X > 0 || part.Max.X < all.Max.X {
		room = min(room, part.Size().X/2)
	}
	if part.Min.Y > 0 || part.Max.Y < all.Max.Y {
		room = min(room, part.Size().Y/2)
	}
	for scale*reduction < 0.5 && 2*reduction <= room {
		halvings++
		reduction *= 2
	}
	return halvings
}

func (t *texture) sampleAt(part geom.Rect, halvings int, smooth bool) sample {
	all := t.bounds()
	reduction := float64(int(1) << halvings)
	s := sample{level: t.level(halvings), reduction: reduction, smooth: smooth}
	s.part = geom.Rect{Min: part.Min.Scale(1 / reduction), Max: part.Max.Scale(1 / reduction)}
	s.window = s.part
	if halvings > 0 {
		s.window.Min.X, s.window.Max.X = inward(s.part.Min.X, s.part.Max.X, part.Max.X >= all.Max.X)
		s.window.Min.Y, s.window.Max.Y = inward(s.part.Min.Y, s.part.Max.Y, part.Max.Y >= all.Max.Y)
	}
	return s
}

// sourceKey is what a source is made from.
type sourceKey struct {
	part     geom.Rect
	halvings int
	edition  int
	smooth   bool
}

// source is [texture.sample] for a batch. The answer is valid until the next call.
func (t *texture) source(a *atlas, part geom.Rect, scale float64, smooth bool) *source {
	halvings := t.halvings(part, scale, smooth)
	last := &t.lastKey
	if t.last.sheet != nil && last.part == part && last.halvings == halvings && last.edition == a.edition && last.smooth == smooth {
		return &t.last
	}
	*last = sourceKey{part: part, halvings: halvings, edition: a.edition, smooth: smooth}
	s := t.sampleAt(part, halvings, smooth)
	all := t.bounds()
	t.last.material = material{sheet: s.level.picture, smooth: smooth, whole: t.bordered && part == all}
	// What a part has outside its image is clear, where a page has other pictures.
	size := part.Size()
	inside := part.Min.X >= 0 && part.Min.Y >= 0 && part.Max.X <= all.Max.X && part.Max.Y <= all.Max.Y && size.X >= 1 && size.Y >= 1
	var corner geom.Vec2
	if at := a.copyOf(s.level); at != nil && inside {
		t.last.material = material{sheet: at.page, smooth: smooth}
		corner = geom.V(float64(at.corner.X), float64(at.corner.Y))
	}
	shown := s.part.Add(corner)
	left := float32(shown.Min.X)
	top := float32(shown.Min.Y)
	right := float32(shown.Max.X)
	bottom := float32(shown.Max.Y)
	t.last.corners = [4]struct{ x, y float32 }{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
	window := drawable.Grown(s.window, -0.5).Add(corner)
	t.last.window = [4]float32{float32(window.Min.X), float32(window.Min.Y), float32(window.Max.X), float32(window.Max.Y)}
	return &t.last
}

// inward returns the whole pixels, at least one, between two positions. Beyond the end of the image
// there is nothing to keep out.
func inward(from, to float64, atEnd bool) (first, end float64) {
	end = math.Floor(to)
	if atEnd {
		end = math.Ceil(to)
	}
	first = min(math.Ceil(from), math.Ceil(to)-1)
	return first, max(end, first+1)
}

// drawnScale returns the size on the target of a pixel of an image, of which some pixels fill a box.
// Of the two axes, the larger counts, so that the picture is never blurred.
func drawnScale(toImage geom.Affine, box, pixels geom.Vec2) float64 {
	x := toImage.X.Scale(box.X / pixels.X)
	y := toImage.Y.Scale(box.Y / pixels.Y)
	return math.Sqrt(max(x.Dot(x), y.Dot(y)))
}
