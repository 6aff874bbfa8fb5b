package main

import (
	"errors"
	"fmt"
	"image"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/protocol"
	"github.com/diorama-editor/diorama/internal/stage"
	"github.com/diorama-editor/diorama/scene"
)

func dumpCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "dump SCENE",
		Short: "Run a scene for some frames and print its world as JSON",
		Args:  operands("SCENE"),
	}
	screen, code := addScreenFlag(cmd), addCodeFlags(cmd)
	frames := countFlag(1)
	cmd.Flags().Var(&frames, "frames", "the number of frames to run; with 0, only computed values are worked out")
	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		t, err := locate(args[0])
		if err != nil {
			return err
		}
		if code.given() {
			return dumpGame(cmd, t, code, screen.Point, int(frames))
		}
		return dumpStock(cmd, t, screen.Point, int(frames))
	})
	return cmd
}

func dumpStock(cmd *cobra.Command, t target, screen image.Point, frames int) error {
	s := stage.New()
	defer s.Close()
	d, err := t.load(cmd.ErrOrStderr())
	if err == nil {
		err = s.Open(t.project.FS(), t.project.Project)
	}
	if err != nil {
		return err
	}
	s.SetScreen(screen.X, screen.Y)
	s.Load(d, nil)
	failures := s.Schedule.RunEditing()
	for i := 0; i < frames && len(failures) == 0; i++ {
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

func dumpGame(cmd *cobra.Command, t target, code *codeFlags, screen image.Point, frames int) error {
	h, err := code.start(t.project)
	if err != nil {
		return err
	}
	defer h.Close()
	d, err := t.load(cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	reply, err := h.Call(protocol.Request{Load: &stage.Draft{Name: t.name, Data: d.Bytes()}, Play: &protocol.Play{Steps: frames}, Dump: &screen})
	if err != nil {
		return fmt.Errorf("%s: %w", t.shown, err)
	}
	_, err = cmd.OutOrStdout().Write(reply.Dump)
	return err
}
