package interact

import (
	"errors"
	"fmt"
	"math"

	"github.com/diorama-editor/diorama/internal/engine/reaction"
	"github.com/diorama-editor/diorama/internal/engine/tempo"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/lang"
	"github.com/diorama-editor/diorama/runtime/sound"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// activate does what a click, or the accept button, does to a control.
func (t *tick) activate(e ecs.Entity) {
	button, isButton := ecs.Get[ui.Button](t.w, e)
	switch {
	case ecs.Has[ui.Toggle](t.w, e):
		t.toggle(e)
	case ecs.Has[ui.Dropdown](t.w, e):
		t.openList(e)
	case !ecs.Has[ui.Slider](t.w, e) && !ecs.Has[ui.TextInput](t.w, e):
		isButton = true
	}
	if isButton {
		ecs.Send(t.w, ui.Clicked{Entity: e})
		t.click(e, button)
	}
}

func (t *tick) click(e ecs.Entity, b ui.Button) {
	reaction.Switch(t.w, b.Show, b.Hide, b.Toggle)
	if b.Sound != "" {
		click := sound.New(b.Sound)
		click.RealTime = true
		sound.Once(t.w, click)
	}
	if b.Pause {
		clock.SetPaused(t.w, !ecs.Resource[tempo.State](t.w).Held)
	}
	if b.Load != "" {
		t.note(e, "load its scene", t.stage.Switch(t.w, b.Load))
	}
	if b.Language != "" {
		t.note(e, "change the language", lang.Set(t.w, b.Language))
	}
	if b.Theme != "" {
		t.note(e, "change the theme", t.stage.SwitchTheme(t.w, b.Theme))
	}
	if b.Quit {
		t.stage.Quit(t.w)
	}
}

// note makes a button's failure to do something that of the tick.
func (t *tick) note(button ecs.Entity, action string, err error) {
	if err != nil {
		t.err = errors.Join(t.err, fmt.Errorf("the button %q cannot %s: %w", hierarchy.Path(t.w, button), action, err))
	}
}

func (t *tick) radioGroupOf(e ecs.Entity) ecs.Entity {
	for e != 0 && !ecs.Has[ui.RadioGroup](t.w, e) {
		e = hierarchy.Parent(t.w, e)
	}
	return e
}

func (t *tick) toggle(e ecs.Entity) {
	set := func(e ecs.Entity, on bool) {
		if toggle, ok := ecs.Get[ui.Toggle](t.w, e); ok && toggle.On != on {
			ecs.Mut[ui.Toggle](t.w, e).On = on
			ecs.Send(t.w, ui.Toggled{Entity: e, On: on})
		}
	}
	toggle, _ := ecs.Get[ui.Toggle](t.w, e)
	group := t.radioGroupOf(e)
	if group == 0 {
		set(e, !toggle.On)
		return
	}
	for _, other := range hierarchy.Descendants(t.w, group) {
		if other != e && t.radioGroupOf(other) == group {
			set(other, false)
		}
	}
	radio, _ := ecs.Get[ui.RadioGroup](t.w, group)
	set(e, !toggle.On || !radio.AllowNone)
}

// slide sets a slider to a fraction of its way, at the nearest step.
func (t *tick) slide(e ecs.Entity, fraction float64) {
	s, _ := ecs.Get[ui.Slider](t.w, e)
	along := min(max(fraction, 0), 1) * (s.Max - s.Min)
	if s.Step > 0 && fraction < 1 {
		along = math.Round(along/s.Step) * s.Step
	}
	const tidy = 1e9 // so that three steps of 0.1 are 0.3
	value := min(max(math.Round((s.Min+along)*tidy)/tidy, min(s.Min, s.Max)), max(s.Min, s.Max))
	if value != s.Value && !math.IsNaN(value) {
		ecs.Mut[ui.Slider](t.w, e).Value = value
		ecs.Send(t.w, ui.Slid{Entity: e, Value: value})
	}
}

// dragSlider takes a slider to the pointer, along the parent of its handle or fill.
func (t *tick) dragSlider(e ecs.Entity, s ui.Slider) {
	track := e
	for _, part := range [...]ecs.Entity{s.Fill, s.Handle} {
		if parent := hierarchy.Parent(t.w, part); ecs.Has[ui.Rect](t.w, parent) {
			track = parent
		}
	}
	p := locate(t.w, track)
	at := p.local(t.in.Pointer).Sub(p.box.Min)
	size := p.box.Size()
	switch {
	case s.Vertical:
		t.slide(e, 1-at.Y/size.Y)
	case p.mirrored:
		t.slide(e, 1-at.X/size.X)
	default:
		t.slide(e, at.X/size.X)
	}
}

// stepSlider moves a slider by one step, and reports whether it runs that way.
func (t *tick) stepSlider(e ecs.Entity, d direction) bool {
	s, ok := ecs.Get[ui.Slider](t.w, e)
	by := d.vector().X
	if s.Vertical {
		by = -d.vector().Y
	} else if ok && locate(t.w, e).mirrored {
		by = -by
	}
	if !ok || by == 0 {
		return false
	}
	to := s.Fraction() + by/20
	if s.Step > 0 { // from between two steps, the next is less than one away
		const slack = 1e-6
		steps := math.Abs(s.Max-s.Min) / s.Step
		to = by * (math.Floor(by*s.Fraction()*steps+slack) + 1) / steps
	}
	t.slide(e, to)
	return true
}
