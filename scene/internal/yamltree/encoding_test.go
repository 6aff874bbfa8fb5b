package yamltree

import (
	"bytes"
	"encoding/binary"
	"testing"
)

func TestUTF16IsReadWholeOrRefusedAtItsFault(t *testing.T) {
	for name, c := range map[string]struct {
		units []uint16
		tail  string
		want  string
		valid bool
	}{
		"a pair":                      {[]uint16{'a', 0xd83d, 0xde00}, "", "a😀", true},
		"a true U+FFFD and U+FEFF":    {[]uint16{0xfeff, 'é', 0xfffd}, "", "\ufeffé\ufffd", true},
		"a lone first half":           {[]uint16{'é', 0xfffd, 0xd8fd, 'b'}, "", "é\ufffd", false},
		"a lone second half":          {[]uint16{'a', 0xdc00, 0xdc00}, "", "a", false},
		"a first half at the end":     {[]uint16{'a', 0xd83d}, "", "a", false},
		"a first half before a pair":  {[]uint16{'a', 0xd83d, 0xd83d, 0xde00}, "", "a", false},
		"half a unit, as U+FFFD's is": {[]uint16{'a'}, "\xfd", "a", false},
	} {
		for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
			data, _ := binary.Append(nil, order, append([]uint16{0xfeff}, c.units...))
			data = append(data, c.tail...)
			text, encoding, fault := Decode(data)
			switch {
			case text != c.want || (fault == nil) != c.valid:
				t.Errorf("%s, %v: got %q and the fault %v, want %q", name, order, text, fault, c.want)
			case fault != nil && fault.Offset != len(text):
				t.Errorf("%s, %v: the fault is at %d, want %d", name, order, fault.Offset, len(text))
			case fault == nil && !bytes.Equal(encoding.Encode(text), data):
				t.Errorf("%s, %v: saved as %x, want %x", name, order, encoding.Encode(text), data)
			}
		}
	}
}
