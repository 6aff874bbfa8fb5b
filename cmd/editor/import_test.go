package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// tileSheet is a PNG of tiles that all differ, and that no flip leaves the same. Magenta lies
// between them, and in a corner of each.
func tileSheet(t *testing.T, columns, rows, width, height, margin, spacing int) string {
	t.Helper()
	img := image.NewNRGBA(image.Rect(0, 0, 2*margin+columns*(width+spacing)-spacing, 2*margin+rows*(height+spacing)-spacing))
	fill := func(r image.Rectangle, c color.NRGBA) {
		draw.Draw(img, r, image.NewUniform(c), image.Point{}, draw.Src)
	}
	magenta := color.NRGBA{R: 255, B: 255, A: 255}
	fill(img.Rect, magenta)
	for i := range columns * rows {
		at := image.Pt(margin+i%columns*(width+spacing), margin+i/columns*(height+spacing))
		fill(image.Rect(0, 0, width, height).Add(at), color.NRGBA{R: uint8(40 + 70*i), G: uint8(200 - 45*i), B: uint8(width * 5), A: 255})
		fill(image.Rect(0, 0, width*3/4, height/4).Add(at), white)
		fill(image.Rect(width*3/4, height/2, width, height).Add(at), magenta)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

const (
	// The ids are 1 to 6, 7 to 10, and 11 and 14.
	mapTilesets = `<tileset firstgid="1" source="ground.tsx"/>
<tileset firstgid="7" name="tall" tilewidth="24" tileheight="40" objectalignment="top"><tileoffset x="-3" y="5"/><image source="tall.png" trans="ff00ff"/></tileset>
<tileset firstgid="11" name="props" tilewidth="48" tileheight="32"><tile id="0"><image source="crate.png"/></tile><tile id="3"><image source="post.png"/></tile></tileset>`
	groundTileset = `<tileset name="ground" tilewidth="16" tileheight="16" margin="2" spacing="1"><image source="ground.png"/>
<tile id="5" type="water"><animation><frame tileid="2" duration="300"/><frame tileid="3" duration="250"/></animation></tile></tileset>`
)

// csvCells repeats some ids over a number of cells. If flipped, they go through all eight flips.
func csvCells(count int, flipped bool, ids ...uint32) string {
	words := make([]string, count)
	for i := range words {
		id := ids[i%len(ids)]
		if flipped && id != 0 {
			id |= uint32(i/len(ids)%8) << 29
		}
		words[i] = fmt.Sprint(id)
	}
	return strings.Join(words, ",")
}

func tileLayer(attributes string, flipped bool, ids ...uint32) string {
	return `<layer name="Tiles" width="12" height="9" ` + attributes + `><data encoding="csv">` + csvCells(12*9, flipped, ids...) + `</data></layer>`
}

func mapChunk(x, y int) string {
	return fmt.Sprintf(`<chunk x="%d" y="%d" width="16" height="16">%s</chunk>`, x, y, csvCells(256, true, 0, 1, 2, 3, 4))
}

// workOnMap makes a folder with maps/a.tmx, of 12 by 9 cells, its tilesets, and the project "game".
func workOnMap(t *testing.T, attributes, layers string) {
	t.Helper()
	workIn(t, map[string]string{
		"game/diorama.yaml": "filter: nearest",
		"maps/a.tmx": `<map version="1.8" orientation="orthogonal" width="12" height="9" tilewidth="16" tileheight="16" ` + attributes + ">\n" +
			mapTilesets + "\n" + layers + "</map>",
		"maps/ground.tsx": groundTileset, "maps/ground.png": tileSheet(t, 3, 2, 16, 16, 2, 1), "maps/tall.png": tileSheet(t, 2, 2, 24, 40, 0, 0),
		"maps/crate.png": tileSheet(t, 1, 1, 48, 32, 0, 0), "maps/post.png": tileSheet(t, 1, 1, 8, 28, 0, 0),
	})
}

func TestImportListsWhatItWritesAndWhatItLeavesOut(t *testing.T) {
	workOnMap(t, "", tileLayer(`mode="multiply"`, false, 1, 7))
	diorama("import", "maps/a.tmx", "-o", "game/levels/a.scene.yaml").want(t, 0,
		`^game/levels/a.scene.yaml\ngame/levels/ground.tileset.yaml\ngame/levels/images/ground.png\ngame/levels/images/tall-ff00ff.png\n$`,
		`^Not carried over:\nmaps/a.tmx:5: the blend mode "multiply"\n$`)
	succeed(t, "check", "game")
	diorama("import", "maps/a.tmx", "-o", "game/levels/a.scene.yaml").want(t, 1, "", "exists already; .*--force")
	diorama("import", "maps/a.tmx", "-o", "game/levels/a.scene.yaml", "--force").want(t, 0, `^game/levels/a.scene.yaml\n$`, "blend mode")
}

func TestImportRefusesWrongUsageAndMissingMaps(t *testing.T) {
	workOnMap(t, "", "")
	diorama("import").want(t, 2, "", "MAP is missing")
	diorama("import", "maps/a.tmx").want(t, 2, "", "-o SCENE is missing")
	diorama("import", "maps/a.tmx", "-o", "maps/a.tmx", "--force").want(t, 2, "", "ends in .scene.yaml")
	diorama("import", "maps/a.tmx", "-o", "game/diorama.yaml", "--force").want(t, 2, "", "ends in .scene.yaml")
	diorama("import", "maps/b.tmx", "-o", "b.scene.yaml").want(t, 1, "", "there is no file maps/b.tmx")
}

// runTiled runs one of Tiled's programs, with settings of its own.
func runTiled(t *testing.T, program string, args ...string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skip(program, "is missing; scripts/setup test installs it")
	}
	cmd := exec.Command(program, args...)
	home := t.TempDir()
	cmd.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home, "XDG_RUNTIME_DIR="+home)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", program, err, out)
	}
}

func readPNG(t *testing.T, name string) image.Image {
	t.Helper()
	img, err := png.Decode(strings.NewReader(read(t, name)))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// importAndRender returns the picture of a map's scene, which must pass the check.
func importAndRender(t *testing.T, mapFile string, size image.Point) image.Image {
	t.Helper()
	needHost(t)
	if err := needDisplay("render"); err != nil {
		t.Skip(err)
	}
	if r := diorama("import", mapFile, "-o", "game/a.scene.yaml"); r.status != 0 {
		t.Fatalf("%+v", r)
	}
	succeed(t, "check", "game/a.scene.yaml")
	if r := diorama("render", "game/a.scene.yaml", "-o", "ours.png", "--screen", fmt.Sprintf("%dx%d", size.X, size.Y)); r.status != 0 {
		t.Fatalf("%+v", r)
	}
	return readPNG(t, "ours.png")
}

// wantAlike compares a picture with the part of another that starts at a point, laid over a
// background. At most a percentage of the pixels may differ.
func wantAlike(t *testing.T, got, reference image.Image, from image.Point, background color.NRGBA, most float64) {
	t.Helper()
	want := image.NewNRGBA(got.Bounds())
	draw.Draw(want, want.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	draw.Draw(want, want.Rect, reference, from, draw.Over)
	var wrong, drawn int
	for y := range want.Rect.Dy() {
		for x := range want.Rect.Dx() {
			if !near(got.At(x, y), want.NRGBAAt(x, y)) {
				wrong++
			}
			if want.NRGBAAt(x, y) != background {
				drawn++
			}
		}
	}
	area := float64(want.Rect.Dx() * want.Rect.Dy())
	if float64(drawn) < area/10 {
		t.Errorf("the reference has only %d pixels to compare", drawn)
	}
	if percent := 100 * float64(wrong) / area; percent > most {
		t.Errorf("%.3f%% of the pixels differ, want at most %v%%", percent, most)
	} else {
		t.Logf("%.3f%% of the pixels differ", percent)
	}
}

func TestImportedMapsLookAsTiledDrawsThem(t *testing.T) {
	const objects = `<object id="1" gid="11" x="20" y="70"/><object id="2" gid="2147483659" x="40" y="60" width="96" height="32"/>
<object id="3" gid="1073741826" x="100" y="120" width="48" height="48" rotation="90"/><object id="4" gid="8" x="150" y="10" width="48" height="80"/>
<object id="5" gid="2147483655" x="30" y="80"/><object id="6" gid="6" x="60" y="130" width="32" height="32"/><object id="7" gid="11" x="0" y="40" visible="0"/>`
	navy := color.NRGBA{R: 0x20, G: 0x30, B: 0x60, A: 255}
	for name, c := range map[string]struct {
		attributes, layers string
		// size is the map's, if it is infinite. Tiled's picture grows by offsets, and the map starts in it at from.
		size, from image.Point
		most       float64
	}{
		"flips, margin, spacing and animation": {layers: tileLayer("", true, 1, 2, 3, 4, 5, 6, 0)},
		"large tiles with an offset and a key": {layers: tileLayer("", false, 1) + tileLayer("", true, 7, 0, 0, 0, 0, 10, 0, 0, 0, 0, 0)},
		"a collection in a tile layer":         {layers: tileLayer("", true, 11, 0, 0, 0, 14, 0, 0)},
		"groups": {from: image.Pt(0, 3), layers: tileLayer("", false, 1, 2) + tileLayer(`visible="0"`, false, 3) +
			`<group name="G" offsetx="5" offsety="-3" opacity="0.8" tintcolor="#ffc080">` + tileLayer(`offsetx="2" opacity="0.7" tintcolor="#80ffff"`, false, 4, 0, 5) + `</group>`},
		"objects from the top down": {layers: `<objectgroup name="O">` + objects + `</objectgroup>`},
		"objects by index":          {layers: `<objectgroup name="O" draworder="index" tintcolor="#80ff80" opacity="0.75">` + objects + `</objectgroup>`},
		"a turned object":           {most: 1.5, layers: `<objectgroup name="O"><object id="1" gid="11" x="20" y="70" width="96" height="64" rotation="25"/></objectgroup>`},
		"image layers": {layers: `<imagelayer name="A" offsetx="7" offsety="60" repeatx="1"><image source="crate.png"/></imagelayer>
<imagelayer name="B" offsetx="30" offsety="9" opacity="0.5"><image source="tall.png" trans="ff00ff"/></imagelayer>`},
		"a repeated image": {layers: `<imagelayer name="A" offsetx="7" offsety="5" repeatx="1" repeaty="1" tintcolor="#ff8080"><image source="post.png"/></imagelayer>`},
		"parallax and a background": {attributes: `backgroundcolor="#203060" parallaxoriginx="10"`,
			layers: `<group name="G" parallaxx="0.5">` + tileLayer(`parallaxy="2"`, false, 1, 0, 0, 2, 0) + `</group>`},
		"infinite": {attributes: `infinite="1"`, size: image.Pt(768, 512),
			layers: `<layer name="T" width="12" height="9"><data encoding="csv">` + mapChunk(-32, -16) + mapChunk(0, 0) + `</data></layer><objectgroup name="O">` + objects + `</objectgroup>`},
		"infinite with a camera": {attributes: `infinite="1" backgroundcolor="#203060"`, size: image.Pt(256, 512),
			layers: `<layer name="T" width="12" height="9" parallaxx="0.5"><data encoding="csv">` + mapChunk(16, -16) + mapChunk(16, 0) + `</data></layer>`},
	} {
		t.Run(name, func(t *testing.T) {
			workOnMap(t, c.attributes, c.layers)
			runTiled(t, "tmxrasterizer", "--no-smoothing", "maps/a.tmx", "theirs.png")
			theirs := readPNG(t, "theirs.png")
			background := black
			if strings.Contains(c.attributes, "backgroundcolor") {
				background = navy
			}
			if c.size == (image.Point{}) {
				c.size = image.Pt(12*16, 9*16)
			} else if theirs.Bounds().Size() != c.size {
				t.Errorf("Tiled's picture is %v, want %v", theirs.Bounds().Size(), c.size)
			}
			wantAlike(t, importAndRender(t, "maps/a.tmx", c.size), theirs, c.from, background, c.most)
		})
	}
}

func TestAMapThatTiledExportsAsJSONImportsAsItsTMXDoes(t *testing.T) {
	workOnMap(t, `infinite="1" backgroundcolor="#80203060"`, `<properties><property name="music" value="a&#10;b"/></properties>
<layer id="1" name="T" width="12" height="9" tintcolor="#ff8000"><data encoding="csv">`+mapChunk(-16, 0)+`</data></layer>
<group id="2" name="G" parallaxx="0.5" visible="0"><imagelayer id="3" name="I" offsetx="3"><image source="tall.png" trans="ff00ff"/></imagelayer></group>
<objectgroup id="4" name="O" opacity="0.3">
<object id="1" gid="2147483656" x="1.5" y="2" width="24" height="40"><properties><property name="a" type="object" value="2"/><property name="b" type="color" value="#80ff0000"/><property name="c" type="bool" value="true"/></properties></object>
<object id="2" type="zone" x="5" y="6" width="7" height="8"><ellipse/></object><object id="3" x="5" y="6"><point/></object>
<object id="4" x="5" y="6" rotation="10"><polygon points="0,0 9,1.5 3,-4"/></object><object id="5"><polyline points="0,0 9,1"/></object>
<object id="6" width="80" height="40"><text wrap="1" halign="center" color="#ff0000">Hi there</text></object></objectgroup>`)
	runTiled(t, "tiled", "--export-map", "json", "--embed-tilesets", "maps/a.tmx", "maps/b.json")
	runTiled(t, "tiled", "--export-map", "tmx", "--embed-tilesets", "maps/a.tmx", "maps/b.tmx")
	var scenes []string
	for _, name := range []string{"maps/b.tmx", "maps/b.json"} {
		if r := diorama("import", name, "-o", "game/a.scene.yaml", "--force"); r.status != 0 {
			t.Fatalf("%+v", r)
		}
		succeed(t, "check", "game")
		_, text, _ := strings.Cut(read(t, "game/a.scene.yaml"), "\n") // the first line names the map
		scenes = append(scenes, text)
	}
	if diff := cmp.Diff(scenes[0], scenes[1]); diff != "" {
		t.Errorf("-TMX +JSON:\n%s", diff)
	}
}

func TestImportedTextWrapsAndAlignsInItsObject(t *testing.T) {
	workOnMap(t, "", `<objectgroup name="O"><object id="1" x="100" y="20" width="60" height="100"><text wrap="1" valign="bottom" color="#ffffff">MM MM MM</text></object></objectgroup>`)
	img := importAndRender(t, "maps/a.tmx", image.Pt(192, 144))
	var ink image.Rectangle
	for y := range 144 {
		for x := range 192 {
			if !near(img.At(x, y), black) {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if !ink.In(image.Rect(100, 55, 160, 120)) || ink.Dy() < 25 || ink.Min.X > 104 || ink.Max.Y < 112 {
		t.Errorf("the letters cover %v, want lines at the bottom left of (100,20)-(160,120)", ink)
	}
}

func TestStickerKnightImports(t *testing.T) {
	knight, err := filepath.Abs("../../../shared/knight")
	if _, missing := os.Stat(knight); err != nil || missing != nil {
		t.Skip("there is no Sticker Knight beside the repository")
	}
	for name, c := range map[string]struct {
		size       image.Point
		background color.NRGBA
		// With no picture, tmxrasterizer makes one.
		picture string
	}{
		"map/sandbox.tmx":  {image.Pt(2528, 1440), color.NRGBA{R: 0x27, G: 0xb9, B: 0x9a, A: 255}, "level.png"},
		"map/sandbox2.tmx": {image.Pt(2560, 992), color.NRGBA{R: 0x35, G: 0x49, B: 0x5e, A: 255}, ""},
		"ui/title.json":    {image.Pt(1216, 832), color.NRGBA{R: 0x3b, G: 0x97, B: 0xd3, A: 255}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			workIn(t, nil)
			picture := filepath.Join(knight, c.picture)
			if c.picture == "" {
				picture = "theirs.png"
				// tmxrasterizer 1.8 does not load templates.
				runTiled(t, "tiled", "--export-map", "tmx", "--detach-templates", filepath.Join(knight, name), "detached.tmx")
				runTiled(t, "tmxrasterizer", "detached.tmx", picture)
			}
			wantAlike(t, importAndRender(t, filepath.Join(knight, name), c.size), readPNG(t, picture), image.Point{}, c.background, 1.5)
		})
	}
}
