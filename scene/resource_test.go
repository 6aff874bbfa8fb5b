package scene_test

import (
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/scene"
)

func settingsSchema() *scene.Schema {
	keys := scene.ProjectField()
	return &scene.Schema{Resource: &keys}
}

func settings(t *testing.T, text string) *scene.Document {
	t.Helper()
	d, err := scene.Parse(scene.ProjectFile, []byte(text), settingsSchema())
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestAnEditOfAResourceChangesOnlyItsOwnTextAndUndoes(t *testing.T) {
	const typed = "# Ours.\r\nName: 'Fox'   # quoted\r\n\r\nwindow: {size: 640x360}\r\nfilter: nearest\r\nx-notes: kept\r\n"
	for name, c := range map[string]struct{ before, field, value, after string }{
		"a value":        {typed, "window.size", "800x600", strings.Replace(typed, "640x360", "800x600", 1)},
		"another case":   {typed, "name", "Vixen", strings.Replace(typed, "Fox", "Vixen", 1)},
		"a key in order": {typed, "tps", "30", strings.Replace(typed, "filter", "tps: 30\r\nfilter", 1)},
		"the last field": {typed, "window.size", "", strings.Replace(typed, "window: {size: 640x360}\r\n", "", 1)},
		"an empty file":  {"", "tps", "30", "tps: 30\n"},
		"only comments":  {"# Ours.\n", "tps", "30", "# Ours.\ntps: 30\n"},
		"a map's key":    {"actions:\n  jump: [Space]\n", "actions.left", "[A]", "actions:\n  jump: [Space]\n  left: [A]\n"},
		"an anchor":      {"x-keys: &k [A]\nactions: {a: *k, b: *k}\n", "actions.a", "[B]", "x-keys: &k [A]\nactions: {a: [B], b: *k}\n"},
	} {
		d := settings(t, c.before)
		history := scene.NewHistory(d)
		p := d.ParsePath(scene.Root, c.field)
		err := history.Do(name, func(tx *scene.Tx) error {
			if c.value == "" {
				return tx.Clear(scene.Root, p)
			}
			value, _ := d.Schema().Field(p).Parse(c.value)
			return tx.Set(scene.Root, p, value)
		})
		if err != nil || string(d.Bytes()) != c.after {
			t.Errorf("%s: %v\n%q", name, err, d.Bytes())
		}
		if err := d.Save(t.TempDir() + "/" + scene.ProjectFile); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		history.Undo()
		if string(d.Bytes()) != c.before {
			t.Errorf("%s: undoing gives %q", name, d.Bytes())
		}
	}
}

func TestAResourceRefusesABadValueAndReportsOneThatWasTyped(t *testing.T) {
	d := settings(t, "name: Fox\nfiltre: nearest\ntps: 0\n")
	_, err := d.Apply(func(tx *scene.Tx) error { return tx.Set(scene.Root, scene.Path{"window", "size"}, scene.Text("big")) })
	if err == nil || !strings.Contains(err.Error(), "is no screen size") {
		t.Errorf("setting a bad size gives %v", err)
	}
	if _, err := d.Apply(func(tx *scene.Tx) error { return tx.Set(scene.Root, scene.Path{"game"}, scene.Text(".")) }); err != nil {
		t.Fatal(err)
	}
	const want = "diorama.yaml:3:1: unknown field \"filtre\"; did you mean \"filter\"?\ndiorama.yaml:4:6: tps is 0; it must be from 1 to 1000"
	if got := d.Check(nil).Error(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAResourceIsComparedAndMergedByMeaning(t *testing.T) {
	const base = "window: {size: 640x360, title: Fox}\nfilter: nearest\nactions: {jump: [Space]}\n"
	const ours = "window: {size: 800x600, title: Fox}  # wider\nfilter: nearest\nactions: {jump: [Space], left: [A]}\n"
	const theirs = "window: {size: 640x360, title: Vixen}\nFilter: NEAREST\ntps: 30\nactions: {jump: [Space], right: [D]}\n"
	var lines []string
	for _, difference := range scene.Diff(settings(t, base), settings(t, theirs)) {
		lines = append(lines, difference.String())
	}
	if got := strings.Join(lines, "\n"); got != "~ window.title: Fox -> Vixen\n~ actions.right: (not set) -> [D]\n~ tps: (not set) -> 30" {
		t.Errorf("the differences are\n%s", got)
	}

	merged, conflicts := scene.Merge([]byte(base), []byte(ours), []byte(theirs), settingsSchema())
	const want = "window: {size: 800x600, title: Vixen}  # wider\ntps: 30\nfilter: nearest\nactions: {jump: [Space], left: [A], right: [D]}\n"
	if string(merged) != want || conflicts != nil {
		t.Errorf("%q\n%s", conflicts, merged)
	}
	_, conflicts = scene.Merge([]byte(base), []byte(ours), []byte(strings.Replace(base, "640x360", "320x180", 1)), settingsSchema())
	if len(conflicts) != 1 || !strings.Contains(conflicts[0], "window.size") {
		t.Errorf("two sizes give the conflicts %q", conflicts)
	}
}
