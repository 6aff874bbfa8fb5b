package hostlink

import (
	"sync"
	"time"

	"github.com/diorama-editor/diorama/editor/internal/events"
)

// Line is something that the game printed or that befell it.
type Line struct {
	Text string
	// Failure marks a failure, and Stack is where it happened.
	Failure bool
	Stack   string
}

// console is the part of a Link that passes on what games print.
type console struct {
	// Printed is a line for the Console.
	Printed events.Signal[Line]

	mu      sync.Mutex
	backlog []string
}

// maxBacklog bounds the lines that wait for the Console, so that a game cannot flood the window.
const maxBacklog = 2000

// Print passes on a line of a game's output. Any goroutine may call it.
func (l *Link) Print(line string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.backlog) == 0 {
		l.queue.After(30*time.Millisecond, l.flush)
	}
	if len(l.backlog) < maxBacklog {
		l.backlog = append(l.backlog, line)
	}
}

func (l *Link) flush() {
	l.mu.Lock()
	lines := l.backlog
	l.backlog = nil
	l.mu.Unlock()
	for _, line := range lines {
		l.Printed.Emit(Line{Text: line})
	}
}

// Alarm tells the user of a failure, after all that the game has printed so far.
func (l *Link) Alarm(text, stack string) {
	l.flush()
	l.Printed.Emit(Line{Text: text, Failure: true, Stack: stack})
	l.queue.Said.Emit(text)
}
