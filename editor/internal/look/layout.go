package look

import (
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/diorama-editor/diorama/widgets"
)

// Pad returns o with room at its sides, and above and below.
func Pad(o fyne.CanvasObject, sides, ends float32) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(ends, ends, sides, sides), o)
}

// Column stacks objects with a gap between them.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(gap), objects...)
}

// On returns o on a ground of a theme colour.
func On(ground fyne.ThemeColorName, o fyne.CanvasObject) *fyne.Container {
	return container.NewStack(widgets.NewSketch(func(p *widgets.Pen) { p.Fill(p.Bounds(), theme.Color(ground), 0) }), o)
}

// Divider returns a thin upright line for a toolbar.
func Divider() fyne.CanvasObject {
	line := widgets.NewSketch(func(p *widgets.Pen) {
		p.Fill(widgets.Box{X: 4, Y: 4, W: 1, H: p.Bounds().H - 8}, theme.Color(theme.ColorNameInputBorder), 0)
	})
	line.Min.Width = 9
	return line
}

// Wide returns o with a least width.
func Wide(o fyne.CanvasObject, width float32) *fyne.Container {
	strut := widgets.NewSketch(nil)
	strut.Min.Width = width
	return container.NewStack(strut, o)
}

// Docked stacks bars above and below a body with no gaps. Either may be nil.
func Docked(top, body, bottom fyne.CanvasObject) *fyne.Container {
	objects := []fyne.CanvasObject{body}
	for _, bar := range []fyne.CanvasObject{top, bottom} {
		if bar != nil {
			objects = append(objects, bar)
		}
	}
	return container.New(docked{top, bottom}, objects...)
}

type docked struct{ top, bottom fyne.CanvasObject }

func barSize(bar fyne.CanvasObject) fyne.Size {
	if bar == nil || !bar.Visible() {
		return fyne.Size{}
	}
	return bar.MinSize()
}

func (d docked) MinSize(objects []fyne.CanvasObject) fyne.Size {
	top := barSize(d.top)
	body := objects[0].MinSize()
	bottom := barSize(d.bottom)
	return fyne.NewSize(max(top.Width, body.Width, bottom.Width), top.Height+body.Height+bottom.Height)
}

func (d docked) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	top := barSize(d.top).Height
	bottom := barSize(d.bottom).Height
	place := func(o fyne.CanvasObject, y, height float32) {
		if o != nil {
			o.Move(fyne.NewPos(0, y))
			o.Resize(fyne.NewSize(size.Width, height))
		}
	}
	place(d.top, 0, top)
	place(objects[0], top, size.Height-top-bottom)
	place(d.bottom, size.Height-bottom, bottom)
}

// SetShown shows or hides o, and reports whether that is a change.
func SetShown(o fyne.CanvasObject, shown bool) bool {
	if o.Visible() == shown {
		return false
	}
	o.Hide()
	if shown {
		o.Show()
	}
	return true
}

// LayOut places what is in o, and in the containers inside it, without the cost of refreshing each
// widget. Fyne misses a change of size when another happens further on in the same frame.
func LayOut(o fyne.CanvasObject) {
	if c, ok := o.(*fyne.Container); ok && c.Visible() && c.Layout != nil {
		c.Layout.Layout(c.Objects, c.Size())
		for _, inner := range c.Objects {
			LayOut(inner)
		}
	}
}

// Holds reports whether a position of the window lies on o.
func Holds(o fyne.CanvasObject, x, y float64) (local fyne.Position, inside bool) {
	local = fyne.NewPos(float32(x), float32(y)).Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(o))
	return local, o.Visible() && widgets.Box{W: o.Size().Width, H: o.Size().Height}.Contains(local)
}

// ShowMenu opens a menu under an object.
func ShowMenu(menu *fyne.Menu, under fyne.CanvasObject) {
	widget.ShowPopUpMenuAtPosition(menu, fyne.CurrentApp().Driver().CanvasForObject(under), widgets.Below(under))
}

// HasFocus reports whether the keyboard is with a widget that lies over an object.
func HasFocus(o fyne.CanvasObject) bool {
	driver := fyne.CurrentApp().Driver()
	c := driver.CanvasForObject(o)
	if c == nil || c.Overlays().Top() != nil {
		return false
	}
	focused, ok := c.Focused().(fyne.CanvasObject)
	if !ok {
		return false
	}
	at := driver.AbsolutePositionForObject(focused)
	_, inside := Holds(o, float64(at.X+1), float64(at.Y+1))
	return inside
}

// Dismiss closes the menus and pickers that are open, as a click beside them would. A dialog stays.
func Dismiss(c fyne.Canvas) {
	beside := &fyne.PointEvent{Position: fyne.NewPos(-1, -1)}
	for _, overlay := range slices.Backward(slices.Clone(c.Overlays().List())) {
		if tappable, ok := overlay.(fyne.Tappable); ok && overlay == c.Overlays().Top() {
			tappable.Tapped(beside)
		}
	}
}

// WheelNotch returns what Fyne makes of one click of the wheel.
func WheelNotch() float64 {
	if runtime.GOOS == "darwin" {
		return 10
	}
	return 25
}
