// Package queue has a channel without a bound, for a sender that must never wait.
package queue

// New returns the two ends of a queue. Closing in closes out, and drops what is still queued.
func New[T any]() (in chan<- T, out <-chan T) {
	from := make(chan T)
	to := make(chan T)
	go relay(from, to)
	return from, to
}

func relay[T any](in <-chan T, out chan<- T) {
	defer close(out)
	var queue []T
	for {
		var next T
		var ready chan<- T
		if len(queue) > 0 {
			next = queue[0]
			ready = out
		}
		select {
		case v, open := <-in:
			if !open {
				return
			}
			queue = append(queue, v)
		case ready <- next:
			queue[0] = *new(T)
			queue = queue[1:]
		}
	}
}
