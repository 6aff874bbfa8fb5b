package collision_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

type Spikes struct{ Damage int }

type Health struct{ Points int }

type hazards struct {
	entered ecs.Receiver[collision.Entered]
	spikes  ecs.Reader[Spikes]
	healths ecs.Writer[Health]
}

func (s hazards) hurt(*schedule.Context) error {
	for _, touch := range s.entered.Events() {
		if health := s.healths.Mut(touch.Body); health != nil {
			health.Points -= s.spikes.Of(touch.Sensor).Damage
		}
	}
	return nil
}

// A character falls on spikes, and looks for the floor.
func Example() {
	g := game.New(fstest.MapFS{"main.scene.yaml": {Data: []byte(`
entities:
  - {name: Hero, shape: {size: [14, 20]}, character: {gravity: 2000}, game.Health: {points: 3}}
  - {transform: {position: [0, 100]}, shape: {size: [50, 4]}, collider: {sensor: true}, game.Spikes: {damage: 1}}
  - {name: Floor, transform: {position: [0, 150]}, shape: {}, collider: {}}
`)}})
	defer g.Close()
	game.Register(g, "game.Health", Health{})
	game.Register(g, "game.Spikes", Spikes{})
	g.Systems.Add(schedule.Using(schedule.Spec{Name: "Hazards"}, hazards.hurt))
	for range 60 {
		if err := g.Tick(); err != nil {
			log.Println(err)
		}
	}

	w := g.World()
	if hit, ok := collision.Ray(w, geom.V(30, 0), geom.V(30, 500)); ok {
		fmt.Println(hierarchy.Name(w, hit.Entity), hit.Point)
	}
	fmt.Println(ecs.Get[Health](w, g.Find("Hero")))
	// Output:
	// Floor {30 100}
	// {2} true
}
