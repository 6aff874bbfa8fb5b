package decode

import (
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
	format := chunk(data, "fmt ")
	samples := chunk(data, "data")
	if len(format) < 16 || le.Uint16(format[2:]) == 0 {
		return nil, errors.New("it does not say what its format is")
	}
	encoding := le.Uint16(format)
	channels := int(le.Uint16(format[2:]))
	width := int(le.Uint16(format[14:])) / 8
	if encoding == wavExtensible && len(format) >= 26 {
		encoding = le.Uint16(format[24:])
	}
	sample := sampleReader(encoding, width)
	if sample == nil {
		return nil, fmt.Errorf("it has the encoding %d with %d bits, not plain samples", encoding, 8*width)
	}
	return &Clip{int(le.Uint32(format[4:])), int64(len(samples) / width / channels), func() (decoder, error) {
		rest := samples
		return decoder{channels, func(out []float32) (int, error) {
			n := min(len(out), len(rest)/width)
			for i := range n {
				out[i] = sample(rest)
				rest = rest[width:]
			}
			return n, nil
		}}, nil
	}}, nil
}

// chunk returns the content of a part of a RIFF file, as far as the file goes.
func chunk(file []byte, name string) []byte {
	for rest := file[min(12, len(file)):]; len(rest) >= 8; {
		size := int(min(int64(binary.LittleEndian.Uint32(rest[4:])), int64(len(rest)-8)))
		if string(rest[:4]) == name {
			return rest[8 : 8+size]
		}
		rest = rest[min(8+size+size%2, len(rest)):]
	}
	return nil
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
