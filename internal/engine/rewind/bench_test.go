package rewind_test

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/rewind"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/scripted"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/random"
	"github.com/diorama-editor/diorama/scene"
)

// crowd returns an open stage whose scene has 10,000 sprites, of which every nth of the first n thousand moves.
func crowd(b *testing.B, n int) *stage.Stage {
	var text strings.Builder
	text.WriteString("entities:\n")
	for i := range 10_000 {
		velocity := ""
		if i%n == 0 && i < 1000*n {
			velocity = ", velocity: {linear: [30, 7], angular: 20}"
		}
		fmt.Fprintf(&text, "  - {id: e%d, transform: {position: [%d, %d]}, sprite: {size: [8, 8]}%s}\n", i, i%100*10, i/100*10, velocity)
	}
	return stagetest.Open(b, stage.New(), fstest.MapFS{"a.scene.yaml": {Data: []byte(text.String())}})
}

func BenchmarkRewind(b *testing.B) {
	for name, n := range map[string]int{"together": 1, "scattered": 10} {
		b.Run(name, func(b *testing.B) {
			plain := crowd(b, n)
			d, err := plain.Scene("a.scene.yaml")
			if err != nil {
				b.Fatal(err)
			}
			plain.Enter(d)
			h, _, _ := rewind.Begin(crowd(b, n), "a.scene.yaml", rewind.Options{Cap: 256 << 20})
			const round = 300
			var without, with, seeking time.Duration
			timed := func(sum *time.Duration, f func()) {
				start := time.Now()
				for range round {
					f()
				}
				*sum += time.Since(start)
			}
			for b.Loop() {
				timed(&without, func() { plain.Tick() })
				timed(&with, func() { h.Tick() })
			}
			status := h.Status()
			chance := random.New(1)
			timed(&seeking, func() { h.Seek((status.First+uint64(chance.Int(int(status.End-status.First))))/30*30 + 29) }) // the furthest from a keyframe
			tick := without.Seconds() / float64(b.N*round)
			b.ReportMetric(tick*1e6, "µs/tick")
			b.ReportMetric(with.Seconds()/without.Seconds(), "x-recording")
			b.ReportMetric(seeking.Seconds()/round/tick, "ticks/seek")
		})
	}
}

// BenchmarkTenMinutesOfFoxglove plays the level with none of the game's own code, and reports the heap that its past takes.
func BenchmarkTenMinutesOfFoxglove(b *testing.B) {
	stagetest.Log(b)
	heap := func() float64 {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return float64(memory.HeapAlloc) / (1 << 20)
	}
	for b.Loop() {
		s := stage.New()
		files := os.DirFS("../../../projects/foxglove")
		project, _ := scene.ReadProject(files)
		if err := s.Open(files, project); err != nil {
			b.Fatal(err)
		}
		h, _, _ := rewind.Begin(s, "level.scene.yaml", rewind.Options{Cap: 256 << 20})
		before := heap()
		chance := random.New(1)
		for range 10 * 60 * 60 {
			scripted.Press(s, &chance)
			h.Tick()
		}
		b.ReportMetric(heap()-before, "MiB")
		b.ReportMetric(float64(h.Size())/(1<<20), "MiB-counted")
		s.Close()
	}
}
