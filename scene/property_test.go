package scene_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/testkit/scenetest"
	"github.com/diorama-editor/diorama/scene"
)

// outline is all that a document means, in a form that is easy to compare.
func outline(d *scene.Document) string {
	var b strings.Builder
	for h := range d.All() {
		fmt.Fprintf(&b, "%q @%s %t %d", d.Path(h), d.ID(h), d.ActiveSelf(h), len(d.Children(h)))
		for _, f := range d.Schema().Components {
			if v := d.Value(h, scene.Path{f.Name}); !v.IsZero() {
				fmt.Fprintf(&b, " %s: %s", f.Name, f.Complete(v))
			}
		}
		fmt.Fprintf(&b, " %s\n", d.Value(h, scene.Path{"game.Solid"}))
	}
	return b.String()
}

func forEachStyle(t *testing.T, property func(t *rapid.T, text string)) {
	t.Parallel()
	for name, text := range scenetest.Styles() {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) { property(t, text) }))
	}
}

func TestEachUndoRestoresTheBytesBeforeItAndRedoThoseAfter(t *testing.T) {
	forEachStyle(t, func(t *rapid.T, text string) {
		d := parse(t, text)
		history := scene.NewHistory(d)
		states := []string{text}
		for range rapid.IntRange(1, 10).Draw(t, "edits") {
			label, edit := scenetest.Edit(t, d)
			if err := history.Do(label, edit); err != nil {
				t.Fatalf("%s: %v\n%s", label, err, d.Bytes())
			}
			if _, done := history.Labels(); done == len(states) {
				states = append(states, string(d.Bytes()))
			}
			if got, want := outline(parse(t, string(d.Bytes()))), outline(d); got != want {
				t.Fatalf("after %s the text reads as\n%swant\n%s", label, got, want)
			}
		}
		for i := len(states) - 2; i >= 0; i-- {
			history.Undo()
			if string(d.Bytes()) != states[i] {
				t.Fatalf("undo gives\n%s\nwant\n%s", d.Bytes(), states[i])
			}
		}
		if history.Modified() {
			t.Fatal("modified after undoing everything")
		}
		for _, want := range states[1:] {
			history.Redo()
			if string(d.Bytes()) != want {
				t.Fatalf("redo gives\n%s\nwant\n%s", d.Bytes(), want)
			}
		}
	})
}

func TestSetChangesOneValueAndNothingElse(t *testing.T) {
	forEachStyle(t, func(t *rapid.T, text string) {
		d := parse(t, text)
		var change scene.Change
		d.Listen(func(c scene.Change) { change = c })
		for range 6 {
			label, edit := scenetest.Edit(t, d)
			change = scene.Change{}
			if _, err := d.Apply(edit); err != nil {
				t.Fatalf("%s: %v", label, err)
			}
			kind, _, _ := strings.Cut(label, " ")
			most := map[string]int{"set": 1, "unset": 1, "rename": 1, "toggle": 1}[kind]
			if len(change.Updated) > most {
				t.Fatalf("%s updated the entities %v", label, change.Updated)
			}
		}
	})
}

var comment = regexp.MustCompile(`(?m)(^| )# [a-zA-Z-][^\r\n"]*`)

func TestCommentsAndLineBreaksSurviveMovesAndAdditions(t *testing.T) {
	forEachStyle(t, func(t *rapid.T, text string) {
		d := parse(t, text)
		for range 8 {
			label, edit := scenetest.Edit(t, d)
			if kind, _, _ := strings.Cut(label, " "); kind == "delete" || kind == "unset" || kind == "set" {
				continue
			}
			if _, err := d.Apply(edit); err != nil {
				t.Fatalf("%s: %v", label, err)
			}
			got := string(d.Bytes())
			for _, c := range comment.FindAllString(text, -1) {
				if !strings.Contains(got, strings.TrimSpace(c)) {
					t.Fatalf("%s lost %q:\n%s", label, c, got)
				}
			}
			if crlf := strings.Count(got, "\r\n"); strings.Contains(text, "\r\n") && crlf != strings.Count(got, "\n") {
				t.Fatalf("%s wrote a bare LF: %q", label, got)
			}
		}
	})
}

var randomID = regexp.MustCompile(`\b[bcdfghjkmnpqrstvwxz][bcdfghjkmnpqrstvwxz2-9]{7}\b`)

// An anchor on the whole file makes every edit work on the whole text, which gives the answer that
// the quicker way, on an excerpt, must match.
func TestEditingAnExcerptGivesTheSameTextAsEditingTheWhole(t *testing.T) {
	t.Parallel()
	styles := scenetest.Styles()
	styles["many aliases"] = "x-size: &size [1, 2]\nentities:\n  - {name: A, sprite: &look {size: *size, color: &red '#f00'}, children: [{sprite: *look}]}\n" +
		scenetest.Repeat(10, "  - name: B#\n  - name: C#\n  - sprite: *look\n    children: [{}, {camera: {background: *red}}, {}]\n") +
		"  - {name: D, sprite: &look {flipX: on}}\n  - name: E\n  - name: F\n  - sprite: *look\n  - name: G\n"
	styles["one anchor"] = "entities:\n  - {name: A, sprite: &look {flipX: on}}\n" + scenetest.Repeat(12, "  - name: B#\n  - name: C#\n  - sprite: *look\n")
	for _, name := range []string{"tidy", "unindented", "anchored", "many aliases", "one anchor"} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			anchored := func(text string) string { return "&whole\n" + text }
			quick := parse(t, styles[name])
			whole := parse(t, anchored(styles[name]))
			for range 6 {
				label, edit := scenetest.Edit(t, quick)
				_, _ = whole.Apply(edit) // first, as a copy reads from quick
				if _, err := quick.Apply(edit); err != nil {
					t.Fatalf("%s: %v", label, err)
				}
				got := anchored(string(quick.Bytes()))
				want := string(whole.Bytes())
				if randomID.ReplaceAllString(got, "") != randomID.ReplaceAllString(want, "") {
					t.Fatalf("after %s:\n%s\nwant\n%s", label, got, want)
				}
			}
		}))
	}
}

func TestAListOfChildrenThatWasHandedOutOutlastsLaterEdits(t *testing.T) {
	d := parse(t, "entities:\n"+scenetest.Repeat(200, "- id: e#\n"))
	_, err := d.Apply(func(tx *scene.Tx) error {
		if err := tx.Delete(1); err != nil {
			return err
		}
		for _, h := range d.Children(scene.Root) {
			if at := d.Index(h); at != 0 {
				t.Fatalf("%s is at %d", d.ID(h), at)
			}
			if err := tx.Delete(h); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil || len(d.Children(scene.Root)) != 0 {
		t.Errorf("%v, and %d are left", err, len(d.Children(scene.Root)))
	}
}

func TestAnyStringSurvivesASave(t *testing.T) {
	forEachStyle(t, func(t *rapid.T, text string) {
		d := parse(t, text)
		want := rapid.OneOf(scenetest.Text(), rapid.String()).Draw(t, "text")
		third := scene.Handle(rapid.IntRange(0, 2).Draw(t, "third")) // of the entities, for speed
		for h := range d.All() {
			if h%3 != third {
				continue
			}
			for _, p := range []scene.Path{{"name"}, {"text", "value"}} {
				if _, err := d.Apply(func(tx *scene.Tx) error { return tx.Set(h, p, scene.Text(want)) }); err != nil {
					t.Fatalf("set %s of %d: %v", p, h, err)
				}
			}
		}
		saved := parse(t, string(d.Bytes()))
		for h := range saved.All() {
			if got := saved.Value(h, scene.Path{"text", "value"}).Text(); h%3 == third && (got != want || saved.Name(h) != want) {
				t.Fatalf("read back %q and %q, want %q", got, saved.Name(h), want)
			}
		}
	})
}
