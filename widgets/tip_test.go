package widgets_test

import (
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/diorama-editor/diorama/widgets"
)

func TestATipComesAfterARestAndGoes(t *testing.T) {
	wait := func(d time.Duration) {
		time.Sleep(d)
		synctest.Wait()
	}
	for name, end := range map[string]func(*widgets.Button){
		"with the pointer": (*widgets.Button).MouseOut,
		"at a click":       func(b *widgets.Button) { test.Tap(b) },
		"in time":          func(*widgets.Button) { wait(5 * time.Second) },
	} {
		t.Run(name, func(t *testing.T) {
			button := widgets.NewButton(nil, "Go", "Starts it", nil)
			content := widgets.WithTips(button)
			show(t, content, 300, 200)
			synctest.Test(t, func(t *testing.T) {
				button.MouseIn(mouse(fyne.NewPos(5, 5)))
				wait(400 * time.Millisecond)
				button.MouseMoved(mouse(fyne.NewPos(6, 5)))
				wait(400 * time.Millisecond)
				wantTexts(t, content, "Go")
				wait(400 * time.Millisecond)
				wantTexts(t, content, "Go", "Starts it")
				end(button)
				wantTexts(t, content, "Go")
			})
		})
	}
}

func TestTextIsCutShortOrWrapped(t *testing.T) {
	label := widgets.NewLabel("one two three")
	show(t, label, widgets.Style{}.Measure("one two t…").Width+0.25, 80)
	wantTexts(t, label, "one two t…")
	label.Wraps = true
	label.Refresh()
	wantTexts(t, label, "one two ", "three")
}
