package viewport

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

func inGroup(g ops.Geometry) bool { return g.Driven&ui.InGroup != 0 }

// places returns the main entity of a group's children and those others that take room, in order.
func (s *surface) places(main ops.Geometry) []ops.Geometry {
	d := s.ws.Tab().Doc
	return slices.DeleteFunc(s.ws.Measurer.Measure(d, d.Children(d.Parent(main.Handle))...), func(g ops.Geometry) bool {
		return g.Handle != main.Handle && (!inGroup(g) || !d.ActiveSelf(g.Handle))
	})
}

// nearestPlace returns the position of the place whose middle is nearest to a point of the world.
func nearestPlace(places []ops.Geometry, at geom.Vec2) int {
	nearest := slices.MinFunc(places, func(a, b ops.Geometry) int {
		return cmp.Compare(a.Bounds().Center().Sub(at).Len(), b.Bounds().Center().Sub(at).Len())
	})
	return slices.IndexFunc(places, func(g ops.Geometry) bool { return g.Handle == nearest.Handle })
}

// takePlace returns the edit that gives the main entity, and the selected ones beside it, the place of a sibling.
func (s *surface) takePlace(main, sibling scene.Handle) scene.Edit {
	return func(tx *scene.Tx) error {
		d := tx.Document()
		siblings := d.Children(d.Parent(main))
		before := sibling
		if i := d.Index(sibling); i > d.Index(main) {
			before = append(slices.Clip(siblings), scene.Root)[i+1]
		}
		if s.ws.IsSelected(sibling) {
			return nil
		}
		moved := slices.DeleteFunc(slices.Clone(siblings), func(h scene.Handle) bool { return h != main && !s.ws.IsSelected(h) })
		return ops.Reparent(tx, s.ws.Measurer, moved, d.Parent(main), before)
	}
}

// reorder is move for the children of a group, which have a place in its order but no position.
func (s *surface) reorder(start geom.Vec2, main ops.Geometry) *tool.Drag {
	places := s.places(main)
	gesture := s.ws.Begin("Reorder" + s.ws.Subject(s.ws.Selection()))
	grabbed := main.Bounds().Center().Sub(s.toWorld(start))
	last := -1
	d := &tool.Drag{Cursor: moveCursor(), End: gesture.End}
	d.Move = func() {
		middle := s.toWorld(s.pointer).Add(grabbed)
		d.Draw = func(p tool.Painter) {
			p.Outline(geom.Translation(middle.Sub(main.Bounds().Center())).Mul(main.World), main.Box, guideColor, 1.5)
		}
		if i := nearestPlace(places, middle); i != last {
			last = i
			d.Caption = fmt.Sprintf("%d of %d", i+1, len(places))
			if err := gesture.Edit(s.takePlace(main.Handle, places[i].Handle)); err != nil {
				d.Caption = err.Error()
			}
		}
	}
	return d
}

// nudgeInGroup swaps the main entity with its neighbour in a direction.
func (s *surface) nudgeInGroup(main ops.Geometry, direction geom.Vec2) {
	from := main.Bounds().Center()
	places := slices.DeleteFunc(s.places(main), func(g ops.Geometry) bool {
		return g.Bounds().Center().Sub(from).Dot(direction) < main.Bounds().Size().Mul(direction).Len()/2 || g.Handle == main.Handle
	})
	if len(places) > 0 {
		s.ws.Do("Reorder"+s.ws.Subject(s.ws.Selection()), s.takePlace(main.Handle, places[nearestPlace(places, from)].Handle))
	}
}
