// Package trigger has the component that acts, with no code, on what happens to its entity.
//
// Triggers fire at the end of the Update phase. So a game's systems see a sensor's event, and a coin
// that is about to vanish, before that.
package trigger

import (
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
)

// Cause is what fires a trigger.
type Cause uint8

// The causes.
const (
	// Enter and Leave are the events of the entity's sensor.
	Enter Cause = iota
	Leave
	// Click is that of the entity's button, and Timer that of its timer.
	Click
	Timer
	// Action is the press of an input action.
	Action
	// Start is the entity's becoming active.
	Start
	// End is the end of a clip of the entity's animator.
	End
)

// Trigger is the component "trigger". It sends [Fired].
type Trigger struct {
	_        struct{}      `doc:"Does these things, with no code, when something happens to the entity."`
	On       Cause         `choices:"enter,leave,click,timer,action,start,end" doc:"What fires the trigger: a body that enters or leaves the entity's sensor, its button, its timer, an input action, its becoming active, or the end of its clip."`
	Action   string        `editor:"action" when:"on=action" doc:"The action to press. With a sensor, it counts only while something is in that."`
	Once     bool          `doc:"The trigger fires only the first time."`
	Show     []ecs.Entity  `doc:"Entities to switch on."`
	Hide     []ecs.Entity  `doc:"Entities to switch off."`
	Toggle   []ecs.Entity  `doc:"Entities to switch the other way."`
	Vanish   bool          `doc:"Despawns the entity itself."`
	Sound    string        `asset:"sound" doc:"A sound to play."`
	Spawn    string        `asset:"scene" doc:"A prefab to spawn where the entity is."`
	Shake    float64       `min:"0" doc:"How far to shake the camera, in units."`
	Animator ecs.Entity    `entity:"animator" doc:"The entity whose clip plays. By default, this one."`
	Play     string        `editor:"clip" doc:"A clip to play from its start."`
	Reverse  bool          `doc:"The clip plays backward."`
	Load     string        `asset:"scene" doc:"A scene to go on to."`
	Door     string        `editor:"door" doc:"The door at which the players arrive, in that scene or else in this one."`
	Fade     time.Duration `min:"0" doc:"The time of a fade to black and back, on the way to that scene or door."`
	Game     Saving        `choices:"nothing,save,restore,new" doc:"Saves the game, goes on with the saved one, or forgets all progress."`
	Slot     string        `when:"game=save,restore" doc:"The name of the saved game. By default, save."`
	Count    int           `scene:",computed" doc:"How often the trigger has fired."`
	// Awake says that the entity was active in the last tick.
	Awake bool `scene:"-"`
}

// Saving is what a trigger does with a saved game.
type Saving uint8

// The ways, which are Write, Load and Reset of package save.
const (
	NoSaving Saving = iota
	Save
	Restore
	NewGame
)

// Fired is the event of a [Trigger].
type Fired struct {
	Entity ecs.Entity
	// By is the body that has entered or left, or zero.
	By ecs.Entity
}
