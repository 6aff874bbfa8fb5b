package session

import "github.com/diorama-editor/diorama/internal/link/protocol"

// preview is the part of a Host that lets the user listen to a sound file.
type preview struct {
	// Previewed says that Previewing has changed.
	Previewed Event

	clip     string
	previews int
}

// Previewing returns the sound that is being listened to, or "".
func (h *Host) Previewing() string { return h.clip }

// TogglePreview plays a sound file in place of the last one, or stops it if it is that.
func (h *Host) TogglePreview(name string) {
	clip, err := h.w.Assets.Sound(name)
	if err != nil {
		h.w.Said.Emit(err.Error())
		return
	}
	if name == h.clip {
		name = ""
	}
	h.Send(protocol.Request{Preview: &protocol.Preview{Clip: name}})
	h.setPreview(name)
	count := h.previews
	h.w.After(clip.Length(), func() {
		if count == h.previews {
			h.setPreview("")
		}
	})
}

func (h *Host) setPreview(name string) {
	h.previews++
	if name != h.clip {
		h.clip = name
		h.Previewed.Emit()
	}
}
