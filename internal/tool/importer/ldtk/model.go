package ldtk

import (
	"encoding/json"

	"github.com/diorama-editor/diorama/runtime/geom"
)

// These have the parts of LDtk's JSON Schema, version 1.5.3, that a scene takes something from.

type root struct {
	Version string `json:"jsonVersion"`
	Defs    struct {
		Layers   []layerDef
		Entities []entityDef
		Tilesets []tilesetDef
	}
	// A project of one world has that one's layout and levels itself.
	WorldLayout string
	Levels      []level
	Worlds      []world

	file *file
}

type world struct {
	Identifier  string
	WorldLayout string
	Levels      []level
}

type level struct {
	Identifier, IID            string
	PxWid, PxHei               int
	WorldX, WorldY, WorldDepth int
	Background                 string `json:"__bgColor"`
	BgRelPath, BgPos           string
	BgPivotX, BgPivotY         float64
	Backdrop                   *struct {
		CropRect         [4]float64
		Scale, TopLeftPx pair
	} `json:"__bgPos"`
	Neighbours      []struct{ Dir, LevelIID string } `json:"__neighbours"`
	ExternalRelPath string
	FieldInstances  []field
	LayerInstances  []layer

	// file is the one that holds its layers.
	file *file
}

type pair [2]float64

func (p pair) vec() geom.Vec2 { return geom.V(p[0], p[1]) }

type layerDef struct {
	UID                              int
	Identifier                       string
	GridSize                         int
	ParallaxFactorX, ParallaxFactorY float64
	ParallaxScaling                  bool
	TilePivotX, TilePivotY           float64
	IntGridValues                    []struct {
		Value             int
		Identifier, Color string
	}
}

type layer struct {
	IID         string
	LayerDefUID int
	Identifier  string  `json:"__identifier"`
	Columns     int     `json:"__cWid"`
	GridSize    int     `json:"__gridSize"`
	Opacity     float64 `json:"__opacity"`
	OffsetX     float64 `json:"__pxTotalOffsetX"`
	OffsetY     float64 `json:"__pxTotalOffsetY"`
	Tileset     *int    `json:"__tilesetDefUid"`
	Visible     bool

	IntGridCSV                []int
	GridTiles, AutoLayerTiles []tile
	EntityInstances           []entity
}

type tile struct {
	Px    [2]int
	Src   pair
	Flips int      `json:"f"`
	Alpha *float64 `json:"a"`
}

type tilesetDef struct {
	UID                            int
	Identifier, RelPath            string
	TileGridSize, Spacing, Padding int
	Columns                        int `json:"__cWid"`
	CustomData                     []struct {
		TileID int
		Data   string
	}
	EnumTags []struct {
		EnumValueID string
		TileIDs     []int
	}
}

type entityDef struct {
	UID                        int
	RenderMode, TileRenderMode string
	TileOpacity                float64
	NineSliceBorders           []float64
}

type entity struct {
	IID            string
	DefUID         int
	Identifier     string       `json:"__identifier"`
	Pivot          pair         `json:"__pivot"`
	Tags           []string     `json:"__tags"`
	Tile           *tilesetRect `json:"__tile"`
	Px             pair
	Width, Height  float64
	FieldInstances []field
}

type tilesetRect struct {
	TilesetUID int
	X, Y, W, H float64
}

type field struct {
	Identifier string          `json:"__identifier"`
	Type       string          `json:"__type"`
	Value      json.RawMessage `json:"__value"`
}
