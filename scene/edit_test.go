package scene_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/diorama-editor/diorama/scene"
)

// entities makes a scene of lines, in which | stands for a line break.
func entities(lines string) string {
	return "entities:\n" + strings.ReplaceAll(strings.ReplaceAll(lines, "|", "\n"), "¦", "|")
}

func TestSetAndUnsetChangeOnlyTheirText(t *testing.T) {
	for _, c := range []struct{ name, before, field, value, after string }{
		{"flow value", "- {name: A, sprite: {flipX: no}}|", "sprite.flipX", "true", "- {name: A, sprite: {flipX: true}}|"},
		{"same meaning", "- name: A|  transform: {rotation: 064}|", "transform.rotation", "64.0", "- name: A|  transform: {rotation: 064}|"},
		{"one number of a vector", "- name: A|  transform: {position: [1.0,  2]}|", "transform.position", "[1, 5]", "- name: A|  transform: {position: [1.0,  5]}|"},
		{"vector at its default", "- name: A|", "transform.position.y", "5", "- name: A|  transform: {position: [0, 5]}|"},
		{"block vector", "- name: A|  sprite:|    size:|    - 1 # w|    - 2|", "sprite.size", "[3, 2]", "- name: A|  sprite:|    size:|    - 3 # w|    - 2|"},
		{"quotes stay", "- name: 'A'|", "name", "it's", "- name: 'it''s'|"},
		{"other case", "- name: A|  Sprite: {FLIPX: no}|", "sprite.flipX", "true", "- name: A|  Sprite: {FLIPX: true}|"},
		{"former name", "- name: A|  sprite: {tint: '#fff'}|", "sprite.color", `"#000"`, "- name: A|  sprite: {tint: '#000'}|"},
		{"switch goes after the id", "- name: A|  id: a # x|  sprite:|", "active", "false", "- name: A|  id: a # x|  active: false|  sprite:|"},
		{"component goes before children", "- name: A|  children:|  - name: B|", "sprite", "{}", "- name: A|  sprite: {}|  children:|  - name: B|"},
		{"into an empty component", "- name: A|  sprite:  # s|", "sprite.flipX", "true", "- name: A|  sprite: {flipX: true}  # s|"},
		{"block among blocks", "- name: A|  text:|     value: x|", "sprite.flipX", "true", "- name: A|  text:|     value: x|  sprite:|     flipX: true|"},
		{"no final line break", "- name: A", "active", "false", "- name: A|  active: false"},
		{"block scalar", "- name: A|  text:|    value: ¦ # c|      a|      b|", "text.value", "x", "- name: A|  text:|    value: x # c|"},
		{"unknown component", "- name: A|", "game.Health.max", "5", "- name: A|  game.Health: {max: 5}|"},
		{"other kind of axis", "- name: A|  rect: {x: {size: 1}}|", "rect.x", "{stretch: [0, 1]}", "- name: A|  rect: {x: {stretch: [0, 1]}}|"},
		{"list grows", "- name: A|  game.Patrol:|    points:|      - [1, 2]|", "game.Patrol.points.1", "[3, 4]", "- name: A|  game.Patrol:|    points:|      - [1, 2]|      - [3, 4]|"},
		{"through an alias", "- name: B|  sprite: &s {flipX: no}|- name: A|  sprite: *s|", "sprite.flipX", "true", "- name: B|  sprite: &s {flipX: no}|- name: A|  sprite: {flipX: true}|"},
		{"at an anchor", "- name: A|  sprite: &s {flipX: no}|- sprite: *s|- sprite: *s|", "sprite.flipX", "true", "- name: A|  sprite: {flipX: true}|- sprite: &s {flipX: no}|- sprite: *s|"},
		{"over a merge", "- sprite: &s {flipX: no}|- name: A|  sprite: {<<: *s}|", "sprite.flipX", "true", "- sprite: &s {flipX: no}|- name: A|  sprite: {<<: *s, flipX: true}|"},
		{"unset in flow", "- name: A|  sprite: {flipX: no, size: [1, 2]}|", "sprite.flipX", "", "- name: A|  sprite: {size: [1, 2]}|"},
		{"unset the last field", "- name: A|  sprite: # s|    flipX: no|", "sprite.flipX", "", "- name: A|  sprite: {} # s|"},
		{"unset on the dash", "- sprite: {}|  name: A|", "sprite", "", "- name: A|"},
		{"unset what a merge gives", "- sprite: &s {flipX: no, size: [1, 2]}|- name: A|  sprite: {<<: *s}|", "sprite.flipX", "", "- sprite: &s {flipX: no, size: [1, 2]}|- name: A|  sprite: {size: [1, 2]}|"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := parse(t, entities(c.before))
			h := find(t, d, "A")
			_, err := d.Apply(func(tx *scene.Tx) error {
				if c.value == "" {
					return tx.Unset(h, d.ParsePath(h, c.field))
				}
				return tx.Set(h, d.ParsePath(h, c.field), yaml(c.value))
			})
			if diff := cmp.Diff(entities(c.after), string(d.Bytes())); diff != "" || err != nil {
				t.Errorf("error %v, text (-want +got):\n%s", err, diff)
			}
		})
	}
}

func TestJSONStaysJSON(t *testing.T) {
	d := parse(t, "{\"entities\": [\n  {\n    \"name\": \"A\"\n  }\n]}")
	h := find(t, d, "A")
	if _, err := d.Apply(func(tx *scene.Tx) error { return tx.Set(h, scene.Path{"text", "align"}, yaml("center")) }); err != nil {
		t.Fatal(err)
	}
	want := "{\"entities\": [\n  {\n    \"name\": \"A\",\n    \"text\": {\"align\": \"center\"}\n  }\n]}"
	if got := string(d.Bytes()); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSetRefusesWithTheCause(t *testing.T) {
	const text = "- name: A|  rect: {x: {stretch: [0, 1]}}|- {name: B, id: b}|"
	for _, c := range []struct{ field, value, want string }{
		{"camera.height", "tall", "finite number"},
		{"camera.height", "0", "above 0"},
		{"camera.hieght", "1", `did you mean "height"`},
		{"sprite.sortDepth", "1", "computed"},
		{"sprite.image", "../x.png", "outside the project"},
		{"rect.x.size", "5", "does not apply together with stretch"},
		{"game.Patrol.laps", "1.9", "whole number"},
		{"game.Patrol.points.3", "[1, 2]", "has 0 items"},
		{"id", "b", "taken"},
		{"children", "[]", "no field"},
	} {
		d := parse(t, entities(text))
		h := find(t, d, "A")
		_, err := d.Apply(func(tx *scene.Tx) error { return tx.Set(h, d.ParsePath(h, c.field), yaml(c.value)) })
		if err == nil || !strings.Contains(err.Error(), c.want) || string(d.Bytes()) != entities(text) {
			t.Errorf("set %s %s: error %v, want %q and no change", c.field, c.value, err, c.want)
		}
	}
}

func TestStructuralEditsKeepTheStyleAndCarryComments(t *testing.T) {
	for _, c := range []struct {
		name, before, entity, parent string
		index                        int
		after                        string
	}{
		{"reorder", "  # a|  - name: A # on|    # under||  # b|  - name: B|", "A", "", 1, "  # b|  - name: B|  # a|  - name: A # on|    # under|"},
		{"blank lines between siblings", "- name: A||- name: B||- name: C|", "C", "", 0, "- name: C||- name: A||- name: B|"},
		{"a heading stays", "- name: A||# -- UI --||- name: B|- name: C|", "B", "", 0, "- name: B||- name: A||# -- UI --||- name: C|"},
		{"into a leaf", "  - name: A|  # b|  - name: B|    sprite:|      flipX: yes|", "B", "A", 0, "  - name: A|    children:|      # b|      - name: B|        sprite:|          flipX: yes|"},
		{"the last child out", "- name: A|  children:|  - name: B|", "A/B", "", 1, "- name: A|- name: B|"},
		{"into a flow list", "- {name: A, children: [{name: C}]}|- name: B|", "B", "A", 0, "- {name: A, children: [{name: B}, {name: C}]}|"},
		{"delete", "- name: A|# b|- name: B|  children:|  - name: D|# c|- name: C|", "B", "delete", 0, "- name: A|# c|- name: C|"},
		{"delete an anchor", "- name: A|  sprite: &s {flipX: yes}|- sprite: *s|", "A", "delete", 0, "- sprite: &s {flipX: yes}|"},
		{"add", "    -   name: A|", "", "A", 0, "    -   name: A|        children:|            -   name: New|                id: |                sprite: {}|"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := parse(t, entities(c.before))
			h := find(t, d, c.entity)
			_, err := d.Apply(func(tx *scene.Tx) (err error) {
				switch {
				case c.parent == "delete":
					return tx.Delete(h)
				case h == scene.Root:
					_, err = tx.Add(find(t, d, c.parent), c.index, yaml("{name: New, sprite: {}}"))
					return err
				}
				return tx.Move(h, find(t, d, c.parent), c.index)
			})
			if diff := cmp.Diff(entities(c.after), randomID.ReplaceAllString(string(d.Bytes()), "")); diff != "" || err != nil {
				t.Errorf("error %v, text (-want +got):\n%s", err, diff)
			}
		})
	}
}

func TestAnEntityCannotMoveIntoItself(t *testing.T) {
	d := parse(t, entities("- name: A|  children: [{name: B}]|"))
	_, err := d.Apply(func(tx *scene.Tx) error { return tx.Move(find(t, d, "A"), find(t, d, "A/B"), 0) })
	if err == nil || !strings.Contains(err.Error(), "inside itself") {
		t.Errorf("error %v", err)
	}
}

func TestACopyRefersToItsOwnChildrenAndKeepsOuterReferences(t *testing.T) {
	d := parse(t, entities("- {name: Eye, id: cam}|- name: A|  canvas: {camera: cam}|  game.Patrol: {target: kid}|  game.Odd: {n: 010}|  children: [{name: Kid, id: kid}]|"))
	text, err := d.Copy(find(t, d, "A"))
	var copies []scene.Handle
	if err == nil {
		_, err = d.Apply(func(tx *scene.Tx) (err error) { copies, err = tx.Paste(scene.Root, -1, text); return err })
	}
	if err != nil {
		t.Fatal(err)
	}
	twin := copies[0]
	kid := d.ID(d.Children(twin)[0])
	got := []string{d.Value(twin, scene.Path{"game.Patrol", "target"}).Text(), d.Value(twin, scene.Path{"canvas", "camera"}).Text(), d.Value(twin, scene.Path{"game.Odd", "n"}).Text()}
	if diff := cmp.Diff([]string{kid, "cam", "010"}, got); diff != "" || kid == "kid" {
		t.Errorf("copy has the child %q, and (-want +got):\n%s", kid, diff)
	}
}

func TestAFailedEditLeavesNoTrace(t *testing.T) {
	text := entities("- name: A|- name: B|")
	d := parse(t, text)
	d.Listen(func(scene.Change) { t.Error("a listener was called") })
	_, err := d.Apply(func(tx *scene.Tx) error {
		return errors.Join(tx.Delete(find(t, d, "A")), tx.Set(find(t, d, "B"), scene.Path{"active"}, yaml("maybe")))
	})
	if err == nil || string(d.Bytes()) != text || len(d.Children(scene.Root)) != 2 {
		t.Errorf("error %v, text:\n%s", err, d.Bytes())
	}
}

func TestAGestureIsOneStepAndCancelLeavesNone(t *testing.T) {
	text := entities("- name: A|")
	d := parse(t, text)
	history := scene.NewHistory(d)
	h := find(t, d, "A")
	drag := func() *scene.Gesture {
		g := history.Begin("Move")
		for x := range 3 {
			if err := g.Update(func(tx *scene.Tx) error {
				return tx.Set(h, scene.Path{"transform", "position", "0"}, scene.Int(int64(x)))
			}); err != nil {
				t.Fatal(err)
			}
		}
		return g
	}
	drag().Cancel()
	if string(d.Bytes()) != text || history.CanUndo() || history.Modified() {
		t.Errorf("after Cancel: %s", d.Bytes())
	}
	drag().Commit()
	if labels, done := history.Labels(); len(labels) != 1 || done != 1 || !history.Modified() || !strings.Contains(string(d.Bytes()), "[2, 0]") {
		t.Errorf("after Commit: steps %v, text %s", labels, d.Bytes())
	}
}

func TestModifiedIsAPlaceInHistory(t *testing.T) {
	d := parse(t, entities("- name: A|"))
	history := scene.NewHistory(d)
	rename := func(name string) {
		if err := history.Do("Rename", func(tx *scene.Tx) error { return tx.Set(1, scene.Path{"name"}, scene.Text(name)) }); err != nil {
			t.Fatal(err)
		}
	}
	var got []bool
	for _, step := range []func(){
		func() { rename("B") }, func() { history.MarkSaved(history.Mark()) }, history.Undo, history.Redo, history.Undo, func() { rename("C") }, history.Undo,
	} {
		step()
		got = append(got, history.Modified())
	}
	if diff := cmp.Diff([]bool{true, false, true, false, true, true, true}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAnEntityTakesItsCommentIntoAnyKindOfEmptyList(t *testing.T) {
	for _, home := range []string{"{name: Home}", "{name: Home, children: }", "{name: Home, children: ~}", "{name: Home, children: []}", "name: Home\n  children:"} {
		d := parse(t, "entities:\n- "+home+"\n- name: Mover   # mine\n")
		top := d.Children(scene.Root)
		if _, err := d.Apply(func(tx *scene.Tx) error { return tx.Move(top[1], top[0], 0) }); err != nil || !strings.Contains(string(d.Bytes()), "# mine") {
			t.Errorf("into %s: %v\n%s", home, err, d.Bytes())
		}
	}
}
