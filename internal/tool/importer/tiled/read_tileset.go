package tiled

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"slices"
	"time"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// numbering reads the tilesets of a map or a template.
func (r *reader) numbering(parent *element) (n numbering) {
	for _, e := range parent.all("tileset") {
		first := r.whole(e, "firstgid", 1, int(maxGID))
		source := e.attr("source")
		if source == "" {
			n = append(n, numbered{first, r.tileset(e)})
			continue
		}
		path := e.Resolve(source)
		if r.tilesets[path] == nil {
			root := r.open(e, "tileset", path)
			if root == nil {
				return nil
			}
			if root.attr("source") != "" {
				r.fail(root.Errorf("this tileset only names another file, which Tiled does not allow; have the map name the one with the tiles"))
			}
			r.tilesets[path] = r.tileset(root)
			r.tilesets[path].external = true
		}
		n = append(n, numbered{first, r.tilesets[path]})
	}
	slices.SortStableFunc(n, func(a, b numbered) int { return a.first - b.first })
	return n
}

// alignments are the default, and then the nine points of a tile, row by row.
var alignments = []string{"unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"}

func (r *reader) tileset(e *element) *tileset {
	if e.child(outdated) != nil {
		r.fail(e.Errorf("this tileset is in the JSON form of Tiled before version 1.2; open it in a later version, and save it again"))
	}
	set := &tileset{
		Place:  e.Place,
		custom: r.custom(e),
		name:   e.attr("name"),
		sheet:  r.picture(e),
		pivot:  geom.V(0, 1),
		tiles:  map[int]*tile{},
		margin: r.whole(e, "margin", 0, scene.MaxPixels), spacing: r.whole(e, "spacing", 0, scene.MaxPixels),
		toGrid: r.choice(e, "tilerendersize", "tile", "grid") == "grid",
		fit:    r.choice(e, "fillmode", "stretch", "preserve-aspect-fit") != "stretch",
	}
	if set.sheet != nil {
		set.size = r.point(e, "tilewidth", "tileheight", 1, scene.MaxPixels)
	}
	if i := slices.Index(alignments, r.choice(e, "objectalignment", alignments...)) - 1; i >= 0 {
		set.pivot = geom.V(float64(i%3), float64(i/3)).Scale(0.5)
	}
	if offset := e.child("tileoffset"); offset != nil {
		set.offset = r.vector(offset, "x", "y", geom.Vec2{})
	}
	for _, t := range e.all("tile") {
		set.tiles[r.whole(t, "id", 0, int(cells.MaxTile))] = r.tile(t)
	}
	if allowed := e.child("transformations"); allowed != nil {
		set.mirrors = r.flag(allowed, "hflip", false)
		if r.flag(allowed, "vflip", false) || r.flag(allowed, "rotate", false) {
			r.notes.Add(allowed.Place, "the turning and upending of tiles by the terrains of the tileset %q", set.name)
		}
	}
	r.oldTerrains(e, set)
	for _, wang := range append(e.all("wangset"), e.child("wangsets").all("wangset")...) {
		r.wangSet(wang, set)
	}
	return set
}

func (r *reader) tile(e *element) *tile {
	t := &tile{custom: r.custom(e), picture: r.picture(e), weight: max(r.number(e, "probability", 1), 0)}
	t.part = image.Rectangle{Max: r.point(e, "width", "height", 0, scene.MaxPixels)}.Add(r.point(e, "x", "y", 0, scene.MaxPixels))
	for _, f := range e.child("animation").all("frame") {
		t.frames = append(t.frames, frame{r.whole(f, "tileid", 0, int(maxGID)), time.Duration(r.whole(f, "duration", 0, largest)) * time.Millisecond})
	}
	for _, o := range e.child("objectgroup").all("object") {
		// Following a template from here could lead back to this tileset.
		if o.attr("template") != "" || o.attr("gid") != "" {
			r.notes.Add(o.Place, "a template or a tile among the collision shapes of a tile")
			continue
		}
		t.colliders = append(t.colliders, r.object(o, nil))
	}
	return t
}

// picture returns the image of a tileset, a tile or an image layer, or nil.
func (r *reader) picture(parent *element) *importer.ImageSource {
	e := parent.child("image")
	if e == nil {
		return nil
	}
	p := &importer.ImageSource{Place: e.Place, Key: r.color(e, "trans", color.NRGBA{})}
	switch source, data := e.attr("source"), e.child("data"); {
	case importer.IsURL(source):
		r.fail(e.Errorf("the image %.80q is no file; save it as one, and have Tiled use that", source))
	case source != "":
		p.Path = e.Resolve(source)
	case data == nil:
		return nil
	default:
		var err error
		p.Embedded, err = base64.StdEncoding.AppendDecode(nil, bytes.Join(bytes.Fields(data.text), nil))
		if err != nil {
			r.fail(data.Errorf("the embedded image is not whole base64; restore the file from a copy"))
		}
	}
	return p
}
