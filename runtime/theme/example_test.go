package theme_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/theme"
)

var files = fstest.MapFS{
	"diorama.yaml":     {Data: []byte("theme: main.theme.yaml")},
	"main.theme.yaml":  {Data: []byte(`colors: {accent: "#ff8000"}`)},
	"night.theme.yaml": {Data: []byte(`colors: {accent: "#000080"}`)},
	"main.scene.yaml":  {Data: []byte("entities: [{sprite: {color: $accent}}]")},
}

func Example() {
	g := game.New(files)
	defer g.Close()
	if err := g.Load(""); err != nil {
		log.Println(err)
	}

	w := g.World()
	if err := theme.Set(w, "night.theme.yaml"); err != nil {
		log.Println(err)
	}
	accent, _ := theme.Color(w, "accent")
	fmt.Println(theme.Current(w), accent)
	// Output: night.theme.yaml {0 0 128 255}
}
