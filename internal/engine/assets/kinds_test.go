package assets_test

import (
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/assets"
)

func TestAFilesNameGivesItsKindAndStem(t *testing.T) {
	for _, c := range []struct {
		name string
		kind *assets.Kind
		stem string
	}{
		{"art/Hero.PNG", assets.Image, "Hero"},
		{"art/hero.v2.png", assets.Image, "hero.v2"},
		{"levels/one.scene.yaml", assets.Scene, "one"},
		{"levels/One.Scene.yml", assets.Scene, "One"},
		{"diorama.yaml", assets.Project, "diorama"},
		{"my-diorama.yaml", assets.File, "my-diorama"},
		{"strings/en.yaml", assets.File, "en"},
		{"fonts.ttf/README", assets.File, "README"},
		{"İ.ogg", assets.Sound, "İ"},
	} {
		if kind, stem := assets.KindOf(c.name), assets.Stem(c.name); kind != c.kind || stem != c.stem {
			t.Errorf("%s is the %s %q, want the %s %q", c.name, kind.Name, stem, c.kind.Name, c.stem)
		}
	}
}
