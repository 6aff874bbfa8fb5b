package tiled

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

var (
	white = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	one   = geom.V(1, 1)
)

// reader makes a tileMap of elements. After its first error it goes on with defaults, and opens and decodes no more.
type reader struct {
	err     error
	notes   *importer.Notes
	tileMap *tileMap
	// These hold the files that have been read, by path.
	tilesets  map[string]*tileset
	templates map[string]*object
	decoder   decoder
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

// parseAs returns the root of a file, which must be a map, a tileset or a template.
func parseAs(kind, path string, data []byte) (*element, error) {
	root, err := parse(path, data)
	switch {
	case err != nil:
		return nil, err
	case root.name == kind:
		return root, nil
	case slices.Contains([]string{"map", "tileset", "template", "world"}, root.name):
		return nil, root.Errorf("this is a Tiled %s; name a %s instead", root.name, kind)
	}
	return nil, root.Errorf("this is not a Tiled %s; name a file that Tiled has saved as one", kind)
}

// open reads the file of a kind that an attribute of e names, or returns nil.
func (r *reader) open(e *element, kind, path string) *element {
	if r.err != nil {
		return nil
	}
	data, err := importer.ReadFile(path)
	if err != nil {
		r.fail(e.Errorf("the %s cannot be read: %w", kind, err))
		return nil
	}
	root, err := parseAs(kind, path, data)
	r.fail(err)
	return root
}

// readMap reads the content of the map at an absolute path, and the tilesets and templates that it names.
func readMap(path string, data []byte, n *importer.Notes) (*tileMap, error) {
	e, err := parseAs("map", path, data)
	if err != nil {
		return nil, err
	}
	if orientation := e.attr("orientation"); orientation != "orthogonal" && orientation != "" {
		if orientation == "staggered" {
			orientation = "staggered isometric"
		}
		return nil, e.Errorf(
			"this map is %.40s, and only orthogonal maps can be imported; to use it as a picture, export it from Tiled as an image",
			orientation,
		)
	}
	m := &tileMap{Place: e.Place, objects: map[int]*object{}}
	r := reader{notes: n, tileMap: m, tilesets: map[string]*tileset{}, templates: map[string]*object{}}
	defer r.decoder.close()
	m.custom = r.custom(e)
	m.size = r.point(e, "width", "height", 0, cells.Reach)
	m.cell = r.point(e, "tilewidth", "tileheight", 1, scene.MaxPixels)
	m.infinite = r.flag(e, "infinite", false)
	m.renderOrder = r.choice(e, "renderorder", "right-down", "right-up", "left-down", "left-up")
	m.background = r.color(e, "backgroundcolor", color.NRGBA{})
	m.parallaxOrigin = r.vector(e, "parallaxoriginx", "parallaxoriginy", geom.Vec2{})
	m.tilesets = r.numbering(e)
	m.layers = r.layers(e)
	return m, r.err
}

func (r *reader) layers(parent *element) (layers []*layer) {
	for _, e := range parent.children {
		if !slices.Contains([]string{"layer", "objectgroup", "imagelayer", "group"}, e.name) {
			if !slices.Contains([]string{"properties", "tileset", "editorsettings"}, e.name) {
				r.notes.Add(e.Place, "%.40q, which is no kind of layer that Diorama knows", e.name)
			}
			continue
		}
		l := &layer{
			Place: e.Place, custom: r.custom(e), kind: e.name, name: e.attr("name"), id: r.whole(e, "id", 0, largest),
			visible:  r.flag(e, "visible", true),
			opacity:  r.number(e, "opacity", 1),
			tint:     r.color(e, "tintcolor", white),
			offset:   r.vector(e, "offsetx", "offsety", geom.Vec2{}),
			parallax: r.vector(e, "parallaxx", "parallaxy", one),
			blend:    e.attr("mode"),
		}
		// Old maps place layers by x and y.
		switch old := r.vector(e, "x", "y", geom.Vec2{}); e.name {
		case "layer":
			l.offset = l.offset.Add(old.Mul(vec(r.tileMap.cell)))
			l.chunks = r.chunks(e)
		case "objectgroup":
			l.topDown = r.choice(e, "draworder", "topdown", "index") == "topdown"
			for _, child := range e.all("object") {
				o := r.object(child, r.tileMap.tilesets)
				l.objects = append(l.objects, o)
				if o.id != 0 && r.tileMap.objects[o.id] == nil {
					r.tileMap.objects[o.id] = o
				}
			}
		case "imagelayer":
			l.offset = cmp.Or(l.offset, old)
			l.picture = r.picture(e)
			l.repeatX = r.flag(e, "repeatx", false)
			l.repeatY = r.flag(e, "repeaty", false)
		case "group":
			l.layers = r.layers(e)
		}
		layers = append(layers, l)
	}
	return layers
}

// custom reads a class, which for tiles and objects most versions call a type, and properties.
func (r *reader) custom(e *element) custom {
	return custom{cmp.Or(e.attr("class"), e.attr("type")), r.properties(e, "")}
}

// longestName keeps nesting from multiplying a long name by all its members.
const longestName = 1000

// properties returns the properties of e, with a prefix to their names. The items of a list are named by their positions.
func (r *reader) properties(e *element, prefix string) (list []property) {
	for i, p := range append(e.child("properties").all("property"), e.all("item")...) {
		name := prefix + p.attr("name")
		kind := p.attr("type")
		if e.attr("type") == "list" && prefix != "" {
			name = prefix + strconv.Itoa(i)
		}
		switch value, inline := p.lookup("value"); {
		case len(name) > longestName:
			r.fail(p.Errorf("the name of this property passes the limit of 1,000 bytes; shorten it"))
			return list
		case kind == "class":
			r.notes.Add(p.Place, "members of a class that have their default value, which only Tiled's project file holds")
			fallthrough
		case kind == "list":
			list = append(list, property{Place: p.Place, name: name, kind: kind, members: r.properties(p, name+".")})
		case inline:
			list = append(list, property{Place: p.Place, name: name, kind: kind, value: value})
		default:
			list = append(list, property{Place: p.Place, name: name, kind: kind, value: string(p.text)})
		}
	}
	return list
}
