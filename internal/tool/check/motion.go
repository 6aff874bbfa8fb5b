package check

import (
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/scene"
)

func checkVelocity(s subject) {
	if v, _ := get[motion.Velocity](s); v.Linear != (geom.Vec2{}) && s.has("rect") {
		s.warn("velocity.linear", "has no effect, since layout places a UI element; move it with a tween of rect.offset")
	}
}

func checkFollow(s subject) {
	if s.has("rect") {
		s.warn("follow", "has no effect, since layout places a UI element; put the follow on an entity with no rect, above a world-space canvas")
	}
}

// checkTween reports a tween whose field something else sets in each tick, or that has the wrong kind of goal.
func checkTween(s subject) {
	tween, _ := get[motion.Tween](s)
	schema := s.doc.Schema()
	p := schema.ParsePath(tween.Field)
	field := schema.Field(p)
	if len(p) < 2 || field == nil { // reading the scene has reported that
		return
	}
	if by, cure := overrider(s, p); by != "" {
		s.warn("tween.field", "is %s, which %s overrides, so nothing changes; %s", tween.Field, by, cure)
		return
	}
	isColor := field.Kind == scene.KindColor
	switch {
	case isColor && !tween.Color.Set && tween.To != 0:
		s.warn("tween.to", "has no effect, since %s is a colour; give tween.color in its place", tween.Field)
	case !isColor && tween.Color.Set:
		s.warn("tween.color", "has no effect, since %s is a number; give tween.to in its place", tween.Field)
	}
}

// layoutCures names the fields to tween on a UI element in place of those that layout sets.
var layoutCures = map[string]string{
	"transform.position": "rect.offset.x or rect.offset.y",
	"sprite.size":        "rect.x.size, rect.y.size or transform.scale",
	"sprite.pivot":       "rect.x.pivot or rect.y.pivot",
}

// overrider names what takes the place of the field at p, and what to do about it. It returns "" if nothing does.
func overrider(s subject, p scene.Path) (by, cure string) {
	top := p[:2].String()
	axis := map[string]string{"0": "x", "1": "y"}[p[len(p)-1]] // a path counts the parts of a vector
	drivers := strings.Split(s.doc.Schema().Field(p[:2]).DrivenBy, ",")
	if i := slices.IndexFunc(drivers, s.has); i >= 0 {
		if instead, known := layoutCures[top]; known {
			return "layout", "tween " + instead
		}
		return "the component " + drivers[i], "remove one of the two"
	}
	if follow, _ := get[motion.Follow](s); top == "transform.position" && s.doc.Value(s.handle, scene.Path{"follow", "target"}).Text() != "" {
		if follow.Lag == 0 && (axis == "x" && !follow.LockX || axis == "y" && !follow.LockY) {
			return "the component follow", "tween follow.offset"
		}
	}
	if top == "rect.offset" { // an axis of the offset counts where the anchor of that axis does
		p = scene.Path{"rect", axis, "anchor"}
	}
	if driver := view.ShapeOf(s.stage, s.stage.Entity(s.handle)).Driver(p); strings.HasSuffix(driver, "layout") {
		return "layout", "tween transform.scale, or a child that the layout does not place"
	}
	return "", ""
}
