package yamltree

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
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

// utf16 leaves a byte order mark in the text, as any other character.
func (e Encoding) utf16() encoding.Encoding {
	if e.bigEndian {
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
}

// decodeWide finds a fault by encoding the text again, since the decoder never fails: it puts
// U+FFFD in the place of what is not UTF-16.
func (e Encoding) decodeWide(data []byte) (string, *Fault) {
	text, _ := e.utf16().NewDecoder().Bytes(data)
	again, _ := e.utf16().NewEncoder().Bytes(text)
	if bytes.Equal(again, data) {
		return string(text), nil
	}
	same := 0
	for same < min(len(data), len(again)) && data[same] == again[same] {
		same++
	}
	text, _ = e.utf16().NewDecoder().Bytes(data[:same-same%2])
	return string(text), &Fault{len(text), "this character is not valid UTF-16; save the file with the UTF-8 encoding"}
}

// Encode is the inverse of Decode.
func (e Encoding) Encode(text string) []byte {
	if e.bom {
		text = bom + text
	}
	if !e.wide {
		return []byte(text)
	}
	data, _ := e.utf16().NewEncoder().Bytes([]byte(text)) // UTF-16 has every character
	return data
}
