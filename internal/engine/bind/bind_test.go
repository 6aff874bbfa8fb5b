package bind_test

import (
	"errors"
	"image/color"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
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
	saved := h.Value(h.w, h.e, bind.Encoding{Name: func(ecs.Entity) string { return "me" }})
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
	h.Add(h.w, h.e, scene.Value{}, h.resolve)
	if h.get().Tags[0] != "new" {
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
	want.At = geom.V(1, 5)
	want.Tags = []string{"a", "c"}
	if diff := cmp.Diff(want, *h.get()); diff != "" || before.Tags[1] != "b" {
		t.Errorf("the old slice is %v; -want +got:\n%s", before.Tags, diff)
	}
}

func TestABlendedIntegerStopsAtTheEndsOfItsType(t *testing.T) {
	h := hold(t, scene.Value{})
	for to, want := range map[float64]uint8{-5: 0, 6.6: 7, 300: 255} {
		h.Blended(h.w, h.e, scene.Path{"small"}, func(bind.Blend, bool) bind.Blend { return bind.Blend{to} })
		if h.get().Small != want {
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

// unusual returns a value of f that is not its default.
func unusual(f *scene.Field) scene.Value {
	switch f.Kind {
	case scene.KindBool:
		on, _ := f.Default.Bool()
		return scene.Bool(!on)
	case scene.KindInt:
		return scene.Int(7)
	case scene.KindFloat:
		return scene.Number(0.375)
	case scene.KindVector:
		return scene.Vector(3, 5)
	case scene.KindColor:
		return scene.Text("#010203")
	case scene.KindDuration:
		return scene.Text("7s")
	case scene.KindChoice:
		return scene.Text(f.Choices[(f.Choice(f.Default)+1)%len(f.Choices)])
	case scene.KindList:
		return scene.List(unusual(f.Elem))
	case scene.KindMap:
		return scene.Map().With("Amount", scene.Number(0.375))
	case scene.KindGrid:
		return scene.Map().With("-1", scene.Text("1  | .  2h"))
	case scene.KindStruct:
		all := scene.Map()
		for i := range f.Fields {
			if !f.Decides(&f.Fields[i]) {
				all = all.With(f.Fields[i].Name, unusual(&f.Fields[i]))
			}
		}
		return all
	default:
		return scene.Text("self")
	}
}

func TestEveryBuiltInFieldReachesTheWorld(t *testing.T) {
	s := stagetest.Open(t, stage.New(), nil)
	var check func(parent scene.Path, fields []scene.Field)
	check = func(parent scene.Path, fields []scene.Field) {
		for _, f := range fields {
			p := parent.With(f.Name)
			if f.Computed {
				continue
			} else if f.Kind == scene.KindStruct {
				check(p, f.Fields)
				continue
			}
			d := scene.New("all", stage.BuiltInSchema())
			want := unusual(&f)
			if _, err := d.Apply(func(tx *scene.Tx) error {
				h, err := tx.Add(scene.Root, 0, scene.Map().With("id", scene.Text("self")))
				if f.With != "" {
					err = errors.Join(err, tx.Set(h, parent.With(f.With), unusual(d.Schema().Field(parent.With(f.With)))))
				}
				return errors.Join(err, tx.Set(h, p, want))
			}); err != nil {
				t.Fatalf("%s: %v", p, err)
			}
			s.Load(d, nil)
			if got := s.Values(s.Resolve("self")).Get(p...); !got.Equal(want) || want.Equal(f.Default) && !f.Optional {
				t.Errorf("%s is %s, want %s, which must not be its default", p, got, want)
			}
		}
	}
	check(nil, stage.BuiltInSchema().Components)
}
