package stringtable

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/text/translate"
)

// Sheet is a project's string tables side by side. It never changes.
type Sheet struct {
	// Tables are the columns, in the order of the project file.
	Tables []*translate.Table
	// Rows are sorted by key, and the forms of a plural in CLDR's order.
	Rows []Row

	// examples holds, for each table, the numbers that go with each of its plural forms.
	examples []map[string][]int
}

// Row is a key, or one plural form of a key.
type Row struct {
	// Key is what a text names.
	Key string
	// Form is "" unless the key is a plural.
	Form string
}

// Name returns the row's key as the tables have it.
func (r Row) Name() string {
	if r.Form == "" {
		return r.Key
	}
	return r.Key + "." + r.Form
}

// NewSheet returns the sheet of some tables. It has rows for the wanted keys too, even if no table has them.
func NewSheet(tables []*translate.Table, wanted ...string) *Sheet {
	s := &Sheet{Tables: tables}
	names := map[string]bool{}
	for _, table := range tables {
		s.examples = append(s.examples, translate.Examples(table.Code))
		for name := range table.Texts {
			names[name] = true
		}
	}
	plurals := pluralKeys(names)
	rows := map[Row]bool{}
	for name := range names {
		if key, form, _ := translate.SplitForm(name); plurals[key] {
			rows[Row{key, form}] = true
		} else {
			rows[Row{Key: name}] = true
		}
	}
	for key := range plurals {
		for _, examples := range s.examples {
			for form := range examples {
				rows[Row{key, form}] = true
			}
		}
	}
	for _, key := range wanted {
		if !plurals[key] && !names[key] {
			rows[Row{Key: key}] = true
		}
	}
	s.Rows = slices.SortedFunc(maps.Keys(rows), func(a, b Row) int {
		return cmp.Or(strings.Compare(a.Key, b.Key), slices.Index(translate.Forms, a.Form)-slices.Index(translate.Forms, b.Form))
	})
	return s
}

// pluralKeys returns the keys under which there are only forms, with other among them.
func pluralKeys(names map[string]bool) map[string]bool {
	plurals := map[string]bool{}
	for name := range names {
		if key, form, _ := translate.SplitForm(name); form == translate.Other {
			plurals[key] = true
		}
	}
	for name := range names {
		key, _, isForm := translate.SplitForm(name)
		for i, letter := range name {
			if letter == '.' && (!isForm || name[:i] != key) {
				delete(plurals, name[:i])
			}
		}
	}
	return plurals
}

// Text returns the text of a cell, or "".
func (s *Sheet) Text(r Row, column int) string { return s.Tables[column].Texts[r.Name()] }

// Needs reports whether a cell is to have a text. A language has no use for some plural forms, and
// may give one text in place of all.
func (s *Sheet) Needs(r Row, column int) bool {
	table := s.Tables[column]
	if r.Form == "" {
		return !table.IsPlural(r.Key)
	}
	_, hasForm := s.examples[column][r.Form]
	return hasForm && table.Texts[r.Key] == ""
}

// Missing reports whether a cell lacks a text that it needs.
func (s *Sheet) Missing(r Row, column int) bool { return s.Text(r, column) == "" && s.Needs(r, column) }

// Examples returns some of the whole numbers for which a language uses a row's plural form.
func (s *Sheet) Examples(r Row, column int) []int { return s.examples[column][r.Form] }
