package decode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"

	"github.com/hajimehoshi/go-mp3"
)

func parseMP3(data []byte) (*Clip, error) {
	whole, err := mp3.NewDecoder(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	open := func() (decoder, error) {
		d, err := mp3.NewDecoder(unseekable(data))
		raw := make([]byte, 2*bufferSamples)
		return decoder{2, func(samples []float32) (int, error) {
			n, err := io.ReadFull(d, raw[:2*len(samples)])
			for i := range n / 2 {
				samples[i] = float32(int16(binary.LittleEndian.Uint16(raw[2*i:]))) / (1 << 15)
			}
			if errors.Is(err, io.ErrUnexpectedEOF) { // the end need not fill the buffer
				err = io.EOF
			}
			return n / 2, err
		}}, err
	}
	c := &Clip{Rate: whole.SampleRate(), frames: whole.Length() / 4, open: open}
	audio := afterID3(data)
	if size, stated := statedSize(audio); stated {
		c.cutShort = size > int64(len(data))
	} else if !endsInTag(audio) { // the bytes of a tag can pass for the start of a frame
		c.leastFrames = c.frames
	}
	return c, nil
}

// afterID3 returns a file without the ID3v2 tag at its start.
func afterID3(data []byte) []byte {
	const headerSize = 10
	if len(data) < headerSize || !bytes.HasPrefix(data, []byte("ID3")) {
		return data
	}
	size := 0
	for _, b := range data[6:headerSize] {
		size = size<<7 | int(b&0x7f)
	}
	return data[min(headerSize+size, len(data)):]
}

// statedSize returns the number of bytes that the Xing or Info header in the first frame gives.
func statedSize(audio []byte) (size int64, stated bool) {
	const hasFrames, hasBytes = 1, 2
	for _, at := range []int{13, 21, 36} { // after the side information of each version and number of channels
		if len(audio) < at+16 || string(audio[at:at+4]) != "Xing" && string(audio[at:at+4]) != "Info" {
			continue
		}
		flags := binary.BigEndian.Uint32(audio[at+4:])
		field := at + 8
		if flags&hasFrames != 0 {
			field += 4
		}
		return int64(binary.BigEndian.Uint32(audio[field:])), flags&hasBytes != 0
	}
	return 0, false
}

// endsInTag reports whether an ID3v1 or APE tag follows the audio.
func endsInTag(audio []byte) bool {
	return bytes.HasPrefix(audio[max(len(audio)-128, 0):], []byte("TAG")) || bytes.HasPrefix(audio[max(len(audio)-32, 0):], []byte("APETAGEX"))
}
