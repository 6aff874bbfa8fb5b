//go:build !js

package host

import (
	"fmt"
	"os"

	"github.com/edsrzf/mmap-go"
)

// buffer is the editor's file of pictures, mapped into memory.
type buffer struct {
	path string
	// file stays open as long as data, since on Windows unmapping flushes it.
	file *os.File
	data mmap.MMap
}

func (b *buffer) slice(path string, offset, length int) ([]byte, error) {
	if path != b.path {
		b.close()
		f, err := os.OpenFile(path, os.O_RDWR, 0)
		if err != nil {
			return nil, err
		}
		b.file = f
		b.data, err = mmap.Map(f, mmap.RDWR, 0)
		if err != nil {
			return nil, err
		}
		b.path = path
	}
	if offset < 0 || offset+length > len(b.data) {
		return nil, fmt.Errorf("the picture does not fit into %s", path)
	}
	return b.data[offset : offset+length], nil
}

func (b *buffer) close() {
	if b.data != nil {
		_ = b.data.Unmap() // nothing to save
	}
	_ = b.file.Close() // which may be nil
	*b = buffer{}
}
