package stringtable

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/diorama-editor/diorama/internal/engine/text/translate"
)

// Change is one text that an import adds or replaces.
type Change struct {
	Language string `json:"language"`
	Key      string `json:"key"`
	// Old is "" for a text that is added.
	Old string `json:"old"`
	New string `json:"new"`
	// NewKey says that no table has the key yet.
	NewKey bool `json:"newKey"`
}

// String returns the change as a line for the user.
func (c Change) String() string {
	switch {
	case c.NewKey:
		return fmt.Sprintf("+ %s %s (a new key): %q", c.Language, c.Key, c.New)
	case c.Old == "":
		return fmt.Sprintf("+ %s %s: %q", c.Language, c.Key, c.New)
	}
	return fmt.Sprintf("~ %s %s: %q -> %q", c.Language, c.Key, c.Old, c.New)
}

// Import is what a CSV file would do to the tables. It never removes a text: an empty cell, like a
// row or a column that is left out, changes nothing.
type Import struct {
	Changes []Change
	// Ignored holds the headings of the columns that are no language of the project.
	Ignored []string
}

// Entries returns the new texts of a language.
func (imp Import) Entries(language string) (entries []Entry) {
	for _, c := range imp.Changes {
		if c.Language == language {
			entries = append(entries, Entry{c.Key, c.New})
		}
	}
	return entries
}

// Summary says in a sentence or two what the import does.
func (imp Import) Summary() string {
	added := 0
	for _, c := range imp.Changes {
		if c.Old == "" {
			added++
		}
	}
	text := fmt.Sprintf("Texts added: %d. Texts replaced: %d.", added, len(imp.Changes)-added)
	if len(imp.Ignored) > 0 {
		text += fmt.Sprintf(" Left out, as no language of the project: the columns %s.", strings.Join(imp.Ignored, ", "))
	}
	return text
}

// importer holds what has been read of a CSV file so far.
type importer struct {
	Import
	sheet   *Sheet
	heading record
	// keys is the position of that column. tables has the table of each column, or nil.
	keys   int
	tables []*translate.Table
	rows   map[string]bool
	// seen holds the first row that gave a text for each language and key.
	seen map[[2]string]record
}

// PlanFile is Plan for the file at a path. Its errors name that.
func (s *Sheet) PlanFile(path string) (Import, error) {
	f, err := os.Open(path)
	if err != nil {
		return Import{}, fmt.Errorf("cannot open %s: %w", path, errors.Unwrap(err))
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, maxCSV+1))
	if err != nil {
		return Import{}, err
	}
	plan, err := s.Plan(data)
	if err != nil {
		return plan, fmt.Errorf("%s: %w", path, err)
	}
	return plan, nil
}

// Plan reads a CSV file, and changes nothing.
func (s *Sheet) Plan(data []byte) (Import, error) {
	heading, rows, err := readCSV(data, s.Tables)
	if err != nil {
		return Import{}, err
	}
	imp := importer{sheet: s, heading: heading, rows: map[string]bool{}, seen: map[[2]string]record{}}
	for _, row := range s.Rows {
		imp.rows[row.Name()] = true
	}
	if err := imp.readHeading(); err != nil {
		return Import{}, fmt.Errorf("line %d: %w", heading.line, err)
	}
	for _, row := range rows {
		if err := imp.readRow(row); err != nil {
			return Import{}, fmt.Errorf("line %d: %w", row.line, err)
		}
	}
	return imp.Import, nil
}

func (imp *importer) readHeading() error {
	imp.keys = slices.IndexFunc(imp.heading.cells, isKeyHeading)
	imp.tables = make([]*translate.Table, len(imp.heading.cells))
	for i, cell := range imp.heading.cells {
		switch column := columnOf(imp.sheet.Tables, cell); {
		case i == imp.keys || strings.TrimSpace(cell) == "":
		case column < 0:
			imp.Ignored = append(imp.Ignored, fmt.Sprintf("%q", strings.TrimSpace(cell)))
		case slices.Contains(imp.tables, imp.sheet.Tables[column]):
			return fmt.Errorf("two columns have the heading %q; remove or rename one", strings.TrimSpace(cell))
		default:
			imp.tables[i] = imp.sheet.Tables[column]
		}
	}
	return nil
}

func (imp *importer) readRow(row record) error {
	if slices.Equal(row.cells, imp.heading.cells) { // as where two files have been joined
		return nil
	}
	key := ""
	if imp.keys < len(row.cells) {
		key = unguard(strings.TrimSpace(row.cells[imp.keys]))
	}
	for i, cell := range row.cells {
		switch {
		case strings.TrimSpace(cell) == "":
		case i >= len(imp.tables) || i > imp.keys && strings.TrimSpace(imp.heading.cells[i]) == "":
			return fmt.Errorf("the text %.40q is in a column with no heading; if it belongs to the cell before, put the whole text in quotes", cell)
		case imp.tables[i] != nil:
			if err := imp.readCell(row, i, key); err != nil {
				return err
			}
		}
	}
	return nil
}

func (imp *importer) readCell(row record, i int, key string) error {
	table := imp.tables[i]
	text := unguard(row.cells[i])
	if !imp.rows[key] {
		if err := CheckKey(key); err != nil {
			return err
		}
	}
	if slices.Contains(spreadsheetErrors, text) {
		return fmt.Errorf("the %s text of %q is %s, so a spreadsheet has taken it for a formula; type it again after an apostrophe", table.Code, key, text)
	}
	cell := [2]string{table.Code, key}
	if first, twice := imp.seen[cell]; twice {
		if first.cells[i] != row.cells[i] {
			return fmt.Errorf("%q has another %s text on line %d; remove one of the two rows", key, table.Code, first.line)
		}
		return nil
	}
	imp.seen[cell] = row
	if norm.NFC.String(text) != norm.NFC.String(table.Texts[key]) { // some programs take accents apart
		imp.Changes = append(imp.Changes, Change{Language: table.Code, Key: key, Old: table.Texts[key], New: text, NewKey: !imp.rows[key]})
	}
	return nil
}

var spreadsheetErrors = []string{"#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#ERROR!", "#N/A"}
