package yamltree

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"
	"unicode/utf8"
)

const bom = "\ufeff"

// Encoding is how a file stores its text. The zero value is UTF-8 with no byte order mark.
type Encoding struct {
	wide, bigEndian, bom bool
}

// Decode returns the text of a file in UTF-8 or UTF-16, without its byte order mark. On a
// fault it returns the text up to that place.
func Decode(data []byte) (string, Encoding, *Fault) {
	var enc Encoding
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe, 0, 0}), bytes.HasPrefix(data, []byte{0, 0, 0xfe, 0xff}):
		return "", enc, &Fault{0, "the file is UTF-32; save it as UTF-8"}
	case bytes.HasPrefix(data, []byte(bom)):
		data = data[len(bom):]
		enc.bom = true
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		enc = Encoding{wide: true, bigEndian: data[0] == 0xfe, bom: true}
		data = data[2:]
	case len(data) >= 2 && (data[0] == 0) != (data[1] == 0):
		enc = Encoding{wide: true, bigEndian: data[0] == 0}
	}
	if enc.wide {
		text, fault := enc.decodeWide(data)
		return text, enc, fault
	}
	if utf8.Valid(data) {
		return string(data), enc, nil
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", enc, &Fault{0, "this is not a text file; name one that holds YAML"}
	}
	at := 0
	for {
		r, size := utf8.DecodeRune(data[at:])
		if r == utf8.RuneError && size == 1 {
			return string(data[:at]), enc, &Fault{at, "this character is not valid UTF-8; save the file with the UTF-8 encoding"}
		}
		at += size
	}
}

func (e Encoding) decodeWide(data []byte) (string, *Fault) {
	unit := binary.LittleEndian.Uint16
	if e.bigEndian {
		unit = binary.BigEndian.Uint16
	}
	text := make([]byte, 0, len(data)/2)
	for len(data) >= 2 {
		r := rune(unit(data))
		size := 2
		if utf16.IsSurrogate(r) {
			if len(data) < 4 {
				break
			}
			r = utf16.DecodeRune(r, rune(unit(data[2:])))
			size = 4
			if r == utf8.RuneError {
				break
			}
		}
		text = utf8.AppendRune(text, r)
		data = data[size:]
	}
	if len(data) > 0 {
		return string(text), &Fault{len(text), "this character is not valid UTF-16; save the file with the UTF-8 encoding"}
	}
	return string(text), nil
}

// Encode is the inverse of Decode.
func (e Encoding) Encode(text string) []byte {
	if e.bom {
		text = bom + text
	}
	if !e.wide {
		return []byte(text)
	}
	var order binary.AppendByteOrder = binary.LittleEndian
	if e.bigEndian {
		order = binary.BigEndian
	}
	data := make([]byte, 0, 2*len(text))
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return data
}
