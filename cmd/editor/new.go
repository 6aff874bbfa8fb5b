package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/projects"
)

func newCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "new DIR", Short: "Make a project", Args: operands("DIR")}
	usage := "the `NAME` of what to start from"
	for _, t := range project.Templates {
		usage += fmt.Sprintf("\n  %s: %s", t.Name, strings.ToLower(t.Summary[:1])+t.Summary[1:])
	}
	template := cmd.Flags().String("template", project.Templates[0].Name, usage)
	withGo := cmd.Flags().Bool("go", false, "make a Go module, with a component and a system of its own")
	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		if *withGo && !cmd.Flags().Changed("template") {
			*template = "starter"
		} else if *withGo && slices.ContainsFunc(project.Templates, func(t project.Template) bool { return t.Name == *template && !t.Go }) {
			return usageError{fmt.Errorf("the template %s has no Go code; leave out --go or --template", *template)}
		}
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
