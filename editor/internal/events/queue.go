package events

import (
	"fmt"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"time"
)

// Queue leads from any goroutine to the editor's, and from any part of the editor to the user.
// Only Post, After and Go are for other goroutines.
type Queue struct {
	// Said is a passing message for the user, and Failed an error that must be seen.
	Said   Signal[string]
	Failed Signal[error]
	// Worked says that Working has changed.
	Worked Event

	post    func(func())
	closed  atomic.Bool
	working []string
}

// NewQueue returns a queue. post runs a function on the editor's goroutine, and returns at once.
func NewQueue(post func(func())) *Queue { return &Queue{post: post} }

// Close drops whatever is posted from now on, and whatever still waits.
func (q *Queue) Close() { q.closed.Store(true) }

// Closed reports whether Close has been called.
func (q *Queue) Closed() bool { return q.closed.Load() }

// Post runs f on the editor's goroutine.
func (q *Queue) Post(f func()) {
	if q.Closed() {
		return
	}
	q.post(func() {
		if !q.Closed() {
			f()
		}
	})
}

// After runs f on the editor's goroutine after a wait.
func (q *Queue) After(wait time.Duration, f func()) { time.AfterFunc(wait, func() { q.Post(f) }) }

// Go runs f on a new goroutine. A panic there is raised again on the editor's goroutine, which
// alone can put unsaved work into safety.
func (q *Queue) Go(f func()) {
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				report := fmt.Sprintf("%v\n\nin the background:\n%s", cause, debug.Stack())
				q.Post(func() { panic(report) })
			}
		}()
		f()
	}()
}

// Work runs something long on another goroutine, and shows its title meanwhile. The function
// that it returns is then run on the editor's.
func (q *Queue) Work(title string, work func() (then func())) {
	q.working = append(q.working, title)
	q.Worked.Emit()
	q.Go(func() {
		then := work()
		q.Post(func() {
			i := slices.Index(q.working, title)
			q.working = slices.Delete(q.working, i, i+1)
			then()
			q.Worked.Emit()
		})
	})
}

// Working returns the title of the oldest long work that is under way, or "".
func (q *Queue) Working() string {
	if len(q.working) == 0 {
		return ""
	}
	return q.working[0]
}

// Delay runs a function on the editor's goroutine some time after it is asked to. Asking again in
// the meantime has no effect.
type Delay struct {
	queue   *Queue
	wait    time.Duration
	run     func()
	pending bool
}

// NewDelay returns a Delay of run.
func (q *Queue) NewDelay(wait time.Duration, run func()) *Delay {
	return &Delay{queue: q, wait: wait, run: run}
}

// Ask starts the wait, unless it has started.
func (d *Delay) Ask() {
	if d.pending {
		return
	}
	d.pending = true
	d.queue.After(d.wait, func() {
		d.pending = false
		d.run()
	})
}
