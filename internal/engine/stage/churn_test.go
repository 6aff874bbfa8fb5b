package stage_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// churn changes a world at random, in all the ways that a game can.
type churn struct {
	*stage.Stage
	t    *testing.T
	rand *rand.Rand
	// inSystem is what the game's system does in the next tick.
	inSystem func(w *ecs.World) error
	// lent holds pointers that have been handed out, and may still be written through.
	lent []*transform.Transform
	// movers are moved in every tick.
	movers []ecs.Entity
}

type enemy struct{}

var errOnPurpose = errors.New("on purpose")

func newChurn(t *testing.T, seed uint64) *churn {
	c := &churn{t: t, rand: rand.New(rand.NewPCG(seed, 0))}
	c.Stage = c.build()
	camera := c.World.Spawn()
	ecs.Add(c.World, camera, render.NewCamera())
	c.movers = append(c.movers, camera)
	for range 300 {
		c.spawn(c.World)
	}
	for range 12 {
		c.movers = append(c.movers, c.entity())
	}
	return c
}

// build returns an empty stage, as a new build of the game has.
func (c *churn) build() *stage.Stage {
	s := stage.New()
	uses := []ecs.Term{
		ecs.Spawns(), ecs.Writes[transform.Transform](), ecs.Writes[shape.Shape](), ecs.Writes[render.Sprite](),
		ecs.Writes[render.Region](), ecs.Writes[render.Text](), ecs.Reads[enemy](),
	}
	s.Systems.Add(schedule.CallbackFunc(schedule.Spec{Name: "Churn", Uses: uses}, func(ctx *schedule.Context) error {
		return c.inSystem(ctx.World)
	}))
	return stagetest.Open(c.t, s, stagetest.Sheets(c.t))
}

func (c *churn) oneIn(n int) bool { return c.rand.IntN(n) == 0 }

// number is often round, so that things tie and touch.
func (c *churn) number(reach float64) float64 {
	n := (2*c.rand.Float64() - 1) * reach
	if c.oneIn(2) {
		return 10 * math.Round(n/10)
	}
	return n
}

func (c *churn) point(reach float64) geom.Vec2 { return geom.V(c.number(reach), c.number(reach)) }

func (c *churn) size() geom.Vec2 {
	reach := [...]float64{0, 20, 100, 100, 300, 3000}[c.rand.IntN(6)]
	return geom.V(math.Abs(c.number(reach)), math.Abs(c.number(reach)))
}

func (c *churn) entity() ecs.Entity {
	all := hierarchy.Order(c.World)
	return all[c.rand.IntN(len(all))].Entity
}

func (c *churn) spawn(w *ecs.World) {
	e := w.Spawn()
	ecs.Add(w, e, transform.At(c.point(1500)))
	if !c.oneIn(3) {
		_ = hierarchy.SetParent(w, e, c.entity()) // which may refuse
	}
	for range 3 {
		c.addComponent(w, e)
	}
}

func (c *churn) addComponent(w *ecs.World, e ecs.Entity) {
	switch n := c.rand.IntN(100); {
	case n < 25:
		sprite := render.NewSprite("a.png")
		sprite.Size = opt.Value[geom.Vec2]{V: c.size(), Set: c.oneIn(2)}
		ecs.Add(w, e, sprite)
	case n < 55:
		ecs.Add(w, e, shape.Shape{Kind: shape.Kind(c.rand.IntN(4)), Size: c.size(), Offset: c.point(50), Points: []geom.Vec2{c.point(300), c.point(300), c.point(300)}})
	case n < 65:
		ecs.Add(w, e, enemy{})
	case n < 73:
		ecs.Add(w, e, render.Region{Size: c.size()})
	case n < 83:
		ecs.Add(w, e, render.Layer{Order: c.rand.IntN(3) - 1, SortY: c.oneIn(2)})
	case n < 88:
		text := render.NewText("Some words")
		text.Size = 10 + c.size().X/10
		ecs.Add(w, e, text)
	case n < 91:
		ecs.Add(w, e, render.TextShadow{Offset: c.point(900)})
	case n < 94:
		ecs.Add(w, e, render.Parallax{Factor: geom.V(c.rand.Float64(), c.rand.Float64()), Origin: c.point(2000)})
	case n < 97:
		ecs.Add(w, e, ui.NewRect())
	case n < 98:
		canvas := ui.NewCanvas()
		if c.oneIn(2) {
			canvas.Mode = ui.WorldSpace
		}
		ecs.Add(w, e, canvas)
	}
}

var removals = []func(*ecs.World, ecs.Entity){
	ecs.Remove[render.Sprite], ecs.Remove[shape.Shape], ecs.Remove[render.Region], ecs.Remove[render.Layer], ecs.Remove[render.Parallax],
	ecs.Remove[ui.Rect], ecs.Remove[ui.Canvas], ecs.Remove[render.TextShadow], ecs.Remove[transform.Transform],
}

// change makes one change through w, which may be a system's view.
func (c *churn) change(w *ecs.World) {
	e := c.entity()
	switch c.rand.IntN(14) {
	case 0, 1:
		c.spawn(w)
	case 2:
		if len(hierarchy.Descendants(w, e)) < 5 && !hierarchy.Contains(w, e, c.movers[0]) {
			w.Despawn(e)
		}
	case 3:
		_ = hierarchy.SetParent(w, e, c.entity()) // which may refuse
	case 4:
		hierarchy.SetActive(w, e, !c.oneIn(3) || hierarchy.Contains(w, e, c.movers[0]))
	case 5:
		hierarchy.SortChildren(w, hierarchy.Parent(w, e), func(a, b ecs.Entity) int { return hierarchy.Compare(w, b, a) })
	case 6:
		c.addComponent(w, e)
	case 7:
		for range 4 {
			removals[c.rand.IntN(len(removals))](w, e)
		}
	case 8:
		ecs.Add(w, e, transform.At(c.point(1500)))
	case 9:
		c.reshape(w, e)
	case 10:
		if len(c.lent) > 0 {
			c.move(c.lent[c.rand.IntN(len(c.lent))])
		}
	case 11:
		c.moveBatches(w)
	default:
		if t := ecs.Mut[transform.Transform](w, e); t != nil {
			c.move(t)
			c.lent = append(c.lent, t)
		}
	}
}

func (c *churn) move(t *transform.Transform) {
	switch c.rand.IntN(30) {
	case 0:
		t.Position.Y = math.NaN()
	case 1, 2, 3:
		t.Rotation = c.number(180)
	case 4, 5:
		t.Scale = geom.V(c.number(2), 1)
	default:
		t.Position = c.point(1500)
		t.Scale = geom.V(1, 1)
	}
}

func (c *churn) reshape(w *ecs.World, e ecs.Entity) {
	if own := ecs.Mut[shape.Shape](w, e); own != nil {
		own.Size = c.size()
		own.Points = []geom.Vec2{c.point(900), c.point(900)}
	}
	if sprite := ecs.Mut[render.Sprite](w, e); sprite != nil {
		sprite.Pivot = c.point(20)
	}
	if region := ecs.Mut[render.Region](w, e); region != nil {
		region.Size = c.size()
	}
}

func (c *churn) moveBatches(w *ecs.World) {
	for b := range w.Query(ecs.Writes[transform.Transform](), ecs.With[enemy](), ecs.With[render.Layer]()) {
		c.move(&ecs.Write[transform.Transform](b)[0])
	}
}

// tick runs a tick whose system makes some changes, calls between after each, and may then fail.
func (c *churn) tick(between func(w *ecs.World)) {
	c.lent = nil
	c.inSystem = func(w *ecs.World) error {
		for _, e := range c.movers {
			if t := ecs.Mut[transform.Transform](w, e); t != nil {
				t.Position = t.Position.Add(c.point(300))
			}
		}
		for range c.rand.IntN(4) {
			c.change(w)
			between(w)
		}
		if c.oneIn(4) {
			return errOnPurpose
		}
		return nil
	}
	for _, failure := range c.Tick() {
		if !errors.Is(failure, errOnPurpose) {
			c.t.Fatalf("%v\n%s", failure, failure.Stack)
		}
	}
	c.lent = nil
}
