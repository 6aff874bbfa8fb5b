package check_test

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/testkit/asepritetest"
	"github.com/diorama-editor/diorama/internal/testkit/imagetest"
	"github.com/diorama-editor/diorama/internal/tool/check"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

type files map[string]string

func projectOf(t testing.TB, all files) *project.Project {
	t.Helper()
	dir := t.TempDir()
	for name, text := range all {
		name = filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	return project.Open(dir)
}

func findings(t testing.TB, p *project.Project, text string) scene.Findings {
	t.Helper()
	d, err := p.Parse("a.scene.yaml", "a.scene.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return check.Scene(p, assets.New(p.FS()), d, nil)
}

// expect takes entities, and a pattern for their one finding, or "" for none. sheet.png has 2 by 2 tiles of 16 pixels.
func expect(t *testing.T, cases map[string]string) {
	t.Helper()
	sheet := string(imagetest.Blank(32, 32))
	p := projectOf(t, files{
		"sheet.png":         sheet,
		"hero.ase":          string(asepritetest.Flipbook(4, 4, make([][4]byte, 2), asepritetest.Tag("walk", 0, 1, 0, 0), asepritetest.Slice("head", image.Rect(0, 0, 2, 2), image.Rectangle{}))),
		"good.tileset.yaml": "{image: sheet.png, terrains: [{name: Rock}, {name: Bare, number: 2}], tiles: [{number: 4, terrain: [0, 0, 0, 0, 1, 0, 0, 0, 0]}]}",
		"bad.tileset.yaml":  "{image: sheet.png, size: big}",
		"lost.tileset.yaml": "{image: lost.png}",
		"half.png":          sheet[:len(sheet)-20],
		"half.scene.yaml":   "entities: [{sprite: {image: half.png}}]",
		"layer.scene.yaml":  "entities: [{tilemap: {tilesets: [{image: sheet.png}], cells: {0: 4}}}]",
	})
	for entity, want := range cases {
		got := findings(t, p, "entities:\n- "+entity)
		if want == "" && len(got) > 0 || want != "" && (len(got) != 1 || !regexp.MustCompile(want).MatchString(got.Error())) {
			t.Errorf("%s\n got %v\nwant %s", entity, got, want)
		}
	}
}

func TestAssetsAreDecodedWhereverTheyAreNamed(t *testing.T) {
	expect(t, map[string]string{
		"{sprite: {image: half.png}}":                  `:2:20: sprite.image: half.png is damaged`,
		"{animation: {clips: [{images: [half.png]}]}}": `half.png is damaged`,
		"{prefab: half.scene.yaml}":                    `half.scene.yaml:1:\d+: .*half.png is damaged`,
	})
}

func TestTilesThatNoTilesetHas(t *testing.T) {
	const sheet = "{tilemap: {tilesets: [{image: sheet.png"
	expect(t, map[string]string{
		sheet + "}], cells: {0: 1 . 4hv}}}":                              "",
		sheet + "}], cells: {0: 1, 3: 1 5h 9}}}":                         `:2:\d+: tilemap.cells.3 has tile 5 in column 1, .*tiles 1 to 4 \(2 cells`,
		sheet + ", first: 10}], cells: {-1: 9 | 10}}}":                   `tile 9 in column -1, but no tileset`,
		sheet + ", spacing: [1, 1]}], cells: {0: 2}}}":                   `has only tile 1;`,
		sheet + ", size: [64, 64]}], cells: {0: 1}}}":                    `no whole tile of 64x64`,
		sheet + ", tiles: [{number: 1, frames: [2, 7]}]}]}}":             `tiles.0.frames.1 is tile 7`,
		sheet + ", tiles: [{number: 9, frames: [1]}]}], cells: {0: 9}}}": "",
		"{tilemap: {tilesets: [{}], cells: {0: 1}}}":                     `has no image`,
		"{tilemap: {tilesets: [{image: gone.png}], cells: {0: 1}}}":      `there is no file gone.png`,
		"{prefab: layer.scene.yaml, tilemap: {cellSize: [32, 32]}}":      `has only tile 1;`,
		"{active: false, children: [{tilemap: {cells: {0: 1}}}]}":        `no tileset`,
	})
}

func TestFramesAndRegionsThatTheSheetLacks(t *testing.T) {
	const sprite = "{sprite: {image: sheet.png}, "
	const animation = sprite + "animation: {frameSize: [16, 16], "
	expect(t, map[string]string{
		animation + "clips: [{frames: [0, 3]}]}}":                "",
		animation + "clips: [{frames: [0]}, {frames: [3, 4]}]}}": `clips.1.frames.1 is 4, .*frames 0 to 3`,
		animation + "play: wlak, clips: [{name: walk}]}}":        `did you mean "walk"`,
		sprite + "animation: {clips: [{frames: [0, 1]}]}}":       `frameSize is not set`,
		sprite + "animation: {clips: [{images: [sheet.png]}]}}":  "",
		sprite + "region: {position: [16, 16], size: [16, 16]}}": "",
		sprite + "region: {position: [16, 17], size: [16, 16]}}": `region reaches to \[32, 33\]`,
		sprite + "nineSlice: {left: 16, right: 16}}":             "",
		sprite + "nineSlice: {top: 20, bottom: 16}}":             `edges that overlap`,
		"{region: {size: [99, 99]}}":                             "",
	})
}

func TestMotionThatHasNoEffect(t *testing.T) {
	element := func(keys string) string { return "{canvas: {}, children: [{rect: {}, " + keys + "}]}" }
	row := func(keys string) string { return "{canvas: {}, layout: {}, children: [{rect: {}, " + keys + "}]}" }
	const follower = "{id: a}\n- {follow: {target: a, lag: 0, lockY: true}, "
	expect(t, map[string]string{
		"{tween: {field: transform.position.x}}":                        "",
		element("tween: {field: transform.position.x}"):                 `layout overrides.*rect.offset`,
		element("sprite: {}, tween: {field: sprite.size.y}"):            `layout overrides.*rect.y.size`,
		element("tween: {field: transform.scale.x}"):                    "",
		element("tween: {field: rect.offset.x}"):                        "",
		element("fit: {}, tween: {field: rect.x.size}"):                 `layout overrides`,
		row("tween: {field: rect.offset.y}"):                            `layout overrides`,
		row("tween: {field: rect.y.size}"):                              "",
		element("velocity: {linear: [1, 0]}"):                           `velocity.linear has no effect`,
		element("velocity: {angular: 1}"):                               "",
		element("follow: {}"):                                           `follow has no effect`,
		follower + "tween: {field: transform.position.x}}":              `follow overrides`,
		follower + "tween: {field: transform.position.y}}":              "",
		"{camera: {}, pixelPerfect: {}, tween: {field: camera.height}}": `pixelPerfect overrides`,
		"{sprite: {}, tween: {field: sprite.color, to: 1}}":             `is a colour`,
		`{tween: {field: transform.rotation, color: "#fff"}}`:           `is a number`,
		"{tween: {}}": "",
	})
}

func TestGameplayThatCannotWork(t *testing.T) {
	const sensor = "shape: {}, collider: {sensor: true}"
	expect(t, map[string]string{
		"{collider: {}}":                                                `has no shape`,
		"{shape: {}, collider: {layer: enemys}}":                        `did you mean "enemies"`,
		"{character: {mask: [world, walls]}}":                           `mask.1 is "walls"`,
		"{character: {}, velocity: {linear: [1, 0]}}":                   `through walls`,
		"{platformer: {}}":                                              `no gravity`,
		"{character: {gravity: 9}, platformer: {}}":                     "",
		"{topDown: {up: north}}":                                        `no action of the project`,
		"{patrol: {route: r}, children: [{id: r, shape: {}}]}":          `moves with the entity`,
		"{id: r}\n- {camera: {limits: r}}":                              `neither a shape nor tiles`,
		"{id: r, shape: {}}\n- {camera: {limits: r}}":                   "",
		"{trigger: {}}":                                                 `never fires`,
		"{trigger: {on: timer}}":                                        `has none`,
		"{trigger: {on: action}}":                                       `names none`,
		"{trigger: {on: start, game: save, slot: a/b}}":                 `cannot name a saved game`,
		"{" + sensor + ", name: East, door: {}, trigger: {door: Eest}}": `did you mean "East"`,
		"{" + sensor + ", name: East, door: {}, trigger: {door: East}}": "",
		"{name: A, door: {}}\n- {door: {name: A}}":                      `as an earlier one is`,
		"{saved: {}}":                           `has no id`,
		"{id: a, saved: {components: [place]}}": `no component`,
	})
}

func TestRowsThatCannotBeScrolledTo(t *testing.T) {
	list := func(keys string) string {
		return "{canvas: {}, children: [{scroll: {}, children: [{layout: {}, " + keys + "children: [{rect: {}}, {rect: {}}, {rect: {}}]}]}]}"
	}
	expect(t, map[string]string{list(""): `cannot be scrolled to; add fit`, list("fit: {}, "): ""})
}

func TestAStringTableThatCannotBeReadIsOneFinding(t *testing.T) {
	p := projectOf(t, files{scene.ProjectFile: "languages: {en: en.yaml}", "en.yaml": "menu:\n\tplay: Play"})
	if got := findings(t, p, "entities: [{text: {key: menu.play}}]"); len(got) != 1 || got[0].File != "en.yaml" {
		t.Errorf("got %v, want only the finding in en.yaml", got)
	}
}

// BenchmarkDidYouMean checks scenes in which every one of many names is misspelt.
func BenchmarkDidYouMean(b *testing.B) {
	lines := func(count int, format string) string {
		var text strings.Builder
		for i := range count {
			fmt.Fprintf(&text, format+"\n", i)
		}
		return text.String()
	}
	many := func(count int, format string) files {
		all := files{}
		for i := range count {
			all[fmt.Sprintf(format, i)] = ""
		}
		return all
	}
	for name, makeCase := range map[string]func(count int) (files, string){
		"keys": func(n int) (files, string) {
			all := files{scene.ProjectFile: "languages: {en: en.yaml}", "en.yaml": lines(n, "menu_item_%d: w")}
			return all, lines(n, "- {text: {key: gone_item_%d}}")
		},
		"images": func(n int) (files, string) {
			return many(n, "art/tile_%d.png"), lines(n, "- {sprite: {image: art/tlie_%d.png}}")
		},
		"prefabs": func(n int) (files, string) {
			return many(n, "room_%d.scene.yaml"), lines(n, "- {prefab: rom_%d.scene.yaml}")
		},
		"overrides": func(n int) (files, string) {
			all := files{"p.scene.yaml": "entities:\n- children:\n" + lines(n, "  - {id: part_%d}")}
			return all, "- prefab: p.scene.yaml\n  overrides:\n" + lines(n, "    prat_%d: {active: false}")
		},
	} {
		for _, count := range []int{500, 5000} {
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				all, entities := makeCase(count)
				p := projectOf(b, all)
				b.ReportAllocs()
				for b.Loop() {
					if got := findings(b, p, "entities:\n"+entities); len(got) < count {
						b.Fatalf("%d findings, want %d", len(got), count)
					}
				}
			})
		}
	}
}

func TestTilesetsAndTerrain(t *testing.T) {
	const inline = "{tilemap: {tilesets: [{image: sheet.png, terrains: [{name: Rock}], "
	expect(t, map[string]string{
		"{tilemap: {tilesets: [{source: good.tileset.yaml, first: 11}], cells: {0: 14}, terrain: {0: 11}}}": "",
		"{tilemap: {tilesets: [{source: good.tileset.yaml}], terrain: {3: . 7}}}":                           `terrain.3 has terrain 7 in column 1, but no tileset`,
		"{tilemap: {tilesets: [{source: good.tileset.yaml}], terrain: {0: 2}}}":                             `"Bare" in column 0, but no tile shows`,
		"{tilemap: {tilesets: [{source: good.tileset.yaml}, {image: sheet.png, first: 3}]}}":                `cannot use the tile 4`,
		"{tilemap: {tilesets: [{source: good.tileset.yaml, image: sheet.png}]}}":                            `does not apply together with source`,
		"{tilemap: {tilesets: [{source: bad.tileset.yaml}]}}":                                               `source cannot be used: bad.tileset.yaml:1:26: size`,
		"{tilemap: {tilesets: [{source: lost.tileset.yaml}]}}":                                              `source cannot be used: there is no file lost.png`,
		"{tilemap: {tilesets: [{source: god.tileset.yaml}], cells: {0: 1}}}":                                `did you mean "good.tileset.yaml"`,
		inline + "tiles: [{terrain: [1, 1]}]}]}}":                                                           `terrain has 2 numbers`,
		inline + "tiles: [{terrain: [0, 0, 0, 0, 5, 0, 0, 0, 0]}]}]}}":                                      `names the terrain 5`,
		inline + "tiles: [{polygons: [[[0, 0], [1, 1]]]}]}]}}":                                              `fewer than three points`,
		"{tilemap: {sortY: true}}":                                                                          `nothing sorts this layer`,
		"{layer: {sortY: true}, children: [{tilemap: {sortY: true}}]}":                                      "",
	})
}

func TestTagsAndSlicesOfAseprite(t *testing.T) {
	const hero = "{sprite: {image: hero.ase}, "
	expect(t, map[string]string{
		hero + "animation: {play: walk}, slice: {name: head}}": "",
		hero + "animation: {play: wlak}}":                      `no tag of hero.ase; did you mean "walk"`,
		hero + "animation: {clips: [{frames: [2]}]}}":          `has only the frames 0 to 1`,
		hero + "slice: {name: haed}}":                          `did you mean "head"`,
		"{sprite: {image: sheet.png}, slice: {name: head}}":    `is no Aseprite file`,
	})
}

func TestClipsThatWouldDoNothing(t *testing.T) {
	track := func(fields string) string {
		return "{sprite: {}, animator: {clips: [{name: a, tracks: [{" + fields + "}]}]}}"
	}
	expect(t, map[string]string{
		track("field: sprite.color, keys: [{value: '#fff'}]"):             "",
		track("field: active, keys: [{value: false}]"):                    "",
		track("target: gone, field: active"):                              `tracks.0.target.*gone`,
		track("field: sprite.colour"):                                     `did you mean "sprite.color"`,
		track("field: text.size"):                                         `has no text`,
		track("field: transform.position, keys: [{value: 3}]"):            `keys.0.value does not fit`,
		track("field: sprite.image, keys: [{value: gone.png}]"):           `gone.png`,
		track("field: sprite.color, keys: [{value: $accent}]"):            `has no theme`,
		track("field: sprite.color, keys: [{at: 1s}]"):                    `is missing`,
		"{animator: {clips: [{name: a}, {name: a}]}}":                     `never plays`,
		"{trigger: {on: start, play: b}, animator: {clips: [{name: a}]}}": `no clip of`,
		"{trigger: {on: end}}":                                            `has no animator`,
	})
}

func TestEffectsThatWouldNotShow(t *testing.T) {
	expect(t, map[string]string{
		"{material: {effect: flash, uniforms: {Amount: 1, Color: '#f00'}}}": "",
		"{material: {effect: flash, uniforms: {Amout: 1}}}":                 `did you mean "Amount"`,
		"{material: {effect: flash, uniforms: {Amount: [1, 2]}}}":           `takes a float`,
		"{material: {uniforms: {Amount: 1}}}":                               `has no shader`,
		"{occluder: {}}":                                                    `has no shape`,
		"{light: {}}":                                                       `fully lit`,
		"{light: {}, ambient: {}}":                                          "",
		"{particles: {rate: 900000}}":                                       `only 200000 show`,
		"{text: {value: '[b]old'}}":                                         "",
		"{text: {value: '[b]old', markup: true}}":                           `bad markup: \[b\] is no tag`,
		"{text: {value: '[icon=gone.png]', markup: true}}":                  `gone.png`,
	})
}
