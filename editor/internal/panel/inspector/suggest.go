package inspector

import (
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/clips"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/usage"
	"github.com/diorama-editor/diorama/internal/engine/assets/aseprite"
	"github.com/diorama-editor/diorama/internal/engine/behaviour"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/internal/tool/check"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// suggestions has, for each editor that names something, what it names and the rows to choose from.
var suggestions = map[string]struct {
	what string
	rows func(slot) []widgets.Row
}{
	"key":       {"a key of the string tables", keyRows},
	"language":  {"a language", languageRows},
	"group":     {"a group of sounds", groupRows},
	"slice":     {"a slice of the Aseprite file", sliceRows},
	"action":    {"an input action", actionRows},
	"layer":     {"a collision layer", layerRows},
	"clip":      {"a clip", clipRows},
	"door":      {"a door", doorRows},
	"component": {"a component of the entity", componentRows},
	"screen":    {"a size of screen", screenRows},
	"package":   {"a main package of the project", packageRows},
}

// namingEditor returns the editor of a text, with a list if the text names something.
func namingEditor(s slot) editor {
	offer, suggests := suggestions[s.field.Editor]
	switch {
	case s.field.Among != "":
		return nameEditor(s)
	case s.field.Editor == theming.Component:
		return styleEditor(s)
	case s.field.Editor == "control":
		return controlEditor(s)
	case !suggests:
		return textEditor(s)
	}
	e := textEditor(s)
	var browse *widgets.Button
	browse = widgets.NewButton(look.Down.In(mutedTone), "", "Choose "+offer.what, func() {
		rows := offer.rows(s)
		mayBeEmpty := s.field.Default.Text() == ""
		if mayBeEmpty {
			rows = slices.Insert(rows, 0, noneRow)
		}
		pick(browse, "Find "+offer.what, rows, func(i int) {
			if i == 0 && mayBeEmpty {
				s.clear()
			} else {
				s.set(scene.Text(rows[i].Text))
			}
		})
	})
	e.object = container.NewBorder(nil, nil, nil, browse, e.object)
	return e
}

func keyRows(s slot) (rows []widgets.Row) {
	sheet := s.ws.Strings.Sheet()
	for _, row := range sheet.Rows {
		if row.Form == "" || row.Form == translate.Other {
			rows = append(rows, widgets.Row{Text: row.Key, Detail: sheet.Text(row, 0)})
		}
	}
	return rows
}

func languageRows(s slot) (rows []widgets.Row) {
	for _, language := range s.ws.Settings.Languages {
		rows = append(rows, widgets.Row{Text: language.Code, Detail: dialogs.LanguageName(language.Code)})
	}
	return rows
}

// groupRows lists the groups that the project gives a volume, and those of the scene's sounds.
func groupRows(s slot) []widgets.Row {
	groups := slices.Collect(maps.Keys(s.ws.Settings.Volumes))
	d := s.ws.Tab().Doc
	for h := range d.All() {
		if group := d.Value(h, scene.Path{"sound", "group"}).Text(); group != "" {
			groups = append(groups, group)
		}
	}
	slices.Sort(groups)
	return rowsOf(slices.Compact(groups))
}

func rowsOf(names []string) (rows []widgets.Row) {
	for _, name := range names {
		rows = append(rows, widgets.Row{Text: name})
	}
	return rows
}

func actionRows(s slot) (rows []widgets.Row) {
	actions := maps.Clone(behaviour.StandardActions)
	maps.Copy(actions, s.ws.Settings.Actions)
	for _, name := range slices.Sorted(maps.Keys(actions)) {
		rows = append(rows, widgets.Row{Text: name, Detail: strings.Join(actions[name], ", ")})
	}
	return rows
}

func layerRows(s slot) []widgets.Row { return rowsOf(check.Layers(s.ws.Settings)) }

// doorRows lists the doors of the scene that a trigger loads, or else of its own.
func doorRows(s slot) []widgets.Row {
	if name := scene.AssetPath(s.other("trigger", "load")); name != "" {
		doors, _ := check.DoorsOf(s.ws.Assets.FS, s.ws.Tab().Doc.Schema(), name)
		return rowsOf(doors)
	}
	return rowsOf(stage.Doors(s.ws.Tab().Doc))
}

// clipRows lists the clips that a trigger can play.
func clipRows(s slot) []widgets.Row {
	return rowsOf(clips.Names(s.tab.Doc, clips.PlayedBy(s.tab.Doc, s.ws.Primary())))
}

func componentRows(s slot) []widgets.Row {
	names := []string{"transform"}
	for name := range s.ws.Tab().Doc.Written(s.ws.Primary()) {
		if name != "transform" && name != "saved" {
			names = append(names, name)
		}
	}
	return rowsOf(names)
}

func sliceRows(s slot) (rows []widgets.Row) {
	if file := s.aseprite(); file != nil {
		for _, slice := range file.Slices {
			size := slice.At(0).Bounds.Size()
			rows = append(rows, widgets.Row{Text: slice.Name, Detail: fmt.Sprintf("%d × %d", size.X, size.Y)})
		}
	}
	return rows
}

// aseprite returns the main entity's image, or nil unless Aseprite has saved that.
func (s slot) aseprite() *aseprite.File {
	file, _ := s.ws.Assets.Aseprite(scene.AssetPath(s.other("sprite", "image")))
	return file
}

func screenRows(slot) (rows []widgets.Row) {
	for _, preset := range session.ScreenPresets {
		rows = append(rows, widgets.Row{Text: fmt.Sprintf("%dx%d", preset.Size.X, preset.Size.Y), Detail: preset.Name})
	}
	return rows
}

func packageRows(s slot) (rows []widgets.Row) {
	seen := map[string]bool{}
	for _, name := range s.ws.Files.Names {
		folder := path.Dir(name)
		if !usage.IsCode(name) || seen[folder] {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), s.ws.Project.Path(name), nil, parser.PackageClauseOnly)
		if err == nil && file.Name.Name == "main" {
			seen[folder] = true
			rows = append(rows, widgets.Row{Text: strings.TrimSuffix("./"+folder, "/.")})
		}
	}
	return rows
}

// slug returns the first words of a text in lower case, joined by a separator, to suggest as a name.
func slug(text, separator string) string {
	const most = 3
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(words[:min(len(words), most)], separator)
}

// whileSelected guards a dialog's answer, which is meant for what the inspector shows now.
func (b *binding) whileSelected(accept func(string) error) func(string) error {
	tab := b.tab
	targets := slices.Clone(b.targets)
	return func(text string) error {
		if tab != b.tab || !slices.Equal(targets, b.targets) {
			return errors.New("the inspector shows something else by now; cancel, and begin again")
		}
		return accept(text)
	}
}
