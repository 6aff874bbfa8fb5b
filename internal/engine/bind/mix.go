package bind

import (
	"image/color"
	"math"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/tempo"
	"github.com/diorama-editor/diorama/runtime/animate"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/scene"
)

// Color returns the colour of four channels, each limited to what it can hold.
func (b Blend) Color() color.NRGBA {
	channel := func(i int) uint8 { return uint8(min(max(b[i], 0), 0xff) + 0.5) }
	return color.NRGBA{R: channel(0), G: channel(1), B: channel(2), A: channel(3)}
}

// Mixing is a step of a field to some numbers. A time is in seconds.
type Mixing struct {
	To      Blend
	Count   int
	IsColor bool
	// Weight is the share of the way to go.
	Weight float64
}

func (m *Mixing) from(now Blend) Blend {
	if m.Weight == 1 {
		return m.To
	}
	for i := range now {
		now[i] += float64((m.To[i] - now[i]) * m.Weight)
	}
	return now
}

// Mix moves the number, vector, time, colour or uniform at p of e's component, which it must have.
func (c *Component) Mix(w *ecs.World, e ecs.Entity, p scene.Path, m Mixing) {
	part, dst := c.lookup(c.reach(w, e, true), p, true)
	if part == nil {
		return
	}
	limited := func(now float64) float64 {
		n := m.from(Blend{now})[0]
		if part.Range != nil {
			n = min(max(n, part.Range.Min), part.Range.Max)
		}
		return n
	}
	switch v := part.inner(dst); part.Kind {
	case scene.KindFloat:
		v.SetFloat(limited(v.Float()))
	case scene.KindInt:
		setInt(v, int64(math.Round(limited(float64(getInt(v))))))
	case scene.KindDuration:
		v.SetInt(int64(tempo.Duration(limited(time.Duration(v.Int()).Seconds()))))
	case scene.KindVector:
		to := m.from(Blend{v.Field(0).Float(), v.Field(1).Float()})
		v.Field(0).SetFloat(to[0])
		v.Field(1).SetFloat(to[1])
	case scene.KindColor:
		setColor(v, m.from(BlendOf(getColor(v))).Color())
	default:
		if uniform, ok := v.Addr().Interface().(*render.Uniform); ok {
			mixUniform(uniform, m)
		}
	}
	if part.Optional {
		dst.Field(1).SetBool(true)
	}
}

// Keep returns a function that gives e its component back as it is now.
func (c *Component) Keep(w *ecs.World, e ecs.Entity) (restore func()) {
	kept := c.reach(w, e, false)
	return func() {
		if kept.IsValid() && c.Has(w, e) {
			c.reach(w, e, true).Set(kept)
		}
	}
}

// ValueOf reads the value of a key. A colour needs no quotes here.
func ValueOf(text animate.Value) scene.Value {
	if v, err := scene.ParseValue(string(text)); err == nil && !v.IsNull() {
		return v
	}
	return scene.Text(string(text))
}
