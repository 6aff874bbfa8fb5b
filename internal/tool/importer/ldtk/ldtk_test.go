package ldtk_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/testkit/imagetest"
	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/internal/tool/importer/ldtk"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

const defs = `"jsonVersion": "1.5.3", "defs": {
"tilesets": [{"uid": 1, "identifier": "Cave", "relPath": "cave.png", "tileGridSize": 8, "__cWid": 3,
  "enumTags": [{"enumValueId": "Lava", "tileIds": [3]}], "customData": [{"tileId": 3, "data": "hot"}]}, {"uid": 2, "identifier": "Icons", "relPath": null}],
"layers": [{"uid": 5, "identifier": "Walls", "parallaxFactorX": 0.25, "intGridValues": [{"value": 2, "identifier": "rock", "color": "#ff0000"}]}],
"entities": [{"uid": 7, "tileRenderMode": "FitInside", "tileOpacity": 1}]}`

const (
	grid  = `"__gridSize": 8, "__cWid": 2, "__opacity": 1, "visible": true`
	first = `"iid": "one", "identifier": "Start", "pxWid": 16, "pxHei": 8, "__bgColor": "#102030"`
)

func level(layers string) string { return `{` + first + `, "layerInstances": [` + layers + `]}` }

func world(levels ...string) string {
	return `{` + defs + `, "worldLayout": "LinearHorizontal", "levels": [` + strings.Join(levels, ",\n") + `]}`
}

// run imports a.ldtk, beside some more files, into the folder game.
func run(t *testing.T, files map[string]string) (importer.Report, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	files["cave.png"] = string(imagetest.Blank(20, 16))
	files["game/diorama.yaml"] = ""
	for name, text := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	return ldtk.Import("a.ldtk", project.Open("game"), ".", importer.Options{})
}

// flat returns a file of the project without its indentation.
func flat(name string) (text string) {
	data, _ := os.ReadFile(filepath.Join("game", name))
	for line := range strings.Lines(string(data)) {
		text += strings.TrimSpace(line) + "\n"
	}
	return text
}

func TestWhatBecomesWhat(t *testing.T) {
	const tilemap = "tilemap:\ncellSize: [8, 8]\ntilesets: [{source: Cave.tileset.yaml}]\ncells:\n"
	entity := func(more string) string {
		return `{"iid": "l", ` + grid + `, "entityInstances": [{"iid": "e", "defUid": 7, "__identifier": "Door", "px": [8, 8], "width": 32, "height": 16, "__pivot": [0.5, 1], ` + more + `}]}`
	}
	for name, c := range map[string]struct{ layer, file, want string }{
		"stacked and flipped tiles": {
			`{"iid": "l", "__identifier": "L", "__tilesetDefUid": 1, ` + grid + `, "autoLayerTiles": [{"px": [0, 0], "src": [0, 8], "f": 3}, {"px": [0, 0], "src": [8, 0]}, {"px": [8, 0], "src": [0, 0]}]}`,
			"Start.scene.yaml", tilemap + "0: 3hv 1\nchildren:\n- name: L 2\nid: l-2\n" + tilemap + "0: 2\n",
		},
		"a tile off the grid, and what covers it": {
			`{"iid": "l", "__tilesetDefUid": 1, ` + grid + `, "gridTiles": [{"px": [8, 0], "src": [0, 0]}, {"px": [3, 0], "src": [0, 0], "a": 0.5}, {"px": [0, 0], "src": [8, 0]}]}`,
			"Start.scene.yaml", "transform: {position: [3, 0]}\nopacity: {value: 0.5}\n" + tilemap + "0: 1\n- name: \" 3\"\nid: l-3\n" + tilemap + "0: 2\n",
		},
		"tags of tiles": {
			`{"__tilesetDefUid": 1, ` + grid + `}`, "Cave.tileset.yaml", `- {number: 3, class: Lava, properties: [{name: Lava, value: true}, {name: data, value: hot}]}`,
		},
		"an IntGrid with an offset": {
			`{"layerDefUid": 5, "__pxTotalOffsetY": 4, "intGridCsv": [0, 2], ` + grid + `, "__opacity": 0.5}`, "Start.scene.yaml",
			"transform: {position: [0, 4]}\nopacity: {value: 0.5}\nparallax: {factor: [0.75, 1], origin: [8, 4]}\ntilemap:\ncellSize: [8, 8]\ntilesets: [{source: Walls.tileset.yaml}]\ncells:\n0: .  2\n",
		},
		"the names of its values": {`{"layerDefUid": 5, "intGridCsv": [0, 2], ` + grid + `}`, "Walls.tileset.yaml", "- {number: 2, class: rock}"},
		"an entity's tile": {
			entity(`"__tile": {"tilesetUid": 1, "x": 8, "y": 0, "w": 8, "h": 8}`), "Start.scene.yaml",
			"shape: {size: [32, 16], offset: [0, -8]}\nsprite: {image: images/cave.png, size: [16, 16], pivot: [0.5, 1]}\nregion: {position: [8, 0], size: [8, 8]}\n",
		},
		"an entity's fields": {
			entity(`"fieldInstances": [{"__identifier": "to", "__type": "Array<EntityRef>", "__value": [{"entityIid": "e"}, null, {"entityIid": "far", "levelIid": "two"}]},
{"__identifier": "say", "__type": "String", "__value": "a: b\n# c"}, {"__identifier": "at", "__type": "Point", "__value": {"cx": 1, "cy": 2}}]`), "Start.scene.yaml",
			"class: Door\nvalues:\n- {name: to.0, entity: e}\n- {name: to.2.scene, value: End.scene.yaml}\n- {name: to.2.id, value: far}\n" +
				"- {name: say, value: \"a: b\\n# c\"}\n- {name: at.cx, value: 1}\n",
		},
		"a level of its own file": {`{` + grid + `}`, "End.scene.yaml", "- {name: world.x, value: 16}"},
		"a background":            {`{` + grid + `}`, "End.scene.yaml", "sprite: {image: images/cave.png, size: [8, 8], pivot: [0, 0]}\nregion: {position: [2, 0], size: [16, 16]}"},
	} {
		t.Run(name, func(t *testing.T) {
			report, err := run(t, map[string]string{
				"a.ldtk":      "\ufeff" + world(level(c.layer), `{"iid": "two", "identifier": "End", "layerInstances": null, "externalRelPath": "a/End.ldtkl"}`),
				"a/End.ldtkl": `{"pxWid": 8, "pxHei": 8, "layerInstances": [], "bgRelPath": "cave.png", "__bgPos": {"cropRect": [2, 0, 16, 16], "scale": [0.5, 0.5], "topLeftPx": [0, 0]}}`,
			})
			if err != nil || len(report.Omitted) > 0 || !strings.Contains(flat(c.file), c.want) {
				t.Errorf("%v, %v; want\n%s\nin\n%s", err, report.Omitted, c.want, flat(c.file))
			}
		})
	}
}

func TestImportingAgainChangesNothingAndNeedsForce(t *testing.T) {
	first, err := run(t, map[string]string{"a.ldtk": world(level(`{"__tilesetDefUid": 1, ` + grid + `}`))})
	before := flat("Start.scene.yaml")
	if _, again := ldtk.Import("a.ldtk", project.Open("game"), ".", importer.Options{}); err != nil || !errors.Is(again, importer.ErrExists) {
		t.Fatal(err, again)
	}
	second, err := ldtk.Import("a.ldtk", project.Open("game"), ".", importer.Options{Force: true})
	if err != nil || len(first.Files) != 3 || !slices.Equal(second.Files, first.Files[:1]) || flat("Start.scene.yaml") != before {
		t.Errorf("%v, after %v, then %v", err, first.Files, second.Files)
	}
}

func TestLevelsOfSeveralWorldsGetNamesOfTheirOwnInsideTheFolder(t *testing.T) {
	named := func(iid, name string) string {
		return `{"iid": "` + iid + `", "identifier": "` + name + `", "pxWid": 8, "pxHei": 8, "layerInstances": [{"__tilesetDefUid": 2, ` + grid + `}]}`
	}
	report, err := run(t, map[string]string{"a.ldtk": `{` + defs + `, "worlds": [{"identifier": "Day", "levels": [` + named("a", "Hall") + `]},
{"identifier": "Night", "levels": [` + named("b", "hall") + `, ` + named("c", "../up") + `]}]}`})
	if got := strings.Join(report.Files, " "); got != "Hall.scene.yaml Night_hall.scene.yaml up.scene.yaml" || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
	if len(report.Omitted) != 1 || !strings.Contains(report.Omitted[0], `the tileset "Icons"`) {
		t.Errorf("the notes are %q", report.Omitted)
	}
}

func TestAFailedImportSaysWhereAndWritesNothing(t *testing.T) {
	good := level(`{"__tilesetDefUid": 1, ` + grid + `}`)
	for want, text := range map[string]string{
		"a.ldtk:2: the JSON is broken":         "{\n,",
		"Levels.PxWid cannot be a JSON string": world(`{"pxWid": "wide"}`),
		"this is no LDtk project":              good,
		"this is from LDtk 0.9.3":              `{"jsonVersion": "0.9.3"}`,
		"there is no file gone.ldtkl":          world(good, `{"iid": "two", "externalRelPath": "gone.ldtkl"}`),
		"there is no file lost.png":            strings.Replace(world(good), "cave.png", "lost.png", 1),
		"has no grid":                          world(level(`{"__gridSize": 0}`)),
		"has the iid of another":               world(good, good),
	} {
		_, err := run(t, map[string]string{"a.ldtk": text})
		written, _ := fs.Glob(os.DirFS("game"), "*")
		if err == nil || !strings.Contains(err.Error(), want) || len(written) != 1 {
			t.Errorf("got %v and the files %v, want %q", err, written, want)
		}
	}
}
