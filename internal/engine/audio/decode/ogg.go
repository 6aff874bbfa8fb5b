package decode

import (
	"bytes"
	"fmt"

	"github.com/jfreymuth/oggvorbis"
)

// vorbisSpeakers is the order of channels by their number, from section 4.3.9 of the Vorbis I specification.
var vorbisSpeakers = map[int][]speaker{
	3: {left, centre, right},
	4: {left, right, rearLeft, rearRight},
	5: {left, centre, right, rearLeft, rearRight},
	6: {left, centre, right, rearLeft, rearRight, subwoofer},
	7: {left, centre, right, rearLeft, rearRight, rearCentre, subwoofer},
	8: {left, centre, right, rearLeft, rearRight, rearLeft, rearRight, subwoofer},
}

func parseOgg(data []byte) (*Clip, error) {
	frames, format, err := oggvorbis.GetLength(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	open := func() (decoder, error) {
		r, err := oggvorbis.NewReader(unseekable(data))
		if err != nil {
			return decoder{}, err
		}
		return decoder{r.Channels(), r.Read}, nil
	}
	if format.Channels > 2 { // the decoder refuses the usual coding of 5.1
		if _, err := open(); err != nil {
			return nil, fmt.Errorf("its %d channels cannot be decoded, so mix them down to stereo: %w", format.Channels, err)
		}
	}
	return &Clip{Rate: format.SampleRate, frames: frames, open: open, cutShort: !hasLastPage(data), speakers: vorbisSpeakers[format.Channels]}, nil
}

// hasLastPage reports whether an Ogg file has a page that is marked as the end of a stream.
func hasLastPage(data []byte) bool {
	// A page starts with its signature, a version of 0, and flags: 4 for the last one, plus 1 if it continues a packet.
	return bytes.Contains(data, []byte("OggS\x00\x04")) || bytes.Contains(data, []byte("OggS\x00\x05"))
}
