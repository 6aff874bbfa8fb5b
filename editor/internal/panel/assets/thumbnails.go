package assets

import (
	"image"
	"io/fs"
	"slices"

	"golang.org/x/image/draw"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

const (
	// thumbnailSide is in pixels, enough for a Retina display.
	thumbnailSide = 112
	// maxThumbnails bounds their memory.
	maxThumbnails = 1500
	// maxSceneSize is the size in bytes from which a scene is not worth loading for a thumbnail.
	maxSceneSize = 4 << 20
)

// thumbnail is a small picture of a file.
type thumbnail struct {
	// picture is nil for a file that has none.
	picture image.Image
	// area is what the picture covers in the world, around the entity that the file becomes.
	area geom.Rect
	// edition is the count of changes to the project's files when it was made.
	edition int
}

// thumbnails makes them in the background, one at a time, for the files in view.
type thumbnails struct {
	ws      *session.Workspace
	ready   func()
	made    map[string]thumbnail
	wanted  []string
	working string
	// edition counts the changes to the project's files, and drawn is that of the last scene to be drawn.
	edition, drawn int
}

// forget takes in changes to some files. A scene may show any of them, so it keeps its old picture only until there is a new one.
func (t *thumbnails) forget(names []string) {
	for _, name := range names {
		if kind := t.ws.AssetKind(name); kind != assets.File && kind != assets.Sound {
			t.edition++
		}
		if !assets.Scene.Matches(name) {
			delete(t.made, name)
		}
	}
}

// get returns one with no picture until that is ready.
func (t *thumbnails) get(name string) thumbnail {
	kind := assets.KindOf(name)
	made, known := t.made[name]
	due := kind == assets.Image && !known || kind == assets.Scene && (!known || made.edition != t.edition)
	if due && name != t.working && !slices.Contains(t.wanted, name) {
		t.wanted = append(t.wanted, name)
		t.work()
	}
	return made
}

func (t *thumbnails) work() {
	if t.working != "" || len(t.wanted) == 0 {
		return
	}
	name := t.wanted[0]
	library := t.ws.Assets
	edition := t.edition
	t.working = name
	t.wanted = t.wanted[1:]
	create := func() thumbnail { return ofImage(library, name) }
	if assets.Scene.Matches(name) {
		create = t.ofScene(name)
	}
	t.ws.Go(func() {
		made := create()
		made.edition = edition
		t.ws.Post(func() {
			if len(t.made) >= maxThumbnails {
				clear(t.made)
			}
			t.working = ""
			if library == t.ws.Assets {
				t.made[name] = made
			}
			t.ready()
			t.work()
		})
	})
}

func ofImage(library *assets.Library, name string) thumbnail {
	whole, err := library.Image(name)
	if err != nil {
		return thumbnail{}
	}
	size := whole.Bounds().Size()
	return thumbnail{picture: shrink(whole), area: geom.Around(geom.V(float64(size.X), float64(size.Y)), geom.V(0.5, 0.5))}
}

// ofScene returns the work, for any goroutine, of drawing a scene as it is on disk.
func (t *thumbnails) ofScene(name string) func() thumbnail {
	p := *t.ws.Project
	stills := &t.ws.Host.Stills
	outdated := t.drawn != t.edition
	t.drawn = t.edition
	return func() thumbnail {
		if outdated {
			stills.Reset()
		}
		if info, err := fs.Stat(p.FS(), name); err != nil || info.Size() > maxSceneSize {
			return thumbnail{}
		}
		data, _ := p.ReadFile(name, name)
		d, err := p.Parse(name, name, data)
		if err != nil || len(d.Children(scene.Root)) == 0 {
			return thumbnail{}
		}
		measurer := ops.NewMeasurer(p.FS(), p.Project)
		defer measurer.Close()
		area, isPrefab := measurer.Overview(d)
		request := protocol.Draw{Screen: p.Window.Size, Free: isPrefab}
		shown := geom.Rect{Max: geom.V(float64(p.Window.Size.X), float64(p.Window.Size.Y))}
		if isPrefab {
			shown = area
		}
		request.Size, request.View = framing(shown)
		picture, err := stills.Draw(p.Dir, stage.Draft{Name: name, Data: d.Flat()}, request)
		if err != nil {
			return thumbnail{}
		}
		origin := measurer.Measure(d, d.Children(scene.Root)[0])[0].World.Origin
		return thumbnail{picture: shrink(picture), area: area.Add(origin.Scale(-1))}
	}
}

// framing returns the size of a picture of an area, and the map to it. It is larger than a thumbnail, so that shrinking smooths it.
func framing(area geom.Rect) (size image.Point, view geom.Affine) {
	scale := 3 * thumbnailSide / max(area.Size().X, area.Size().Y)
	size = image.Pt(max(int(area.Size().X*scale), 1), max(int(area.Size().Y*scale), 1))
	return size, geom.Placement(area.Min.Scale(-scale), 0, geom.V(scale, scale))
}

func shrink(whole image.Image) image.Image {
	size := whole.Bounds().Size()
	scaler := draw.Scaler(draw.BiLinear)
	longest := max(size.X, size.Y)
	if longest <= thumbnailSide/2 {
		scaler = draw.NearestNeighbor // pixel art stays crisp
	} else if longest > 1024 {
		scaler = draw.ApproxBiLinear
	}
	small := image.NewRGBA(image.Rect(0, 0, max(size.X*thumbnailSide/longest, 1), max(size.Y*thumbnailSide/longest, 1)))
	scaler.Scale(small, small.Rect, whole, whole.Bounds(), draw.Src, nil)
	return small
}
