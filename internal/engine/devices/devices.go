// Package devices holds the state of keys, buttons and sticks for package input, where a recording can reach it.
package devices

// The limits.
const (
	MaxControls    = 192
	MaxPads        = 8
	MaxPadControls = 32
)

// Threshold is the Value from which a control counts as down.
const Threshold = 0.5

// State is all controls: merged, and for each gamepad.
type State struct {
	Controls [MaxControls]Control
	Pads     [MaxPads]Pad
}

// Control is one key, button or direction of a stick.
type Control struct {
	// Tilt is Value with no dead zone.
	Value, Tilt float32
	// WasDown is as of the end of the last tick; Pressed and Released are since then.
	WasDown, Pressed, Released bool
	// Taken lasts until the tick after the control is let go.
	Taken bool
}

// Pad is one player's gamepad.
type Pad struct {
	Connected, Joined, Left bool
	Controls                [MaxPadControls]Control
}

// Set gives a control a value.
func (c *Control) Set(value, tilt float64) {
	was := c.Value >= Threshold
	is := value >= Threshold
	c.Value = float32(value)
	c.Tilt = float32(tilt)
	c.Pressed = c.Pressed || is && !was
	c.Released = c.Released || was && !is
}

// EndTick forgets what happened in the tick, and keeps what is held.
func (s *State) EndTick() {
	endTick(s.Controls[:])
	for i := range s.Pads {
		pad := &s.Pads[i]
		pad.Joined = false
		pad.Left = false
		endTick(pad.Controls[:])
	}
}

func endTick(controls []Control) {
	for i := range controls {
		c := &controls[i]
		*c = Control{Value: c.Value, Tilt: c.Tilt, WasDown: c.Value >= Threshold, Taken: c.Taken && c.Value > 0}
	}
}

// Holder gives the type that embeds it a State, without exporting a field or a method.
type Holder struct{ state State }

func (h *Holder) held() *State { return &h.state }

// Of returns the state of a Holder, or of a value that embeds one.
func Of[H interface{ held() *State }](holder H) *State { return holder.held() }
