package stringtable

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/diorama-editor/diorama/internal/engine/text/translate"
)

// keyHeading is the title of the column of keys.
const keyHeading = "key"

// maxCSV is the limit on the size of a file to import.
const maxCSV = 32 << 20

// formula matches the texts that a spreadsheet would run, and those that look like one that has been guarded.
var formula = regexp.MustCompile(`^'*\s*[=+\-@]`)

// guard puts an apostrophe before a text that would be taken for a formula.
func guard(text string) string {
	if formula.MatchString(text) {
		return "'" + text
	}
	return text
}

func unguard(text string) string {
	if formula.MatchString(text) {
		return strings.TrimPrefix(text, "'")
	}
	return text
}

// CSV returns the sheet as a file for spreadsheets. It starts with a byte order mark, without which
// Excel does not read it as UTF-8.
func (s *Sheet) CSV() []byte {
	out := bytes.NewBufferString("\ufeff")
	heading := []string{keyHeading}
	for _, table := range s.Tables {
		heading = append(heading, guard(table.Code))
	}
	records := [][]string{heading}
	for _, row := range s.Rows {
		record := []string{guard(row.Name())}
		for column := range s.Tables {
			record = append(record, guard(s.Text(row, column)))
		}
		records = append(records, record)
	}
	w := csv.NewWriter(out)
	w.UseCRLF = true
	_ = w.WriteAll(records) // a buffer takes anything
	return out.Bytes()
}

// record is one row of a CSV file.
type record struct {
	line  int
	cells []string
}

// readCSV returns the row of headings, and the rows below that which are not empty.
func readCSV(data []byte, tables []*translate.Table) (heading record, rows []record, err error) {
	if len(data) > maxCSV {
		return heading, nil, errors.New("the file passes the limit of 32 MiB; split it")
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return heading, nil, errors.New("this is a workbook, not CSV; save it as CSV UTF-8")
	}
	decoded, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(encoding.UTF8Validator), encoding.UTF8Validator), data)
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 {
		return heading, nil, errors.New("the file is not in UTF-8, so its letters cannot be told; save it as CSV UTF-8")
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded))
	for _, separator := range ",;\t|" {
		r := csv.NewReader(strings.NewReader(text))
		r.Comma = separator
		r.FieldsPerRecord = -1
		heading, found := findHeading(r, tables)
		if !found {
			continue
		}
		// In a file that is typed as key, en, de, the spaces are no part of the texts.
		r.TrimLeadingSpace = separator != '\t' && strings.HasPrefix(heading.cells[1], " ")
		rows, err = readRows(r)
		return heading, rows, err
	}
	return heading, nil, fmt.Errorf("no row has the headings %q and the code of one of the project's languages; start from an exported file", keyHeading)
}

// findHeading reads up to the row that has the headings of the keys and of a language. A title may stand above it.
func findHeading(r *csv.Reader, tables []*translate.Table) (heading record, found bool) {
	const mostAbove = 100
	for range mostAbove {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		isLanguage := func(cell string) bool { return columnOf(tables, cell) >= 0 }
		if err == nil && slices.ContainsFunc(cells, isKeyHeading) && slices.ContainsFunc(cells, isLanguage) {
			line, _ := r.FieldPos(0)
			return record{line, cells}, true
		}
	}
	return heading, false
}

func readRows(r *csv.Reader) (rows []record, err error) {
	for {
		cells, err := r.Read()
		var fault *csv.ParseError
		if errors.As(err, &fault) {
			return nil, fmt.Errorf("line %d has a stray quotation mark; put such a text in quotes, and double the marks inside it", fault.StartLine)
		} else if err != nil {
			return rows, nil //nolint:nilerr // a text in memory has no error but its end
		}
		if strings.TrimSpace(strings.Join(cells, "")) != "" {
			line, _ := r.FieldPos(0)
			rows = append(rows, record{line, cells})
		}
	}
}

func isKeyHeading(cell string) bool { return strings.EqualFold(strings.TrimSpace(cell), keyHeading) }

// columnOf returns the position of the table that a heading names, or -1.
func columnOf(tables []*translate.Table, heading string) int {
	heading = strings.TrimSpace(heading)
	if i := slices.IndexFunc(tables, func(t *translate.Table) bool { return t.Code == heading }); i >= 0 {
		return i
	}
	dashed := strings.NewReplacer("_", "-").Replace
	return slices.IndexFunc(tables, func(t *translate.Table) bool { return strings.EqualFold(dashed(t.Code), dashed(heading)) })
}
