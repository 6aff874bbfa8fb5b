package behaviour

import (
	"github.com/diorama-editor/diorama/internal/assets"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// SpriteSizes returns the systems that give a sprite with no size that of its image or region.
func SpriteSizes(library *assets.Library) []schedule.System {
	fit := func(c *schedule.Context, b ecs.Batch) error {
		sprites := ecs.Read[render.Sprite](b)
		for i := range sprites {
			if sprites[i].Size.Set {
				continue
			}
			size := render.NewSprite("").Size.V
			if region, _ := ecs.Get[render.Region](c.World, b.Entity(i)); region.Size.X > 0 && region.Size.Y > 0 {
				size = region.Size
			} else if name := sprites[i].Image; name != "" {
				if pixels, err := library.ImageSize(name); err == nil {
					size = geom.V(float64(pixels.X), float64(pixels.Y))
				}
			}
			if sprites[i].Size.V != size {
				ecs.Mut[render.Sprite](c.World, b.Entity(i)).Size.V = size
			}
		}
		return nil
	}
	system := func(name string, changed ecs.Term, after ...string) schedule.System {
		return schedule.QueryFunc(schedule.Spec{
			Name: name, Phase: schedule.Post, Last: true, After: after, Before: []string{"UILayout"}, WhileEditing: true,
			Query: []ecs.Term{changed, ecs.Writes[render.Sprite](), ecs.Without[ui.Rect](), ecs.IncludeInactive()},
			Uses:  []ecs.Term{ecs.Reads[render.Region]()},
		}, fit)
	}
	return []schedule.System{system("SpriteSize", ecs.Changed[render.Sprite]()), system("RegionSize", ecs.Changed[render.Region](), "SpriteSize")}
}
