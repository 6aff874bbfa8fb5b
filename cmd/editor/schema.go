package main

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/safefile"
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
	ofProject := cmd.Flags().Bool("project", false, "describe "+scene.ProjectFile+" in place of scenes")
	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		if *output == "" && cmd.Flags().Changed("output") {
			return usageError{errors.New("-o needs the name of a file")}
		}
		schema := jsonschema.Project()
		if !*ofProject {
			p, _, err := project.Locate(append(args, ".")[0])
			if err == nil {
				err = code.learn(p)
			}
			if err != nil {
				return err
			}
			schema = jsonschema.Scene(p.Schema)
		}
		if *output == "" {
			_, err := cmd.OutOrStdout().Write(schema.JSON())
			return err
		}
		if err := os.MkdirAll(filepath.Dir(*output), 0o777); err != nil {
			return err
		}
		return safefile.Write(*output, schema.JSON())
	})
	return cmd
}
