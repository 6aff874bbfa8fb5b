package layout

import (
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/text/markup"
	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/engine/ui/interact"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// Texts returns the system that works out what each text shows, before layout measures it.
func Texts() schedule.System {
	var formatter translate.Formatter
	return schedule.QueryFunc(schedule.Spec{
		Name: "Texts", Phase: schedule.Post, Last: true, Before: []string{"UILayout"}, WhileEditing: true,
		Query: []ecs.Term{ecs.Writes[render.Text](), ecs.IncludeInactive()},
		Uses:  []ecs.Term{ecs.Reads[ui.Dropdown](), ecs.Reads[ui.TextInput]()},
	}, func(c *schedule.Context, b ecs.Batch) error {
		catalog := ecs.Resource[translate.Catalog](c.World)
		texts := ecs.Read[render.Text](b)
		inputs := store.Open[ui.TextInput]((*store.World)(c.World), false)
		dropdowns := store.Open[ui.Dropdown]((*store.World)(c.World), false)
		for i := range texts {
			t := &texts[i]
			e := b.Entity(i)
			var shown, marked string
			input := inputs.Get(store.Entity(e))
			list := dropdowns.Get(store.Entity(e))
			switch {
			case input != nil && input.Value != "":
				shown = interact.Masked(input, t.Shown)
			case list != nil && list.Selected >= 0 && list.Selected < len(list.Options):
				shown = formatter.Text(catalog, list.Options[list.Selected].Key, list.Options[list.Selected].Value, nil, t.Shown)
			case t.Markup:
				marked = formatter.Marked(catalog, t.Key, t.Value, t.Args, t.Marked)
				shown = t.Shown
				if marked != t.Marked || marked == "" {
					shown = markup.Plain(marked)
				}
			default:
				shown = formatter.Text(catalog, t.Key, t.Value, t.Args, t.Shown)
			}
			if shown != t.Shown || marked != t.Marked {
				t = ecs.Mut[render.Text](c.World, e)
				t.Shown = shown
				t.Marked = marked
			}
		}
		return nil
	})
}
