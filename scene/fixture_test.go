package scene_test

import (
	"math"
	"testing"

	"github.com/diorama-editor/diorama/scene"
)

func field(name string, kind scene.Kind, def string) scene.Field {
	return scene.Field{Name: name, Kind: kind, Default: yaml(def)}
}

func yaml(text string) scene.Value {
	v, err := scene.ParseValue(text)
	if err != nil {
		panic(err)
	}
	return v
}

func component(name string, fields ...scene.Field) scene.Field {
	return scene.Field{Name: name, Kind: scene.KindStruct, Fields: fields}
}

func axis(name string) scene.Field {
	return component(name,
		scene.Field{Name: "anchor", Kind: scene.KindFloat, Default: yaml("0.5"), Without: "stretch"},
		scene.Field{Name: "stretch", Kind: scene.KindVector, Default: yaml("[0, 1]"), Optional: true},
		scene.Field{Name: "size", Kind: scene.KindFloat, Default: yaml("100"), Without: "stretch"},
		scene.Field{Name: "margin", Kind: scene.KindFloat, Default: yaml("0"), With: "stretch"},
	)
}

var schema = &scene.Schema{Components: []scene.Field{
	{Name: "transform", Kind: scene.KindStruct, Always: true, Fields: []scene.Field{
		field("position", scene.KindVector, "[0, 0]"), field("rotation", scene.KindFloat, "0"),
	}},
	component("camera",
		scene.Field{Name: "height", Kind: scene.KindFloat, Default: yaml("720"), Range: &scene.Range{Max: math.MaxFloat64, Above: true}},
		field("background", scene.KindColor, `"#000000"`)),
	component("sprite",
		scene.Field{Name: "image", Kind: scene.KindAsset, Of: "image", Default: yaml(`""`)},
		scene.Field{Name: "color", Kind: scene.KindColor, Default: yaml(`"#ffffff"`), Was: []string{"tint"}},
		field("size", scene.KindVector, "[100, 100]"), field("flipX", scene.KindBool, "false"),
		scene.Field{Name: "sortDepth", Kind: scene.KindInt, Computed: true}),
	component("text", field("value", scene.KindText, `""`),
		scene.Field{Name: "align", Kind: scene.KindChoice, Default: yaml("left"), Choices: []string{"left", "center"}}),
	{Name: "canvas", Kind: scene.KindStruct, Implies: []string{"rect"}, Fields: []scene.Field{
		{Name: "camera", Kind: scene.KindEntity, Of: "camera", Default: yaml(`""`)},
	}},
	{Name: "rect", Kind: scene.KindStruct, Within: "canvas", Fields: []scene.Field{axis("x"), axis("y")}},
	component("tilemap", field("cellSize", scene.KindVector, "[16, 16]"), field("cells", scene.KindGrid, "{}")),
	component("game.Patrol", field("laps", scene.KindInt, "1"), field("wait", scene.KindDuration, "1s"),
		field("target", scene.KindEntity, `""`),
		scene.Field{Name: "points", Kind: scene.KindList, Default: yaml("[]"), Elem: &scene.Field{Kind: scene.KindVector, Default: yaml("[0, 0]")}}),
}}

type fataler interface {
	Helper()
	Fatalf(string, ...any)
}

func parse(t fataler, text string) *scene.Document {
	t.Helper()
	d, err := scene.Parse("a.scene.yaml", []byte(text), schema)
	if err != nil {
		t.Fatalf("Parse: %v\n%s", err, text)
	}
	return d
}

func find(t *testing.T, d *scene.Document, selector string) scene.Handle {
	t.Helper()
	if selector == "" {
		return scene.Root
	}
	h, err := d.Find(selector)
	if err != nil {
		t.Fatal(err)
	}
	return h
}
