package sound_test

import (
	"fmt"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/sound"
)

func ExampleOnce() {
	w := ecs.NewWorld()

	chime := sound.New("sounds/coin.wav")
	chime.Pitch = 1.2
	sound.Once(w, chime)

	for _, played := range ecs.Events[sound.Sound](w) {
		fmt.Println(played.Clip, played.Group)
	}
	// Output: sounds/coin.wav effects
}

func ExampleVolumes() {
	w := ecs.NewWorld()

	ecs.MutResource[sound.Volumes](w).Set("music", 0.25)

	volumes := ecs.Resource[sound.Volumes](w)
	fmt.Println(volumes.Of("music"), volumes.Of(sound.Master))
	// Output: 0.25 1
}
