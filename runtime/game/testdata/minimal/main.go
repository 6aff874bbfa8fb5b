// Minimal is the shortest game.
package main

import (
	"embed"
	"log"

	"github.com/diorama-editor/diorama/runtime/game"
)

//go:embed *.yaml
var files embed.FS

func main() {
	if err := game.New(files).Run(); err != nil {
		log.Fatal(err)
	}
}
