//go:build linux

package e2e_test

import (
	"os"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/scene"
)

// addFollower adds an entity, and another that refers to it, as the editor would.
func (d *desktop) addFollower(name string) {
	doc, err := scene.Parse("a", []byte(d.read("a.scene.yaml")), stage.BuiltInSchema())
	d.must(err)
	_, err = doc.Apply(func(tx *scene.Tx) error {
		leader, err := tx.Add(scene.Root, -1, scene.Map().With("name", scene.Text(name)))
		if err == nil {
			_, err = tx.Add(leader, -1, scene.Map().With("name", scene.Text("Pet")).With("follow", scene.Map().With("target", scene.Text(doc.ID(leader)))))
		}
		return err
	})
	d.must(err)
	d.must(doc.Save(d.path("a.scene.yaml")))
}

// newRepository returns an empty repository that has the driver.
func newRepository(t *testing.T, diorama string) *desktop {
	d := &desktop{t: t, home: t.TempDir(), diorama: diorama}
	d.env = append(os.Environ(), "HOME="+d.home, "GIT_CONFIG_NOSYSTEM=1",
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com")
	d.run("git", "init", "-b", "main")
	d.run(d.diorama, "setup-git")
	return d
}

// commitFile commits a file, which "" leaves out, and anything else that has changed.
func (d *desktop) commitFile(name, text string) {
	if text != "" {
		d.write(name, text)
	}
	d.run("git", "add", "-A")
	d.run("git", "commit", "--allow-empty", "-m", "a change")
}

func TestGitMergesTwoBranchesThroughTheDriver(t *testing.T) {
	d := newRepository(t, build(t, "../cmd/editor"))
	commit := func(field, value string) {
		d.run(d.diorama, "set", "a.scene.yaml", "Hero", field, value)
		d.run("git", "add", "a.scene.yaml", ".gitattributes")
		d.run("git", "commit", "-m", field)
	}
	d.write("a.scene.yaml", "entities:\n  - name: Hero   # ours truly\n    sprite: {}\n")
	d.run(d.diorama, "setup-git")
	commit("sprite.size", "[8, 8]")
	d.run("git", "checkout", "-b", "side")
	d.addFollower("Cat")
	commit("sprite.flipX", "true")
	d.run("git", "checkout", "main")
	d.addFollower("Dog")
	commit("sprite.color", "#ff0000")
	d.run("git", "merge", "side", "-m", "merge")

	doc, err := scene.Parse("a", []byte(d.read("a.scene.yaml")), stage.BuiltInSchema())
	d.must(err)
	if findings := doc.Check(nil); len(findings) > 0 || !strings.Contains(string(doc.Bytes()), `# ours truly
    sprite: {color: "#ff0000", size: [8, 8], flipX: true}
  - name: Dog`) || strings.Count(d.read(".gitattributes"), "*.scene.yaml") != 1 {
		t.Fatalf("%v in\n%s", findings, doc.Bytes())
	}
	for _, name := range []string{"Cat", "Dog"} {
		pet, err := doc.Find(name + "/Pet")
		if target := doc.Value(pet, scene.Path{"follow", "target"}).Text(); err != nil || target != doc.ID(doc.Parent(pet)) {
			t.Errorf("the pet of %s follows %q (%v)", name, target, err)
		}
	}
	if told := d.run("git", "difftool", "-y", "-x", d.diorama+" diff", "HEAD~1"); told != "~ Hero: sprite.flipX: (not set) -> true\n+ Cat" {
		t.Errorf("diff tells %q", told)
	}

	commit("sprite.size", "[1, 1]")
	d.run("git", "checkout", "side")
	commit("sprite.size", "[2, 2]")
	if out, err := d.command("git", "merge", "main").CombinedOutput(); err == nil || !strings.Contains(string(out), "Hero: sprite.size is [2, 2] in ours") ||
		strings.Count(d.read("a.scene.yaml"), "<<<<<<<") != 1 {
		t.Errorf("git says %s, and leaves\n%s", out, d.read("a.scene.yaml"))
	}
}

func TestGitsDriverIsNeverWorseThanItsOwn(t *testing.T) {
	diorama := build(t, "../cmd/editor")
	const block = "entities:\n  - name: A\n    id: a\n    active: true\n"
	moved := func(d *desktop) {
		d.run("git", "config", "merge.diorama.driver", strings.Replace(d.run("git", "config", "merge.diorama.driver"), diorama, d.path("gone"), 1))
	}
	for name, c := range map[string]struct {
		file, base, ours, theirs string
		prepare                  func(d *desktop)
		// A conflict leaves markers of this length, and both sides' words.
		markers int
		words   []string
	}{
		"one line of a .yml with an odd name": {
			file: "-my 'level'.scene.yml", base: "entities: [{id: a}]\n", ours: "entities: [{id: a, name: A}]\n", theirs: "entities: [{id: a, active: no}]\n",
			words: []string{"name: A", "active: no"},
		},
		"a prefab of a project in a folder": {
			file: "game/a.scene.yaml", base: "entities: [{prefab: room.scene.yaml}]\n",
			ours:   "entities: [{prefab: room.scene.yaml, tilemap: {cells: {0: 1 . 1}}}]\n",
			theirs: "entities: [{prefab: room.scene.yaml, tilemap: {cells: {0: 1 1 1 2}}}]\n",
			prepare: func(d *desktop) {
				d.write("game/diorama.yaml", "name: Game\n")
				d.write("game/room.scene.yaml", "entities: [{tilemap: {cells: {0: 1 1 1}}}]\n")
			},
			words: []string{"1  .  1  2"},
		},
		"a list of the project file": {
			file: "diorama.yaml", base: "screens:\n  - 1x1\n  - 2x2\n", ours: "screens:\n  - 3x3\n  - 1x1\n  - 2x2\n", theirs: "screens:\n  - 1x1\n  - 2x2\n  - 4x4\n",
			words: []string{"screens:\n  - 3x3\n  - 1x1\n  - 2x2\n  - 4x4\n"},
		},
		"longer markers": {
			file: "a.scene.yaml", base: block, ours: strings.Replace(block, "A", "B", 1), theirs: strings.Replace(block, "A", "C", 1),
			prepare: func(d *desktop) { d.write(".git/info/attributes", "* conflict-marker-size=12\n") },
			markers: 12, words: []string{"name: B", "name: C"},
		},
		"two new files": {file: "a.scene.yaml", ours: "entities: [{name: B}]\n", theirs: "entities: [{name: C}]\n", markers: 7, words: []string{"B", "C"}},
		"a moved driver, with a conflict": {
			file: "a.scene.yaml", base: block, ours: strings.Replace(block, "A", "B", 1), theirs: strings.Replace(block, "A", "C", 1),
			prepare: moved, markers: 7, words: []string{"name: B", "name: C"},
		},
		"a moved driver, with none": {
			file: "a.scene.yaml", base: block, ours: strings.Replace(block, "A", "B", 1), theirs: strings.Replace(block, "true", "false", 1),
			prepare: moved, words: []string{"name: B", "active: false"},
		},
	} {
		for _, command := range []string{"merge", "rebase", "cherry-pick"} {
			t.Run(name+"/"+command, func(t *testing.T) {
				d := newRepository(t, diorama)
				if c.prepare != nil {
					c.prepare(d)
				}
				d.commitFile(c.file, c.base)
				d.run("git", "checkout", "-b", "side")
				d.commitFile(c.file, c.theirs)
				d.run("git", "checkout", "main")
				d.commitFile(c.file, c.ours)
				said, err := d.command("git", command, "side").CombinedOutput()
				got := d.read(c.file)
				if (err != nil) != (c.markers > 0) || strings.Count(got, "<") != c.markers {
					t.Errorf("git says %s, and leaves\n%s", said, got)
				}
				for _, words := range c.words {
					if !strings.Contains(got, words) {
						t.Errorf("%q is missing from\n%s", words, got)
					}
				}
			})
		}
	}
}

func TestGitMergesAHistoryWithTwoBasesThatConflict(t *testing.T) {
	diorama := build(t, "../cmd/editor")
	level := func(a, b, c string) string {
		return "entities:\n  - {id: a, name: " + a + "}\n  - {id: b, name: " + b + "}\n  - {id: c, name: " + c + "}\n"
	}
	for settled, want := range map[string]string{"Two": level("Two", "Ours", "Theirs"), "One": "<<<<<<<"} {
		d := newRepository(t, diorama)
		d.commitFile("a.scene.yaml", level("A", "B", "C"))
		d.run("git", "branch", "side")
		d.commitFile("a.scene.yaml", level("One", "B", "C"))
		d.run("git", "tag", "first")
		d.run("git", "checkout", "side")
		d.commitFile("a.scene.yaml", level("Two", "B", "C"))
		d.run("git", "tag", "second")
		_ = d.command("git", "merge", "first").Run() // it conflicts
		d.commitFile("a.scene.yaml", level("Two", "B", "Theirs"))
		d.run("git", "checkout", "main")
		_ = d.command("git", "merge", "second").Run() // it conflicts
		d.commitFile("a.scene.yaml", level(settled, "Ours", "C"))
		said, err := d.command("git", "merge", "side").CombinedOutput()
		if got := d.read("a.scene.yaml"); (err == nil) != (settled == "Two") || !strings.Contains(got, want) {
			t.Errorf("with %s, git says %s, and leaves\n%s", settled, said, got)
		}
	}
}
