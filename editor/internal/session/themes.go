package session

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/usage"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/internal/format/themename"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/projects"
	"github.com/diorama-editor/diorama/scene"
)

// Themes edits the project's colours and styles.
type Themes struct {
	w *Workspace
	// shown is the theme that the viewport lays over the project's own, or "".
	shown string
}

// Current returns the theme that the viewport shows, with its unsaved changes.
func (t *Themes) Current() *theming.Theme { return t.w.Measurer.Theme() }

// follow shows a second theme for as long as its tab is in front.
func (t *Themes) follow() {
	w := t.w
	file := ""
	if w.front.Kind == filekind.Theme && w.front.Name != w.Settings.Theme {
		file = w.front.Name
	}
	if file != t.shown {
		t.shown = file
		w.Measurer.ShowTheme(file)
		w.Host.Send(protocol.Request{Theme: &protocol.Theme{File: file}})
	}
}

const firstTheme = "main" + assets.ThemeSuffix

// ensure returns the project's theme, and the actions that make it if there is none yet.
func (t *Themes) ensure() (file string, actions []action) {
	w := t.w
	if w.Settings.Theme != "" {
		return w.Settings.Theme, nil
	}
	if w.Assets.Check(assets.Theme.Name, firstTheme) != nil {
		stock, _ := fs.ReadFile(projects.FS, "blank/"+firstTheme) // it is embedded
		actions = append(actions, w.FileOps.createFile(firstTheme, stock))
	}
	return firstTheme, append(actions, w.addKey(scene.ProjectFile, scene.Path{"theme"}, scene.Text(firstTheme)))
}

// Open shows the project's theme. A project with none gets one.
func (t *Themes) Open() {
	file, actions := t.ensure()
	if actions == nil || t.w.done(t.w.doWide("Make the theme "+file, actions...)) {
		t.w.Open(file)
	}
}

// MakeSecond makes and opens a theme that starts with the colours of the project's own.
func (t *Themes) MakeSecond(name string) error {
	w := t.w
	name = cleanPath(name)
	own, err := w.Disk.loadNow(w.Settings.Theme)
	if err != nil {
		return err
	}
	d, _ := scene.Parse(name, fmt.Appendf(nil, "format: %d\n", scene.Format), own.Doc.Schema()) // it parses
	colors := scene.Path{theming.ColorsKey}
	if _, err := d.Apply(ops.Assign(ops.Assignment{Path: colors, Value: own.Doc.Value(scene.Root, colors)})); err != nil {
		return err
	}
	if err := w.FileOps.MakeFile(name, d.Bytes()); err != nil {
		return err
	}
	w.Open(name)
	return nil
}

// vetName returns why a name cannot be that of a new colour or style, or nil.
func (t *Themes) vetName(kind usage.Kind, name string) error {
	taken := t.Current().Colors
	if kind == usage.Style {
		taken = t.Current().Styles
	}
	if slices.Contains(taken, name) {
		return fmt.Errorf("the theme has a %s %q already; choose another name", kind, name)
	}
	return themename.Check(name)
}

// bareName returns what the user has typed as a name.
func bareName(typed string) string {
	return strings.TrimPrefix(strings.TrimSpace(typed), themename.Sigil)
}

// Rename gives a colour or a style another name in every theme and every scene.
func (t *Themes) Rename(thing usage.Thing, to string) error {
	to = bareName(to)
	if err := t.vetName(thing.Kind, to); err != nil && to != thing.Name {
		return err
	}
	return t.w.rename(fmt.Sprintf("Rename the %s %s to %s", thing.Kind, thing.Name, to), thing, to)
}

// NameColor adds a colour to the project's theme, and makes some fields of the scene use it.
func (t *Themes) NameColor(name string, color scene.Value, fields []ops.Assignment) error {
	w := t.w
	name = bareName(name)
	if err := t.vetName(usage.Color, name); err != nil {
		return err
	}
	for i := range fields {
		fields[i].Value = scene.Text(themename.Sigil + name)
	}
	file, actions := t.ensure()
	actions = append(actions, w.addKey(file, scene.Path{theming.ColorsKey, name}, color), w.inScene(ops.Assign(fields...)))
	return w.doWide("Name the colour "+name, actions...)
}

// MakeStyle moves the look of an entity into a new style of the project's theme, which the entity then takes.
func (t *Themes) MakeStyle(h scene.Handle, name string) error {
	w := t.w
	name = bareName(name)
	if err := t.vetName(usage.Style, name); err != nil {
		return err
	}
	d := w.current.Doc
	look := theming.Look(d.Schema(), func(component string) scene.Value { return ops.Styled(d, t.Current(), h, component) })
	if look.Equal(scene.Map()) {
		return errors.New("this entity has no look of its own yet; give it a sprite or a text, and change those first")
	}
	file, actions := t.ensure()
	actions = append(actions, w.addKey(file, scene.Path{theming.StylesKey, name}, look), w.inScene(ops.Restyle(h, name, look)))
	return w.doWide("Make the style "+name, actions...)
}
