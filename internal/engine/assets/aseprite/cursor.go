package aseprite

import (
	"encoding/binary"
	"strings"
)

// cursor reads the format's numbers and texts. Past the end it gives zeros, and is short from then on.
type cursor struct {
	data  []byte
	short bool
}

func (c *cursor) take(n int64) []byte {
	if n < 0 || n > int64(len(c.data)) {
		c.short = true
		c.data = nil
		return nil
	}
	taken := c.data[:n]
	c.data = c.data[n:]
	return taken
}

func (c *cursor) unsigned(size int64) uint32 {
	var padded [4]byte
	copy(padded[:], c.take(size))
	return binary.LittleEndian.Uint32(padded[:])
}

func (c *cursor) byte() byte    { return byte(c.unsigned(1)) }
func (c *cursor) word() int     { return int(c.unsigned(2)) }
func (c *cursor) signed() int   { return int(int16(c.unsigned(2))) }
func (c *cursor) dword() uint32 { return c.unsigned(4) }
func (c *cursor) long() int     { return int(int32(c.unsigned(4))) }

func (c *cursor) text() string {
	return strings.ToValidUTF8(string(c.take(int64(c.word()))), "\ufffd")
}
