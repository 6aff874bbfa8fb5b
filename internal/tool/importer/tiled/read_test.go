package tiled

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/diorama-editor/diorama/internal/tool/importer"
)

func TestEveryEncodingGivesTheSameCells(t *testing.T) {
	gids := []uint32{0, 1 | 1<<31, 2 | 1<<28, 8 | 7<<29, 1 << 30, 0}
	numbers := strings.ReplaceAll(strings.Trim(fmt.Sprint(gids), "[]"), " ", ",\n")
	type data struct{ attributes, xml, members, json string }
	encodings := map[string]data{
		"csv":      {`encoding="csv"`, numbers, "", "[" + numbers + "]"},
		"elements": {"", `<tile/><tile gid="2147483649"/> <tile gid="2"/><tile gid="3758096392"/><tile/><tile gid="0"/>`, "", "[0, -2147483647, 2, 3758096392, 0, 0]"},
	}
	for _, compression := range []string{"", "zlib", "gzip", "zstd"} {
		text := packed(t, compression, gids...)
		encodings["base64 "+compression] = data{
			attributes: `encoding="base64" compression="` + compression + `"`, xml: "\n  " + text[:5] + "\n  " + text[5:],
			members: `"encoding": "base64", "compression": "` + compression + `",`, json: `"` + strings.ReplaceAll(text, "/", `\/`) + `"`,
		}
	}
	const finite, infinite = "cells:\n0: .  1h 2\n1: 8hvd", "cells:\n-1: 1h | 2\n0:  8hvd . |"
	p := workIn(t, nil)
	for name, d := range encodings {
		for form, c := range map[string]struct{ text, want string }{
			"TMX":           {tmx("", sheetTileset, `<layer><data `+d.attributes+`>`+d.xml+`</data></layer>`), finite},
			"infinite TMX":  {tmx(`infinite="1"`, sheetTileset, `<layer><data `+d.attributes+`><chunk x="-2" y="-1" width="3" height="2">`+d.xml+`</chunk></data></layer>`), infinite},
			"JSON":          {tmj(`"layers": [{"data": ` + d.json + `, ` + d.members + ` "type": "tilelayer"}]`), finite},
			"infinite JSON": {tmj(`"infinite": true, "layers": [{"chunks": [{"data": ` + d.json + `, "x": -2, "y": -1, "width": 3, "height": 2}], ` + d.members + ` "type": "tilelayer"}]`), infinite},
		} {
			t.Run(name+" in "+form, func(t *testing.T) {
				plan := importer.NewPlan(p, ".", importer.Options{})
				made, err := sceneOf(p.Path("a.map"), []byte(c.text), plan)
				must(t, err)
				if omitted := plan.Notes.Lines(); len(omitted) > 0 {
					t.Errorf("omitted %q", omitted)
				}
				wantLines(t, string(made), c.want)
			})
		}
	}
}

func TestTextEncodingsReadAlike(t *testing.T) {
	text := tmx("", `<group name="Höhle"/>`)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`<?xml version="1.0" encoding="UTF-16"?>` + text)
	must(t, err)
	for name, text := range map[string]string{
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"),
		"UTF-16":       wide,
		"Latin-1":      `<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE map SYSTEM "map.dtd">` + strings.Replace(text, "ö", "\xf6", 1),
		"JSON":         "\ufeff" + tmj(`"layers": [{"type": "group", "name": "H\u00f6hle", "layers": []}]`),
	} {
		t.Run(name, func(t *testing.T) {
			scene, _ := imported(t, workIn(t, files{"game/a.tmx": text}), "game/a.tmx")
			wantLines(t, scene, "- name: Höhle")
		})
	}
}

func TestBadMapsAreRefusedWithThePlaceAndLeaveNothing(t *testing.T) {
	layer := func(attributes, data string) string {
		return tmx("", sheetTileset, `<layer name="L"><data `+attributes+`>`+data+`</data></layer>`)
	}
	object := func(o string) string { return tmx("", "<objectgroup>"+o+"</objectgroup>") }
	picture := func(source string) string {
		return tmx("", `<imagelayer><image source="../outside.png"/></imagelayer>`, `<imagelayer><image source="`+source+`"/></imagelayer>`)
	}
	oriented := func(orientation string) string { return strings.Replace(tmx(""), "orthogonal", orientation, 1) }
	six := []uint32{1, 2, 3, 4, 5, 6}
	many := make([]uint32, 1<<20)
	far := `<chunk x="999999" width="1" height="50">` + strings.Repeat("1,", 50) + `</chunk>`
	p := workIn(t, files{
		"outside.png": plainPNG(t, 1, 1), "game/text.png": "text", "game/wide.png": plainPNG(t, 16385, 1),
		"game/loop.tx": "<template>\n<object template='loop.tx'/></template>", "game/empty.tx": "<template/>", "game/loop.tsx": `<tileset source="loop.tsx"/>`,
	})
	for name, c := range map[string]struct{ text, want string }{
		"isometric":         {oriented("isometric"), `a.tmx:1: this map is isometric, and only orthogonal`},
		"hexagonal":         {strings.Replace(tmj(`"layers": []`), "orthogonal", "hexagonal", 1), `a.tmx:1: this map is hexagonal`},
		"staggered":         {oriented("staggered"), `this map is staggered isometric`},
		"empty":             {"", `a.tmx:1: this is neither XML nor JSON`},
		"other JSON":        {`{"name": "x"}`, `not a Tiled map`},
		"a tileset":         {sheetTileset, `this is a Tiled tileset; name a map`},
		"cut XML":           {tmx("", "", "<layer>"), `a.tmx:3: the XML is broken`},
		"cut JSON":          {tmj(`"layers": [{"data": [1,`), `a.tmx:3: the JSON is broken`},
		"old JSON":          {`{"layers": [], "tilewidth": 1, "tileheight": 1, "tilesets": [{"firstgid": 1, "tiles": {"0": {}}}]}`, `before version 1.2`},
		"no tile size":      {`<map/>`, `tilewidth of this map is ""; make it a whole number from 1`},
		"decimal comma":     {object(`<object x="1,5"/>`), `a.tmx:2: x of this object is "1,5"`},
		"not a number":      {object(`<object rotation="NaN"/>`), `rotation of this object is "NaN"`},
		"bad point":         {object(`<object><polygon points="0,0 1"/></object>`), `has the point "1"`},
		"bad colour":        {tmj(`"layers": [` + "\n" + `{"type": "group", "tintcolor": "red"}]`), `a.tmx:4: tintcolor of this group is "red"`},
		"missing tileset":   {tmx("", `<tileset firstgid="1" source="no.tsx"/>`), `a.tmx:2: the tileset cannot be read: there is no file game/no.tsx`},
		"folder as tileset": {tmx("", `<tileset firstgid="1" source=".."/>`), `is not a file`},
		"tileset cycle":     {tmx("", `<tileset firstgid="1" source="loop.tsx"/>`), `loop.tsx:1: this tileset only names another`},
		"missing template":  {object(`<object template="no.tx"/>`), `a.tmx:2: the template cannot be read: there is no file game/no.tx`},
		"template cycle":    {object(`<object template="loop.tx"/>`), `loop.tx:2: .*cycle`},
		"empty template":    {object(`<object template="empty.tx"/>`), `empty.tx:1: this template has no object`},
		"missing image":     {picture("no.png"), `a.tmx:3: the image cannot be used: there is no file game/no.png`},
		"not an image":      {picture("text.png"), `text.png is not a PNG`},
		"huge image":        {picture("wide.png"), `16385x1, which passes the limit`},
		"too few cells":     {layer(`encoding="csv"`, "1,2"), `a.tmx:3: layer "L" has 2 cells, but its size of 3x2 needs 6`},
		"too many cells":    {layer(`encoding="csv"`, "1,2,3,4,5,6,7,8"), `has more than the 6 cells`},
		"bad cell":          {layer(`encoding="csv"`, "1,4294967296"), `has "4294967296" as cell 2`},
		"cut base64":        {layer(`encoding="base64"`, packed(t, "", six...)[:13]), `base64 that is cut short`},
		"cut cell":          {layer(`encoding="base64"`, packed(t, "", six...)[:12]), `ends inside a cell`},
		"cut zlib":          {layer(`encoding="base64" compression="zlib"`, packed(t, "zlib", six...)[:16]), `cannot be unpacked as zlib`},
		"wrong compression": {layer(`encoding="base64" compression="zstd"`, packed(t, "gzip", six...)), `cannot be unpacked as zstd`},
		"other compression": {layer(`encoding="base64" compression="lz4"`, ""), `"lz4"; make it one of none, zlib, gzip, zstd`},
		"gzip bomb":         {layer(`encoding="base64" compression="gzip"`, packed(t, "gzip", many...)), `has more than the 6 cells`},
		"zstd bomb":         {layer(`encoding="base64" compression="zstd"`, packed(t, "zstd", many...)), `has more than the 6 cells`},
		"huge layer":        {tmx("", `<layer width="1000000" height="1000000"><data/></layer>`), `limit of 50,000,000 cells`},
		"negative layer":    {tmx("", `<layer width="-3" height="-2"><data/></layer>`), `width of this layer is "-3"`},
		"far chunk":         {tmx(`infinite="1"`, sheetTileset, `<layer><data>`+far+`</data></layer>`), `limit of 128 MiB`},
		"deep XML":          {tmx("", strings.Repeat("<group>", 600)), `limit of 500 levels`},
		"deep JSON":         {`{"a": ` + strings.Repeat("[", 600), `limit of 500 levels`},
	} {
		t.Run(name, func(t *testing.T) {
			must(t, os.WriteFile(p.Path("a.tmx"), []byte(c.text), 0o666))
			before := listing(t)
			_, err := Import("game/a.tmx", p, "new/a.scene.yaml", importer.Options{})
			if err == nil || !regexp.MustCompile(c.want).MatchString(filepath.ToSlash(err.Error())) {
				t.Errorf("got %v, want /%s/", err, c.want)
			}
			if after := listing(t); !slices.Equal(before, after) {
				t.Errorf("the files went from %q to %q", before, after)
			}
		})
	}
}

func FuzzAMapIsRefusedOrMakesASoundScene(f *testing.F) {
	f.Add(tmx(`backgroundcolor="#123456"`, richTileset, collection, richObjects, `<group parallaxx="2"><imagelayer repeatx="1"><image source="tree.png"/></imagelayer><layer><data>1,2,3,20,21,0</data></layer></group>`))
	f.Add(tmx(`infinite="1"`, sheetTileset, `<layer><data encoding="base64" compression="zstd"><chunk x="-1" width="2" height="1">`+packed(f, "zstd", 1, 2)+`</chunk></data></layer>`))
	f.Add(tmj(jsonProperties + `, "layers": [{"type": "tilelayer", "data": [1,2,3,4,5,6]}, {"type": "objectgroup", "objects": [{"id": 1, "name": "a", "polygon": [{"x": 1, "y": 2}]}, {"text": {"text": "a"}}]}]`))
	p := projectIn(f, f.TempDir(), nil)
	absolute := regexp.MustCompile(`["'][/\\]`)
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(text, "..") || absolute.MatchString(text) {
			t.Skip("it could name a file outside the test's folder")
		}
		plan := importer.NewPlan(p, ".", importer.Options{})
		made, err := sceneOf(p.Path("a.tmx"), []byte(text), plan)
		if err != nil {
			return
		}
		if err := plan.AddScene("a.tmx", "a.scene.yaml", made); err != nil {
			t.Error(err)
		}
	})
}
