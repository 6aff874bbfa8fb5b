package scene_test

import (
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/testkit/scenetest"
	"github.com/diorama-editor/diorama/scene"
)

// mergeCase has three versions, with | for a line break. It must give want, or a conflict that says so.
type mergeCase struct{ base, ours, theirs, want, says string }

// run merges each way round. A text that starts with a dash is a list of entities.
func (c mergeCase) run(t *testing.T, options scene.MergeOptions) {
	t.Helper()
	text := func(lines string) []byte {
		if strings.HasPrefix(lines, "-") {
			lines = "entities:|" + lines
		}
		return []byte(strings.ReplaceAll(lines, "|", "\n"))
	}
	for i, versions := range [][2]string{{c.ours, c.theirs}, {c.theirs, c.ours}} {
		merged, conflicts := scene.MergeWith(text(c.base), text(versions[0]), text(versions[1]), options)
		switch {
		case c.says != "" && (!strings.Contains(strings.Join(conflicts, "\n"), c.says) || scene.ParseConflicts(merged) == nil):
			t.Errorf("way %d gives %q, want a conflict that says %q\n%s", i, conflicts, c.says, merged)
		case c.says == "" && (conflicts != nil || !yaml(string(merged)).Equal(yaml(string(text(c.want))))):
			t.Errorf("way %d gives %q and\n%s\nwant\n%s", i, conflicts, merged, text(c.want))
		case c.says == "" && i == 0 && strings.Count(string(merged), "*") != strings.Count(c.want, "*"):
			t.Errorf("the aliases are not those of\n%s\nin\n%s", text(c.want), merged)
		}
	}
}

func runMergeCases(t *testing.T, options scene.MergeOptions, cases map[string]mergeCase) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) { c.run(t, options) })
	}
}

// at spells an entity with a position, from its other keys.
func at(keys, position string) string {
	return "- {" + keys + ", transform: {position: [" + position + "]}}|"
}

func TestAnEditReachesTheEntityThatItWasMadeTo(t *testing.T) {
	const coin, gold = "name: Coin", "name: Coin, active: no"
	runMergeCases(t, modelOptions(), map[string]mergeCase{
		"another prefab is another entity": {
			base: at("prefab: door", "70, 64") + at("prefab: snail", "94, 64"), ours: at("prefab: door, active: no", "70, 64") + at("prefab: snail", "94, 64"),
			theirs: at("prefab: snail", "94, 64") + at("prefab: room", "9, 3"), says: "deleted in",
		},
		"namesakes that have shifted": {
			base: at(coin, "10, 0") + at(coin, "200, 0") + at(coin, "300, 0"), ours: at(coin, "200, 8") + at(coin, "300, 8"),
			theirs: at(coin, "10, 0") + at(gold, "200, 0") + at(coin, "300, 0"), want: at(gold, "200, 8") + at(coin, "300, 8"),
		},
		"namesakes with nothing to tell them by": {
			base: at(coin, "10, 0") + at(coin, "200, 0") + at(coin, "300, 0"), ours: at(coin, "208, 8") + at(coin, "308, 8"),
			theirs: at(coin, "10, 0") + at(gold, "200, 0") + at(coin, "300, 0"), says: "no id",
		},
		"namesakes that are dragged together": {
			base: at(coin, "10, 0") + at(coin, "200, 0"), ours: at(coin, "510, 8") + at(coin, "700, 8"),
			theirs: at(coin, "10, 0") + at(gold, "200, 0"), want: at(coin, "510, 8") + at(gold, "700, 8"),
		},
		"swapped names": {
			base:   at("name: A, sprite: {size: [1, 2]}", "1, 2") + at("name: B, sprite: {size: [3, 4]}", "3, 4"),
			ours:   at("name: B, sprite: {size: [1, 2]}", "1, 2") + at("name: A, sprite: {size: [3, 4]}", "3, 4"),
			theirs: at("name: A, sprite: {size: [1, 2]}, active: no", "1, 2") + at("name: B, sprite: {size: [3, 4]}", "3, 4"),
			want:   at("name: B, sprite: {size: [1, 2]}, active: no", "1, 2") + at("name: A, sprite: {size: [3, 4]}", "3, 4"),
		},
		"renumbered names": {
			base: at("name: T1", "1, 2") + at("name: T2", "30, 40") + at("name: T3", "500, 600"), ours: at("name: T1", "30, 40") + at("name: T2", "500, 600"),
			theirs: at("name: T1", "1, 2") + at("name: T2, active: no", "30, 40") + at("name: T3", "500, 600"), says: "no id",
		},
		"one of two that are the same": {base: "- name: T|- name: T|", ours: "- name: T|", theirs: "- {name: T, active: no}|- name: T|", says: "no id"},
		"two of three that are the same": {
			base: "- name: T|- name: T|- name: T|", ours: "- {name: T, x.a: 1}|- name: T|- name: T|", theirs: "- name: T|- {name: T, x.a: 2}|- name: T|",
			want: "- {name: T, x.a: 1}|- {name: T, x.a: 2}|- name: T|",
		},
		"both rework one":    {base: "- {name: A, x.a: 1}|", ours: "- {name: B, x.a: 2}|", theirs: "- {name: C, x.a: 3}|", says: "no id"},
		"ids added by hand":  {base: "- name: T|- name: T|", ours: "- {name: T, id: a}|- {name: T, id: b}|", theirs: "- name: T|- {name: T, x.a: 1}|", want: "- {name: T, id: a}|- {name: T, id: b, x.a: 1}|"},
		"one id added twice": {base: "- name: A|", ours: "- name: A|- {id: b, x.a: 1}|", theirs: "- name: A|- {id: b, x.a: 2}|", says: "added by both"},
		"a copy in the original's place": {
			base: at("name: A", "1, 2"), ours: at("name: A", "100, 200") + at("name: A, id: copy", "1, 2"), theirs: at("name: A, active: no", "1, 2"), says: "no id",
		},
	})
}

func TestWhatAnInstanceInheritsCountsAsItsBase(t *testing.T) {
	room := func(keys string) string { return "- {id: r, prefab: room" + keys + "}|" }
	row := func(cells string) string { return room(", tilemap: {cells: {0: " + cells + "}}") }
	added := func(children string) string {
		return "- {id: d, prefab: door, overrides: {knob: {children: [" + children + "]}}}|"
	}
	runMergeCases(t, modelOptions(), map[string]mergeCase{
		"an erased tile":           {base: room(""), ours: row("1 . 1 1"), theirs: row("1 1 1 1 2"), want: row("1  .  1  1  2")},
		"a row erased in halves":   {base: room(""), ours: row(". . 1 1"), theirs: row("1 1"), want: row(".")},
		"a reverted row":           {base: row("2 1 1 1"), ours: room(""), theirs: row("2 1 1 3"), want: row("1  1  1  3")},
		"a row emptied":            {base: room(""), ours: row("."), theirs: room(", active: no"), want: room(", active: no, tilemap: {cells: {0: .}}")},
		"a removed row":            {base: room(""), ours: room(", remove: [tilemap.cells.0]"), theirs: row("1 1 1 1 2"), says: "removed"},
		"a removed component":      {base: room(""), ours: room(", remove: [tilemap]"), theirs: room(", tilemap: {cellSize: [8, 8]}"), says: "removed"},
		"two removals":             {base: room(""), ours: room(", remove: [name]"), theirs: room(", remove: [name], active: no"), want: room(", remove: [name], active: no")},
		"axes of two kinds":        {base: room(""), ours: room(", rect: {x: {margin: 1}}"), theirs: room(", rect: {x: {size: 1}}"), says: "do not go together"},
		"unpacked and overridden":  {base: room(""), ours: "- {id: r, name: Room, tilemap: {cells: {0: 1 1 1 1}}}|", theirs: row("2"), says: "unpacked"},
		"the order of added":       {base: added("{id: a}, {id: b}"), ours: added("{id: a, active: no}, {id: b}"), theirs: added("{id: c}, {id: b}, {id: a}"), want: added("{id: c}, {id: b}, {id: a, active: no}")},
		"moved out of an override": {base: added("{id: a}"), ours: added("{id: a, active: no}"), theirs: "- {id: d, prefab: door}|- id: a|", want: "- {id: d, prefab: door}|- {id: a, active: no}|"},
	})
	t.Run("an unknown prefab", func(t *testing.T) {
		mergeCase{base: room(""), ours: row("1 . 1 1"), theirs: row("1 1 1 1 2"), says: "tilemap.cells.0"}.run(t, scene.MergeOptions{Schema: schema})
	})
}

func TestOneSideCannotChangeWhatTheOthersEditMeans(t *testing.T) {
	layer := func(sets, row string) string {
		return "- {id: g, tilemap: {tilesets: [" + sets + "], cells: {0: " + row + "}}}|"
	}
	const sets = "{image: grass}, {image: water, first: 5}"
	const red, dark = "x-red: &red {color: '#f00'}|entities:|", "x-red: &red {color: '#c00'}|entities:|"
	runMergeCases(t, modelOptions(), map[string]mergeCase{
		"renumbered tiles":  {base: layer(sets, "1 5"), ours: layer("{image: grass}, {image: water, first: 9}", "1 9"), theirs: layer(sets, "1 5 5"), says: "renumbered"},
		"a removed tileset": {base: layer(sets, "1"), ours: layer("{image: grass}", "1"), theirs: layer(sets, "1 5"), says: "renumbered"},
		"an added tileset":  {base: layer("{image: grass}", "1"), ours: layer(sets, "5"), theirs: layer("{image: grass}", "1 2"), want: layer(sets, "5  2")},
		"an inherited tileset": {
			base: "- {id: r, prefab: room}|", ours: "- {id: r, prefab: room, tilemap: {tilesets: [{image: grass}]}}|",
			theirs: "- {id: r, prefab: room, tilemap: {cells: {1: 5}}}|", says: "renumbered",
		},
		"a new alias": {
			base: red + "- {id: a, sprite: *red}|", ours: red + "- {id: a, sprite: *red}|- {id: c, sprite: *red}|", theirs: dark + "- {id: a, sprite: *red}|",
			want: dark + "- {id: a, sprite: *red}|- {id: c, sprite: *red}|",
		},
		"a new alias, where lines conflict": {
			base: red + "- {id: a}|", ours: red + "- {id: a, sprite: {<<: *red, flipX: on}}|", theirs: dark + "- {id: a, name: A}|",
			want: dark + "- {id: a, name: A, sprite: {<<: *red, flipX: on}}|",
		},
		"an anchor that was handed on": {
			base: "- {id: a, sprite: &s {flipX: no}}|- {id: b, sprite: *s}|", ours: "- {id: a, sprite: {flipX: no, size: [1, 1]}}|- {id: b, sprite: &s {flipX: no}}|",
			theirs: "- {id: a, sprite: &s {flipX: on}}|- {id: b, sprite: *s}|", want: "- {id: a, sprite: {flipX: on, size: [1, 1]}}|- {id: b, sprite: {flipX: on}}|",
		},
		"an anchor that was handed on, and then edited": {
			base: "- {id: a, sprite: &s {flipX: no}}|- {id: b, sprite: *s}|", ours: "- {id: a, sprite: {flipX: no, size: [1, 1]}}|- {id: b, sprite: &s {flipX: on}}|",
			theirs: "- {id: a, sprite: &s {flipX: no}}|- {id: b, sprite: *s}|- {id: c, sprite: *s}|",
			want:   "- {id: a, sprite: {flipX: no, size: [1, 1]}}|- {id: b, sprite: {flipX: on}}|- {id: c, sprite: {flipX: no}}|",
		},
		"an anchor of children": {
			base: "- {id: a, children: &k [{name: X}]}|- id: m|- id: b|", ours: "- {id: a, children: &k [{name: X}]}|- id: m|- {id: b, children: *k}|",
			theirs: "- {id: a, children: &k [{name: X}, {name: Z}]}|- id: m|- id: b|", want: "- {id: a, children: &k [{name: X}, {name: Z}]}|- id: m|- {id: b, children: *k}|",
		},
	})
}

func TestACleanMergeHasNoFindingThatNeitherSideHad(t *testing.T) {
	runMergeCases(t, modelOptions(), map[string]mergeCase{
		"a reference":               {base: "- id: a|- id: b|", ours: "- id: a|", theirs: "- {id: a, game.Patrol: {target: b}}|- id: b|", says: `the id "b"`},
		"of an unknown component":   {base: "- id: a|- id: b|", ours: "- id: a|", theirs: "- {id: a, game.Other: {to: b}}|- id: b|", says: `the id "b"`},
		"into an unknown prefab":    {base: "- id: a|- {id: b, prefab: p}|", ours: "- id: a|", theirs: "- {id: a, game.Patrol: {target: b/c}}|- {id: b, prefab: p}|", says: `the id "b"`},
		"to a component":            {base: "- id: a|- {id: b, camera: {}}|", ours: "- id: a|- id: b|", theirs: "- {id: a, canvas: {camera: b}}|- {id: b, camera: {}}|", says: "has no camera"},
		"an override's instance":    {base: "- {id: a, prefab: door}|", ours: "- {id: a}|", theirs: "- {id: a, prefab: door, overrides: {knob: {active: no}}}|", says: "unpacked"},
		"an override's part":        {base: "- {id: a, prefab: door}|", ours: "- {id: a, prefab: room}|", theirs: "- {id: a, prefab: door, overrides: {knob: {active: no}}}|", says: `no entity with the id "knob"`},
		"a canvas":                  {base: "- {id: a, canvas: {}}|", ours: "- {id: a}|", theirs: "- {id: a, canvas: {}, children: [{rect: {}}]}|", says: "outside any canvas"},
		"a finding that a side had": {base: "- {id: a, x.a: 1}|- id: b|", ours: "- {id: a, x.a: 1, game.Patrol: {target: c}}|- id: b|", theirs: "- {id: a, x.a: 2}|", want: "- {id: a, x.a: 2, game.Patrol: {target: c}}|"},
	})
}

func TestAMergeIsNoWorseThanOneByLines(t *testing.T) {
	marked := "<<<<<<<<< one|- {id: a, name: One}|=========|- {id: a, name: Two}|>>>>>>>>> two|"
	points := func(name, items string) string { return "- name: " + name + "|  id: a|  x.points:|" + items }
	runMergeCases(t, scene.MergeOptions{Schema: schema}, map[string]mergeCase{
		"two new files":       {ours: "- name: A|", theirs: "- name: B|", says: "created"},
		"two bases":           {base: "entities:|" + marked + "- id: b|", ours: "- {id: a, name: Two}|- {id: b, x.a: 1}|", theirs: "- {id: a, name: Two}|- {id: b, x.b: 1}|", want: "- {id: a, name: Two}|- {id: b, x.a: 1, x.b: 1}|"},
		"two bases, disputed": {base: "entities:|" + marked, ours: "- {id: a, name: One}|", theirs: "- {id: a, name: Two}|", says: "line by line"},
		"a later format":      {base: "format: 9|a: 1|b: 1|c: 1|", ours: "format: 9|a: 2|b: 1|c: 1|", theirs: "format: 9|a: 1|b: 1|c: 2|", want: "format: 9|a: 2|b: 1|c: 2|"},
		"a list on lines":     {base: points("A", "  - 1|  - 2|"), ours: points("B", "  - 0|  - 1|  - 2|"), theirs: points("A", "  - 1|  - 2|  - 3|"), want: points("B", "  - 0|  - 1|  - 2|  - 3|")},
		"a list on one line":  {base: "- {id: a, x.a: [1, 2]}|", ours: "- {id: a, x.a: [0, 1, 2]}|", theirs: "- {id: a, x.a: [1, 2, 3]}|", says: "x.a is"},
		"neighbouring items": {
			base: points("A", "  - {n: a, v: 1}|  - {n: b, v: 1}|"), ours: points("A", "  - {n: a, v: 2}|  - {n: b, v: 1}|"),
			theirs: points("A", "  - {n: a, v: 1}|  - {n: b, v: 3}|"), want: points("A", "  - {n: a, v: 2}|  - {n: b, v: 3}|"),
		},
	})
	text := func(lines string) []byte {
		return []byte("entities:\n- text:\n    value: |\n      " + strings.Join(strings.Fields(lines), "\n      ") + "\n")
	}
	if merged, conflicts := scene.Merge(text("a b c"), text("A b c"), text("a b C"), schema); string(merged) != string(text("A b C")) {
		t.Errorf("the lines of a text give %q and\n%s", conflicts, merged)
	}
}

func TestTheFirstLanguageStaysTheFirstThroughAMerge(t *testing.T) {
	merged, conflicts := scene.Merge([]byte("languages: {en: e, de: d}\n"), []byte("languages: {en: e, de: d, fr: f}\n"), []byte("languages: {de: d, en: e}\n"), settingsSchema())
	var codes []string
	for code := range yaml(string(merged)).Get("languages").All() {
		codes = append(codes, code)
	}
	if strings.Join(codes, " ") != "de en fr" || conflicts != nil {
		t.Errorf("got %q and\n%s", conflicts, merged)
	}
}

func TestManyOverridesMergeInTheStyleThatTheyHave(t *testing.T) {
	for name, c := range map[string]struct{ start, each, end string }{
		"lines":       {"prefab: p\n  overrides:\n", "    p#: {KEYS}   % kept\n", ""},
		"blocks":      {"prefab: p\n  overrides:\n", "    p#:\n      % kept\n      x.a: {KEYS}\n", ""},
		"brackets":    {"{prefab: p, overrides: {z: {}", ", p#: {KEYS}", "}}\n"},
		"a long list": {"prefab: p\n  overrides:\n    p:\n      children:\n", "        - {id: e#, KEYS}\n", ""},
	} {
		text := func(n int, keys string) string {
			return "entities:\n- " + c.start + strings.NewReplacer("KEYS", keys, "%", "#").Replace(scenetest.Repeat(n, c.each)) + c.end
		}
		renamed := func(text string) string { return strings.Replace(text, "name: A", "name: B", 20) }
		for _, n := range []int{20, 40, 60} {
			theirs := text(n, "name: A, active: no")
			merged, conflicts := merge(text(40, "name: A"), renamed(text(40, "name: A")), theirs)
			if conflicts != nil || !yaml(merged).Equal(yaml(renamed(theirs))) || n <= 40 && merged != renamed(theirs) {
				t.Errorf("%s, to %d: %q\n%s", name, n, conflicts, merged)
			}
		}
	}
}
