package assets

import (
	"image"
	"slices"

	"golang.org/x/image/draw"

	"github.com/diorama-editor/diorama/editor/internal/session"
)

// thumbnailSide is in pixels, enough for a Retina display.
const thumbnailSide = 112

// maxThumbnails bounds their memory.
const maxThumbnails = 1500

// thumbnails makes small pictures in the background, one at a time, for the files in view.
type thumbnails struct {
	ws    *session.Workspace
	ready func()
	// made holds nil for a file that is no picture.
	made    map[string]image.Image
	wanted  []string
	working string
}

// get returns nil until the thumbnail is ready.
func (t *thumbnails) get(name string) image.Image {
	picture, known := t.made[name]
	if !known && name != t.working && !slices.Contains(t.wanted, name) {
		t.wanted = append(t.wanted, name)
		t.work()
	}
	return picture
}

func (t *thumbnails) work() {
	if t.working != "" || len(t.wanted) == 0 {
		return
	}
	name := t.wanted[0]
	library := t.ws.Assets
	t.working = name
	t.wanted = t.wanted[1:]
	go func() {
		var small image.Image
		if whole, err := library.Image(name); err == nil {
			small = shrink(whole)
		}
		t.ws.Post(func() {
			if len(t.made) >= maxThumbnails {
				clear(t.made)
			}
			t.working = ""
			if library == t.ws.Assets {
				t.made[name] = small
			}
			t.ready()
			t.work()
		})
	}()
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
