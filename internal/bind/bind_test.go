package bind_test

import (
	"image/color"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/diorama-editor/diorama/internal/bind"
	"github.com/diorama-editor/diorama/internal/stage"
	"github.com/diorama-editor/diorama/internal/stage/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/scene"
)

type step struct{ Wait time.Duration }

type everything struct {
	On      bool
	HP      int `was:"life"`
	Small   uint8
	Ratio   float32 `min:"0" max:"1"`
	URLPath string
	Gait    string `choices:"walk,fly"`
	Rank    int8   `choices:"low,high"`
	Tint    color.NRGBA
	Glow    color.RGBA
	At      geom.Vec2
	Icon    string `asset:"image" scene:"picture"`
	Friend  ecs.Entity
	Steps   []step
	Tags    []string
	Limit   opt.Value[float64]
	Cache   map[string]int `scene:"-"`
	Speed   float64        `scene:",computed"`
}

func defaults() everything { return everything{HP: 3, Gait: "walk", Tags: []string{"new"}} }

func parse(t *testing.T, text string) scene.Value {
	t.Helper()
	v, err := scene.ParseValue(text)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// holder is an entity with an everything, whose id is "me".
type holder struct {
	*bind.Component
	w *ecs.World
	e ecs.Entity
}

func hold(t *testing.T, v scene.Value) holder {
	t.Helper()
	var r bind.Registry
	if err := bind.Register(&r, "game.All", defaults()); err != nil {
		t.Fatal(err)
	}
	h := holder{Component: r.Component("game.All"), w: ecs.NewWorld()}
	h.e = h.w.Spawn()
	h.Add(h.w, h.e, v, h.resolve)
	return h
}

func (h holder) resolve(id string) ecs.Entity { return map[string]ecs.Entity{"me": h.e}[id] }
func (h holder) get() *everything             { return ecs.Mut[everything](h.w, h.e) }

func TestEveryKindOfFieldRoundTrips(t *testing.T) {
	h := hold(t, parse(t, `{on: yes, life: -7, small: 255, ratio: 0.1, urlPath: 010, gait: Fly, rank: high, tint: "#11223344", glow: "#ff000080",
 at: [1, 2.5], picture: art\a.png, friend: me, steps: [{wait: 1.5}, {}], tags: [no], limit: 0, speed: 9}`))
	want := everything{
		On: true, HP: -7, Small: 255, Ratio: 0.1, URLPath: "010", Gait: "fly", Rank: 1, Tint: color.NRGBA{0x11, 0x22, 0x33, 0x44},
		Glow: color.RGBA{R: 0x80, A: 0x80}, At: geom.V(1, 2.5), Icon: "art/a.png", Friend: h.e,
		Steps: []step{{1500 * time.Millisecond}, {}}, Tags: []string{"no"}, Limit: opt.Of(0.0),
	}
	saved := h.Value(h.w, h.e, func(ecs.Entity) string { return "me" })
	for name, got := range map[string]holder{"read": h, "written and read again": hold(t, parse(t, saved.String()))} {
		if diff := cmp.Diff(want, *got.get()); diff != "" {
			t.Errorf("%s, -want +got:\n%s", name, diff)
		}
	}
}

func TestBadAndMissingValuesLeaveTheDefaults(t *testing.T) {
	h := hold(t, parse(t, `{on: maybe, hp: 1.5, small: 256, ratio: 2, gait: swim, tint: red, at: [1], limit: x, other: 1}`))
	if diff := cmp.Diff(defaults(), *h.get()); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestTwoEntitiesDoNotShareADefaultSlice(t *testing.T) {
	h := hold(t, scene.Value{})
	h.get().Tags[0] = "changed"
	if h.Add(h.w, h.e, scene.Value{}, h.resolve); h.get().Tags[0] != "new" {
		t.Errorf("the default has become %v", h.get().Tags)
	}
}

func TestSetChangesOnePartOrResetsIt(t *testing.T) {
	h := hold(t, parse(t, `{hp: 9, limit: 4, at: [1, 2], tags: [a, b]}`))
	before := *h.get()
	for path, v := range map[string]scene.Value{"hp": {}, "limit": {}, "at.1": scene.Int(5), "tags.1": scene.Text("c"), "tags.7": scene.Text("d")} {
		h.Set(h.w, h.e, strings.Split(path, "."), v, h.resolve)
	}
	want := defaults()
	want.At, want.Tags = geom.V(1, 5), []string{"a", "c"}
	if diff := cmp.Diff(want, *h.get()); diff != "" || before.Tags[1] != "b" {
		t.Errorf("the old slice is %v; -want +got:\n%s", before.Tags, diff)
	}
}

func TestABlendedIntegerStopsAtTheEndsOfItsType(t *testing.T) {
	h := hold(t, scene.Value{})
	for to, want := range map[float64]uint8{-5: 0, 6.6: 7, 300: 255} {
		if h.Blended(h.w, h.e, scene.Path{"small"}, func(bind.Blend, bool) bind.Blend { return bind.Blend{to} }); h.get().Small != want {
			t.Errorf("%v was stored as %d, want %d", to, h.get().Small, want)
		}
	}
}

func TestRegisterRefusesAndNamesTheField(t *testing.T) {
	type (
		withMap  struct{ Inner struct{ Loot map[string]int } }
		tree     struct{ Kids []tree }
		badAsset struct {
			Song string `asset:"tune"`
		}
		badBound struct {
			HP int `min:"few"`
		}
		badOption struct {
			HP int `scene:",omitempty"`
		}
		badDefault struct {
			HP int `min:"1"`
		}
		badChoices struct {
			Speed float64 `choices:"slow,fast"`
		}
		twins struct{ HP, Hp int }
	)
	r := &stage.New().Components
	for want, err := range map[string]error{
		"withMap.Inner.Loot has the type map":     bind.Register(r, "game.A", withMap{}),
		"tree.Kids[] holds its own type":          bind.Register(r, "game.A", tree{}),
		`badAsset.Song has the asset kind`:        bind.Register(r, "game.A", badAsset{}),
		`badBound.HP has the tag min:"few"`:       bind.Register(r, "game.A", badBound{}),
		`badOption.HP has the option "omitempty"`: bind.Register(r, "game.A", badOption{}),
		"the default of badDefault.hp":            bind.Register(r, "game.A", badDefault{}),
		"badChoices.Speed has the tag choices":    bind.Register(r, "game.B", badChoices{}),
		`twins.Hp has the key "hp"`:               bind.Register(r, "game.A", twins{}),
		"is no struct of its own":                 bind.Register(r, "game.A", &step{}),
		"a name is words joined by dots":          bind.Register(r, "game. A", step{}),
		"that name is taken":                      bind.Register(r, "Sprite", step{}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
}

// No one entity can set every field, since some exclude or drive others.
const allBuiltIns = `
- id: eye
  transform: {position: [1, 2], rotation: 3, scale: [4, 5]}
  camera: {height: 6, zoom: 7, background: "#010203", target: true}
  sprite: {image: a.png, color: "#040506", size: [8, 9], pivot: [0, 1], flipX: true, flipY: true, filter: nearest}
  text: {value: hi, size: 10, color: "#070809", font: a.ttf, align: right, valign: bottom}
  velocity: {linear: [11, 12], angular: 13}
  tween: {field: transform.rotation, to: 14, relative: true, duration: 2s, delay: 3s, ease: out, loop: once}
- canvas: {mode: worldSpace, scale: matchWidth, reference: [15, 16], camera: eye}
  rect: {x: {anchor: 1, pivot: 0.25, size: 17, unit: screenPixels}, y: {stretch: [0.25, 1], margin: 18}, offset: [19, 20]}
  interactable: {enabled: false}
  follow: {target: eye, offset: [21, 22], lag: 4s, lockX: true, lockY: true}
  sound: {clip: a.wav, volume: 0.5, pitch: 2, loop: true, autoplay: false, group: music}
  sprite: {}
  tween: {field: sprite.color, color: "#0a0b0c"}
  children:
  - rect: {y: {anchor: 1, pivot: 0.25, size: 23, unit: screenPixels}, x: {stretch: [0.25, 1], margin: 24}}
`

func TestEveryBuiltInFieldReachesTheWorld(t *testing.T) {
	s := stagetest.Load(t, nil, allBuiltIns)
	d, _, err := s.Read("all.scene.yaml", []byte("entities:"+allBuiltIns))
	if err != nil {
		t.Fatal(err)
	}
	var check func(p scene.Path, fields []scene.Field)
	check = func(parent scene.Path, fields []scene.Field) {
		for _, f := range fields {
			p, covered := append(parent[:len(parent):len(parent)], f.Name), f.Computed
			if f.Kind == scene.KindStruct {
				check(p, f.Fields)
				continue
			}
			for h := range d.All() {
				written, got := d.Value(h, p), s.Values(s.Entity(h)).Get(p...)
				if !written.IsZero() && string(got.JSON()) != string(written.JSON()) {
					t.Errorf("%s of %s is %s, want %s", p, hierarchy.Path(s.World, s.Entity(h)), got, written)
				}
				covered = covered || !written.IsZero() && !written.Equal(f.Default)
			}
			if !covered {
				t.Errorf("the fixture leaves %s at its default", p)
			}
		}
	}
	check(nil, stage.BuiltInSchema().Components)
}
