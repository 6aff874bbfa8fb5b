package scene_test

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/scene"
)

var (
	oraclePairs = flag.Uint64("pairs", 600, "how many pairs of edited scenes the oracle of merges draws")
	oracleSeed  = flag.Uint64("seed", 0, "the seed of the first pair")
)

// threeWay returns the value that either side has changed, and false if both have.
func threeWay[T comparable](base, ours, theirs T) (T, bool) {
	if ours == base {
		return theirs, true
	}
	return ours, theirs == base || theirs == ours
}

func mergeMaps(base, ours, theirs map[string]string) (map[string]string, bool) {
	merged := map[string]string{}
	for _, path := range slices.Concat(slices.Collect(maps.Keys(ours)), slices.Collect(maps.Keys(theirs))) {
		value, ok := threeWay(base[path], ours[path], theirs[path])
		if !ok {
			return nil, false
		}
		if value != "" {
			merged[path] = value
		}
	}
	return merged, true
}

// expectation is what two series of edits must give together, by the identity of each thing.
type expectation struct {
	*model
	// before holds the pairs of siblings that must be in this order.
	before map[[2]int]bool
	// contested says that the edits do not go together, though a result can still be named: one side
	// has edited what the other has deleted, or refers to it.
	contested bool
}

// expect returns nil if two edits contradict each other.
func expect(base, ours, theirs *model) *expectation {
	e := &expectation{model: &model{things: map[int]*thing{}, order: map[list][]int{}}, before: map[[2]int]bool{}}
	var ok bool
	e.anchors, ok = mergeMaps(base.anchors, ours.anchors, theirs.anchors)
	if !ok {
		return nil
	}
	for _, sides := range [][2]*model{{ours, theirs}, {theirs, ours}} {
		for key, t := range sides[0].things {
			was := base.things[key]
			other := sides[1].things[key]
			switch {
			case was == nil:
				e.things[key] = &thing{values: maps.Clone(t.values), list: t.list}
			case other == nil:
				e.contested = e.contested || t.list != was.list || !maps.Equal(t.values, was.values)
			default:
				values, okValues := mergeMaps(was.values, t.values, other.values)
				l, okList := threeWay(was.list, t.list, other.list)
				if !okValues || !okList {
					return nil
				}
				e.things[key] = &thing{values: values, list: l}
			}
		}
	}
	for key, t := range e.things {
		if parent := t.list.parent; parent != 0 && (e.things[parent] == nil || e.contains(key, parent)) {
			return nil
		}
		e.order[t.list] = append(e.order[t.list], key)
		e.contested = e.contested || e.dangles(key) && !ours.danglesAt(key, t) && !theirs.danglesAt(key, t)
	}
	for l := range e.order {
		if !e.orderSiblings(l, base, ours, theirs) {
			return nil
		}
	}
	return e
}

func (m *model) dangles(key int) bool {
	id, _, _ := strings.Cut(m.things[key].values[target], "/")
	return id != "" && !slices.ContainsFunc(slices.Collect(maps.Values(m.things)), func(t *thing) bool { return t.values["id"] == id })
}

func (m *model) danglesAt(key int, like *thing) bool {
	return m.things[key] != nil && m.things[key].values[target] == like.values[target] && m.dangles(key)
}

// orderSiblings gives each two siblings the order that a side has given them. The place of a newcomer
// counts only if it goes with the rest, and not against a sibling that the other side has moved.
func (e *expectation) orderSiblings(l list, base, ours, theirs *model) bool {
	precedes := func(m *model, a, b int) (yes, known bool) {
		i := slices.Index(m.order[l], a)
		j := slices.Index(m.order[l], b)
		return i < j, i >= 0 && j >= 0
	}
	moved := func(m *model, keys ...int) bool {
		return slices.ContainsFunc(keys, func(key int) bool { return m.things[key] != nil && m.things[key].moved })
	}
	firm := map[[2]int]bool{}
	all := map[[2]int]bool{}
	unmoved := map[[2]int]bool{}
	for _, a := range e.order[l] {
		for _, b := range e.order[l] {
			was, inBase := precedes(base, a, b)
			mine, inOurs := precedes(ours, a, b)
			other, inTheirs := precedes(theirs, a, b)
			switch pair := [2]int{a, b}; {
			case inBase && inOurs && inTheirs:
				firm[pair], _ = threeWay(was, mine, other)
				all[pair] = firm[pair]
			case inOurs && inTheirs:
				firm[pair] = mine || other
				all[pair] = firm[pair]
			default:
				all[pair] = inOurs && mine || inTheirs && other
				unmoved[pair] = inOurs && mine && !moved(theirs, a, b) || inTheirs && other && !moved(ours, a, b)
			}
		}
	}
	maps.Copy(e.before, firm)
	if canOrder(e.order[l], all) {
		maps.Copy(e.before, unmoved)
	}
	return canOrder(e.order[l], firm)
}

// firsts returns the keys that no other must precede.
func firsts(keys []int, before map[[2]int]bool) []int {
	return slices.DeleteFunc(slices.Clone(keys), func(b int) bool {
		return slices.ContainsFunc(keys, func(a int) bool { return before[[2]int{a, b}] })
	})
}

func without(keys []int, key int) []int {
	return slices.DeleteFunc(slices.Clone(keys), func(other int) bool { return other == key })
}

func canOrder(keys []int, before map[[2]int]bool) bool {
	free := firsts(keys, before)
	return len(keys) == 0 || len(free) > 0 && canOrder(without(keys, free[0]), before)
}

// meaning spells a thing as it shows, with its aliases and its prefab's rows resolved.
func (e *expectation) meaning(key int) string {
	values := maps.Clone(e.things[key].values)
	for path, value := range values {
		if name, isAlias := strings.CutPrefix(value, "*"); isAlias {
			value = e.anchors[name]
		}
		values[path] = strings.Trim(value, `"`)
	}
	return fmt.Sprint(values)
}

// readMeaning is meaning for an entity of a merged text.
func readMeaning(entity scene.Value) string {
	values := map[string]string{}
	var flatten func(path string, v scene.Value)
	flatten = func(path string, v scene.Value) {
		for key, inner := range v.All() {
			if key != "children" && key != "tilemap" && key != "remove" {
				flatten(strings.TrimPrefix(path+"/"+key, "/"), inner)
			}
		}
		if v.Len() > 0 {
			values[path] = v.String()
		} else if v.Text() != "" {
			values[path] = v.Text()
		}
	}
	flatten("", entity)
	rows := map[string]string{}
	if values["prefab"] == "room" {
		values[waterFirst] = "5"
		if entity.Get("remove").IsZero() {
			rows["0"] = "1 1 1 1"
		}
	}
	if first := entity.Get("tilemap", "tilesets", "1", "first"); !first.IsZero() {
		values[waterFirst] = first.Text()
	}
	for y, row := range entity.Get("tilemap", "cells").All() {
		rows[y] = row.Text()
	}
	for y := range modelRows {
		for x, tile := range strings.Fields(rows[fmt.Sprint(y)]) {
			if tile != "." {
				values[cell(x, y)] = map[string]string{"1": "grass", values[waterFirst]: "water"}[tile]
			}
		}
	}
	return fmt.Sprint(values)
}

// fits reports whether a list of entities is some things, in an order that they may have.
func (e *expectation) fits(entities []scene.Value, keys []int) bool {
	if len(entities) != len(keys) || len(keys) == 0 {
		return len(entities) == len(keys)
	}
	meaning := readMeaning(entities[0])
	return slices.ContainsFunc(firsts(keys, e.before), func(key int) bool {
		return e.meaning(key) == meaning &&
			e.fits(entities[0].Get("children").Items(), e.order[list{key, ""}]) &&
			e.fits(entities[0].Get("overrides", "knob", "children").Items(), e.order[list{key, "knob"}]) &&
			e.fits(entities[1:], without(keys, key))
	})
}

func tileSchema() *scene.Schema {
	s := &scene.Schema{Components: slices.Clone(schema.Components)}
	set := component("", scene.Field{Name: "image", Kind: scene.KindAsset, Default: yaml(`""`)}, field("first", scene.KindInt, "1"))
	tilemap := s.Component("tilemap")
	tilemap.Fields = append(slices.Clone(tilemap.Fields), scene.Field{Name: "tilesets", Kind: scene.KindList, Elem: &set, Default: yaml("[]")})
	return s
}

func modelOptions() scene.MergeOptions {
	s := tileSchema()
	return scene.MergeOptions{Schema: s, Prefabs: scene.NewPrefabs(s, func(name string) ([]byte, error) {
		if text, ok := modelPrefabs[name]; ok {
			return []byte(text), nil
		}
		return nil, fs.ErrNotExist
	})}
}

func TestAMergeGivesWhatTheEditsMustGiveOrAConflict(t *testing.T) {
	t.Parallel()
	options := modelOptions()
	var mergeable, needless, wrong int
	for seed := *oracleSeed; seed < *oracleSeed+*oraclePairs; seed++ {
		a, base := newAuthor(seed)
		versions := [2]*model{base.clone(), base.clone()}
		for _, m := range versions {
			a.log = append(a.log, "--")
			for range 1 + a.IntN(4) {
				a.edit(m)
			}
			m.takeReplacements(base)
		}
		want := expect(base, versions[0], versions[1])
		merged, conflicts := scene.MergeWith([]byte(base.String()), []byte(versions[0].String()), []byte(versions[1].String()), options)
		story := func() string {
			return fmt.Sprintf("seed %d: %q\n%s\nbase:\n%sours:\n%stheirs:\n%smerged:\n%s", seed, conflicts, strings.Join(a.log, "\n"), base, versions[0], versions[1], merged)
		}
		if want != nil && !want.contested {
			mergeable++
			if conflicts != nil {
				needless++
			}
		}
		if conflicts == nil && (want == nil || want.contested || !want.fits(yaml(string(merged)).Get("entities").Items(), want.order[list{}])) {
			wrong++
			t.Errorf("clean and wrong, %s", story())
		}
		if (conflicts == nil) != (len(sides(string(merged))) == 1) || strings.Contains(strings.Join(conflicts, ""), "line by line") {
			t.Errorf("the conflicts are not marked by meaning, %s", story())
		}
		for _, text := range sides(string(merged)) {
			if err := parse(t, text).Check(nil).Err(); err != nil {
				t.Errorf("%v, %s", err, story())
			}
		}
	}
	t.Logf("%d pairs: %d clean and wrong; %d could merge, of which %d gave a conflict", *oraclePairs, wrong, mergeable, needless)
	if 100*needless >= 3*mergeable {
		t.Error("3% or more of the pairs that could merge gave a conflict")
	}
}
