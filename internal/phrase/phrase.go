// Package phrase holds a project's string tables.
package phrase

import (
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/diorama-editor/diorama/internal/store"
	"github.com/diorama-editor/diorama/internal/typeset"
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
	// RTL says that most of its texts read from right to left.
	RTL bool
}

// Read returns the tables of a project's languages. One that cannot be read is empty.
func Read(fsys fs.FS, languages []scene.Language) (tables []*Table, findings scene.Findings) {
	for _, language := range languages {
		texts, found := scene.ReadStrings(fsys, language.File)
		rtl := 0
		for _, text := range texts {
			if typeset.IsRTL(text) {
				rtl++
			}
		}
		tables, findings = append(tables, &Table{language.Code, texts, 2*rtl > len(texts)}), append(findings, found...)
	}
	return tables, findings
}

// Table returns that of a language, or nil.
func (b *Book) Table(code string) *Table {
	if i := slices.IndexFunc(b.Tables, func(t *Table) bool { return t.Code == code }); i >= 0 {
		return b.Tables[i]
	}
	return nil
}

// Speak makes a language the current one. For one that the book lacks, that is the first.
func (b *Book) Speak(code string) {
	if b.Current = code; code != Pseudo && b.Table(code) == nil {
		if b.Current = ""; len(b.Tables) > 0 {
			b.Current = b.Tables[0].Code
		}
	}
}

// RTL reports whether the current language reads from right to left.
func (b *Book) RTL() bool { return b.Table(b.Current) != nil && b.Table(b.Current).RTL }

// Say returns the text of a key in the current language, or else in the first, or else the given
// value, or else the key itself. Args take the places of {0}, {1} and so on.
func (b *Book) Say(key, value string, args []string) string {
	if key != "" {
		value = b.lookup(key, value)
	}
	if b.Current == Pseudo {
		value = stretch(value)
	}
	if len(args) == 0 {
		return value
	}
	pairs := make([]string, 0, 2*len(args))
	for i, arg := range args {
		pairs = append(pairs, "{"+strconv.Itoa(i)+"}", arg)
	}
	return strings.NewReplacer(pairs...).Replace(value)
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

var accents = strings.NewReplacer("a", "áá", "e", "éé", "i", "íí", "o", "öö", "u", "üü", "y", "ý", "A", "ÅÅ", "E", "ÉÉ", "I", "ÍÍ", "O", "ÖÖ", "U", "ÜÜ", "c", "ç", "n", "ñ")

// stretch makes words longer by about the 40% that translation can. The brackets show where a
// text has been cut.
func stretch(text string) string {
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		return text
	}
	accented := accents.Replace(text)
	letters := len([]rune(text))
	return "[" + accented + strings.Repeat("·", max(letters*7/5-len([]rune(accented))-2, 0)%8) + "]"
}
