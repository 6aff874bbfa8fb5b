package stage

import (
	"bufio"
	"fmt"
	"io"

	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/format/entitypath"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// Values returns every field of each registered component of e, as a map by component. An
// entity reference is its target's id.
func (s *Stage) Values(e ecs.Entity) scene.Value { return s.values(e, false) }

// Brief is Values without the cells of tile layers, which can be millions.
func (s *Stage) Brief(e ecs.Entity) scene.Value { return s.values(e, true) }

func (s *Stage) values(e ecs.Entity, brief bool) scene.Value {
	how := bind.Encoding{Brief: brief, Name: func(e ecs.Entity) string { return hierarchy.ID(s.World, e) }}
	values := scene.Map()
	for _, c := range s.Components.All() {
		if c.Has(s.World, e) {
			values = values.With(c.Name, c.Value(s.World, e, how))
		}
	}
	return values
}

func vector(v geom.Vec2) scene.Value { return scene.Vector(v.X, v.Y) }

// Dump writes the world as JSON, an entity a line, in the order of the hierarchy. If more is
// set, it adds to each entity's components.
func (s *Stage) Dump(out io.Writer, more func(scene.Handle, scene.Value) scene.Value) error {
	w := s.World
	b := bufio.NewWriter(out)
	fmt.Fprintf(b, `{"screen": %s, "entities": [`, vector(ecs.Resource[render.Screen](w).Size).JSON())
	var paths []string
	for i, n := range hierarchy.Order(w) {
		e := n.Entity
		path := entitypath.Escape(hierarchy.Name(w, e))
		if n.Depth > 0 {
			path = paths[n.Depth-1] + "/" + path
		}
		paths = append(paths[:n.Depth], path)
		t, _ := ecs.Get[transform.Transform](w, e)
		line := scene.Map().With("path", scene.Text(path)).With("name", scene.Text(hierarchy.Name(w, e)))
		if id := hierarchy.ID(w, e); id != "" {
			line = line.With("id", scene.Text(id))
		}
		line = line.With("active", scene.Bool(w.IsActive(e))).With("activeSelf", scene.Bool(hierarchy.ActiveSelf(w, e))).
			With("local", vector(t.Position)).With("world", vector(t.World.Origin))
		if r, ok := ecs.Get[ui.Rect](w, e); ok {
			corners := append(vector(r.Resolved.Min).Items(), vector(r.Resolved.Max).Items()...)
			line = line.With("rect", scene.List(corners...)).With("sortDepth", scene.Int(int64(r.SortDepth)))
		}
		if i > 0 {
			fmt.Fprint(b, ",")
		}
		components := s.Values(e)
		if more != nil {
			components = more(s.Handle(e), components)
		}
		fmt.Fprintf(b, "\n  %s", line.With("components", components).JSON())
	}
	fmt.Fprint(b, "\n]}\n")
	return b.Flush()
}
