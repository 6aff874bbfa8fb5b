package help

import (
	"image"
	"image/png"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/docs"
	"github.com/diorama-editor/diorama/widgets"
)

// The measures of a page.
const (
	bodySize   = 13
	leading    = 1.5
	pageMargin = 24
	listIndent = 22
	blockGap   = 10
	cellPad    = 6
)

// piece is something in its place on the page: a text, a picture, a rule, or the ground of a listing.
type piece struct {
	widgets.Box
	run
	style   widgets.Style
	picture image.Image
	rule    bool
	// listing is the whole text of the listing that this is the ground of.
	listing string
}

// typesetter lays a page out at one width.
type typesetter struct {
	pieces []piece
	// anchors holds the height of each heading, and y is the height so far.
	anchors  map[string]float32
	y        float32
	pictures map[string]image.Image
}

func (t *typesetter) setPage(p *page, width float32) {
	t.pieces = nil
	t.anchors = map[string]float32{}
	t.y = blockGap
	for _, b := range p.blocks {
		left := pageMargin + float32(b.indent)*listIndent
		t.setBlock(b, left, width-left-pageMargin)
		t.y += blockGap
	}
}

func (t *typesetter) setBlock(b block, left, width float32) {
	if b.bullet != "" {
		t.flow([]run{{text: b.bullet}}, bodySize, left-listIndent+2, t.y, listIndent)
	}
	switch {
	case b.heading > 0:
		t.anchors[b.anchor] = t.y
		t.y = t.flow(b.runs, max(25-4*float32(b.heading), 14), left, t.y+blockGap, width) - blockGap/2
	case b.code != "":
		t.setListing(b.code, left, width)
	case b.rows != nil:
		t.setTable(b.rows, left, width)
	case b.image != "":
		t.setPicture(b.image, left, width)
	default:
		t.y = t.flow(b.runs, bodySize, left, t.y, width)
	}
}

func styleOf(r run, size float32) widgets.Style {
	if r.code {
		return widgets.Style{Size: size - 1, Monospace: true}
	}
	return widgets.Style{Size: size, Bold: r.bold, Italic: r.italic}
}

// flow breaks text into lines at spaces, and returns the height at which it ends.
func (t *typesetter) flow(runs []run, size, left, top, width float32) (bottom float32) {
	at := widgets.Box{X: left, Y: top, H: size * leading}
	for _, r := range runs {
		style := styleOf(r, size)
		for word := range strings.SplitAfterSeq(r.text, " ") {
			r.text = strings.TrimSuffix(word, " ")
			at.W = style.Measure(r.text).Width
			if at.X > left && at.X+at.W > left+width && r.text != "" {
				at.X = left
				at.Y += at.H
			}
			t.pieces = append(t.pieces, piece{Box: widgets.Box{X: at.X, Y: at.Y, W: min(at.W, width), H: at.H}, run: r, style: style})
			at.X += at.W
			if r.text != word {
				at.X += size * 0.3
			}
		}
	}
	return at.Y + at.H
}

func (t *typesetter) setListing(code string, left, width float32) {
	const lineHeight = 17
	style := widgets.Style{Size: bodySize - 1.5, Monospace: true}
	lines := style.Wrap(code, width-2*cellPad-4)
	ground := widgets.Box{X: left, Y: t.y, W: width, H: float32(len(lines))*lineHeight + 2*cellPad}
	t.pieces = append(t.pieces, piece{Box: ground, listing: code})
	for i, line := range lines {
		box := widgets.Box{X: left + cellPad, Y: t.y + cellPad + float32(i)*lineHeight, W: width, H: lineHeight}
		t.pieces = append(t.pieces, piece{Box: box, run: run{text: line}, style: style})
	}
	t.y += ground.H
}

func (t *typesetter) setTable(rows [][][]run, left, width float32) {
	widths := columnWidths(rows, width)
	for _, row := range rows {
		x := left
		bottom := t.y
		for i, cell := range row {
			bottom = max(bottom, t.flow(cell, bodySize-1, x, t.y+2, widths[i]-2*cellPad))
			x += widths[i]
		}
		t.y = bottom + 3
		t.pieces = append(t.pieces, piece{Box: widgets.Box{X: left, Y: t.y, W: x - left, H: 1}, rule: true})
	}
}

// columnWidths gives each narrow column what it needs, and shares the rest out among the wide ones.
func columnWidths(rows [][][]run, room float32) []float32 {
	widths := make([]float32, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			need := float32(3 * cellPad)
			for _, r := range cell {
				need += styleOf(r, bodySize-1).Measure(r.text).Width * 1.04
			}
			widths[i] = max(widths[i], need)
		}
	}
	for i, need := range slices.Sorted(slices.Values(widths)) {
		share := room / float32(len(widths)-i)
		if need > share {
			for j := range widths {
				widths[j] = min(widths[j], share)
			}
			break
		}
		room -= need
	}
	return widths
}

func (t *typesetter) setPicture(name string, left, width float32) {
	if t.pictures[name] == nil {
		f, err := docs.FS.Open(name)
		if err != nil {
			return
		}
		defer f.Close()
		picture, err := png.Decode(f)
		if err != nil {
			return
		}
		t.pictures[name] = picture
	}
	size := t.pictures[name].Bounds().Size()
	width = min(width, float32(size.X))
	box := widgets.Box{X: left, Y: t.y, W: width, H: width * float32(size.Y) / float32(size.X)}
	t.pieces = append(t.pieces, piece{Box: box, picture: t.pictures[name]})
	t.y += box.H
}
