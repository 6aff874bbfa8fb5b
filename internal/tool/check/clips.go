package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/keyframe"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/scene"
)

func clipNames(d *scene.Document, h scene.Handle) (names []string) {
	for _, clip := range d.Value(h, scene.Path{"animator", "clips"}).Items() {
		names = append(names, clip.Get("name").Text())
	}
	return names
}

// checkPlayed reports a trigger whose clip is missing.
func checkPlayed(s subject, clip string) {
	owner := cmp.Or(s.referent("trigger", "animator"), s.handle)
	if names := clipNames(s.doc, owner); !slices.Contains(names, clip) {
		s.warn("trigger.play", "is %q, which is no clip of %q%s", clip, s.doc.Name(owner),
			nearest.Hint(clip, names, "; add the clip there, or choose another entity under trigger.animator"))
	}
}

func checkAnimator(s subject) {
	names := clipNames(s.doc, s.handle)
	for i, clip := range s.doc.Value(s.handle, scene.Path{"animator", "clips"}).Items() {
		at := fmt.Sprintf("animator.clips.%d.", i)
		if slices.Index(names, names[i]) < i {
			s.warn(at+"name", "is %q, as that of an earlier clip is, so it never plays; give it its own", names[i])
		}
		for j, track := range clip.Get("tracks").Items() {
			checkTrack(s, fmt.Sprintf("%stracks.%d.", at, j), track)
		}
	}
}

// checkTrack takes the dotted path of a track, with a dot at its end.
func checkTrack(s subject, at string, track scene.Value) {
	target := s.handle
	if id := scene.Reference(track.Get("target")); id != "" {
		target, _ = s.doc.ByID(id)
	}
	name := track.Get("field").Text()
	schema := s.doc.Schema()
	p, f := keyframe.FieldOf(schema, name)
	switch {
	case target == scene.Root: // reading the scene has reported that
		return
	case f == nil && !slices.ContainsFunc(s.doc.Components(target), func(c string) bool { return schema.Component(c) == nil && strings.HasPrefix(name, c+".") }):
		s.warn(at+"field", "is %q, which is no field that can be keyed%s", name, nearest.Hint(name, keyable(s.doc, target), "; name one such as transform.position"))
		return
	case f == nil: // only the game knows that component
		return
	case len(p) > 1 && !slices.Contains(s.doc.Components(target), p[0]) && s.doc.Value(target, scene.Path{theming.Component}).IsZero():
		s.warn(at+"field", "is %s, but %q has no %s; add one, or remove the track", name, s.doc.Name(target), p[0])
		return
	case len(p) > 1 && layoutCures[p[:2].String()] != "" && slices.Contains(s.doc.Components(target), "rect"):
		s.warn(at+"field", "is %s, which layout overrides, so nothing changes; key %s", name, layoutCures[p[:2].String()])
	}
	for k, key := range track.Get("keys").Items() {
		field := fmt.Sprintf("%skeys.%d.value", at, k)
		value := key.Get("value")
		err := f.Check(p, value)
		if err == nil && f.Kind == scene.KindAsset && scene.AssetPath(value) != "" {
			err = s.library.Verify(f.Of, scene.AssetPath(value))
		}
		if value.IsZero() {
			s.warn(field, "is missing; give the key a value for %s", name)
		} else if err != nil {
			s.warn(field, "does not fit: %v", err)
		}
	}
}

// keyable lists the fields at the top of an entity's components.
func keyable(d *scene.Document, h scene.Handle) []string {
	names := []string{"active"}
	for _, component := range d.Components(h) {
		if c := d.Schema().Component(component); c != nil {
			for _, f := range c.Fields {
				names = append(names, component+"."+f.Name)
			}
		}
	}
	return names
}
