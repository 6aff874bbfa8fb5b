//go:build !js

package savefile

import (
	"os"
	"path/filepath"
)

// OfUser returns the player's own storage for a game of some name.
func OfUser(game string) (Storage, error) {
	dir, err := os.UserConfigDir()
	return Folder(filepath.Join(dir, folderName(game))), err
}
