package stage

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/behaviour"
	"github.com/diorama-editor/diorama/internal/engine/savefile"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/format/controls"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/lang"
	"github.com/diorama-editor/diorama/runtime/sound"
)

// settingsInterval is the number of ticks from one look for changes to the next.
const settingsInterval = 60

// UseStorage gives the stage a place for saved games, and takes on the settings that it holds.
func (s *Stage) UseStorage(storage savefile.Storage) {
	s.Storage = storage
	s.storedSettings = nil
	if !s.Project.KeepSettings {
		return
	}
	chosen, err := savefile.Read[savefile.Settings](storage, savefile.SettingsFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		store.Warn((*store.World)(s.World), "the player's settings are not kept: %v", err)
		return
	}
	for group, volume := range chosen.Volumes {
		ecs.MutResource[sound.Volumes](s.World).Set(group, volume)
	}
	for action, controls := range chosen.Bindings {
		if err := s.Input().Bind(action, controls...); err != nil {
			store.Warn((*store.World)(s.World), "the player's controls for %q are left out: %v", action, err)
		}
	}
	if chosen.Language != "" {
		s.SetLanguage(chosen.Language)
	}
	s.storedSettings, _ = savefile.Encode(s.chosenSettings()) // volumes are limited, so they encode
}

// chosenSettings leaves out what is as the project has it, so that a later version can change that.
func (s *Stage) chosenSettings() savefile.Settings {
	chosen := savefile.Settings{Format: savefile.Format, Volumes: map[string]float64{}, Bindings: map[string][]string{}}
	volumes := ecs.Resource[sound.Volumes](s.World)
	for _, group := range volumes.Groups() {
		initial, listed := s.Project.Volumes[group]
		if volume := volumes.Of(group); listed && volume != initial || !listed && volume < 1 {
			chosen.Volumes[group] = volume
		}
	}
	if code := lang.Current(s.World); code != "" && len(s.Project.Languages) > 0 && code != s.Project.Languages[0].Code {
		chosen.Language = code
	}
	in := ecs.Resource[input.Input](s.World)
	for _, action := range in.Actions() {
		initial, listed := s.Project.Actions[action]
		if !listed {
			initial = behaviour.StandardActions[action]
		}
		if bound := in.Bindings(action); !slices.EqualFunc(bound, initial, sameControl) {
			chosen.Bindings[action] = bound
		}
	}
	return chosen
}

func sameControl(a, b string) bool {
	first, _ := controls.Lookup(a)
	second, _ := controls.Lookup(b)
	return first == second
}

// storeSettings writes the settings if they have changed.
func (s *Stage) storeSettings() {
	if s.storedSettings == nil {
		return
	}
	data, err := savefile.Encode(s.chosenSettings())
	if err == nil && !bytes.Equal(data, s.storedSettings) {
		s.storedSettings = data
		err = s.Storage.Write(savefile.SettingsFile, data)
	}
	if err != nil {
		store.Warn((*store.World)(s.World), "the player's settings cannot be stored: %v", err)
	}
}
