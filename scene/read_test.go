package scene_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/diorama-editor/diorama/scene"
)

func utf16Text(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestOrdinaryFormsReadAlikeAndSaveUnchanged(t *testing.T) {
	const clean = "entities:\n  - name: é😀/\n    active: false\n    sprite: {image: a/b.png, color: \"#ffaa00\", size: [64, 1000]}\n"
	want := outline(parse(t, clean))
	for name, text := range map[string]string{
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"BOM":             "\ufeff" + clean,
		"UTF-16LE":        utf16Text("\ufeff"+clean, binary.LittleEndian),
		"UTF-16BE no BOM": utf16Text(clean, binary.BigEndian),
		"markers":         "%YAML 1.1\n---\n" + clean + "...\n---\n",
		"JSON":            "{\n\t\"entities\": [{\"name\": \"\\u00e9\\ud83d\\ude00\\/\", \"active\": false,\n\t\"sprite\": {\"image\": \"a\\/b.png\", \"color\": \"#ffaa00\", \"size\": [64, 1e3]}}]\n}",
		"typed":           "Entities:\n- NAME: é😀/\n  Active: Off\n  Sprite: {Image: .\\a\\b.png, color: '#FA0', size: ['064', 1_000]}\n  children:\n",
		"merged":          "x-a: &a {image: a/b.png, size: [1, 1]}\nentities:\n- {name: é😀/, active: n, sprite: {<<: [*a, {color: '#fa0'}], size: [64, 1000]}}",
	} {
		d := parse(t, text)
		if got := outline(d); got != want || len(d.Check(nil)) > 0 {
			t.Errorf("%s reads as %swant %s%v", name, got, want, d.Check(nil))
		}
		undo, err := d.Apply(func(tx *scene.Tx) error { return tx.Set(1, scene.Path{"name"}, scene.Text("x")) })
		if err == nil {
			_, err = d.Apply(undo)
		}
		if err != nil || string(d.Bytes()) != text {
			t.Errorf("%s: error %v, saved as %q", name, err, d.Bytes())
		}
	}
}

func findings(text string) scene.Findings {
	d, err := scene.Parse("a.scene.yaml", []byte(text), schema)
	var found scene.Findings
	if errors.As(err, &found) {
		return found
	}
	return d.Check(func(_, path string) error {
		if path == "gone.png" {
			return errors.New("there is no file gone.png")
		}
		return nil
	})
}

func TestFindingsNameThePlaceAndTheCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"- name: A|\tactive: no|", `unreadable 3:1 .*tab`},
		{"- name: A|  sprite:|    flipX: no|\t  size: [1, 2]|", `unreadable 5:1 .*tab`},
		{"- name: A|<<<<<<< HEAD|  id: a|=======|  id: b|>>>>>>> x|", `unreadable 3:1 .*merge conflict`},
		{"- name: A|  name: B|", `unreadable 3:3 duplicate key "name"`},
		{"- name: A|---|entities:|", `unreadable 3:1 a second document`},
		{"- name: \"A|- name: B|", `unreadable 2:9 this quote is never closed`},
		{"- sprite: {color: #f00}|- name: B|", `unreadable 2:19 .*colour needs quotes`},
		{"- name: a: b|", `unreadable 2:10 a colon`},
		{"- name: A|  sprite:|     flipX: no|    size: [1, 2]|", `unreadable 5:5 .*indentation`},
		{"- sprite: *nope|", `unreadable 2:11 no anchor &nope`},
		{"- &a {children: [*a]}|", `unreadable 2:18 .*never end`},
		{"- name: caf\xe9|", `unreadable 2:12 .*UTF-8`},
		{"- name: a\x00|", `unreadable 2:10 .*control character`},
		{"- name:\u00a0A|  id: a|", `unreadable 2:8 .*no-break space`},
		{"- id: a|  name:\u00a0A|  active: no|", `unreadable 3:8 .*no-break space`},
		{"- name: A|```|", `unreadable 3:1 .*Markdown`},
		{"- id:|", `error 2:6 id has no value; give it one`},
		{"format: 2|", `unreadable 2:9 .*newer`},
		{"- sprite:|    color: #f00|", `error 3:11 .*comment`},
		{"- transform: {position: [1,5, 2]}|", `error 2:25 .*decimal comma`},
		{"- transform: {rotation: 1,5}|", `error 2:27 .*decimal comma; write 1.5`},
		{"- transform:|    rotation: 1,5|", `error 3:15 .*decimal comma; write 1.5`},
		{"- transform: {rotation: .nan}|", `error 2:25 .*finite number`},
		{"- text: {value: Hello, world}|", `error 2:24 .*quotes`},
		{"- text: {align:center}|", `error 2:10 .*space after the colon`},
		{"- text: {align: centre}|", `error 2:17 .*did you mean "center"`},
		{"- {id: a}|- {id: a}|", `error 3:8 duplicate id "a"`},
		{"- {sprite: {}, Sprite: {}}|", `error 2:16 duplicate key`},
		{"- canvas:|  rect: {x: {stretch: [0, 1], size: 2}}|", `error 3:31 .*use margin`},
		{"- just text|", `error 2:3 an entity is a map`},
		{"- children: 3|", `error 2:13 .*a list`},
		{"- sprite: {image: /etc/x.png}|", `error 2:19 .*outside the project`},
		{"- sprit: {}|", `warning 2:3 .*did you mean "sprite"`},
		{"- sprite:|  flipX: no|", `warning 3:3 .*indent it`},
		{"- name: é😀|  sprite: {image: é😀, colour: '#fff'}|", `warning 3:23 .*did you mean "color"`},
		{"- sprite: {image: gone.png}|", `warning 2:19 .*gone.png`},
		{"- canvas: {camera: cam}|", `warning 2:20 .*no entity has`},
		{"- {id: c, canvas: {camera: c}}|", `warning 2:28 .*has no camera`},
		{"- rect:|  children: [{rect: {}}]|", `warning 2:8 .*outside any canvas`},
	} {
		var got []string
		for _, f := range findings(entities(c.text)) {
			got = append(got, fmt.Sprintf("%s %d:%d %s", f.Severity, f.Line, f.Column, f.Message))
		}
		if len(got) != 1 || !regexp.MustCompile("^"+c.want).MatchString(got[0]) {
			t.Errorf("%q gives %q, want /%s/", c.text, got, c.want)
		}
	}
}

func TestAFileOfAnotherKindIsCalledThat(t *testing.T) {
	for text, want := range map[string]string{
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR": "not a text file",
		"```yaml\nentities: []\n```\n":        "Markdown",
	} {
		if got := findings(text); len(got) != 1 || !strings.Contains(got[0].Message, want) {
			t.Errorf("%q gives %v, want %q", text, got, want)
		}
	}
	_, found := scene.ReadProject(fstest.MapFS{scene.ProjectFile: {Data: []byte("- a\n")}})
	if len(found) != 1 || strings.Contains(found[0].Message, "scene") {
		t.Errorf("a project file that holds a list gives %v", found)
	}
}

func TestAllFindingsAreReportedAndFollowEdits(t *testing.T) {
	d := parse(t, entities("- name: A|- name: B|  camera: {height: x, background: y}|  odd: 1|"))
	b := find(t, d, "B")
	if _, err := d.Apply(func(tx *scene.Tx) error { return tx.Delete(find(t, d, "A")) }); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, f := range d.Check(nil) {
		got = append(got, fmt.Sprintf("%d %t %s", f.Line, f.Entity == b, f.Field))
	}
	if diff := cmp.Diff([]string{"3 true camera.height", "3 true camera.background", "4 true odd"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestLimitsAreNamed(t *testing.T) {
	bomb := func(seed, format string) string {
		text := "x-0: &a0 " + seed + "\n"
		for i := 1; i < 10; i++ {
			text += fmt.Sprintf("x-%d: &a%d "+format+"\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 10))
		}
		return text
	}
	nested := func(n int) string {
		return "entities: [" + strings.Repeat("{children: [", n-1) + "{}" + strings.Repeat("]}", n-1) + "]"
	}
	sixLevels, _, _ := strings.Cut(bomb("{}", "{children: [%s]}"), "x-7")
	for want, text := range map[string]string{
		"50,000,000 values":  bomb("[1]", "[%s]"),
		"1,000,000 entities": sixLevels + "entities: [*a6]",
		"1,000 levels":       nested(1001),
		"128 MiB":            strings.Repeat(" ", scene.MaxFileSize+1),
	} {
		if got := findings(text); len(got) != 1 || !strings.Contains(got[0].Message, "limit of "+want) {
			t.Errorf("got %v, want the limit of %s", got, want)
		}
	}
	if got := findings(nested(1000)); len(got) > 0 {
		t.Errorf("at the limit: %v", got)
	}
}

func TestFindListsCandidates(t *testing.T) {
	d := parse(t, entities(`- name: HUD|  children: [{name: a/b, id: slash}, {name: "@x"}, {name: Twin}, {name: Twin}]|`))
	for selector, want := range map[string]string{
		`HUD/a\/b`: `HUD/a\/b`, `@slash`: `HUD/a\/b`, `HUD/\@x`: `HUD/\@x`,
		"HUD/Twin": "2 entities match", "Twin": "HUD/Twin  (line 3)", "HUD/Nope": `HUD/a\/b  @slash`, "@slsh": "@slash",
	} {
		h, err := d.Find(selector)
		got := d.Path(h)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("Find(%q) gives %q, want %q", selector, got, want)
		}
	}
}

func TestProjectHasDefaultsAndFindings(t *testing.T) {
	project, found := scene.ReadProject(fstest.MapFS{scene.ProjectFile: {Data: []byte(
		"Name: Demo\nscreens: [1280x720, [720, 1280]]\nwindow: {size: 640 x 480}\ntps: fast\nfiltre: nearest\nactions: {jump: [space, GamepadA]}\n")}})
	want := scene.Project{
		Name: "Demo", Screens: []image.Point{{1280, 720}, {720, 1280}}, Window: scene.Window{Size: image.Pt(640, 480)},
		DeadZone: 0.15, SaveVersion: 1, RewindMemory: 256, TPS: 60, Filter: "linear", Actions: map[string][]string{"jump": {"space", "GamepadA"}},
	}
	if diff := cmp.Diff(want, project); diff != "" {
		t.Error(diff)
	}
	if !regexp.MustCompile(`^diorama.yaml:4:6: tps .*\ndiorama.yaml:5:1: .*"filter"\?$`).MatchString(found.Error()) {
		t.Errorf("findings:\n%v", found)
	}
}
