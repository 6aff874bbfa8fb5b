// Command sounds synthesises the effects and the tune of the sample game.
// Run it from the root of the repository:
//
//	go run ./projects/internal/sounds
package main

import (
	"log"
	"os"
	"path/filepath"
)

func main() {
	log.SetFlags(0)
	// The tune is by far the longest, so it gets half the bits.
	files := map[string][]byte{"tune": tune().wav(8)}
	for name, t := range effects() {
		files[name] = t.wav(16)
	}
	for name, data := range files {
		// It makes no folders, so a run from the wrong place fails and leaves nothing behind.
		if err := os.WriteFile(filepath.Join("projects", "foxglove", "sounds", name+".wav"), data, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
