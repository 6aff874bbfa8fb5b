package session

import "time"

// Signal tells its listeners of a value.
type Signal[T any] struct{ listeners []func(T) }

// Listen adds a listener for as long as the signal lives.
func (s *Signal[T]) Listen(f func(T)) { s.listeners = append(s.listeners, f) }

// Emit calls the listeners in the order they were added.
func (s *Signal[T]) Emit(v T) {
	for _, f := range s.listeners {
		f(v)
	}
}

// Event is a signal with nothing to say but that it happened.
type Event struct{ signal Signal[struct{}] }

// Listen adds a listener for as long as the event lives.
func (e *Event) Listen(f func()) { e.signal.Listen(func(struct{}) { f() }) }

// Emit calls the listeners in the order they were added.
func (e *Event) Emit() { e.signal.Emit(struct{}{}) }

// Delay runs a function on the workspace's goroutine some time after it is asked to. Asking
// again in the meantime has no effect.
type Delay struct {
	w       *Workspace
	wait    time.Duration
	run     func()
	pending bool
}

// NewDelay returns a Delay of run.
func (w *Workspace) NewDelay(wait time.Duration, run func()) *Delay {
	return &Delay{w: w, wait: wait, run: run}
}

// Ask starts the wait, unless it has started.
func (d *Delay) Ask() {
	if !d.pending {
		d.pending = true
		d.w.After(d.wait, func() {
			d.pending = false
			d.run()
		})
	}
}

// After runs f on the workspace's goroutine after a wait, unless the workspace has closed.
func (w *Workspace) After(wait time.Duration, f func()) { time.AfterFunc(wait, func() { w.Post(f) }) }

// Post runs f on the workspace's goroutine, unless the workspace has closed. Any goroutine may call it.
func (w *Workspace) Post(f func()) {
	if w.closed.Load() {
		return
	}
	w.config.Post(func() {
		if !w.closed.Load() {
			f()
		}
	})
}
