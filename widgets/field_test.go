package widgets_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/diorama-editor/diorama/widgets"
)

func TestFieldPreviewsThenCommitsOrCancels(t *testing.T) {
	for name, c := range map[string]struct {
		end         func(fyne.Canvas)
		call, shows string
	}{
		"Enter":   {func(c fyne.Canvas) { press(c, fyne.KeyReturn) }, "commit", "AB"},
		"leaving": {fyne.Canvas.Unfocus, "commit", "AB"},
		"Escape":  {func(c fyne.Canvas) { press(c, fyne.KeyEscape) }, "cancel", "outside"},
	} {
		t.Run(name, func(t *testing.T) {
			var got calls
			f := widgets.NewField()
			f.OnTyped = func(text string) { got.add("%s", text) }
			f.OnCancel = func() { got.add("cancel") }
			f.OnCommit = func() {
				got.add("commit")
				f.ShowText(strings.ToUpper(f.Text))
			}
			f.ShowText("old")
			window := show(t, f, 200, 40)
			window.Focus(f)
			typeText(window, "a")
			f.ShowText("outside") // must not disturb the typing
			typeText(window, "b")
			c.end(window)
			window.Unfocus()
			got.want(t, "a", "ab", c.call)
			if f.Text != c.shows {
				t.Errorf("it shows %q, want %q", f.Text, c.shows)
			}
		})
	}
}

func TestFieldPassesOnTheKeysThatItHasNoUseFor(t *testing.T) {
	var got calls
	f := widgets.NewField()
	window := show(t, f, 200, 40)
	window.SetOnTypedKey(func(key *fyne.KeyEvent) { got.add("%s", key.Name) })
	window.Focus(f)
	press(window, fyne.KeyF5, fyne.KeyF, fyne.KeyDelete, fyne.KeySpace)
	typeText(window, "a")
	press(window, fyne.KeySpace)
	got.want(t, "F5", "Space")
}

func TestCheckAsksForTheOtherState(t *testing.T) {
	var got calls
	check := widgets.NewCheck(func(on bool) { got.add("%t", on) })
	window := show(t, check, 40, 40)
	test.Tap(check)
	check.Set(true, false)
	window.Focus(check)
	press(window, fyne.KeySpace)
	check.Set(true, true)
	test.Tap(check)
	got.want(t, "true", "false", "true")
}
