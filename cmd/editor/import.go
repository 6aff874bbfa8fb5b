package main

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/internal/tool/importer/ldtk"
	"github.com/diorama-editor/diorama/internal/tool/importer/tiled"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

func importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import MAP -o SCENE",
		Short: "Convert a Tiled map or an LDtk project into scenes",
		Long: "Import converts a Tiled map, in TMX or JSON, into the scene that -o names.\n" +
			"For an LDtk project, -o names a folder, which gets a scene for each level.",
		Args: operands("MAP"),
	}
	output := cmd.Flags().StringP("output", "o", "", "the scene `FILE` to write, or for LDtk a folder; images outside its project are copied in")
	force := cmd.Flags().Bool("force", false, "replace the scene if it exists")
	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		if *output == "" {
			return usageError{errors.New("-o SCENE is missing")}
		}
		abs, err := filepath.Abs(*output)
		if err != nil {
			return err
		}
		convert := tiled.Import
		folder := filepath.Dir(abs)
		if ldtk.Is(args[0]) {
			convert = ldtk.Import
			folder = abs
			if assets.Scene.Matches(abs) {
				return usageError{errors.New("an LDtk project makes a scene for each level; give -o a folder for them")}
			}
		}
		p := project.Open(project.Root(folder))
		name, _ := p.Rel(abs)
		report, err := convert(args[0], p, name, importer.Options{Force: *force})
		switch {
		case errors.Is(err, importer.ErrName):
			return usageError{err}
		case errors.Is(err, importer.ErrExists):
			return fmt.Errorf("%w; choose another name, or add --force to replace it", err)
		case err != nil:
			return err
		}
		for _, name := range report.Files {
			fmt.Fprintln(cmd.OutOrStdout(), project.Shown(p.Path(name)))
		}
		if len(report.Omitted) > 0 {
			fmt.Fprintln(cmd.ErrOrStderr(), "Not carried over:")
		}
		for _, line := range report.Omitted {
			fmt.Fprintln(cmd.ErrOrStderr(), line)
		}
		return nil
	})
	return cmd
}
