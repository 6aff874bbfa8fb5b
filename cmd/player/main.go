// Command player plays a Diorama project or scene that has no Go code, and serves as the
// editor's host where the editor cannot be its own.
package main

import (
	"fmt"
	"os"

	"github.com/diorama-editor/diorama/internal/link/player"
)

func main() {
	player.Host()
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: diorama-player PATH")
		os.Exit(2)
	}
	if err := player.Play(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
