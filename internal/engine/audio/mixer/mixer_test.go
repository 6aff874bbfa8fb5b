package mixer_test

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/diorama-editor/diorama/internal/engine/audio/mixer"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/soundtest"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/sound"
)

// ear hears a stage with the file a.wav, which has three steps that each last one tick.
type ear struct {
	*mixer.Listener
	t     *testing.T
	stage *stage.Stage
}

func listen(t *testing.T, fields string) ear {
	steps := slices.Concat(slices.Repeat([]float64{0.1}, 50), slices.Repeat([]float64{0.2}, 50), slices.Repeat([]float64{0.4}, 50))
	s := stagetest.Load(t, fstest.MapFS{"a.wav": {Data: soundtest.WAV(500, 1, 16, steps)}}, "- {name: A, sound: {clip: a.wav, "+fields+"}}")
	return ear{mixer.NewListener(s), t, s}
}

// hears runs a tick for each level, which is in hundredths, and compares it with the sound near the
// tick's end. The device has twice the clip's rate.
func (e ear) hears(want ...int) {
	e.t.Helper()
	var got []int
	for range want {
		stagetest.Tick(e.t, e.stage, 1)
		e.Follow()
		samples := make([]byte, 100*mixer.FrameSize)
		out := mixer.Output{Mixer: &e.Mixer, Rate: 1000}
		_, _ = out.Read(samples[:10*mixer.FrameSize]) // in which a change of volume fades in
		_, _ = out.Read(samples[10*mixer.FrameSize:])
		got = append(got, int(math.Round(100*float64(math.Float32frombits(binary.LittleEndian.Uint32(samples[90*mixer.FrameSize:]))))))
	}
	if !slices.Equal(got, want) {
		e.t.Errorf("heard %v, want %v", got, want)
	}
}

func (e ear) sound() *sound.Sound { return stagetest.Component[sound.Sound](e.t, e.stage, "A") }

func TestASoundPlaysAsItsFieldsSay(t *testing.T) {
	for fields, want := range map[string][]int{
		"":                     {10, 20, 40, 0, 0},
		"loop: true":           {10, 20, 40, 10, 20},
		"volume: 0.5":          {5, 10, 20, 0},
		"pitch: 0.5":           {10, 10, 20, 20, 40, 40, 0},
		"pitch: 3":             {40, 0},
		"autoplay: false":      {0, 0},
		"pitch: 2, loop: true": {20, 10, 40},
	} {
		t.Run(fields, func(t *testing.T) { listen(t, fields).hears(want...) })
	}
}

func TestPlayingFollowsTheTicksWithNoDevice(t *testing.T) {
	e := listen(t, "")
	var got []bool
	for range 4 {
		stagetest.Tick(t, e.stage, 1)
		got = append(got, e.sound().Playing)
	}
	if !slices.Equal(got, []bool{true, true, false, false}) {
		t.Errorf("it was playing %v", got)
	}
}

func TestPlayStartsAgainAndStopEnds(t *testing.T) {
	e := listen(t, "autoplay: false")
	for range 2 {
		e.sound().Play()
		e.hears(10)
	}
	e.hears(20)
	e.sound().Stop()
	e.hears(0)
	e.sound().Play()
	e.hears(10, 20, 40, 0)
}

func TestASoundEndsWithItsEntityAndAutoplayStartsWithIt(t *testing.T) {
	e := listen(t, "loop: true")
	w := e.stage.World
	a := hierarchy.Find(e.stage.World, "A")
	e.hears(10, 20)
	hierarchy.SetActive(w, a, false)
	e.hears(0)
	hierarchy.SetActive(w, a, true)
	e.hears(10)
	w.Despawn(a)
	e.hears(0)
}

func TestVolumesOfTheGroupAndOfMasterMultiply(t *testing.T) {
	e := listen(t, "group: music")
	volumes := ecs.MutResource[sound.Volumes](e.stage.World)
	volumes.Set("effects", 0)
	e.hears(10)
	volumes.Set("music", 0.5)
	e.hears(10)
	volumes.Set(sound.Master, 0.5)
	e.hears(10)
}

func TestSoundsPlayedOnceOverlapAndNeedNoEntity(t *testing.T) {
	e := listen(t, "autoplay: false")
	sound.Once(e.stage.World, sound.New("a.wav"))
	e.hears(10)
	sound.Once(e.stage.World, sound.New("a.wav"))
	e.hears(30, 60, 40, 0)
}

func TestAPausedGameIsSilentButAPreviewIsNot(t *testing.T) {
	e := listen(t, "loop: true")
	e.Pause(true)
	e.hears(0)
	e.Preview("a.wav")
	e.hears(10, 20)
	e.Preview("")
	e.hears(0)
}

func TestASoundThatIsUnderWayIsTakenUpWhereItIs(t *testing.T) {
	e := listen(t, "loop: true")
	stagetest.Tick(t, e.stage, 4)
	e.hears(20, 40)
}

func TestSoundsObeyTheGamesPauseAndScale(t *testing.T) {
	e := listen(t, "")
	e.hears(10)
	clock.SetPaused(e.stage.World, true)
	e.hears(0, 0)
	sound.Once(e.stage.World, sound.New("a.wav"))
	e.hears(10, 20, 40)
	clock.SetPaused(e.stage.World, false)
	clock.SetScale(e.stage.World, 0.5)
	e.hears(20, 20, 40)

	e = listen(t, "realTime: true")
	clock.SetPaused(e.stage.World, true)
	e.hears(10, 20)
}
