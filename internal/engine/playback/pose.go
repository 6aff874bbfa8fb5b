package playback

import (
	"time"

	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/keyframe"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/animate"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/scene"
)

// moment is where a clip is.
type moment struct {
	// at is its time now, and before that of the last tick, unless it is fresh.
	at, before time.Duration
	fresh      bool
	// weight is how much it counts beside what the fields hold.
	weight float64
}

// pose gives the targets of a clip their values.
func (s *System) pose(w *ecs.World, owner ecs.Entity, clip *animate.Clip, now moment) {
	for i := range clip.Tracks {
		track := &clip.Tracks[i]
		target := track.Target.Or(owner)
		f := s.field(track.Field)
		if len(track.Keys) == 0 || !w.Alive(target) {
			continue
		}
		if f.Field == nil || f.component != nil && !f.component.Has(w, target) {
			store.Warn((*store.World)(w), "the clip %q keys %s, which %q does not have", clip.Name, track.Field, hierarchy.Path(w, target))
			continue
		}

		before, after, share := keyframe.Around(track.Keys, now.at)
		value := s.value(f, track.Keys[before].Value).Toward(s.value(f, track.Keys[after].Value), share)
		if value.Count > 0 {
			blend(w, target, f, value, now.weight)
		} else if earlier, _, _ := keyframe.Around(track.Keys, now.before); (now.fresh || earlier != before) && !value.Written.IsZero() {
			s.set(w, target, f, value.Written)
		}
	}
}

func blend(w *ecs.World, e ecs.Entity, f *field, value keyframe.Value, weight float64) {
	f.component.Mix(w, e, f.path[1:], bind.Mixing{To: value.Numbers, Count: value.Count, IsColor: value.IsColor, Weight: weight})
}

func (s *System) set(w *ecs.World, e ecs.Entity, f *field, v scene.Value) {
	if f.component == nil {
		on, _ := v.Bool()
		hierarchy.SetActive(w, e, on)
		return
	}
	w.Defer(func(w *ecs.World) {
		if f.component.Has(w, e) {
			s.stage.SetField(e, f.path, v)
		}
	})
}

// maxCached bounds the fields, and the values of each, that are kept: a game may make clips as it runs.
const maxCached = 1 << 14

func (s *System) field(name string) *field {
	if theme := s.stage.Theme(); theme != s.theme || len(s.fields) > maxCached {
		s.theme = theme
		s.fields = map[string]*field{}
	}
	f := s.fields[name]
	if f == nil {
		f = &field{values: map[animate.Value]keyframe.Value{}}
		f.path, f.Field = keyframe.FieldOf(s.schema, name)
		if f.Field != nil {
			f.component = s.components.Component(f.path[0])
		}
		s.fields[name] = f
	}
	return f
}

// value gives the zero Value for one that does not fit. Checking the scene reports that.
func (s *System) value(f *field, text animate.Value) keyframe.Value {
	v, known := f.values[text]
	if known {
		return v
	}
	if read, fits := keyframe.Read(f.Field, bind.ValueOf(text), s.theme); fits {
		v = read
	}
	if len(f.values) > maxCached {
		clear(f.values)
	}
	f.values[text] = v
	return v
}
