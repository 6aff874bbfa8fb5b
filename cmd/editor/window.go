package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/editor"
)

func windowCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diorama [PATH]",
		Short: "The scene editor for Go games",
		Long: "Diorama is the scene editor for Go games.\n\n" +
			"With no command it opens the editor on a project or a scene; with no path, on the last project or the sample.",
		SuggestionsMinimumDistance: 2,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			// A word that is no file is more likely a misspelt command.
			if _, err := os.Stat(args[0]); err != nil && !strings.ContainsAny(args[0], `./\`) {
				if meant := cmd.SuggestionsFor(args[0]); len(meant) > 0 {
					return fmt.Errorf("there is no command or file %q; did you mean %q?", args[0], meant[0])
				}
				return fmt.Errorf("there is no command or file %q", args[0])
			}
			return operands("[PATH]")(cmd, args)
		},
	}
	var o editor.Options
	addHostFlag(cmd, &o.Host)
	cmd.RunE = work(func(_ *cobra.Command, args []string) (err error) {
		if err := needDisplay("the editor"); err != nil {
			return err
		}
		o.Path = append(args, "")[0]
		if o.Host != "" {
			o.Host, err = hostProgram(o.Host)
			if err != nil {
				return err
			}
		}
		return editor.Run(o)
	})
	return cmd
}
