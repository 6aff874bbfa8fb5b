// Package translate holds a project's string tables.
package translate

import (
	"bytes"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/text/typeset"
	"github.com/diorama-editor/diorama/scene"
)

// Pseudo is the language that stretches and accents the first one.
const Pseudo = "pseudo"

// Book is the resource that holds the languages, and which of them is spoken.
type Book struct {
	store.Structural
	// Tables are in the order of the project file.
	Tables  []*Table
	Current string
}

// Table is one language. It never changes.
type Table struct {
	Code  string
	Texts map[string]string
	// RTL says that most of its texts with letters read from right to left.
	RTL bool
}

// Read returns the tables of a project's languages. One that cannot be read is empty.
func Read(fsys fs.FS, languages []scene.Language) (tables []*Table, findings scene.Findings) {
	for _, language := range languages {
		texts, found := scene.ReadStrings(fsys, language.File)
		lead := 0 // of right to left
		for _, text := range texts {
			if typeset.IsRTL(text) {
				lead++
			} else if strings.ContainsFunc(text, unicode.IsLetter) {
				lead--
			}
		}
		tables = append(tables, &Table{language.Code, texts, lead > 0})
		findings = append(findings, found...)
	}
	return tables, findings
}

// Table returns the table of a language, or nil.
func (b *Book) Table(code string) *Table {
	if i := slices.IndexFunc(b.Tables, func(t *Table) bool { return t.Code == code }); i >= 0 {
		return b.Tables[i]
	}
	return nil
}

// Speak makes a language the current one. For one that the book lacks, that is the first.
func (b *Book) Speak(code string) {
	b.Current = code
	if code != Pseudo && b.Table(code) == nil {
		b.Current = ""
		if len(b.Tables) > 0 {
			b.Current = b.Tables[0].Code
		}
	}
}

// RTL reports whether the current language reads from right to left.
func (b *Book) RTL() bool {
	if b.Current == Pseudo && len(b.Tables) > 0 {
		return b.Tables[0].RTL
	}
	table := b.Table(b.Current)
	return table != nil && table.RTL
}

// Say returns the text of a key in the current language, or else in the first, or else the given
// value, or else the key itself. Args take the places of {0}, {1} and so on.
func (b *Book) Say(key, value string, args []string) string {
	var s Speaker
	return s.Say(b, key, value, args, "")
}

// Speaker keeps buffers between texts. The zero value is ready, for one goroutine.
type Speaker struct{ stretched, filled []byte }

// Say is [Book.Say] for a text that is said on every tick. It allocates nothing while the result
// is what it was before.
func (s *Speaker) Say(b *Book, key, value string, args []string, before string) string {
	if key != "" {
		value = b.lookup(key, value)
	}
	switch {
	case b.Current == Pseudo:
		s.stretched = appendStretched(s.stretched[:0], value)
	case len(args) > 0:
		s.stretched = append(s.stretched[:0], value...)
	default:
		return value
	}
	s.filled = appendFilled(s.filled[:0], s.stretched, args)
	if string(s.filled) == before {
		return before
	}
	return string(s.filled)
}

// appendFilled appends a text with args in their places. A place with no argument stays as it is.
func appendFilled(out, text []byte, args []string) []byte {
	for len(text) > 0 {
		if i, length := place(text, len(args)); length > 0 {
			out = append(out, args[i]...)
			text = text[length:]
		} else {
			out = append(out, text[0])
			text = text[1:]
		}
	}
	return out
}

// place returns the number, below count, and the length of the {n} that a text starts with, or zeros.
func place(text []byte, count int) (number, length int) {
	for i := 0; i < count && text[0] == '{'; i++ {
		var few [24]byte
		if want := append(strconv.AppendInt(few[:0], int64(i), 10), '}'); bytes.HasPrefix(text[1:], want) {
			return i, 1 + len(want)
		}
	}
	return 0, 0
}

func (b *Book) lookup(key, value string) string {
	if len(b.Tables) > 0 {
		for _, table := range [...]*Table{b.Table(b.Current), b.Tables[0]} {
			if table != nil && table.Texts[key] != "" {
				return table.Texts[key]
			}
		}
	}
	if value == "" {
		return key
	}
	return value
}
