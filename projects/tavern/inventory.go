package main

import (
	"fmt"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// Item goes on a control, whose sprite is its picture and whose text is its count.
type Item struct {
	_       struct{} `doc:"A slot of the inventory."`
	Key     string   `doc:"The item's texts are items.KEY.name and items.KEY.about in the string tables."`
	Count   int      `min:"0" doc:"How many are left."`
	Weight  float64  `min:"0" step:"0.1" doc:"The weight of one item, in kilograms."`
	Quality float64  `min:"0" max:"1" doc:"How full the item's gauge is."`
	Usable  bool     `doc:"Use takes one away."`
}

// Selection is the resource that holds the item which had the focus last.
type Selection struct{ Item ecs.Entity }

// useSystem takes the focus from a chosen item straight to Use, and back. The arrow keys would
// select each item on the way.
func useSystem() schedule.System {
	return schedule.CallbackFunc(schedule.Spec{
		Name: "Use",
		Uses: []ecs.Term{
			ecs.Receives[ui.Clicked](), ecs.ReadsResource[Selection](), ecs.Writes[Item](), ecs.Writes[render.Text](), ecs.Writes[render.Sprite](),
		},
	}, func(c *schedule.Context) error {
		w := c.World
		selected := ecs.Resource[Selection](c.World).Item
		for _, clicked := range ecs.Events[ui.Clicked](w) {
			switch item := ecs.Mut[Item](w, selected); {
			case item == nil || !item.canUse():
			case clicked.Entity == selected:
				ui.Focus(w, find(w, "use"))
			case clicked.Entity == find(w, "use"):
				item.Count--
				ui.Focus(w, selected)
				if text := ecs.Mut[render.Text](w, selected); text != nil {
					text.Value = fmt.Sprint(item.Count)
				}
				if sprite := ecs.Mut[render.Sprite](w, selected); sprite != nil && item.Count == 0 {
					sprite.Color.A /= 4
				}
			}
		}
		return nil
	})
}

func (i Item) canUse() bool { return i.Usable && i.Count > 0 }

func detailsSystem() schedule.System {
	return schedule.CallbackFunc(schedule.Spec{
		Name: "Details",
		Uses: []ecs.Term{
			ecs.ReadsResource[ui.State](), ecs.WritesResource[Selection](), ecs.Reads[Item](),
			ecs.Writes[render.Text](), ecs.Writes[render.Sprite](), ecs.Writes[render.Fill](), ecs.Writes[render.Border](), ecs.Writes[ui.Control](),
		},
	}, func(c *schedule.Context) error {
		w := c.World
		focused := ecs.Resource[ui.State](c.World).Focused
		item, ok := ecs.Get[Item](w, focused)
		if !ok {
			return nil
		}
		selection := ecs.MutResource[Selection](w)
		outline(w, selection.Item, 0)
		outline(w, focused, 3)
		selection.Item = focused
		say(w, "item-name", "items."+item.Key+".name")
		say(w, "item-about", "items."+item.Key+".about")
		say(w, "item-quality", "inventory.quality", whole(100*item.Quality))
		say(w, "item-weight", "inventory.weight", whole(1000*item.Weight))
		picture, _ := ecs.Get[render.Sprite](w, focused)
		part[render.Sprite](w, "item-icon").Image = picture.Image
		part[render.Fill](w, "item-gauge").Amount = item.Quality
		part[ui.Control](w, "use").Disabled = !item.canUse()
		return nil
	})
}

// outline marks the selected slot, which shows no focus ring to a player with a mouse.
func outline(w *ecs.World, slot ecs.Entity, width float64) {
	if border := ecs.Mut[render.Border](w, slot); border != nil {
		border.Width = width
	}
}

// Pack goes on a radio button.
type Pack struct {
	_        struct{} `doc:"What the player carries things in, while the entity's toggle is on."`
	Capacity float64  `above:"0" doc:"The most weight that the bag holds, in kilograms."`
}

// loadSystem reads the radio buttons, where an event would not tell it which one starts on.
func loadSystem() schedule.System {
	return schedule.QueryFunc(schedule.Spec{
		Name:  "Load",
		Query: []ecs.Term{ecs.Reads[Pack](), ecs.Reads[ui.Toggle](), ecs.IncludeInactive()},
		Uses:  []ecs.Term{ecs.Reads[Item](), ecs.Writes[ui.Progress](), ecs.Writes[render.Text]()},
	}, func(c *schedule.Context, packs ecs.Batch) error {
		var load float64
		for _, item := range ecs.All[Item](c.World) {
			load += float64(item.Count) * item.Weight
		}
		for i, pack := range ecs.Read[Pack](packs) {
			if ecs.Read[ui.Toggle](packs)[i].On {
				part[ui.Progress](c.World, "load").Value = min(load/pack.Capacity, 1)
				say(c.World, "load-label", "inventory.load", whole(load), whole(pack.Capacity))
			}
		}
		return nil
	})
}

func whole(x float64) string { return fmt.Sprintf("%.0f", x) }
