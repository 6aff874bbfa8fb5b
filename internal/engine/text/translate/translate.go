// Package translate holds a project's string tables.
package translate

import (
	"bytes"
	"cmp"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/language"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/text/typeset"
	"github.com/diorama-editor/diorama/scene"
)

// Pseudo is the language that stretches and accents the first one.
const Pseudo = "pseudo"

// Catalog is the resource that holds the languages, and which of them is current.
type Catalog struct {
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

	tag      language.Tag
	plurals  map[string]map[string]string
	examples func() map[string][]int
}

// NewTable returns the table of a language.
func NewTable(code string, texts map[string]string) *Table {
	lead := 0 // of right to left
	for _, text := range texts {
		if typeset.IsRTL(text) {
			lead++
		} else if strings.ContainsFunc(text, unicode.IsLetter) {
			lead--
		}
	}
	return &Table{
		Code: code, Texts: texts, RTL: lead > 0, tag: tagOf(code), plurals: pluralsOf(texts),
		examples: sync.OnceValue(func() map[string][]int { return Examples(code) }),
	}
}

// Has reports whether the table has a text for a key, or plural forms.
func (t *Table) Has(key string) bool { return t.Texts[key] != "" || t.plurals[key] != nil }

// text returns the text of a key, or the plural form that args call for, or "".
func (t *Table) text(key string, args []string) string {
	if !t.IsPlural(key) {
		return t.Texts[key]
	}
	return cmp.Or(t.plurals[key][formFor(t.tag, args)], t.plurals[key][Other])
}

// Read returns the tables of a project's languages. One that cannot be read is empty.
func Read(fsys fs.FS, languages []scene.Language) (tables []*Table, findings scene.Findings) {
	for _, each := range languages {
		texts, found := scene.ReadStrings(fsys, each.File)
		tables = append(tables, NewTable(each.Code, texts))
		findings = append(findings, found...)
	}
	return tables, findings
}

// Table returns the table of a language, or nil.
func (c *Catalog) Table(code string) *Table {
	if i := slices.IndexFunc(c.Tables, func(t *Table) bool { return t.Code == code }); i >= 0 {
		return c.Tables[i]
	}
	return nil
}

// SetLanguage makes a language the current one. For one that the catalog lacks, that is the first.
func (c *Catalog) SetLanguage(code string) {
	c.Current = code
	if code != Pseudo && c.Table(code) == nil {
		c.Current = ""
		if len(c.Tables) > 0 {
			c.Current = c.Tables[0].Code
		}
	}
}

// RTL reports whether the current language reads from right to left.
func (c *Catalog) RTL() bool {
	if c.Current == Pseudo && len(c.Tables) > 0 {
		return c.Tables[0].RTL
	}
	table := c.Table(c.Current)
	return table != nil && table.RTL
}

// Text returns the text of a key in the current language, or else in the first, or else the given
// value, or else the key itself. Args take the places of {0}, {1} and so on, and the first number among them
// chooses a plural form. In a text with any
// right-to-left letters, an argument that could disturb the order stands between Unicode isolates.
func (c *Catalog) Text(key, value string, args []string) string {
	var f Formatter
	return f.Text(c, key, value, args, "")
}

// Formatter keeps buffers between texts. The zero value is ready, for one goroutine.
type Formatter struct {
	stretched, filled []byte
	templates         map[string]template
}

// Text is [Catalog.Text] for a text that is formatted on every tick. It allocates nothing while the result
// is what it was before.
func (f *Formatter) Text(c *Catalog, key, value string, args []string, before string) string {
	if key != "" {
		value = c.lookup(key, value, args)
	}
	switch {
	case c.Current == Pseudo:
		f.stretched = appendStretched(f.stretched[:0], value)
	case len(args) > 0:
		f.stretched = append(f.stretched[:0], value...)
	default:
		return value
	}
	return f.fill(c, value, args, before)
}

// fill puts the arguments into stretched, which reads in the direction of value.
func (f *Formatter) fill(c *Catalog, value string, args []string, before string) string {
	// A text that is only its argument takes that one's direction.
	mixed := value != "{0}" && (typeset.HasRTL(value) || slices.ContainsFunc(args, typeset.HasRTL))
	rtl := mixed && typeset.ReadsRTL(value, c.RTL())
	f.filled = appendFilled(f.filled[:0], f.stretched, args, func(arg string) bool { return mixed && typeset.NeedsIsolate(arg, rtl) })
	if string(f.filled) == before {
		return before
	}
	return string(f.filled)
}

// appendFilled appends a text with args in their places. A place with no argument stays as it is.
func appendFilled(out, text []byte, args []string, isolate func(string) bool) []byte {
	for len(text) > 0 {
		if i, length := placeholder(text, len(args)); length > 0 {
			if isolate(args[i]) {
				out = typeset.AppendIsolated(out, args[i])
			} else {
				out = append(out, args[i]...)
			}
			text = text[length:]
		} else {
			out = append(out, text[0])
			text = text[1:]
		}
	}
	return out
}

// placeholder returns the number, below count, and the length of the {n} that a text starts with, or zeros.
func placeholder(text []byte, count int) (number, length int) {
	for i := 0; i < count && text[0] == '{'; i++ {
		var few [24]byte
		if want := append(strconv.AppendInt(few[:0], int64(i), 10), '}'); bytes.HasPrefix(text[1:], want) {
			return i, 1 + len(want)
		}
	}
	return 0, 0
}

func (c *Catalog) lookup(key, value string, args []string) string {
	if len(c.Tables) > 0 {
		for _, table := range [...]*Table{c.Table(c.Current), c.Tables[0]} {
			if table == nil {
				continue
			}
			if text := table.text(key, args); text != "" {
				return text
			}
		}
	}
	if value == "" {
		return key
	}
	return value
}
