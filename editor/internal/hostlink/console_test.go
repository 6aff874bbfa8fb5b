package hostlink

import (
	"fmt"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/internal/engine/rewind"
	"github.com/diorama-editor/diorama/internal/link/protocol"
)

func TestOnlyWhatAPlayedTickPrintsReachesTheConsole(t *testing.T) {
	l := New(events.NewQueue(func(func()) {}), Config{})
	var console []string
	l.Printed.Listen(func(line Line) { console = append(console, line.Text) })
	output := fmt.Sprint("hello\n",
		protocol.Notice{Tick: 1}, "one\n", protocol.Notice{Tick: 2}, "two, with no end of line",
		protocol.Notice{Kind: rewind.Repeated}, "one\n",
		protocol.Notice{Tick: 2, Kind: rewind.Simulated}, "another two\n",
		protocol.Notice{Kind: rewind.Repeated}, "panic: last words\n")
	for line := range strings.Lines(output) {
		l.Print(strings.TrimSuffix(line, "\n"))
	}
	l.unmute(true)
	l.flush()
	if got, want := strings.Join(console, "|"), "hello|one|two, with no end of line|panic: last words"; got != want {
		t.Errorf("the Console has %q, want %q", got, want)
	}
	if marks := l.Rewind.lines; len(marks) != 2 || marks[0].Text != "one" || marks[1].Text != "another two" || marks[1].Tick != 2 {
		t.Errorf("the marks are %v", marks)
	}
}
