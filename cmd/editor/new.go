package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/project"
	"github.com/diorama-editor/diorama/projects"
)

func newCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "new DIR", Short: "Make a project", Args: operands("DIR")}
	usage := "the `NAME` of what to start from"
	for _, t := range project.Templates {
		usage += fmt.Sprintf("\n  %s: %s", t.Name, strings.ToLower(t.Summary[:1])+t.Summary[1:])
	}
	template := cmd.Flags().String("template", project.Templates[0].Name, usage)
	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		dir := args[0]
		if err := project.Create(dir, projects.FS, *template); errors.Is(err, project.ErrNoTemplate) {
			return usageError{err}
		} else if err != nil {
			return err
		}
		if strings.ContainsAny(dir, " #&;'()") {
			dir = strconv.Quote(dir)
		}
		fmt.Fprintln(cmd.OutOrStdout(), "Made the project. Open it with: diorama", dir)
		return nil
	})
	return cmd
}
