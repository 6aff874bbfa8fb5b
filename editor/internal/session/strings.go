package session

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/usage"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/format/themename"
	"github.com/diorama-editor/diorama/internal/tool/stringtable"
	"github.com/diorama-editor/diorama/scene"
)

// Strings edits the project's string tables. A table gets a tab once it is changed, and is saved like any document.
type Strings struct {
	// Sought asks for a key to be shown in the table of texts.
	Sought events.Signal[string]

	w *Workspace
	// preview shows a text that is being typed.
	preview *scene.Gesture
}

// Tables returns the tables with their unsaved changes, in the order of the project's languages.
func (s *Strings) Tables() []*translate.Table { return s.w.Measurer.Tables() }

// Sheet returns the tables side by side.
func (s *Strings) Sheet(wanted ...string) *stringtable.Sheet {
	return stringtable.NewSheet(s.Tables(), wanted...)
}

// Has reports whether any table has a key.
func (s *Strings) Has(key string) bool {
	return slices.ContainsFunc(s.Tables(), func(t *translate.Table) bool { return t.Has(key) })
}

// put returns the action that gives some keys of one table their texts.
func (s *Strings) put(column int, entries ...stringtable.Entry) action {
	old := make([]stringtable.Entry, len(entries))
	for i, entry := range entries {
		old[i] = stringtable.Entry{Key: entry.Key, Text: s.Tables()[column].Texts[entry.Key]}
	}
	return s.w.inResource(s.w.Settings.Languages[column].File, stringtable.Put(entries...), stringtable.Put(old...))
}

// putAll changes each table by the entries that change returns for it, as one step.
func (s *Strings) putAll(label string, change func(*translate.Table) []stringtable.Entry) error {
	s.w.Settling.Emit()
	var actions []action
	for column, table := range s.Tables() {
		if entries := change(table); len(entries) > 0 {
			actions = append(actions, s.put(column, entries...))
		}
	}
	if actions == nil {
		return nil
	}
	return s.w.doWide(label, actions...)
}

// Preview shows a text in a language at once, until Set or Cancel.
func (s *Strings) Preview(code string, entry stringtable.Entry) error {
	if !s.preview.Open() {
		column := slices.IndexFunc(s.w.Settings.Languages, func(l scene.Language) bool { return l.Code == code })
		if column < 0 {
			return fmt.Errorf("the project has no language %q", code)
		}
		t, err := s.w.Disk.loadNow(s.w.Settings.Languages[column].File)
		if err == nil {
			err = s.w.Uneditable(t)
		}
		if err != nil {
			return err
		}
		s.preview = t.History.Begin("Set " + entry.Key)
	}
	return s.preview.Update(stringtable.Put(entry))
}

// Cancel takes back the preview.
func (s *Strings) Cancel() {
	if s.preview.Open() {
		s.preview.Cancel()
		s.w.Touched.Emit()
	}
}

// Set gives a key its text in a language. An empty text removes it there.
func (s *Strings) Set(code string, entry stringtable.Entry) error {
	s.Cancel()
	return s.putAll("Set "+entry.Key+" in "+code, func(t *translate.Table) []stringtable.Entry {
		if t.Code != code || t.Texts[entry.Key] == entry.Text {
			return nil
		}
		return []stringtable.Entry{entry}
	})
}

// removals returns the entries that take a key and its plural forms out of a table.
func removals(t *translate.Table, key string) (entries []stringtable.Entry) {
	for _, form := range append([]string{""}, translate.Forms...) {
		name := stringtable.Row{Key: key, Form: form}.Name()
		if _, has := t.Texts[name]; has {
			entries = append(entries, stringtable.Entry{Key: name})
		}
	}
	return entries
}

// Remove takes a key out of every table.
func (s *Strings) Remove(key string) error {
	return s.putAll("Remove the key "+key, func(t *translate.Table) []stringtable.Entry { return removals(t, key) })
}

// SetPlural gives a key plural forms, of which its text becomes the form other, or takes it back to that one.
func (s *Strings) SetPlural(key string, plural bool) error {
	if !s.Has(key) {
		return errors.New("type a text for " + key + " first")
	}
	from := key
	to := key + "." + translate.Other
	if !plural {
		from, to = to, from
	}
	return s.putAll("Change the plural forms of "+key, func(t *translate.Table) []stringtable.Entry {
		if t.Texts[from] == "" {
			return nil
		}
		return append(removals(t, key), stringtable.Entry{Key: to, Text: t.Texts[from]})
	})
}

// Rename gives a key another name in every table and every scene.
func (s *Strings) Rename(key, to string) error {
	to = strings.TrimSpace(to)
	if err := stringtable.CheckKey(to); err != nil {
		return err
	}
	if to != key && s.Has(to) {
		return fmt.Errorf("there is a key %q already; choose another name", to)
	}
	return s.w.rename("Rename the key "+key+" to "+to, usage.Thing{Kind: usage.Key, Name: key}, to)
}

// Import makes the changes that a CSV file asks for.
func (s *Strings) Import(plan stringtable.Import) error {
	return s.putAll("Import texts", func(t *translate.Table) []stringtable.Entry { return plan.Entries(t.Code) })
}

// AddLanguage gives the project a language, with an empty table beside that of the first.
func (s *Strings) AddLanguage(code string) error {
	w := s.w
	code = strings.TrimSpace(code)
	switch {
	case themename.Check(code) != nil || code == translate.Pseudo:
		return fmt.Errorf("%q cannot be the code of a language; type one such as de or pt-BR", code)
	case slices.ContainsFunc(w.Settings.Languages, func(l scene.Language) bool { return strings.EqualFold(l.Code, code) }):
		return fmt.Errorf("the project has the language %s already", code)
	}
	folder := "strings"
	if len(w.Settings.Languages) > 0 {
		folder = path.Dir(w.Settings.Languages[0].File)
	}
	file := path.Join(folder, code+assets.StringsSuffix)
	var actions []action
	if w.Assets.Check(assets.Strings.Name, file) != nil { // or it is the table of a language that was removed
		actions = append(actions, w.FileOps.createFile(file, []byte("# The texts of the language "+code+", by their keys.\n")))
	}
	return w.doWide("Add the language "+code, append(actions, w.addKey(scene.ProjectFile, scene.Path{"languages", code}, scene.Text(file)))...)
}

// Extract moves a typed text of the scene into the first language's table. holder is the path of the
// struct, such as a text component, whose value gives way to the key.
func (s *Strings) Extract(h scene.Handle, holder scene.Path, key string) error {
	w := s.w
	key = strings.TrimSpace(key)
	text := w.current.Doc.Value(h, holder.With("value")).Text()
	if err := stringtable.CheckKey(key); err != nil {
		return err
	}
	switch tables := s.Tables(); {
	case len(tables) == 0:
		return errors.New("the project has no language yet; add one in the Strings tab")
	case text == "":
		return errors.New("there is no typed text here any more; type one first")
	case tables[0].Has(key) && tables[0].Texts[key] != text:
		return fmt.Errorf("the key %q has another text already; choose another name", key)
	}
	return w.doWide("Make the key "+key, s.put(0, stringtable.Entry{Key: key, Text: text}), w.inScene(ops.Assign(
		ops.Assignment{Entity: h, Path: holder.With("key"), Value: scene.Text(key)},
		ops.Assignment{Entity: h, Path: holder.With("value")},
	)))
}
