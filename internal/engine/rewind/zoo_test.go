package rewind_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/rewind"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/store/portable"
	"github.com/diorama-editor/diorama/internal/testkit/scripted"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/animate"
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/random"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/sound"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/scene"
)

// Notes is a game's component whose slice and map change in place.
type Notes struct {
	Heard  int
	Places []geom.Vec2
	seen   map[uint64]int
}

// witnessing notes what change filters and events tell it. It runs before the systems that cause those, so they are in flight between ticks.
type witnessing struct{}

func (witnessing) Spec() schedule.Spec {
	return schedule.Spec{
		Name: "Witness", Phase: schedule.Pre,
		Query: []ecs.Term{ecs.Changed[transform.Transform](), ecs.Changed[hierarchy.Hierarchy](), ecs.IncludeInactive()},
		Uses:  []ecs.Term{ecs.Writes[Notes](), ecs.Receives[collision.Entered](), ecs.Receives[animate.Cued](), ecs.Receives[sound.Sound]()},
	}
}

func (witnessing) RunBatch(c *schedule.Context, b ecs.Batch) error {
	w := c.World
	notes := ecs.Mut[Notes](w, hierarchy.Find(w, "@hero"))
	if notes == nil {
		return nil
	}
	if notes.seen == nil {
		notes.seen = map[uint64]int{}
		notes.Places = make([]geom.Vec2, 4)
	}
	notes.seen[0] += b.Len()
	notes.Heard += len(ecs.Events[collision.Entered](w)) + len(ecs.Events[animate.Cued](w)) + len(ecs.Events[sound.Sound](w))
	notes.Places[c.Tick%4].X += float64(b.Len())
	return nil
}

// openZoo returns an open stage of the project in testdata, with some of its texts replaced.
func openZoo(t testing.TB, systems []schedule.System, replacements ...string) *stage.Stage {
	t.Helper()
	files := stagetest.Sheets(t)
	paths, _ := filepath.Glob("testdata/zoo/*")
	for _, path := range paths {
		files[filepath.Base(path)] = &fstest.MapFile{Data: []byte(strings.NewReplacer(replacements...).Replace(string(readFile(t, path))))}
	}
	files["a.wav"] = &fstest.MapFile{Data: readFile(t, "../../../projects/foxglove/sounds/coin.wav")}
	s := stage.New()
	s.Systems.Add(witnessing{})
	s.Systems.Add(systems...)
	project, findings := scene.ReadProject(files)
	if err := cmp.Or(findings.Err(), bind.Register(&s.Components, "game.Notes", Notes{}), s.Open(files, project)); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func begin(t testing.TB, s *stage.Stage) *rewind.History {
	t.Helper()
	h, failures, err := rewind.Begin(s, "a.scene.yaml", rewind.Options{Cap: 1 << 30})
	if err != nil || len(failures) > 0 {
		t.Fatal(err, failures)
	}
	return h
}

// fumble works all devices at random.
func fumble(s *stage.Stage, chance *random.Source) {
	scripted.Press(s, chance)
	in := s.Input()
	for i, control := range []string{"MouseLeft", "Tab", "Enter", "B", "K", "L", "N", "P"} {
		if in.Control(control).Down || chance.Chance(0.1/float64(i*i+1)) {
			in.Set(control, float64(chance.Int(2)))
		}
	}
	switch chance.Int(30) {
	case 0, 1, 2, 3:
		in.Pointer = geom.V(chance.Between(480, 800), chance.Between(100, 620))
	case 4:
		in.Wheel = geom.V(0, chance.Between(-1, 1))
	case 5:
		in.Text = "é"
	case 6:
		in.Connect(2, chance.Chance(0.5))
	case 7:
		in.Touches = make([]input.Touch, chance.Int(2))
	}
}

func play(h *rewind.History, s *stage.Stage, seed uint64, ticks int) {
	chance := random.New(seed)
	for range ticks {
		fumble(s, &chance)
		h.Tick()
	}
}

// worldOf returns all that a stage holds, by a way that owes nothing to checkpoints.
func worldOf(s *stage.Stage) map[string]string {
	snapshot := s.Save().World
	all := map[string]string{"entities": fmt.Sprint(snapshot.Ticks, snapshot.Generations, snapshot.Free), "saves": fmt.Sprint(s.Storage.Names())}
	for name, column := range snapshot.Components {
		if len(column.Slots) > 0 {
			all[name] = fmt.Sprint(column.Slots)
			flatten(all, name, column.Values, false)
		}
	}
	for name, table := range snapshot.Resources {
		flatten(all, name, table, false)
	}
	return all
}

// flatten puts each column of a table under its path. What is in a map comes in any order, so it is sorted.
func flatten(all map[string]string, path string, table *portable.Table, sorted bool) {
	if table == nil {
		return
	}
	words := strings.Fields(strings.NewReplacer("[", "", "]", "").Replace(fmt.Sprint(table.Lengths, table.Bools, table.Ints, table.Floats, table.Texts)))
	if sorted {
		slices.Sort(words)
	}
	all[path+":"] = strings.Join(words, " ")
	for name, field := range table.Fields {
		flatten(all, path+"."+name, field, sorted)
	}
	flatten(all, path+" keys", table.Keys, true)
	flatten(all, path+" items", table.Items, sorted || table.Keys != nil)
}

// differences leaves out resources that one world has yet to meet.
func differences(want, got map[string]string) (all []string) {
	for key, value := range want {
		if got[key] != value {
			all = append(all, fmt.Sprintf("%s is %.200s, want %.200s", key, got[key], value))
		}
	}
	return all
}
