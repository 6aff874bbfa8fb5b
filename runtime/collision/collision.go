// Package collision has solid shapes, sensors, characters that move and slide, and casts.
//
// A body is an active entity with a [Collider] or a [Character], and a shape; or a tile layer with
// tiles that collide. Each body is on one named layer, and a mask lists layers. There are no forces:
// only characters are stopped, and all else goes where it is put.
//
// Characters move in the Post phase, after tweens and before cameras follow them. So a system in
// Update sets a velocity, and sees the result and the events of sensors in the next tick.
package collision

import (
	"math"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

// The layers of bodies that name none.
const (
	WorldLayer     = "world"
	CharacterLayer = "characters"
)

// Collider is the component "collider".
type Collider struct {
	_      struct{} `doc:"Makes the entity's shape solid, or a sensor. On a tile layer it applies to the tiles that collide."`
	Sensor bool     `doc:"The shape stops nothing, and tells what enters and leaves it. A trigger beside it can act on that."`
	OneWay bool     `when:"sensor=false" doc:"The shape stops only what comes down on it, so it can be jumped through."`
	Layer  string   `editor:"layer" doc:"The layer that the body is on. By default, a solid one is on world, and a sensor on none."`
	Mask   []string `editor:"layer" when:"sensor=true" doc:"The layers that the sensor notices. With none, it notices all characters."`
}

// Character is the component "character". One whose shape is concave or a path moves as the box around that.
type Character struct {
	_          struct{}  `implies:"shape" doc:"Moves the entity by its velocity, and slides it along colliders and solid tiles."`
	Velocity   geom.Vec2 `doc:"The speed in the world, in units a second. What runs into an obstacle is taken out of it."`
	Gravity    float64   `step:"10" doc:"The downward acceleration, in units a second each second. With 0 the character moves freely, as seen from above."`
	MaxFall    float64   `min:"0" step:"10" doc:"The speed at which a fall stops getting faster. 0 is no limit."`
	MaxSlope   float64   `min:"0" max:"85" doc:"The steepest floor that the character walks on, in degrees. 0 counts as 45."`
	StepHeight float64   `min:"0" doc:"The highest step that the character walks up or down, and at most half its own height."`
	Layer      string    `editor:"layer" doc:"The layer that the character is on. By default, characters."`
	Mask       []string  `editor:"layer" doc:"The layers that stop the character. With none, all solid colliders and tiles do, but no character."`

	OnFloor     bool       `scene:",computed" doc:"The character stands on something."`
	OnWall      bool       `scene:",computed" doc:"The character touches a wall, or a slope that is too steep."`
	OnCeiling   bool       `scene:",computed" doc:"The character touches something above it."`
	Floor       ecs.Entity `scene:",computed" doc:"The collider or the tile layer that the character stands on."`
	FloorNormal geom.Vec2  `scene:",computed" doc:"The direction straight out of the floor."`
	WallNormal  geom.Vec2  `scene:",computed" doc:"The direction straight out of the wall."`

	// Drop lets the character fall through one-way floors in the next move, which resets it.
	Drop bool `scene:"-"`

	// foot is where the character stood after its last move: in the space of its floor, and in the world.
	foot, footInWorld geom.Vec2
}

// Launch sends the character up just fast enough to rise by a height.
func (c *Character) Launch(height float64) {
	c.Velocity.Y = -math.Copysign(math.Sqrt(2*math.Abs(c.Gravity)*max(height, 0)), c.Gravity)
	c.OnFloor = false
}

// The events of a sensor. A body that passes through it within one tick causes both.
type (
	// Entered is sent once when a body comes to touch a sensor.
	Entered struct{ Sensor, Body ecs.Entity }
	// Left is sent when that body is clear of the sensor again, or has been despawned, or one of the two is inactive.
	Left struct{ Sensor, Body ecs.Entity }
)

// Systems returns the compound Collision, which a game's schedule has.
func Systems() schedule.Compound {
	return schedule.CompoundFunc("Collision", func(b *schedule.Builder) {
		b.Add(bodies{}, &characters{}, &sensors{})
	})
}

// Access returns what a system must have in its Uses to call [Ray] and [Cast].
func Access() []ecs.Term {
	return append(shape.Access(), ecs.Reads[Collider](), ecs.Reads[Character](), ecs.Reads[tiles.Map]())
}
