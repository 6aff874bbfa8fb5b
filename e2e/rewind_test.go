//go:build linux

package e2e_test

import (
	"image"
	"image/color"
	"os"
	"strings"
	"testing"
)

var trail = color.RGBA{0xd0, 0x7b, 0xff, 0xff}

const recordedTest = `package main

import "testing"

func TestTheRecording(t *testing.T) {
	if err := newGame().Replay("hurt.recording"); err != nil {
		t.Fatal(err)
	}
}
`

func TestAHitIsTracedAJumpIsTunedAndTheRunBecomesATest(t *testing.T) {
	d := newDesktop(t, 1600, 900)
	d.run(d.diorama, "new", "Foxglove", "--template", "foxglove")
	d.openTrusted("Foxglove/level.scene.yaml")
	d.find("@fox")
	d.key("F7")
	bar := image.Rect(400, 619, 1080, 626)
	paused := func() bool { return d.count(playing, bar) > 2000 }
	d.await("play mode", func() bool { return d.count(playing, d.viewport()) > 500 })
	d.field("life lost", "")
	d.click(1374, 139) // who changed it?
	d.click(1160, 682) // Pause when…
	d.key("Down", "Down", "Return")
	d.click(700, 300)
	d.key("F5")
	d.await("the game to run", func() bool { return !paused() })

	d.xdo("keydown Right")
	d.await("the fox to be hurt", func() bool {
		d.xdo("keydown space sleep 0.5 keyup space sleep 0.3")
		return paused()
	})
	d.xdo("keyup Right")
	d.picture("changes")

	d.palette("go to a tick")
	d.typeText("20\n")
	d.field("jump height", "260\n")
	d.field("transform position", "")
	d.click(1374, 139)
	d.allFields()
	d.await("the new trail", func() bool { return d.count(trail, d.viewport().Inset(40)) > 600 })
	d.drag(400, 618, 640, 618)
	d.picture("rewind")

	d.palette("save recording")
	d.typeText("hurt\n")
	d.await("the file", func() bool {
		_, err := os.Stat(d.path("Foxglove/hurt.recording"))
		return err == nil
	})
	d.write("Foxglove/recording_test.go", recordedTest)
	test := func() (string, error) {
		out, err := d.command("go", "test", "-C", "Foxglove", "-run", "TheRecording").CombinedOutput()
		return string(out), err
	}
	if out, err := test(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	d.run(d.diorama, "set", "Foxglove/prefabs/player.scene.yaml", "Fox", "platformer.jumpHeight", "120")
	if out, err := test(); err == nil || !strings.Contains(out, "parts from the recording at tick 20") || !strings.Contains(out, "Fox platformer.jumpHeight") {
		t.Errorf("with another jump, the test gives %v\n%s", err, out)
	}
}
