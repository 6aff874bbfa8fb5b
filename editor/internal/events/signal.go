// Package events is how the parts of the editor hear from each other: by signals, and by a queue
// of work for the one goroutine that they all belong to.
package events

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
