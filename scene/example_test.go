package scene_test

import (
	"fmt"
	"log"

	"github.com/diorama-editor/diorama/scene"
)

// An edit replaces the text of one value, and undoing it gives back the file.
func Example() {
	d, err := scene.Parse("level.scene.yaml", []byte(`entities:
  - name: Knight
    game.Health: {max: 5}   # hearts
`), nil)
	if err != nil {
		log.Fatal(err)
	}
	knight, err := d.Find("Knight")
	if err != nil {
		log.Fatal(err)
	}
	history := scene.NewHistory(d)
	err = history.Do("Raise health", func(tx *scene.Tx) error {
		return tx.Set(knight, scene.Path{"game.Health", "max"}, scene.Int(8))
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", d.Bytes())
	history.Undo()
	fmt.Println("modified:", history.Modified())
	// Output:
	// entities:
	//   - name: Knight
	//     game.Health: {max: 8}   # hearts
	// modified: false
}

func ExampleDocument_Check() {
	known := &scene.Schema{Components: []scene.Field{{
		Name: "game.Health", Kind: scene.KindStruct,
		Fields: []scene.Field{{Name: "max", Kind: scene.KindInt, Default: scene.Int(3)}},
	}}}
	d, err := scene.Parse("level.scene.yaml", []byte(`entities:
  - game.Health: {max: 2.5}
  - game.Health: {mx: 5}
`), known)
	if err != nil {
		log.Fatal(err)
	}
	for _, finding := range d.Check(nil) {
		fmt.Println(finding.Severity, finding)
	}
	// Output:
	// error level.scene.yaml:2:24: game.Health.max is 2.5; it must be a whole number
	// warning level.scene.yaml:3:19: unknown field "mx" in game.Health; did you mean "max"?
}
