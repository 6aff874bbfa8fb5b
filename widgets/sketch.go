package widgets

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Box is a rectangle in a widget's coordinates.
type Box struct{ X, Y, W, H float32 }

// Contains reports whether p is inside.
func (b Box) Contains(p fyne.Position) bool {
	return p.X >= b.X && p.X < b.X+b.W && p.Y >= b.Y && p.Y < b.Y+b.H
}

// Inset returns b with each side moved inward.
func (b Box) Inset(by float32) Box {
	return Box{X: b.X + by, Y: b.Y + by, W: b.W - 2*by, H: b.H - 2*by}
}

// Centered returns a square in the middle of b.
func (b Box) Centered(side float32) Box {
	return Box{X: b.X + (b.W-side)/2, Y: b.Y + (b.H-side)/2, W: side, H: side}
}

// Sketch is a widget that is drawn afresh by a function at each Refresh and resize, clipped to
// its bounds. It costs by what is drawn, so a virtual list is a loop over the rows in view.
// Embed it, and call ExtendBaseWidget, to add behaviour.
type Sketch struct {
	widget.BaseWidget
	Draw func(*Pen)
	// Min is the sketch's minimum size.
	Min fyne.Size
}

// NewSketch returns a sketch that draw draws.
func NewSketch(draw func(*Pen)) *Sketch {
	s := &Sketch{Draw: draw}
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements [fyne.Widget].
func (s *Sketch) CreateRenderer() fyne.WidgetRenderer {
	return &sketchRenderer{sketch: s, pen: Pen{icons: map[iconKey]*pool[canvas.Image]{}}}
}

type sketchRenderer struct {
	sketch *Sketch
	pen    Pen
}

func (*sketchRenderer) IsClip()              {}
func (*sketchRenderer) Destroy()             {}
func (r *sketchRenderer) MinSize() fyne.Size { return r.sketch.Min }

// Objects draws if need be: Fyne drops the renderer of a widget that has long been hidden, and
// does not lay out the next one.
func (r *sketchRenderer) Objects() []fyne.CanvasObject {
	r.Layout(r.sketch.Size())
	return r.pen.objects
}

func (r *sketchRenderer) Layout(size fyne.Size) {
	if size != r.pen.size {
		r.draw(size)
	}
}

func (r *sketchRenderer) Refresh() {
	r.draw(r.sketch.Size())
	if len(r.pen.objects) > 0 {
		canvas.Refresh(r.pen.objects[0]) // Fyne reads the others' fields as it paints
	}
}

func (r *sketchRenderer) draw(size fyne.Size) {
	p := &r.pen
	p.size = size
	p.objects = p.objects[:0]
	p.rects.used = 0
	p.lines.used = 0
	p.texts.used = 0
	p.pictures.used = 0
	for _, icons := range p.icons {
		icons.used = 0
	}
	p.Fill(Box{}, color.Transparent, 0)
	if r.sketch.Draw != nil && size.Width > 0 && size.Height > 0 {
		r.sketch.Draw(p)
	}
}

// pool reuses canvas objects from one drawing to the next.
type pool[T any] struct {
	all  []*T
	used int
}

func (p *pool[T]) take() (object *T, fresh bool) {
	fresh = p.used == len(p.all)
	if fresh {
		p.all = append(p.all, new(T))
	}
	p.used++
	return p.all[p.used-1], fresh
}

// iconKey keeps an image with its icon and size, since changing either parses the SVG again.
type iconKey struct {
	name string
	side float32
}

// Pen draws a Sketch. Later things cover earlier ones.
type Pen struct {
	size     fyne.Size
	objects  []fyne.CanvasObject
	rects    pool[canvas.Rectangle]
	lines    pool[canvas.Line]
	texts    pool[canvas.Text]
	pictures pool[canvas.Image]
	icons    map[iconKey]*pool[canvas.Image]
}

// Bounds returns the whole of the sketch.
func (p *Pen) Bounds() Box { return Box{W: p.size.Width, H: p.size.Height} }

// Place puts an ordinary canvas object, such as an entry, into a box.
func (p *Pen) Place(o fyne.CanvasObject, b Box) {
	o.Move(fyne.NewPos(b.X, b.Y))
	o.Resize(fyne.NewSize(b.W, b.H))
	p.objects = append(p.objects, o)
}

// Fill paints a box with rounded corners.
func (p *Pen) Fill(b Box, fill color.Color, radius float32) { p.Shape(b, fill, nil, 0, radius) }

// Shape paints a box and its border. Either colour may be nil. With half its side for a
// radius, a square is a circle.
func (p *Pen) Shape(b Box, fill, stroke color.Color, width, radius float32) {
	r, _ := p.rects.take()
	r.FillColor = fill
	r.StrokeColor = stroke
	r.StrokeWidth = width
	r.CornerRadius = radius
	if fill == nil {
		r.FillColor = color.Transparent
	}
	p.Place(r, b)
}

// Line draws a straight line.
func (p *Pen) Line(from, to fyne.Position, stroke color.Color, width float32) {
	l, _ := p.lines.take()
	l.Position1 = from
	l.Position2 = to
	l.StrokeColor = stroke
	l.StrokeWidth = width
	p.objects = append(p.objects, l)
}

// Icon draws a resource in a square box. A nil one draws nothing.
func (p *Pen) Icon(b Box, icon fyne.Resource) {
	if icon == nil {
		return
	}
	key := iconKey{icon.Name(), b.W}
	if p.icons[key] == nil {
		p.icons[key] = &pool[canvas.Image]{}
	}
	img, fresh := p.icons[key].take()
	if fresh {
		img.Resource = fyne.NewStaticResource(icon.Name(), icon.Content())
	}
	p.Place(img, b)
}

// Picture draws an image as large as fits a box.
func (p *Pen) Picture(b Box, picture image.Image) {
	size := picture.Bounds().Size()
	scale := min(b.W/float32(size.X), b.H/float32(size.Y))
	w := scale * float32(size.X)
	h := scale * float32(size.Y)
	img, _ := p.pictures.take()
	p.Place(img, Box{X: b.X + (b.W-w)/2, Y: b.Y + (b.H-h)/2, W: w, H: h})
	if img.Image != picture {
		img.Image = picture
		img.ScaleMode = canvas.ImageScaleFastest
		img.Refresh()
	}
}

// Style is how text looks. The zero value is the theme's ordinary text.
type Style struct {
	Color        color.Color
	Size         float32
	Bold, Italic bool
	Monospace    bool
	Align        fyne.TextAlign
}

func (s Style) font() (float32, fyne.TextStyle) {
	if s.Size == 0 {
		s.Size = theme.TextSize()
	}
	return s.Size, fyne.TextStyle{Bold: s.Bold, Italic: s.Italic, Monospace: s.Monospace}
}

// Measure returns the size of a line of text.
func (s Style) Measure(text string) fyne.Size {
	size, font := s.font()
	return fyne.MeasureText(text, size, font)
}

// Text draws one line, centred in the height of a box and cut short to fit its width. It returns
// the width that it took.
func (p *Pen) Text(b Box, text string, style Style) float32 {
	text = style.fit(text, b.W)
	if text == "" {
		return 0
	}
	t, _ := p.texts.take()
	t.TextSize, t.TextStyle = style.font()
	t.Text = text
	t.Color = style.Color
	if t.Color == nil {
		t.Color = theme.Color(theme.ColorNameForeground)
	}
	size := style.Measure(text)
	b.X += (b.W - size.Width) * float32(style.Align) / 2
	p.Place(t, Box{X: b.X, Y: b.Y + (b.H-size.Height)/2, W: size.Width, H: size.Height})
	return size.Width
}
