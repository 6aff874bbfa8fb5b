package particles_test

import (
	"slices"
	"testing"

	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/particles"
)

func positions(e *particles.Emitter) (all []geom.Vec2) {
	e.Each(func(p particles.Particle) { all = append(all, p.Position) })
	return all
}

func TestTickingAndScrubbingGiveTheSameParticles(t *testing.T) {
	for _, fields := range []string{"rate: 200", "rate: 0, burst: 30, interval: 400ms", "rate: 50, duration: 1200ms, drag: 2, gravity: [0, 90]", "prewarm: true"} {
		s := stagetest.Scene(t, "- {name: E, transform: {position: [30, 40]}, particles: {seed: 7, "+fields+"}}")
		fresh := *stagetest.Component[particles.Emitter](t, s, "E")
		stagetest.Tick(t, s, 91)
		emitter := stagetest.Component[particles.Emitter](t, s, "E")
		ticked := positions(emitter)
		scrubbed := fresh.After(emitter.Elapsed, geom.Translation(geom.V(30, 40)))
		if len(ticked) == 0 || !slices.EqualFunc(ticked, positions(&scrubbed), func(a, b geom.Vec2) bool { return a.Sub(b).Len() < 1e-4 }) {
			t.Errorf("%s: %d particles after ticks, and %d others after scrubbing", fields, len(ticked), len(positions(&scrubbed)))
		}
		for _, at := range ticked {
			if !scrubbed.Bounds().Contains(at) {
				t.Errorf("%s: %v lies outside the bounds", fields, at)
			}
		}
	}
}

func TestParticlesStayBehindInTheWorldAndObeyPause(t *testing.T) {
	s := stagetest.Scene(t, "- {name: E, velocity: {linear: [100, 0]}, particles: {rate: 10, speed: [0, 0], lifetime: 5s}}\n- {name: P, active: false, pause: {}}")
	stagetest.Tick(t, s, 120)
	trail := positions(stagetest.Component[particles.Emitter](t, s, "E"))
	if len(trail) != 20 || trail[0].X > 15 || trail[19].X < 185 {
		t.Errorf("the trail is %v", trail)
	}
	hierarchy.SetActive(s.World, hierarchy.Find(s.World, "P"), true)
	stagetest.Tick(t, s, 300)
	if paused := positions(stagetest.Component[particles.Emitter](t, s, "E")); !slices.Equal(paused, trail) {
		t.Errorf("in a pause the trail has become %v", paused)
	}
}

func TestAStoppedEmitterThrowsWhatTheGameAsksFor(t *testing.T) {
	s := stagetest.Scene(t, "- {name: E, particles: {stopped: true}}")
	stagetest.Tick(t, s, 12)
	stagetest.Component[particles.Emitter](t, s, "E").Emit(12)
	stagetest.Tick(t, s, 12)
	if count := len(positions(stagetest.Component[particles.Emitter](t, s, "E"))); count != 12 {
		t.Errorf("there are %d particles", count)
	}
}
