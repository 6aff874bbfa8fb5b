package inspector

import (
	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/widgets"
)

// keyButton sets or removes a key of a field at the playhead. It shows while the timeline is open.
type keyButton struct {
	*widgets.Button
	slot slot
}

func newKeyButton(s slot) keyButton {
	b := keyButton{widgets.NewButton(nil, "", "", func() { s.ws.Timeline.ToggleKey(s.targets, s.path) }), s}
	b.Hide()
	return b
}

// refresh reports whether the button has come or gone.
func (b keyButton) refresh(wanted bool) bool {
	s := b.slot
	shown := wanted && s.ws.Timeline.IsOpen() && s.ws.Timeline.CanKey(s.path)
	icon := fyne.Resource(look.Key.In(mutedTone))
	tip := "Key " + s.path.String() + " at the playhead"
	switch tracked, keyed := s.ws.Timeline.KeyState(s.ws.Primary(), s.path); {
	case keyed:
		icon = look.Keyed.In(look.Playing)
		tip = "Remove the key at the playhead. Editing this field changes the key."
	case tracked:
		icon = look.Key.In(look.Playing)
		tip += ". Editing this field does so too."
	}
	if shown && icon != b.Icon {
		b.Icon = icon
		b.Tip = tip
		b.Refresh()
	}
	return look.SetShown(b.Button, shown)
}
