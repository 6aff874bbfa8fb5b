package main

import (
	"testing"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/sound"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

func TestSettingsByKeyboard(t *testing.T) {
	d := start(t)
	d.tap("Down Enter Down Enter")
	d.write("Fox")
	d.tap("Enter Down Enter")
	if d.world.IsActive(find(d.world, "fire")) {
		t.Error("the fire burns with its toggle off")
	}

	d.tap("Up Right Right Right")
	if got := ecs.Resource[sound.Volumes](d.world).Of("effects"); got != 0.7 {
		t.Errorf("two steps up from 0.6, the effects are at %v, want 0.7", got)
	}

	d.tap("Down Enter Escape")
	d.wantFocus("Home/Settings")
	d.wantText("greeting", "Good evening, Fox")
	d.tap("Up Enter")
	d.wantText("load-label", "Load: 23 of 25 kg")
}

func TestInventoryByKeyboard(t *testing.T) {
	d := start(t)
	d.tap("Enter Right")
	d.wantText("item-name", "Rye bread")
	for range 2 {
		d.tap("Enter")
		d.wantFocus("Details/Use")
		d.tap("Enter")
		d.wantFocus("Slots/Bread")
	}
	d.wantText("load-label", "Load: 22 of 40 kg")
	if !component[ui.Control](d, "use").Disabled {
		t.Error("Use still works with no bread left")
	}

	d.tap("Down Down Down Down")
	d.wantText("item-name", "Toadstool")
	if slots := component[ui.Scroll](d, "slots"); slots.Offset.Y == 0 {
		t.Error("the slots have not scrolled to the last row")
	}
	d.tap("Escape")
	d.wantFocus("Home/Inventory")
}

func TestUseAndEscapeWorkOnASquareScreen(t *testing.T) {
	d := start(t)
	ecs.MutResource[render.Screen](d.world).Size = geom.V(800, 800)
	d.tap("Enter Down Down Down Enter")
	d.wantFocus("Details/Use")
	d.tap("Escape")
	d.wantFocus("Home/Inventory")
}

func TestHebrewTranslatesAndMirrors(t *testing.T) {
	d := start(t)
	d.tap("Down Enter Enter Down Down Enter Escape Up Enter Left")
	d.wantFocus("Slots/Bread")
	d.wantText("item-name", "לחם שיפון")
}

func TestEscapeAsksBeforeLeaving(t *testing.T) {
	d := start(t)
	d.tap("Escape Up")
	d.wantFocus("Answers/Stay")
	d.tap("Escape")
	d.wantFocus("Home/Inventory")
}

// The code makes up these keys, so diorama check does not see them.
func TestEveryItemHasItsTextsInEveryLanguage(t *testing.T) {
	d := start(t)
	d.tap("Enter")
	project, _ := scene.ReadProject(game.Files())
	for _, language := range project.Languages {
		texts, _ := scene.ReadStrings(game.Files(), language.File)
		for _, item := range ecs.All[Item](d.world) {
			if key := "items." + item.Key; texts[key+".name"] == "" || texts[key+".about"] == "" {
				t.Errorf("%s lacks %s.name or %[2]s.about", language.File, key)
			}
		}
	}
}
