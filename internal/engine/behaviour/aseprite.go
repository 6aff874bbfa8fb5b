package behaviour

import (
	"cmp"
	"image"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/assets/aseprite"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// TagClips returns the tags of an Aseprite file as clips. A file with no tags has one clip of all its frames.
func TagClips(file *aseprite.File) (clips []render.AnimationClip) {
	for _, tag := range file.Tags {
		clip := render.AnimationClip{Name: tag.Name}
		clip.Frames, clip.Once = tag.Frames()
		for _, frame := range clip.Frames {
			clip.Durations = append(clip.Durations, file.Durations[frame])
		}
		clips = append(clips, clip)
	}
	if clips != nil {
		return clips
	}
	all := render.AnimationClip{Durations: file.Durations}
	for frame := range file.Durations {
		all.Frames = append(all.Frames, frame)
	}
	return []render.AnimationClip{all}
}

// sheet is what an animation needs to know of its image.
type sheet struct {
	size image.Point
	// file and tags are nil unless Aseprite has saved it.
	file *aseprite.File
	tags []render.AnimationClip
}

// sheets remembers images for as long as the library does, which spares most lookups its lock.
type sheets struct {
	library  *assets.Library
	revision int
	byName   map[string]*sheet
}

// refresh comes before the calls to get of each tick.
func (s *sheets) refresh() {
	if revision := s.library.Revision(); revision != s.revision || s.byName == nil {
		s.revision = revision
		s.byName = map[string]*sheet{}
	}
}

// get gives an image that cannot be read no size. Checking the scene reports that.
func (s *sheets) get(name string) *sheet {
	if known := s.byName[name]; known != nil {
		return known
	}
	found := &sheet{}
	found.size, _ = s.library.ImageSize(name)
	found.file, _ = s.library.Aseprite(name)
	if found.file != nil {
		found.tags = TagClips(found.file)
	}
	s.byName[name] = found
	return found
}

func regionOf(r image.Rectangle) render.Region {
	return render.Region{Position: geom.V(float64(r.Min.X), float64(r.Min.Y)), Size: geom.V(float64(r.Dx()), float64(r.Dy()))}
}

// Slices returns the system that gives each sprite with a slice its region, and its nine patches.
func Slices(library *assets.Library) schedule.System {
	images := &sheets{library: library}
	return schedule.QueryFunc(schedule.Spec{
		Name: "diorama.Slices", Phase: schedule.Post, Last: true, After: []string{"Animation"}, Before: []string{"SpriteSize"}, WhileEditing: true,
		Query: []ecs.Term{ecs.Reads[render.Slice](), ecs.Reads[render.Sprite](), ecs.Writes[render.Region](), ecs.IncludeInactive()},
		Uses:  []ecs.Term{ecs.Reads[render.Animation](), ecs.Writes[render.NineSlice]()},
	}, func(c *schedule.Context, b ecs.Batch) error {
		images.refresh()
		sprites := ecs.Read[render.Sprite](b)
		for i, own := range ecs.Read[render.Slice](b) {
			file := images.get(sprites[i].Image).file
			if file != nil && file.Slice(own.Name) != nil {
				showSlice(c.World, b.Entity(i), file, file.Slice(own.Name))
			} else if own.Name != "" && c.Delta > 0 {
				warn(c.World, "slice", b.Entity(i), "is %q, which %s does not have", own.Name, sprites[i].Image)
			}
		}
		return nil
	})
}

func showSlice(w *ecs.World, e ecs.Entity, file *aseprite.File, slice *aseprite.Slice) {
	frame := 0
	if a, animated := ecs.Get[render.Animation](w, e); animated {
		if clip, _ := a.Clip(); a.Step < len(clip.Frames) {
			frame = min(max(clip.Frames[a.Step], 0), len(file.Durations)-1)
		}
	}
	key := slice.At(frame)
	place := file.Place(frame)
	part := key.Bounds.Add(place.Min).Intersect(place)
	if part.Empty() { // it is hidden in this frame, and an empty region would show the whole image
		part = image.Rect(-2, -2, -1, -1)
	}
	if region, _ := ecs.Get[render.Region](w, e); region != regionOf(part) {
		*ecs.Mut[render.Region](w, e) = regionOf(part)
	}
	if key.Middle.Empty() {
		return
	}

	edges, has := ecs.Get[render.NineSlice](w, e)
	wanted := render.NineSlice{
		Left: float64(key.Middle.Min.X - key.Bounds.Min.X), Right: float64(key.Bounds.Max.X - key.Middle.Max.X),
		Top: float64(key.Middle.Min.Y - key.Bounds.Min.Y), Bottom: float64(key.Bounds.Max.Y - key.Middle.Max.Y),
		Scale: cmp.Or(edges.Scale, 1),
	}
	if !has {
		addEdges(w, e, wanted)
	} else if edges != wanted {
		*ecs.Mut[render.NineSlice](w, e) = wanted
	}
}

func addEdges(w *ecs.World, e ecs.Entity, edges render.NineSlice) {
	w.Defer(func(w *ecs.World) { ecs.Add(w, e, edges) })
}
