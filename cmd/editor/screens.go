package main

import (
	"image"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/tool/fitcheck"
	"github.com/diorama-editor/diorama/scene"
)

// screensFlag is the value of --screens, which may also stand alone.
type screensFlag struct {
	given bool
	sizes []image.Point
}

func addScreensFlag(cmd *cobra.Command) *screensFlag {
	s := &screensFlag{}
	cmd.Flags().Var(s, "screens", "check that the UI fits these sizes, in place of the project's")
	cmd.Flags().Lookup("screens").NoOptDefVal = "usual"
	return s
}

func (s *screensFlag) Type() string   { return "WxH,..." }
func (s *screensFlag) String() string { return "" }

func (s *screensFlag) Set(text string) error {
	s.given = true
	if text == "usual" {
		return nil
	}
	for part := range strings.SplitSeq(text, ",") {
		size, err := scene.ParseScreen(part)
		if err != nil {
			return err
		}
		s.sizes = append(s.sizes, size)
	}
	return nil
}

// claim takes from the arguments the sizes that follow the flag after a space, which the parser
// has left there since the flag's value is optional.
func (s *screensFlag) claim(args []string) (rest []string, err error) {
	for _, arg := range args {
		if _, absent := os.Stat(arg); !s.given || absent == nil || strings.Trim(arg, "0123456789xX×, -") != "" || arg == "" {
			rest = append(rest, arg)
		} else if err := s.Set(arg); err != nil {
			return nil, err
		}
	}
	return rest, nil
}

// of returns the sizes to try in a project.
func (s *screensFlag) of(p scene.Project) []image.Point {
	switch {
	case len(s.sizes) > 0:
		return slices.Compact(s.sizes)
	case s.given && len(p.Screens) == 0:
		return fitcheck.UsualScreens
	}
	return p.Screens
}
