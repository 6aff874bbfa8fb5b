// Package random gives a game random numbers that are the same in each run with the same seed and
// input, on any machine and with any number of workers. A system need not declare anything.
package random

import (
	"math/bits"
	"math/rand/v2"

	"github.com/diorama-editor/diorama/internal/engine/exact"
	"github.com/diorama-editor/diorama/internal/engine/tempo"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// Source is a stream of random numbers. It is plain data, so a component or a resource can hold
// one. It is also a Source for package math/rand/v2, which has more ways to draw.
type Source struct{ pcg rand.PCG }

// New returns the stream of a seed.
func New(seed uint64) (s Source) {
	s.pcg.Seed(exact.Mix(seed), exact.Mix(^seed))
	return s
}

// For returns the stream of the running system for an entity, which may be zero, in this tick.
// Asking again in the same tick starts the same stream again.
func For(c *schedule.Context, e ecs.Entity) Source {
	seed := exact.Mix(exact.Mix(Seed(c.World)) ^ c.Tick)
	for i := range len(c.System) {
		seed = exact.Mix(seed ^ uint64(c.System[i]))
	}
	return New(seed ^ exact.Mix(uint64(e)))
}

// Seed returns the number that [For] goes by. It starts as 0.
func Seed(w *ecs.World) uint64 { return ecs.Resource[tempo.State](w).Seed }

// SetSeed changes the seed, as a game does that should differ in each run. It is a structural change.
func SetSeed(w *ecs.World, seed uint64) {
	w.Defer(func(w *ecs.World) { ecs.MutResource[tempo.State](w).Seed = seed })
}

// Uint64 returns 64 random bits.
func (s *Source) Uint64() uint64 { return s.pcg.Uint64() }

// Float returns a number from 0 up to 1, but never 1.
func (s *Source) Float() float64 { return exact.Fraction(s.Uint64()) }

// Between returns a number from low up to high.
func (s *Source) Between(low, high float64) float64 { return low + float64(s.Float()*(high-low)) }

// Int returns a whole number from 0 to n-1, or 0 if there is none.
func (s *Source) Int(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(max(n, 0)))
	return int(high)
}

// Chance reports true with a probability from 0 to 1.
func (s *Source) Chance(probability float64) bool { return s.Float() < probability }

// Direction returns a vector of length 1.
func (s *Source) Direction() geom.Vec2 { return geom.Direction(s.Between(0, 360)) }
