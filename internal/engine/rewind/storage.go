package rewind

import (
	"maps"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/internal/engine/savefile"
)

// storage is the saved games as the recorded game sees them. They go back in time with it, and
// only a tick that runs for the first time with a player changes the real ones.
type storage struct {
	// files is replaced, never changed.
	files savefile.Memory
	// real may be nil. unreadable holds its errors, so that the game does not take such a file for missing.
	real       savefile.Storage
	unreadable map[string]error
	live       bool
}

func (s *storage) attach(real savefile.Storage) *recording.Saves {
	s.real = real
	s.unreadable = map[string]error{}
	saves := &recording.Saves{Files: map[string][]byte{}}
	for _, name := range real.Names() {
		if name != savefile.SettingsFile && !strings.HasSuffix(name, savefile.GameSuffix) {
			continue
		}
		if data, err := real.Read(name); err != nil {
			s.unreadable[name] = err
		} else {
			saves.Files[name] = data
		}
	}
	return saves
}

func (s *storage) Names() []string { return s.files.Names() }

func (s *storage) Place(name string) string {
	if s.real == nil {
		return name
	}
	return s.real.Place(name)
}

func (s *storage) Read(name string) ([]byte, error) {
	if err := s.unreadable[name]; err != nil {
		return nil, err
	}
	return s.files.Read(name)
}

func (s *storage) Write(name string, data []byte) error {
	return s.change(func(to savefile.Storage) error { return to.Write(name, data) })
}

func (s *storage) Remove(name string) error {
	err := s.change(func(to savefile.Storage) error { return to.Remove(name) })
	if err == nil {
		delete(s.unreadable, name)
	}
	return err
}

func (s *storage) change(do func(savefile.Storage) error) error {
	if s.live && s.real != nil {
		if err := do(s.real); err != nil {
			return err
		}
	}
	files := savefile.Memory{}
	maps.Copy(files, s.files)
	s.files = files
	return do(files)
}
