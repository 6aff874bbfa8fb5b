package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/internal/tool/vendoring"
)

func upgradeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "upgrade [DIR]",
		Short: "Move a Go project to this version of the library",
		Long: "Upgrade puts a copy of the library into " + vendoring.Folder + ", beside the go.mod of DIR's module, and makes\n" +
			"go.mod and go.sum use it. For a module that has none yet, that is how it adopts Diorama.",
		Args: operands("[DIR]"),
		RunE: work(func(cmd *cobra.Command, args []string) error {
			outcome, err := vendoring.Install(append(args, ".")[0])
			if outcome.SetAside != "" {
				fmt.Fprintf(cmd.ErrOrStderr(), "The old copy had been edited, and is kept as %s.\n", project.Shown(outcome.SetAside))
			}
			if err != nil {
				return err
			}
			if !outcome.Changed {
				fmt.Fprintln(cmd.OutOrStdout(), "The project has this version of the library already:", vendoring.Version)
				return nil
			}
			fmt.Fprintln(cmd.OutOrStdout(), "The project now has version", vendoring.Version, "of the library.")
			for _, raised := range outcome.Raised {
				fmt.Fprintf(cmd.ErrOrStderr(), "The library needs it, so go.mod has raised %s.\n", raised)
			}
			if _, err := os.Stat(filepath.Join(outcome.Dir, "vendor", "modules.txt")); err == nil {
				fmt.Fprintln(cmd.ErrOrStderr(), "It vendors its dependencies, so run: go mod vendor")
			}
			return nil
		}),
	}
}
