package scene

import (
	"fmt"
	"image"
	"maps"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

var rowField = Field{Kind: KindText, Default: Text(""), validate: func(v Value) string {
	if !isScalar(v) {
		return "is " + brief(v) + "; write a row as its tiles with spaces between them, such as . . 1 2"
	}
	if _, err := cells.ParseRow("0", Reference(v)); err != nil {
		return err.Error()
	}
	return ""
}}

// rows checks a value of KindGrid.
func (c *checker) rows(v Value) {
	pairs := v.node().Pairs()
	for i := 0; i < len(pairs); i += 2 {
		if _, err := cells.ParseRow(pairs[i].Text, ""); err != nil {
			c.report(Error, &pairs[i], "%q in %s %v", pairs[i].Text, c.path, err)
		} else {
			c.child(pairs[i].Text, &rowField, Value{&pairs[i+1]})
		}
	}
}

// rowsOf reads some versions of a row, and returns the columns that any of them has tiles in. It
// reports false if one cannot be read.
func rowsOf(number string, texts ...Value) (rows []cells.Row, from, to int, ok bool) {
	var span image.Rectangle
	for _, text := range texts {
		row, err := cells.ParseRow(number, Reference(text))
		if err != nil || !isScalar(text) {
			return nil, 0, 0, false
		}
		rows = append(rows, row)
		span = span.Union(image.Rect(row.X, 0, row.X+len(row.Cells), 1))
	}
	return rows, span.Min.X, span.Max.X, true
}

// compareRows reports each run of cells in which two versions of the row at p differ, as
// cells[column, row]. It returns false if one cannot be read.
func compareRows(p Path, a, b Value, report func(p Path, a, b Value)) bool {
	rows, from, to, ok := rowsOf(p[len(p)-1], a, b)
	for x := from; x < to; x++ {
		var old, now []string
		for ; rows[0].At(x) != rows[1].At(x); x++ {
			old = append(old, rows[0].At(x).String())
			now = append(now, rows[1].At(x).String())
		}
		if old != nil {
			at := p[:len(p)-1].With()
			if len(at) > 0 {
				at[len(at)-1] += fmt.Sprintf("[%d, %d]", x-len(old), rows[0].Y)
			}
			report(at, valueOf(yamltree.Word(strings.Join(old, " "))), valueOf(yamltree.Word(strings.Join(now, " "))))
		}
	}
	return ok
}

func rowNumber(key string) int {
	number, _ := strconv.Atoi(key) // checking reports one that is none
	return number
}

// respellRows is respell for a grid.
func respellRows(old, v Value) Value {
	before := maps.Collect(old.All())
	return MapOf(func(yield func(string, Value) bool) {
		for number, row := range v.All() {
			if was, ok := before[number]; ok && rowField.same(was, row) {
				row = was
			}
			if !yield(number, row) {
				return
			}
		}
	})
}
