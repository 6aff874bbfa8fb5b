// Command sounds synthesises the effects and the tune of the sample games.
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
	save("foxglove", files)
	save("dungeon", dungeon())
	save("tavern", map[string][]byte{"click": files["click"], "chime": files["chime"], "hearth": hearth().wav(8)})
}

// save makes no folders, so a run from the wrong place fails and leaves nothing behind.
func save(project string, files map[string][]byte) {
	for name, data := range files {
		if err := os.WriteFile(filepath.Join("projects", project, "sounds", name+".wav"), data, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
