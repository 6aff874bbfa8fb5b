// Package dialogs has the editor's questions and messages. Each is modal, and answers to Enter
// and Escape.
package dialogs

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/widgets"
)

// Choice is a button of a dialog. Run, which may be nil, is called when the dialog has closed.
type Choice struct {
	Title string
	Run   func()
}

// Dialog is a title, a body and a row of buttons, of which the last is the default.
type Dialog struct {
	// OnCancel, if set, is called when Escape has closed the dialog.
	OnCancel func()

	popUp   *widget.PopUp
	buttons []*button
	problem *widgets.Label
}

// button lets the keyboard work the dialog.
type button struct {
	widget.Button
	dialog *Dialog
}

func (b *button) MinSize() fyne.Size {
	return b.Button.MinSize().AddWidthHeight(16, 0).Max(fyne.NewSize(76, 26))
}

func (b *button) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace:
		b.OnTapped()
	case fyne.KeyLeft:
		b.dialog.popUp.Canvas.FocusPrevious()
	case fyne.KeyRight:
		b.dialog.popUp.Canvas.FocusNext()
	default:
		b.dialog.Key(key)
	}
}

const textWidth = 420

// Show opens a dialog. Unlike in Ask, a choice's Run must call Close.
func Show(c fyne.Canvas, title string, body fyne.CanvasObject, choices ...Choice) *Dialog {
	d := &Dialog{problem: Paragraph("")}
	d.problem.Tone = theme.ColorNameError
	d.problem.Hide()
	row := container.New(layout.NewCustomPaddedHBoxLayout(6), layout.NewSpacer())
	for i, choice := range choices {
		b := &button{dialog: d}
		b.Text = choice.Title
		b.OnTapped = choice.Run
		if choice.Run == nil {
			b.OnTapped = d.Close
		}
		b.ExtendBaseWidget(b)
		if i == len(choices)-1 {
			b.Importance = widget.HighImportance
		}
		d.buttons = append(d.buttons, b)
		row.Add(b)
	}
	heading := widgets.NewLabel(title)
	heading.Style.Bold = true
	heading.Style.Size = 14
	padding := layout.CustomPaddedLayout{TopPadding: 10, BottomPadding: 10, LeftPadding: 14, RightPadding: 14}
	content := container.New(dialogLayout{padding, d}, look.Wide(look.Column(8, heading, body, d.problem, row), textWidth))
	d.popUp = widget.NewModalPopUp(content, c)
	d.popUp.Show()
	c.Focus(d.buttons[len(d.buttons)-1])
	return d
}

// dialogLayout leads from a pop-up to its dialog.
type dialogLayout struct {
	layout.CustomPaddedLayout
	dialog *Dialog
}

// PassKey gives a key to the pop-up on top, which a click beside its widgets has left with no focus.
func PassKey(c fyne.Canvas, name fyne.KeyName) {
	popUp, isPopUp := c.Overlays().Top().(*widget.PopUp)
	if !isPopUp {
		return
	}
	if content, ok := popUp.Content.(*fyne.Container); ok {
		if of, isDialog := content.Layout.(dialogLayout); isDialog {
			of.dialog.Key(&fyne.KeyEvent{Name: name})
			return
		}
	}
	if name == fyne.KeyEscape {
		popUp.Hide()
	}
}

// Close closes the dialog.
func (d *Dialog) Close() { d.popUp.Hide() }

// Open reports whether the dialog has not been closed.
func (d *Dialog) Open() bool { return d.popUp.Visible() }

// Key lets Enter choose the default and Escape cancel, and reports whether the key was one of
// those. It suits a field's OnKey.
func (d *Dialog) Key(key *fyne.KeyEvent) bool {
	switch key.Name {
	case fyne.KeyEscape:
		d.Close()
		if d.OnCancel != nil {
			d.OnCancel()
		}
	case fyne.KeyReturn, fyne.KeyEnter:
		d.buttons[len(d.buttons)-1].OnTapped()
	default:
		return false
	}
	return true
}

// Finish closes the dialog, or shows in it why that cannot be.
func (d *Dialog) Finish(err error) {
	if err == nil {
		d.Close()
		return
	}
	d.problem.SetText(err.Error())
	d.problem.Show()
	d.popUp.Refresh()
}

// Paragraph returns a label that wraps, and already knows its height.
func Paragraph(text string) *widgets.Label {
	l := widgets.NewLabel(text)
	l.Wraps = true
	l.Resize(fyne.NewSize(textWidth, widgets.RowHeight))
	return l
}

// maxLines is the most of a message that a dialog shows.
const maxLines = 16

// Ask shows a question.
func Ask(c fyne.Canvas, title, text string, choices ...Choice) *Dialog {
	var d *Dialog
	for i, choice := range choices {
		choices[i].Run = func() {
			d.Close()
			if choice.Run != nil {
				choice.Run()
			}
		}
	}
	body := fyne.CanvasObject(Paragraph(text))
	if body.MinSize().Height > maxLines*16 {
		scroll := container.NewVScroll(body)
		scroll.SetMinSize(fyne.NewSize(textWidth, maxLines*16))
		body = scroll
	}
	d = Show(c, title, body, choices...)
	return d
}

// Fail shows an error.
func Fail(c fyne.Canvas, title string, err error) { Ask(c, title, err.Error(), Choice{Title: "OK"}) }

// Prompt asks for a text. If accept returns an error, the dialog shows it and stays open.
func Prompt(c fyne.Canvas, title, text, initial string, accept func(string) error) {
	field := widgets.NewField()
	field.ShowText(initial)
	var d *Dialog
	d = Show(c, title, look.Column(4, Paragraph(text), field), Choice{Title: "Cancel"}, Choice{"OK", func() { d.Finish(accept(field.Text)) }})
	field.OnKey = d.Key
	field.FocusIn(c)
}

// Pick opens a picker at the top of the window.
func Pick(c fyne.Canvas, prompt string, rows []widgets.Row, picked func(int)) {
	const width = 560
	widgets.ShowPicker(c, widgets.Box{X: (c.Size().Width - width) / 2, Y: 64, W: width, H: 320}, prompt, rows, picked)
}
