// Package soundtest makes sound files for tests.
package soundtest

import (
	"encoding/binary"
	"math"
)

// Float, in place of a number of bits, asks for floating-point samples.
const Float = 0

// WAV returns a file that has the same samples in each channel.
func WAV(rate, channels, bits int, samples []float64) []byte {
	le := binary.LittleEndian
	encoding := 1
	width := bits / 8
	if bits == Float {
		encoding = 3
		width = 4
	}
	var data []byte
	for _, sample := range samples {
		word := uint32(int32(sample * math.MaxInt32))
		switch bits {
		case Float:
			word = math.Float32bits(float32(sample))
		case 8:
			word += 1 << 31
		}
		for range channels {
			data = append(data, le.AppendUint32(nil, word)[4-width:]...)
		}
	}
	file := append(le.AppendUint32([]byte("RIFF"), uint32(36+len(data))), "WAVEfmt "...)
	for _, word := range []int{16, encoding | channels<<16, rate, rate * channels * width, channels*width | 8*width<<16} {
		file = le.AppendUint32(file, uint32(word))
	}
	return append(le.AppendUint32(append(file, "data"...), uint32(len(data))), data...)
}
