package tiled

import (
	"image"
	"image/color"
	"time"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/internal/format/terrain"
	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

// tileMap is a map with its tilesets and templates resolved. Lengths are in pixels.
type tileMap struct {
	importer.Place
	custom
	// size is in cells.
	size, cell     image.Point
	infinite       bool
	renderOrder    string
	background     color.NRGBA
	parallaxOrigin geom.Vec2
	tilesets       numbering
	layers         []*layer
	// objects holds the first object of each id.
	objects map[int]*object
}

// custom is what the author has attached to something.
type custom struct {
	class      string
	properties []property
}

// property is a value, or a class or a list with members, whose names start with its own and a dot.
type property struct {
	importer.Place
	// kind is Tiled's type, such as int or file.
	name, kind, value string
	members           []property
}

// numbering is the tilesets of a map or a template, in ascending order.
type numbering []numbered

type numbered struct {
	first int
	*tileset
}

// find returns the tileset that a global id falls in, and the id within that. It may be nil.
func (n numbering) find(gid int) (*tileset, int) {
	for i := len(n) - 1; i >= 0; i-- {
		if n[i].first <= gid {
			return n[i].tileset, gid - n[i].first
		}
	}
	return nil, gid
}

type tileset struct {
	importer.Place
	custom
	name string
	// sheet is nil for a collection of images.
	sheet           *importer.ImageSource
	size            image.Point
	margin, spacing int
	offset          geom.Vec2
	// pivot is where an object's position lies in its tile.
	pivot geom.Vec2
	// toGrid draws tiles at the size of a cell, and fit keeps their proportions at any size.
	toGrid, fit bool
	// external says that it has a file of its own. Its terrains count from 1.
	external bool
	terrains []tiles.Terrain
	// mirrors says that its terrains may flip tiles left to right.
	mirrors bool
	// tiles holds only the tiles that the file says something of.
	tiles map[int]*tile
}

type tile struct {
	custom
	// picture and part are for a tile of a collection. An empty part is the whole picture.
	picture   *importer.ImageSource
	part      image.Rectangle
	frames    []frame
	colliders []*object
	weight    float64
	marks     terrain.Marks
}

type frame struct {
	id       int
	duration time.Duration
}

type layer struct {
	importer.Place
	custom
	// kind is the name of its element: layer, objectgroup, imagelayer or group.
	kind, name       string
	id               int
	visible          bool
	opacity          float64
	tint             color.NRGBA
	offset, parallax geom.Vec2
	blend            string

	chunks           []chunk
	objects          []*object
	topDown          bool
	picture          *importer.ImageSource
	repeatX, repeatY bool
	layers           []*layer
}

// chunk is a rectangle of cells, row by row.
type chunk struct {
	area  image.Rectangle
	cells []cells.Cell
}

type object struct {
	importer.Place
	custom
	// inherited are the template's properties.
	inherited         []property
	id                int
	name              string
	position, size    geom.Vec2
	rotation, opacity float64
	visible           bool
	// form is the name of the element that gives it one, such as ellipse or text, or "" for a rectangle.
	form   string
	points []geom.Vec2
	text   *label
	// gid is 0 unless it shows a tile, which is tileID of tileset. That is nil if none has it.
	gid     cells.Cell
	tileset *tileset
	tileID  int
}

type label struct {
	value, halign, valign string
	size                  float64
	color                 color.NRGBA
	wrap                  bool
	// styled says that it asks for a font or a style of its own.
	styled bool
}
