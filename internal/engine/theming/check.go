package theming

import (
	"fmt"
	"slices"

	"github.com/diorama-editor/diorama/internal/format/themename"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/scene"
)

// Check warns of each colour and style that a scene or a resource names, and the theme lacks. For
// a theme file, t must be the theme of that file, whose own names are checked too.
func (t *Theme) Check(d *scene.Document) scene.Findings {
	if t.unreadable { // which is the one thing to report
		return nil
	}
	c := checker{theme: t, colors: nearest.NewIndex(t.Colors), styles: nearest.NewIndex(t.Styles)}
	for _, h := range slices.AppendSeq([]scene.Handle{scene.Root}, d.All()) {
		d.Visit(h, func(p scene.Path, f *scene.Field, v scene.Value) {
			if message := c.fault(p, f, v); message != "" {
				c.findings = append(c.findings, scene.Finding{Severity: scene.Warning, Entity: h, Field: slices.Clone(p), Message: message})
			}
		})
	}
	for _, key := range []string{ColorsKey, StylesKey} {
		for name := range d.Value(scene.Root, scene.Path{key}).All() {
			if err := themename.Check(name); err != nil && d.File() == t.File {
				c.findings = append(c.findings, scene.Finding{Severity: scene.Warning, Field: scene.Path{key, name}, Message: err.Error()})
			}
		}
	}
	return d.Locate(c.findings)
}

type checker struct {
	theme          *Theme
	colors, styles *nearest.Index
	findings       scene.Findings
}

// fault returns what is wrong with the name that a value holds, or "".
func (c *checker) fault(p scene.Path, f *scene.Field, v scene.Value) string {
	t := c.theme
	if f.Editor == Component && scene.Reference(v) != "" && !t.HasStyle(v.Text()) {
		return fmt.Sprintf("%s is %.60q, %s", p, v.Text(), c.lacks("style", c.styles.Name(v.Text())))
	}
	name, named := themename.OfColor(v.Text())
	if f.Kind != scene.KindColor || !named {
		return ""
	}
	switch _, resolves := t.Color(name); {
	case t.written[name].IsZero():
		meant := c.colors.Name(name)
		if meant != "" {
			meant = themename.Sigil + meant
		}
		return fmt.Sprintf("%s is %.60s, %s", p, v.Text(), c.lacks("colour", meant))
	case !resolves && p[0] == ColorsKey:
		return fmt.Sprintf("%s is %.60s, and following such names leads to no colour; give one of them a value such as \"#ff8000\"", p, v.Text())
	}
	return ""
}

func (c *checker) lacks(what, meant string) string {
	switch {
	case c.theme.File == "":
		return "but the project has no theme; name a theme file under theme in " + scene.ProjectFile
	case meant != "":
		return fmt.Sprintf("but %s has no such %s; did you mean %q?", c.theme.File, what, meant)
	}
	return fmt.Sprintf("but %s has no such %s; add it there, or choose another", c.theme.File, what)
}
