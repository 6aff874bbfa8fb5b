package stage_test

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/sound"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/scene"
)

type tally struct {
	count  int
	scores []int
	names  map[string][]int
}

type guarded struct {
	sync.Mutex
	count int
}

func TestAnAuditReportsWritesThatAreNotDeclared(t *testing.T) {
	const resource = "system Sly changes tally but declares only ecs.ReadsResource"
	for name, c := range map[string]struct {
		run  func(*ecs.World)
		want string
	}{
		"a read":         {func(w *ecs.World) { _ = ecs.Resource[tally](w).count }, ""},
		"a field":        {func(w *ecs.World) { ecs.Resource[tally](w).count++ }, resource},
		"a slice's item": {func(w *ecs.World) { ecs.Resource[tally](w).scores[1]++ }, resource},
		"a map's entry":  {func(w *ecs.World) { ecs.Resource[tally](w).names["b"][0]++ }, resource},
		"under a mutex":  {func(w *ecs.World) { ecs.Resource[guarded](w).count++ }, ""},
		"a batch": {func(w *ecs.World) {
			for b := range w.Query(ecs.Reads[transform.Transform]()) {
				ecs.Read[transform.Transform](b)[0].Rotation++
			}
		}, "system Sly changes Transform but declares only ecs.Reads"},
	} {
		logged := stagetest.Log(t)
		s := stage.New()
		s.Systems.Add(schedule.CallbackFunc(schedule.Spec{
			Name: "Sly", Uses: []ecs.Term{ecs.ReadsResource[tally](), ecs.ReadsResource[guarded](), ecs.Reads[transform.Transform]()},
		}, func(ctx *schedule.Context) error { c.run(ctx.World); return nil }))
		stagetest.Open(t, s, nil)
		s.World.Spawn()
		*ecs.MutResource[tally](s.World) = tally{scores: []int{1, 2}, names: map[string][]int{"a": {1}, "b": {2}, "c": nil}}
		s.Audit()
		stagetest.Tick(t, s, 20)
		if got := logged.String(); !strings.Contains(got, c.want) || strings.Count(got, "\n") != min(len(c.want), 1) {
			t.Errorf("%s: logged %q, want %q", name, got, c.want)
		}
	}
}

func TestADeclaredWriterIsRolledBackThroughEitherPointer(t *testing.T) {
	s := stage.New()
	s.Systems.Add(schedule.CallbackFunc(schedule.Spec{Name: "Fail", Uses: []ecs.Term{ecs.WritesResource[tally]()}}, func(c *schedule.Context) error {
		ecs.Resource[tally](c.World).count++
		return errors.New("broken")
	}))
	if failures := stagetest.Open(t, s, nil).Tick(); len(failures) != 1 || ecs.Resource[tally](s.World).count != 0 {
		t.Errorf("got the failures %v and the count %d", failures, ecs.Resource[tally](s.World).count)
	}
}

func TestRestoreNamesTheTypesThatAreLost(t *testing.T) {
	type stunned struct{}
	type gone struct{}
	old := stagetest.Load(t, nil, "- {camera: {}, region: {}}")
	e := old.World.Spawn()
	ecs.Add(old.World, e, stunned{})
	ecs.Add(old.World, e, gone{})
	ecs.Remove[gone](old.World, e)
	ecs.MutResource[tally](old.World).count = 1
	stagetest.Tick(t, old, 1)
	lost := stagetest.Open(t, stage.New(), nil).Restore(old.Save())
	if want := []string{"stage_test.stunned", "stage_test.tally"}; !slices.Equal(lost, want) {
		t.Errorf("got %q, want %q", lost, want)
	}
}

func TestHandlesOfSpawnedEntitiesAreNeverReusedAndTakeNoRoomAfterwards(t *testing.T) {
	s := stagetest.Load(t, nil, "- {name: A}")
	var last scene.Handle
	for range 1000 {
		e := s.World.Spawn()
		h := s.Handle(e)
		if h <= last || s.Entity(h) != e || s.Entity(last) != 0 {
			t.Fatalf("got the handle %d after %d", h, last)
		}
		last = h
		s.World.Despawn(e)
	}
	kept := s.World.Spawn()
	h := s.Handle(kept)
	snapshot := s.Save()
	next := stagetest.Open(t, stage.New(), nil)
	next.Restore(snapshot)
	if len(snapshot.Entities) != 2 || next.Entity(h) != kept || next.Entity(1) == 0 || next.Handle(next.World.Spawn()) != h+1 {
		t.Errorf("the table has %d entries, or the next build has other handles", len(snapshot.Entities))
	}
}

func TestSettingsThatLeaveTheProjectFileAreDropped(t *testing.T) {
	s := stagetest.Open(t, stage.New(), nil)
	if err := s.Input().Bind("own", "A"); err != nil {
		t.Fatal(err)
	}
	project := s.Project
	project.Actions = map[string][]string{"jump": {"Space"}, "fire": {"F"}}
	project.Volumes = map[string]float64{"music": 0.5}
	before := s.Configure(project)
	project.Actions = map[string][]string{"fire": {"G"}}
	project.Volumes = nil
	if err := errors.Join(before, s.Configure(project)); err != nil {
		t.Fatal(err)
	}
	if got := s.Input().Actions(); !slices.Equal(got, []string{"fire", "own"}) || ecs.Resource[sound.Volumes](s.World).Of("music") != 1 {
		t.Errorf("got the actions %q, or the old volume", got)
	}
}

// BenchmarkSpawnedHandles reports the memory that stays in use after many entities have come and gone.
func BenchmarkSpawnedHandles(b *testing.B) {
	inUse := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	for _, count := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			s := stagetest.Load(b, nil, "- {name: A}")
			before := inUse()
			for b.Loop() {
				for range count {
					e := s.World.Spawn()
					s.Handle(e)
					s.World.Despawn(e)
				}
			}
			b.ReportMetric(max(inUse()-before, 0), "kept-bytes")
		})
	}
}
