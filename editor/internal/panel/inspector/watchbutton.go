package inspector

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/hostlink"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/widgets"
)

// watchButton asks who has changed a field, or with no path who has spawned and despawned the entity. It shows in play mode.
type watchButton struct {
	*widgets.Button
	slot slot
}

func newWatchButton(s slot) watchButton {
	tip := "Who changed " + s.path.String() + "?"
	if len(s.path) == 0 {
		tip = "Who spawned or despawned it?"
	}
	b := watchButton{slot: s}
	b.Button = widgets.NewButton(nil, "", tip, func() {
		h := s.ws.Primary()
		s.ws.Host.Rewind.Watch(&hostlink.Watched{Watch: protocol.Watch{Entity: h, Path: s.path}, Name: session.DisplayName(s.ws.Model(), h)})
		s.changed()
	})
	b.Hide()
	return b
}

// refresh reports whether the button has come or gone.
func (b watchButton) refresh() bool {
	s := b.slot
	shown := s.playing() && s.ws.Host.Can(protocol.FeatureRewind)
	icon := fyne.Resource(look.Clock.In(theme.ColorNameDisabled))
	if w := s.ws.Host.Rewind.Watched; w != nil && w.Entity == s.ws.Primary() && slices.Equal(w.Path, s.path) {
		icon = look.Clock.In(look.Playing)
	}
	if shown && icon != b.Icon {
		b.Icon = icon
		b.Refresh()
	}
	return look.SetShown(b.Button, shown)
}
