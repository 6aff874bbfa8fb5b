package main

import (
	"errors"
	"fmt"
	"image"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/link/protocol"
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
	frames := countFlag(1)
	cmd.Flags().Var(&frames, "frames", "the number of frames to run; with 0, only computed values are worked out")
	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		t, err := locate(args[0])
		if err != nil {
			return err
		}
		r := dumpRun{target: t, screen: screen.Point, frames: int(frames)}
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
	s.Load(d, nil)
	failures := s.Schedule.RunEditing()
	for i := 0; i < t.frames && len(failures) == 0; i++ {
		failures = s.Tick()
	}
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
	reply, err := h.Call(protocol.Request{
		Load: &stage.Draft{
			Name: t.name,
			Data: d.Flat(),
		}, Language: &protocol.Language{Code: t.language}, Play: &protocol.Play{Steps: t.frames}, Dump: &t.screen,
	})
	if err != nil {
		return fmt.Errorf("%s: %w", t.shown, err)
	}
	_, err = cmd.OutOrStdout().Write(reply.Dump)
	return err
}
