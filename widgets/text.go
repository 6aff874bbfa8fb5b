package widgets

import (
	"image/color"
	"sort"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// maxLine is more characters than any line has room for.
const maxLine = 400

// fit returns text as one line no wider than width.
func (s Style) fit(text string, width float32) string {
	if len(text) > 4*maxLine {
		text = strings.ToValidUTF8(text[:4*maxLine], "")
	}
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
	if s.Measure(text).Width <= width+0.5 {
		return text
	}
	letters := []rune(text)
	n := sort.Search(min(len(letters), maxLine), func(n int) bool { return s.Measure(string(letters[:n+1])+"…").Width > width })
	if n == 0 {
		return ""
	}
	return string(letters[:n]) + "…"
}

// Wrap breaks text into lines no wider than width, at spaces where it can.
func (s Style) Wrap(text string, width float32) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(text, "\t", "    "), "\n") {
		for rest := []rune(paragraph); ; {
			n := sort.Search(min(len(rest), maxLine), func(n int) bool { return s.Measure(string(rest[:n+1])).Width > width })
			if n == len(rest) {
				lines = append(lines, string(rest))
				break
			}
			end := max(n, 1)
			for i := n; i > n/3; i-- {
				if rest[i] == ' ' {
					end = i + 1
					break
				}
			}
			lines = append(lines, string(rest[:end]))
			rest = rest[end:]
			if len(rest) == 0 {
				break
			}
		}
	}
	return lines
}

// Fade returns c with its opacity multiplied.
func Fade(c color.Color, opacity float32) color.NRGBA {
	faded := color.NRGBAModel.Convert(c).(color.NRGBA)
	faded.A = uint8(float32(faded.A) * opacity)
	return faded
}

// RowHeight is the height of a row, a tab and a button.
const RowHeight = 22

const iconSide = 16

func muted() color.Color { return theme.Color(theme.ColorNamePlaceHolder) }

func canvasOf(o fyne.CanvasObject) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(o) }

// Focus gives an object the keyboard, if it is on a canvas.
func Focus(o interface {
	fyne.CanvasObject
	fyne.Focusable
},
) {
	if c := canvasOf(o); c != nil {
		c.Focus(o)
	}
}

// PassKey hands a key that a focused object has no use for to its canvas, which Fyne does only
// while nothing has the focus.
func PassKey(o fyne.CanvasObject, key *fyne.KeyEvent) {
	if c := canvasOf(o); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(key)
	}
}

// Modifiers returns the modifier keys that are held now.
func Modifiers() fyne.KeyModifier {
	if driver, ok := fyne.CurrentApp().Driver().(interface{ CurrentKeyModifiers() fyne.KeyModifier }); ok {
		return driver.CurrentKeyModifiers()
	}
	return 0
}
