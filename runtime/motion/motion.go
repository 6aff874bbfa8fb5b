// Package motion has the components that make a scene move with no Go code. Their systems are
// the compound Motion: Velocity and the steering of characters in Update, then Tween and Follow in Post.
package motion

import (
	"image/color"
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
)

// Velocity is the component "velocity".
type Velocity struct {
	_       struct{}  `doc:"Moves and turns the entity steadily while the game runs."`
	Linear  geom.Vec2 `doc:"The speed in units a second, in the parent's space."`
	Angular float64   `doc:"The turning speed in degrees a second, clockwise."`
}

// Ease is the pace of a tween.
type Ease uint8

// The easings.
const (
	EaseInOut Ease = iota
	Linear
	EaseIn
	EaseOut
)

// Apply maps a fraction of the time to a fraction of the way.
func (e Ease) Apply(t float64) float64 {
	switch e {
	case EaseInOut:
		return float64(t * t * (3 - float64(2*t)))
	case EaseIn:
		return float64(t * t)
	case EaseOut:
		return float64(t * (2 - t))
	default:
		return t
	}
}

// Loop is what a tween does at its end.
type Loop uint8

// The ways to loop.
const (
	PingPong Loop = iota
	Once
	Repeat
)

// Tween is the component "tween".
type Tween struct {
	_        struct{}               `doc:"Takes a number or a colour of this entity from its value to another while the game runs."`
	Field    string                 `field:"true" doc:"The field that changes, such as transform.position.y or sprite.color."`
	To       float64                `without:"color" doc:"The number at the end."`
	Relative bool                   `without:"color" doc:"Adds To to the number at the start."`
	Color    opt.Value[color.NRGBA] `doc:"The colour at the end, for a field that holds a colour."`
	Duration time.Duration          `above:"0" doc:"The time for one way."`
	Delay    time.Duration          `doc:"The wait before the tween starts. A negative delay starts it part of the way in."`
	Ease     Ease                   `choices:"inOut,linear,in,out" doc:"Where the change is slow: at both ends, nowhere, at the start or at the end."`
	Loop     Loop                   `choices:"pingPong,once,repeat" doc:"At its end the tween turns back, stops, or starts again."`
	Elapsed  time.Duration          `scene:",computed" doc:"The time since the tween began. At 0 it reads its start value again."`
	// From is the start value: a number, or the four channels of a colour.
	From [4]float64 `scene:"-"`
}

// NewTween returns the default tween of a field.
func NewTween(field string) Tween {
	return Tween{Field: field, Duration: time.Second, Color: opt.Value[color.NRGBA]{V: color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}}}
}

// Follow is the component "follow".
type Follow struct {
	_        struct{}      `doc:"Keeps the entity, such as a camera, at another one while the game runs."`
	Target   ecs.Entity    `doc:"The entity to follow."`
	Offset   geom.Vec2     `doc:"The distance to keep from the target, in the world."`
	Lag      time.Duration `min:"0" doc:"The time in which about two thirds of the distance is made up. 0 follows exactly."`
	DeadZone geom.Vec2     `min:"0" doc:"The size of a box around the entity, in which the target can move without being followed."`
	LockX    bool          `doc:"Keeps the entity's own X."`
	LockY    bool          `doc:"Keeps the entity's own Y."`
}

// NewFollow returns the default way of following a target.
func NewFollow(target ecs.Entity) Follow { return Follow{Target: target, Lag: 200 * time.Millisecond} }
