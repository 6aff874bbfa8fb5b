package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/jsonschema"
	"github.com/diorama-editor/diorama/internal/project"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/stage"
	"github.com/diorama-editor/diorama/scene"
)

func schemaCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "schema [PATH]",
		Short: "Print a JSON Schema, with which text editors complete and check scenes",
		Long: "Schema prints a JSON Schema (draft 7) of scenes. With --host it has the components of that game too,\n" +
			"which is started on the project at PATH, or in the current folder.",
		Args: operands("[PATH]"),
	}
	host := addHostFlag(cmd)
	output := cmd.Flags().StringP("output", "o", "", "write it to this `FILE`")
	ofProject := cmd.Flags().Bool("project", false, "describe "+scene.ProjectFile+" in place of scenes")
	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		if *output == "" && cmd.Flags().Changed("output") {
			return usageError{errors.New("-o needs the name of a file")}
		}
		schema := jsonschema.Project()
		if !*ofProject {
			components, err := componentsFor(append(args, ".")[0], *host, cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			schema = jsonschema.Scene(components)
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

// componentsFor returns the components that host has in the project at path; with no host, the
// built-in ones.
func componentsFor(path, host string, stderr io.Writer) (*scene.Schema, error) {
	p, _, err := project.Locate(path)
	if err != nil {
		return nil, err
	}
	if host == "" {
		return stage.BuiltInSchema(), nil
	}
	client, description, err := startHost(host, p, stderr)
	if err != nil {
		return nil, err
	}
	client.Close()
	return description.Schema, nil
}
