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

func TestGitMergesTwoBranchesThroughTheDriver(t *testing.T) {
	d := &desktop{t: t, home: t.TempDir(), diorama: build(t, "../cmd/editor")}
	d.env = append(os.Environ(), "HOME="+d.home, "GIT_CONFIG_NOSYSTEM=1",
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com")
	commit := func(field, value string) {
		d.run(d.diorama, "set", "a.scene.yaml", "Hero", field, value)
		d.run("git", "add", "a.scene.yaml", ".gitattributes")
		d.run("git", "commit", "-m", field)
	}
	d.write("a.scene.yaml", "entities:\n  - name: Hero   # ours truly\n    sprite: {}\n")
	d.run("git", "init", "-b", "main")
	d.run(d.diorama, "setup-git")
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
  - name: Dog`) || strings.Count(d.read(".gitattributes"), "\n") != 1 {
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
