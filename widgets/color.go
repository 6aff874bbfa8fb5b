package widgets

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// ColorField is a swatch that opens a picker of hue, saturation, brightness and alpha.
type ColorField struct {
	hover
	Color color.NRGBA
	// OnChanged is called while the user drags in the picker; OnCommit or OnCancel ends each drag.
	OnChanged          func(color.NRGBA)
	OnCommit, OnCancel func()
	// Footer, if set, returns what goes at the bottom of the picker, given the function that closes that.
	Footer func(closePicker func()) fyne.CanvasObject
}

// NewColorField returns a swatch.
func NewColorField() *ColorField {
	f := &ColorField{}
	f.Min = fyne.NewSize(44, RowHeight)
	f.Tip = "Pick a colour"
	f.extend(f, func(p *Pen) {
		all := p.Bounds().Inset(1)
		solid := f.Color
		half := Box{X: all.X + all.W/2, Y: all.Y, W: all.W / 2, H: all.H}
		solid.A = 0xff
		p.Fill(all, solid, 3)
		if f.Color.A < 0xff {
			checks(p, half, half.H/2)
			p.Fill(half, f.Color, 0)
		}
		p.Shape(all, nil, theme.Color(theme.ColorNameInputBorder), 1, 3)
	})
	return f
}

func checks(p *Pen, b Box, side float32) {
	p.Fill(b, color.Gray{Y: 0xe0}, 0)
	for row := float32(0); row*side < b.H-0.5; row++ {
		for x := float32(int(row)%2) * side; x < b.W; x += 2 * side {
			p.Fill(Box{X: b.X + x, Y: b.Y + row*side, W: min(side, b.W-x), H: side}, color.Gray{Y: 0x90}, 0)
		}
	}
}

// Tapped implements [fyne.Tappable].
func (f *ColorField) Tapped(*fyne.PointEvent) {
	hideTip(f)
	picker := &colorPicker{field: f, part: -1}
	picker.set(f.Color)
	picker.Draw = picker.draw
	picker.Min = fyne.NewSize(220, 200)
	picker.ExtendBaseWidget(picker)
	content := container.NewVBox(picker)
	if f.Footer != nil {
		content.Add(f.Footer(func() { picker.popUp.Hide() }))
	}
	picker.popUp = widget.NewPopUp(content, canvasOf(f))
	picker.popUp.ShowAtPosition(Below(f))
	picker.popUp.Canvas.Focus(picker)
}

// colorPicker keeps hue and saturation apart from the colour, which forgets them at black.
type colorPicker struct {
	Sketch
	field *ColorField
	popUp *widget.PopUp
	// hsva are each from 0 to 1; before is what they were when the drag in part began.
	hsva, before [4]float64
	part         int
	// pictures holds the image of each part, and keys what it was made for.
	pictures [3]image.Image
	keys     [3]color.NRGBA
}

var pickerParts = [3]Box{{6, 6, 208, 140}, {6, 154, 208, 16}, {6, 178, 208, 16}}

func fromHSV(h, s, v, a float64) color.NRGBA {
	channel := func(n float64) uint8 {
		k := math.Mod(n+h*6, 6)
		return uint8(math.Round(255 * v * (1 - s*max(0, min(k, 4-k, 1)))))
	}
	return color.NRGBA{R: channel(5), G: channel(3), B: channel(1), A: uint8(math.Round(255 * a))}
}

func (c *colorPicker) set(from color.NRGBA) {
	r := float64(from.R) / 255
	g := float64(from.G) / 255
	b := float64(from.B) / 255
	v := max(r, g, b)
	spread := v - min(r, g, b)
	c.hsva = [4]float64{0, 0, v, float64(from.A) / 255}
	switch {
	case spread == 0:
		return
	case v == r:
		c.hsva[0] = math.Mod((g-b)/spread+6, 6) / 6
	case v == g:
		c.hsva[0] = ((b-r)/spread + 2) / 6
	default:
		c.hsva[0] = ((r-g)/spread + 4) / 6
	}
	c.hsva[1] = spread / v
}

func (c *colorPicker) draw(p *Pen) {
	h := c.hsva[0]
	s := c.hsva[1]
	v := c.hsva[2]
	a := c.hsva[3]
	keys := [3]color.NRGBA{fromHSV(h, 1, 1, 1), {A: 1}, fromHSV(h, s, v, 1)}
	shades := [3]func(x, y float64) color.NRGBA{
		func(x, y float64) color.NRGBA { return fromHSV(h, x, 1-y, 1) },
		func(x, _ float64) color.NRGBA { return fromHSV(x, 1, 1, 1) },
		func(x, _ float64) color.NRGBA { return fromHSV(h, s, v, x) },
	}
	checks(p, pickerParts[2], 8)
	for i, b := range pickerParts {
		if c.keys[i] != keys[i] {
			img := image.NewRGBA(image.Rect(0, 0, int(b.W), int(b.H)))
			for y := range int(b.H) {
				for x := range int(b.W) {
					img.Set(x, y, shades[i](float64(x)/float64(b.W-1), float64(y)/float64(b.H-1)))
				}
			}
			c.keys[i] = keys[i]
			c.pictures[i] = img
		}
		p.Picture(b, c.pictures[i])
		at := [3][2]float64{{s, 1 - v}, {h, 0.5}, {a, 0.5}}[i]
		knob := Box{X: b.X + float32(at[0])*b.W, Y: b.Y + float32(at[1])*b.H, W: 0, H: 0}
		p.Shape(knob.Centered(12), nil, color.Black, 1, 6)
		p.Shape(knob.Centered(10), nil, color.White, 2, 5)
	}
}

func (c *colorPicker) MouseDown(e *desktop.MouseEvent) {
	for i, b := range pickerParts {
		if b.Inset(-4).Contains(e.Position) {
			c.part = i
			c.before = c.hsva
			c.move(e.Position)
		}
	}
}

func (c *colorPicker) move(to fyne.Position) {
	if c.part < 0 {
		return
	}
	b := pickerParts[c.part]
	x := float64(min(max((to.X-b.X)/b.W, 0), 1))
	y := float64(min(max((to.Y-b.Y)/b.H, 0), 1))
	switch c.part {
	case 0:
		c.hsva[1] = x
		c.hsva[2] = 1 - y
	case 1:
		c.hsva[0] = x
	default:
		c.hsva[3] = x
	}
	c.Refresh()
	if c.field.OnChanged != nil {
		c.field.OnChanged(fromHSV(c.hsva[0], c.hsva[1], c.hsva[2], c.hsva[3]))
	}
}

func (c *colorPicker) finish(callback func()) {
	dragging := c.part >= 0
	c.part = -1
	if dragging && callback != nil {
		callback()
	}
}

func (c *colorPicker) Dragged(e *fyne.DragEvent)   { c.move(e.Position) }
func (c *colorPicker) DragEnd()                    { c.finish(c.field.OnCommit) }
func (c *colorPicker) MouseUp(*desktop.MouseEvent) { c.finish(c.field.OnCommit) }
func (*colorPicker) FocusGained()                  {}
func (*colorPicker) FocusLost()                    {}
func (*colorPicker) TypedRune(rune)                {}

func (c *colorPicker) TypedKey(key *fyne.KeyEvent) {
	switch {
	case key.Name == fyne.KeyEscape && c.part >= 0:
		c.hsva = c.before
		c.finish(c.field.OnCancel)
		c.Refresh()
	case key.Name == fyne.KeyEscape || key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter:
		c.finish(c.field.OnCommit)
		c.popUp.Hide()
	}
}
