package aseprite

import (
	"errors"
	"fmt"
	"image"
)

type layer struct {
	name string
	// shown is false for a hidden layer, one in a hidden group, and a reference layer.
	shown, background bool
	// merged marks a group whose layers are drawn together first, and then blended as one.
	merged bool
	// group is the position of the nearest merged group around the layer, or noGroup. nesting counts those.
	group, nesting int
	mode           mode
	opacity        uint8
	tileset        uint32
}

const noGroup = -1

// The kinds and the flags of a layer.
const (
	groupLayer, tilemapLayer = 1, 2

	visibleFlag, backgroundFlag, referenceFlag = 1, 8, 64
)

func (p *parser) readLayer(c *cursor) error {
	flags := c.word()
	kind := c.word()
	level := c.word()
	c.take(4)
	l := layer{
		shown: flags&visibleFlag != 0 && flags&referenceFlag == 0, background: flags&backgroundFlag != 0,
		merged: kind == groupLayer && p.flags&groupsAreMerged != 0, group: noGroup,
	}
	l.mode = mode(c.word())
	l.opacity = c.byte()
	c.take(3)
	l.name = c.text()
	if kind == tilemapLayer {
		l.tileset = c.dword()
	}
	if p.flags&layersHaveOpacity == 0 {
		l.opacity = 0xff
	}
	if kind > tilemapLayer || l.mode > divide || level > len(p.groups) {
		return fmt.Errorf("the layer %q has a kind, a blend mode or a group that is unknown", l.name)
	}

	p.groups = p.groups[:level]
	if level > 0 {
		parent := &p.layers[p.groups[level-1]]
		l.shown = l.shown && parent.shown
		if parent.merged {
			l.group = p.groups[level-1]
			l.nesting = parent.nesting + 1
		}
	}
	if kind == groupLayer {
		p.groups = append(p.groups, len(p.layers))
	}
	p.layers = append(p.layers, l)
	return nil
}

// cel is what one layer has in one frame.
type cel struct {
	// shift moves it so many layers up, for this frame.
	shift int
	*content
}

// content is the part of a cel that linked cels share.
type content struct {
	position image.Point
	opacity  uint8
	// size counts tiles if tiles is set, and otherwise pixels.
	size   image.Point
	data   []byte
	packed bool
	tiles  *tileBits
}

// tileBits says how a tilemap spells each of its tiles.
type tileBits struct {
	size                               int
	number, flipX, flipY, flipDiagonal uint32
}

// The kinds of cel.
const (
	rawCel = iota
	linkedCel
	packedCel
	tilemapCel
)

func (p *parser) readCel(c *cursor) error {
	layer := c.word()
	own := &content{position: image.Pt(c.signed(), c.signed()), opacity: c.byte()}
	kind := c.word()
	shift := c.signed()
	c.take(5)
	switch {
	case layer >= len(p.layers) || kind > tilemapCel:
		return errors.New("a cel has a layer or a kind that is unknown")
	case kind == linkedCel:
		original := c.word()
		if original >= len(p.File.frames) || p.File.frames[original].cels[layer].content == nil {
			return errors.New("a cel is linked to one that is not there")
		}
		own = p.File.frames[original].cels[layer].content
	default:
		own.size = image.Pt(c.word(), c.word())
		own.packed = kind != rawCel
		if kind == tilemapCel {
			own.tiles = &tileBits{size: c.word() / 8, number: c.dword(), flipX: c.dword(), flipY: c.dword(), flipDiagonal: c.dword()}
			c.take(10)
		}
		own.data = c.data
	}
	if own.tiles != nil && (own.tiles.size < 1 || own.tiles.size > 4) {
		return errors.New("a tilemap has tiles of a size that is unknown")
	}
	p.current().cels[layer] = cel{shift: shift, content: own}
	return nil
}

// tileset is tiles of one size, each below the last.
type tileset struct {
	count int64
	size  image.Point
	// data is nil if the tiles are in another file.
	data []byte
}

func (p *parser) readTileset(c *cursor) {
	const linksFile, holdsTiles = 1, 2
	id := c.dword()
	flags := c.dword()
	set := &tileset{count: int64(c.dword()), size: image.Pt(c.word(), c.word())}
	c.take(16)
	c.text()
	if flags&linksFile != 0 {
		c.take(8)
	}
	if flags&holdsTiles != 0 {
		set.data = c.take(int64(c.dword()))
	}
	p.tilesets[id] = set
}
