// Package savefile has the formats of a player's saved games and settings, and the places where they are stored.
package savefile

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Format is the version of both formats.
const Format = 1

// ErrDamaged is in the error for a file that cannot be understood.
var ErrDamaged = errors.New("is damaged")

// Game is a saved game.
type Game struct {
	Format int `json:"format"`
	// Version is the project's saveVersion.
	Version int    `json:"version"`
	Scene   string `json:"scene"`
	// Scenes holds, by file and id, how each saved entity differs from its scene: null if it is gone.
	Scenes    map[string]map[string]json.RawMessage `json:"scenes,omitempty"`
	Kept      []Kept                                `json:"kept,omitempty"`
	Resources map[string]json.RawMessage            `json:"resources,omitempty"`
}

// Kept is an entity that outlasts its scene.
type Kept struct {
	Scene string          `json:"scene"`
	Name  string          `json:"name"`
	State json.RawMessage `json:"state"`
}

// Settings are what a player has chosen, where that differs from the project.
type Settings struct {
	Format   int                 `json:"format"`
	Volumes  map[string]float64  `json:"volumes,omitempty"`
	Language string              `json:"language,omitempty"`
	Bindings map[string][]string `json:"bindings,omitempty"`
}

// SettingsFile is the name of the settings in a storage.
const SettingsFile = "settings.json"

// GameSuffix ends the name of a saved game in a storage.
const GameSuffix = ".save.json"

var validSlot = regexp.MustCompile(`^[\pL\pN][\pL\pN _-]{0,63}$`)

// GameFile returns the name of a slot in a storage.
func GameFile(slot string) (string, error) {
	if name := slot + GameSuffix; validSlot.MatchString(slot) && filepath.IsLocal(name) {
		return name, nil
	}
	return "", fmt.Errorf("%q cannot name a saved game; use up to 64 letters, digits, spaces and dashes", slot)
}

// Encode returns the text of a file.
func Encode[T Game | Settings](content T) ([]byte, error) {
	data, err := json.MarshalIndent(content, "", "  ")
	return append(data, '\n'), err
}

// Read returns what a file holds. For one that does not exist, the error holds fs.ErrNotExist.
func Read[T Game | Settings](storage Storage, name string) (content T, err error) {
	data, err := storage.Read(name)
	if err != nil {
		return content, err
	}
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // what it cannot convert is no JSON
	var head struct{ Format int }
	err = json.Unmarshal(data, &head)
	switch {
	case err == nil && head.Format > Format:
		return content, fmt.Errorf("%s is from a later version of the game; play it with that", storage.Place(name))
	case err == nil && head.Format < 1:
		err = errors.New("it has no format")
	case err == nil:
		err = json.Unmarshal(data, &content)
	}
	if err != nil {
		return content, fmt.Errorf("%s %w (%w); it is left as it is until it is mended or deleted", storage.Place(name), ErrDamaged, err)
	}
	return content, nil
}
