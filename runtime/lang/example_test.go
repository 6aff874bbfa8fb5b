package lang_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/lang"
)

var files = fstest.MapFS{
	"diorama.yaml":    {Data: []byte("languages: {en: en.yaml, de: de.yaml}")},
	"en.yaml":         {Data: []byte(`{menu: {play: Play}, coins: "{0} coins"}`)},
	"de.yaml":         {Data: []byte(`{menu: {play: Spielen}, coins: "{0} Münzen"}`)},
	"main.scene.yaml": {Data: []byte("entities: [{canvas: {}, children: [{id: play, fit: {}, text: {key: menu.play}}]}]")},
}

func Example() {
	g := game.New(files)
	defer g.Close()
	if err := g.Load(""); err != nil {
		log.Println(err)
	}

	w := g.World()
	for _, code := range lang.All(w) {
		if err := lang.Set(w, code); err != nil {
			log.Println(err)
		}
		fmt.Println(lang.Current(w), lang.Text(w, "menu.play"), lang.Text(w, "coins", "3"))
	}
	// Output:
	// en Play 3 coins
	// de Spielen 3 Münzen
}
