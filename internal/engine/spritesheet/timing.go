package spritesheet

import "time"

// Step returns which of some frames shows at a time, and whether all have shown by then. Each
// lasts for its duration, or if it has none, for one over fps seconds. Unless it is to play once,
// the run repeats.
func Step(at time.Duration, frames int, fps float64, durations []time.Duration, once bool) (i int, done bool) {
	usual := 24 * time.Hour
	if fps > 0 { // not NaN
		usual = time.Duration(min(max(float64(time.Second)/fps, 1), float64(usual)))
	}
	length := func(i int) time.Duration {
		if i < len(durations) && durations[i] > 0 {
			return durations[i]
		}
		return usual
	}
	var total time.Duration
	for i := range frames {
		total += length(i)
	}
	at += time.Microsecond // the lengths of ticks are rounded down
	switch {
	case total <= 0:
		return 0, true
	case once && at >= total:
		return frames - 1, true
	case once:
		at = max(at, 0)
	default:
		at = (at%total + total) % total
	}
	for ; at >= length(i); i++ {
		at -= length(i)
	}
	return i, false
}
