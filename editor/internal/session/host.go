package session

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/internal/link/client"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/scene"
)

// Host keeps a host process running on the current document. Nothing in the editor waits for it,
// and nothing is lost with it.
type Host struct {
	Graph schedule.Graph
	// Trouble says why there are no pictures, or is "". GaveUp says that it takes a Restart.
	Trouble string
	GaveUp  bool

	// Described says that Graph has changed, and Troubled that Trouble has.
	Described, Troubled Event
	// Printed is a line for the console.
	Printed Signal[Line]

	frames
	preview

	w      *Workspace
	client *link
	// crashes holds the times of the recent ones.
	crashes []time.Time
	// ending counts the hosts that have been told to stop.
	ending sync.WaitGroup

	output struct {
		sync.Mutex
		lines []string
	}
}

// Line is something that the game printed or that befell it.
type Line struct {
	Text string
	// Failure marks a failure, and Stack is where it happened.
	Failure bool
	Stack   string
}

// A host that stops this often in this time is not started again unasked.
const (
	maxCrashes  = 3
	crashWindow = 5 * time.Minute
)

func newHost(w *Workspace) *Host {
	h := &Host{w: w}
	h.initFrames()
	return h
}

// Restart replaces the host by a new one, which ends play mode.
func (h *Host) Restart() {
	h.crashes = nil
	h.trouble("", false)
	h.start()
}

// ensure starts a host if there is none.
func (h *Host) ensure() {
	if h.client == nil {
		h.Restart()
	}
}

func (h *Host) start() {
	h.stop()
	client, err := h.launch(cmp.Or(h.w.config.Host, h.w.Code.program), h.w.Project.Dir)
	if err != nil {
		h.giveUp(err)
		return
	}
	h.client = client
	h.call(protocol.Request{Open: h.w.Project.Dir}, h.described)
	h.load()
}

func (h *Host) stop() {
	h.release()
	h.w.endPlay()
}

// release ends the process, and leaves play mode as it is.
func (h *Host) release() {
	if client := h.client; client != nil {
		h.client = nil
		h.ending.Go(client.Close)
	}
	h.dropFrames()
	h.setPreview("")
}

func (h *Host) close() {
	h.stop()
	h.ending.Wait()
}

func (h *Host) ended(err error) {
	if !h.w.Playing() { // nothing starts play mode again but the user
		h.crashes = append(slices.DeleteFunc(h.crashes, func(t time.Time) bool { return time.Since(t) > crashWindow }), time.Now())
	}
	switch {
	case len(h.crashes) < maxCrashes:
		h.alarm(fmt.Sprintf("The viewport's host stopped (%v) and was started again. No edit was lost.", err), "")
		h.trouble("The viewport's host stopped. Starting it again…", false)
		h.start()
	case h.w.Code.crashing():
		h.alarm(fmt.Sprintf("The game keeps stopping (%v), and is not started again until it is rebuilt.", err), "")
		h.Restart()
	default:
		h.giveUp(fmt.Errorf("it keeps stopping (%w); the Console has its last words", err))
	}
}

// alarm tells of a failure, after all that the game has printed so far.
func (h *Host) alarm(text, stack string) {
	h.flush()
	h.Printed.Emit(Line{Text: text, Failure: true, Stack: stack})
	h.w.Said.Emit(text)
}

func (h *Host) giveUp(err error) {
	h.stop()
	h.Printed.Emit(Line{Text: "The viewport's host is not running: " + err.Error(), Failure: true})
	h.trouble("The viewport's host is not running: "+err.Error()+". You can still edit and save.", true)
}

func (h *Host) trouble(text string, gaveUp bool) {
	if text != h.Trouble {
		h.Trouble = text
		h.GaveUp = gaveUp
		h.Troubled.Emit()
	}
}

func (h *Host) described(reply protocol.Reply) {
	description, err := client.Describe(reply)
	if err != nil {
		h.giveUp(err)
		return
	}
	if h.w.config.Host == "" && !h.w.Code.Running() {
		description.Schema = h.w.Schema // the stock runtime knows less than the project's cache
	}
	h.learn(description)
}

func (h *Host) learn(description client.Description) {
	if !sameJSON(description.Graph, h.Graph) {
		h.Graph = description.Graph
		h.Described.Emit()
	}
	if !sameJSON(description.Schema, h.w.Schema) {
		h.w.setSchema(description.Schema)
	}
}

func sameJSON[T any](a, b T) bool {
	first, _ := json.Marshal(a)
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}

// maxBacklog bounds the lines that wait for the console, so that a game cannot flood the window.
const maxBacklog = 2000

func (h *Host) collect(line string) {
	h.output.Lock()
	defer h.output.Unlock()
	if len(h.output.lines) == maxBacklog {
		return
	}
	h.output.lines = append(h.output.lines, line)
	if len(h.output.lines) > 1 {
		return
	}
	h.w.After(30*time.Millisecond, h.flush)
}

func (h *Host) flush() {
	h.output.Lock()
	lines := h.output.lines
	h.output.lines = nil
	h.output.Unlock()
	for _, line := range lines {
		h.Printed.Emit(Line{Text: line})
	}
}

// call sends a request. Its reply is handled on the workspace's goroutine, if the host is still the same.
func (h *Host) call(r protocol.Request, handle func(protocol.Reply)) {
	if client := h.client; client != nil {
		client.Send(r, func(reply protocol.Reply) {
			h.w.Post(func() {
				if h.client == client {
					handle(reply)
				}
			})
		})
	}
}

// Send passes on a request that changes what the host shows.
func (h *Host) Send(r protocol.Request) {
	if h.client != nil {
		h.client.Send(r, nil)
		h.Invalidate()
	}
}

// load gives the host the whole of the current document.
func (h *Host) load() {
	h.loads++
	draft := h.w.draft(h.w.current)
	h.Send(protocol.Request{Load: &draft, Language: &protocol.Language{Code: h.w.language}})
}

func (w *Workspace) draft(t *Tab) stage.Draft {
	draft := stage.Draft{Name: t.Doc.File(), Data: t.Doc.Flat()}
	if t == w.current {
		draft.Handles = slices.Collect(t.Doc.All())
	}
	return draft
}

// maxDelta is the number of changed entities from which loading afresh is quicker.
const maxDelta = 5000

// follow passes on a change of the current document.
func (h *Host) follow(c scene.Change) {
	if len(c.Added)+len(c.Updated) > maxDelta {
		h.load()
		return
	}
	delta := stage.DeltaOf(h.w.current.Doc, c)
	h.Send(protocol.Request{Delta: &delta})
}

// Pick asks what is at a place of the world. If the host answers, found gets the entities that
// are not locked.
func (h *Host) Pick(p protocol.Pick, found func([]view.Shape)) {
	loads := h.loads
	h.call(protocol.Request{Pick: &p}, func(reply protocol.Reply) {
		model := h.w.Model()
		tab := h.w.current
		found(slices.DeleteFunc(reply.Picked, func(s view.Shape) bool {
			return loads != h.loads || !model.Has(s.Handle) || tab.IsLocked(model, s.Handle)
		}))
	})
}
