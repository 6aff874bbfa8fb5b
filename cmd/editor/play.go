package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/link/client"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/safefile"
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "play PATH", Short: "Run a project or a scene in a window of its own", Args: operands("PATH")}
	code := addGameFlag(cmd)
	record := addRecordFlag(cmd)
	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		if err := needDisplay("play"); err != nil {
			return err
		}
		t, err := locate(args[0])
		if err != nil {
			return err
		}
		if err := askToRecord(*record); err != nil {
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
		if _, missing := os.Stat(*record); err == nil && *record != "" && missing != nil {
			return fmt.Errorf("the game has not written %s; run diorama upgrade, so that it can", *record)
		}
		return err
	})
	return cmd
}

// askToRecord has the game that this program plays or starts write a recording, unless the path is "".
func askToRecord(path string) error {
	if path == "" {
		return nil
	}
	abs, err := filepath.Abs(path)
	if err := cmp.Or(err, safefile.CheckInside(projectAround(path), abs)); err != nil {
		return err
	}
	return os.Setenv(protocol.RecordVariable, abs)
}
