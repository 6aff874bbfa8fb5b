package stage_test

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/theme"
	"github.com/diorama-editor/diorama/scene"
)

const (
	mainTheme = `colors: {accent: "#ff8000", ink: "#000011", hover: $accent}
styles:
  button:
    sprite: {color: $accent}
    border: {radius: 3, color: $ink}
    text: {size: 30}
    control: {hoverColor: $hover}
  danger: {sprite: {color: "#ff0000"}, textShadow: {}}
`
	themedScene = `entities:
  - name: UI
    canvas: {}
    children:
      - {name: Button, button: {}, sprite: {}, text: {value: Go}, style: {name: button}}
      - {name: Own, rect: {}, sprite: {color: "#ffffff"}, border: {width: 2}, style: {name: button}}
      - {name: Label, rect: {}, text: {color: $ink}, style: {name: danger}}
      - {name: Plain, rect: {}, sprite: {color: "#123456"}, text: {}}
  - {name: Torch, active: false, game.Glow: {stops: [{color: $accent}, {color: "#fff"}]}}
`
)

type glow struct{ Stops []struct{ Color color.NRGBA } }

func openThemed(t *testing.T, files fstest.MapFS) (*stage.Stage, scene.Findings) {
	t.Helper()
	s := stage.New()
	if err := bind.Register(&s.Components, "game.Glow", glow{}); err != nil {
		t.Fatal(err)
	}
	project, _ := scene.ReadProject(fstest.MapFS{})
	project.Theme = "main.theme.yaml"
	if err := s.Open(files, project); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	d, warnings, err := s.Read("a.scene.yaml", []byte(themedScene))
	if err != nil {
		t.Fatal(err)
	}
	s.Load(d, nil)
	return s, warnings
}

func themeFiles(main, other string) fstest.MapFS {
	return fstest.MapFS{"main.theme.yaml": {Data: []byte(main)}, "other.theme.yaml": {Data: []byte(other)}}
}

func expectValues(t *testing.T, s *stage.Stage, want map[string]string) {
	t.Helper()
	for place, value := range want {
		path, field, _ := strings.Cut(place, " ")
		if got := s.Values(hierarchy.Find(s.World, path)).Get(s.Components.Schema().ParsePath(field)...).Text(); got != value {
			t.Errorf("%s is %q, want %q", place, got, value)
		}
	}
}

func TestAnEntityTakesWhatItDoesNotSetFromItsStyle(t *testing.T) {
	s, warnings := openThemed(t, themeFiles(mainTheme, ""))
	if len(warnings) > 0 {
		t.Error(warnings)
	}
	expectValues(t, s, map[string]string{
		"UI/Button sprite.color": "#ff8000", "UI/Button border.radius": "3", "UI/Button text.size": "30", "UI/Button control.hoverColor": "#ff8000",
		"UI/Own sprite.color": "#ffffff", "UI/Own border.width": "2", "UI/Own border.color": "#000011", "UI/Own text.size": "",
		"UI/Label text.color": "#000011", "UI/Label sprite.color": "", "UI/Label textShadow.offset.y": "2",
		"Torch game.Glow.stops.0.color": "#ff8000",
	})
}

func TestANameThatTheThemeLacksIsAWarningWithTheNearest(t *testing.T) {
	_, warnings := openThemed(t, themeFiles(strings.NewReplacer("ink:", "inks:", "danger:", "dangers:").Replace(mainTheme), ""))
	for _, want := range []string{`text.color is $ink, but main.theme.yaml has no such colour; did you mean "$inks"?`, `did you mean "dangers"?`} {
		if !strings.Contains(warnings.Error(), want) || warnings.Err() != nil {
			t.Errorf("want %q among\n%v", want, warnings)
		}
	}
	s, _ := openThemed(t, themeFiles("colors: {a: $b, b: $a, bad name: '#fff'}", ""))
	if got := s.ThemeFindings.Error(); strings.Count(got, "leads to no colour") != 2 || !strings.Contains(got, "cannot be a name") {
		t.Errorf("got\n%s", got)
	}
}

func TestAGameSwitchesThemesAndStyles(t *testing.T) {
	files := themeFiles(mainTheme, "colors: {accent: '#00f'}\nstyles: {button: {text: {color: $accent}}}")
	files["bad.theme.yaml"] = &fstest.MapFile{Data: []byte("colors: {accent: blue}")}
	s, _ := openThemed(t, files)
	w := s.World
	stagetest.Component[render.Text](t, s, "UI/Button").Size = 50
	for _, file := range []string{"none.theme.yaml", "bad.theme.yaml"} {
		if err := theme.Set(w, file); err == nil || theme.Current(w) != "main.theme.yaml" {
			t.Errorf("%s gave %v", file, err)
		}
	}
	if err := theme.Set(w, "other.theme.yaml"); err != nil {
		t.Fatal(err)
	}
	expectValues(t, s, map[string]string{
		"UI/Button sprite.color": "#0000ff", "UI/Button control.hoverColor": "#0000ff", "UI/Button text.color": "#0000ff",
		"UI/Button border.radius": "3", "UI/Button text.size": "50", "Torch game.Glow.stops.0.color": "#0000ff",
	})

	next, _ := openThemed(t, files)
	next.Restore(s.Save())
	if c, _ := theme.Color(next.World, "hover"); c.B != 0xff || theme.Set(next.World, "") != nil {
		t.Errorf("a new build has the colour %v", c)
	}
	expectValues(t, next, map[string]string{"UI/Button sprite.color": "#ff8000", "UI/Button text.color": "#ffffff"})

	plain := hierarchy.Find(w, "UI/Plain")
	if theme.SetStyle(w, plain, "none") == nil || theme.SetStyle(w, plain, "button") != nil {
		t.Error("a style is refused if and only if the theme lacks it")
	}
	expectValues(t, s, map[string]string{"UI/Plain sprite.color": "#123456", "UI/Plain text.size": "30", "UI/Plain border.radius": "3"})
	_ = theme.SetStyle(w, plain, "")
	expectValues(t, s, map[string]string{"UI/Plain sprite.color": "#123456", "UI/Plain text.size": "16"})
	if ecs.Has[render.Border](w, plain) {
		t.Error("the style's border has stayed")
	}
}

func randomTheme(random *rand.Rand) string {
	some := func(parts ...string) string {
		var kept []string
		for _, part := range parts {
			if random.IntN(3) > 0 {
				kept = append(kept, strings.ReplaceAll(part, "N", fmt.Sprint(1+random.IntN(3))))
			}
		}
		return "{" + strings.Join(kept, ", ") + "}"
	}
	style := func() string {
		return some("sprite: "+some("color: $accent"), "border: "+some("radius: N", "width: N", "color: $ink"), "textOutline: "+some("width: N"),
			"text: "+some("size: N0", "color: '#N00'"), "control: "+some("hoverColor: $ink"))
	}
	return "colors: " + some("accent: '#N0N'", "ink: $accent") + "\nstyles: " + some("button: "+style(), "danger: "+style())
}

func TestAWorldThatFollowsAThemeEqualsOneLoadedWithIt(t *testing.T) {
	dump := func(s *stage.Stage) string {
		var out strings.Builder
		s.Schedule.RunEditing()
		_ = s.Dump(&out, nil)
		return out.String()
	}
	random := rand.New(rand.NewPCG(1, 1))
	files := themeFiles(mainTheme, "")
	followed, _ := openThemed(t, files)
	for range 100 {
		text := randomTheme(random)
		files["main.theme.yaml"].Data = []byte(text)
		followed.Reload("main.theme.yaml")
		if fresh, _ := openThemed(t, files); dump(fresh) != dump(followed) {
			t.Fatalf("after\n%s\nthe world is\n%s\nwant\n%s", text, dump(followed), dump(fresh))
		}
	}
}
