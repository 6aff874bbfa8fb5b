package translate

import (
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/text/markup"
)

// template is a text with markup, before its arguments are put in.
type template struct{ encoded, stretched, plain string }

// maxTemplates bounds those that a formatter keeps.
const maxTemplates = 4096

// Marked is [Formatter.Text] for a text with markup, which it returns as package markup encodes it.
func (f *Formatter) Marked(c *Catalog, key, value string, args []string, before string) string {
	if key != "" {
		value = c.lookup(key, value, args)
	}
	t := f.template(value)
	f.stretched = append(f.stretched[:0], t.encoded...)
	if c.Current == Pseudo {
		f.stretched = append(f.stretched[:0], t.stretched...)
	}
	if slices.ContainsFunc(args, func(arg string) bool { return strings.Contains(arg, markup.Fence) }) {
		args = slices.Clone(args)
		for i := range args {
			args[i] = strings.ReplaceAll(args[i], markup.Fence, "")
		}
	}
	return f.fill(c, t.plain, args, before)
}

func (f *Formatter) template(text string) template {
	t, known := f.templates[text]
	if known {
		return t
	}
	if f.templates == nil || len(f.templates) == maxTemplates {
		f.templates = map[string]template{}
	}
	t.encoded, _, _ = markup.Encode(text) // checking the scene reports a fault
	t.plain = markup.Plain(t.encoded)
	parts := strings.Split(t.encoded, markup.Fence)
	for i := 0; i < len(parts); i += 2 {
		parts[i] = string(appendStretched(nil, parts[i]))
	}
	t.stretched = strings.Join(parts, markup.Fence)
	f.templates[text] = t
	return t
}
