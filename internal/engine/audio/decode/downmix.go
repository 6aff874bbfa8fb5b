package decode

import "math"

// speaker is how loud a channel is in the left ear and in the right, before scaling.
type speaker Frame

// halfPower is the gain of -3 dB.
const halfPower = math.Sqrt2 / 2

var (
	left       = speaker{1, 0}
	right      = speaker{0, 1}
	centre     = speaker{halfPower, halfPower}
	rearLeft   = speaker{halfPower, 0}
	rearRight  = speaker{0, halfPower}
	rearCentre = speaker{0.5, 0.5}
	subwoofer  = speaker{}
)

// downmix returns the gains of each channel, scaled so that their sum cannot clip. A channel with
// no speaker is heard in the centre.
func downmix(speakers []speaker, channels int) []Frame {
	gains := make([]Frame, channels)
	var sum Frame
	for i := range gains {
		gains[i] = Frame(centre)
		if i < len(speakers) {
			gains[i] = Frame(speakers[i])
		}
		sum[0] += gains[i][0]
		sum[1] += gains[i][1]
	}
	scale := 1 / max(sum[0], sum[1], 1)
	for i := range gains {
		gains[i][0] *= scale
		gains[i][1] *= scale
	}
	return gains
}
