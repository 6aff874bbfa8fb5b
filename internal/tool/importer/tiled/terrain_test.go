package tiled

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/tool/importer"
)

const (
	sheetStart = `<tileset name="sheet" tilewidth="16" tileheight="16"><image source="sheet.png"/>`
	fullLayer  = `<layer id="1"><data>1,1,2147483650,1,1,2147483650</data></layer>`
)

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	return string(data)
}

func TestTerrainsOfEveryFormBecomeATilesetFile(t *testing.T) {
	const corners = "terrains:\n- {name: Sand, number: 1, match: corners}\n- {name: Rock, number: 2, match: corners}\ntiles:\n" +
		"- {number: 1, terrain: [1, 0, 1, 0, 0, 0, 1, 0, 1], weight: 0.5}\n- {number: 2, terrain: [2, 0, 1, 0, 0, 0, 0, 0, 1]}"
	const jsonStart = `{"type": "tileset", "name": "sheet", "tilewidth": 16, "tileheight": 16, "image": "sheet.png", `
	for name, c := range map[string]struct{ tileset, want, under string }{
		"Wang corners": {sheetStart + `<tile id="0" probability="0.5"/><wangsets><wangset type="corner"><wangcolor name="Sand"/><wangcolor name="Rock"/>
<wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="1" wangid="0,1,0,1,0,0,0,2"/></wangset></wangsets></tileset>`, corners, "1: .  1  1"},
		"the same in JSON": {jsonStart + `"tiles": [{"id": 0, "probability": 0.5}], "wangsets": [{"type": "corner", "colors": [{"name": "Sand"}, {"name": "Rock"}],
"wangtiles": [{"tileid": 0, "wangid": [0,1,0,1,0,1,0,1]}, {"tileid": 1, "wangid": [0,1,0,1,0,0,0,2]}]}]}`, corners, "1: .  1  1"},
		"before 1.5": {sheetStart + `<terraintypes><terrain name="Sand"/><terrain name="Rock"/></terraintypes>
<tile id="0" terrain="0,0,0,0" probability="0.5"/><tile id="1" terrain="1,0,,0"/></tileset>`, corners, "1: .  1  1"},
		"before 1.5, in JSON": {jsonStart + `"terrains": [{"name": "Sand"}, {"name": "Rock"}],
"tiles": [{"id": 0, "terrain": [0,0,0,0], "probability": 0.5}, {"id": 1, "terrain": [1,0,-1,0]}]}`, corners, "1: .  1  1"},
		"a blob on a background": {sheetStart + `<wangsets><wangset type="mixed"><wangcolor name="Rock"/><wangcolor name="Sand"/>
<wangtile tileid="0" wangid="2,2,2,2,2,2,2,2"/><wangtile tileid="1" wangid="1,2,2,2,2,2,2,2"/></wangset></wangsets></tileset>`,
			"- {number: 2, terrain: [2, 1, 2, 2, 1, 2, 2, 2, 2]}", "0: 2  2  1\n1: 2  2  1"},
	} {
		t.Run(name, func(t *testing.T) {
			p := workIn(t, files{"game/cave.tsx": c.tileset, "game/a.tmx": tmx("", `<tileset firstgid="1" source="cave.tsx"/>`, fullLayer)})
			text, report := imported(t, p, "game/a.tmx")
			wantLines(t, text, "- {source: cave.tileset.yaml}\ncells:\n0: 1  1  2h", "terrain:\n"+c.under)
			wantLines(t, read(t, "game/cave.tileset.yaml"), c.want)
			if len(report.Omitted) > 0 {
				t.Error(report.Omitted)
			}
		})
	}
}

func TestMapsShareATilesetFileAndEditsToItSurvive(t *testing.T) {
	level := tmx("", `<tileset firstgid="1" source="cave.tsx"/>`, fullLayer)
	p := workIn(t, files{"art/sheet.png": plainPNG(t, 32, 32), "art/a.tmx": level})
	const file = "game/one/cave.tileset.yaml"
	importAs := func(scene, tiles string) importer.Report {
		must(t, os.WriteFile("art/cave.tsx", []byte(sheetStart+tiles+"</tileset>"), 0o666))
		report, err := Import("art/a.tmx", p, scene, importer.Options{Force: true})
		must(t, err)
		wantLines(t, read(t, "game/"+scene), "- {source: one/cave.tileset.yaml}")
		return report
	}
	importAs("one/a.scene.yaml", "")
	if report := importAs("two/b.scene.yaml", ""); !slices.Equal(report.Files, []string{"two/b.scene.yaml"}) {
		t.Errorf("the second map writes %v", report.Files)
	}
	importAs("one/a.scene.yaml", `<tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile>`)
	wantLines(t, read(t, file), "- {number: 1, solid: true}")

	edited := read(t, file) + "  - {number: 2, class: mine}\n"
	must(t, os.WriteFile(file, []byte(edited), 0o666))
	report := importAs("one/a.scene.yaml", `<tile id="3" class="theirs"/>`)
	if read(t, file) != edited || len(report.Omitted) != 1 || !strings.Contains(report.Omitted[0], "has been edited too") {
		t.Errorf("the file is\n%s\nand the notes are %q", read(t, file), report.Omitted)
	}
}
