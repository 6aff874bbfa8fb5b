package game

import (
	"cmp"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/internal/engine/rewind"
	"github.com/diorama-editor/diorama/internal/engine/savefile"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/shipped"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/scene"
)

// Record has the game write all that it plays to a file, until it is closed. The editor opens such a
// recording, and [Game.Replay] checks one. Call Record before the first Load, Tick or Run.
//
// A recording holds the player's input, what they type included, and their saved games. It knows nothing
// of what the game's own code does to the world between ticks. An exported game needs no code for this:
// set record in diorama.yaml.
func (g *Game) Record(path string) error {
	if g.loaded || g.recorder != nil {
		return fmt.Errorf("game: %s is to be recorded too late; call Record before the first Load, Tick or Run", path)
	}
	g.recordTo = path
	return nil
}

// Replay plays the input of a recording, with no display, in a game that has loaded nothing yet. If the
// game does not do what was recorded, the error names the tick, the entity and the field. So a test is:
//
//	if err := newGame().Replay("bugs/ledge.recording"); err != nil {
//		t.Fatal(err)
//	}
//
// Afterwards the world is at the last tick that has run, for the test to look at, and the game is closed.
func (g *Game) Replay(path string) error {
	if g.loaded {
		return fmt.Errorf("game: %s cannot be replayed in a game that has loaded a scene; make a new one", path)
	}
	data, err := recording.ReadFile(path)
	if err := cmp.Or(err, g.open()); err != nil {
		return err
	}
	defer g.Close()
	_, err = rewind.Check(g.stage, path, data, false)
	return cmp.Or(err, g.loadErr)
}

// recorder writes a game to a file.
type recorder struct {
	*rewind.Recorder
	file *os.File
}

// The names of an exported game's recordings, beside its saved games.
const (
	lastRecording     = "last" + recording.Suffix
	previousRecording = "previous" + recording.Suffix
)

// startRecording does so if the game, diorama play or the project asks for it. Only the project's wish may go unmet.
func (g *Game) startRecording() error {
	path := g.recordTo
	if !shipped.Exported() {
		path = cmp.Or(os.Getenv(protocol.RecordVariable), path)
	}
	switch {
	case g.loaded || os.Getenv(protocol.SocketVariable) != "" && !shipped.Exported():
		return nil
	case path != "":
		return g.recordInto(path)
	case shipped.Exported() && g.stage.Project.Record:
		if err := g.recordForUser(); err != nil {
			log.Println("the game is not recorded:", err)
		}
	}
	return nil
}

func (g *Game) recordForUser() error {
	g.playsForUser()
	folder, ok := g.stage.Storage.(savefile.Folder)
	if !ok {
		return errors.New("there is no folder for that here")
	}
	if err := os.MkdirAll(string(folder), 0o777); err != nil {
		return err
	}
	_ = os.Rename(folder.Place(lastRecording), folder.Place(previousRecording)) // there may be none
	return g.recordInto(folder.Place(lastRecording))
}

func (g *Game) recordInto(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return fmt.Errorf("game: cannot record: %w", err)
	}
	g.recorder = &recorder{rewind.NewRecorder(g.stage, file), file}
	_, err = g.recorder.Do(g.recorder.Opening()...)
	return err
}

// enter is [stage.Stage.Enter], through the recorder if there is one.
func (g *Game) enter(d *scene.Document) []*schedule.Failure {
	if g.recorder == nil {
		return g.stage.Enter(d)
	}
	return g.recorder.Enter(d)
}

func (g *Game) tick() []*schedule.Failure {
	if g.recorder == nil {
		return g.stage.Tick()
	}
	failures, err := g.recorder.Tick()
	if err != nil {
		g.stopRecording() // which reports the error
	}
	return failures
}

// resize brings computed values up to date with a screen that has changed.
func (g *Game) resize(width, height int) []*schedule.Failure {
	if !g.stage.SetScreen(width, height) {
		return nil
	}
	if g.recorder == nil {
		return g.stage.Schedule.RunEditing()
	}
	failures, _ := g.recorder.Do(recording.Action{Screen: &[2]int{width, height}}, recording.Action{Settle: true}) // neither can fail
	return failures
}

func (g *Game) useStorage(storage savefile.Storage) {
	if g.recorder == nil {
		g.stage.UseStorage(storage)
		return
	}
	_, _ = g.recorder.Do(g.recorder.Attach(storage)) // which cannot fail
}

func (g *Game) stopRecording() {
	if r := g.recorder; r != nil {
		g.recorder = nil
		g.recordTo = ""
		if err := errors.Join(r.Close(), r.file.Close()); err != nil {
			log.Printf("%s is incomplete: %v", r.file.Name(), err)
		}
	}
}
