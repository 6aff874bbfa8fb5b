package cells

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Row is cells side by side, with none empty at either end.
type Row struct {
	// X is the column of the first cell, and Y the row's number.
	X, Y  int
	Cells []Cell
	// shared says that another grid holds Cells too.
	shared bool
}

// At returns the cell in a column.
func (r *Row) At(x int) Cell {
	if i := x - r.X; i >= 0 && i < len(r.Cells) {
		return r.Cells[i]
	}
	return 0
}

// Trim drops the empty cells at both ends.
func (r *Row) Trim() {
	for len(r.Cells) > 0 && r.Cells[0] == 0 {
		r.X++
		r.Cells = r.Cells[1:]
	}
	for len(r.Cells) > 0 && r.Cells[len(r.Cells)-1] == 0 {
		r.Cells = r.Cells[:len(r.Cells)-1]
	}
}

const (
	empty = "."
	// bar stands in front of column 0, in a row that has cells to the left of that.
	bar = "|"
)

var flips = [...]struct {
	letter byte
	flag   Cell
}{{'h', FlipX}, {'v', FlipY}, {'d', FlipDiagonal}}

// ParseRow reads a row's number and its text, such as ". . 1 2 12h". Its error is the rest of a
// sentence about the row.
func ParseRow(number, text string) (row Row, err error) {
	row.Y, err = strconv.Atoi(number)
	if err != nil || row.Y < -Reach || row.Y > Reach || strconv.Itoa(row.Y) != number {
		return Row{}, errors.New("is no row; number rows as 0, 1 or -1, up to 1,000,000 each way")
	}
	row.Cells = make([]Cell, 0, strings.Count(text, " ")/2+1)
	barred := false
	for at := 0; at < len(text); at++ {
		start := at
		for at < len(text) && text[at] > ' ' && text[at] != ',' {
			at++
		}
		switch word := text[start:at]; {
		case word == "":
		case word == bar && !barred:
			row.X = -len(row.Cells)
			barred = true
		default:
			cell, ok := parseCell(word)
			if !ok {
				return Row{}, fmt.Errorf("has %.20q, which is no cell; write a tile's number, with h, v or d after it to flip it, or a dot for none", word)
			}
			row.Cells = append(row.Cells, cell)
		}
	}
	row.Trim()
	if row.X < -Reach || row.X+len(row.Cells) > Reach+1 {
		return Row{}, errors.New("passes the limit of 1,000,000 columns each way; split the map")
	}
	return row, nil
}

func parseCell(word string) (cell Cell, ok bool) {
	i := 0
	for ; i < len(word) && word[i] >= '0' && word[i] <= '9'; i++ {
		if cell > (MaxTile-Cell(word[i]-'0'))/10 {
			return 0, false
		}
		cell = 10*cell + Cell(word[i]-'0')
	}
	for _, letter := range []byte(word[i:]) {
		known := false
		for _, f := range flips {
			if f.letter == letter && cell != 0 {
				cell |= f.flag
				known = true
			}
		}
		if !known {
			return 0, word == empty
		}
	}
	return cell, true
}

func (c Cell) appendTo(text []byte) []byte {
	if c == 0 {
		return append(text, empty...)
	}
	text = strconv.AppendInt(text, int64(c.Tile()), 10)
	for _, f := range flips {
		if c&f.flag != 0 {
			text = append(text, f.letter)
		}
	}
	return text
}

// String returns the cell as a row's text has it.
func (c Cell) String() string { return string(c.appendTo(nil)) }

// pitch is the characters that a cell takes, with its space. It is the same in every map, so that
// a row's text depends on nothing but its cells.
const pitch = 3

// String returns the text that ParseRow reads. Columns line up from row to row, as far as their
// cells are narrow enough.
func (r *Row) String() string {
	first := min(r.X, 0)
	text := make([]byte, 0, pitch*(r.X+len(r.Cells)-first+1))
	for x, due := first, 0; x < r.X+len(r.Cells) || x <= 0 && first < 0; x, due = x+1, due+pitch {
		for x > first && (len(text) < due || text[len(text)-1] != ' ') {
			text = append(text, ' ')
		}
		if x == 0 && first < 0 {
			text = append(text, bar...)
			if r.X+len(r.Cells) <= 0 {
				break
			}
			text = append(text, ' ')
			due = due + len(bar) + 1
		}
		text = r.At(x).appendTo(text)
	}
	return string(text)
}
