package lang_test

import (
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/lang"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

func TestTextsAndLayoutFollowASystemsSwitchInTheSameTick(t *testing.T) {
	g := game.New(files)
	defer g.Close()
	var code string
	g.Systems.Add(schedule.CallbackFunc(schedule.Spec{Name: "Switch"}, func(c *schedule.Context) error { return lang.Set(c.World, code) }))
	width := 0.0
	for _, c := range [][2]string{{"en", "Play"}, {lang.Pseudo, "[Plááý]"}, {"de", "Spielen"}} { // each wider than the last
		code = c[0]
		if err := g.Tick(); err != nil {
			t.Fatal(err)
		}
		text, _ := ecs.Get[render.Text](g.World(), g.Find("@play"))
		if text.Shown != c[1] || text.Box.Size().X <= width {
			t.Errorf("in %s it shows %q in %v, want %q in more than %v", code, text.Shown, text.Box.Size().X, c[1], width)
		}
		width = text.Box.Size().X
	}
}

func TestTheLanguageOutlastsASceneAndAnUnknownCode(t *testing.T) {
	g := game.New(files)
	defer g.Close()
	for range 2 {
		if err := g.Load(""); err != nil {
			t.Fatal(err)
		}
		if lang.Current(g.World()) == "en" {
			_ = lang.Set(g.World(), "de") // checked below
		}
	}
	err := lang.Set(g.World(), "fr")
	text, _ := ecs.Get[render.Text](g.World(), g.Find("@play"))
	if err == nil || !strings.Contains(err.Error(), `"fr"; the project file lists [en, de]`) || text.Shown != "Spielen" || lang.Current(g.World()) != "de" {
		t.Errorf("got the error %v, and %q in %q", err, text.Shown, lang.Current(g.World()))
	}
}
