// Package loop tunes Fyne's event loop, through the GLFW that lies under it, so that a drag is
// smooth and an idle window costs next to nothing.
package loop

import (
	"context"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/diorama-editor/diorama/internal/link/trim"
)

// Loop is the door to Fyne's goroutine. The zero value is ready.
type Loop struct {
	mu     sync.Mutex
	posted []func()
	// active says that there has been work or an event since it was last cleared.
	waiting, active bool
	memory          trim.Trimmer
	control         string
}

// Post is [fyne.Do], but f runs before the next painting. Any goroutine may call it.
func (l *Loop) Post(f func()) {
	l.memory.Busy()
	l.mu.Lock()
	defer l.mu.Unlock()
	l.posted = append(l.posted, f)
	if len(l.posted) == 1 {
		go fyne.Do(l.drain) // which might otherwise run it at once, under the lock
	}
	l.active = true
	if l.waiting {
		glfw.PostEmptyEvent()
	}
}

func (l *Loop) drain() {
	l.mu.Lock()
	posted := l.posted
	l.posted = nil
	l.mu.Unlock()
	for _, f := range posted {
		f()
	}
}

// Start takes on an open window until ctx ends, which must be before Fyne does: GLFW panics if it
// is called after that. It is for Fyne's goroutine.
func (l *Loop) Start(ctx context.Context, w fyne.Window) {
	catchUp := l.thinMoves(w)
	// Animations tick between a frame's events and its painting.
	(&fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) {
		l.drain()
		catchUp()
	}}).Start()
	go func() {
		for active := true; ; fyne.DoAndWait(func() { active = ctx.Err() == nil && l.waitIdle() }) {
			if active {
				time.Sleep(alertTime)
			}
			if ctx.Err() != nil {
				return
			}
		}
	}()
}

const (
	// longestWait is the longest that Fyne's own timers, such as the caret's, are held up.
	longestWait = 250 * time.Millisecond
	// alertTime is how long Fyne is left alone after something has happened.
	alertTime = time.Second
)

// waitIdle waits for an event, which Fyne would poll for 60 times a second. It reports whether
// anything has happened since the last wait.
func (l *Loop) waitIdle() (active bool) {
	l.mu.Lock()
	l.waiting = !l.active
	if l.waiting {
		l.mu.Unlock()
		began := time.Now()
		glfw.WaitEventsTimeout(longestWait.Seconds()) // which runs the handlers of what arrives
		l.mu.Lock()
		l.active = l.active || time.Since(began) < longestWait*9/10
	}
	active = l.active
	l.waiting = false
	l.active = false
	l.mu.Unlock()
	return active
}
