// Package textbox sets a text component in its box, with no display.
package textbox

import (
	"math"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/text/typeset"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
)

// Text is a text component in lines. Its lengths are in the entity's space.
type Text struct {
	typeset.Block
	Family *typeset.Family
	// Size is the font size, after any shrinking, and Leading the distance between baselines.
	Size, Leading float64
	// Room is the component's box less its padding, and Bounds holds the lines.
	Room, Bounds geom.Rect
	// Align is the fraction of each line's width at which it is aligned.
	Align float64
	// Rich may be nil. Revealed is the number of letters that show.
	Rich     *Rich
	Revealed int
}

// Set breaks what a text shows into lines, and places them in its box.
func Set(library *assets.Library, t *render.Text) Text {
	set := Text{Family: library.Family(t.Font), Room: t.Box.Canon(), Align: float64(min(t.Align, render.Right)) / 2}
	set.Rich = richOf(library, t)
	set.Revealed = set.Rich.revealed(t.Reveal.Or(1))
	boxed := t.Box != geom.Rect{}
	if boxed {
		set.Room = geom.Rect{Min: set.Room.Min.Add(t.Padding), Max: set.Room.Max.Sub(t.Padding)}
	}
	if t.Mirrored {
		set.Align = 1 - set.Align
	}
	set.at(t, t.Size, boxed)
	if boxed && t.Overflow == render.Shrink && set.Overflows() {
		set.shrink(t)
	}
	return set
}

// narrowest is the width that breaks every line that can be broken. One of 0 would break none.
const narrowest = math.SmallestNonzeroFloat32

func (set *Text) at(t *render.Text, size float64, boxed bool) {
	set.Size = size
	set.Leading = size * set.Family.Height * t.LineSpacing
	o := typeset.Options{RTL: t.Mirrored}
	room := set.Room.Size()
	if boxed && (t.Wrap || t.Overflow == render.Ellipsis) {
		o.Width = max(room.X/size, narrowest)
	}
	if boxed && t.Overflow == render.Ellipsis {
		o.MaxLines = 1 + int(min(max((room.Y+slack-size*set.Family.Height)/set.Leading, 0), 1e6))
		o.OneLineEach = !t.Wrap
		o.MaxLines = max(o.MaxLines, 1)
	}
	set.Block = set.Family.BreakStyled(t.Shown, set.Rich.stylesOf(), o)
	for o.MaxLines > 1 && set.Rich.stylesOf() != nil && len(set.Lines) > 1 && set.height() > room.Y+slack { // some lines are taller
		o.MaxLines = len(set.Lines) - 1
		set.Block = set.Family.BreakStyled(t.Shown, set.Rich.stylesOf(), o)
	}
	extent := geom.V(set.Width*size, set.height())
	align := geom.V(set.Align, float64(t.VAlign)/2)
	set.Bounds = geom.Around(extent, align).Add(set.Room.At(align))
}

func (set *Text) height() float64 {
	last := set.Lines[len(set.Lines)-1]
	return set.Size*set.Family.Height*last.Scale + set.Leading*last.Above
}

// shrink finds the largest size that fits, in quarters of a unit.
func (set *Text) shrink(t *render.Text) {
	fits := min(t.MinSize, t.Size)
	fails := t.Size
	for i := 0; i < 16 && fails-fits > 0.3; i++ {
		size := math.Round((fits+fails)*2) / 4
		set.at(t, size, true)
		if set.Overflows() {
			fails = size
		} else {
			fits = size
		}
	}
	set.at(t, fits, true)
}

// slack is an overflow too small to see.
const slack = 0.5

// Overflows reports whether the lines pass their room. The space above the first line and below the
// last, which letters hardly reach, may.
func (set *Text) Overflows() bool {
	over := set.Bounds.Size().Sub(set.Room.Size())
	return over.X > slack || over.Y > slack+max(set.Family.Height-1, 0)*set.Size
}

// Baseline returns the left end of the baseline of line i.
func (set *Text) Baseline(i int) geom.Vec2 {
	spare := set.Bounds.Size().X - set.Lines[i].Width*set.Size
	return set.Bounds.Min.Add(geom.V(spare*set.Align, set.Family.Ascent*set.Size*set.Lines[i].Scale+set.Lines[i].Above*set.Leading))
}

// Width returns the least width that a text's box can have, and the width that it needs to show the text
// unwrapped.
func Width(library *assets.Library, t render.Text) (least, unwrapped float64) {
	family := library.Family(t.Font)
	styles := richOf(library, &t).stylesOf()
	unwrapped = family.BreakStyled(t.Shown, styles, typeset.Options{RTL: t.Mirrored}).Width * t.Size
	least = unwrapped
	switch {
	case t.Overflow != render.Spill:
		least = 0
	case t.Wrap:
		least = family.BreakStyled(t.Shown, styles, typeset.Options{Width: narrowest, RTL: t.Mirrored}).Width * t.Size
	}
	return least + 2*t.Padding.X, unwrapped + 2*t.Padding.X
}

// Height returns the height that a text's box needs at a width, to show all of it at its full size.
func Height(library *assets.Library, t render.Text, width float64) float64 {
	t.Box = geom.Rect{Max: geom.V(width, 1)}
	t.Overflow = render.Spill
	return Set(library, &t).Bounds.Size().Y + 2*t.Padding.Y
}
