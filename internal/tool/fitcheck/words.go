package fitcheck

import (
	"fmt"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/engine/text/typeset"
	"github.com/diorama-editor/diorama/internal/engine/ui/interact"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// displayText is one thing that a text may come to show.
type displayText struct {
	component string
	ui.Option
	args []string
}

// displayTexts returns all that a text may show: for a dropdown, each of its options, and for a text input its value and keys.
func displayTexts(w *ecs.World, e ecs.Entity, t *render.Text) []displayText {
	list, isList := ecs.Get[ui.Dropdown](w, e)
	var all []displayText
	if !isList || list.Selected < 0 || list.Selected >= len(list.Options) {
		all = append(all, displayText{"text", ui.Option{Key: t.Key, Value: t.Value}, t.Args})
	}
	for _, option := range list.Options {
		all = append(all, displayText{"dropdown", option, nil})
	}
	if field, ok := ecs.Get[ui.TextInput](w, e); ok {
		all = append(all, displayText{"textInput", ui.Option{Value: interact.Masked(&field, "") + field.Keys}, nil})
	}
	return all
}

// eachChecked visits the entities that do not opt out, parents first.
func eachChecked(w *ecs.World, visit func(hierarchy.Node)) {
	order := hierarchy.Order(w)
	for i := 0; i < len(order); i++ {
		if n := order[i]; ecs.Has[ui.Unchecked](w, n.Entity) {
			i += int(n.Descendants)
		} else {
			visit(n)
		}
	}
}

// checkWords looks for missing translations and glyphs, which no screen's size changes.
func checkWords(s *stage.Stage, r *report) {
	w := s.World
	here := occurrence{language: r.now.language}
	catalog := ecs.Resource[translate.Catalog](w)
	table := catalog.Table(catalog.Current)
	if table != nil && table.Texts == nil { // its file cannot be read, which is the one thing to report
		return
	}
	eachChecked(w, func(n hierarchy.Node) {
		t, ok := ecs.Get[render.Text](w, n.Entity)
		if !ok {
			return
		}
		for _, words := range displayTexts(w, n.Entity, &t) {
			f := fault{entity: s.Handle(n.Entity), component: words.component}
			if words.Key != "" && catalog.Current != translate.Pseudo && (table == nil || !table.Has(words.Key)) {
				f.what = fmt.Sprintf("has no translation of %q", words.Key)
				if r.cures[words.Key] == "" {
					r.cures[words.Key] = keyCure(catalog, r.keys(), words.Key)
				}
				f.cure = r.cures[words.Key]
				r.add(f, here)
			}
			if table != nil && table.MissingForms(words.Key) != nil {
				f.what = fmt.Sprintf("lacks the plural form %s of %q", strings.Join(table.MissingForms(words.Key), " and "), words.Key)
				f.cure = "add it to the string table"
				r.add(f, here)
			}
			if missing := s.Assets.Family(t.Font).Break(catalog.Text(words.Key, words.Value, words.args), typeset.Options{}).Missing; missing != nil {
				f.what = fmt.Sprintf("has no glyph for %q", string(missing[:min(len(missing), 8)]))
				f.cure = "choose a font that has, or add one to fallbackFonts in " + scene.ProjectFile
				r.add(f, here)
			}
		}
	})
}

func keyCure(catalog *translate.Catalog, keys *nearest.Index, key string) string {
	if len(catalog.Tables) == 0 {
		return "list a string table under languages in " + scene.ProjectFile
	}
	if !slices.ContainsFunc(catalog.Tables, func(t *translate.Table) bool { return t.Has(key) }) {
		if meant := keys.Name(key); meant != "" && meant != key {
			return fmt.Sprintf("did you mean %q?", meant)
		}
	}
	return "add it to the string table"
}
