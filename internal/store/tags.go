// Package store holds the two tags that package ecs exports by alias. An alias makes its target's
// path part of the API, so these stay here, apart from the store itself in engine/store.
package store

// Active and Inactive are the two tags of which each entity carries one.
type (
	Active   struct{ Structural }
	Inactive struct{ Structural }
)

// Structural, embedded in a component or resource, says that it changes only while no system
// runs beside the writer. Every system may therefore read it without declaring so.
type Structural struct{}

func (Structural) structural() {}

// IsStructural is implemented by the types that embed Structural.
type IsStructural interface{ structural() }
