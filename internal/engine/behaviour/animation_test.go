package behaviour_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/behaviour"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
)

// loadSprite gives a sprite of the image "sheet", which is 4 by 2 frames of 10 pixels, more components.
func loadSprite(t *testing.T, components string) *stage.Stage {
	t.Helper()
	files := fstest.MapFS{}
	for name, size := range map[string]image.Point{"sheet": {40, 20}, "a": {3, 3}, "b": {5, 5}} {
		var b bytes.Buffer
		if err := png.Encode(&b, image.NewAlpha(image.Rectangle{Max: size})); err != nil {
			t.Fatal(err)
		}
		files[name] = &fstest.MapFile{Data: b.Bytes()}
	}
	return stagetest.Load(t, files, "- {name: E, sprite: {image: sheet}, "+components+"}")
}

// showing returns the frame's number or the image's name, followed by a dot if the clip is done.
func showing(t *testing.T, s *stage.Stage) string {
	t.Helper()
	sprite := stagetest.Component[render.Sprite](t, s, "E")
	region := stagetest.Component[render.Region](t, s, "E")
	shown := sprite.Image
	if shown == "sheet" {
		shown = fmt.Sprint(region.Position.X/10 + 4*region.Position.Y/10)
	}
	if side := map[string]float64{"sheet": 10, "a": 3, "b": 5}[sprite.Image]; sprite.Size.V != geom.V(side, side) {
		t.Errorf("%s is shown at the size %v", shown, sprite.Size.V)
	}
	if stagetest.Component[render.Animation](t, s, "E").Done {
		shown += "."
	}
	return shown
}

func TestClipsShowTheirFramesInTurn(t *testing.T) {
	const three = "clips: [{name: idle, frames: [0, 1, 2]}, {name: hit, frames: [6, 7], once: true}, {name: spin, images: [a, b]}]"
	// A script starts with what shows on loading. Each further word is what shows a tick of 0.1 s
	// later, or is =CLIP to change Play.
	for name, c := range map[string]struct{ fields, script string }{
		"the first loops":              {three, "0 1 2 0 1"},
		"once stops":                   {"play: hit, " + three, "6 7 7. 7."},
		"fps":                          {"clips: [{frames: [3, 5], fps: 5}]", "3 3 5 5 3"},
		"durations, and then fps":      {"clips: [{frames: [1, 2, 3], durations: [0.3s, 0.2s]}]", "1 1 1 2 2 3 1"},
		"fast":                         {"speed: 2, " + three, "0 2 1 0"},
		"held":                         {"speed: 0, " + three, "0 0 0"},
		"backwards":                    {"speed: -1, " + three, "0 2 1 0 2"},
		"images":                       {"play: spin, " + three, "a b a"},
		"a frame past the sheet":       {"clips: [{frames: [99]}]", "7 7"},
		"a clip that is not there":     {"play: gone, " + three, "0. 0."},
		"another starts afresh":        {three, "0 1 =hit 6 7 7. =idle 0 1"},
		"the same one goes on":         {three, "0 1 =idle 2 =idle 0 1 = 2"},
		"the sheet comes back":         {three, "0 =spin a b =hit 6 =spin a =idle 0 1"},
		"the sheet comes after images": {"play: spin, " + three, "a b =idle 0 1"},
	} {
		t.Run(name, func(t *testing.T) {
			s := loadSprite(t, "animation: {frameSize: [10, 10], "+c.fields+"}")
			got := showing(t, s)
			for _, word := range strings.Fields(c.script)[1:] {
				if clip, ok := strings.CutPrefix(word, "="); ok {
					stagetest.Component[render.Animation](t, s, "E").Play = clip
				} else {
					stagetest.Tick(t, s, 1)
					word = showing(t, s)
				}
				got += " " + word
			}
			if got != c.script {
				t.Errorf("got %s, want %s", got, c.script)
			}
		})
	}
}

func TestAnInactiveAnimationWaitsAndPreviewLoopsWithoutPlaying(t *testing.T) {
	s := loadSprite(t, "active: false, animation: {frameSize: [10, 10], speed: 2, clips: [{frames: [4, 5, 6], once: true}]}")
	stagetest.Tick(t, s, 5)
	var got []string
	for _, preview := range []time.Duration{0, 50, 100, 150, 0} {
		ecs.MutResource[behaviour.Clock](s.World).Preview = preview * time.Millisecond
		if failures := s.Schedule.RunEditing(); len(failures) > 0 {
			t.Fatal(failures[0])
		}
		got = append(got, showing(t, s))
	}
	if played := ecs.Resource[behaviour.Clock](s.World).Played; strings.Join(got, " ") != "4 5 6 4 4" || played != time.Second/2 {
		t.Errorf("got %v after %v of play", got, played)
	}
}

func TestFramesLieBetweenMarginAndSpacing(t *testing.T) {
	s := loadSprite(t, "animation: {frameSize: [8, 6], margin: [1, 2], spacing: [4, 3], clips: [{frames: [4]}]}")
	if got, want := *stagetest.Component[render.Region](t, s, "E"), (render.Region{Position: geom.V(13, 11), Size: geom.V(8, 6)}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASpriteWithNoSizeFollowsItsRegion(t *testing.T) {
	s := loadSprite(t, "region: {size: [7, 9]}")
	w := s.World
	e := hierarchy.Find(s.World, "E")
	for i, c := range []struct {
		change func()
		want   geom.Vec2
	}{
		{func() {}, geom.V(7, 9)},
		{func() { ecs.Mut[render.Region](w, e).Size.X = 0 }, geom.V(40, 20)},
		{func() { ecs.Mut[render.Region](w, e).Size.X = 2 }, geom.V(2, 9)},
		{func() { ecs.Remove[render.Region](w, e) }, geom.V(40, 20)},
		{func() { ecs.Add(w, e, render.Animation{FrameSize: geom.V(4, 5)}) }, geom.V(4, 5)},
		{func() {
			ecs.Mut[render.Sprite](w, e).Size.Set = true
			ecs.Mut[render.Animation](w, e).FrameSize.X = 6
		}, geom.V(4, 5)},
	} {
		c.change()
		stagetest.Tick(t, s, 1)
		if sprite, _ := ecs.Get[render.Sprite](w, e); sprite.Size.V != c.want {
			t.Errorf("after change %d the size is %v, want %v", i, sprite.Size.V, c.want)
		}
	}
}
