package ops

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// Reparent moves entities to a parent, in front of its child before or else last, and keeps
// each where it is in the world.
func Reparent(tx *scene.Tx, m *Measurer, entities []scene.Handle, parent, before scene.Handle) error {
	d := tx.Document()
	entities = d.Outermost(entities)
	moving := map[scene.Handle]bool{}
	for _, h := range entities {
		moving[h] = true
	}
	siblings := d.Children(parent)
	for i := slices.Index(siblings, before); i >= 0 && moving[before]; i++ {
		before = scene.Root
		if i+1 < len(siblings) { // it moves too, so the next one marks the place
			before = siblings[i+1]
		}
	}
	measured := m.Measure(d, append(slices.Clone(entities), parent)...)
	for i, h := range entities {
		stays := d.Parent(h) == parent
		at := -1
		if before != scene.Root && d.Parent(before) == parent {
			at = d.Index(before)
		}
		if stays && at > d.Index(h) {
			at--
		}
		if err := tx.Move(h, parent, at); err != nil {
			return err
		}
		if g, pose := measured[i].under(measured[len(entities)]); !stays {
			if err := Assign(g.Put(d, pose)...)(tx); err != nil {
				return err
			}
		}
	}
	return nil
}

// Group puts entities into a new one, in the place of the first, and returns that.
func Group(tx *scene.Tx, m *Measurer, entities []scene.Handle) (scene.Handle, error) {
	d := tx.Document()
	entities = d.Outermost(entities)
	parent := d.Parent(entities[0])
	measured := m.Measure(d, entities...)
	toParent, _ := measured[0].Parent.Invert()
	box := toParent.Mul(measured[0].World).Bounds(measured[0].Box)
	for _, g := range measured {
		box = box.Union(toParent.Mul(g.World).Bounds(g.Box))
	}
	keys := scene.Map().With("name", scene.Text(FreeName(d, parent, "Group")))
	if measured[0].Form == drawable.Element {
		// Filling the parent keeps every member's anchors true at every screen size.
		full := scene.Map().With("stretch", scene.Vector(0, 1))
		keys = keys.With("rect", scene.Map().With("x", full).With("y", full))
	} else if at := tidyVector(geom.Vec2{}, box.Center(), 1); at != (geom.Vec2{}) {
		keys = keys.With("transform", scene.Map().With("position", vector(at)))
	}
	group, err := tx.Add(parent, d.Index(entities[0]), keys)
	if err != nil {
		return group, err
	}
	return group, Reparent(tx, m, entities, group, scene.Root)
}

// Delete removes entities.
func Delete(tx *scene.Tx, entities []scene.Handle) error {
	for _, h := range tx.Document().Outermost(entities) {
		if err := tx.Delete(h); err != nil {
			return err
		}
	}
	return nil
}

// Duplicate copies entities, each beside its original, and returns the copies. References
// among all that is copied lead to the copies.
func Duplicate(tx *scene.Tx, entities []scene.Handle) ([]scene.Handle, error) {
	d := tx.Document()
	entities = d.Outermost(entities)
	text, err := d.Copy(entities...)
	if err != nil {
		return nil, err
	}
	last := entities[len(entities)-1]
	copies, err := tx.Paste(d.Parent(last), d.Index(last)+1, text)
	for i := 0; i < len(copies) && err == nil; i++ {
		if original := entities[i]; d.Parent(original) != d.Parent(last) {
			err = tx.Move(copies[i], d.Parent(original), d.Index(original)+1)
		}
	}
	if err != nil {
		return nil, err
	}
	return copies, renumber(tx, copies)
}

// Paste adds the entities of a text after an entity, or at the end for Root.
func Paste(tx *scene.Tx, text string, after scene.Handle) ([]scene.Handle, error) {
	d := tx.Document()
	at := -1
	if after != scene.Root {
		at = d.Index(after) + 1
	}
	pasted, err := tx.Paste(d.Parent(after), at, text)
	if err != nil {
		return nil, err
	}
	return pasted, renumber(tx, pasted)
}

// renumber gives each new entity that shares its name with a sibling a free one.
func renumber(tx *scene.Tx, entities []scene.Handle) error {
	d := tx.Document()
	byParent := map[scene.Handle]*siblingNames{}
	for _, h := range entities {
		parent := d.Parent(h)
		if byParent[parent] == nil {
			byParent[parent] = namesUnder(d, parent)
		}
		names := byParent[parent]
		name := d.Name(h)
		if name == "" || names.uses[name] < 2 {
			continue
		}
		free := names.free(name)
		names.uses[name]--
		names.uses[free]++
		if err := tx.Set(h, scene.Path{"name"}, scene.Text(free)); err != nil {
			return err
		}
	}
	return nil
}

var numbered = regexp.MustCompile(`^(.*) (\d{1,9})$`)

// FreeName returns name, or if a child of parent has it, name with the next free number.
func FreeName(d *scene.Document, parent scene.Handle, name string) string {
	return namesUnder(d, parent).free(name)
}

// siblingNames counts the names of the children of one entity. No name may go out of use.
type siblingNames struct {
	uses map[string]int
	// skips leads from a name that is taken to a later one, with none free in between.
	skips map[string]string
}

func namesUnder(d *scene.Document, parent scene.Handle) *siblingNames {
	names := &siblingNames{uses: map[string]int{}, skips: map[string]string{}}
	for _, h := range d.Children(parent) {
		names.uses[d.Name(h)]++
	}
	return names
}

func (s *siblingNames) free(name string) string {
	var passed []string
	for s.uses[name] > 0 {
		passed = append(passed, name)
		if later, known := s.skips[name]; known {
			name = later
		} else {
			name = nextName(name)
		}
	}
	for _, taken := range passed {
		s.skips[taken] = name
	}
	return name
}

// nextName counts on from the number that ends a name, or from 1.
func nextName(name string) string {
	m := numbered.FindStringSubmatch(name)
	if m == nil {
		return name + " 2"
	}
	n, _ := strconv.Atoi(m[2]) // it is digits
	return fmt.Sprintf("%s %d", m[1], n+1)
}

// Way is a direction in the outline.
type Way int

// The ways: among the siblings, out to stand after the parent, or into the sibling before.
const (
	Up Way = iota
	Down
	Out
	In
)

// Shift moves entities one place through the outline, if there is room. It is Reparent for the keyboard.
func Shift(tx *scene.Tx, m *Measurer, entities []scene.Handle, way Way) error {
	d := tx.Document()
	entities = d.Outermost(entities)
	first := entities[0]
	last := entities[len(entities)-1]
	sibling := func(of scene.Handle, by int) scene.Handle {
		if siblings, i := d.Children(d.Parent(of)), d.Index(of)+by; i >= 0 && i < len(siblings) {
			return siblings[i]
		}
		return scene.Root
	}
	switch {
	case way == Up && sibling(first, -1) != scene.Root:
		return Reparent(tx, m, entities, d.Parent(first), sibling(first, -1))
	case way == Down && sibling(last, 1) != scene.Root:
		return Reparent(tx, m, entities, d.Parent(last), sibling(last, 2))
	case way == Out && d.Parent(first) != scene.Root:
		return Reparent(tx, m, entities, d.Parent(d.Parent(first)), sibling(d.Parent(first), 1))
	case way == In && sibling(first, -1) != scene.Root:
		return Reparent(tx, m, entities, sibling(first, -1), scene.Root)
	}
	return nil
}
