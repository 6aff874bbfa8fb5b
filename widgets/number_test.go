package widgets_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/widgets"
)

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]float64{
		"0,5": 0.5, " 010 ": 10, "64*3+8": 200, "1/4": 0.25, "-(2^3)": -8, "0,1+0,2": 0.3, "−2×3": -6, ".5": 0.5, "1e3/2": 500, "010+1": 11,
	} {
		if got, err := widgets.ParseNumber(text); got != want || err != nil {
			t.Errorf("ParseNumber(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "1/0", "NaN", "inf", "1+", "1,2,3", "1..9", "len('a')", "1e999", "2 3"} {
		if got, err := widgets.ParseNumber(text); err == nil {
			t.Errorf("ParseNumber(%q) = %v, want an error", text, got)
		}
	}
}

// numberRow is a number field from 0 to 10 with the label that scrubs it.
type numberRow struct {
	field  *widgets.NumberField
	label  *widgets.Label
	box    *fyne.Container
	canvas fyne.Canvas
	calls  calls
}

func newNumberRow(t *testing.T, text string) *numberRow {
	r := &numberRow{field: widgets.NewNumberField(), label: widgets.NewLabel("Size")}
	r.label.Scrubs = r.field
	r.field.Min = 0
	r.field.Max = 10
	r.field.ShowText(text)
	r.field.OnNumber = func(n float64, err error) { r.calls.add("%v %t", n, err == nil) }
	r.field.OnShift = func(by float64) { r.calls.add("by %v", by) }
	r.field.OnCommit = func() { r.calls.add("commit") }
	r.field.OnCancel = func() { r.calls.add("cancel") }
	r.box = container.NewGridWithColumns(2, r.label, r.field)
	r.canvas = show(t, r.box, 200, 40)
	return r
}

func (r *numberRow) scrub(by float32) { drag(r.label, fyne.Position{}, fyne.NewPos(by, 0)) }

func TestNumberFieldTakesArithmeticAndStepsWithinItsLimits(t *testing.T) {
	r := newNumberRow(t, "5")
	r.canvas.Focus(r.field)
	typeText(r.canvas, "3*3")
	press(r.canvas, fyne.KeyUp, fyne.KeyUp, fyne.KeyDown, fyne.KeyReturn)
	r.calls.want(t, "3 true", "0 false", "9 true", "10 true", "9 true", "commit")
}

func TestScrubbingIsOneEdit(t *testing.T) {
	r := newNumberRow(t, "5")
	r.scrub(2)
	r.scrub(50)
	r.scrub(-1)
	r.label.DragEnd()
	r.calls.want(t, "7 true", "10 true", "9 true", "commit")

	r.scrub(1)
	press(r.canvas, fyne.KeyEscape)
	r.scrub(1)
	r.label.DragEnd()
	r.calls.want(t, "6 true", "cancel")
}

func TestScrubbingSeveralValuesShiftsThem(t *testing.T) {
	r := newNumberRow(t, "")
	r.scrub(-2)
	r.scrub(-3)
	r.label.DragEnd()
	r.calls.want(t, "by -2", "by -5", "commit")
}

func TestScrubbingOutlivesItsField(t *testing.T) {
	r := newNumberRow(t, "5")
	r.scrub(1)
	r.box.RemoveAll()
	r.scrub(1)
	r.label.DragEnd()
	if r.field.Typing() {
		t.Error("the edit is still open")
	}
}

func TestAStepOfZeroScrubsNothing(t *testing.T) {
	r := newNumberRow(t, "5")
	r.field.Step = 0
	r.scrub(3)
	r.label.DragEnd()
	r.calls.want(t)
}
