package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/link/client"
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "play PATH", Short: "Run a project or a scene in a window of its own", Args: operands("PATH")}
	code := addGameFlag(cmd)
	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		if err := needDisplay("play"); err != nil {
			return err
		}
		t, err := locate(args[0])
		if err != nil {
			return err
		}
		if !code.game {
			if t.project.Game != "" {
				fmt.Fprintln(cmd.ErrOrStderr(), "Playing without the project's Go code; --game builds and runs it.")
			}
			return play(args[0])
		}
		program, remove, err := code.program(t.project)
		if err != nil {
			return err
		}
		defer remove()
		game := client.OwnWindow(cmd.Context(), program, t.project.Dir, t.name)
		game.Stdout = os.Stdout // the very file, so that the game can tell a terminal
		game.Stderr = cmd.ErrOrStderr()
		if err = game.Run(); errors.As(err, new(*exec.ExitError)) {
			return fmt.Errorf("the game stopped: %w", err)
		}
		return err
	})
	return cmd
}
