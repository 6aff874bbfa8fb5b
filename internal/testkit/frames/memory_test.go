package frames_test

import (
	"fmt"
	"image/color"
	"maps"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font/gofont/goitalic"

	"github.com/diorama-editor/diorama/internal/testkit/imagetest"
	"github.com/diorama-editor/diorama/internal/testkit/soundtest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/scenes"
)

// allocations counts those so far by the function of ours that made them, itself or through the standard library.
func allocations() map[string]int64 {
	runtime.GC()
	runtime.GC() // the profile is that of the collection before the last
	count, _ := runtime.MemProfile(nil, true)
	records := make([]runtime.MemProfileRecord, 2*count)
	count, _ = runtime.MemProfile(records, true)
	byFunction := map[string]int64{}
	for _, record := range records[:count] {
		stack := runtime.CallersFrames(record.Stack())
		frame, more := stack.Next()
		for more && !strings.HasPrefix(frame.Function, "github.com/") {
			frame, more = stack.Next()
		}
		if strings.Contains(frame.Function, "/diorama/") && !strings.HasSuffix(frame.File, "_test.go") {
			byFunction[fmt.Sprint(frame.Function, ":", frame.Line)] += record.AllocObjects
		}
	}
	return byFunction
}

func TestASteadyFrameAllocatesNothingInOurCode(t *testing.T) {
	const frames = 30
	p := play(t, project(level(3)+hud+"  - {particles: {rate: 500}, material: {blend: add}}\n"))
	run := func() {
		for range frames {
			inFrame(t, p.frame)
		}
	}
	run()
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	before := allocations()
	run()
	made := allocations()
	// A list may still grow once, as the camera finds more in view.
	maps.DeleteFunc(made, func(function string, count int64) bool { return count-before[function] < frames/2 })
	if len(made) > 0 {
		t.Errorf("%d frames have allocated in %v", frames, made)
	}
}

// levels each have 4 MiB of pixels, 1 MiB of sound, and a font.
func levels(count int) fstest.MapFS {
	files := fstest.MapFS{"diorama.yaml": {Data: []byte("scene: 0.scene.yaml\n")}}
	sound := soundtest.WAV(44100, 1, 16, make([]float64, 1<<19))
	for i := range count {
		files[fmt.Sprint(i, ".png")] = &fstest.MapFile{Data: imagetest.PNG(filled(1000, color.NRGBA{R: uint8(5 * i), A: 0xff}), nil)}
		files[fmt.Sprint(i, ".wav")] = &fstest.MapFile{Data: sound}
		files[fmt.Sprint(i, ".ttf")] = &fstest.MapFile{Data: goitalic.TTF}
		files[fmt.Sprint(i, ".scene.yaml")] = &fstest.MapFile{Data: fmt.Appendf(nil,
			"entities:\n  - {sprite: {image: %[1]d.png}, sound: {clip: %[1]d.wav}}\n  - {transform: {position: [600, 300]}, text: {value: Level, font: %[1]d.ttf}}\n", i)}
	}
	return files
}

// held returns the MiB in use on the heap and on the device.
func held(t *testing.T) (heap, device int64) {
	t.Helper()
	for range 3 { // Ebitengine frees images at the end of a frame, and those of glyphs after a collection
		runtime.GC()
		inFrame(t, func() {})
	}
	var info ebiten.DebugInfo
	inFrame(t, func() { ebiten.ReadDebugInfo(&info) })
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc >> 20), info.TotalGPUImageMemoryUsageInBytes >> 20
}

// shows draws a frame, which must be of a level.
func (p *player) shows(level int) {
	p.t.Helper()
	inFrame(p.t, p.frame) // apart from finish: see hostLoop in package game
	inFrame(p.t, p.finish)
	if red := p.pixels.RGBAAt(5, 5).R; int(red) != 5*level {
		p.t.Fatalf("level %d has the red %d", level, red)
	}
}

func TestSwitchingLevelsDoesNotGrowMemory(t *testing.T) {
	p := play(t, levels(10))
	visit := func(times int) {
		for i := range times {
			if err := p.Load(fmt.Sprint(i%10, ".scene.yaml")); err != nil {
				t.Fatal(err)
			}
			p.shows(i % 10)
		}
	}
	visit(2)
	heapBefore, deviceBefore := held(t)
	visit(100)
	heap, device := held(t)
	if heap > heapBefore+4 || device > deviceBefore+8 {
		t.Errorf("the heap has gone from %d to %d MiB, and the device from %d to %d", heapBefore, heap, deviceBefore, device)
	}
}

func TestLevelsThatAreAddedAndDespawnedAreFreedToo(t *testing.T) {
	const count = 41 // so that the last has just passed the size at which assets are freed
	files := levels(count)
	files["0.scene.yaml"].Data = []byte("entities: []\n")
	p := play(t, files)
	heapBefore, _ := held(t)
	var top ecs.Entity
	for i := 1; i < count; i++ {
		p.World().Despawn(top)
		var err error
		if top, err = scenes.Add(p.World(), fmt.Sprint(i, ".scene.yaml")); err != nil {
			t.Fatal(err)
		}
		p.shows(i)
	}
	if heap, _ := held(t); heap > heapBefore+count/2 {
		t.Errorf("the heap has gone from %d to %d MiB", heapBefore, heap)
	}
}
