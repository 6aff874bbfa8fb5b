package hierarchy_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// newWorld returns a world, and a function that runs a tick of it.
func newWorld(t rapid.TB, systems ...schedule.System) (w *ecs.World, tick func()) {
	w = ecs.NewWorld()
	hierarchy.Install(w)
	b := schedule.Builder{Workers: 1} // no goroutine to close
	b.Add(append(systems, hierarchy.Propagation())...)
	s, err := b.Build(w)
	if err != nil {
		t.Fatal(err)
	}
	return w, func() {
		if failures := s.Run(1); len(failures) > 0 {
			t.Fatal(failures[0])
		}
	}
}

func spawn(t rapid.TB, w *ecs.World, parent ecs.Entity, name string) ecs.Entity {
	e := w.Spawn()
	hierarchy.SetName(w, e, name)
	if err := hierarchy.SetParent(w, e, parent); err != nil {
		t.Fatal(err)
	}
	return e
}

// tree is a plain model of a hierarchy. all is in the order in which entities got their parents.
type tree struct {
	all    []ecs.Entity
	parent map[ecs.Entity]ecs.Entity
	off    map[ecs.Entity]bool
}

// line returns e and its ancestors, the nearest first.
func (m *tree) line(e ecs.Entity) (line []ecs.Entity) {
	for ; e != 0; e = m.parent[e] {
		line = append(line, e)
	}
	return line
}

func (m *tree) outline(parent ecs.Entity, depth int32) (nodes []hierarchy.Node) {
	for _, e := range m.all {
		if m.parent[e] == parent {
			below := m.outline(e, depth+1)
			nodes = append(append(nodes, hierarchy.Node{Entity: e, Depth: depth, Descendants: int32(len(below))}), below...)
		}
	}
	return nodes
}

func (m *tree) check(t *rapid.T, w *ecs.World) {
	if got, want := hierarchy.Order(w), m.outline(0, 0); !slices.Equal(got, want) {
		t.Fatalf("the order is %v, want %v", got, want)
	}
	for _, e := range m.all {
		var blocker ecs.Entity
		for _, above := range slices.Backward(m.line(e)[1:]) {
			if m.off[above] {
				blocker = above
			}
		}
		want := blocker == 0 && !m.off[e]
		if w.IsActive(e) != want || ecs.Has[ecs.Active](w, e) != want || ecs.Has[ecs.Inactive](w, e) == want || hierarchy.ActiveSelf(w, e) == m.off[e] {
			t.Fatalf("the tags or switch of %v are wrong; want it active: %t", e, want)
		}
		if got := hierarchy.InactiveAncestor(w, e); got != blocker {
			t.Fatalf("%v is kept off by %v, want %v", e, got, blocker)
		}
	}
}

func TestAfterRandomTogglesMovesAndDeletionsTheStateEqualsAWalkOfAncestors(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, tick := newWorld(t)
		m := tree{parent: map[ecs.Entity]ecs.Entity{}, off: map[ecs.Entity]bool{}}
		for range 80 {
			pick := rapid.SampledFrom(append(slices.Clone(m.all), 0))
			e := pick.Draw(t, "entity")
			other := pick.Draw(t, "other")
			on := rapid.Bool().Draw(t, "on")
			inside := func(each ecs.Entity) bool { return slices.Contains(m.line(each), e) }
			switch op := rapid.SampledFrom([]string{"spawn", "spawn", "toggle", "move", "tick", "toggle", "move", "force", "delete"}).Draw(t, "op"); {
			case op == "spawn" || e == 0:
				e = spawn(t, w, other, "")
				m.all = append(m.all, e)
				m.parent[e] = other
			case op == "toggle":
				hierarchy.SetActive(w, e, on)
				m.off[e] = !on
			case op == "force":
				hierarchy.SetSubtreeActive(w, e, on)
				for _, each := range m.all {
					m.off[each] = inside(each) && !on || !inside(each) && m.off[each]
				}
			case op == "move":
				if err := hierarchy.SetParent(w, e, other); (err != nil) != inside(other) {
					t.Fatalf("moving %v into %v gave %v", e, other, err)
				} else if err == nil {
					m.all = append(slices.DeleteFunc(m.all, func(each ecs.Entity) bool { return each == e }), e)
					m.parent[e] = other
				}
			case op == "delete":
				w.Despawn(e)
				m.all = slices.DeleteFunc(m.all, inside)
			default:
				tick()
				m.check(t, w)
			}
		}
		tick()
		m.check(t, w)
	})
}

func TestAVeryDeepChainIsBuiltSwitchedAndDespawned(t *testing.T) {
	const depth = 100_000
	w, tick := newWorld(t)
	top := spawn(t, w, 0, "a")
	leaf := top
	for range depth - 1 {
		leaf = spawn(t, w, leaf, "a")
	}
	hierarchy.SetActive(w, top, false)
	tick()
	if w.IsActive(leaf) || hierarchy.InactiveAncestor(w, leaf) != top || hierarchy.Find(w, hierarchy.Path(w, leaf)) != leaf {
		t.Error("the leaf does not follow the top")
	}
	w.Despawn(top)
	if w.Alive(leaf) || len(hierarchy.Order(w)) != 0 {
		t.Error("descendants outlived the top")
	}
}

func TestQueriesSkipInactiveEntitiesUnlessTheyAsk(t *testing.T) {
	w, tick := newWorld(t)
	on := spawn(t, w, 0, "")
	off := spawn(t, w, 0, "")
	hierarchy.SetActive(w, off, false)
	tick()
	var everything []ecs.Entity
	for b := range w.Query(ecs.IncludeInactive()) {
		everything = append(everything, b.Entity(0), b.Entity(b.Len()-1))
	}
	got := slices.Concat(slices.Collect(maps.Keys(maps.Collect(ecs.All[hierarchy.Hierarchy](w)))),
		slices.Collect(maps.Keys(maps.Collect(ecs.All[ecs.Inactive](w)))), everything)
	if want := []ecs.Entity{on, off, on, off}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAChangeFilterOnActiveSeesAnEntityComeBackOn(t *testing.T) {
	woken := 0
	w, tick := newWorld(t, schedule.QueryFunc(schedule.Spec{Name: "Wake", Query: []ecs.Term{ecs.Changed[ecs.Active]()}},
		func(_ *schedule.Context, b ecs.Batch) error { woken += b.Len(); return nil }))
	e := spawn(t, w, 0, "")
	for _, on := range []bool{true, false, true, true} {
		hierarchy.SetActive(w, e, on)
		tick()
	}
	if woken != 2 {
		t.Errorf("it woke %d times, want once when spawned and once when switched on", woken)
	}
}

func TestTwoDeferredMovesCannotMakeACycle(t *testing.T) {
	var a, b ecs.Entity
	w, tick := newWorld(t, schedule.CallbackFunc(schedule.Spec{Name: "Swap"}, func(c *schedule.Context) error {
		if err := hierarchy.SetParent(c.World, a, b); err != nil {
			return err
		}
		return hierarchy.SetParent(c.World, b, a)
	}))
	a = spawn(t, w, 0, "a")
	b = spawn(t, w, 0, "b")
	tick()
	if hierarchy.Path(w, a) != "b/a" {
		t.Errorf("a is at %q", hierarchy.Path(w, a))
	}
}

func TestFindTakesPathsEscapesAndIDs(t *testing.T) {
	w, _ := newWorld(t)
	first := spawn(t, w, 0, "Room")
	second := spawn(t, w, 0, "Room")
	odd := spawn(t, w, second, `@a/b\`)
	gone := spawn(t, w, first, "Gone")
	hierarchy.SetID(w, odd, "former")
	hierarchy.SetID(w, odd, "odd")
	hierarchy.SetID(w, gone, "gone")
	w.Despawn(gone)
	for selector, want := range map[string]ecs.Entity{
		"Room": first, `Room/\@a\/b\\`: odd, hierarchy.Path(w, odd): odd, "@odd": odd, "@former": 0, "@gone": 0, "Room/Gone": 0, "": 0, "@": 0,
	} {
		if got := hierarchy.Find(w, selector); got != want {
			t.Errorf("Find(%q) = %v, want %v", selector, got, want)
		}
	}
}

func TestSortChildrenChangesTheOrderAndKeepsTies(t *testing.T) {
	w, _ := newWorld(t)
	b1 := spawn(t, w, 0, "b")
	a := spawn(t, w, 0, "a")
	b2 := spawn(t, w, 0, "b")
	before := hierarchy.Compare(w, a, b1)
	hierarchy.SortChildren(w, 0, func(x, y ecs.Entity) int { return strings.Compare(hierarchy.Name(w, x), hierarchy.Name(w, y)) })
	if got := hierarchy.Children(w, 0); !slices.Equal(got, []ecs.Entity{a, b1, b2}) || before != 1 || hierarchy.Compare(w, a, b1) != -1 {
		t.Errorf("the order is %v", got)
	}
}

func TestLookupSaysWhatIsMissing(t *testing.T) {
	w, _ := newWorld(t)
	hud := w.Spawn()
	score := w.Spawn()
	hierarchy.SetName(w, hud, "Header")
	hierarchy.SetName(w, score, "Score")
	hierarchy.SetID(w, score, "score")
	if err := hierarchy.SetParent(w, score, hud); err != nil {
		t.Fatal(err)
	}
	if got, err := hierarchy.Lookup(w, "Header/Score"); got != score || err != nil {
		t.Errorf("got %v and the error %v", got, err)
	}
	for selector, want := range map[string]string{
		"Haeder/Score": `mean "Header/Score"`, "Header/Scroe": `mean "Header/Score"`, "@scroe": `mean "@score"`, "": `no entity ""`,
	} {
		if got, err := hierarchy.Lookup(w, selector); got != 0 || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v and the error %v, want %q", selector, got, err, want)
		}
	}
}

func TestACallThatChangesNothingIsNoChange(t *testing.T) {
	var e, parent ecs.Entity
	for name, call := range map[string]func(*ecs.World){
		"SetActive":        func(w *ecs.World) { hierarchy.SetActive(w, e, true) },
		"SetSubtreeActive": func(w *ecs.World) { hierarchy.SetSubtreeActive(w, parent, true) },
		"SetName":          func(w *ecs.World) { hierarchy.SetName(w, e, "") },
		"SetID":            func(w *ecs.World) { hierarchy.SetID(w, e, "") },
		"SetParent":        func(w *ecs.World) { _ = hierarchy.SetParent(w, e, parent) },
		"SortChildren":     func(w *ecs.World) { hierarchy.SortChildren(w, parent, func(_, _ ecs.Entity) int { return 0 }) },
	} {
		changes := 0
		w, tick := newWorld(t,
			schedule.CallbackFunc(schedule.Spec{Name: "Call"}, func(c *schedule.Context) error { call(c.World); return nil }),
			schedule.QueryFunc(schedule.Spec{Name: "Watch", Phase: schedule.Post, Query: []ecs.Term{ecs.Changed[hierarchy.Hierarchy]()}},
				func(_ *schedule.Context, b ecs.Batch) error { changes += b.Len(); return nil }))
		parent = w.Spawn()
		e = w.Spawn()
		_ = hierarchy.SetParent(w, e, parent)
		tick()
		changes = 0
		allocations := testing.AllocsPerRun(5, tick)
		if changes > 0 || name == "SetActive" && allocations > 0 {
			t.Errorf("%s made %d changes and %v allocations", name, changes, allocations)
		}
	}
}
