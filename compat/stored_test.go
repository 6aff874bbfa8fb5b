package compat

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/released"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/scene"
)

func TestAReleasedProjectOpensWhole(t *testing.T) {
	released.Each(t, func(t *testing.T, release released.Release) {
		recorded := released.LeavesOf(t, release.Read(t, "project.json"))
		recorded.Expect(t, released.LeavesOf(t, meaningOf(t, release.Fixture("project"))))
	})
}

// meaning is all that Diorama makes of a project's files.
type meaning struct {
	Settings scene.Project
	// Components are the game's own, from the project's cache.
	Components map[string]scene.Field
	// Worlds holds the dump of each scene.
	Worlds map[string]json.RawMessage
}

// meaningOf reads the project in dir. It fails the test for an error in a file, for a key that
// is not known, and for a scene that would not be saved as it is.
func meaningOf(t *testing.T, dir string) []byte {
	p := project.Open(dir)
	if len(p.Findings) > 0 {
		t.Error(p.Findings)
	}
	m := meaning{Settings: p.Project, Components: map[string]scene.Field{}, Worlds: map[string]json.RawMessage{}}
	for _, component := range p.Schema.Components {
		if stage.BuiltInSchema().Component(component.Name) == nil {
			m.Components[component.Name] = component
		}
	}
	for _, name := range p.Files(".") {
		switch filekind.In(p.Project, name) {
		case nil:
		case filekind.Scene:
			m.Worlds[name] = worldOf(t, p, documentOf(t, p, name))
		default:
			documentOf(t, p, name)
		}
	}
	data, err := json.Marshal(m)
	must(t, err)
	return data
}

func documentOf(t *testing.T, p *project.Project, name string) *scene.Document {
	data, err := p.ReadFile(name, name)
	must(t, err)
	d, err := p.Parse(name, name, data)
	must(t, err)
	if findings := d.Check(nil); len(findings) > 0 {
		t.Error(findings)
	}
	if !bytes.Equal(d.Bytes(), data) {
		t.Errorf("%s would be saved with other bytes", name)
	}
	return d
}

func worldOf(t *testing.T, p *project.Project, d *scene.Document) []byte {
	s := stage.New()
	defer s.Close()
	must(t, bind.Register(&s.Components, "game.Creature", usualCreature))
	must(t, s.Open(p.FS(), p.Project))
	s.Load(d, nil)
	for _, failure := range s.Schedule.RunEditing() {
		t.Error(failure)
	}
	var dump bytes.Buffer
	must(t, s.Dump(&dump, nil))
	return dump.Bytes()
}

// creature is a game's component with a field of each kind, and each tag.
type creature struct {
	_       struct{} `doc:"A creature." implies:"sprite"`
	Health  int      `min:"0" max:"9" was:"hp" doc:"Hits that it survives."`
	Speed   float64  `above:"0" step:"0.5" scene:"pace"`
	Tame    bool
	Story   string `editor:"multiline"`
	Gait    string `choices:"walk,fly"`
	Height  int    `when:"gait=fly"`
	Rest    time.Duration
	Home    geom.Vec2
	Glow    color.NRGBA
	Watcher ecs.Entity `entity:"camera"`
	Skin    string     `asset:"image"`
	Armour  opt.Value[int]
	Trick   string `among:"tricks"`
	Tricks  []struct {
		Name  string
		Tries int `default:"1"`
	}
	Hurt bool `scene:",computed"`
}

var usualCreature = creature{Health: 3, Speed: 1, Gait: "walk"}

// TestRecordProject starts from the last release's project. Give its scenes whatever this
// version has added to the format, and run it again.
func TestRecordProject(t *testing.T) {
	release := released.Recording(t)
	dir := release.Fixture("project")
	if _, err := os.Stat(dir); err != nil {
		must(t, os.CopyFS(dir, os.DirFS(released.All[len(released.All)-2].Fixture("project"))))
	}
	s := stage.New()
	must(t, bind.Register(&s.Components, "game.Creature", usualCreature))
	must(t, project.Open(dir).RememberComponents(s.Components.Schema()))
	must(t, everyField(t, s.Components.Schema()).Save(filepath.Join(dir, "every-field.scene.yaml")))
	var text bytes.Buffer
	must(t, json.Indent(&text, meaningOf(t, dir), "", ""))
	release.Write(t, "project.json", bytes.ReplaceAll(text.Bytes(), []byte(",\n"), []byte(",")))
}

// everyField returns a scene with an entity for each component, whose fields are not at their defaults.
func everyField(t *testing.T, schema *scene.Schema) *scene.Document {
	d, err := scene.Parse("every-field.scene.yaml", []byte("format: 1\nentities:\n  - name: Canvas\n    canvas: {}\n"), schema)
	must(t, err)
	canvas := d.Children(scene.Root)[0]
	_, err = d.Apply(func(tx *scene.Tx) error {
		for _, component := range schema.Components {
			keys := scene.Map().With("name", scene.Text(component.Name)).With("id", scene.Text(component.Name))
			if _, err := tx.Add(canvas, -1, keys.With(component.Name, unusual(&component))); err != nil {
				return fmt.Errorf("%s: %w", component.Name, err)
			}
		}
		return nil
	})
	must(t, err)
	return d
}

// unusual returns a sound value of a field that is not its default, where there is one.
func unusual(f *scene.Field) scene.Value {
	number := func(candidates ...float64) float64 {
		usual, _ := f.Default.Float()
		i := slices.IndexFunc(candidates, func(n float64) bool { return n != usual && f.Range.Contains(n) })
		return candidates[max(i, 0)]
	}
	switch f.Kind {
	case scene.KindStruct:
		v := scene.Map()
		for i := range f.Fields {
			child := &f.Fields[i]
			if !child.Computed && child.Among == "" && child.Without == "" {
				v = v.With(child.Name, unusual(child))
			}
		}
		return v
	case scene.KindList:
		return scene.List(unusual(f.Elem))
	case scene.KindMap:
		return scene.Map().With("key", unusual(f.Elem))
	case scene.KindGrid:
		return scene.Map().With("-1", scene.Text("2h | 3")).With("0", scene.Text(". 1 2vd"))
	case scene.KindBool:
		usual, _ := f.Default.Bool()
		return scene.Bool(!usual)
	case scene.KindInt:
		return scene.Int(int64(number(2, 3, 1)))
	case scene.KindFloat:
		return scene.Number(number(2.5, 0.25, 0.75))
	case scene.KindVector:
		return scene.Vector(number(12, 0.25), number(34, 0.75))
	case scene.KindChoice:
		return scene.Text(f.Choices[(f.Choice(f.Default)+1)%len(f.Choices)])
	case scene.KindColor:
		return scene.Text("#12345678")
	case scene.KindDuration:
		return scene.Text("750ms")
	case scene.KindAsset:
		return scene.Text("art/" + f.Of)
	case scene.KindEntity:
		return scene.Text(cmp.Or(f.Of, "sprite"))
	case scene.KindField:
		return scene.Text("transform.rotation")
	default:
		return scene.Text("some text")
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
