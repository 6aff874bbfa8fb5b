package drawable

import (
	"github.com/diorama-editor/diorama/internal/engine/text/textbox"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// TextSpec describes a text.
var TextSpec = Spec[render.Text]{
	Form:   Text,
	Bounds: func(s Subject, text *render.Text) (geom.Rect, bool) { return textbox.Set(s.Assets, text).Bounds, true },
	Reach:  textReach,
	Inputs: []ecs.Term{ecs.With[render.TextOutline](), ecs.With[render.TextShadow]()},
	Hit: func(s Subject, text *render.Text, probe Probe) Hit {
		inLabel := text.Shown != "" && ecs.Has[ui.Rect](s.World, s.Entity) && text.Box.Canon().Contains(probe.Local)
		if inLabel || textbox.Set(s.Assets, text).Bounds.Contains(probe.Local) {
			return Shown
		}
		return Miss
	},
}

func textReach(s Subject, text *render.Text) geom.Rect {
	outline, _ := ecs.Get[render.TextOutline](s.World, s.Entity)
	shadow, _ := ecs.Get[render.TextShadow](s.World, s.Entity)
	set := textbox.Set(s.Assets, text)
	return Ink(set, outline, shadow).Union(set.Bounds)
}

// Ink returns a box that holds the letters of a text, with their outline and shadow.
func Ink(set textbox.Text, outline render.TextOutline, shadow render.TextShadow) geom.Rect {
	return Grown(set.Bounds, set.Size+outline.Width+shadow.Offset.Len()) // letters can overhang their lines
}

// Grown returns r with each side moved outward.
func Grown(r geom.Rect, by float64) geom.Rect {
	return r.Inset(geom.Insets{Left: -by, Top: -by, Right: -by, Bottom: -by})
}
