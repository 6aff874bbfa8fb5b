package behaviour

import (
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// regionChanges is the cache of the sprites whose regions have changed. It keeps a journal, since
// no filter tells of a removal.
type regionChanges struct {
	// onElements wait until they are UI elements no longer.
	onElements store.Set
}

// SpriteSizes returns the systems that give a sprite with no size that of its image or region.
func SpriteSizes(library *assets.Library) []schedule.System {
	sprites := schedule.QueryFunc(schedule.Spec{
		Name: "SpriteSize", Phase: schedule.Post, Last: true, Before: []string{"UILayout"}, WhileEditing: true,
		Query: []ecs.Term{ecs.Changed[render.Sprite](), ecs.Writes[render.Sprite](), ecs.Without[ui.Rect](), ecs.IncludeInactive()},
		Uses:  []ecs.Term{ecs.Reads[render.Region]()},
	}, func(c *schedule.Context, b ecs.Batch) error {
		sprites := ecs.Read[render.Sprite](b)
		for i := range sprites {
			fitSprite(c.World, library, b.Entity(i), &sprites[i])
		}
		return nil
	})
	regions := schedule.CallbackFunc(schedule.Spec{
		Name: "RegionSize", Phase: schedule.Post, Last: true, After: []string{"SpriteSize"}, Before: []string{"UILayout"}, WhileEditing: true,
		Uses: []ecs.Term{ecs.Writes[render.Sprite](), ecs.Reads[render.Region]()},
	}, func(c *schedule.Context) error {
		fitToRegions(c.World, library)
		return nil
	})
	return []schedule.System{sprites, regions}
}

// fitToRegions sizes the sprites whose regions have been added, written or removed.
func fitToRegions(w *ecs.World, library *assets.Library) {
	inner := (*store.World)(w)
	sprites := store.Open[render.Sprite](inner, false)
	elements := store.Members(inner, store.Term(ecs.With[ui.Rect]()))
	waiting := &store.Cache[regionChanges](inner).onElements
	changed := store.Watching[regionChanges](inner, store.Term(ecs.With[render.Region]())).Take(inner)
	changed.Union(waiting)
	changed.Intersect(sprites.Members())
	waiting.Union(changed)
	waiting.Intersect(elements)
	changed.Subtract(elements)
	for e := range changed.All(inner) {
		fitSprite(w, library, ecs.Entity(e), sprites.Get(e))
	}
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
