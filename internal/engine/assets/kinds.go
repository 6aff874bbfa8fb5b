package assets

import (
	"path"
	"strings"

	"github.com/diorama-editor/diorama/scene"
)

// Kind is one sort of file that a project can hold.
type Kind struct {
	// Name is what the tag asset and [scene.Field.Of] call the kind.
	Name string
	// Patterns match the names of its files, in lower case. New files follow the first.
	Patterns []string
	// Formats names its file formats for a user. A kind with any can be imported from the desktop.
	Formats []string
	// Icon names one of the editor's icons.
	Icon string
	// Field, if set, is what a new entity gets the file as, when that is dropped on the viewport.
	Field scene.Path

	// check returns why a file cannot serve as this kind. With none, the file need only exist.
	check func(l *Library, name string) error
	// verify, if set, decodes all of a file that has passed check.
	verify func(l *Library, name string) error
}

// These end the names of new files.
const (
	SceneSuffix   = ".scene.yaml"
	ThemeSuffix   = ".theme.yaml"
	StringsSuffix = ".strings.yaml"
	TilesetSuffix = ".tileset.yaml"
)

// The kinds.
var (
	Scene = &Kind{Name: "scene", Patterns: []string{"*" + SceneSuffix, "*.scene.yml"}, Icon: "scene", Field: scene.Path{"prefab"}}
	Image = &Kind{
		Name: "image", Patterns: []string{"*.png", "*.jpg", "*.jpeg", "*.webp", "*.aseprite", "*.ase"}, Formats: []string{"PNG", "JPEG", "WebP", "Aseprite"},
		Icon: "image", Field: scene.Path{"sprite", "image"}, check: readable((*Library).ImageSize), verify: (*Library).verifyImage,
	}
	Font = &Kind{
		Name: "font", Patterns: []string{"*.ttf", "*.otf", "*.ttc"}, Formats: []string{"TTF", "OTF", "TTC"},
		Icon: "text", check: readable((*Library).Font), verify: (*Library).verifyFont,
	}
	Sound = &Kind{
		Name: "sound", Patterns: []string{"*.wav", "*.ogg", "*.mp3"}, Formats: []string{"WAV", "Ogg", "MP3"},
		Icon: "sound", Field: scene.Path{"sound", "clip"}, check: readable((*Library).Sound), verify: (*Library).verifySound,
	}
	Shader  = &Kind{Name: "shader", Patterns: []string{"*.kage"}, Formats: []string{"Kage"}, Icon: "sparkle", check: (*Library).exists, verify: (*Library).verifyShader}
	Tileset = &Kind{Name: "tileset", Patterns: []string{"*" + TilesetSuffix}, Icon: "tiles"}
	Theme   = &Kind{Name: "theme", Patterns: []string{"*" + ThemeSuffix}, Icon: "palette"}
	Strings = &Kind{Name: "strings", Patterns: []string{"*" + StringsSuffix}, Icon: "globe"}
	Project = &Kind{Name: "project", Patterns: []string{scene.ProjectFile}, Icon: "settings"}
	// File is the kind of any other file. A field of this kind takes every file.
	File = &Kind{Name: "file", Icon: "file"}
)

// Kinds lists the kinds in the order in which the editor shows their files.
var Kinds = []*Kind{Scene, Sound, Image, Tileset, Font, Shader, Theme, Strings, Project, File}

// readable makes a kind's check of the method that reads it.
func readable[T any](read func(*Library, string) (T, error)) func(*Library, string) error {
	return func(l *Library, name string) error {
		_, err := read(l, name)
		return err
	}
}

// KindOf returns the kind that a file's name suggests. The name may be a path of any system.
func KindOf(name string) *Kind {
	for _, kind := range Kinds {
		if kind.Matches(name) {
			return kind
		}
	}
	return File
}

// KindNamed returns the kind of a name, or File.
func KindNamed(name string) *Kind {
	for _, kind := range Kinds {
		if kind.Name == name {
			return kind
		}
	}
	return File
}

// KindNames returns the name of each kind.
func KindNames() []string {
	names := make([]string, len(Kinds))
	for i, kind := range Kinds {
		names[i] = kind.Name
	}
	return names
}

// Matches reports whether a file's name fits one of the kind's patterns.
func (k *Kind) Matches(name string) bool { return k.suffixOf(name) != "" }

// Stem returns the name of a file without its folder, and without the suffix of its kind.
func Stem(name string) string {
	name = path.Base(name)
	suffix := KindOf(name).suffixOf(name)
	if !strings.HasPrefix(suffix, ".") {
		suffix = path.Ext(name)
	}
	return name[:len(name)-len(suffix)]
}

// suffixOf returns the end of a file's name that one of the kind's patterns spells out, or "".
func (k *Kind) suffixOf(name string) string {
	name = name[strings.LastIndexAny(name, `/\`)+1:]
	for _, pattern := range k.Patterns {
		suffix, anyStem := strings.CutPrefix(pattern, "*")
		stem := len(name) - len(suffix)
		if (stem == 0 || stem > 0 && anyStem) && strings.EqualFold(name[stem:], suffix) {
			return suffix
		}
	}
	return ""
}
