package tiled

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/scene"
)

const (
	richTileset = `<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16"><image source="sheet.png"/>
<tile id="1" type="lava"><properties><property name="damage" type="int" value="3"/><property name="hot" type="bool" value="true"/></properties></tile>
<tile id="2"><animation><frame tileid="2" duration="125"/><frame tileid="3" duration="125"/></animation></tile></tileset>`
	collection = `<tileset firstgid="20" name="props" objectalignment="bottom"><tileoffset x="2" y="4"/>
<tile id="0"><image source="tree.png"/><objectgroup><object id="1" x="5" y="30" width="10" height="10"/></objectgroup></tile>
<tile id="1" x="16" y="8" width="32" height="16"><image source="sheet.png"/></tile>
<tile id="5"><image source="tree.png"/><animation><frame tileid="0" duration="100"/><frame tileid="5" duration="30"/></animation></tile></tileset>`
	richObjects = `<objectgroup id="2" name="Things">
<object id="1" gid="2" x="0.30000001" y="16"><properties><property name="damage" type="int" value="5"/><property name="door" type="object" value="4"/></properties></object>
<object id="2" gid="3" name="Fire" width="32" height="32" rotation="45" visible="0"/>
<object id="3" gid="2147483668" width="40" height="40"/>
<object id="4" class="door" x="1" y="2" width="10" height="20"/>
<object id="5" width="10" height="6"><ellipse/></object>
<object id="6" x="3"><point/></object>
<object id="7"><polygon points="0,0 4,0 2.5,-3"/></object>
<object id="8"><polyline points="0,0 4,0"/></object>
<object id="9" width="40" height="20"><text halign="right" valign="center" pixelsize="9">yes: no</text></object>
</objectgroup>`
	jsonProperties = `"properties": [{"name": "data", "type": "class", "value": {"data": 1.5, "inner": {"on": true, "word": "true"}}},
{"name": "waves", "type": "list", "value": [{"type": "int", "value": 3}, {"type": "color", "value": "#80ff0000"}]}]`
)

func TestAMapBecomesATidyScene(t *testing.T) {
	p := workIn(t, files{"game/cave.tmx": tmx(`backgroundcolor="#102030" class="level" parallaxoriginx="24" parallaxoriginy="16"`, richTileset, collection,
		`<group id="3" name="Far" offsetx="4" opacity="0.490000009" parallaxx="0.5" tintcolor="#ff8000">`,
		`<layer id="1" name="Ground" tintcolor="#808080ff"><data encoding="csv">1,2,3,0,0,21</data></layer></group>`, richObjects)})
	got, report := imported(t, p, "game/cave.tmx")
	const want = `# Imported from the Tiled map "cave.tmx".
format: 1
entities:
  - name: Camera
    transform: {position: [24, 16]}
    camera: {height: 32, background: "#102030"}

  - name: cave
    properties:
      class: level
    children:
      - name: Far
        id: layer3
        transform: {position: [4, 0]}
        opacity: {value: 0.49}
        parallax: {factor: [0.5, 1], origin: [24, 16]}
        children:
          - name: Ground
            id: layer1
            tilemap:
              cellSize: [16, 16]
              color: "#80400080"
              tilesets:
                - image: sheet.png
                  tiles:
                    - number: 2
                      class: lava
                      properties:
                        - {name: damage, value: 3}
                        - {name: hot, value: true}
                    - {number: 3, frames: [3, 4], fps: 8}
                - image: sheet.png
                  first: 21
                  size: [32, 16]
                  margin: [16, 8]
                  offset: [2, 4]
              cells:
                0: 1  2  3
                1: .  .  21

      - name: Things
        id: layer2
        layer: {sortY: true}
        children:
          - name: lava
            id: object1
            transform: {position: [0.3, 16]}
            sprite: {image: sheet.png, pivot: [0, 1]}
            region: {position: [16, 0], size: [16, 16]}
            properties:
              class: lava
              values:
                - {name: damage, value: 5}
                - {name: hot, value: true}
                - {name: door, entity: object4}
          - name: Fire
            id: object2
            active: false
            transform: {rotation: 45}
            sprite: {image: sheet.png, size: [32, 32], pivot: [0, 1]}
            animation:
              frameSize: [16, 16]
              clips:
                - {name: default, frames: [2, 3], fps: 8}
          - name: tree
            id: object3
            sprite: {image: tree.png, size: [40, 40], pivot: [0.4, 0.9], flipX: true}
            children:
              - name: Collision
                transform: {position: [24, -36], scale: [-2, 1]}
                children:
                  - name: Rectangle
                    transform: {position: [5, 30]}
                    shape: {size: [10, 10], offset: [5, 5]}
          - name: door
            id: object4
            transform: {position: [1, 2]}
            shape: {size: [10, 20], offset: [5, 10]}
            properties:
              class: door
          - name: Ellipse
            id: object5
            shape: {kind: circle, size: [10, 6], offset: [5, 3]}
          - name: Point
            id: object6
            transform: {position: [3, 0]}
          - name: Polygon
            id: object7
            shape: {kind: polygon, points: [[0, 0], [4, 0], [2.5, -3]]}
          - name: Path
            id: object8
            shape: {kind: path, points: [[0, 0], [4, 0]]}
          - name: Text
            id: object9
            children:
              - name: Text
                transform: {position: [40, 10]}
                text: {value: "yes: no", size: 9, color: "#000000", align: right, valign: middle}
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
	if diff := cmp.Diff(importer.Report{Files: []string{"a.scene.yaml"}}, report); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestWhatBecomesWhat(t *testing.T) {
	objects := func(list string) string { return `<objectgroup draworder="index">` + list + `</objectgroup>` }
	sized := func(attributes string) string {
		return `<tileset firstgid="1" ` + attributes + `><tileoffset x="5"/><tile id="0"><image source="tree.png"/></tile></tileset>`
	}
	const members = "- {name: data.data, value: 1.5}\n- {name: data.inner.on, value: true}\n- {name: data.inner.word, value: \"true\"}\n" +
		"- {name: waves.0, value: 3}\n- {name: waves.1, value: \"#ff000080\"}"
	for name, c := range map[string]struct{ text, want string }{
		"no background, no camera": {tmx(`backgroundcolor="#00ffffff"`), "entities:\n- name: a"},
		"parallax with no camera":  {tmx(`parallaxoriginx="7"`, `<group parallaxy="0"/>`), "parallax: {factor: [1, 0], origin: [7, 0]}"},
		"an empty layer":           {tmx("", sheetTileset, `<layer/>`), "tilesets:\n- image: sheet.png"},
		"an infinite map":          {tmx(`infinite="1"`, sheetTileset, `<layer><data><chunk x="-1" y="17" width="1" height="1">1</chunk></data></layer>`), "- name: a\ntransform: {position: [256, -256]}"},
		"frames of a collection": {tmx("", collection, `<layer><data>25,0,0,0,0,0</data></layer>`),
			"- image: tree.png\nfirst: 20\nsize: [20, 40]\noffset: [2, 4]\ntiles:\n- {number: 20, solid: true, polygons: [[[5, 30], [15, 30], [15, 40], [5, 40]]]}\n- image: tree.png\nfirst: 25\nsize: [20, 40]\noffset: [2, 4]\ntiles:\n- {number: 25, frames: [20, 25], durations: [100ms, 30ms]}"},
		"an object of such frames": {tmx("", collection, objects(`<object gid="25"/>`)), "- {name: default, images: [tree.png, tree.png], durations: [100ms, 30ms]}"},
		"a part of an image":       {tmx("", collection, objects(`<object gid="21"/>`)), "region: {position: [16, 8], size: [32, 16]}"},
		"tiles at the grid's size": {tmx("", sized(`tilerendersize="grid"`), `<layer><data>1,0,0,0,0,0</data></layer>`), "size: [20, 40]\noffset: [4, 0]\nstretch: true"},
		"kept proportions": {tmx("", sized(`fillmode="preserve-aspect-fit"`), objects(`<object gid="1" width="80" height="80"/>`)),
			"sprite: {image: tree.png, size: [40, 80], pivot: [-0.75, 1]}"},
		"a repeated image with parallax": {tmj(`"layers": [{"type": "imagelayer", "image": "tree.png", "repeatx": true, "offsetx": 5, "parallaxx": 0.5}]`),
			"transform: {position: [-35, 0]}\nsprite: {image: tree.png, size: [120, 40], pivot: [0, 0]}\ntiled: {}"},
		"text that wraps": {tmj(`"layers": [{"type": "objectgroup", "objects": [{"width": 83, "height": 19, "text": {"text": "Hi", "wrap": true}}]}]`),
			"canvas: {mode: worldSpace}\nrect: {x: {pivot: 0, size: 83}, y: {pivot: 0, size: 19}}\ntext: {value: Hi, color: \"#000000\", overflow: shrink}"},
		"an image repeated downward": {tmj(`"layers": [{"type": "imagelayer", "image": "tree.png", "repeaty": true, "offsety": 5}]`), "sprite: {image: tree.png, size: [20, 80], pivot: [0, 0]}"},
		"one id twice":               {tmx("", objects(`<object id="1"/><object id="1"/>`)), "- name: Rectangle\nid: object1\n- name: Rectangle"},
		"a faded object":             {tmx("", objects(`<object opacity="0.5" width="-4" height="2"/>`)), "opacity: {value: 0.5}\nshape: {size: [4, 2], offset: [-2, 1]}"},
		"a capsule": {tmx("", objects(`<object width="6" height="2"><capsule/></object>`)), "shape: {kind: polygon, points: [[5, 0], [5.383, 0.076], [5.707, 0.293], [5.924, 0.617], [6, 1], " +
			"[5.924, 1.383], [5.707, 1.707], [5.383, 1.924], [5, 2], [1, 2], [0.617, 1.924], [0.293, 1.707], [0.076, 1.383], [0, 1], [0.076, 0.617], [0.293, 0.293], [0.617, 0.076], [1, 0]]}"},
		"members in JSON": {tmj(jsonProperties), members},
		"members in TMX": {tmx("", `<properties><property name="data" type="class"><properties><property name="data" type="float" value="1.5"/>
<property name="inner" type="class"><properties><property name="on" type="bool" value="true"/><property name="word" value="true"/></properties></property></properties></property>
<property name="waves" type="list"><item type="int" value="3"/><item type="color" value="#80ff0000"/></property></properties>`), members},
		"properties before 1.2": {tmj(`"properties": {"lives": 3}, "propertytypes": {"lives": "int"}`), "- {name: lives, value: 3}"},
		"files and lines": {tmx("", `<properties><property name="f" type="file" value="maps\..\tree.png"/><property name="o" type="object" value="0"/><property name="t">a`+"\n"+`b</property></properties>`),
			"- {name: f, value: tree.png}\n- {name: o}\n- {name: t, value: \"a\\nb\"}"},
	} {
		t.Run(name, func(t *testing.T) {
			scene, _ := imported(t, workIn(t, files{"game/a.tmx": c.text}), "game/a.tmx")
			wantLines(t, scene, c.want)
		})
	}
}

func TestTemplatesGiveWhatTheirInstancesLeaveOut(t *testing.T) {
	for name, template := range map[string]string{
		"TX": `<template><tileset firstgid="7" source="../sheet.tsj"/><object name="Coin" type="pickup" gid="9" width="8" height="8" rotation="5">
<properties><property name="worth" type="int" value="1"/><property name="icon" type="file" value="../tree.png"/></properties></object></template>`,
		"JSON": `{"type": "template", "tileset": {"firstgid": 7, "source": "../sheet.tsj"}, "object": {"name": "Coin", "class": "pickup", "gid": 9, "width": 8, "height": 8, "rotation": 5,
"properties": [{"name": "worth", "type": "int", "value": 1}, {"name": "icon", "type": "file", "value": "../tree.png"}]}}`,
	} {
		t.Run(name, func(t *testing.T) {
			scene, _ := imported(t, workIn(t, files{
				"game/templates/coin": template,
				"game/sheet.tsj":      `{"type": "tileset", "tilewidth": 16, "tileheight": 16, "image": "sheet.png"}`,
				"game/a.tmx": tmx("", `<tileset firstgid="1" source="sheet.tsj"/><objectgroup><object id="1" template="templates/coin" x="3"/>
<object id="2" template="templates/coin" name="Gem" gid="2147483650" rotation="0"><properties><property name="worth" type="int" value="9"/></properties></object></objectgroup>`),
			}), "game/a.tmx")
			wantLines(t, scene, `- name: Coin
				id: object1
				transform: {position: [3, 0], rotation: 5}
				sprite: {image: sheet.png, size: [8, 8], pivot: [0, 1]}
				region: {position: [32, 0], size: [16, 16]}
				properties:
				class: pickup
				values:
				- {name: worth, value: 1}
				- {name: icon, value: tree.png}
				- name: Gem
				id: object2
				sprite: {image: sheet.png, size: [8, 8], pivot: [0, 1], flipX: true}
				region: {position: [16, 0], size: [16, 16]}
				properties:
				class: pickup
				values:
				- {name: worth, value: 9}`)
		})
	}
}

func TestAnyTextSurvives(t *testing.T) {
	for _, s := range []string{"no", "010", "~", "null", " a ", "a, b", "a: b # c", "[{", `"\`, "a\n\tb", "- x", "é\u2028\u0085", "*a", "<<<<<<< x"} {
		quoted := strings.ReplaceAll(fmt.Sprintf("%+q", s), `\x`, `\u00`)
		p := workIn(t, files{"game/a.tmj": tmj(fmt.Sprintf(`"layers": [{"type": "group", "id": 1, "name": %s, "properties": [{"name": "p", "value": %[1]s}]}]`, quoted))})
		text, _ := imported(t, p, "game/a.tmj")
		d, err := scene.Parse("a", []byte(text), p.Schema)
		must(t, err)
		h, _ := d.ByID("layer1")
		if name, value := d.Name(h), d.Value(h, scene.Path{"properties", "values"}).Index(0).Get("value").Text(); name != s || value != s {
			t.Errorf("%q became the name %q and the value %q", s, name, value)
		}
	}
}

func TestWhatIsNotCarriedOverIsListed(t *testing.T) {
	_, report := imported(t, workIn(t, files{"game/a.tmx": tmx(`renderorder="left-up" backgroundcolor="#000000"`,
		`<tileset firstgid="1" name="T" class="c" tilewidth="32" tileheight="32"><image source="sheet.png"/><wangsets/>`,
		`<tile id="0"><objectgroup><object width="1"/><object template="a.tx"/></objectgroup><animation><frame tileid="9"/></animation></tile></tileset>`,
		`<layer name="L" mode="add" parallaxx="2"><data>1,99,0,0,0,0</data></layer>`,
		`<objectgroup><object gid="99"/><object gid="536870914"/><object><text bold="1">a</text></object>`,
		`<object><text fontfamily="Serif">a</text><properties><property name="o" type="object" value="8"/><property name="f" type="file" value="../x.ogg"/><property name="c" type="class"/></properties></object></objectgroup>`,
		`<imagelayer repeaty="1"><image source="tree.png"/></imagelayer><hologram/>`,
	)}), "game/a.tmx")
	want := []string{
		"3: a template or a tile among", "6: members of a class", `7: "hologram"`, "1: the parallax origin [0, 0]", `4: the blend mode "add"`, `4: cells of layer "L"`,
		"2: the class and properties", "1: the render order left-up", "2: frames of an animation", "3: a point, a line",
		"5: the picture of an object", "5: the diagonal flip", "5: the font and style of a text; put a font file into the project, and set text.font (and 1 more)",
		"6: a reference to something", "6: the file x.ogg", "7: the endless repeat",
	}
	if len(report.Omitted) != len(want) {
		t.Fatalf("got %d lines, want %d:\n%s", len(report.Omitted), len(want), strings.Join(report.Omitted, "\n"))
	}
	for i, line := range report.Omitted {
		if !strings.HasPrefix(filepath.ToSlash(line), "game/a.tmx:"+want[i]) {
			t.Errorf("got %q, want game/a.tmx:%s...", line, want[i])
		}
	}
}

func BenchmarkImport(b *testing.B) {
	gids := make([]uint32, 1000*1000)
	for i := range gids {
		gids[i] = uint32(i*i/7%9) | uint32(i%5/4)<<31
	}
	var objects strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&objects, `<object id="%d" gid="%d" x="%d.5" y="%d"/>`+"\n", i+1, 1+i%8, i%100*16, i/100*16)
	}
	for name, text := range map[string]string{
		"1000x1000 zlib": tmx("", sheetTileset, `<layer width="1000" height="1000"><data encoding="base64" compression="zlib">`+packed(b, "zlib", gids...)+`</data></layer>`),
		"1000x1000 JSON": tmj(`"layers": [{"type": "tilelayer", "width": 1000, "height": 1000, "data": ` + strings.ReplaceAll(fmt.Sprint(gids), " ", ",") + `}]`),
		"10000 objects":  tmx("", richTileset, "<objectgroup>", objects.String(), "</objectgroup>"),
	} {
		b.Run(name, func(b *testing.B) {
			p := workIn(b, files{"game/a.tmx": text})
			for b.Loop() {
				_, err := Import("game/a.tmx", p, "a.scene.yaml", importer.Options{Force: true})
				must(b, err)
			}
		})
	}
}
