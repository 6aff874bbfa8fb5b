package schedule

import (
	"fmt"

	"github.com/diorama-editor/diorama/runtime/ecs"
)

// Phase is a part of a tick. The zero Phase is Update.
type Phase int

// The phases, in the order in which they run. Structural changes are applied after each.
const (
	Pre Phase = iota - 1
	Update
	Post
)

func (p Phase) String() string {
	if p < Pre || p > Post {
		return fmt.Sprintf("Phase(%d)", int(p))
	}
	return [...]string{"Pre", "Update", "Post"}[p-Pre]
}

// Spec declares a system: its name, what it touches and when it runs.
type Spec struct {
	// Name is unique in the schedule.
	Name  string
	Phase Phase

	// Query says which entities a query system runs over, and grants access to their components.
	Query []ecs.Term
	// Uses grants access to whatever else the system touches: components of other entities,
	// resources, events and spawning. The hierarchy can always be read.
	Uses []ecs.Term

	// After and Before name other systems. If one fails, those after it are skipped.
	After, Before []string
	// First and Last put the system before, or after, all those of its phase that are not so
	// marked. The built-in systems use them.
	First, Last bool

	// If, when set, is asked each tick whether to run. It has the system's access.
	If func(*Context) bool
	// WhileEditing also runs the system in the editor's viewport outside play mode.
	WhileEditing bool

	// Parallel lets a query system run over several chunks of its entities at once. A chunk may
	// write only its own entities.
	Parallel bool
	// Exclusive runs the system alone, after the structural changes so far have been applied,
	// and lets it touch any component or resource.
	Exclusive bool
	// NoRollback saves the cost of copying what the system writes. If it fails, its writes to
	// components and resources stay, but not what it spawned: those handles are given out again.
	NoRollback bool
}

// Context is what a system runs with. It is valid until the system returns.
type Context struct {
	// World lets the system touch what it declared.
	World *ecs.World
	// Tick counts the game's ticks, from 1. A run that only brings computed values up to date,
	// as after loading or a resize, does not advance it.
	Tick uint64
	// Delta is the length of the tick in seconds of the game's time, which package clock can scale.
	// It is 0 while editing, and in a pause.
	Delta float64
	// RealDelta is Delta with no scale and no pause.
	RealDelta float64
	// System is the name of the running system.
	System string
}

// System is a [Callback], a [Query] or a [Pipeline].
type System interface {
	// Spec is called once, when the system is added.
	Spec() Spec
}

// Callback is a system that runs once each tick.
type Callback interface {
	System
	Run(c *Context) error
}

// Query is a system that runs over the entities that its Spec.Query matches. It is skipped
// when there are none.
type Query interface {
	System
	RunBatch(c *Context, b ecs.Batch) error
}

// Pipeline is a system that gathers work, processes it in parallel, and scatters the results.
type Pipeline interface {
	System
	// Gather returns the number of items. With none, the other two steps are skipped.
	Gather(c *Context) (items int, err error)
	// Process is called for disjoint ranges of the items, from several goroutines. It may
	// read the world, send events and defer changes.
	Process(c *Context, start, end int) error
	Scatter(c *Context) error
}

// Compound groups the registration of systems. It is no node of the schedule: its members
// run exactly as if they had been added one by one, and others depend on them by name.
//
// The schedule's graph labels the members with the compound's type name, or with the result
// of its method Label() string if it has one.
type Compound interface {
	// Configure adds the members. It is called once, when the compound is added.
	Configure(b *Builder)
}
