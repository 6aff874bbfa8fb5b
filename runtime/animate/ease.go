package animate

import (
	"math"

	"github.com/diorama-editor/diorama/internal/engine/exact"
	"github.com/diorama-editor/diorama/runtime/motion"
)

// Ease is the pace of the way from one key to the next.
type Ease uint8

// The easings.
const (
	Linear Ease = iota
	InOut
	In
	Out
	// Hold stays at a key's value until the next key.
	Hold
	// Back goes a little too far, and comes back.
	Back
	Bounce
	Elastic
)

// Apply maps a fraction of the time to a fraction of the way.
func (e Ease) Apply(t float64) float64 {
	if t >= 1 {
		return 1
	}
	left := 1 - t
	switch e {
	case InOut:
		return motion.EaseInOut.Apply(t)
	case In:
		return motion.EaseIn.Apply(t)
	case Out:
		return motion.EaseOut.Apply(t)
	case Hold:
		return 0
	case Back:
		const pull = 1.7
		return 1 - float64(left*left*(float64((pull+1)*left)-pull))
	case Bounce:
		_, cos := exact.Sincos(float64(450 * t * t))
		return 1 - float64(math.Abs(cos)*(1-float64(t*t))*(1-float64(t*t)))
	case Elastic:
		_, cos := exact.Sincos(float64(1080 * t))
		return 1 - float64(cos*left*left*left)
	default:
		return t
	}
}
