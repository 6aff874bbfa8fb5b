package decode

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// The encodings of a WAV file.
const (
	wavInteger    = 1
	wavFloat      = 3
	wavExtensible = 0xfffe
)

// parseWAV reads the 24-bit and floating-point files of sound editors too, which Ebitengine's
// own decoder refuses.
func parseWAV(data []byte) (*Clip, error) {
	le := binary.LittleEndian
	format, _ := chunk(data, "fmt ")
	samples, cutShort := chunk(data, "data")
	if len(format) < 16 || le.Uint16(format[2:]) == 0 {
		return nil, errors.New("it does not say what its format is")
	}
	encoding := le.Uint16(format)
	channels := int(le.Uint16(format[2:]))
	rate := int(le.Uint32(format[4:]))
	bytesPerSecond := int(le.Uint32(format[8:]))
	blockSize := int(le.Uint16(format[12:]))
	bits := int(le.Uint16(format[14:]))
	// A sample fills the top of whole bytes, of which a block may give it more than it needs.
	width := (bits + 7) / 8
	if blockSize*rate == bytesPerSecond {
		width = max(width, blockSize/channels)
	}
	mask := usualMasks[channels]
	if encoding == wavExtensible && len(format) >= 26 {
		mask = cmp.Or(le.Uint32(format[20:]), mask)
		encoding = le.Uint16(format[24:])
	}
	sample := sampleReader(encoding, width)
	if sample == nil {
		return nil, fmt.Errorf("it has the encoding %d with %d bits, not plain samples", encoding, bits)
	}
	open := func() (decoder, error) {
		rest := samples
		return decoder{channels, func(out []float32) (int, error) {
			n := min(len(out), len(rest)/width)
			for i := range n {
				out[i] = sample(rest)
				rest = rest[width:]
			}
			return n, nil
		}}, nil
	}
	return &Clip{Rate: rate, frames: int64(len(samples) / width / channels), open: open, cutShort: cutShort, speakers: speakersOf(mask)}, nil
}

// maskSpeakers are the speakers of the bits of a channel mask, from the lowest.
var maskSpeakers = []speaker{left, right, centre, subwoofer, rearLeft, rearRight, left, right, rearCentre, rearLeft, rearRight}

// usualMasks are the channel masks of files that state none, by their number of channels.
var usualMasks = map[int]uint32{3: 0x7, 4: 0x33, 5: 0x37, 6: 0x3f, 7: 0x70f, 8: 0x63f}

func speakersOf(mask uint32) (speakers []speaker) {
	for bit, s := range maskSpeakers {
		if mask&(1<<bit) != 0 {
			speakers = append(speakers, s)
		}
	}
	return speakers
}

// unknownSize is the least of the sizes that programs give a chunk when they write to a pipe.
const unknownSize = 0x7ff00000

// chunk returns the content of a part of a RIFF file, as far as the file goes.
func chunk(file []byte, name string) (content []byte, cutShort bool) {
	for rest := file[min(12, len(file)):]; len(rest) >= 8; {
		stated := int64(binary.LittleEndian.Uint32(rest[4:]))
		size := int(min(stated, int64(len(rest)-8)))
		if string(rest[:4]) == name {
			return rest[8 : 8+size], int64(size) < stated && stated < unknownSize
		}
		rest = rest[min(8+size+size%2, len(rest)):]
	}
	return nil, false
}

func sampleReader(encoding uint16, width int) func([]byte) float32 {
	le := binary.LittleEndian
	switch {
	case encoding == wavInteger && width == 1:
		return func(b []byte) float32 { return (float32(b[0]) - 128) / 128 }
	case encoding == wavInteger && width >= 2 && width <= 4: // bits past the top 16 are not heard
		return func(b []byte) float32 { return float32(int16(le.Uint16(b[width-2:]))) / (1 << 15) }
	case encoding == wavFloat && width == 4:
		return func(b []byte) float32 { return math.Float32frombits(le.Uint32(b)) }
	case encoding == wavFloat && width == 8:
		return func(b []byte) float32 { return float32(math.Float64frombits(le.Uint64(b))) }
	}
	return nil
}
