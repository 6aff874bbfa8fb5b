package editor

import (
	"context"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/diorama-editor/diorama/internal/trim"
)

// dozer keeps an idle window from using the processor and memory. Fyne polls for events 60 times a second,
// so while nothing happens, the dozer has Fyne's goroutine wait for one instead.
type dozer struct {
	mu sync.Mutex
	// stirred says that there has been work or an event since it was last cleared.
	dozing, stirred bool
	memory          trim.Trimmer
}

const (
	// nap is the longest that Fyne's own timers, such as the caret's, are held up.
	nap = 250 * time.Millisecond
	// vigil is how long Fyne is left alone after something has happened.
	vigil = time.Second
)

// post is [fyne.Do], and ends a nap.
func (d *dozer) post(f func()) {
	fyne.Do(f)
	d.memory.Busy()
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.stirred = true; d.dozing {
		glfw.PostEmptyEvent()
	}
}

func (d *dozer) run(ctx context.Context) {
	for stirred := true; ctx.Err() == nil; fyne.DoAndWait(func() { stirred = d.doze() }) {
		if stirred {
			time.Sleep(vigil)
		}
	}
}

// doze takes one nap, and reports whether anything has happened since the last.
func (d *dozer) doze() (stirred bool) {
	d.mu.Lock()
	if d.dozing = !d.stirred; d.dozing {
		d.mu.Unlock()
		began := time.Now()
		glfw.WaitEventsTimeout(nap.Seconds()) // which runs the handlers of what arrives
		d.mu.Lock()
		d.stirred = d.stirred || time.Since(began) < nap*9/10
	}
	stirred, d.dozing, d.stirred = d.stirred, false, false
	d.mu.Unlock()
	return stirred
}
