package recording

import (
	"cmp"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"

	"github.com/diorama-editor/diorama/internal/version"
)

// Writer writes a recording so that whatever it has written can be read, even if the program then dies.
type Writer struct {
	zip  *gzip.Writer
	size int
	err  error
}

// NewWriter starts a recording. The caller must Close it.
func NewWriter(out io.Writer) *Writer {
	w := &Writer{zip: gzip.NewWriter(out)}
	w.line(json.Marshal(header{Diorama: magic, Format: Format, Version: version.Number}))
	return w
}

func (w *Writer) line(data []byte, err error) {
	w.size += len(data) + 1
	w.err = cmp.Or(w.err, err)
	if w.err == nil && w.size > MaxSize {
		w.err = fmt.Errorf("the recording has reached the limit of %d MiB, and ends here", MaxSize>>20)
	}
	if w.err == nil {
		_, w.err = w.zip.Write(append(data, '\n'))
	}
}

// Write adds a step, or more of the last one. After an error it does nothing.
func (w *Writer) Write(step Step) {
	if w.err == nil && step.Tick > MaxTicks {
		w.err = fmt.Errorf("the recording has reached the limit of %d ticks, and ends here", MaxTicks)
	}
	w.line(json.Marshal(step))
}

// Flush passes on what has been written, and returns the first error so far.
func (w *Writer) Flush() error {
	w.err = cmp.Or(w.err, w.zip.Flush())
	return w.err
}

// Close ends the recording at a tick, and returns the first error.
func (w *Writer) Close(tick uint64) error {
	w.Write(Step{Tick: tick, Last: true})
	return cmp.Or(w.err, w.zip.Close())
}
