package main

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// operands checks the number of arguments against their names. The last name may be that of
// an optional one, "[PATH]", or of one that repeats, "PATH...".
func operands(names ...string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		last := names[len(names)-1]
		required := names
		if strings.HasPrefix(last, "[") {
			required = names[:len(names)-1]
		}
		last, repeats := strings.CutSuffix(last, "...")
		switch missing := len(required) - len(args); {
		case missing == 1:
			return fmt.Errorf("%s is missing", last)
		case missing > 1:
			return fmt.Errorf("%s and %s are missing", strings.Join(required[len(args):len(required)-1], ", "), last)
		case len(args) > len(names) && !repeats:
			return fmt.Errorf("%q is one argument too many; put quotes around any that has a space", args[len(names)])
		}
		return nil
	}
}

// countFlag is a number in decimal, whatever zeros it starts with.
type countFlag uint64

func (c *countFlag) Type() string   { return "N" }
func (c *countFlag) String() string { return strconv.FormatUint(uint64(*c), 10) }

func (c *countFlag) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return errors.New("it must be a whole number, from 0 up")
	}
	*c = countFlag(n)
	return nil
}

// screenFlag is the value of --screen.
type screenFlag struct{ image.Point }

func addScreenFlag(cmd *cobra.Command) *screenFlag {
	screen := &screenFlag{image.Pt(1280, 720)}
	cmd.Flags().Var(screen, "screen", "the size of the screen in pixels")
	return screen
}

// addLanguageFlag returns a function that gives its value, if the project has such a language.
func addLanguageFlag(cmd *cobra.Command) func(*project.Project) (string, error) {
	code := cmd.Flags().String("language", "", "show texts in the language of this `CODE` (default the project's first)")
	return func(p *project.Project) (string, error) {
		if *code != "" && *code != translate.Pseudo && !slices.ContainsFunc(p.Languages, func(l scene.Language) bool { return l.Code == *code }) {
			return "", fmt.Errorf("%s has no language %q; list it under languages in %s", p.Title(), *code, scene.ProjectFile)
		}
		return *code, nil
	}
}

func (s *screenFlag) Type() string   { return "WxH" }
func (s *screenFlag) String() string { return fmt.Sprintf("%dx%d", s.X, s.Y) }

func (s *screenFlag) Set(text string) (err error) {
	s.Point, err = scene.ParseScreen(text)
	return err
}
