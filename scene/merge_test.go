package scene_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/testkit/scenetest"
	"github.com/diorama-editor/diorama/scene"
)

func merge(base, ours, theirs string) (string, []string) {
	merged, conflicts := scene.Merge([]byte(base), []byte(ours), []byte(theirs), schema)
	return string(merged), conflicts
}

func TestMergeCombinesByMeaning(t *testing.T) {
	for _, c := range []struct{ name, base, ours, theirs, want string }{
		{"two fields of one line", "- {name: A, sprite: {}}|", "- {name: A, sprite: {flipX: yes}}|", "- {name: A, sprite: {size: [1, 2]}}|", "- {name: A, sprite: {flipX: yes, size: [1, 2]}}|"},
		{"rename and edit", "- name: A|  text: {value: x}|- name: B|", "- name: Z|  text: {value: x}|- name: B|", "- name: A|  text: {value: w}|- name: B|", "- name: Z|  text: {value: w}|- name: B|"},
		{"move and edit with no ids", "- name: A|- name: B|  sprite:|", "- name: A|- name: B|  sprite: {flipX: on}|", "- name: A|  children:|  - name: B|    sprite:|", "- name: A|  children:|  - name: B|    sprite: {flipX: on}|"},
		{"both add, ours first", "- name: A|- name: Z|", "- name: A|- name: B|- name: Z|", "- name: A|- name: C # new|- name: Z|", "- name: A|- name: B|- name: C # new|- name: Z|"},
		{"both add the same", "- name: A|", "- name: A|- {name: B, id: b}|# ours|", "- name: A|- {name: B, id: b}|", "- name: A|- {name: B, id: b}|# ours|"},
		{"reorder and add", "- name: A|- name: B|- name: C|", "- name: A|- name: B|- name: C|- name: D|", "- name: C|- name: A|- name: B|", "- name: C|- name: A|- name: B|- name: D|"},
		{"wrapped in a new group", "- name: A|", "- name: A|  active: no|", "- name: G|  children:|  - name: A|", "- name: G|  children:|  - name: A|    active: no|"},
		{"namesakes", "- {name: T, x.a: 1}|- {name: T, x.a: 2}|- {name: T, x.a: 3}|", "- {name: T, x.a: 2}|- {name: T, x.a: 3}|", "- {name: T, x.a: 1}|- {name: T, x.a: 2}|- {name: T, x.a: 4}|", "- {name: T, x.a: 2}|- {name: T, x.a: 4}|"},
		{"another spelling is no change", "- {name: A, camera: {height: 64}}|", "- {name: A, Camera: {Height: 064}}|", "- {name: A, camera: {height: 9}}|", "- {name: A, Camera: {Height: 9}}|"},
		{"comments of both", "# old|- name: A|  sprite: {}|", "# old|- name: A # ours|  sprite: {}|", "# new|- name: A|  # above|  sprite: {} # beside|", "# new|- name: A # ours|  # above|  sprite: {}   # beside|"},
		{"two reorders", "- id: a|- id: b|- id: c|- id: d|", "- id: b|- id: a|- id: c|- id: d|", "- id: a|- id: b|- id: d|- id: c|", "- id: b|- id: a|- id: d|- id: c|"},
		{"one comment in two places", "- id: a|- id: b|", "- id: a # TODO|- id: b|", "- id: a|- id: b # TODO|", "- id: a # TODO|- id: b   # TODO|"},
		{"each removes one of two alike", "- id: a # x|- id: b # x|", "- id: a|- id: b # x|", "- id: a # x|- id: b|", "- id: a|- id: b|"},
		{"a line of a long comment", "# 1|# 2|# 3|- id: a|", "# 1|# 2|# 3|- {id: a, name: A}|", "# one|# 2|# 2b|# 3|- id: a|", "# one|# 2|# 2b|# 3|- {id: a, name: A}|"},
		{"comments in a list", "- id: a|  x.a:|  - bow|", "- id: a|  name: A|  x.a:|  - bow|", "- id: a|  x.a:|  - bow # common|  # rare|  - axe|", "- id: a|  name: A|  x.a:|  - bow # common|  # rare|  - axe|"},
		{"moved out of what is deleted", "- name: G|  children: [{name: A}]|", "- name: G|  children: [{name: A, active: no}]|", "- name: A|", "- {name: A, active: no}|"},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, conflicts := merge(entities(c.base), entities(c.ours), entities(c.theirs))
			if diff := cmp.Diff(entities(c.want), got); diff != "" || conflicts != nil {
				t.Errorf("conflicts %q, text (-want +got):\n%s", conflicts, diff)
			}
		})
	}
}

func TestMergeMarksJustWhatConflicts(t *testing.T) {
	const mark = "<<<<<<< ours|%s=======|%s>>>>>>> theirs|"
	for _, c := range []struct{ name, base, ours, theirs, before, mine, other, after, says string }{
		{"one field", "- name: A|  active: no|  x.a: 1|", "- name: A|  active: no|  x.a: 2|", "- name: A|  active: yes|  x.a: 3|", "- name: A|  active: yes|", "  x.a: 2|", "  x.a: 3|", "", "x.a is 2 in ours"},
		{"delete and edit", "- name: A|- name: B|", "- name: B|", "- name: A|  x.a: 1|- name: B|", "", "", "- name: A|  x.a: 1|", "- name: B|", "deleted in ours"},
		{"add below and delete", "- name: A|- name: B|", "- name: A|  children: [{name: C}]|- name: B|", "- name: B|", "", "- name: A|  children: [{name: C}]|", "", "- name: B|", "deleted in theirs"},
		{"unsound together", "- rect: {x: {}}|  id: a|", "- rect: {x: {size: 1}}|  id: a|", "- rect: {x: {stretch: [0, 1]}}|  id: a|", "", "- rect: {x: {size: 1}}|", "- rect: {x: {stretch: [0, 1]}}|", "  id: a|", "do not go together"},
		{"delete and comment", "- name: A|- name: B|", "- name: B|", "- name: A # keep|- name: B|", "", "", "- name: A # keep|", "- name: B|", "deleted in ours"},
		{"replaced by something else", "- {name: A, sprite: {image: a, flipX: on}}|", "- {name: A, active: no, sprite: {image: a, flipX: on}}|", "- {name: B, sprite: {image: b, flipX: on}}|", "", "- {name: A, active: no, sprite: {image: a, flipX: on}}|", "- {name: B, sprite: {image: b, flipX: on}}|", "", "no id to tell"},
		{"unreadable", "- name: A|", "- name: B|", "- name: [|", "", "- name: B|", "- name: [|", "", "line by line"},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, conflicts := merge(entities(c.base), entities(c.ours), entities(c.theirs))
			want := entities(c.before + fmt.Sprintf(mark, c.mine, c.other) + c.after)
			if diff := cmp.Diff(want, got); diff != "" || len(conflicts) != 1 || !strings.Contains(conflicts[0], c.says) {
				t.Errorf("conflicts %q, text (-want +got):\n%s", conflicts, diff)
			}
		})
	}
}

// sides returns the merged file with each side taken throughout.
func sides(merged string) []string {
	c := scene.ParseConflicts([]byte(merged))
	if c == nil {
		return []string{merged}
	}
	return []string{string(c.Resolve(nil)), string(c.Resolve(slices.Repeat([]bool{true}, len(c.Hunks))))}
}

func TestMergeNeverYieldsACycleOrADuplicateID(t *testing.T) {
	for want, versions := range map[string][3]string{
		"A A/B|B B/A":     {"- name: A|- name: B|", "- {name: A, children: [{name: B}]}|", "- {name: B, children: [{name: A}]}|"},
		"A B@x C|A B C@x": {"- name: A|", "- name: A|- name: B|  id: x|", "- name: A|- name: C|  id: x|"},
	} {
		merged, conflicts := merge(entities(versions[0]), entities(versions[1]), entities(versions[2]))
		var got []string
		for _, text := range sides(merged) {
			d := parse(t, text)
			var paths []string
			for h := range d.All() {
				paths = append(paths, strings.TrimSuffix(d.Path(h)+"@"+d.ID(h), "@"))
			}
			got = append(got, strings.Join(paths, " "))
		}
		if strings.Join(got, "|") != want || len(conflicts) == 0 {
			t.Errorf("got %q with %q, want %q", got, conflicts, want)
		}
	}
}

func TestEachTwoSiblingsKeepTheOrderThatEitherSideGaveThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		base := []string{"- id: a|", "- id: b|", "- id: c|", "- id: d|", "- id: e|"}
		text := func(lines []string) string { return entities(strings.Join(lines, "")) }
		ours := text(rapid.Permutation(base).Draw(t, "ours"))
		theirs := text(rapid.Permutation(base).Draw(t, "theirs"))
		merged, conflicts := merge(text(base), ours, theirs)
		if got := sides(merged); conflicts != nil && !slices.Equal(got, []string{ours, theirs}) {
			t.Fatalf("the sides of the conflict are %q", got)
		}
		swapped := func(in, a, b string) bool { return strings.Index(in, a[:7]) > strings.Index(in, b[:7]) }
		for i, b := range base {
			for _, a := range base[:i] {
				if conflicts == nil && swapped(merged, a, b) != (swapped(ours, a, b) || swapped(theirs, a, b)) {
					t.Fatalf("%s and %s give %s", ours, theirs, merged)
				}
			}
		}
	})
}

func TestRandomEditsToDifferentFieldsMergeToBoth(t *testing.T) {
	fields := []scene.Path{{"active"}, {"sprite", "color"}, {"sprite", "flipX"}, {"transform", "position"}, {"transform", "rotation"}, {"text", "value"}}
	for _, style := range []string{"tidy", "crlf-bom", "json", "wide"} {
		t.Run(style, rapid.MakeCheck(func(t *rapid.T) {
			base := scenetest.Styles()[style]
			versions := []*scene.Document{parse(t, base), parse(t, base)}
			both := parse(t, base)
			all := slices.Collect(both.All())
			owners := map[string]int{}
			for range 6 {
				h := rapid.SampledFrom(all).Draw(t, "entity")
				p := rapid.SampledFrom(fields).Draw(t, "field")
				side := rapid.IntRange(0, 1).Draw(t, "side")
				if owner, taken := owners[fmt.Sprint(h, p)]; taken {
					side = owner
				}
				owners[fmt.Sprint(h, p)] = side
				v := scenetest.Value(t, schema.Field(p))
				for _, d := range []*scene.Document{versions[side], both} {
					if _, err := d.Apply(func(tx *scene.Tx) error { return tx.Set(h, p, v) }); err != nil {
						t.Fatal(err)
					}
				}
			}
			merged, conflicts := merge(base, string(versions[0].Bytes()), string(versions[1].Bytes()))
			if conflicts != nil || outline(parse(t, merged)) != outline(both) {
				t.Fatalf("conflicts %q, merged:\n%s\nwant\n%s", conflicts, merged, both.Bytes())
			}
		}))
	}
}

func TestRandomStructuralEditsMergeSoundlyAndLoseNothingNew(t *testing.T) {
	for _, style := range []string{"tidy", "unindented", "wide", "json", "anchored"} {
		t.Run(style, rapid.MakeCheck(func(t *rapid.T) {
			base := scenetest.Styles()[style]
			var versions, added []string
			for range 2 {
				d := parse(t, base)
				for range rapid.IntRange(1, 3).Draw(t, "edits") {
					label, edit := scenetest.Edit(t, d)
					if _, err := d.Apply(edit); err != nil {
						t.Fatalf("%s: %v", label, err)
					}
				}
				versions = append(versions, string(d.Bytes()))
				added = append(added, randomID.FindAllString(string(d.Bytes()), -1)...)
			}
			merged, conflicts := merge(base, versions[0], versions[1])
			if strings.Contains(strings.Join(conflicts, ""), "line by line") {
				t.Fatalf("%s\n%s\n%s", conflicts, versions[0], versions[1])
			}
			for _, text := range sides(merged) {
				if err := parse(t, text).Check(nil).Err(); err != nil {
					t.Fatalf("%v\n%s", err, merged)
				}
			}
			for _, id := range added {
				if !strings.Contains(merged, id) {
					t.Fatalf("%s is lost:\n%s\n%s\n%s", id, versions[0], versions[1], merged)
				}
			}
		}))
	}
}

func TestDiffTellsChangesByEntityAndField(t *testing.T) {
	old := parse(t, entities("- {name: A, id: a, sprite: {flipX: no}}|- {name: B, children: [{name: Gone, children: [{}]}, {name: Kid}]}|- name: C|- {name: D, camera: {height: 64}}|"))
	current := parse(t, entities("- {name: D, Camera: {height: 064}} # same|- {name: Z, id: a, sprite: {flipX: yes}, children: [{name: Kid}]}|- name: B|- {name: C, transform: {rotation: 5}}|- {name: New, x.a: 1}|"))
	var got []string
	for _, d := range scene.Diff(old, current) {
		got = append(got, d.String())
	}
	want := []string{
		"- B/Gone", "> D: moved to the top of its siblings", "~ Z: name: A -> Z", "~ Z: sprite.flipX: no -> yes",
		"> Z/Kid: moved from B/Kid", "~ C: transform.rotation: (not set) -> 5", "+ New",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestReplaceKeepsHandlesAndCanBeUndone(t *testing.T) {
	forEachStyle(t, func(t *rapid.T, text string) {
		d := parse(t, text)
		outside := parse(t, text)
		label, edit := scenetest.Edit(t, outside)
		_, _ = outside.Apply(edit)
		var change scene.Change
		d.Listen(func(c scene.Change) { change = c })
		undo, err := d.Apply(func(tx *scene.Tx) error { return tx.Replace(outside.Bytes()) })
		if err != nil || string(d.Bytes()) != string(outside.Bytes()) || outline(d) != outline(outside) {
			t.Fatalf("after %s: %v\n%s", label, err, d.Bytes())
		}
		if kind, _, _ := strings.Cut(label, " "); (kind == "set" || kind == "toggle") && len(change.Added)+len(change.Removed) > 0 {
			t.Fatalf("%s gave the change %+v", label, change)
		}
		if undo != nil {
			_, _ = d.Apply(undo)
			if string(d.Bytes()) != text {
				t.Fatalf("undo gives\n%s", d.Bytes())
			}
		}
	})
}
