package rewind

import (
	"io"

	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/scene"
)

// Recorder writes a game to a file as that runs, and keeps no past.
type Recorder struct {
	game
	file *recording.Writer
	// sampled is the checkpoint of the last sample, and entered the stage's count of scenes at that.
	sampled *store.Checkpoint
	entered int
}

// NewRecorder returns the recorder of an open stage that has yet to tick. The caller must Do its
// Opening and a Load, and in the end Close it.
func NewRecorder(s *stage.Stage, out io.Writer) *Recorder {
	r := &Recorder{game: newGame(s), file: recording.NewWriter(out)}
	r.storage.live = true
	return r
}

// Do does something to the game between ticks.
func (r *Recorder) Do(actions ...recording.Action) (all []*schedule.Failure, err error) {
	for _, a := range actions {
		failures, err := r.perform(a)
		if err != nil {
			return all, err
		}
		all = append(all, failures...)
		r.file.Write(recording.Step{Tick: r.Now(), Actions: []recording.Action{a}})
	}
	return all, nil
}

// Enter is Do for loading a scene that has been read.
func (r *Recorder) Enter(d *scene.Document) []*schedule.Failure {
	name := d.File()
	r.first = d
	failures, _ := r.Do(recording.Action{Load: &name}) // only reading can fail
	return failures
}

// Tick runs a tick with the stage's input. That is in the file first, in case the tick kills the program.
// An error says that the file takes no more; the game goes on.
func (r *Recorder) Tick() (_ []*schedule.Failure, err error) {
	sampleIsDue := r.Now()%interval == 0 || r.entered != r.stage.Entered()
	if sampleIsDue {
		r.writeSample()
	}
	changes := r.input.changes(r.stage.Input())
	if changes != nil {
		r.file.Write(recording.Step{Tick: r.Now() + 1, Input: changes})
	}
	if sampleIsDue || changes != nil {
		err = r.file.Flush()
	}
	failures := r.stage.Tick()
	r.input.settle(r.stage.Input())
	return failures, err
}

func (r *Recorder) writeSample() {
	now := r.checkpoints.Take().Checkpoint
	r.file.Write(recording.Step{Tick: r.Now(), Seen: r.sample(r.sampled, now)})
	r.sampled = now
	r.entered = r.stage.Entered()
}

// Close ends the file.
func (r *Recorder) Close() error {
	r.writeSample()
	return r.file.Close(r.Now())
}

// RecordAgain plays the input of a recording on an open stage that has yet to tick, and records what happens now.
func RecordAgain(s *stage.Stage, old *recording.Recording, out io.Writer) error {
	r := NewRecorder(s, out)
	for _, step := range old.Steps {
		for r.Now() < step.Tick {
			if r.Now()+1 == step.Tick {
				feed(s.Input(), step.Input)
			}
			if _, err := r.Tick(); err != nil {
				return err
			}
		}
		if _, err := r.Do(step.Actions...); err != nil {
			return err
		}
	}
	return r.Close()
}
