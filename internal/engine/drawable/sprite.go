package drawable

import (
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
)

// SpriteSpec describes a sprite.
var SpriteSpec = Spec[render.Sprite]{
	Form:   Sprite,
	Bounds: func(_ Subject, sprite *render.Sprite) (geom.Rect, bool) { return sprite.Bounds(), true },
	Reach:  func(_ Subject, sprite *render.Sprite) geom.Rect { return sprite.Bounds() },
	Hit: func(s Subject, sprite *render.Sprite, probe Probe) Hit {
		switch {
		case !sprite.Bounds().Canon().Contains(probe.Local):
			return Miss
		case spriteShows(s, sprite, probe.Local):
			return Shown
		default:
			return InBox
		}
	},
}

// spriteShows reports whether a sprite is opaque at a point of its box.
func spriteShows(s Subject, sprite *render.Sprite, local geom.Vec2) bool {
	if sprite.Image == "" || sprite.Color.A == 0 {
		return sprite.Color.A > 0
	}
	at := local.Sub(sprite.Bounds().Min)
	u := at.X / sprite.Size.V.X
	v := at.Y / sprite.Size.V.Y
	if sprite.FlipX {
		u = 1 - u
	}
	if sprite.FlipY {
		v = 1 - v
	}
	region, _ := ecs.Get[render.Region](s.World, s.Entity)
	if region.Size.X*region.Size.Y <= 0 {
		size, _ := s.Assets.ImageSize(sprite.Image) // with no image, Opaque looks at no pixel
		region = render.Region{Size: geom.V(float64(size.X), float64(size.Y))}
	}
	return s.Assets.Opaque(sprite.Image, region.Position.Add(region.Size.Mul(geom.V(u, v))))
}
