package editor

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

const (
	doorName = "door.scene.yaml"
	door     = `prefab: true
entities:
  - name: Door
    id: door
    sprite: {size: [80, 160]}
    children:
      # Where the hand goes.
      - name: Knob
        id: knob
        transform: {position: [20, 0]}
        sprite: {size: [30, 30]}
      - {name: Frame, id: frame, follow: {target: knob}}
`
	twoDoors = `entities:
  - {name: Front, id: front, prefab: door.scene.yaml, transform: {position: [200, 200]}}
  - {name: Back, id: back, prefab: door.scene.yaml, transform: {position: [600, 200]}}
`
)

func newDoorRig(t *testing.T) *rig {
	r := &rig{t: t, dir: t.TempDir(), config: t.TempDir()}
	r.write(doorName, door)
	r.write(sceneName, twoDoors)
	r.write("diorama.yaml", "scene: "+sceneName+"\n")
	r.start()
	return r
}

func (r *rig) open(name string) {
	r.t.Helper()
	r.ws.Open(name)
	r.await(name, func() bool { return r.ws.Tab().Name == name })
	r.settle()
}

func (r *rig) set(selector, field string, v scene.Value) {
	r.t.Helper()
	h := r.entity(selector)
	r.ws.Do("Set", func(tx *scene.Tx) error { return tx.Set(h, r.doc().ParsePath(h, field), v) })
	r.settle()
}

func (r *rig) save() {
	r.t.Helper()
	r.run("File/Save")
	r.await("the save", func() bool { return !r.ws.Tab().History.Modified() })
}

func TestAClickSelectsAnInstanceAndADragInsideItWritesAnOverride(t *testing.T) {
	r := newDoorRig(t)
	r.click(r.world(228, 208), 0)
	r.expectSelected("Front")
	r.choose("@front/knob")
	r.enter("45", r.number("Rotation", 0))
	r.key(fyne.KeyReturn, 0)
	if !strings.Contains(r.yaml(), "overrides: {knob: {transform: {rotation: 45}}}") {
		t.Errorf("the scene is\n%s", r.yaml())
	}
	r.expect("@back/knob", "transform.rotation", "")
	r.last("Rotation")
	r.clickText(r.top(), "Revert to the Prefab")
	if r.yaml() != twoDoors {
		t.Errorf("after reverting, the scene is\n%s", r.yaml())
	}
}

func TestApplyingAnOverrideChangesThePrefabAndEveryInstance(t *testing.T) {
	r := newDoorRig(t)
	r.set("@front/knob", "transform.rotation", scene.Int(45))
	r.choose("@front")
	r.clickText(r.inspector.Object, "Apply")
	r.awaitYAML(twoDoors)
	if want := strings.Replace(door, "[20, 0]}", "[20, 0], rotation: 45}", 1); r.read(doorName) != want {
		t.Errorf("the prefab is\n%s", r.read(doorName))
	}
	r.expect("@back/knob", "transform.rotation", "45")
	r.expect("@back", "transform.position", "[600, 200]")
}

func TestMakingAPrefabAndUnpackingItKeepWhatIsShown(t *testing.T) {
	r := newRig(t, twoSprites)
	r.choose("A", "B")
	r.run("Entity/Prefab/Make from Selection…")
	r.enter("things/pair")
	r.key(fyne.KeyReturn, 0)
	r.expectPaths("pair", "pair/A", "pair/B")
	if !strings.Contains(r.yaml(), "prefab: things/pair.scene.yaml") || !strings.Contains(r.read("things/pair.scene.yaml"), "#ff0000") {
		t.Fatalf("the scene is\n%s", r.yaml())
	}
	r.run("Entity/Prefab/Unpack")
	r.expect("pair/A", "sprite.color", `"#ff0000"`)
	r.ws.Seek(-1000)
	if r.yaml() != twoSprites {
		t.Errorf("undoing gives\n%s", r.yaml())
	}
}

func TestOverridesOutliveRenamingAndMovingInThePrefabAndOrphansAreKept(t *testing.T) {
	r := newDoorRig(t)
	r.set("@front/knob", "transform.rotation", scene.Int(45))
	edited := r.yaml()
	r.open(doorName)
	r.set("@knob", "name", scene.Text("Handle"))
	r.ws.Do("Move", func(tx *scene.Tx) error { return tx.Move(r.entity("@knob"), r.entity("@frame"), 0) })
	r.save()
	r.open(sceneName)
	r.expect("Front/Frame/Handle", "transform.rotation", "45")

	r.write(doorName, "entities:\n  - {name: Door, id: door}\n")
	r.await("the prefab to be read again", func() bool { return len(r.doc().Children(r.entity("@front"))) == 0 })
	r.choose("@front")
	r.awaitText(r.inspector.Object, `"knob"`)
	r.save()
	if r.read(sceneName) != edited {
		t.Errorf("the scene was saved as\n%s", r.read(sceneName))
	}
}

func TestThePreviewOfInstancesEqualsWhatIsLoadedFromTheFile(t *testing.T) {
	r := newDoorRig(t)
	r.set("@front/knob", "transform.position", scene.Vector(-5, 7))
	r.set("@back/knob", "active", scene.Bool(false))
	r.set("@back", "sprite.color", scene.Text("#00ff00"))
	r.choose("@front")
	r.run("Edit/Duplicate")
	r.choose("@back/frame")
	r.run("Entity/Add/Sprite")
	r.save()
	preview := func() (all []string) {
		for h := range r.doc().All() {
			r.ws.Select(h)
			r.settle()
			values := r.ws.Host.Values(h)
			all = append(all, r.doc().Path(h)+values.Get("transform").String()+values.Get("sprite").String()+values.Get("follow").String())
		}
		return all
	}
	edited := strings.Join(preview(), "\n")
	r.reopen()
	if loaded := strings.Join(preview(), "\n"); loaded != edited || !strings.Contains(loaded, "#00ff00") {
		t.Errorf("while editing:\n%s\nfrom the file:\n%s", edited, loaded)
	}
}

func TestACycleOfPrefabsIsRefusedWithItsChain(t *testing.T) {
	for name, attempt := range map[string]func(r *rig) error{
		"drop": func(r *rig) (refusal error) {
			r.open(doorName)
			r.ws.Failed.Listen(func(err error) { refusal = err })
			at := r.world(0, 0)
			r.ws.Dropped.Emit(session.Drop{Assets: []string{sceneName}, At: geom.V(float64(at.X), float64(at.Y))})
			return refusal
		},
		"Save As": func(r *rig) (refusal error) {
			done := false
			r.ws.Disk.Save(r.ws.Tab(), doorName, true, func(err error) {
				refusal = err
				done = true
			})
			r.await("the save", func() bool { return done })
			return refusal
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newDoorRig(t)
			if err := attempt(r); err == nil || strings.Count(err.Error(), doorName) < 2 {
				t.Errorf("the refusal is %v", err)
			}
			if r.read(doorName) != door || r.ws.Tab().History.Modified() {
				t.Errorf("something changed:\n%s", r.yaml())
			}
		})
	}
}

func TestAPartOfAnInstanceWithNoIDNamesItsInstance(t *testing.T) {
	r := newDoorRig(t)
	r.write("hall.scene.yaml", "entities: [{name: Side, prefab: door.scene.yaml}]\n")
	r.open("hall.scene.yaml")
	r.choose("Side/Knob")
	r.awaitText(r.top(), "A part of the instance Side")
}

func TestMakingAPrefabIsRefusedIfTheSelectionHasGoneMeanwhile(t *testing.T) {
	r := newRig(t, twoSprites)
	r.choose("A")
	r.run("Entity/Prefab/Make from Selection…")
	r.write(sceneName, "entities: []\n")
	r.awaitYAML("entities: []\n")
	r.key(fyne.KeyReturn, 0)
	r.awaitText(r.top(), "is selected any more")
}

func TestAPrefabCannotGetANameThatWouldHideIt(t *testing.T) {
	r := newRig(t, twoSprites)
	r.choose("A")
	for _, name := range []string{"", "prefabs/.scene.yaml", ".cache/a"} {
		if err := r.ws.Prefabs.Make(name); err == nil || r.yaml() != twoSprites {
			t.Fatalf("%q gives %v and\n%s", name, err, r.yaml())
		}
	}
}

func TestASceneWithConflictsChangesNoPrefab(t *testing.T) {
	r := newDoorRig(t)
	turned := func(degrees string) string {
		return "  - {id: front, prefab: door.scene.yaml, transform: {rotation: " + degrees + "}}\n"
	}
	r.write("hall.scene.yaml", "entities:\n<<<<<<< ours\n"+turned("1")+"=======\n"+turned("2")+">>>>>>> theirs\n")
	r.open("hall.scene.yaml")
	r.ws.Select(r.entity("@front"))
	before := r.yaml()
	r.ws.Prefabs.Apply(r.entity("@front"), scene.Path{"transform", "rotation"})
	if err := r.ws.Prefabs.Make("made"); err == nil || r.read(doorName) != door || r.yaml() != before {
		t.Errorf("got %v, the scene\n%s\nand the prefab\n%s", err, r.yaml(), r.read(doorName))
	}
}
