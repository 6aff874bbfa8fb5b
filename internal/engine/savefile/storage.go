package savefile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/diorama-editor/diorama/internal/safefile"
)

// Storage holds files by name. Systems that run together may read it.
type Storage interface {
	// Read returns an error that holds fs.ErrNotExist for a file that is not there.
	Read(name string) ([]byte, error)
	// Write replaces a file whole, or not at all.
	Write(name string, data []byte) error
	// Remove ignores a file that is not there.
	Remove(name string) error
	// Names lists the files, sorted.
	Names() []string
	// Place says where a file is, for a message.
	Place(name string) string
}

// Folder is a storage on disk, which is made when it is first written to.
type Folder string

func (f Folder) Place(name string) string         { return filepath.Join(string(f), name) }
func (f Folder) Read(name string) ([]byte, error) { return safefile.Read(f.Place(name)) }

func (f Folder) Write(name string, data []byte) error {
	if err := os.MkdirAll(string(f), 0o777); err != nil {
		return err
	}
	return safefile.Write(f.Place(name), data)
}

func (f Folder) Remove(name string) error {
	if err := os.Remove(f.Place(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (f Folder) Names() (names []string) {
	entries, _ := os.ReadDir(string(f)) // a folder that is not there holds none
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// Unversioned is a folder in a project, which it keeps out of git.
type Unversioned struct{ Folder }

func (u Unversioned) Write(name string, data []byte) error {
	return errors.Join(u.Folder.Write(".gitignore", []byte("*\n")), u.Folder.Write(name, data))
}

// Memory is a storage that ends with the program.
type Memory map[string][]byte

func (Memory) Place(name string) string { return name }
func (m Memory) Names() []string        { return slices.Sorted(maps.Keys(m)) }

func (m Memory) Read(name string) ([]byte, error) {
	if data, ok := m[name]; ok {
		return data, nil
	}
	return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
}

func (m Memory) Write(name string, data []byte) error {
	m[name] = data
	return nil
}

func (m Memory) Remove(name string) error {
	delete(m, name)
	return nil
}

// Refusing stands in where a player has no storage. It holds nothing, and says why it takes nothing.
type Refusing struct {
	Memory
	Why error
}

func (r Refusing) Write(name string, _ []byte) error {
	return fmt.Errorf("there is no place for %s: %w", name, r.Why)
}

// PlayFolder is where, in a project, the editor's play mode stores them.
const PlayFolder = ".diorama/saves"

// folderName returns a game's name as that of a folder.
func folderName(game string) string {
	words := strings.FieldsFunc(game, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return cmp.Or(strings.Join(words, " "), "Diorama game")
}
