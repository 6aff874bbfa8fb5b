// Package particles has the component that throws sparks, smoke and rain.
//
// A particle is no entity, and has no state: where it is follows from the seed, its number, its age
// and where the emitter was at its birth. So particles are the same in every run, at any tick rate.
package particles

import (
	"image/color"
	"math"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/tempo"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Max is the most particles that one emitter shows.
const Max = 200_000

// Emitter is the component "particles". A range is the least and the most, between which each particle has its own value.
type Emitter struct {
	_        struct{}      `doc:"Throws particles. With no image they are soft dots. A material beside it can make them glow."`
	Stopped  bool          `doc:"No more particles are born. Those in flight go on."`
	Rate     float64       `min:"0" max:"1000000" doc:"Particles a second."`
	Burst    int           `min:"0" max:"200000" doc:"Particles that are born at once, each time that the entity becomes active."`
	Interval time.Duration `min:"0" doc:"The time from one burst to the next. With 0 there is only one."`
	Duration time.Duration `min:"0" doc:"How long particles are born. 0 is for ever."`
	Prewarm  bool          `doc:"The emitter starts as if it had run for a while."`
	Lifetime time.Duration `above:"0" doc:"How long a particle lives at most."`
	Vary     float64       `min:"0" max:"1" step:"0.01" doc:"The share of the lifetime that a particle may lack."`
	Seed     int           `doc:"Another number gives other particles."`

	Area      Area      `choices:"point,rectangle,circle,ring" doc:"Where particles are born."`
	Extent    geom.Vec2 `min:"0" when:"area=rectangle,circle,ring" doc:"The width and the height of that area."`
	Local     bool      `doc:"Particles move with the entity. Otherwise they stay behind in the world."`
	Direction float64   `doc:"Where particles head, in degrees clockwise from the entity's X axis."`
	Spread    float64   `min:"0" max:"360" doc:"The width of the fan around that direction, in degrees."`
	Speed     geom.Vec2 `editor:"span" doc:"The range of the speed at birth, in units a second."`
	Gravity   geom.Vec2 `doc:"The acceleration, in units a second each second."`
	Drag      float64   `min:"0" step:"0.1" doc:"How quickly a particle loses its speed: at 1, about two thirds in a second."`
	Rotation  geom.Vec2 `editor:"span" doc:"The range of the rotation at birth, in degrees."`
	Spin      geom.Vec2 `editor:"span" doc:"The range of the turning speed, in degrees a second."`
	Streak    float64   `min:"0" step:"0.005" doc:"Points each particle the way that it flies, and lengthens it by what it covers in so many seconds."`

	Size      geom.Vec2   `min:"0" editor:"span" doc:"The range of the width, in units."`
	SizeCurve []geom.Vec2 `editor:"curve" doc:"Multiplies the size over a particle's life. Each point is a share of that life, and a factor."`
	Gradient  Gradient    `editor:"gradient" doc:"The colour over a particle's life. With none, it is white."`
	Image     string      `asset:"image" doc:"The picture of a particle."`
	FrameSize geom.Vec2   `min:"0" doc:"Cuts the image into frames of this size, which each particle shows in turn."`
	AnyFrame  bool        `doc:"Each particle shows one frame, at random."`

	Elapsed time.Duration `scene:",computed" doc:"The time since the entity became active."`

	// log says how many had been born by some times, and where. It is only appended to and cut at its
	// start, so that an assignment is a snapshot. now follows its last entry.
	log     []entry
	now     entry
	pending int
	// steady says that the time since the last entry has had one rate and one place.
	steady bool
	rate   float64
}

// Area is where particles are born.
type Area uint8

// The areas.
const (
	Point Area = iota
	Rectangle
	Circle
	Ring
)

// Gradient is colours in the order of their places.
type Gradient []Stop

// Stop is a colour at a share of a particle's life.
type Stop struct {
	At    float64     `min:"0" max:"1" doc:"The share of the life."`
	Color color.NRGBA `default:"#ffffff" doc:"The colour there."`
}

// New returns the default emitter.
func New() Emitter {
	return Emitter{
		Rate: 30, Lifetime: time.Second, Extent: geom.V(50, 50), Direction: -90, Spread: 360, Speed: geom.V(40, 120), Size: geom.V(10, 14),
		Gradient: Gradient{{0.6, color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}}, {1, color.NRGBA{R: 0xff, G: 0xff, B: 0xff}}},
	}
}

// Emit has some more particles born in the next tick, even if the emitter is stopped.
func (e *Emitter) Emit(count int) { e.pending += max(count, 0) }

// entry is a point of an emitter's history.
type entry struct {
	at    float64
	born  float64
	place geom.Affine
}

// System returns the system diorama.Particles, which a game's schedule has.
func System() schedule.System {
	return schedule.Each(schedule.Spec{
		Name: "diorama.Particles", Phase: schedule.Post, Last: true, After: []string{"Transform"}, NoRollback: true,
		Query: []ecs.Term{ecs.Reads[transform.Transform](), ecs.IncludeInactive()},
	}, func(c *schedule.Context, e ecs.Entity, emitter *Emitter) error {
		placed, _ := ecs.Get[transform.Transform](c.World, e)
		if !c.World.IsActive(e) {
			emitter.log = nil
			emitter.Elapsed = 0
		} else if delta := clock.Delta(c, e); delta > 0 {
			emitter.Elapsed += tempo.Duration(delta)
			emitter.advance(emitter.Elapsed.Seconds(), placed.World)
		}
		return nil
	})
}

// After returns the emitter as it is once it has stood at a place of the world for some time.
func (e Emitter) After(elapsed time.Duration, place geom.Affine) Emitter {
	e.log = nil
	e.Elapsed = elapsed
	e.advance(elapsed.Seconds(), place)
	return e
}

// advance takes the history on to a time.
func (e *Emitter) advance(to float64, place geom.Affine) {
	if e.Local {
		place = geom.Identity()
	}
	first := e.log == nil
	if first {
		e.now = entry{place: place}
		if e.Prewarm {
			e.now.at = -e.Lifetime.Seconds()
		}
		e.log = []entry{e.now}
	}
	rate := e.Rate
	end := to
	if e.Duration > 0 {
		end = min(to, e.Duration.Seconds())
	}
	if e.Stopped || end <= e.now.at {
		rate = 0
	}

	e.burst(float64(e.pending))
	e.pending = 0
	if !e.Stopped && e.Burst > 0 {
		e.bursts(end, rate, place, first)
	}
	e.flow(max(end, e.now.at), rate, place)
	e.flow(to, 0, place)
	for len(e.log) > 1 && e.log[1].at < to-e.Lifetime.Seconds() {
		e.log = e.log[1:]
	}
}

// maxBursts bounds those of one step.
const maxBursts = 1000

func (e *Emitter) bursts(end, rate float64, place geom.Affine, first bool) {
	if first {
		e.flow(0, rate, place)
		e.burst(float64(e.Burst))
	}
	interval := e.Interval.Seconds()
	if interval <= 0 {
		return
	}
	last := math.Floor(end / interval)
	for n := max(math.Floor(e.now.at/interval), last-maxBursts) + 1; n <= last; n++ {
		e.flow(float64(n*interval), rate, place)
		e.burst(float64(e.Burst))
	}
}

// flow lets time pass at a rate. An emitter that stands still adds no entry.
func (e *Emitter) flow(to, rate float64, place geom.Affine) {
	if to <= e.now.at {
		return
	}
	steady := place == e.now.place
	if !steady || !e.steady || rate != e.rate {
		e.log = append(e.log, e.now)
	}
	e.steady = steady
	e.rate = rate
	e.now = entry{at: to, born: e.now.born + float64(rate*(to-e.now.at)), place: place}
}

func (e *Emitter) burst(count float64) {
	if count > 0 {
		e.log = append(e.log, e.now)
		e.now.born += count
		e.steady = false
	}
}
