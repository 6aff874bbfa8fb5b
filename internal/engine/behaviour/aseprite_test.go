package behaviour_test

import (
	"image"
	"slices"
	"testing"
	"testing/fstest"

	ase "github.com/diorama-editor/diorama/internal/testkit/asepritetest"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
)

// hero has three frames of 10 by 40, which last 1, 2 and 3 ticks, and so lie side by side.
func hero(more ...ase.Chunk) fstest.MapFS {
	return fstest.MapFS{"hero.ase": {Data: ase.Flipbook(10, 40, make([][4]byte, 3), more...)}}
}

func TestTheTagsOfAnAsepriteFileAreClips(t *testing.T) {
	tags := []ase.Chunk{ase.Tag("idle", 1, 1, 0, 0), ase.Tag("back", 0, 2, 1, 1)}
	for _, c := range []struct {
		tags      []ase.Chunk
		animation string
		want      []int
	}{
		{nil, "{}", []int{0, 1, 1, 2, 2, 2, 0}},
		{tags, "{}", []int{1, 1, 1}},
		{tags, "{play: back}", []int{2, 2, 2, 1, 1, 0, 0, 0}},
		{tags, "{play: own, clips: [{name: own, frames: [2, 0]}]}", []int{2, 0, 2}},
	} {
		s := stagetest.Load(t, hero(c.tags...), "- {name: A, sprite: {image: hero.ase}, animation: "+c.animation+"}")
		var got []int
		for range c.want {
			got = append(got, int(stagetest.Component[render.Region](t, s, "A").Position.X)/10)
			stagetest.Tick(t, s, 1)
		}
		if size := stagetest.Component[render.Sprite](t, s, "A").Size.V; !slices.Equal(got, c.want) || size != geom.V(10, 40) {
			t.Errorf("%s shows %v at %v, want %v", c.animation, got, size, c.want)
		}
	}
}

func TestASliceFollowsItsFileAndItsFrame(t *testing.T) {
	files := hero(ase.Slice("box", image.Rect(1, 2, 9, 12), image.Rect(2, 4, 6, 8)))
	s := stagetest.Load(t, files, "- {name: A, sprite: {image: hero.ase}, slice: {name: box}, animation: {}}")
	stagetest.Tick(t, s, 1)
	if got := *stagetest.Component[render.Region](t, s, "A"); got != (render.Region{Position: geom.V(11, 2), Size: geom.V(8, 10)}) {
		t.Errorf("the region is %+v", got)
	}
	if got := *stagetest.Component[render.NineSlice](t, s, "A"); got != (render.NineSlice{Left: 1, Top: 2, Right: 3, Bottom: 4, Scale: 1}) {
		t.Errorf("the edges are %+v", got)
	}
	files["hero.ase"] = hero(ase.Slice("box", image.Rect(0, 0, 3, 3), image.Rectangle{}))["hero.ase"]
	s.Reload("hero.ase")
	stagetest.Tick(t, s, 1)
	if got := stagetest.Component[render.Sprite](t, s, "A").Size.V; got != geom.V(3, 3) {
		t.Errorf("once the file is saved anew, the size is %v", got)
	}
}
