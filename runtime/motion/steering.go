package motion

import (
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// Platformer is the component "platformer". If the project has no action left, right, down or
// jump, that action gets the arrow keys, WASD, Space and a gamepad.
type Platformer struct {
	_            struct{}      `implies:"character" doc:"Lets a player run and jump. Give the character some gravity."`
	Disabled     bool          `doc:"The player has no control, and the character comes to a stop."`
	Speed        float64       `min:"0" step:"5" doc:"The top speed, in units a second."`
	Acceleration float64       `min:"0" step:"50" doc:"How fast the character starts and stops, in units a second each second. With 0 it does so at once."`
	AirControl   float64       `min:"0" max:"1" step:"0.01" doc:"The share of the acceleration that applies in the air."`
	JumpHeight   float64       `min:"0" doc:"How high the character jumps while the button is held."`
	JumpCut      float64       `min:"0" max:"1" step:"0.01" doc:"The share of the upward speed that is lost on letting go of the button."`
	FallBoost    float64       `min:"0" step:"0.05" doc:"The share of gravity that is added on the way down, so that jumps do not float."`
	GraceTime    time.Duration `min:"0" doc:"How long after running off an edge the character can still jump."`
	JumpBuffer   time.Duration `min:"0" doc:"How long before landing a press of the button still counts."`
	JumpSound    string        `asset:"sound" doc:"A sound to play for each jump."`
	Flip         bool          `doc:"Mirrors the entity's sprite while the character faces left."`
	Player       int           `min:"0" max:"8" doc:"The player whose controls count. With 0, everyone's do."`
	Left         string        `editor:"action" doc:"The action that runs left."`
	Right        string        `editor:"action" doc:"The action that runs right."`
	Jump         string        `editor:"action" doc:"The action that jumps."`
	Down         string        `editor:"action" doc:"The action that, held during a jump, drops through a one-way floor."`

	Facing   float64       `scene:",computed" doc:"-1 for left, 1 for right."`
	Jumped   bool          `scene:",computed" doc:"A jump has started in the last tick."`
	Rising   bool          `scene:",computed" doc:"Letting go of the button would cut a jump short."`
	Footing  time.Duration `scene:"-"`
	Buffered time.Duration `scene:"-"`
}

// NewPlatformer returns the default platform controller.
func NewPlatformer() Platformer {
	return Platformer{
		Speed: 260, Acceleration: 2400, AirControl: 0.75, JumpHeight: 110, JumpCut: 0.55, FallBoost: 0.35,
		GraceTime: 100 * time.Millisecond, JumpBuffer: 120 * time.Millisecond,
		Left: "left", Right: "right", Jump: "jump", Down: "down", Facing: 1,
	}
}

// TopDown is the component "topDown". Its actions have defaults as those of a [Platformer] do.
type TopDown struct {
	_            struct{}  `implies:"character" doc:"Lets a player walk in any direction, as seen from above."`
	Disabled     bool      `doc:"The player has no control, and the character comes to a stop."`
	Speed        float64   `min:"0" step:"5" doc:"The top speed, in units a second."`
	Acceleration float64   `min:"0" step:"50" doc:"How fast the character starts and stops, in units a second each second. With 0 it does so at once."`
	Flip         bool      `doc:"Mirrors the entity's sprite while the character goes left."`
	Player       int       `min:"0" max:"8" doc:"The player whose controls count. With 0, everyone's do."`
	Left         string    `editor:"action" doc:"The action that walks left."`
	Right        string    `editor:"action" doc:"The action that walks right."`
	Up           string    `editor:"action" doc:"The action that walks up."`
	Down         string    `editor:"action" doc:"The action that walks down."`
	Facing       geom.Vec2 `scene:",computed" doc:"The direction that the player last steered in."`
}

// NewTopDown returns the default top-down controller.
func NewTopDown() TopDown {
	return TopDown{Speed: 200, Acceleration: 2000, Left: "left", Right: "right", Up: "up", Down: "down", Facing: geom.V(1, 0)}
}

// Patrol is the component "patrol".
type Patrol struct {
	_       struct{}      `doc:"Takes the entity along a shape. A character walks from point to point, and turns back at walls and edges."`
	Route   ecs.Entity    `entity:"shape" doc:"The path to follow, which must not move with the entity. Any other shape is a round trip."`
	Speed   float64       `min:"0" step:"5" doc:"The speed, in units a second."`
	Loop    Loop          `choices:"pingPong,once,repeat" doc:"At the end of a path the entity turns back, stops, or starts again."`
	Wait    time.Duration `min:"0" doc:"How long the entity rests at each end."`
	Smooth  bool          `doc:"The entity slows near each end. A character does not."`
	Flip    bool          `doc:"Mirrors the entity's sprite while it goes left."`
	Stopped bool          `doc:"The patrol leaves the entity alone."`
	Elapsed time.Duration `scene:",computed" doc:"The time on the way."`
	Heading geom.Vec2     `scene:",computed" doc:"The direction that the entity last moved in."`
	// Leg counts the points that a character has reached, and Resting is what is left of its wait.
	Leg     int           `scene:"-"`
	Resting time.Duration `scene:"-"`
}

// Chase is the component "chase". While it is chasing, a [Patrol] on the same entity waits.
type Chase struct {
	_        struct{}   `implies:"character" doc:"Steers the character to a target, around the solid tiles of a layer."`
	Target   ecs.Entity `doc:"The entity to chase. By default, the nearest one that a player controls."`
	Tiles    ecs.Entity `entity:"tilemap" doc:"The layer to find a way on. By default, the first that has solid tiles. A character with gravity needs none."`
	Speed    float64    `min:"0" step:"5" doc:"The speed, in units a second."`
	Range    float64    `min:"0" step:"8" doc:"The longest way that the character sets out on, in units."`
	Distance float64    `min:"0" doc:"The character stops this near to the target."`
	Flip     bool       `doc:"Mirrors the entity's sprite while the character goes left."`
	Stopped  bool       `doc:"The chase leaves the character alone."`
	Chasing  bool       `scene:",computed" doc:"The target is in range."`
}
