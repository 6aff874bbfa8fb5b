package ops

import (
	"image"
	"io/fs"
	"maps"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/internal/engine/tileset"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// Geometry is where an entity is, and the components that put it there.
type Geometry struct {
	view.Shape
	Transform transform.Transform
	Rect      ui.Rect
	Sprite    render.Sprite
	// IsGroup says that it has a layout.
	IsCanvas, IsGroup bool
}

// Measurer finds where entities are without asking the host, which may be busy or gone. It
// runs the real runtime on just the entities that matter: those asked about, their ancestors,
// the cameras, and all of any group that they are in.
type Measurer struct {
	// Screen is the size of the game's screen.
	Screen image.Point

	stage *stage.Stage
	doc   *scene.Document
	stop  func()
	// eyes holds the cameras of doc, and the canvases that name one.
	eyes map[scene.Handle]bool
}

// NewMeasurer returns a measurer for the scenes of a project. The caller must Close it.
func NewMeasurer(files fs.FS, project scene.Project) *Measurer {
	m := &Measurer{Screen: project.Window.Size, stage: stage.New(), stop: func() {}}
	m.stage.Systems.Workers = 1
	_ = m.stage.Open(files, project) // the built-in systems always build
	return m
}

// Close releases it.
func (m *Measurer) Close() {
	m.stop()
	m.stage.Close()
}

// Forget makes it read an asset again.
func (m *Measurer) Forget(name string) { m.stage.Reload(name) }

// Configure takes on the project's settings anew.
func (m *Measurer) Configure(project scene.Project) {
	_ = m.stage.Configure(project) // a project that has been read binds only known controls
}

// SetLanguage measures texts in a language, or for "" in the project's first.
func (m *Measurer) SetLanguage(code string) { m.stage.SetLanguage(code) }

// Tables returns the project's string tables.
func (m *Measurer) Tables() []*translate.Table {
	return ecs.Resource[translate.Catalog](m.stage.World).Tables
}

// Tilesets returns the tileset files as the editor has them.
func (m *Measurer) Tilesets() *tileset.Library { return m.stage.Tilesets }

// Theme returns the theme that it measures with.
func (m *Measurer) Theme() *theming.Theme { return m.stage.Theme() }

// ShowTheme lays a theme over the project's own, or none for "".
func (m *Measurer) ShowTheme(file string) { m.stage.ShowTheme(file) }

func (m *Measurer) follow(d *scene.Document) {
	if d == m.doc {
		return
	}
	m.stop()
	m.doc = d
	m.eyes = map[scene.Handle]bool{}
	note := func(h scene.Handle) {
		for name, value := range d.Written(h) {
			if name == "camera" || name == "canvas" && !value.IsNull() {
				m.eyes[h] = true
			}
		}
	}
	for h := range d.All() {
		note(h)
	}
	m.stop = d.Listen(func(c scene.Change) {
		for _, h := range slices.Concat(c.Added, c.Updated) {
			note(h)
		}
	})
}

// maxMembers bounds the descendants that are loaded to give groups their boxes.
const maxMembers = 1000

// Measure returns the geometry of each entity, which may be Root.
func (m *Measurer) Measure(d *scene.Document, entities ...scene.Handle) []Geometry {
	return m.MeasurePosed(d, nil, entities...)
}

// MeasurePosed is Measure for a scene in which some fields have other values.
func (m *Measurer) MeasurePosed(d *scene.Document, pose []Assignment, entities ...scene.Handle) []Geometry {
	m.follow(d)
	wanted := slices.Concat(entities, slices.Collect(maps.Keys(m.eyes)))
	room := maxMembers
	for _, h := range entities {
		if h == scene.Root || slices.Contains(d.Components(h), "rect") {
			continue
		}
		for member := range d.Descendants(h) {
			room--
			if room < 0 {
				break
			}
			wanted = append(wanted, member)
		}
	}
	wanted = append(wanted, inGroupsWith(d, entities)...)
	m.stage.SetScreen(m.Screen.X, m.Screen.Y)
	m.stage.LoadPart(d, withAncestors(d, wanted))
	for _, a := range pose {
		if c, e := m.stage.Components.Component(a.Path[0]), m.stage.Entity(a.Entity); c != nil && e != 0 && c.Has(m.stage.World, e) {
			m.stage.SetField(e, a.Path, a.Value)
		}
	}
	m.stage.Schedule.RunEditing()

	w := m.stage.World
	all := make([]Geometry, len(entities))
	for i, h := range entities {
		e := m.stage.Entity(h)
		all[i].Shape = view.ShapeOf(m.stage, e)
		all[i].Transform, _ = ecs.Get[transform.Transform](w, e)
		all[i].IsCanvas = ecs.Has[ui.Canvas](w, e)
		all[i].IsGroup = ecs.Has[ui.Layout](w, e)
		all[i].Rect, _ = ecs.Get[ui.Rect](w, e)
		all[i].Sprite, _ = ecs.Get[render.Sprite](w, e)
	}
	return all
}

// inGroupsWith returns the descendants of each group that holds or is one of the entities, since
// any of them can move it.
func inGroupsWith(d *scene.Document, entities []scene.Handle) (members []scene.Handle) {
	seen := map[scene.Handle]bool{}
	outermost := []scene.Handle{}
	for _, h := range entities {
		for ; h != scene.Root && d.Has(h) && !seen[h]; h = d.Parent(h) {
			seen[h] = true
			if has(d, h, "layout") {
				outermost = append(outermost, h)
			}
		}
	}
	if len(outermost) > 1 {
		outermost = d.Outermost(outermost)
	}
	for _, group := range outermost {
		members = slices.AppendSeq(members, d.Descendants(group))
	}
	return members
}

// withAncestors returns the entities that d still has, and their ancestors, in the order of the file.
func withAncestors(d *scene.Document, entities []scene.Handle) []scene.Handle {
	in := map[scene.Handle]bool{}
	parents := map[scene.Handle][]scene.Handle{}
	for _, h := range entities {
		for ; h != scene.Root && d.Has(h) && !in[h]; h = d.Parent(h) {
			parents[d.Parent(h)] = append(parents[d.Parent(h)], h)
			in[h] = true
		}
	}
	var order []scene.Handle
	var collect func(scene.Handle)
	collect = func(parent scene.Handle) {
		children := parents[parent]
		if len(children) > 1 {
			children = d.Children(parent)
		}
		for _, h := range children {
			if in[h] {
				order = append(order, h)
				collect(h)
			}
		}
	}
	collect(scene.Root)
	return order
}

// Values returns the built-in components of each entity, with what the runtime works out for them.
func (m *Measurer) Values(d *scene.Document, entities []scene.Handle) []scene.Value {
	m.Measure(d, entities...)
	values := make([]scene.Value, len(entities))
	for i, h := range entities {
		values[i] = m.stage.Brief(m.stage.Entity(h))
	}
	return values
}

// Frame returns what the game's screen shows of the world.
func (m *Measurer) Frame(d *scene.Document) geom.Rect {
	m.Measure(d)
	return view.ScreenToWorld(m.stage.World).Bounds(geom.Rect{Max: geom.V(float64(m.Screen.X), float64(m.Screen.Y))})
}

// Overview returns the part of the world to show of a document at first. For a prefab, which has no
// screen of its own, that is its content with some room around it. For any other scene it is Frame.
func (m *Measurer) Overview(d *scene.Document) (area geom.Rect, isPrefab bool) {
	m.follow(d)
	top := d.Children(scene.Root)
	if len(top) != 1 || len(m.eyes) > 0 || has(d, top[0], "canvas") {
		return m.Frame(d), false
	}
	area = m.Measure(d, top[0])[0].Bounds()
	marked, _ := d.Value(scene.Root, scene.Path{"prefab"}).Bool()
	if frame := m.Frame(d); !marked && frame.Union(area) == frame { // a small scene that is made for the screen
		return frame, false
	}
	const leastMargin = 8
	return drawable.Grown(area, max(area.Size().Len()/12, leastMargin)), true
}
