// Package hostlink keeps a host process running for the editor: it starts and replaces the
// process, fetches its pictures and paces its game. It knows nothing of tabs or panels.
package hostlink

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/internal/link/client"
	"github.com/diorama-editor/diorama/internal/link/protocol"
)

// Config is what a link needs from outside.
type Config struct {
	// Program, if set, is the host that the user has chosen, in place of any project's own code.
	Program string
	// Launcher returns how to start a program as the host of the project in a folder. The program
	// "" is the stock runtime.
	Launcher func(program, dir string) client.Launcher
	// Scene returns the request that brings a host with an empty world up to date.
	Scene func() protocol.Request
	// Drafts returns the scenes that a game is to load in place of their files.
	Drafts func() []stage.Draft
	// SaveFolder returns where a game in play mode keeps its saved games, or "" for nowhere.
	SaveFolder func() string
	// Record returns how play mode is to keep its past.
	Record func() protocol.Record
}

// Link is the editor's end of the connection. Nothing in the editor waits for the host, and
// nothing is lost with it.
type Link struct {
	// Description comes from the latest host to have described itself, which Greeted announces.
	// Rescheduled says that its Graph is another.
	client.Description
	Greeted, Rescheduled events.Event
	// Trouble says why there are no pictures, or is "". GaveUp says that it takes a Restart.
	// Troubled announces a change.
	Trouble  string
	GaveUp   bool
	Troubled events.Event
	// Leaving says that the host, or the game that it plays, is about to end or to go to another tick.
	Leaving events.Event
	// Crashing says that a build of the game has stopped so often that the stock runtime takes over.
	Crashing events.Event

	Stills Stills
	Rewind Rewind

	console
	frames
	playback
	preview

	queue  *events.Queue
	config Config
	dir    string
	// built is the build of the project's code that hosts are started from, or "".
	built   string
	process *Process
	// crashes holds the times of the recent crashes.
	crashes []time.Time
	// ending counts the hosts that have been told to stop.
	ending sync.WaitGroup
}

// A host that stops this often in this time is not started again unasked.
const (
	maxCrashes  = 3
	crashWindow = 5 * time.Minute
)

// New returns a link with no host yet; see Open. The caller must Close it.
func New(queue *events.Queue, config Config) *Link {
	l := &Link{queue: queue, config: config, Stills: Stills{launcher: config.Launcher}}
	l.Rewind.link = l
	return l
}

// Open starts a host on the project in a folder.
func (l *Link) Open(dir string) {
	l.dir = dir
	l.Restart()
}

// Use makes a build of the project's code the program of later hosts. "" is the stock runtime.
func (l *Link) Use(program string) { l.built = program }

// Chosen returns the host that the user has chosen, or "".
func (l *Link) Chosen() string { return l.config.Program }

// RunsGame reports whether the host is a game, rather than the stock runtime.
func (l *Link) RunsGame() bool { return l.program() != "" }

func (l *Link) program() string { return cmp.Or(l.config.Program, l.built) }

// Restart replaces the host by a new one, which ends play mode.
func (l *Link) Restart() {
	l.crashes = nil
	l.trouble("", false)
	l.start()
}

func (l *Link) start() {
	l.stop()
	process, err := l.launch(l.program(), l.dir)
	if err != nil {
		l.giveUp(err)
		return
	}
	l.process = process
	l.call(protocol.Request{Open: l.dir}, l.greeted)
	l.Load()
}

func (l *Link) stop() {
	l.release()
	l.endPlay()
}

// release ends the process, and leaves play mode as it is.
func (l *Link) release() {
	if process := l.process; process != nil {
		l.process = nil
		l.ending.Go(process.client.Close)
	}
	l.dropFrames()
	l.unmute(false)
	l.Rewind.seeking = false
	l.setPreview("")
}

// Close ends the host, and returns when every host has gone.
func (l *Link) Close() {
	l.stop()
	l.Stills.close()
	l.ending.Wait()
}

// ended answers the end of the host that was in use.
func (l *Link) ended(err error) {
	l.unmute(true)
	if !l.playing { // nothing starts play mode again but the user
		l.crashes = slices.DeleteFunc(l.crashes, func(t time.Time) bool { return time.Since(t) > crashWindow })
		l.crashes = append(l.crashes, time.Now())
	}
	switch {
	case len(l.crashes) < maxCrashes:
		l.Alarm(fmt.Sprintf("The viewport's host stopped (%v) and was started again. No edit was lost.", err), "")
		l.trouble("The viewport's host stopped. Starting it again…", false)
		l.start()
	case l.built != "":
		l.built = ""
		l.Crashing.Emit()
		l.Alarm(fmt.Sprintf("The game keeps stopping (%v), and is not started again until it is rebuilt.", err), "")
		l.Restart()
	default:
		l.giveUp(fmt.Errorf("it keeps stopping (%w); the Console has its last words", err))
	}
}

func (l *Link) giveUp(err error) {
	l.stop()
	text := "The viewport's host is not running: " + err.Error()
	l.Printed.Emit(Line{Text: text, Failure: true})
	l.trouble(text+". You can still edit and save.", true)
}

func (l *Link) trouble(text string, gaveUp bool) {
	if text != l.Trouble {
		l.Trouble = text
		l.GaveUp = gaveUp
		l.Troubled.Emit()
	}
}

func (l *Link) greeted(reply protocol.Reply) {
	description, err := client.Describe(reply)
	if err != nil {
		l.giveUp(err)
		return
	}
	l.learn(description)
}

func (l *Link) learn(description client.Description) {
	rescheduled := !reflect.DeepEqual(description.Graph, l.Graph)
	l.Description = description
	if rescheduled {
		l.Rescheduled.Emit()
	}
	l.Greeted.Emit()
}

// call sends a request. Its reply is handled on the editor's goroutine, if the host is still the same.
func (l *Link) call(r protocol.Request, handle func(protocol.Reply)) {
	process := l.process
	if process == nil {
		return
	}
	process.client.Send(r, func(reply protocol.Reply) {
		l.queue.Post(func() {
			if l.process == process {
				handle(reply)
			}
		})
	})
}

// ask is call for a request whose error has no better place than the Console.
func (l *Link) ask(r protocol.Request, handle func(protocol.Reply)) {
	l.call(r, func(reply protocol.Reply) {
		if reply.Error != "" {
			l.refused(reply.Error)
		}
		handle(reply)
	})
}

func (l *Link) refused(message string) {
	l.Alarm("The viewport's host has refused a request: "+message, "")
}

// Send passes on a request that changes what the host shows.
func (l *Link) Send(r protocol.Request) {
	if l.process != nil {
		if wanted := l.Rewind.wanted; wanted != nil { // which has come first
			l.Rewind.wanted = nil
			l.process.client.Send(protocol.Request{Seek: wanted}, nil)
		}
		l.process.client.Send(r, nil)
		l.Invalidate()
	}
}

// Load gives the host the whole of the scene that is to be shown. If the host cannot take it, its
// pictures would be of another scene, so there are none until the next Load.
func (l *Link) Load() {
	l.loads++
	l.call(l.config.Scene(), func(reply protocol.Reply) { l.unloadable = reply.Error })
	l.Invalidate()
}

// Pick asks what is at a place of the world. found is called if the host answers.
func (l *Link) Pick(p protocol.Pick, found func([]view.Shape)) {
	loads := l.loads
	l.ask(protocol.Request{Pick: &p}, func(reply protocol.Reply) {
		if loads != l.loads { // its handles are another document's
			reply.Picked = nil
		}
		found(reply.Picked)
	})
}
