package main

import (
	"encoding/binary"
	"math"
	"slices"
)

// wav returns the track as a file of 8 or 16 bits a sample, with its peak just under full level.
func (t track) wav(bits uint16) []byte {
	le := binary.LittleEndian
	width := bits / 8
	t = t[:len(t)&^1] // a chunk must have an even length
	size := uint32(len(t)) * uint32(width)

	file := le.AppendUint32([]byte("RIFF"), 36+size)
	file = le.AppendUint32(append(file, "WAVEfmt "...), 16)
	file = le.AppendUint16(file, 1) // PCM
	file = le.AppendUint16(file, 1) // channels
	file = le.AppendUint32(file, rate)
	file = le.AppendUint32(file, rate*uint32(width))
	file = le.AppendUint16(file, width)
	file = le.AppendUint16(file, bits)
	file = le.AppendUint32(append(file, "data"...), size)

	gain := 0.9 / max(slices.Max(t), -slices.Min(t))
	for _, sample := range t {
		if bits == 8 {
			file = append(file, uint8(128+math.Round(sample*gain*math.MaxInt8)))
		} else {
			file = le.AppendUint16(file, uint16(int16(math.Round(sample*gain*math.MaxInt16))))
		}
	}
	return file
}
