package stage_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/savefile"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/lang"
	"github.com/diorama-editor/diorama/runtime/save"
	"github.com/diorama-editor/diorama/runtime/sound"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/runtime/transform"
)

type purse struct {
	Coins int `min:"0"`
	Speed float64
	Found []ecs.Entity `scene:",computed"`
}

// laterPurse is purse after its code has been edited.
type laterPurse struct {
	Gold  int `was:"coins"`
	Speed float64
	Found bool
	Luck  int
}

const heroOf = "- {name: Hero, id: hero%s, transform: {position: [%d, 0]}, shape: {size: [4, 4]}, topDown: {}, keep: {until: [title.scene.yaml]}, game.Purse: {speed: 1},\n" +
	"   saved: {components: [game.Purse]}, children: [{name: Hat, id: hat%[1]s, saved: {}}]}\n"

func world() map[string]string {
	return map[string]string{
		"a": fmt.Sprintf(heroOf, "", 0) + `- {name: Coin, id: coin, saved: {}}
- {name: Crate, id: crate, saved: {components: [transform, tilemap]}, tilemap: {cells: {0: 1 1}}}
- {name: West, transform: {position: [50, 0]}, shape: {size: [9, 9]}, collider: {sensor: true}, door: {}, trigger: {load: b.scene.yaml, door: East}}`,
		"b": "- {name: Camera, camera: {}, follow: {target: hat2}}\n" + fmt.Sprintf(heroOf, "2", 900) +
			"- {name: East, transform: {position: [-70, 0]}, shape: {size: [9, 9]}, collider: {sensor: true}, door: {}, trigger: {load: a.scene.yaml, door: West}}",
		"title": "- {name: Title}",
	}
}

func playWith[T any](t *testing.T, defaults T, storage savefile.Storage, files map[string]string) *stage.Stage {
	t.Helper()
	s := stage.New()
	if err := bind.Register(&s.Components, "game.Purse", defaults); err != nil {
		t.Fatal(err)
	}
	resource, err := bind.ResourceOf("bank", defaults)
	if err != nil {
		t.Fatal(err)
	}
	s.SavedResources = append(s.SavedResources, resource)
	stagetest.Play(t, s, files).UseStorage(storage)
	return s
}

func act(t *testing.T, s *stage.Stage, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	stagetest.Tick(t, s, 5)
}

// adventure changes the scene a, and walks through its door.
func adventure(t *testing.T, s *stage.Stage) {
	w := s.World
	w.Despawn(s.Resolve("coin"))
	hierarchy.SetActive(w, s.Resolve("hat"), false)
	transform.Shift(w, s.Resolve("crate"), geom.V(7, 7))
	stagetest.Component[tiles.Map](t, s, "Crate").Paint(image.Point{}, 0)
	stagetest.Component[purse](t, s, "Hero").Coins = -3
	transform.Teleport(w, s.Resolve("hero"), geom.V(50, 0))
	act(t, s, nil)
	*ecs.MutResource[purse](w) = purse{Coins: 9, Found: []ecs.Entity{s.Resolve("hero2")}}
}

func summary(s *stage.Stage) string {
	parts := []string{stage.Current(s.World)}
	for _, n := range hierarchy.Order(s.World) {
		part := hierarchy.Name(s.World, n.Entity)
		if layer, ok := ecs.Get[tiles.Map](s.World, n.Entity); ok {
			part += fmt.Sprint(layer.Extent())
		}
		if !hierarchy.ActiveSelf(s.World, n.Entity) {
			part += "(off)"
		}
		parts = append(parts, fmt.Sprint(part, "@", transform.Position(s.World, n.Entity).X))
	}
	return strings.Join(parts, " ")
}

const (
	inB     = "b.scene.yaml Camera@-70 Hero@-70 Hat(off)@-70 East@-70"
	backInA = "a.scene.yaml Hero@50 Hat(off)@50 Crate(1,0)-(2,1)@7 West@50"
)

func wantSummary(t *testing.T, s *stage.Stage, want string) {
	t.Helper()
	if got := summary(s); got != want {
		t.Errorf("the world is\n%s, want\n%s", got, want)
	}
}

func TestAKeptHeroGoesThroughDoorsAndScenesRemember(t *testing.T) {
	s := playWith(t, purse{}, savefile.Memory{}, world())
	hero := s.Resolve("hero")
	adventure(t, s)
	wantSummary(t, s, inB)
	if s.Resolve("hero2") != hero {
		t.Error("the hero is another entity")
	}
	act(t, s, s.Arrive(s.World, "a.scene.yaml", "West"))
	wantSummary(t, s, backInA)
	act(t, s, s.Switch(s.World, "title.scene.yaml"))
	wantSummary(t, s, "title.scene.yaml Title@0")
	save.Reset(s.World)
	act(t, s, s.Switch(s.World, "a.scene.yaml"))
	wantSummary(t, s, "a.scene.yaml Hero@0 Hat@0 Coin@0 Crate(0,0)-(2,1)@0 West@50")
	if err := s.Arrive(s.World, "b.scene.yaml", "Eest"); err == nil || !strings.Contains(err.Error(), `did you mean "East"`) {
		t.Errorf("a wrong door gives %v", err)
	}
}

func TestASavedGameLoadsAfterTheLevelAndTheStructsHaveChanged(t *testing.T) {
	folder := savefile.Folder(filepath.Join(t.TempDir(), "new"))
	s := playWith(t, purse{}, folder, world())
	adventure(t, s)
	act(t, s, save.Write(s.World, "one"))

	s = playWith(t, purse{}, folder, world())
	act(t, s, save.Load(s.World, "one"))
	wantSummary(t, s, inB)
	if bank := ecs.Resource[purse](s.World); bank.Coins != 9 || !slices.Equal(bank.Found, []ecs.Entity{s.Resolve("hero2")}) {
		t.Errorf("the resource is %+v", bank)
	}
	act(t, s, s.Arrive(s.World, "a.scene.yaml", "West"))
	wantSummary(t, s, backInA)

	log := stagetest.Log(t)
	edited := world()
	edited["a"] = "- {name: New}\n" + strings.Replace(edited["a"], "speed: 1", "speed: 2", 1)
	s = playWith(t, laterPurse{Luck: 7}, folder, edited)
	act(t, s, save.Load(s.World, "one"))
	if got := *stagetest.Component[laterPurse](t, s, "Hero"); got != (laterPurse{Gold: -3, Speed: 2, Luck: 7}) || !strings.Contains(log.String(), "bank.found no longer fits") {
		t.Errorf("the purse is %+v, and the log %q", got, log)
	}
}

func TestADamagedSaveIsRefusedAndKept(t *testing.T) {
	storage := savefile.Memory{}
	s := playWith(t, purse{}, storage, world())
	adventure(t, s)
	act(t, s, save.Write(s.World, "one"))
	whole := storage["one.save.json"]
	for _, text := range []string{"", "{}", "[]", `{"format": 1}`, `{"format": 1, "scene": "a.scene.yaml", "scenes": 3}`, string(whole[:len(whole)/2]), "\x00\x00"} {
		storage["one.save.json"] = []byte(text)
		for _, err := range []error{save.Load(s.World, "one"), save.Write(s.World, "one")} {
			if !errors.Is(err, save.ErrDamaged) || !strings.HasPrefix(err.Error(), "one.save.json is damaged (") {
				t.Errorf("%q gives %v", text, err)
			}
		}
		if string(storage["one.save.json"]) != text {
			t.Errorf("%q has been overwritten", text)
		}
	}
	for _, later := range []string{`"format": 1`, `"version": 1`} {
		storage["one.save.json"] = bytes.Replace(whole, []byte(later), []byte(later+"0"), 1)
		if err := save.Write(s.World, "one"); err == nil || !strings.Contains(err.Error(), "later version") {
			t.Errorf("a later %s gives %v", later, err)
		}
	}
	act(t, s, save.Delete(s.World, "one"))
	if err := save.Load(s.World, "one"); !errors.Is(err, fs.ErrNotExist) || save.Write(s.World, "../one") == nil || save.Slots(s.World) != nil {
		t.Errorf("an empty slot gives %v, and the slots are %q", err, save.Slots(s.World))
	}
}

func TestSettingsOutlastARun(t *testing.T) {
	storage := savefile.Memory{}
	files := map[string]string{
		"a": "- {}", "en.yaml": "a: b", "de.yaml": "a: c",
		"diorama.yaml": "{keepSettings: true, actions: {jump: [Space], left: [Left]}, languages: {en: en.yaml, de: de.yaml}}",
	}
	s := playWith(t, purse{}, storage, files)
	act(t, s, s.Input().Bind("jump", "J"))
	ecs.MutResource[sound.Volumes](s.World).Set("music", 0.25)
	s.SetLanguage("de")
	s.Close()

	files["diorama.yaml"] = strings.Replace(files["diorama.yaml"], "[Left]", "[A]", 1)
	s = playWith(t, purse{}, storage, files)
	got := fmt.Sprint(s.Input().Bindings("jump"), s.Input().Bindings("left"), ecs.Resource[sound.Volumes](s.World).Of("music"), lang.Current(s.World))
	if got != "[J] [A] 0.25de" {
		t.Errorf("the settings are %s", got)
	}

	log := stagetest.Log(t)
	storage[savefile.SettingsFile] = []byte("{")
	s = playWith(t, purse{}, storage, files)
	s.SetLanguage("de")
	s.Close()
	if string(storage[savefile.SettingsFile]) != "{" || !strings.Contains(log.String(), "settings.json is damaged") {
		t.Errorf("damaged settings become %s, with the log %q", storage[savefile.SettingsFile], log)
	}
}

func TestInterpolationShowsOnlyInTheFrame(t *testing.T) {
	s := stagetest.Play(t, stage.New(), map[string]string{"a": "- {name: E, velocity: {linear: [600, 0]}, children: [{name: C}]}", "diorama.yaml": "interpolate: true"})
	child := func() float64 { return stagetest.Component[transform.Transform](t, s, "E/C").World.Origin.X }
	shown := func() (x float64) {
		s.Between(0.25, func() { x = child() })
		return x
	}
	stagetest.Tick(t, s, 2)
	if between, after := shown(), child(); between != 12.5 || after != 20 {
		t.Errorf("it shows at %g and is at %g", between, after)
	}
	transform.Teleport(s.World, hierarchy.Find(s.World, "E"), geom.V(500, 0))
	stagetest.Tick(t, s, 1)
	if got := shown(); got != 510 {
		t.Errorf("after a teleport it shows at %g", got)
	}
}

func TestADoorSavesTheGameOnItsFarSideWithOrWithoutAFade(t *testing.T) {
	for _, fade := range []string{"0s", "400ms"} {
		files := world()
		files["a"] = strings.Replace(files["a"], "door: East}", "door: East, game: save, fade: "+fade+"}", 1)
		storage := savefile.Memory{}
		s := playWith(t, purse{}, storage, files)
		adventure(t, s)
		if dark := s.Curtain() > 0; dark != (fade != "0s") || dark != (stage.Current(s.World) == "a.scene.yaml") {
			t.Errorf("early in a fade of %s, the curtain is at %v in %s", fade, s.Curtain(), stage.Current(s.World))
		}
		stagetest.Tick(t, s, 30)
		if s.Curtain() != 0 {
			t.Errorf("after a fade of %s, the curtain is at %v", fade, s.Curtain())
		}

		s = playWith(t, purse{}, storage, files)
		act(t, s, save.Load(s.World, "save"))
		if got := summary(s); got != inB {
			t.Errorf("with a fade of %s, the saved game is %s", fade, got)
		}
	}
}

func TestAnotherSwitchOfSceneCancelsAFadeAndItsSave(t *testing.T) {
	files := world()
	files["a"] = strings.Replace(files["a"], "door: East}", "door: East, game: save, fade: 400ms}", 1)
	s := playWith(t, purse{}, savefile.Memory{}, files)
	adventure(t, s)
	act(t, s, s.Arrive(s.World, "title.scene.yaml", ""))
	stagetest.Tick(t, s, 30)
	if got := stage.Current(s.World); got != "title.scene.yaml" || s.Curtain() != 0 || len(save.Slots(s.World)) > 0 {
		t.Errorf("the game is in %s, with the curtain at %v and the saves %v", got, s.Curtain(), save.Slots(s.World))
	}
}

func TestTeleportGoesByTheWorld(t *testing.T) {
	s := stagetest.Scene(t, "- {name: P, transform: {position: [100, 0], scale: [2, 2]}, children: [{name: E}]}")
	e := hierarchy.Find(s.World, "P/E")
	transform.Teleport(s.World, e, geom.V(30, 40))
	if at := transform.Position(s.World, e); at != geom.V(30, 40) {
		t.Errorf("the entity is at %v", at)
	}
}
