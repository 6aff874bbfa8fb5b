package hostlink

import (
	"cmp"
	"sync"
	"time"

	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/internal/engine/rewind"
	"github.com/diorama-editor/diorama/internal/link/protocol"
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
	backlog []printed
	// notice says which tick is printing, and latest is the last tick that has run for the first time.
	notice protocol.Notice
	latest uint64
	// muted holds the lines of ticks that nobody plays, in case they are a host's last words.
	muted []string
}

// printed is a line, with the tick that it is from. One that cuts says instead that the ticks from that on are run anew.
type printed struct {
	protocol.Notice
	text string
	cuts bool
}

// maxBacklog bounds the lines that wait for the Console, so that a game cannot flood the window.
const maxBacklog = 2000

// Print passes on a line of a game's output, unless a tick prints it again. Any goroutine may call it.
func (l *Link) Print(line string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	text, next, isNotice := protocol.CutNotice(line)
	if text != "" || !isNotice {
		if l.notice.Kind != rewind.Live && len(l.muted) < maxBacklog {
			l.muted = append(l.muted, text)
		}
		if l.notice.Kind != rewind.Repeated {
			l.queueLine(printed{Notice: l.notice, text: text})
		}
	}
	if !isNotice {
		return
	}
	l.notice = next
	l.muted = nil
	if next.Tick > 0 && next.Tick <= l.latest {
		l.queueLine(printed{Notice: next, cuts: true})
	}
	l.latest = cmp.Or(next.Tick, l.latest)
}

func (l *Link) queueLine(line printed) {
	if len(l.backlog) == 0 {
		l.queue.After(30*time.Millisecond, l.flush)
	}
	if len(l.backlog) < maxBacklog {
		l.backlog = append(l.backlog, line)
	}
}

// unmute passes on the last words of a host that has ended, and takes what follows for no tick's.
func (l *Link) unmute(lastWords bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, text := range l.muted {
		if lastWords {
			l.queueLine(printed{text: text})
		}
	}
	l.muted = nil
	l.notice = protocol.Notice{}
}

func (l *Link) flush() {
	l.mu.Lock()
	lines := l.backlog
	l.backlog = nil
	l.mu.Unlock()
	for _, line := range lines {
		l.Rewind.noteLine(line)
		if !line.cuts && line.Kind == rewind.Live {
			l.Printed.Emit(Line{Text: line.text})
		}
	}
	if len(lines) > 0 && l.playing {
		l.Rewind.Moved.Emit()
	}
}

// Alarm tells the user of a failure, after all that the game has printed so far.
func (l *Link) Alarm(text, stack string) {
	l.flush()
	l.Printed.Emit(Line{Text: text, Failure: true, Stack: stack})
	l.queue.Said.Emit(text)
}
