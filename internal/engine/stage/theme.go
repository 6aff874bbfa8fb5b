package stage

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"sync"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/scene"
)

// ThemeKeys returns the description of a theme file.
var ThemeKeys = sync.OnceValue(func() *scene.Field { return theming.Keys(BuiltInSchema()) })

// themeChoice is the resource that names the theme which lies over the project's, or none.
type themeChoice struct {
	store.Structural
	file string
}

// Theme returns the theme in use.
func (s *Stage) Theme() *theming.Theme { return s.theme }

// ChosenTheme returns the file that lies over the project's theme, or "".
func (s *Stage) ChosenTheme() string { return ecs.Resource[themeChoice](s.World).file }

// readTheme returns the project's theme with another laid over it, unless that is "".
func (s *Stage) readTheme(over string) (theme *theming.Theme, findings scene.Findings) {
	theme = &theming.Theme{}
	for _, file := range slices.Compact([]string{s.Project.Theme, over}) {
		if file != "" {
			var found scene.Findings
			theme, found = theming.Read(s.Assets.FS, theming.Keys(s.Components.Schema()), file, theme)
			findings = append(findings, found...)
		}
	}
	return theme, findings
}

// ShowTheme lays a theme file over the project's own, or none for "". A file with faults gives what it can.
func (s *Stage) ShowTheme(file string) {
	ecs.MutResource[themeChoice](s.World).file = file
	var theme *theming.Theme
	theme, s.ThemeFindings = s.readTheme(file)
	s.useTheme(theme)
}

func (s *Stage) rereadTheme() { s.ShowTheme(s.ChosenTheme()) }

// SwitchTheme is ShowTheme for a running game, which refuses a file with errors. w may be a system's view.
func (s *Stage) SwitchTheme(w *ecs.World, file string) error {
	if file != "" {
		file = path.Clean(file)
		if err := s.Assets.Check(assets.Theme.Name, file); err != nil {
			return err
		}
	}
	theme, findings := s.readTheme(file)
	if err := findings.Err(); err != nil {
		return err
	}
	w.Defer(func(w *ecs.World) {
		ecs.MutResource[themeChoice](w).file = file
		s.useTheme(theme)
	})
	return nil
}

// useTheme changes each value that a theme gives differently than the last one.
func (s *Stage) useTheme(theme *theming.Theme) {
	before := s.theme
	s.theme = theme
	var users []ecs.Entity
	for b := range s.World.Query(ecs.Reads[theming.Use](), ecs.IncludeInactive()) {
		for i := range b.Len() {
			users = append(users, b.Entity(i))
		}
	}
	for _, e := range users {
		use, _ := ecs.Get[theming.Use](s.World, e)
		s.resettle(e, s.settings(before, e, use), s.settings(theme, e, use))
	}
}

// SetStyle gives an entity another style, or none for "". w may be a system's view.
func (s *Stage) SetStyle(w *ecs.World, e ecs.Entity, name string) error {
	if name != "" && !s.theme.HasStyle(name) {
		return fmt.Errorf("%s has no style %q, which %q is to get; add it there", cmp.Or(s.theme.File, "the project"), name, hierarchy.Path(w, e))
	}
	w.Defer(func(w *ecs.World) {
		if !w.Alive(e) {
			return
		}
		use, _ := ecs.Get[theming.Use](w, e)
		if use.Style == "" {
			use.Own = append(s.ownLook(e), use.Own...)
			slices.Sort(use.Own)
			use.Own = slices.Compact(use.Own)
		}
		use.Style = name
		ecs.Add(w, e, theming.Style{Name: name})
		s.setUse(e, use)
	})
	return nil
}

// ownLook lists what an entity with no style has set for itself, in its scene or by code.
func (s *Stage) ownLook(e ecs.Entity) []string {
	schema := s.Components.Schema()
	look := theming.Look(schema, func(component string) scene.Value {
		return s.Components.Component(component).Value(s.World, e, bind.Encoding{Name: func(ecs.Entity) string { return "" }})
	})
	return theming.UseOf(schema, look.All()).Own
}

// setUse changes what an entity takes from the theme.
func (s *Stage) setUse(e ecs.Entity, use theming.Use) {
	before, _ := ecs.Get[theming.Use](s.World, e)
	ecs.Add(s.World, e, use)
	s.resettle(e, s.settings(s.theme, e, before), s.settings(s.theme, e, use))
}

func (s *Stage) settings(theme *theming.Theme, e ecs.Entity, use theming.Use) []theming.Setting {
	return theme.Settings(s.Components.Schema(), use, func(component string) bool {
		return s.Components.Component(component).Has(s.World, e)
	})
}

// resettle takes an entity from some settings to others. It leaves alone those that stay the same.
func (s *Stage) resettle(e ecs.Entity, before, after []theming.Setting) {
	for _, old := range before {
		if slices.ContainsFunc(after, func(other theming.Setting) bool { return slices.Equal(other.Path, old.Path) }) {
			continue
		}
		if c := s.Components.Component(old.Path[0]); len(old.Path) == 1 {
			c.Remove(s.World, e)
		} else if c.Has(s.World, e) {
			c.Set(s.World, e, old.Path[1:], scene.Value{}, s.Resolve)
		}
	}
	for _, setting := range after {
		if slices.ContainsFunc(before, func(old theming.Setting) bool {
			return slices.Equal(old.Path, setting.Path) && old.Value.Equal(setting.Value)
		}) {
			continue
		}
		switch c := s.Components.Component(setting.Path[0]); {
		case len(setting.Path) == 1 && !c.Has(s.World, e):
			c.Add(s.World, e, scene.Value{}, s.Resolve)
		case len(setting.Path) > 1 && c.Has(s.World, e):
			c.Set(s.World, e, setting.Path[1:], setting.Value, s.Resolve)
		}
	}
}

// SetField changes a field of a component that an entity has. The value may name a colour or a style.
func (s *Stage) SetField(e ecs.Entity, p scene.Path, v scene.Value) {
	if p[0] == theming.Component {
		_ = s.SetStyle(s.World, e, v.Text()) // with an unknown name, the entity stays as it is
		return
	}
	c := s.Components.Component(p[0])
	if f := s.Components.Schema().Field(p); f != nil && f.Kind == scene.KindColor {
		if resolved, ok := s.theme.Resolve(v); ok {
			v = scene.Color(resolved)
		}
	}
	c.Set(s.World, e, p[1:], v, s.Resolve)
	s.fillTilesets(e)
}
