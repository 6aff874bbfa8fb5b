package widgets_test

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
)

// show puts content into a window of the test driver, with no padding.
func show(t *testing.T, content fyne.CanvasObject, width, height float32) fyne.Canvas {
	t.Helper()
	w := test.NewTempWindow(t, content)
	w.SetPadded(false)
	w.Resize(fyne.NewSize(width, height))
	return w.Canvas()
}

// texts returns the lines that an object draws, with their centres.
func texts(o fyne.CanvasObject) (lines []string, centres []fyne.Position) {
	switch o := o.(type) {
	case *canvas.Text:
		if o.Text != "" && o.Visible() {
			return []string{o.Text}, []fyne.Position{fyne.NewPos(o.Size().Width/2, o.Size().Height/2)}
		}
	case *fyne.Container:
		return textsOf(o.Objects)
	case fyne.Widget:
		return textsOf(test.WidgetRenderer(o).Objects())
	}
	return nil, nil
}

func textsOf(objects []fyne.CanvasObject) (lines []string, centres []fyne.Position) {
	for _, o := range objects {
		more, at := texts(o)
		lines = append(lines, more...)
		for _, centre := range at {
			centres = append(centres, centre.Add(o.Position()))
		}
	}
	return lines, centres
}

func wantTexts(t *testing.T, o fyne.CanvasObject, want ...string) {
	t.Helper()
	if got, _ := texts(o); !slices.Equal(got, want) {
		t.Errorf("it shows %q, want %q", got, want)
	}
}

// centreOf returns where an object draws a text.
func centreOf(t *testing.T, o fyne.CanvasObject, text string) fyne.Position {
	t.Helper()
	lines, centres := texts(o)
	i := slices.Index(lines, text)
	if i < 0 {
		t.Fatalf("it shows %q, and not %q", lines, text)
	}
	return centres[i]
}

func mouse(at fyne.Position) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at, AbsolutePosition: at}, Button: desktop.MouseButtonPrimary}
}

func click(o desktop.Mouseable, at fyne.Position) {
	o.MouseDown(mouse(at))
	o.MouseUp(mouse(at))
}

func drag(o fyne.Draggable, from, to fyne.Position) {
	o.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
}

// press sends keys to whatever has the focus.
func press(c fyne.Canvas, keys ...fyne.KeyName) {
	for _, key := range keys {
		if c.Focused() != nil {
			c.Focused().TypedKey(&fyne.KeyEvent{Name: key})
		}
	}
}

func typeText(c fyne.Canvas, text string) {
	for _, r := range text {
		c.Focused().TypedRune(r)
	}
}

// calls records the callbacks of a widget.
type calls []string

func (c *calls) add(format string, args ...any) { *c = append(*c, fmt.Sprintf(format, args...)) }

// want compares the calls since it was last called.
func (c *calls) want(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(*c, want) {
		t.Errorf("the calls were %q, want %q", *c, want)
	}
	*c = nil
}

func TestMain(m *testing.M) {
	test.NewApp()
	m.Run()
}
