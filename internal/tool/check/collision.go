package check

import (
	"maps"
	"slices"
	"strconv"

	"github.com/diorama-editor/diorama/internal/engine/behaviour"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/scene"
)

// Layers returns the names of a project's collision layers.
func Layers(p scene.Project) []string {
	names := []string{collision.WorldLayer, collision.CharacterLayer, "player", "enemies"}
	for _, name := range p.Layers {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func checkLayers(s subject, component, layer string, mask []string) {
	known := Layers(s.project.Project)
	try := func(field, name string) {
		if !slices.Contains(known, name) {
			s.warn(component+field, "is %q, which is no collision layer%s", name, nearest.Hint(name, known, "; list it under layers in "+scene.ProjectFile))
		}
	}
	if layer != "" {
		try(".layer", layer)
	}
	for i, name := range mask {
		try(".mask."+strconv.Itoa(i), name)
	}
}

func checkCollider(s subject) {
	collider, _ := get[collision.Collider](s)
	checkLayers(s, "collider", collider.Layer, collider.Mask)
	if !s.has("shape") && !s.has("tilemap") {
		s.warn("collider", "has no effect, since the entity has no shape; add one")
	}
}

func checkCharacter(s subject) {
	character, _ := get[collision.Character](s)
	checkLayers(s, "character", character.Layer, character.Mask)
	switch {
	case s.has("rect"):
		s.warn("character", "has no effect, since layout places a UI element; remove one of the two")
	case s.has("velocity") && s.doc.Value(s.handle, scene.Path{"velocity", "linear"}).Len() > 0:
		s.warn("velocity.linear", "moves the character through walls; give character.velocity in its place")
	}
}

// checkActions takes pairs of a field and the action that it names.
func checkActions(s subject, component string, fields ...[2]string) {
	for _, field := range fields {
		name := field[1]
		if _, bound := s.project.Actions[name]; !bound && name != "" && behaviour.StandardActions[name] == nil {
			known := slices.Concat(slices.Sorted(maps.Keys(s.project.Actions)), slices.Sorted(maps.Keys(behaviour.StandardActions)))
			s.warn(component+"."+field[0], "is %q, which is no action of the project%s", name, nearest.Hint(name, known, "; add it under actions in "+scene.ProjectFile))
		}
	}
}

func checkPlatformer(s subject) {
	p, _ := get[motion.Platformer](s)
	checkActions(s, "platformer", [2]string{"left", p.Left}, [2]string{"right", p.Right}, [2]string{"jump", p.Jump}, [2]string{"down", p.Down})
	if character, _ := get[collision.Character](s); character.Gravity == 0 {
		s.warn("platformer", "cannot jump, since the character has no gravity; set character.gravity, such as to 2000")
	}
}

func checkTopDown(s subject) {
	t, _ := get[motion.TopDown](s)
	checkActions(s, "topDown", [2]string{"left", t.Left}, [2]string{"right", t.Right}, [2]string{"up", t.Up}, [2]string{"down", t.Down})
	if s.has("platformer") {
		s.warn("topDown", "steers the same character as platformer does; remove one of the two")
	}
}

// referent returns the entity that a field of the subject names, or the root.
func (s subject) referent(field ...string) scene.Handle {
	h, _ := s.doc.ByID(scene.Reference(s.doc.Value(s.handle, field)))
	return h
}

func checkPatrol(s subject) {
	for h := s.referent("patrol", "route"); h != scene.Root; h = s.doc.Parent(h) {
		if h == s.handle {
			s.warn("patrol.route", "moves with the entity, which can never catch up; put the route beside it")
		}
	}
}

func checkLimits(s subject) {
	h := s.referent("camera", "limits")
	if h == scene.Root {
		return
	}
	for component := range s.doc.Written(h) {
		if own := s.doc.Schema().Component(component); component == "shape" || component == "tilemap" || own != nil && slices.Contains(own.Implies, "shape") {
			return
		}
	}
	s.warn("camera.limits", "names %q, which has neither a shape nor tiles; name an entity that has", s.doc.Name(h))
}
