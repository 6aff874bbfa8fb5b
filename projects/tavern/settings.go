package main

import (
	"slices"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/lang"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/sound"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// Volume goes on a slider.
type Volume struct {
	_     struct{} `doc:"Makes the entity's slider set the volume of a group of sounds."`
	Group string   `doc:"The name of the group of sounds."`
}

func volumeSystem() schedule.System {
	return schedule.CallbackFunc(schedule.Spec{
		Name: "Volume",
		Uses: []ecs.Term{ecs.Receives[ui.Slid](), ecs.Reads[Volume](), ecs.WritesResource[sound.Volumes]()},
	}, func(c *schedule.Context) error {
		for _, slid := range ecs.Events[ui.Slid](c.World) {
			if volume, ok := ecs.Get[Volume](c.World, slid.Entity); ok {
				ecs.MutResource[sound.Volumes](c.World).Set(volume.Group, slid.Value)
			}
		}
		return nil
	})
}

// languageSystem runs while editing too, so that the dropdown names the language that is previewed.
func languageSystem() schedule.System {
	return schedule.CallbackFunc(schedule.Spec{
		Name: "Language", WhileEditing: true,
		Uses: []ecs.Term{ecs.Receives[ui.Chosen](), ecs.Writes[ui.Dropdown]()},
	}, func(c *schedule.Context) error {
		w := c.World
		codes := lang.All(c.World)
		for _, chosen := range ecs.Events[ui.Chosen](w) {
			if chosen.Entity == find(w, "language") {
				return lang.Set(w, codes[chosen.Index])
			}
		}
		part[ui.Dropdown](w, "language").Selected = max(slices.Index(codes, lang.Current(w)), 0)
		return nil
	})
}

func greetingSystem() schedule.System {
	return schedule.CallbackFunc(schedule.Spec{
		Name: "Greeting",
		Uses: []ecs.Term{ecs.Receives[ui.Edited](), ecs.Writes[render.Text]()},
	}, func(c *schedule.Context) error {
		for _, edited := range ecs.Events[ui.Edited](c.World) {
			switch {
			case edited.Entity != find(c.World, "guest-name"):
			case edited.Value == "":
				say(c.World, "greeting", "home.welcome")
			default:
				say(c.World, "greeting", "home.welcomeBack", edited.Value)
			}
		}
		return nil
	})
}
