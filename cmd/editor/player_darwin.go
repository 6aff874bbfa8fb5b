package main

import (
	"os"
	"os/exec"

	"github.com/diorama-editor/diorama/internal/link/client"
)

// On macOS, Fyne and Ebitengine register Objective-C classes of the same names, so this
// program does not link Ebitengine, and leaves all playing to diorama-player.

func serveIfHost() {}

func play(path string) error {
	player, err := hostclient.Stock()
	if err != nil {
		return err
	}
	cmd := exec.Command(player, path)
	cmd.Stdout = os.Stdout
	cmd.Stderr = os.Stderr
	return cmd.Run()
}
