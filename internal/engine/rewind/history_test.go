package rewind_test

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/internal/engine/rewind"
	"github.com/diorama-editor/diorama/internal/engine/savefile"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/random"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/scene"
)

func TestTheZooHasEveryBuiltInComponent(t *testing.T) {
	s := openZoo(t, nil)
	begin(t, s)
	for _, c := range s.Components.All() {
		if store.Members((*store.World)(s.World), store.Term(c.Writes)).Empty() {
			t.Errorf("add a %s to testdata/zoo", c.Name)
		}
	}
}

func TestAnyTickIsTheVeryWorldThatWasThere(t *testing.T) {
	stagetest.Log(t)
	for seed := range uint64(3) {
		s := openZoo(t, nil)
		h := begin(t, s)
		chance := random.New(seed)
		worlds := []map[string]string{worldOf(s)}
		for range 8 {
			for range 40 + chance.Int(120) {
				fumble(s, &chance)
				h.Tick()
				if chance.Chance(0.02) {
					edit := &recording.Edit{Entity: uint64(s.Resolve("hero")), Path: []string{"transform", "position"}, Value: "[50, 60]"}
					_, _ = h.Do(recording.Action{Edit: edit}, recording.Action{Screen: &[2]int{1200 + chance.Int(100), 720}}, recording.Action{Settle: true})
				}
				worlds = append(worlds, worldOf(s))
			}
			tick := len(worlds) - 1
			for visit := range 25 {
				tick = min(max(tick+chance.Int(7)-3, 0), len(worlds)-1)
				if visit%2 == 0 {
					tick = chance.Int(len(worlds))
				}
				if visit == 24 {
					tick = max(len(worlds)-1-chance.Int(2)*chance.Int(60), 0)
				}
				h.Seek(uint64(tick))
				if status := h.Status(); status.Parting != nil {
					t.Fatalf("seed %d, on the way to %d: %v", seed, tick, status.Parting)
				}
				if wrong := differences(worlds[tick], worldOf(s)); wrong != nil {
					t.Fatalf("seed %d, tick %d:\n%s", seed, tick, strings.Join(wrong, "\n"))
				}
			}
			worlds = worlds[:tick+1] // the game goes on from there
		}

		var file bytes.Buffer
		h.Resume()
		if err := h.Save(&file); err != nil {
			t.Fatal(err)
		}
		fresh := openZoo(t, nil)
		if err := rewind.Replay(fresh, read(t, file.Bytes())); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if wrong := differences(worlds[len(worlds)-1], worldOf(fresh)); wrong != nil {
			t.Fatalf("seed %d, replayed:\n%s", seed, strings.Join(wrong, "\n"))
		}
	}
}

func TestOnlyALiveTickWritesASavedGame(t *testing.T) {
	s := openZoo(t, nil)
	disk := savefile.Memory{}
	s.Storage = disk
	h := begin(t, s)
	press(h, s, 10, "K")
	press(h, s, 10)
	if len(s.Storage.Names()) != 1 || len(disk) != 1 {
		t.Fatalf("the game has the files %v, and the disk %v", s.Storage.Names(), disk.Names())
	}
	clear(disk)
	h.Seek(0)
	if names := s.Storage.Names(); len(names) > 0 {
		t.Errorf("at the start the game sees %v", names)
	}
	h.Seek(15)
	if len(s.Storage.Names()) != 1 || len(disk) > 0 {
		t.Errorf("after a replay the game has the files %v, and the disk %v", s.Storage.Names(), disk.Names())
	}
}

// press runs some ticks with some controls held, and lets those go.
func press(h *rewind.History, s *stage.Stage, ticks int, controls ...string) {
	for _, control := range controls {
		s.Input().Set(control, 1)
	}
	for range ticks {
		h.Tick()
	}
	for _, control := range controls {
		s.Input().Set(control, 0)
	}
}

func finish(h *rewind.History) {
	for h.Work(time.Second) {
	}
}

func TestAWatchNamesTheSystemOfEachChange(t *testing.T) {
	s := openZoo(t, nil)
	h := begin(t, s)
	fuse := hierarchy.Find(s.World, "Fuse")
	press(h, s, 50)
	spark := hierarchy.Find(s.World, "Spark")
	press(h, s, 5, "P")
	_, _ = h.Do(recording.Action{Edit: &recording.Edit{Entity: uint64(s.Resolve("halt")), Path: []string{"active"}, Value: "false"}})
	press(h, s, 60)
	h.Seek(70)
	for _, c := range []struct {
		entity     ecs.Entity
		path, want string
	}{
		{s.Resolve("halt"), "active", "51 false true diorama.Triggers; 55 true false (an edit)"},
		{fuse, "", "64 there not there diorama.Timers"},
		{spark, "", "42 not there there diorama.Triggers; 100 there not there diorama.Timers"},
		{hierarchy.Find(s.World, "Spout"), "trigger.count", "42 0 1 diorama.Triggers; 88 1 2 diorama.Triggers"},
	} {
		h.Watch(c.entity, strings.FieldsFunc(c.path, func(r rune) bool { return r == '.' }))
		finish(h)
		var got []string
		for _, change := range h.NewTrace().Changes {
			got = append(got, fmt.Sprint(change.Tick, " ", change.Old, " ", change.New, " ", change.System))
		}
		if strings.Join(got, "; ") != c.want || h.Now() != 70 {
			t.Errorf("%q: at tick %d the changes are %q, want %q", c.path, h.Now(), got, c.want)
		}
	}
}

func TestABreakTripsWhenAValuePassesIt(t *testing.T) {
	s := openZoo(t, nil)
	h := begin(t, s)
	h.Watch(s.Resolve("lamp"), scene.Path{"transform", "position"})
	for h.Trips(rewind.Break{Value: 1.01}) == nil && h.Now() < 100 {
		h.Tick()
	}
	if change := h.Trips(rewind.Break{OnChange: true}); h.Now() != 21 || change.System != "Velocity" || h.Trips(rewind.Break{Channel: 1, Value: 1.01}) != nil {
		t.Errorf("it has tripped at tick %d, by %v", h.Now(), change)
	}
}

func TestAChangedPastPlaysTheSameInputAndKeepsAGhost(t *testing.T) {
	s := openZoo(t, nil)
	h := begin(t, s)
	hero := s.Resolve("hero")
	press(h, s, 40)
	press(h, s, 50, "Space")
	h.Seek(35)
	for _, height := range []string{"10", "25"} {
		_, _ = h.Do(recording.Action{Edit: &recording.Edit{Entity: uint64(hero), Path: []string{"platformer", "jumpHeight"}, Value: height}})
		finish(h)
	}
	height := func(points []geom.Vec2) float64 {
		return math.Round(points[0].Y - slices.MinFunc(points, func(a, b geom.Vec2) int { return cmp.Compare(a.Y, b.Y) }).Y)
	}
	trail := h.TrailOf(hero)
	if status := h.Status(); height(trail.Ghost) != 61 || height(trail.Now) != 25 || status.Now != 35 || status.End != 90 || !status.Changed {
		t.Errorf("the jump was %v high and is now %v, with the status %+v", height(trail.Ghost), height(trail.Now), status)
	}
	h.Seek(50)
	finish(h)
	if got := transform.Position(s.World, hero); got != trail.Now[15] {
		t.Errorf("the hero is at %v, and its trail at %v", got, trail.Now[15])
	}
}

func TestATrailEndsWithItsScene(t *testing.T) {
	s := openZoo(t, nil)
	h := begin(t, s)
	walker := hierarchy.Find(s.World, "Walker")
	press(h, s, 20, "D")
	press(h, s, 60, "N")
	h.Seek(10)
	_, _ = h.Do(recording.Action{Edit: &recording.Edit{Entity: uint64(walker), Path: []string{"topDown", "speed"}, Value: "20"}})
	finish(h)
	if trail := h.TrailOf(walker); len(trail.Now) != 16 || len(trail.Ghost) != 16 {
		t.Errorf("the trails have %d and %d points", len(trail.Ghost), len(trail.Now))
	}
}

func TestStateOutsideTheWorldIsNamedAndNeverShownAsThePast(t *testing.T) {
	for name, outside := range map[string]func() float64{"counter": counter(), "clock": clock, "flag": once()} {
		s := openZoo(t, []schedule.System{cheat(outside)})
		h := begin(t, s)
		worlds := []map[string]string{worldOf(s)}
		for range 70 {
			h.Tick()
			worlds = append(worlds, worldOf(s))
		}
		h.Seek(45)
		status := h.Status()
		if p := status.Parting; p == nil || p.Tick != 40 || p.Entity != "Night" || p.Field != "transform.rotation" || !p.Unsteady || name != "flag" && p.System != "Cheat" {
			t.Errorf("%s: the parting is %+v", name, p)
		}
		if wrong := differences(worlds[status.Now], worldOf(s)); status.Now != 30 || wrong != nil {
			t.Errorf("%s: it shows tick %d, with %v", name, status.Now, wrong)
		}
		h.Seek(70)
		if wrong := differences(worlds[70], worldOf(s)); wrong != nil {
			t.Errorf("%s: back at the present, %v", name, wrong)
		}
	}
}

// cheat turns an entity by what comes from outside, at tick 40.
func cheat(outside func() float64) schedule.System {
	return schedule.CallbackFunc(schedule.Spec{Name: "Cheat", Uses: []ecs.Term{ecs.Writes[transform.Transform]()}}, func(c *schedule.Context) error {
		if c.Tick == 40 {
			ecs.Mut[transform.Transform](c.World, hierarchy.Find(c.World, "Night")).Rotation = outside()
		}
		return nil
	})
}

func clock() float64 { return float64(time.Now().UnixMicro()%1e9 + 1) }

func counter() func() float64 {
	count := 0.0
	return func() float64 {
		count++
		return count
	}
}

func once() func() float64 {
	next := counter()
	return func() float64 { return max(2-next(), 0) }
}

func TestTheOldestTicksGoFirstAndTheFileStillPlays(t *testing.T) {
	stagetest.Log(t)
	s := openZoo(t, nil)
	const limit = 600 << 10
	h, _, _ := rewind.Begin(s, "a.scene.yaml", rewind.Options{Cap: limit})
	play(h, s, 1, 1500)
	h.Seek(0)
	if status := h.Status(); status.First == 0 || status.First > 1400 || status.Now != status.First || status.Size > limit+limit/10 {
		t.Errorf("the status is %+v", status)
	}
	var file bytes.Buffer
	if err := cmp.Or(h.Save(&file), rewind.Replay(openZoo(t, nil), read(t, file.Bytes()))); err != nil {
		t.Error(err)
	}
}

func TestNewCodeGoesOnFromThePastWithTheRecordedInput(t *testing.T) {
	s := openZoo(t, nil)
	h := begin(t, s)
	hero := s.Resolve("hero")
	press(h, s, 60, "D")
	h.Seek(20)
	over := h.HandOver()

	slower := schedule.Each(schedule.Spec{Name: "Slower"}, func(_ *schedule.Context, _ ecs.Entity, p *motion.Platformer) error {
		p.Speed = 10
		return nil
	})
	next := openZoo(t, []schedule.System{slower})
	next.Restore(s.Save())
	h = rewind.TakeOver(next, over, rewind.Options{Cap: 1 << 30})
	finish(h)
	trail := h.TrailOf(hero)
	if len(trail.Now) != 41 || len(trail.Ghost) != 41 || trail.Now[40].X <= trail.Now[20].X || trail.Now[40].X >= trail.Ghost[40].X-20 || h.Now() != 20 {
		t.Errorf("at tick %d the trail is %v", h.Now(), trail)
	}
}
