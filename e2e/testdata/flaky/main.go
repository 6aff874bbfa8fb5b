// Command flaky is a game with a fault: one member of its compound panics on every third tick.
package main

import (
	"fmt"
	"log"
	"os"
	"strconv"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Plan counts the runs of Steering that were not rolled back.
type Plan struct {
	Runs  int
	Route []geom.Vec2
}

// Senses counts the runs of Sensing.
type Senses struct{ Runs int }

// Enemies is the compound.
type Enemies struct{}

func (Enemies) Configure(b *schedule.Builder) {
	b.Add(
		schedule.Each(schedule.Spec{Name: "Steering"}, steer),
		schedule.Each2(schedule.Spec{Name: "Walking", After: []string{"Steering"}}, walk),
		schedule.Each(schedule.Spec{Name: "Sensing"}, sense),
	)
}

func steer(c *schedule.Context, _ ecs.Entity, p *Plan) error {
	p.Runs++
	if c.Tick%3 == 0 {
		panic("lost the way")
	}
	return nil
}

func walk(_ *schedule.Context, _ ecs.Entity, t *transform.Transform, _ Plan) error {
	t.Rotation++
	return nil
}

func sense(_ *schedule.Context, _ ecs.Entity, s *Senses) error {
	s.Runs++
	return nil
}

// listen spawns an entity for Space, and dies for X.
func listen(c *schedule.Context) error {
	in := ecs.Resource[input.Input](c.World)
	if in.Control("Space").Pressed {
		hierarchy.SetName(c.World, c.World.Spawn(), "Spark")
		fmt.Println("spawned a spark")
	}
	if in.Control("X").Pressed {
		os.Exit(3)
	}
	return nil
}

// crowd adds systems with all kinds of orders, to try the graph with.
func crowd(b *schedule.Builder, n int) {
	for group := 0; group*10 < n; group++ {
		b.AddCompound(schedule.CompoundFunc(fmt.Sprint("Group", group), func(b *schedule.Builder) {
			for i := group * 10; i < min(group*10+10, n); i++ {
				spec := schedule.Spec{Name: fmt.Sprint("System", i)}
				if i%10 > 0 {
					spec.After = []string{fmt.Sprint("System", i-1-i*7%(i%10))}
				} else if group > 2 {
					spec.After = []string{fmt.Sprint("System", i-21)}
				}
				b.Add(schedule.CallbackFunc(spec, func(*schedule.Context) error { return nil }))
			}
		}))
	}
}

func main() {
	g := game.New(os.DirFS("."))
	game.Register(g, "game.Plan", Plan{})
	game.Register(g, "game.Senses", Senses{})
	g.Systems.AddCompound(Enemies{})
	g.Systems.Add(schedule.CallbackFunc(schedule.Spec{Name: "Controls", Uses: []ecs.Term{ecs.ReadsResource[input.Input](), ecs.Spawns()}}, listen))
	n, _ := strconv.Atoi(os.Getenv("FLAKY_CROWD"))
	crowd(g.Systems, n)
	if err := g.Run(); err != nil {
		log.Fatal(err)
	}
}
