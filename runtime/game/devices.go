package game

import (
	"runtime"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/format/controls"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/input"
)

// keys holds Ebitengine's key for each of controls.Keys.
var keys = sync.OnceValue(func() []ebiten.Key {
	all := make([]ebiten.Key, len(controls.Keys))
	for i, name := range controls.Keys {
		if err := all[i].UnmarshalText([]byte(name)); err != nil {
			panic("game: " + err.Error())
		}
	}
	return all
})

// devices reads Ebitengine's input.
type devices struct {
	// origin is where the game's screen lies on Ebitengine's.
	origin  geom.Vec2
	cursor  geom.Vec2
	pads    pads
	typist  typist
	touches []ebiten.TouchID
}

// pixelsPerNotch is what a browser reports for one click of a wheel.
const pixelsPerNotch = 120

// notches takes a turn of the wheel from Ebitengine's unit on a platform, which on the web is the pixel.
func notches(wheel geom.Vec2, platform string) geom.Vec2 {
	if platform == "js" {
		return geom.V(wheel.X/pixelsPerNotch, wheel.Y/pixelsPerNotch)
	}
	return wheel
}

func value(down bool) float64 {
	if down {
		return 1
	}
	return 0
}

func (d *devices) read(s *stage.Stage) {
	in := s.Input()
	composing := d.typist.read(s, d.origin)
	for i, key := range keys() {
		down := ebiten.IsKeyPressed(key)
		in.Set(controls.Keys[i], value(d.typist.passes(i, down, composing)))
	}
	d.typist.paste(s)
	in.Wheel = notches(geom.V(ebiten.Wheel()), runtime.GOOS)
	d.readPointers(in)
	d.pads.read(in)
}

// write does what a tick has asked of the devices.
func (d *devices) write(in *input.Input) {
	if in.Copied != "" {
		d.typist.copy(in.Copied)
		in.Copied = ""
	}
}

func (d *devices) readPointers(in *input.Input) {
	if cursor := geom.V(ebiten.CursorPositionF()); cursor != d.cursor { // else a lifted finger's place stands
		in.Pointer = cursor.Sub(d.origin)
		d.cursor = cursor
	}
	d.touches = ebiten.AppendTouchIDs(d.touches[:0])
	in.Touches = in.Touches[:0]
	slices.Sort(d.touches)
	for _, id := range d.touches {
		in.Touches = append(in.Touches, input.Touch{ID: int(id), Position: geom.V(ebiten.TouchPositionF(id)).Sub(d.origin)})
	}
	if len(in.Touches) > 0 {
		in.Pointer = in.Touches[0].Position
	}
	for i, name := range controls.Mouse {
		in.Set(name, value(ebiten.IsMouseButtonPressed(ebiten.MouseButton(i)) || i == 0 && len(in.Touches) > 0))
	}
}
