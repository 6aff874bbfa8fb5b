package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/jsonschema"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

func schemaCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "schema [PATH]",
		Short: "Print a JSON Schema, with which text editors complete and check scenes",
		Long: "Schema prints a JSON Schema (draft 7) of the scenes of the project at PATH, or in the current folder.\n" +
			"It has the game's own components as they were last built; --game builds them anew.",
		Args: operands("[PATH]"),
	}
	code := addCodeFlags(cmd)
	output := cmd.Flags().StringP("output", "o", "", "write it to this `FILE`")
	var kinds []string
	for _, kind := range filekind.All {
		kinds = append(kinds, kind.Name)
	}
	kindName := cmd.Flags().String("kind", filekind.Scene.Name, "the `KIND` of file to describe: "+strings.Join(kinds, ", "))
	ofProject := cmd.Flags().Bool("project", false, "the same as --kind project, which describes "+scene.ProjectFile)
	cmd.MarkFlagsMutuallyExclusive("kind", "project")
	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		if *output == "" && cmd.Flags().Changed("output") {
			return usageError{errors.New("-o needs the name of a file")}
		}
		if *ofProject {
			*kindName = filekind.Project.Name
		}
		at := slices.Index(kinds, *kindName)
		if at < 0 {
			return usageError{fmt.Errorf("there is no kind of file %q; choose one of %s", *kindName, strings.Join(kinds, ", "))}
		}
		var components *scene.Schema
		if filekind.All[at] == filekind.Scene {
			p, _, err := project.Locate(append(args, ".")[0])
			if err == nil {
				err = code.loadComponents(p)
			}
			if err != nil {
				return err
			}
			components = p.Schema
		}
		schema := jsonschema.Of(filekind.All[at], components)
		if *output == "" {
			_, err := cmd.OutOrStdout().Write(schema.JSON())
			return err
		}
		return safefile.WriteInside(projectAround(*output), *output, schema.JSON())
	})
	return cmd
}
