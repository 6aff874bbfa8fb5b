package behaviour

import (
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// hadRegion marks a sprite that has been seen with a region, since no filter tells of a removal.
type hadRegion struct{}

// RegionMark returns a term on the private component that the systems of [SpriteSizes] keep on sprites.
func RegionMark() ecs.Term { return ecs.With[hadRegion]() }

// SpriteSizes returns the systems that give a sprite with no size that of its image or region.
func SpriteSizes(library *assets.Library) []schedule.System {
	fit := func(w *ecs.World, b ecs.Batch) {
		sprites := ecs.Read[render.Sprite](b)
		for i := range sprites {
			fitSprite(w, library, b.Entity(i), &sprites[i])
		}
	}
	sprites := schedule.QueryFunc(schedule.Spec{
		Name: "SpriteSize", Phase: schedule.Post, Last: true, Before: []string{"UILayout"}, WhileEditing: true,
		Query: []ecs.Term{ecs.Changed[render.Sprite](), ecs.Writes[render.Sprite](), ecs.Without[ui.Rect](), ecs.IncludeInactive()},
		Uses:  []ecs.Term{ecs.Reads[render.Region]()},
	}, func(c *schedule.Context, b ecs.Batch) error {
		fit(c.World, b)
		return nil
	})
	regions := schedule.CallbackFunc(schedule.Spec{
		Name: "RegionSize", Phase: schedule.Post, Last: true, After: []string{"SpriteSize"}, Before: []string{"UILayout"}, WhileEditing: true,
		Uses: []ecs.Term{ecs.Writes[render.Sprite](), ecs.Reads[render.Region]()},
	}, func(c *schedule.Context) error {
		w := c.World
		sprite := ecs.Reads[render.Sprite]()
		region := ecs.Reads[render.Region]()
		free := ecs.Without[ui.Rect]()
		all := ecs.IncludeInactive()
		for b := range w.Query(sprite, region, free, all) {
			sprites := ecs.Read[render.Sprite](b)
			regions := ecs.Read[render.Region](b)
			for i := range sprites {
				if sprites[i].Size.V != regions[i].Size {
					fitSprite(w, library, b.Entity(i), &sprites[i])
				}
			}
		}
		for b := range w.Query(region, ecs.Without[hadRegion](), all) {
			for i := range b.Len() {
				ecs.Add(w, b.Entity(i), hadRegion{})
			}
		}
		for b := range w.Query(sprite, ecs.With[hadRegion](), ecs.Without[render.Region](), free, all) {
			fit(w, b)
			for i := range b.Len() {
				ecs.Remove[hadRegion](w, b.Entity(i))
			}
		}
		return nil
	})
	return []schedule.System{sprites, regions}
}

// fitSprite only reads through sprite, which is e's. It is not for UI elements.
func fitSprite(w *ecs.World, library *assets.Library, e ecs.Entity, sprite *render.Sprite) {
	if sprite.Size.Set {
		return
	}
	size := render.NewSprite("").Size.V
	if region, _ := ecs.Get[render.Region](w, e); region.Size.X > 0 && region.Size.Y > 0 {
		size = region.Size
	} else if sprite.Image != "" {
		if pixels, err := library.ImageSize(sprite.Image); err == nil {
			size = geom.V(float64(pixels.X), float64(pixels.Y))
		}
	}
	if sprite.Size.V != size {
		ecs.Mut[render.Sprite](w, e).Size.V = size
	}
}
