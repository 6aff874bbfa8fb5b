package main

import (
	"fmt"
	"image"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/scene"
)

// screenFlag is the value of --screen.
type screenFlag struct{ image.Point }

func addScreenFlag(cmd *cobra.Command) *screenFlag {
	screen := &screenFlag{image.Pt(1280, 720)}
	cmd.Flags().Var(screen, "screen", "the size of the screen in pixels")
	return screen
}

func (s *screenFlag) Type() string   { return "WxH" }
func (s *screenFlag) String() string { return fmt.Sprintf("%dx%d", s.X, s.Y) }

func (s *screenFlag) Set(text string) (err error) {
	s.Point, err = scene.ParseScreen(text)
	return err
}

func addHostFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("host", "", "run this `BINARY`, a built game, in place of the stock runtime")
}
