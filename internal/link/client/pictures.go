package client

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/edsrzf/mmap-go"

	"github.com/diorama-editor/diorama/internal/link/protocol"
)

// Pictures is memory that a host draws into: room for two pictures, so that one can be shown
// while the next is drawn. It stays valid after its host has gone, until Close.
type Pictures struct {
	client *Client
	// file stays open as long as data, since on Windows unmapping flushes it.
	file *os.File
	data mmap.MMap
	next int
}

// NewPictures returns room for two pictures of at least the given size.
func (c *Client) NewPictures(size image.Point) (*Pictures, error) {
	f, err := os.CreateTemp(c.folder, "pictures-")
	if err != nil {
		return nil, fmt.Errorf("cannot make room for the viewport's pictures: %w", err)
	}
	c.sweep()
	p := &Pictures{client: c, file: f}
	// Writing claims the space now: a full disk under a mapping would end the process.
	zeros := make([]byte, 1<<20)
	for left := 2 * 4 * size.X * size.Y; left > 0 && err == nil; left -= len(zeros) {
		_, err = f.Write(zeros)
	}
	if err == nil {
		p.data, err = mmap.Map(f, mmap.RDWR, 0)
	}
	if err != nil {
		_ = f.Close()
		_ = os.Remove(f.Name())
		return nil, fmt.Errorf("cannot make room for the viewport's pictures: %w", err)
	}
	return p, nil
}

// Holds reports whether p, which may be nil, has room for pictures of a size.
func (p *Pictures) Holds(size image.Point) bool { return p != nil && 2*4*size.X*size.Y <= len(p.data) }

// Aim points d at the half that was not used last, and returns the image that it will fill.
func (p *Pictures) Aim(d *protocol.Draw) *image.RGBA {
	d.Buffer = p.file.Name()
	d.Offset = p.next * len(p.data) / 2
	p.next = 1 - p.next
	return &image.RGBA{Pix: p.data[d.Offset:][:4*d.Size.X*d.Size.Y], Stride: 4 * d.Size.X, Rect: image.Rectangle{Max: d.Size}}
}

// Close releases the memory. No image from Aim may be used after it.
func (p *Pictures) Close() {
	if p != nil {
		_ = p.data.Unmap()
		_ = p.file.Close()
		p.client.sweep(p.file.Name())
	}
}

// sweep removes files of pictures that are closed. Windows keeps those that the host still has open, so they
// are tried again each time, as is the folder once the host has gone.
func (c *Client) sweep(closed ...string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.leftovers = slices.DeleteFunc(append(c.leftovers, closed...), remove)
	if c.out != nil {
		return
	}
	// Windows may take a moment to close the files of a process that has ended.
	for wait := time.Millisecond; len(c.leftovers) > 0 && wait < 500*time.Millisecond; wait *= 2 {
		time.Sleep(wait)
		c.leftovers = slices.DeleteFunc(c.leftovers, remove)
	}
	protocol.RemoveFolder(c.folder)
}

func remove(path string) (gone bool) {
	err := os.Remove(path)
	return err == nil || errors.Is(err, fs.ErrNotExist)
}
