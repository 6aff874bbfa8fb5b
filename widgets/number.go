package widgets

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/expr-lang/expr"
)

var (
	literal    = regexp.MustCompile(`(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?`)
	arithmetic = regexp.MustCompile(`^[-+*/^() ]*$`)
	signs      = strings.NewReplacer(",", ".", "\u2212", "-", "×", "*", "÷", "/")
)

var errNotANumber = errors.New("type a number, or arithmetic such as 64*3+8")

// ParseNumber reads a finite number, or arithmetic with + - * / ^ and brackets. A comma is a
// decimal point.
func ParseNumber(text string) (float64, error) {
	text = signs.Replace(strings.TrimSpace(text))
	if len(text) > 200 || !arithmetic.MatchString(literal.ReplaceAllString(text, "")) {
		return 0, errNotANumber
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		// Every literal becomes a float, so that 010 is ten and whole numbers cannot overflow.
		result, err := expr.Eval(literal.ReplaceAllStringFunc(text, func(digits string) string {
			f, _ := strconv.ParseFloat(digits, 64)
			return " " + strconv.FormatFloat(f, 'e', -1, 64) + " "
		}), nil)
		f, ok := result.(float64)
		if err != nil || !ok {
			return 0, errNotANumber
		}
		n, _ = strconv.ParseFloat(strconv.FormatFloat(f, 'g', 12, 64), 64) // 0.1+0.2 is 0.3
	}
	if math.IsNaN(n) || math.IsInf(n, 0) {
		return 0, errNotANumber
	}
	return n, nil
}

// NumberField is a Field for a number. It takes arithmetic, steps with the arrow keys, and is
// scrubbed by dragging a [Label]. Shift makes steps ten times larger, and Ctrl ten times finer.
type NumberField struct {
	Field
	// OnNumber is called in the place of OnTyped, with the number or why the text is none.
	OnNumber func(n float64, err error)
	// OnShift, if set, is called in its place for scrubbing and arrow keys while the field is empty,
	// as it is for several values that differ. It gets the whole change so far.
	OnShift func(by float64)
	// Step is the change for a pixel of scrubbing or an arrow key. Min and Max limit both gestures.
	Step, Min, Max float64
	// Whole keeps scrubbing and arrow keys to whole numbers.
	Whole bool

	scrubbing bool
	scrubbed  float64
	shifted   float64
}

// NewNumberField returns a field with a step of 1 and no limits.
func NewNumberField() *NumberField {
	f := &NumberField{Step: 1, Min: math.Inf(-1), Max: math.Inf(1)}
	f.extend(f)
	f.OnTyped = func(text string) {
		if f.OnNumber != nil {
			f.OnNumber(ParseNumber(text))
		}
	}
	f.OnKey = func(key *fyne.KeyEvent) bool {
		direction := map[fyne.KeyName]float64{fyne.KeyUp: 1, fyne.KeyDown: -1}[key.Name]
		if direction != 0 {
			f.put(f.value() + direction*f.step())
		}
		return direction != 0
	}
	return f
}

func (f *NumberField) step() float64 {
	switch held := Modifiers(); {
	case held&fyne.KeyModifierShift != 0:
		return f.Step * 10
	case held&fyne.KeyModifierShortcutDefault != 0:
		return f.Step / 10
	}
	return f.Step
}

func (f *NumberField) shifts() bool { return f.Text == "" && f.shown == "" && f.OnShift != nil }

// value returns the number that a step starts from.
func (f *NumberField) value() float64 {
	if f.shifts() && f.typing {
		return f.shifted
	}
	n, _ := ParseNumber(f.Text)
	return n
}

// put types n, tidily.
func (f *NumberField) put(n float64) {
	n = math.Round(n*1e4) / 1e4
	if f.Whole {
		n = math.Round(n)
	}
	if f.shifts() {
		f.typing = true
		f.shifted = n
		f.OnShift(n)
		return
	}
	f.SetText(strconv.FormatFloat(min(max(n, f.Min), f.Max)+0, 'f', -1, 64))
}

func (f *NumberField) scrub(dx float32) {
	if f.Disabled() || f.Step == 0 {
		return
	}
	if !f.scrubbing {
		Focus(f) // so that Escape reaches it
		f.scrubbing = true
		f.scrubbed = f.value()
	} else if !f.focused && canvasOf(f) != nil {
		return // cancelled
	}
	step := f.step()
	f.scrubbed += float64(dx) * step
	if !f.shifts() {
		f.scrubbed = min(max(f.scrubbed, f.Min), f.Max)
	}
	f.put(math.Round(f.scrubbed/step) * step)
}

func (f *NumberField) endScrub() {
	f.scrubbing = false
	f.Commit()
	if c := canvasOf(f); c != nil && f.focused {
		c.Unfocus()
	}
}
