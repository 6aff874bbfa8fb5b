package paint

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/sweep"
	"github.com/diorama-editor/diorama/internal/engine/tileshape"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// casters holds the edges that cast shadows in a frame, on the image.
type casters struct {
	edges []edge
	// shared holds the position in edges of each edge of a tile.
	shared   map[edge]int
	reader   tileshape.Reader
	points   []geom.Vec2
	vertices []ebiten.Vertex
	indices  []uint32
}

// edge has what it outlines on its right. It casts a shadow only from there, so a wall is lit itself.
type edge struct{ from, to geom.Vec2 }

func cross(a, b geom.Vec2) float64 { return geom.Affine{X: a, Y: b}.Det() }

// findCasters collects the edges that the lamps can reach.
func (p *Painter) findCasters() {
	c := &p.lighting.casters
	c.edges = c.edges[:0]
	w := p.stage.World
	toImage := p.fromScreen.Mul(render.WorldToScreen(w))
	toWorld, _ := toImage.Invert()
	var reach opt.Value[geom.Rect]
	for i := range p.lighting.lamps {
		if l := &p.lighting.lamps[i]; l.Shadows {
			box := toWorld.Bounds(l.reach())
			reach = opt.Of(box.Union(reach.Or(box)))
		}
	}
	if !reach.Set {
		return
	}
	for e, layer := range ecs.All[tiles.Map](w) {
		if placed, _ := ecs.Get[transform.Transform](w, e); tileshape.Collides(&layer) {
			c.addTiles(&layer, placed.World, reach.V, toImage)
		}
	}
	for e := range shape.In(w, reach.V, ecs.With[render.Occluder]()) {
		own, _ := ecs.Get[shape.Shape](w, e)
		placed, _ := ecs.Get[transform.Transform](w, e)
		c.addShape(&own, toImage.Mul(placed.World))
	}
}

// reach returns the part of the image's plane in which an edge can shade the lamp's area.
func (l *lamp) reach() geom.Rect {
	return drawable.Grown(rectOf(l.area).Union(geom.Rect{Min: l.fromUnit.Origin, Max: l.fromUnit.Origin}), 2)
}

// maxCastingCells is the most cells of a layer that cast shadows. More are too small to be seen to.
const maxCastingCells = 40_000

// addTiles leaves out the edges between tiles.
func (c *casters) addTiles(layer *tiles.Map, toWorld geom.Affine, area geom.Rect, toImage geom.Affine) {
	toLayer, _ := toWorld.Invert()
	area = toLayer.Bounds(area)
	if covered := layer.Covering(area); covered.Dx()*covered.Dy() > maxCastingCells {
		return
	}
	if c.shared == nil {
		c.shared = map[edge]int{}
	}
	clear(c.shared)
	first := len(c.edges)
	c.reader.Outlines(layer, area, toImage.Mul(toWorld), func(points []geom.Vec2, oneWay bool) {
		if !oneWay {
			c.addOutline(points)
		}
	})
	for i := first; i < len(c.edges); i++ {
		e := c.edges[i]
		if twin, inner := c.shared[edge{e.to, e.from}]; inner {
			c.edges[twin] = edge{}
			c.edges[i] = edge{}
		} else {
			c.shared[e] = i
		}
	}
	c.edges = slices.DeleteFunc(c.edges, func(e edge) bool { return e == edge{} })
}

func (c *casters) addShape(own *shape.Shape, toImage geom.Affine) {
	const roundCorners = 32
	c.points = c.points[:0]
	switch own.Kind {
	case shape.Rectangle:
		corners := own.Bounds().Corners()
		c.points = append(c.points, corners[:]...)
	case shape.Circle:
		for i := range roundCorners {
			c.points = append(c.points, own.Offset.Add(geom.Direction(360*float64(i)/roundCorners).Mul(own.Size).Scale(0.5)))
		}
	default:
		c.points = append(c.points, own.Points...)
	}
	for i := len(own.Points) - 2; i > 0 && own.Kind == shape.Path; i-- { // there and back
		c.points = append(c.points, own.Points[i])
	}
	for i := range c.points {
		c.points[i] = toImage.Apply(c.points[i])
	}
	c.addOutline(c.points)
}

func (c *casters) addOutline(points []geom.Vec2) {
	area := 0.0
	for i, point := range points {
		area += cross(point.Sub(points[0]), points[(i+1)%len(points)].Sub(points[0]))
	}
	for i, point := range points {
		next := points[(i+1)%len(points)]
		if area < 0 {
			c.edges = append(c.edges, edge{next, point})
		} else {
			c.edges = append(c.edges, edge{point, next})
		}
	}
}

// intoAlpha marks the light map's alpha, and leaves its light alone.
var intoAlpha = ebiten.Blend{BlendFactorSourceRGB: ebiten.BlendFactorZero, BlendFactorDestinationRGB: ebiten.BlendFactorOne}

func (p *Painter) drawShadows(sum *ebiten.Image, l *lamp) {
	c := &p.lighting.casters
	c.vertices = c.vertices[:0]
	c.indices = c.indices[:0]
	origin := l.fromUnit.Origin
	reach := l.reach()
	far := 2 * reach.Size().Len()
	for _, e := range c.edges {
		if cross(e.to.Sub(e.from), origin.Sub(e.from)) <= 0 || !sweep.Touch(geom.Rect{Min: e.from, Max: e.to}.Canon(), reach) {
			continue
		}
		left := e.from.Sub(origin).Unit()
		right := e.to.Sub(origin).Unit()
		first := uint32(len(c.vertices))
		c.indices = append(c.indices, first, first+1, first+2, first, first+2, first+3, first, first+3, first+4)
		for _, corner := range [...]geom.Vec2{e.from, e.to, e.to.Add(right.Scale(far)), origin.Add(left.Add(right).Unit().Scale(far)), e.from.Add(left.Scale(far))} {
			c.vertices = append(c.vertices, ebiten.Vertex{DstX: float32(corner.X), DstY: float32(corner.Y), SrcX: 0.5, SrcY: 0.5, ColorA: 1})
		}
	}
	if len(c.indices) > 0 {
		options := ebiten.DrawTrianglesOptions{Blend: intoAlpha, DisableMipmaps: true}
		sum.SubImage(l.area).(*ebiten.Image).DrawTriangles32(c.vertices, c.indices, p.textures.white().level(0).picture, &options)
	}
}
