package particles

import (
	"image/color"
	"math"

	"github.com/diorama-editor/diorama/internal/engine/exact"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// Particle is one that is alive, in the world or, for a Local emitter, in its entity's space.
type Particle struct {
	Position geom.Vec2
	// Across and Down are half its sides, for a square picture.
	Across, Down geom.Vec2
	Color        color.NRGBA
	// Frame is how far through the frames of a sheet it is, from 0 up to 1.
	Frame float64
}

// Each calls visit for the particles that are alive, the oldest first.
func (e *Emitter) Each(visit func(Particle)) {
	oldest := e.now.at - e.Lifetime.Seconds()
	seed := exact.Mix(uint64(e.Seed))
	for i := range e.log {
		from := &e.log[i]
		to := &e.now
		if i+1 < len(e.log) {
			to = &e.log[i+1]
		}
		count := to.born - from.born
		if !(count > 0) || to.at < oldest {
			continue
		}
		first := max(from.born, e.now.born-Max)
		if from.at < oldest {
			first = max(first, from.born+count*(oldest-from.at)/(to.at-from.at))
		}
		const rounding = 1e-6
		for n := math.Ceil(first - rounding); n < to.born-rounding; n++ {
			share := (n - from.born) / count
			birth := to.place
			birth.Origin = from.place.Origin.Lerp(to.place.Origin, share)
			e.fly(seed+uint64(n)*3, e.now.at-(from.at+(to.at-from.at)*share), &birth, visit)
		}
	}
}

// dice gives a particle its own numbers, from 0 up to 1.
type dice uint64

func (d *dice) roll() float64 {
	const bits = 12
	n := float64(*d&(1<<bits-1)) / (1 << bits)
	*d >>= bits
	return n
}

func within(span geom.Vec2, share float64) float64 { return span.X + (span.Y-span.X)*share }

const compassPoints = 4096

var compass = func() (all [compassPoints]geom.Vec2) {
	for i := range all {
		all[i] = geom.Direction(360 * float64(i) / compassPoints)
	}
	return all
}()

// direction is geom.Direction to a tenth of a degree, which is several times as fast.
func direction(degrees float64) geom.Vec2 {
	return compass[int(math.Floor(degrees*(compassPoints/360.0)+0.5))&(compassPoints-1)]
}

func (e *Emitter) fly(seed uint64, age float64, birth *geom.Affine, visit func(Particle)) {
	motion := dice(exact.Mix(seed))
	looks := dice(exact.Mix(seed + 1))
	life := age / (e.Lifetime.Seconds() * (1 - e.Vary*looks.roll()))
	if !(life < 1) {
		return
	}
	velocity := birth.ApplyVector(direction(e.Direction + e.Spread*(motion.roll()-0.5))).Scale(within(e.Speed, motion.roll()))
	p := Particle{Position: birth.Apply(e.birthplace(&motion)), Color: e.Gradient.At(life), Frame: max(life, 0)}

	// kept is what is left of the first velocity, flown the way that this has made, and fallen the way of gravity.
	kept := 1.0
	flown := age
	fallen := age * age / 2
	if e.Drag > 1e-3 {
		kept = math.Exp(-e.Drag * age)
		flown = (1 - kept) / e.Drag
		fallen = (age - flown) / e.Drag
	}
	p.Position = p.Position.Add(velocity.Scale(flown)).Add(e.Gravity.Scale(fallen))

	half := within(e.Size, looks.roll()) * e.sizeAt(life) / 2 * math.Sqrt(math.Abs(birth.Det()))
	facing := direction(within(e.Rotation, looks.roll()) + within(e.Spin, looks.roll())*age)
	length := half
	if now := velocity.Scale(kept).Add(e.Gravity.Scale(flown)); e.Streak > 0 && now != (geom.Vec2{}) {
		facing = now.Unit()
		length += now.Len() * e.Streak / 2
	}
	p.Across = facing.Scale(length)
	p.Down = geom.V(-facing.Y, facing.X).Scale(half)
	if e.AnyFrame {
		p.Frame = looks.roll()
	}
	visit(p)
}

func (e *Emitter) birthplace(d *dice) geom.Vec2 {
	switch e.Area {
	case Rectangle:
		return geom.V(d.roll()-0.5, d.roll()-0.5).Mul(e.Extent)
	case Circle:
		return direction(360 * d.roll()).Scale(math.Sqrt(d.roll()) / 2).Mul(e.Extent)
	case Ring:
		return direction(360 * d.roll()).Scale(0.5).Mul(e.Extent)
	default:
		return geom.Vec2{}
	}
}

func (e *Emitter) sizeAt(life float64) float64 {
	last := geom.V(0, 1)
	for i, point := range e.SizeCurve {
		if life < point.X && i == 0 {
			return point.Y
		} else if life < point.X {
			return last.Y + (point.Y-last.Y)*(life-last.X)/(point.X-last.X)
		}
		last = point
	}
	return last.Y
}

// At returns the colour at a share of a particle's life.
func (g Gradient) At(life float64) color.NRGBA {
	last := Stop{Color: color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}}
	for i, stop := range g {
		if life < stop.At && i == 0 {
			return stop.Color
		} else if life < stop.At {
			share := int((life - last.At) / (stop.At - last.At) * 256)
			mix := func(a, b uint8) uint8 { return uint8(int(a) + (int(b)-int(a))*share>>8) }
			from := last.Color
			return color.NRGBA{R: mix(from.R, stop.Color.R), G: mix(from.G, stop.Color.G), B: mix(from.B, stop.Color.B), A: mix(from.A, stop.Color.A)}
		}
		last = stop
	}
	return last.Color
}

// Bounds returns a rectangle that holds all particles, in their space.
func (e *Emitter) Bounds() geom.Rect {
	life := e.Lifetime.Seconds()
	speed := max(math.Abs(e.Speed.X), math.Abs(e.Speed.Y))
	growth := 1.0
	for _, point := range e.SizeCurve {
		growth = max(growth, math.Abs(point.Y))
	}
	reach := e.Extent.Len()/2 + speed*(life+e.Streak) + 2*max(e.Size.X, e.Size.Y)*growth + e.Gravity.Len()*life*e.Streak
	around := geom.Rect{Min: geom.V(-reach, -reach), Max: geom.V(reach, reach)}
	box := e.now.place.Bounds(around)
	for i := range e.log {
		box = box.Union(e.log[i].place.Bounds(around))
	}
	return box.Union(box.Add(e.Gravity.Scale(life * life / 2)))
}
