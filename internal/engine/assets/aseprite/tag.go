package aseprite

import "slices"

// Tag is a named run of frames.
type Tag struct {
	Name string

	from, to  int
	direction direction
	// repeat is the number of passes, or 0 for no end.
	repeat int
}

type direction uint8

const (
	forward direction = iota
	reverse
	pingPong
	pingPongReverse
)

// maxSteps bounds the frames that the repeats of one tag are written out to. A longer tag plays without end.
const maxSteps = 1 << 14

// Frames returns the frames in the order in which they show, and whether they end or start again.
func (t Tag) Frames() (frames []int, once bool) {
	var pass []int
	for frame := t.from; frame <= t.to; frame++ {
		pass = append(pass, frame)
	}
	if t.direction == reverse || t.direction == pingPongReverse {
		slices.Reverse(pass)
	}
	turns := t.direction >= pingPong && len(pass) > 1
	once = t.repeat > 0 && t.repeat*len(pass) <= maxSteps
	passes := 1
	if once {
		passes = t.repeat
	} else if turns {
		passes = 2
	}

	frames = slices.Clone(pass)
	for range passes - 1 {
		if turns { // the frame at a turn shows once
			slices.Reverse(pass)
			frames = frames[:len(frames)-1]
		}
		frames = append(frames, pass...)
	}
	if turns && !once {
		frames = frames[:len(frames)-1]
	}
	return frames, once
}
