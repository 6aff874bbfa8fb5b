// Package keyframe works out what a track's keys give at a time, for the runtime and the editor alike.
package keyframe

import (
	"math"
	"slices"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/tempo"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/runtime/animate"
	"github.com/diorama-editor/diorama/scene"
)

// Value is the value of a key, read for the field that it is meant for.
type Value struct {
	// Written is all there is of a value that cannot be joined to another.
	Written scene.Value
	// Numbers holds Count numbers, or a colour's channels up to 255.
	Numbers [4]float64
	Count   int
	IsColor bool
}

// Read reads a key's value. It reports false if that does not fit the field.
func Read(f *scene.Field, written scene.Value, theme *theming.Theme) (v Value, ok bool) {
	v.Written = written
	if f == nil || f.Computed || written.IsZero() || f.Check(scene.Path{f.Name}, written) != nil {
		return v, false
	}
	rgba, isColor := theme.Resolve(written)
	length, isTime := written.Duration()
	number, isNumber := written.Float()
	switch {
	case f.Kind == scene.KindColor, f.Kind == scene.KindValue && isColor && !isNumber:
		v.Numbers = [4]float64{float64(rgba.R), float64(rgba.G), float64(rgba.B), float64(rgba.A)}
		v.Count = 4
		v.IsColor = true
		return v, isColor
	case f.Kind == scene.KindDuration && isTime:
		v.Numbers[0] = length.Seconds()
		v.Count = 1
	case isNumber && (f.Kind == scene.KindFloat || f.Kind == scene.KindInt || f.Kind == scene.KindValue):
		v.Numbers[0] = number
		v.Count = 1
	case f.Kind == scene.KindVector, f.Kind == scene.KindValue && written.Len() <= len(v.Numbers):
		v.Count = written.Len()
		for i := range v.Count {
			v.Numbers[i], _ = written.Index(i).Float()
		}
	}
	return v, true
}

// Toward returns the value a share of the way to another.
func (v Value) Toward(other Value, share float64) Value {
	if v.Count == 0 || v.Count != other.Count || share == 0 {
		return v
	}
	v.Written = scene.Value{}
	for i := range v.Count {
		v.Numbers[i] += float64((other.Numbers[i] - v.Numbers[i]) * share)
	}
	return v
}

// Spelt returns the value as a scene would have it for a field, to a thousandth.
func (v Value) Spelt(f *scene.Field) scene.Value {
	var numbers []scene.Value
	for _, n := range v.Numbers[:v.Count] {
		if f.Range != nil {
			n = min(max(n, f.Range.Min), f.Range.Max)
		}
		numbers = append(numbers, scene.Number(math.Round(n*1000)/1000+0))
	}
	switch {
	case !v.Written.IsZero():
		return v.Written
	case v.IsColor:
		return scene.Color(bind.Blend(v.Numbers).Color())
	case f.Kind == scene.KindInt:
		return scene.Int(int64(math.Round(v.Numbers[0])))
	case v.Count == 1:
		return numbers[0]
	}
	return scene.List(numbers...)
}

// Around returns the positions of the keys before and after a time, and how far the value is from
// one to the other. Before the first key and after the last, both are that one. The keys, of which
// there must be one, may be in any order.
func Around(keys []animate.Key, at time.Duration) (before, after int, share float64) {
	before = -1
	after = -1
	for i := range keys {
		switch passed := keys[i].At <= at+tempo.Slack; {
		case passed && (before < 0 || keys[i].At >= keys[before].At):
			before = i
		case !passed && (after < 0 || keys[i].At < keys[after].At):
			after = i
		}
	}
	if before < 0 || after < 0 {
		return max(before, after), max(before, after), 0
	}
	share = float64(max(at-keys[before].At, 0)) / float64(keys[after].At-keys[before].At)
	return before, after, keys[before].Ease.Apply(share)
}

// Local returns the time in a clip of some length, after it has played for a while.
func Local(loop animate.Loop, length, elapsed time.Duration) time.Duration {
	if loop == animate.Once || length <= 0 {
		return min(max(elapsed, 0), length)
	}
	if loop == animate.Repeat {
		return (elapsed%length + length) % length
	}
	return length - ((elapsed%(2*length)+2*length)%(2*length) - length).Abs()
}

// FieldOf returns the path and the description of what a track names, or nil if that cannot be keyed.
func FieldOf(schema *scene.Schema, name string) (scene.Path, *scene.Field) {
	p := schema.ParsePath(name)
	f := schema.Field(p)
	switch {
	case f == nil, f.Computed, slices.Contains([]scene.Kind{scene.KindStruct, scene.KindMap, scene.KindGrid}, f.Kind):
		return p, nil
	case f.Kind == scene.KindList && f.Elem != nil && f.Elem.Kind == scene.KindStruct:
		return p, nil
	case len(p) == 1 && p[0] != "active", p[0] == "animator" && p[1] == "clips", len(p) > 1 && schema.Component(p[0]) == nil:
		return p, nil
	}
	return p, f
}
