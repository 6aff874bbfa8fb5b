package scene_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

// This file is a model of scenes that shares no code with the package: its entities have an identity
// that the text does not show.

var modelPrefabs = map[string]string{
	"door":  "prefab: true\nentities: [{name: Door, children: [{id: knob, sprite: {}}]}]",
	"snail": "prefab: true\nentities: [{name: Snail, children: [{id: knob, sprite: {}}]}]",
	"room":  "prefab: true\nentities: [{name: Room, tilemap: {tilesets: [{image: grass}, {image: water, first: 5}], cells: {0: 1 1 1 1}}}]",
}

const (
	modelRows    = 2
	modelColumns = 5
	// waterFirst is the value that says where a layer's water tiles start. Cells hold what they show,
	// "grass" or "water", so that renumbering changes their text and not their meaning.
	waterFirst = "water"
	target     = "game.Patrol/target"
)

// thing is an entity of the model. Its values are by path, with slashes between the steps.
type thing struct {
	values map[string]string
	// list is the list of children that holds it.
	list list
	// moved says that it has been taken out of its place.
	moved bool
}

// list names the children of a thing, or those that an override of an instance adds. Thing 0 is the file.
type list struct {
	parent   int
	override string
}

type model struct {
	things map[int]*thing
	order  map[list][]int
	// anchors holds the colours that a value such as "*red" names.
	anchors map[string]string
	flow    bool
}

func (m *model) clone() *model {
	c := &model{things: map[int]*thing{}, order: map[list][]int{}, anchors: maps.Clone(m.anchors), flow: m.flow}
	for key, t := range m.things {
		c.things[key] = &thing{values: maps.Clone(t.values), list: t.list}
	}
	for l, keys := range m.order {
		c.order[l] = slices.Clone(keys)
	}
	return c
}

func (m *model) children(key int) []int {
	return slices.Concat(m.order[list{key, "knob"}], m.order[list{key, ""}])
}

func (m *model) contains(ancestor, key int) bool {
	for steps := 0; key != ancestor && m.things[key] != nil && steps <= len(m.things); steps++ {
		key = m.things[key].list.parent
	}
	return key == ancestor
}

func (m *model) unlink(key int) {
	l := m.things[key].list
	m.things[key].moved = true
	m.order[l] = slices.DeleteFunc(m.order[l], func(other int) bool { return other == key })
}

func (m *model) link(key int, l list, at int) {
	m.things[key].list = l
	m.order[l] = slices.Insert(m.order[l], at, key)
}

func (m *model) remove(key int) {
	for _, child := range m.children(key) {
		m.remove(child)
	}
	m.unlink(key)
	delete(m.things, key)
}

func cell(x, y int) string { return fmt.Sprintf("cell/%d/%d", y, x) }

func (t *thing) hasTiles() bool { return t.values[waterFirst] != "" }

func (t *thing) position() (x, y int) {
	_, _ = fmt.Sscanf(t.values["transform/position"], "[%d, %d]", &x, &y) // all have one
	return x, y
}

// takeReplacements gives a new thing the identity of a deleted one, if it has taken that one's place among
// the siblings, has no id, and differs only in its position. Byte for byte, that is a move of the old one.
func (m *model) takeReplacements(base *model) {
	neighbours := func(in *model, key int) (before, after int) {
		l := in.things[key].list
		kept := slices.DeleteFunc(slices.Clone(in.order[l]), func(other int) bool {
			return other != key && (!slices.Contains(base.order[l], other) || !slices.Contains(m.order[l], other))
		})
		kept = slices.Concat([]int{0}, kept, []int{0})
		return kept[slices.Index(kept, key)-1], kept[slices.Index(kept, key)+1]
	}
	for _, old := range slices.Sorted(maps.Keys(base.things)) {
		was := base.things[old]
		for i, key := range m.order[was.list] {
			t := m.things[key]
			values := maps.Clone(t.values)
			values["transform/position"] = was.values["transform/position"]
			if m.things[old] != nil || base.things[key] != nil || len(m.children(key)) > 0 || values["id"] != "" || !maps.Equal(values, was.values) {
				continue
			}
			oldBefore, oldAfter := neighbours(base, old)
			if before, after := neighbours(m, key); before == oldBefore || after == oldAfter {
				m.things[old] = t
				m.order[was.list][i] = old
				delete(m.things, key)
			}
		}
	}
}

// written returns the values as the file has them.
func (t *thing) written() map[string]string {
	values := maps.Clone(t.values)
	maps.DeleteFunc(values, func(path, _ string) bool { return path == waterFirst || strings.HasPrefix(path, "cell/") })
	if !t.hasTiles() {
		return values
	}
	inherits := t.values["prefab"] != ""
	if first := t.values[waterFirst]; !inherits || first != "5" {
		values["tilemap/tilesets"] = "[{image: grass}, {image: water, first: " + first + "}]"
	}
	for y := range modelRows {
		var cells []string
		for x := range modelColumns {
			cells = append(cells, map[string]string{"": ".", "grass": "1", "water": t.values[waterFirst]}[t.values[cell(x, y)]])
		}
		row := strings.TrimRight(strings.Join(cells, " "), " .")
		inherited := ""
		if inherits && y == 0 {
			inherited = "1 1 1 1"
		}
		if row == "" && inherited != "" {
			values["remove"] = "[tilemap.cells.0]"
		} else if row != inherited {
			values[fmt.Sprint("tilemap/cells/", y)] = row
		}
	}
	return values
}

// pairs nests values by their paths, and returns the outermost keys with their values.
func pairs(values map[string]string) (all []string) {
	inner := map[string]map[string]string{}
	for path, value := range values {
		key, rest, _ := strings.Cut(path, "/")
		if inner[key] == nil {
			inner[key] = map[string]string{}
		}
		inner[key][rest] = value
	}
	for _, key := range slices.Sorted(maps.Keys(inner)) {
		value, whole := inner[key][""]
		if !whole {
			value = "{" + strings.Join(pairs(inner[key]), ", ") + "}"
		}
		all = append(all, key+": "+value)
	}
	return all
}

func (m *model) inline(l list) string {
	var items []string
	for _, key := range m.order[l] {
		keys := m.keys(key)
		if own := (list{key, ""}); len(m.order[own]) > 0 {
			keys = append(keys, "children: "+m.inline(own))
		}
		items = append(items, "{"+strings.Join(keys, ", ")+"}")
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func (m *model) keys(key int) []string {
	values := m.things[key].written()
	if added := (list{key, "knob"}); len(m.order[added]) > 0 {
		values["overrides/knob/children"] = m.inline(added)
	}
	return pairs(values)
}

func (m *model) String() string {
	var b strings.Builder
	for _, name := range slices.Sorted(maps.Keys(m.anchors)) {
		fmt.Fprintf(&b, "x-%s: &%s %s\n", name, name, m.anchors[name])
	}
	b.WriteString("entities:\n")
	var write func(parent int, indent string)
	write = func(parent int, indent string) {
		for _, key := range m.order[list{parent, ""}] {
			keys := m.keys(key)
			if len(m.order[list{key, ""}]) > 0 {
				keys = append(keys, "children:")
			} else if m.flow || keys == nil {
				keys = []string{"{" + strings.Join(keys, ", ") + "}"}
			}
			b.WriteString(indent + "- " + strings.Join(keys, "\n  "+indent) + "\n")
			write(key, indent+"    ")
		}
	}
	write(0, "  ")
	return b.String()
}

// author draws scenes and edits.
type author struct {
	*rand.Rand
	// names is the pool that names come from; with none, each is new. ids is the share of new things that get one.
	names []string
	ids   float64
	last  int
	log   []string
}

func pick[T any](a *author, from ...T) T { return from[a.IntN(len(from))] }

func (a *author) fresh() int {
	a.last++
	return a.last
}

func (a *author) name() string {
	if a.names == nil {
		return fmt.Sprint("Thing ", a.fresh())
	}
	return pick(a, a.names...)
}

func (a *author) position() string {
	return fmt.Sprintf("[%d, %d]", a.IntN(2000), pick(a, 0, 640, a.IntN(700)))
}

func (a *author) colour(m *model) string {
	if len(m.anchors) > 0 && a.IntN(2) == 0 {
		return "*" + pick(a, slices.Sorted(maps.Keys(m.anchors))...)
	}
	return fmt.Sprintf(`"#%06x"`, pick(a, 0xff0000, 0x00ff00, a.IntN(1<<24)))
}

func (t *thing) set(path, value string) {
	t.values[path] = value
	if value == "" {
		delete(t.values, path)
	}
}

func (a *author) add(m *model) {
	t := &thing{values: map[string]string{"transform/position": a.position()}}
	t.set("name", a.name())
	if a.Float64() < a.ids {
		t.set("id", fmt.Sprint("e", a.fresh()))
	}
	switch a.IntN(10) {
	case 0, 1, 2:
		t.set("prefab", pick(a, "door", "snail"))
		t.set("name", pick(a, "", t.values["name"]))
	case 3:
		t.set("prefab", pick(a, "", "room"))
		t.set(waterFirst, "5")
		for x := range 4 {
			t.set(cell(x, 0), "grass")
		}
	case 4:
	default:
		t.set("sprite/image", pick(a, "coin", "rock", "tree"))
		t.set("sprite/color", pick(a, "", a.colour(m)))
	}
	key := a.fresh()
	m.things[key] = t
	a.place(m, key)
}

func (t *thing) hasKnob() bool { return t.values["prefab"] != "" && !t.hasTiles() }

// place puts a thing that is in no list anywhere.
func (a *author) place(m *model, key int) {
	l := list{}
	if parent := pick(a, slices.Sorted(maps.Keys(m.things))...); a.IntN(2) == 0 && !m.contains(key, parent) {
		l.parent = parent
		if m.things[parent].hasKnob() {
			l.override = pick(a, "", "knob", "knob")
		}
	}
	m.link(key, l, pick(a, len(m.order[l]), a.IntN(len(m.order[l])+1)))
}

func newAuthor(seed uint64) (*author, *model) {
	a := &author{Rand: rand.New(rand.NewPCG(seed, 0))}
	a.names = pick(a, nil, []string{"Coin", "Coin", "Rock", "Wall", ""}, []string{"Coin", "Rock", "Wall", "Tree", "Sign", "Lamp", "Door", "Key", ""})
	a.ids = pick(a, 0, 0, 0.5, 1)
	m := &model{things: map[int]*thing{}, order: map[list][]int{}, flow: a.IntN(2) == 0}
	if a.IntN(4) == 0 {
		m.anchors = map[string]string{"red": `"#cc0000"`, "sky": `"#58aecb"`}
	}
	for range 6 + a.IntN(12) {
		a.add(m)
	}
	for range 3 {
		a.setValue(m, pick(a, slices.Sorted(maps.Keys(m.things))...))
	}
	return a, m
}

func (a *author) setValue(m *model, key int) {
	t := m.things[key]
	switch kind := a.IntN(7); {
	case t.hasTiles() && kind == 0 && t.values["prefab"] == "":
		t.set(waterFirst, pick(a, "9", "13"))
	case t.hasTiles() && kind < 6:
		for range 1 + a.IntN(2) {
			t.set(cell(a.IntN(modelColumns), a.IntN(modelRows)), pick(a, "", "grass", "water"))
		}
	case kind < 2:
		t.set("transform/position", a.position())
	case kind == 2:
		t.set("transform/rotation", pick(a, "", "90", fmt.Sprint(a.IntN(360))))
	case kind == 3:
		other := m.things[pick(a, slices.Sorted(maps.Keys(m.things))...)]
		if other.values["id"] == "" {
			other.set("id", fmt.Sprint("e", a.fresh()))
		}
		t.set(target, other.values["id"]+pick(a, "", map[bool]string{true: "/knob"}[other.hasKnob()]))
	case t.hasKnob() && kind < 6:
		t.set("overrides/knob/"+pick(a, "sprite/color", "camera/background"), pick(a, "", a.colour(m), a.colour(m)))
	case t.values["sprite/image"] != "" && kind < 6:
		t.set("sprite/color", a.colour(m))
	default:
		t.set("active", pick(a, "", "false", "false"))
	}
}

// edit makes one random edit.
func (a *author) edit(m *model) {
	keys := slices.Sorted(maps.Keys(m.things))
	kind := pick(a, "set", "set", "set", "set", "set", "add", "add", "delete", "delete", "move", "reorder", "rename", "swap names", "duplicate", "drag", "anchor")
	if len(keys) == 0 {
		a.add(m)
		return
	}
	key := pick(a, keys...)
	t := m.things[key]
	siblings := m.order[t.list]
	a.log = append(a.log, fmt.Sprint(kind, " ", t.values))
	switch {
	case kind == "add":
		a.add(m)
	case kind == "delete":
		m.remove(key)
	case kind == "move":
		m.unlink(key)
		a.place(m, key)
	case kind == "reorder":
		m.unlink(key)
		m.link(key, t.list, a.IntN(len(siblings)))
	case kind == "rename":
		t.set("name", a.name())
	case kind == "swap names":
		other := m.things[pick(a, siblings...)]
		name := t.values["name"]
		t.set("name", other.values["name"])
		other.set("name", name)
	case kind == "duplicate":
		twin := &thing{values: maps.Clone(t.values)}
		twin.set("id", "")
		if a.Float64() < a.ids {
			twin.set("id", fmt.Sprint("e", a.fresh()))
		}
		twin.set("transform/position", a.position())
		m.things[a.fresh()] = twin
		m.link(a.last, t.list, slices.Index(siblings, key)+1)
	case kind == "drag":
		by := 1 + a.IntN(50)
		for _, sibling := range siblings[slices.Index(siblings, key):][:min(3, len(siblings)-slices.Index(siblings, key))] {
			x, y := m.things[sibling].position()
			m.things[sibling].set("transform/position", fmt.Sprintf("[%d, %d]", x+by, y+by%3*8))
		}
	case kind == "anchor" && m.anchors != nil:
		m.anchors[pick(a, "red", "sky")] = fmt.Sprintf(`"#%06x"`, a.IntN(1<<24))
	default:
		a.setValue(m, key)
	}
}
