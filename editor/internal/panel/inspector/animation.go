package inspector

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/pictures"
	"github.com/diorama-editor/diorama/internal/engine/spritesheet"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// animationRow shows the sheet, on which the frames of the clip that plays are chosen.
type animationRow struct {
	*pictureRow
	preview *widgets.Button
}

func newAnimationRow(s slot) node {
	preview := widgets.NewButton(look.Play, "", "Preview animations in the viewport (P)", func() { s.commands.Run(command.PreviewAnimations) })
	r := animationRow{newPictureRow(s, container.NewBorder(nil, nil, nil, preview, hint("Click or drag over frames to add or remove."))), preview}
	r.pad.Over = r.draw
	r.pad.Press = r.press
	return r
}

func (r animationRow) refresh() {
	r.show(r.aseprite() == nil || r.sheet().Size != geom.Vec2{}) // Aseprite's own frames need no choosing
	if r.preview.On != r.ws.Host.Animating() {
		r.preview.On = !r.preview.On
		r.preview.Refresh()
	}
}

func (r animationRow) sheet() spritesheet.Sheet {
	v := r.of(r.ws.Primary())
	return spritesheet.Sheet{
		Image:   r.pad.Pixels(),
		Size:    vectorOf(v.Get("frameSize")),
		Margin:  vectorOf(v.Get("margin")),
		Spacing: vectorOf(v.Get("spacing")),
	}
}

// clip returns the position of the one that plays, which for a new one is past the end, and its frames.
func (r animationRow) clip() (i int, frames []scene.Value) {
	v := r.of(r.ws.Primary())
	play := v.Get("play").Text()
	clips := v.Get("clips").Items()
	i = slices.IndexFunc(clips, func(clip scene.Value) bool { return play == "" || clip.Get("name").Text() == play })
	if i < 0 {
		return len(clips), nil
	}
	return i, clips[i].Get("frames").Items()
}

func (r animationRow) draw(pen *widgets.Pen) {
	grid := r.sheet()
	r.pad.Rule(pen, grid)
	_, frames := r.clip()
	places := map[int64][]string{}
	for i, frame := range frames {
		number, _ := frame.Int()
		places[number] = append(places[number], strconv.Itoa(i+1))
	}
	for i, frame := range frames {
		number, _ := frame.Int()
		if part, ok := grid.Frame(int(number)); ok && places[number][0] == strconv.Itoa(i+1) {
			box := r.pad.Box(part)
			style := widgets.Style{Color: color.White, Size: 10, Bold: true}
			text := strings.Join(places[number], ",")
			pen.Shape(box, nil, color.NRGBA{R: 0x5a, G: 0xa2, B: 0xff, A: 0xff}, 1.5, 0)
			pen.Fill(widgets.Box{X: box.X, Y: box.Y, W: min(style.Measure(text).Width+6, box.W), H: 13}, color.NRGBA{R: 0x24, G: 0x63, B: 0xc0, A: 0xff}, 0)
			pen.Text(widgets.Box{X: box.X + 3, Y: box.Y, W: box.W, H: 13}, text, style)
		}
	}
	r.pad.Mark(pen, r.region())
}

// press adds the frames from one to another, row by row. From a frame that the clip has, it removes them.
func (r animationRow) press(from geom.Vec2, _ fyne.KeyModifier) *pictures.Drag {
	grid := r.sheet()
	if grid.Grid().X*grid.Grid().Y == 0 {
		r.ws.Said.Emit("Give the animation its frame size first")
		return nil
	}
	number := func(at geom.Vec2) int64 { return int64(grid.Nearest(at).Y*grid.Grid().X + grid.Nearest(at).X) }
	i, before := r.clip()
	clip := r.child("clips").child(strconv.Itoa(i))
	first := number(from)
	removes := slices.ContainsFunc(before, scene.Int(first).Equal)
	named := i < r.child("clips").of(r.ws.Primary()).Len()
	name := cmp.Or(r.child("play").of(r.ws.Primary()).Text(), "idle")
	move := func(to geom.Vec2) {
		frames := slices.Clone(before)
		for n, step := first, int64(cmp.Compare(number(to), first)); ; n += step {
			if removes {
				frames = slices.DeleteFunc(frames, scene.Int(n).Equal)
			} else {
				frames = append(frames, scene.Int(n))
			}
			if n == number(to) {
				break
			}
		}
		if named {
			clip.child("frames").preview(constant(scene.List(frames...)))
		} else {
			clip.preview(constant(scene.Map().With("name", scene.Text(name)).With("frames", scene.List(frames...))))
		}
	}
	d := r.drag(move)
	move(from)
	return d
}

// newAnimatorRow leads to the panel that edits clips.
func newAnimatorRow(s slot) node {
	show := widgets.NewButton(look.Keyed, "Edit in the Timeline Tab", "", func() { s.commands.Run(command.ShowTimeline) })
	show.Framed = true
	return &group{box: look.Pad(show, margin, 2)}
}
