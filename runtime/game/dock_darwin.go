package game

import (
	"github.com/ebitengine/purego/objc"
	"github.com/hajimehoshi/ebiten/v2"
)

// leaveDock takes a host's icon out of the Dock, where SkipTaskbar has no effect.
func leaveDock() {
	const accessory = 1 // NSApplicationActivationPolicyAccessory
	ebiten.RunOnMainThread(func() {
		application := objc.ID(objc.GetClass("NSApplication")).Send(objc.RegisterName("sharedApplication"))
		application.Send(objc.RegisterName("setActivationPolicy:"), accessory)
	})
}
