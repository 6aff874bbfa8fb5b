package markup_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/text/markup"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/render"
)

func TestTagsStyleTheirPartsAndFaultsStayText(t *testing.T) {
	for text, want := range map[string]struct{ plain, fault string }{
		"a[color=#f00]b[size=200%]c[/size][/color]": {"abc", ""},
		"[[x] [icon=coin.png]":                      {"[x] \ufffc", ""},
		"[colour=#f00]a":                            {"[colour=#f00]a", `did you mean "color"`},
		"[wave]a":                                   {"a", "never closed"},
		"[wave][shake]a[/wave][/shake]":             {"a[/wave]", "put [/shake] first"},
		"a [b":                                      {"a [b", "write [["},
		"[size=big]a[/size]":                        {"[size=big]a[/size]", "gives no size"},
	} {
		encoded, _, err := markup.Encode(text)
		if got := markup.Plain(encoded); got != want.plain || (err == nil) != (want.fault == "") || !strings.Contains(fmt.Sprint(err), want.fault) {
			t.Errorf("%s: got %q and %v, want %v", text, got, err, want)
		}
	}
}

func TestArgumentsAndTypingAreNeverMarkup(t *testing.T) {
	s := stagetest.Scene(t, `
- {name: A, text: {value: "[color=#0f0]Go[/color] {0}{1}", markup: true, args: ["[color=#f00]x", "\x01wave\x01"]}}
- {name: B, text: {value: "[wave]a[/wave]"}}
- canvas: {}
  children: [{name: C, rect: {}, text: {markup: true}, textInput: {value: "[wave]a[/wave]"}}]
  name: UI`)
	stagetest.Tick(t, s, 6)
	for path, want := range map[string]string{"A": "Go [color=#f00]xwave", "B": "[wave]a[/wave]", "UI/C": "[wave]a[/wave]"} {
		text := stagetest.Component[render.Text](t, s, path)
		for _, style := range markup.Parts(text.Marked, 1) {
			if style.Wave || style.Color == "#f00" {
				t.Errorf("%s has the style %v", path, style)
			}
		}
		if text.Shown != want {
			t.Errorf("%s shows %q, want %q", path, text.Shown, want)
		}
	}
}

func TestATypewriterCountsWholeCharacters(t *testing.T) {
	s := stagetest.Scene(t, `- {name: A, text: {value: "e\u0301[wave]👩‍👩‍👧[/wave]ab", markup: true}, typewriter: {speed: 10}}`)
	stagetest.Tick(t, s, 12)
	if got := stagetest.Component[render.Typewriter](t, s, "A"); got.Length != 4 || got.Done {
		t.Errorf("after two of four characters it is %+v", got)
	}
	stagetest.Tick(t, s, 18)
	if !stagetest.Component[render.Typewriter](t, s, "A").Done {
		t.Error("it is not done")
	}
}

func FuzzEncode(f *testing.F) {
	f.Add("a[color=#f00]b[[[size=2]c[/size][/color][icon=x]")
	f.Fuzz(func(t *testing.T, text string) {
		encoded, _, _ := markup.Encode(text)
		if plain := markup.Plain(encoded); !strings.ContainsAny(text, "["+markup.Fence) && plain != text {
			t.Errorf("%q has become %q", text, plain)
		}
	})
}
