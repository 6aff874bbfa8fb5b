package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// The sizes of a page of the atlas, and of the largest picture that goes on one, in pixels.
const (
	pageSide    = 2048
	maxOnAtlas  = 512
	atlasMargin = 1
)

// atlas holds copies of small pictures side by side, so that sprites of different images make one
// batch. Ebitengine's own atlas spares the device its draw calls, but not us ours.
type atlas struct {
	pages []*page
	// edition counts the times that the atlas has been emptied.
	edition int
}

// page is filled by shelves, from the top down.
type page struct {
	image   *ebiten.Image
	shelves []shelf
	used    int
}

type shelf struct{ top, height, used int }

// spot is where the copy of a picture lies. It holds for one edition of the atlas.
type spot struct {
	page    *ebiten.Image
	corner  image.Point
	edition int
}

// copyOf returns the spot of a mipmap's copy, or nil for one that is too large.
func (a *atlas) copyOf(level *mipmap) *spot {
	if level.spot.page != nil && level.spot.edition == a.edition {
		return &level.spot
	}
	size := level.picture.Bounds().Size()
	if max(size.X, size.Y) > maxOnAtlas || maxSide() < pageSide {
		return nil
	}
	level.spot = a.reserve(size.Add(image.Pt(atlasMargin, atlasMargin)))
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Translate(float64(level.spot.corner.X), float64(level.spot.corner.Y))
	level.spot.page.DrawImage(level.picture, &options)
	return &level.spot
}

func (a *atlas) reserve(size image.Point) spot {
	for i := 0; ; i++ {
		if i == len(a.pages) {
			a.pages = append(a.pages, &page{image: resized(nil, image.Pt(pageSide, pageSide))})
		}
		if corner, fits := a.pages[i].reserve(size); fits {
			return spot{page: a.pages[i].image, corner: corner, edition: a.edition}
		}
	}
}

// reserve takes a shelf that is at most half as high again as it need be.
func (p *page) reserve(size image.Point) (corner image.Point, fits bool) {
	for i := range p.shelves {
		s := &p.shelves[i]
		if size.Y <= s.height && 2*s.height <= 3*size.Y && s.used+size.X <= pageSide {
			corner = image.Pt(s.used, s.top)
			s.used += size.X
			return corner, true
		}
	}
	if p.used+size.Y > pageSide {
		return corner, false
	}
	corner = image.Pt(0, p.used)
	p.shelves = append(p.shelves, shelf{top: p.used, height: size.Y, used: size.X})
	p.used += size.Y
	return corner, true
}

// empty forgets all copies, and frees all pages but the first. No batch may be waiting.
func (a *atlas) empty() {
	a.edition++
	if len(a.pages) == 0 {
		return
	}
	for _, p := range a.pages[1:] {
		p.image.Deallocate()
	}
	a.pages = []*page{{image: a.pages[0].image}}
}
