package frames_test

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/testkit/imagetest"
	"github.com/diorama-editor/diorama/internal/testkit/workload"
)

// race runs two kinds of frame in turn, and reports their median times. As in a game, the device's own work is not among those.
func race(b *testing.B, ours *player, baseline func()) {
	b.Helper()
	var times [2][]time.Duration
	for b.Loop() {
		for side, frame := range []func(){ours.frame, baseline} {
			inFrame(b, func() {
				start := time.Now()
				frame()
				times[side] = append(times[side], time.Since(start))
				ours.finish()
			})
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(times[0]), "ms")
	b.ReportMetric(median(times[1]), "baseline-ms")
	b.ReportMetric(median(times[0])/median(times[1]), "ratio")
}

func median(times []time.Duration) (ms float64) {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1e3
}

// byHand is the loop that a programmer would write for a crowd. It keeps each frame as a sub-image.
func byHand(dst *ebiten.Image, all []actor, frames int) func() {
	var sheets [images][]*ebiten.Image
	for i := range sheets {
		whole := ebiten.NewImageFromImage(sheet(i))
		for frame := range frames {
			sheets[i] = append(sheets[i], whole.SubImage(image.Rect(frame*frameSide, 0, (frame+1)*frameSide, frameSide)).(*ebiten.Image))
		}
	}
	tick := 0
	return func() {
		tick++
		for i := range all {
			a := &all[i]
			a.at = a.at.Add(a.velocity.Scale(1.0 / 60))
			options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
			options.GeoM.Translate(-frameSide/2, -frameSide/2)
			options.GeoM.Rotate(a.spin * float64(tick) / 60 * math.Pi / 180)
			options.GeoM.Translate(a.at.X, a.at.Y)
			options.ColorScale.ScaleWithColor(a.color)
			dst.DrawImage(sheets[a.image][tick/6%frames], &options)
		}
	}
}

func BenchmarkCrowdAgainstALoop(b *testing.B) {
	const count = 20_000
	b.Run("regions", func(b *testing.B) {
		ours := play(b, project(crowd(count, "region: {size: [4, 4]}")))
		race(b, ours, byHand(ours.screen, actors(count), 1))
	})
	b.Run("animated", func(b *testing.B) {
		ours := play(b, project(crowd(count, animated)))
		race(b, ours, byHand(ours.screen, actors(count), 4))
	})
}

func BenchmarkLevelOf200ScreensAgainst2(b *testing.B) {
	large := play(b, project(level(200)))
	small := play(b, project(level(2)))
	small.screen = large.screen
	race(b, large, small.frame)
}

func BenchmarkTerrainAgainstPlainTiles(b *testing.B) {
	layer := func(field string) *player {
		files := project(workload.Caves(image.Pt(1000, 1000), field))
		files["rock.tileset.yaml"] = &fstest.MapFile{Data: []byte(workload.Tileset)}
		files["tiles.png"] = &fstest.MapFile{Data: imagetest.PNG(filled(64, color.NRGBA{G: 0x80, A: 0xff}), nil)}
		return play(b, files)
	}
	derived := layer("terrain")
	plain := layer("cells")
	plain.screen = derived.screen
	race(b, derived, plain.frame)
}
