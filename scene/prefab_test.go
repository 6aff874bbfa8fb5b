package scene_test

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/testkit/scenetest"
	"github.com/diorama-editor/diorama/scene"
)

// shelf is a project's prefabs, by name.
type shelf map[string]string

var usualPrefabs = shelf{
	"lock": `entities:
  - name: Lock
    id: root
    sprite: {color: "#ff0000", size: [8, 8]}
    children:
      - {name: Pin, id: pin, game.Patrol: {target: root, laps: 3}}
`,
	"door": `prefab: true
entities:
  - name: Door
    id: door
    game.Patrol: {target: lock/pin}
    children:
      # Says where it leads.
      - name: Label
        id: label
        rect: {x: {stretch: [0, 1], margin: -4}, y: {size: 20}}
        text: {value: Exit, align: center}
        game.Unknown: {a: 1, b: {c: 2}}
      - {id: lock, prefab: lock, overrides: {pin: {game.Patrol: {laps: 5}}}}
`,
	"gate": `prefab: true
entities:
  - {name: Gate, id: base, prefab: door, overrides: {label: {text: {value: Gate}}}, children: [{name: Bar, id: bar, game.Patrol: {target: base/label}}]}
`,
}

func (s shelf) prefabs() *scene.Prefabs {
	return scene.NewPrefabs(schema, func(name string) ([]byte, error) {
		if text, ok := s[name]; ok {
			return []byte(text), nil
		}
		return nil, fs.ErrNotExist
	})
}

func (s shelf) open(t fataler, name, text string) *scene.Document {
	t.Helper()
	d := parse(t, text)
	if err := d.Expand(s.prefabs(), name); err != nil {
		t.Fatalf("Expand: %v", err)
	}
	return d
}

func (s shelf) saver(name string) func(*scene.Document) error {
	return func(d *scene.Document) error {
		s[name] = string(d.Bytes())
		return nil
	}
}

// apply moves overrides into the prefab, as the editor does.
func (s shelf) apply(t fataler, d *scene.Document, h scene.Handle, p scene.Path) error {
	name := d.Origin(h).Prefab
	prefab := s.open(t, name, s[name])
	toPrefab, toScene := d.ApplyToPrefab(h, p)
	if _, err := prefab.Apply(toPrefab); err != nil {
		return err
	}
	s[name] = string(prefab.Bytes())
	err := d.Expand(s.prefabs(), "main")
	if err == nil {
		_, err = d.Apply(toScene)
	}
	if err != nil {
		t.Fatalf("after the prefab was changed: %v\n%s\n%s", err, d.Bytes(), s[name])
	}
	return nil
}

// meaning lists what a game would get of some entities, with each reference as the place of its target.
func meaning(d *scene.Document, entities []scene.Handle) (lines []string) {
	for _, h := range entities {
		parts := []string{fmt.Sprintf("%q %t", d.Path(h), d.ActiveSelf(h))}
		for _, name := range slices.Sorted(slices.Values(d.Components(h))) {
			v := d.Value(h, scene.Path{name})
			if f := schema.Component(name); f != nil {
				v = f.Complete(v)
			}
			for _, key := range []string{"target", "camera"} {
				if id := v.Get(key); id.Text() != "" {
					target, _ := d.ByID(id.Text())
					v = v.With(key, scene.Int(int64(slices.Index(entities, target))))
				}
			}
			parts = append(parts, name+v.String())
		}
		lines = append(lines, strings.Join(parts, " "))
	}
	return lines
}

func wholeMeaning(d *scene.Document) []string { return meaning(d, slices.Collect(d.All())) }

const hall = `entities:
  - {name: Camera, id: cam, camera: {}}
  - name: UI
    canvas: {}
    children:
      # The way out.
      - name: Front
        id: front
        prefab: door
        transform: {position: [10, 20]}
        overrides:
          label: {text: {value: Play}}   # not Exit
          lock/pin:
            active: false
            children:
              - {name: Spark, id: spark, game.Patrol: {target: cam}}
        children:
          - {name: Mat, game.Patrol: {target: front/lock/pin}}
      - prefab: door
      - {prefab: gate, id: side}
`

func TestAnInstanceShowsItsPrefabWithOverrides(t *testing.T) {
	d := usualPrefabs.open(t, "main", hall)
	if findings := d.Check(nil); len(findings) != 2 || !strings.Contains(findings[0].Message, "game.Unknown") {
		t.Errorf("want the unknown component once for each prefab, got\n%v", findings)
	}
	var got []string
	for h := range d.Descendants(find(t, d, "UI")) {
		target, _ := d.ByID(d.Value(h, scene.Path{"game.Patrol", "target"}).Text())
		got = append(got, strings.Join(strings.Fields(fmt.Sprintln(d.Path(h)[3:], d.ActiveSelf(h), d.Value(h, scene.Path{"text"}), d.Value(h, scene.Path{"game.Patrol", "laps"}), d.Path(target))), " "))
	}
	want := []string{
		"Front true UI/Front/Lock/Pin", "Front/Label true {value: Play, align: center}", "Front/Lock true", "Front/Lock/Pin false 5 UI/Front/Lock",
		"Front/Lock/Pin/Spark true Camera", "Front/Mat true UI/Front/Lock/Pin",
		"Door true UI/Door/Lock/Pin", "Door/Label true {value: Exit, align: center}", "Door/Lock true", "Door/Lock/Pin true 5 UI/Door/Lock",
		"Gate true UI/Gate/Lock/Pin", "Gate/Label true {value: Gate, align: center}", "Gate/Lock true", "Gate/Lock/Pin true 5 UI/Gate/Lock", "Gate/Bar true UI/Gate/Label",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if id := d.ID(find(t, d, "UI/Gate/Lock/Pin")); id != "side/lock/pin" {
		t.Errorf("a part of a variant has the id %q", id)
	}
}

func TestMapsMergeAndListsAndAxesOfTheOtherKindReplace(t *testing.T) {
	for override, want := range map[string]string{
		"{rect: {x: {margin: -8}}}":                  "rect.x={stretch: [0, 1], margin: -8}",
		"{rect: {x: {size: 50}}}":                    "rect.x={size: 50}",
		"{rect: {y: {stretch: [0, 0.5]}}}":           "rect.y={stretch: [0, 0.5]}",
		"{Rect: {Y: {anchor: 1}}}":                   "rect.y={size: 20, anchor: 1}",
		"{game.Unknown: {b: {d: [3]}}}":              "game.Unknown={a: 1, b: {c: 2, d: [3]}}",
		"{remove: [text]}":                           "text=",
		"{remove: [text.align]}":                     "text={value: Exit}",
		"{remove: [text], text: {value: Only this}}": "text={value: Only this}",
		"{text: }": "text={value: Exit, align: center}",
	} {
		d := usualPrefabs.open(t, "main", "entities:\n- {canvas: {}, prefab: door, overrides: {label: "+override+"}}\n")
		h := find(t, d, "Door/Label")
		field, _, _ := strings.Cut(want, "=")
		if got := field + "=" + d.Value(h, d.ParsePath(h, field)).String(); got != want || d.Check(nil).Err() != nil {
			t.Errorf("%s gives %s, want %s\n%v", override, got, want, d.Check(nil))
		}
	}
}

func TestAnEditOfAPartIsWrittenAsAnOverrideAndRevertedWithoutATrace(t *testing.T) {
	const before = "entities:\n  - name: Front\n    prefab: door\n"
	for _, c := range []struct{ entity, field, value, want string }{
		{"Front/Label", "text.value", "Play", "    overrides:\n      label: {text: {value: Play}}\n"},
		{"Front/Label", "text.value", "Exit", ""},
		{"Front/Label", "text.value", "", "    overrides:\n      label: {text: {value: \"\"}}\n"},
		{"Front/Label", "text", "", "    overrides:\n      label: {remove: [text]}\n"},
		{"Front/Label", "rect.x", "{stretch: [0, 1], margin: 2}", "    overrides:\n      label: {rect: {x: {margin: 2}}}\n"},
		{"Front/Label", "rect.x", "{}", "    overrides:\n      label: {rect: {x: {}}, remove: [rect.x]}\n"},
		{"Front/Lock", "sprite.size.y", "9", "    overrides:\n      lock: {sprite: {size: [8, 9]}}\n"},
		{"Front/Lock/Pin", "active", "false", "    overrides:\n      lock/pin: {active: false}\n"},
		{"Front", "game.Patrol.laps", "2", "    game.Patrol: {laps: 2}\n"},
		{"Front", "game.Patrol", "", "    remove: [game.Patrol]\n"},
	} {
		d := usualPrefabs.open(t, "main", before)
		h := find(t, d, c.entity)
		p := d.ParsePath(h, c.field)
		_, err := d.Apply(func(tx *scene.Tx) error {
			if c.value == "" {
				return tx.Unset(h, p)
			}
			return tx.Set(h, p, yaml(c.value))
		})
		if got := string(d.Bytes()); err != nil || got != before+c.want {
			t.Errorf("%v: got %v\n%s", c, err, got)
		}
		if _, err := d.Apply(func(tx *scene.Tx) error { return tx.Revert(h, p) }); err != nil || string(d.Bytes()) != before {
			t.Errorf("%v: reverting gives %v\n%s", c, err, d.Bytes())
		}
	}
}

func TestAChildOfAPartIsWrittenInItsOverride(t *testing.T) {
	const before = "entities:\n  - prefab: door\n"
	d := usualPrefabs.open(t, "main", before+"  # Shiny.\n  - name: Star\n    id: star\n")
	star := find(t, d, "Star")
	label := find(t, d, "Door/Label")
	_, err := d.Apply(func(tx *scene.Tx) error { return tx.Move(star, label, 0) })
	want := before + "    overrides:\n      label:\n        children:\n          # Shiny.\n          - name: Star\n            id: star\n"
	if err != nil || string(d.Bytes()) != want || d.Parent(star) != label {
		t.Fatalf("got %v\n%s", err, d.Bytes())
	}
	if _, err := d.Apply(func(tx *scene.Tx) error { return tx.Delete(star) }); err != nil || string(d.Bytes()) != before {
		t.Errorf("deleting it gives %v\n%s", err, d.Bytes())
	}
}

func TestRenamingAndReparentingInAPrefabKeepOverridesAndOrphansAreReportedAndKept(t *testing.T) {
	project := maps.Clone(usualPrefabs)
	open := project.open(t, "main", hall)
	label := find(t, open, "@front/label")
	project["door"] = "prefab: true\nentities:\n- {id: door, children: [{name: Frame, children: [{name: Sign, id: label, text: {}}]}]}\n"
	var change scene.Change
	open.Listen(func(c scene.Change) { change = c })
	if err := open.Expand(project.prefabs(), "main"); err != nil || !slices.Contains(change.Updated, label) {
		t.Fatalf("got %v, and the change %+v", err, change)
	}
	for name, d := range map[string]*scene.Document{"open": open, "closed": project.open(t, "main", hall)} {
		h := find(t, d, "UI/Front/Frame/Sign")
		if d.Value(h, scene.Path{"text", "value"}).Text() != "Play" || d == open && h != label {
			t.Errorf("%s: the override is lost", name)
		}
		_, err := d.Apply(func(tx *scene.Tx) error { return tx.Revert(find(t, d, "UI/Front"), nil) })
		if found := d.Check(nil).Error(); err != nil || !strings.Contains(found, `door has no entity with the id "lock/pin"`) || !strings.Contains(string(d.Bytes()), "Spark") {
			t.Errorf("%s: got %v and\n%s\n%s", name, err, found, d.Bytes())
		}
	}
}

func TestACycleIsRefusedWithItsChain(t *testing.T) {
	names := func(err error, chain string) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), chain) {
			t.Errorf("got %v, want the chain %s", err, chain)
		}
	}
	lock := usualPrefabs.open(t, "lock", usualPrefabs["lock"])
	_, err := lock.Apply(func(tx *scene.Tx) error {
		_, err := tx.Add(find(t, lock, "Lock"), 0, yaml("{prefab: gate}"))
		return err
	})
	names(err, "lock -> gate -> door -> lock")
	_, err = lock.Apply(func(tx *scene.Tx) error {
		return tx.Set(find(t, lock, "Lock/Pin"), scene.Path{"prefab"}, scene.Text("lock"))
	})
	names(err, "lock -> lock")
	if string(lock.Bytes()) != usualPrefabs["lock"] {
		t.Errorf("the refused edits leave\n%s", lock.Bytes())
	}
	names(usualPrefabs.open(t, "main", hall).CanBe("lock"), "lock -> door -> lock")
	byHand := shelf{"a": "entities: [{children: [{prefab: b}]}]", "b": "entities: [{children: [{prefab: a}]}]"}
	names(byHand.open(t, "main", "entities: [{prefab: a}]").Check(nil).Err(), "a -> b -> a")
}

func TestWhatIsWrongWithAnInstanceIsReportedWhereItIsWritten(t *testing.T) {
	project := maps.Clone(usualPrefabs)
	project["two"], project["bad"], project["torn"] = "entities: [{}, {}]", "entities: [{sprite: {color: red}}]", "entities: ["
	project["leaky"] = "entities: [{game.Patrol: {target: cam}}]"
	for entity, want := range map[string]string{
		"{prefab: two}":                                         "3:12: prefab cannot be used: two has 2 entities at its top",
		"{prefab: bad}":                                         "3:12: the prefab has an error: bad:1:29:",
		"{prefab: torn}":                                        "3:12: prefab cannot be used: torn:1:",
		"{prefab: leaky}":                                       `3:12: the prefab has a warning: leaky:1:35: game.Patrol.target refers to the id "cam"`,
		"{prefab: lock, overrides: {pim: {}}}":                  `3:30: lock has no entity with the id "pim", so this override is kept but has no effect; did you mean "pin"?`,
		"{prefab: lock, overrides: {pin: 3}}":                   "3:35: an override is a map of keys",
		"{prefab: lock, overrides: {pin: {id: x}}}":             "3:36: an override cannot hold id",
		"{prefab: lock, overrides: {pin: {sprite: {size: 1}}}}": "3:51: sprite.size is 1",
		"{prefab: lock, remove: [text]}":                        "3:27: the prefab has no text here to remove",
		"{prefab: lock, id: l, overrides: {pin: {game.Patrol: {target: pin}}}}": "write it as l/pin",
		"{overrides: {}}": "3:4: overrides has an effect only in an instance",
	} {
		if got := project.open(t, "main", "entities:\n- {id: cam}\n- "+entity).Check(nil); len(got) != 1 || !strings.Contains(got.Error(), want) {
			t.Errorf("%s: got %v, want %s", entity, got, want)
		}
	}
}

func TestRemoveInTwoSpellingsIsReported(t *testing.T) {
	d := usualPrefabs.open(t, "main", "entities: [{prefab: lock, Remove: [text], remove: []}]")
	if got := d.Check(nil).Error(); !strings.Contains(got, "1:36: the prefab has no text here to remove") {
		t.Errorf("got %s", got)
	}
}

func TestPrefabsThatMultiplyAreRefusedBeforeTheyAreBuilt(t *testing.T) {
	wide := shelf{"0": "entities: [{}]"}
	deep := shelf{"0": "entities: [{}]"}
	for i := 1; i <= 1100; i++ {
		wide[fmt.Sprint(i)] = "entities: [{children: [" + strings.Repeat(fmt.Sprintf("{prefab: '%d'}, ", i-1), 10) + "]}]"
		deep[fmt.Sprint(i)] = fmt.Sprintf("entities: [{children: [{prefab: '%d'}]}]", i-1)
	}
	for limit, c := range map[string]struct {
		shelf
		top string
	}{"1,000,000 entities": {wide, "40"}, "1,000 levels": {deep, "1100"}} {
		d := parse(t, "entities: [{prefab: '"+c.top+"'}]")
		if err := d.Expand(c.prefabs(), "main"); err == nil || !strings.Contains(err.Error(), "1:21: with its prefabs expanded") || !strings.Contains(err.Error(), limit) {
			t.Errorf("got %v, want the limit of %s", err, limit)
		}
	}
}

func TestAPartWithNoIDCannotBeOverridden(t *testing.T) {
	d := shelf{"p": "entities: [{name: P, children: [{name: Part}]}]"}.open(t, "main", "entities: [{prefab: p}]")
	h := find(t, d, "P/Part")
	_, err := d.Apply(func(tx *scene.Tx) error { return tx.Set(h, scene.Path{"active"}, scene.Bool(false)) })
	if !d.Origin(h).Nameless || err == nil || !strings.Contains(err.Error(), "P/Part has no id in p") {
		t.Errorf("got %v", err)
	}
}

func TestMakingAPrefabKeepsWhatTheSceneMeans(t *testing.T) {
	project := shelf{}
	d := project.open(t, "main", `entities:
  - {name: Camera, id: cam, game.Patrol: {target: eye}}
  - name: Bat
    transform: {position: [5, 6], rotation: 7}
    children:
      # It glows.
      - {name: Eye, id: eye, game.Patrol: {target: cam}}
`)
	before := wholeMeaning(d)
	if _, err := d.Apply(func(tx *scene.Tx) error { return tx.MakePrefab(find(t, d, "Bat"), "bat", project.saver("bat")) }); err != nil {
		t.Fatal(err)
	}
	id := d.ID(find(t, d, "Bat"))
	want := strings.ReplaceAll(`entities:
  - {name: Camera, id: cam, game.Patrol: {target: ID/eye}}
  - name: Bat
    id: ID
    prefab: bat
    transform: {position: [5, 6]}
    overrides:
      eye: {game.Patrol: {target: cam}}
`, "ID", id)
	if diff := cmp.Diff(want, string(d.Bytes())) + cmp.Diff(before, wholeMeaning(d)); diff != "" || !strings.Contains(project["bat"], "# It glows.") || strings.Contains(project["bat"], "position") {
		t.Errorf("%s\n%s", diff, project["bat"])
	}
}

func TestOverridesDiffAndMergeByTheirParts(t *testing.T) {
	with := func(overrides string) string { return "entities:\n  - id: a\n    prefab: door\n" + overrides }
	base := with("")
	ours := with("    overrides:\n      label: {text: {value: Play}, children: [{id: x}]}\n")
	theirs := with("    overrides:\n      label: {text: {align: left}, children: [{id: y}], remove: [rect]}\n      lock: {active: false}\n")
	merged, conflicts := scene.Merge([]byte(base), []byte(ours), []byte(theirs), schema)
	want := with("    overrides:\n      label: {text: {value: Play, align: left}, remove: [rect], children: [{id: x}, {id: y}]}\n      lock: {active: false}\n")
	if string(merged) != want || conflicts != nil {
		t.Errorf("got %v\n%s", conflicts, merged)
	}
	if got := fmt.Sprint(scene.Diff(parse(t, ours), parse(t, strings.Replace(ours, "Play", "Go", 1)))); !strings.Contains(got, "overrides.label.text.value: Play -> Go") {
		t.Errorf("the difference is %s", got)
	}
}

// refusals are the reasons for which an instance may turn down an edit that a plain scene takes.
var refusals = []string{"comes with the prefab", "applies only together", "does not apply together", "nothing here can go", "does not come from a prefab", "is no instance", "cannot hold each other", "which would be lost", "cannot go into the prefab"}

func TestInstancesActLikeThePlainEntitiesThatTheyShow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		project := maps.Clone(usualPrefabs)
		d := project.open(t, "main", hall)
		history := scene.NewHistory(d)
		handles := slices.Collect(d.All())
		changed := false
		for step := range rapid.IntRange(1, 8).Draw(t, "steps") {
			all := slices.Collect(d.All())
			if len(all) == 0 {
				break
			}
			h := rapid.SampledFrom(all).Draw(t, "subject")
			want := wholeMeaning(d)
			var err error
			label := rapid.SampledFrom([]string{"edit", "edit", "edit", "set", "set", "set", "unpack", "make", "apply"}).Draw(t, "step")
			switch before := meaning(d, subtree(d, h)); label {
			case "unpack":
				err = history.Do(label, func(tx *scene.Tx) error { return tx.Unpack(h) })
			case "make":
				name := fmt.Sprint("made", step)
				err = history.Do(label, func(tx *scene.Tx) error { return tx.MakePrefab(h, name, project.saver(name)) })
			case "apply": // other instances change, as they should
				want = nil
				if d.Origin(h).Instance == h {
					changed = true
					err = project.apply(t, d, h, nil)
					if diff := cmp.Diff(before, meaning(d, subtree(d, h))); diff != "" {
						t.Fatalf("apply: %s\n%s", diff, d.Bytes())
					}
				}
			case "set":
				flat := parse(t, string(d.Flat()))
				p, v := scenetest.FieldEdit(t, schema)
				label = fmt.Sprint(d.Path(h), p, v)
				_, failed := flat.Apply(assign(scene.Handle(slices.Index(all, h)+1), p, v))
				err = history.Do(label, assign(h, p, v))
				want = wholeMeaning(flat)
				if (err == nil) != (failed == nil) {
					t.Fatalf("%s: got %v, but the plain scene %v", label, err, failed)
				}
			default:
				var edit scene.Edit
				label, edit = scenetest.Edit(t, d)
				err = history.Do(label, edit)
				want = nil
				if strings.HasPrefix(label, "move") && len(slices.DeleteFunc(all, d.Has)) > 0 {
					t.Fatalf("%s loses handles\n%s", label, d.Bytes())
				}
			}
			if err != nil && !slices.ContainsFunc(refusals, func(reason string) bool { return strings.Contains(err.Error(), reason) }) {
				t.Fatalf("%s: %v\n%s", label, err, d.Bytes())
			}
			got := wholeMeaning(d)
			if want == nil {
				want = got
			}
			fresh := project.open(t, "main", string(d.Bytes()))
			if diff := cmp.Diff(want, got) + cmp.Diff(got, wholeMeaning(fresh)) + cmp.Diff(got, wholeMeaning(parse(t, string(d.Flat())))); diff != "" || fresh.Check(nil).Err() != nil {
				t.Fatalf("%s: %s\n%v\n%s\n%v", label, diff, fresh.Check(nil), d.Bytes(), project)
			}
		}
		if changed {
			return // that went past the history
		}
		history.Seek(0)
		if string(d.Bytes()) != hall || !slices.Equal(handles, slices.Collect(d.All())) {
			t.Fatalf("undoing all gives %v, want %v\n%s", slices.Collect(d.All()), handles, d.Bytes())
		}
	})
}

func subtree(d *scene.Document, h scene.Handle) []scene.Handle {
	return slices.AppendSeq([]scene.Handle{h}, d.Descendants(h))
}

func assign(h scene.Handle, p scene.Path, v scene.Value) scene.Edit {
	return func(tx *scene.Tx) error {
		if v.IsZero() {
			return tx.Unset(h, p)
		}
		return tx.Set(h, p, v)
	}
}

func TestPrefabsThatDoubleAtEachLevelAreRefusedHoweverMany(t *testing.T) {
	for _, levels := range []int{30, 63, 64, 65, 200} {
		s := shelf{"p0": "entities: [{}]"}
		for i := range levels {
			s[fmt.Sprint("p", i+1)] = fmt.Sprintf("entities: [{prefab: p%d, children: [{prefab: p%[1]d}]}]", i)
		}
		d := parse(t, fmt.Sprintf("entities: [{prefab: p%d}]", levels))
		if err := d.Expand(s.prefabs(), "a"); err == nil || !strings.Contains(err.Error(), "limit") {
			t.Errorf("at %d levels: %v", levels, err)
		}
	}
}

func TestAPrefabIsCheckedAnewWhenItsAssetsChange(t *testing.T) {
	project := shelf{"outer": "entities: [{children: [{prefab: inner}]}]", "inner": "entities: [{sprite: {image: a.png}}]"}
	d := project.open(t, "main", "entities: [{prefab: outer}]")
	for _, fault := range []string{"", "is torn", "is torn", "", "is gone", ""} {
		got := d.Check(func(_, path string) error {
			if path == "a.png" && fault != "" {
				return errors.New(fault)
			}
			return nil
		}).Error()
		if !strings.HasSuffix(got, fault) || fault == "" && got != "" {
			t.Errorf("with the fault %q, the findings are %q", fault, got)
		}
	}
}
