package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/internal/engine/rewind"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/scene"
)

func dumpCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "dump SCENE",
		Short: "Run a scene for some frames and print its world as JSON",
		Args:  operands("SCENE"),
	}
	screen := addScreenFlag(cmd)
	language := addLanguageFlag(cmd)
	code := addCodeFlags(cmd)
	record := addRecordFlag(cmd)
	frames := countFlag(1)
	cmd.Flags().Var(&frames, "frames", "the number of frames to run; with 0, only computed values are worked out")
	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		t, err := locate(args[0])
		if err != nil {
			return err
		}
		r := dumpRun{target: t, screen: screen.Point, frames: int(frames), record: *record}
		r.language, err = language(t.project)
		if err != nil {
			return err
		}
		if code.given() {
			return r.game(cmd, code)
		}
		return r.stock(cmd)
	})
	return cmd
}

type dumpRun struct {
	target
	screen   image.Point
	language string
	frames   int
	// record, unless "", is the path of a recording to write.
	record string
}

func (t dumpRun) stock(cmd *cobra.Command) error {
	s := stage.New()
	defer s.Close()
	d, err := t.load(cmd.ErrOrStderr())
	if err == nil {
		err = s.Open(t.project.FS(), t.project.Project)
	}
	if err != nil {
		return err
	}
	s.SetScreen(t.screen.X, t.screen.Y)
	s.SetLanguage(t.language)
	failures, err := t.run(s, d)
	for _, failure := range failures {
		err = errors.Join(err, fmt.Errorf("%s: %w", t.shown, failure))
	}
	if err != nil {
		return err
	}
	// The game's own components stay as the file has them, since none of its systems has run.
	return s.Dump(cmd.OutOrStdout(), func(h scene.Handle, components scene.Value) scene.Value {
		for name, value := range d.Written(h) {
			if f := d.Schema().Component(name); f != nil && s.Components.Component(name) == nil {
				components = components.With(name, f.Complete(value))
			}
		}
		return components
	})
}

// run stops at the first tick with failures.
func (t dumpRun) run(s *stage.Stage, d *scene.Document) (failures []*schedule.Failure, err error) {
	if t.record == "" {
		s.Load(d, nil)
		failures = s.Schedule.RunEditing()
		for i := 0; i < t.frames && len(failures) == 0; i++ {
			failures = s.Tick()
		}
		return failures, nil
	}
	var file bytes.Buffer
	s.SetDrafts([]stage.Draft{t.draft(d)})
	r := rewind.NewRecorder(s, &file)
	if failures, err = r.Do(append(r.Opening(), recording.Action{Load: &t.name})...); err != nil {
		return nil, err
	}
	for i := 0; i < t.frames && len(failures) == 0 && err == nil; i++ {
		failures, err = r.Tick()
	}
	if err := r.Close(); err != nil {
		return nil, err
	}
	return failures, t.write(file.Bytes())
}

func (t dumpRun) draft(d *scene.Document) stage.Draft {
	return stage.Draft{Name: t.name, Data: d.Flat(), Handles: slices.Collect(d.All())}
}

func (t dumpRun) write(recording []byte) error {
	return safefile.WriteInside(projectAround(t.record), t.record, recording)
}

func (t dumpRun) game(cmd *cobra.Command, code *codeFlags) error {
	h, err := code.start(t.project)
	if err != nil {
		return err
	}
	defer h.Close()
	d, err := t.load(cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	draft := t.draft(d)
	request := protocol.Request{Load: &draft, Language: &protocol.Language{Code: t.language}, Play: &protocol.Play{Steps: t.frames}, Dump: &t.screen}
	if t.record != "" {
		if err := h.needRewind(); err != nil {
			return err
		}
		request.Play.Drafts = []stage.Draft{draft}
		request.Play.Record = &protocol.Record{Scene: t.name, Cap: t.project.RewindMemory << 20}
		request.SaveRecording = true
	}
	reply, err := h.Call(request)
	if reply.Recording != nil { // even of a run that has failed
		err = errors.Join(err, t.write(reply.Recording))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", t.shown, err)
	}
	_, err = cmd.OutOrStdout().Write(reply.Dump)
	return err
}
