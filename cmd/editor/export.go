package main

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/tool/export"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

func exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export [PATH]",
		Short: "Build the game for players, with its scenes and assets inside",
		Long: "Export builds one program for Linux, Windows or macOS, or a folder for the web, from any of them.\n" +
			"It needs Go. It compiles the project's code, but runs it only with --game, to check the scenes against it.",
		Example: "  diorama export --target windows\n  diorama export --target web -o site",
		Args:    operands("[PATH]"),
	}
	code := addGameFlag(cmd)
	var o export.Options
	target := cmd.Flags().String("target", "", "the `SYSTEM`: linux, windows, macos or web (default this one)")
	cmd.Flags().StringVar(&o.Arch, "arch", "", "the `PROCESSOR`, such as amd64 or arm64 (default the system's usual one)")
	cmd.Flags().StringVarP(&o.Output, "output", "o", "", "the `PATH` of the program, or for the web of a folder (default under "+export.Folder+")")
	cmd.RunE = work(func(cmd *cobra.Command, args []string) (err error) {
		o.Target, err = export.FindTarget(*target)
		if err != nil {
			return usageError{err}
		}
		p, _, err := project.Locate(append(args, ".")[0])
		if err == nil {
			err = code.loadComponents(p)
		}
		if err != nil {
			return err
		}
		o.Progress = decodingProgress(cmd.ErrOrStderr())
		result, err := export.Run(cmd.Context(), p, o)
		if err != nil {
			return shownFrom(p, err)
		}
		if len(result.Warnings) > 0 {
			fmt.Fprintln(cmd.ErrOrStderr(), result.Warnings.Error())
		}
		fmt.Fprintln(cmd.OutOrStdout(), project.Shown(result.Output))
		if result.Bundle != "" && result.Bundle != filepath.Clean(result.Output) {
			fmt.Fprintln(cmd.ErrOrStderr(), "For players, the same is in the app bundle", project.Shown(result.Bundle))
		}
		if result.Lack() != "" {
			return errors.New(result.Lack())
		}
		return nil
	})
	return cmd
}
