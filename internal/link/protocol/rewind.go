package protocol

import (
	"fmt"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/rewind"
	"github.com/diorama-editor/diorama/scene"
)

// RecordVariable names the environment variable that has a game in its own window write a recording to a path.
const RecordVariable = "DIORAMA_RECORD"

// Record, with FeatureRewind, has play mode keep its past.
type Record struct {
	// Scene is the one of the Drafts to start with.
	Scene string
	// Cap is about the most bytes to keep.
	Cap int
	// File, if set, is a recording to go through in place of that scene.
	File *Recording
}

// Recording is the name and the bytes of such a file.
type Recording struct {
	Name string
	Data []byte
}

// Replay, with FeatureRewind, plays a recording in a host that has done nothing else. It fails if the two part.
type Replay struct {
	Recording
	// Again asks instead for a recording of what its input gives now.
	Again bool
}

// Seek pauses a game that keeps its past, and goes to a tick.
type Seek struct{ Tick uint64 }

// Watch follows a field of an entity, or with no Path its coming and going. Root ends that.
type Watch struct {
	Entity scene.Handle
	Path   scene.Path
}

// Break has the game pause at changes of the watched field, or unless Set, no longer.
type Break struct {
	Set  bool
	When rewind.Break
}

// Rewound is the part of a Frame that tells of the game's past.
type Rewound struct {
	rewind.Status
	// Busy says that more frames will bring more.
	Busy bool
	// Halted, unless "", says why the game has paused itself.
	Halted string
	// Marks count only if NewMarks says so. Trace is nil unless it has changed.
	Marks    rewind.Marks
	NewMarks bool
	Trace    *rewind.Trace
	// Trail is that of the last selected entity, after a change of the past.
	Trail *rewind.Trail
}

// A host that keeps its past writes a notice into its output before a tick, so that the editor can
// tell where each line is from. A notice ends a line.
const noticeStart = "\x1ediorama "

// Notice says that what follows is printed by a tick. For tick 0 it is by none.
type Notice struct {
	Tick uint64
	Kind rewind.Kind
}

func (n Notice) String() string { return fmt.Sprint(noticeStart, n.Tick, " ", n.Kind, "\n") }

// CutNotice returns a line of a host's output without the notice that it may end in.
func CutNotice(line string) (text string, n Notice, found bool) {
	text, rest, found := strings.Cut(line, noticeStart)
	if !found {
		return line, n, false
	}
	if _, err := fmt.Sscan(rest, &n.Tick, &n.Kind); err != nil {
		return line, n, false
	}
	return text, n, true
}
