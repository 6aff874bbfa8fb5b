package decode_test

import (
	"math"
	"os"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/engine/audio/decode"
	"github.com/diorama-editor/diorama/internal/testkit/soundtest"
)

// tones returns files of half a second of a sine wave of 440 Hz, at half of full scale.
func tones(t *testing.T) map[string][]byte {
	wave := make([]float64, 11025)
	for i := range wave {
		wave[i] = math.Sin(2*math.Pi*440*float64(i)/22050) / 2
	}
	files := map[string][]byte{
		"8 bits": soundtest.WAV(22050, 1, 8, wave), "16 bits": soundtest.WAV(22050, 1, 16, wave), "24 bits in stereo": soundtest.WAV(22050, 2, 24, wave),
		"floats in six channels": soundtest.WAV(22050, 6, soundtest.Float, wave),
	}
	for _, name := range []string{"tone.ogg", "tone.mp3"} {
		var err error
		files[name], err = os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}

func TestEveryFormatGivesTheSameTone(t *testing.T) {
	for name, data := range tones(t) {
		c, err := decode.Parse(data)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		var peak float32
		cycles, high := 0, false
		for s := c.Stream(); ; {
			f, ok := s.Next()
			if !ok {
				break
			}
			peak = max(peak, min(f[0], f[1]))
			if !high && f[0] > 0.25 {
				cycles++
			}
			high = f[0] > 0.25 || high && f[0] > -0.25
		}
		// MP3 pads a sound with silence.
		if over := c.Length() - time.Second/2; over < 0 || over > 80*time.Millisecond || cycles < 219 || cycles > 221 || peak < 0.45 || peak > 0.56 {
			t.Errorf("%s lasts %v, with %d cycles that peak at %v", name, c.Length(), cycles, peak)
		}
	}
}

func TestADamagedFileIsRefusedOrEndsButNeverPanics(t *testing.T) {
	for name, data := range tones(t) {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			damaged := append([]byte{}, data[:rapid.IntRange(1, min(len(data), 5000)).Draw(t, "length")]...)
			for range 3 {
				damaged[rapid.IntRange(0, len(damaged)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
			}
			c, err := decode.Parse(damaged)
			if err != nil {
				return
			}
			s := c.Stream()
			for range 1_000_000 {
				if _, ok := s.Next(); !ok {
					return
				}
			}
			t.Fatal("it does not end")
		}))
	}
}
