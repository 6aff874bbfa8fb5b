package stage

import (
	"slices"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

// fillTilesets gives the tile layer of e, if it has one, what its tileset files hold.
func (s *Stage) fillTilesets(e ecs.Entity) {
	if ecs.Has[tiles.Map](s.World, e) {
		s.Tilesets.Fill(ecs.Mut[tiles.Map](s.World, e))
	}
}

// reloadTileset makes the layers that name a file take on what it holds now.
func (s *Stage) reloadTileset(name string) {
	s.Tilesets.Forget(name)
	for b := range s.World.Query(ecs.Reads[tiles.Map](), ecs.IncludeInactive()) {
		for i, m := range ecs.Read[tiles.Map](b) {
			if slices.ContainsFunc(m.Tilesets, func(set tiles.Tileset) bool { return set.Source == opt.Of(name) }) {
				s.fillTilesets(b.Entity(i))
			}
		}
	}
}
