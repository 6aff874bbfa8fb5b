package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/stage"
)

func dumpCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "dump SCENE",
		Short: "Run a scene for some frames and print its world as JSON",
		Args:  operands("SCENE"),
	}
	screen := addScreenFlag(cmd)
	frames := countFlag(1)
	cmd.Flags().Var(&frames, "frames", "the number of frames to run; with 0, only computed values are worked out")
	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		t, err := locate(args[0])
		if err != nil {
			return err
		}
		s := stage.New()
		defer s.Close()
		d, err := t.load(s.Components.Schema(), cmd.ErrOrStderr())
		if err == nil {
			err = s.Open(t.project.FS(), t.project.Project)
		}
		if err != nil {
			return err
		}
		s.SetScreen(screen.X, screen.Y)
		s.Load(d, nil)
		failures := s.Schedule.RunEditing()
		for i := countFlag(0); i < frames && len(failures) == 0; i++ {
			failures = s.Tick()
		}
		for _, failure := range failures {
			err = errors.Join(err, fmt.Errorf("%s: %w", t.shown, failure))
		}
		if err != nil {
			return err
		}
		return s.Dump(cmd.OutOrStdout())
	})
	return cmd
}
