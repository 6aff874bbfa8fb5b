package layout

import (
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
		for i := range texts {
			t := &texts[i]
			e := b.Entity(i)
			var shown string
			input, _ := ecs.Get[ui.TextInput](c.World, e)
			switch list, _ := ecs.Get[ui.Dropdown](c.World, e); {
			case input.Value != "":
				shown = interact.Masked(&input, t.Shown)
			case list.Selected >= 0 && list.Selected < len(list.Options):
				shown = formatter.Text(catalog, list.Options[list.Selected].Key, list.Options[list.Selected].Value, nil, t.Shown)
			default:
				shown = formatter.Text(catalog, t.Key, t.Value, t.Args, t.Shown)
			}
			if shown != t.Shown {
				ecs.Mut[render.Text](c.World, e).Shown = shown
			}
		}
		return nil
	})
}
