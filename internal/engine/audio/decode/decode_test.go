package decode_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"slices"
	"strings"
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

func verify(data []byte) error {
	c, err := decode.Parse(data)
	if err != nil {
		return err
	}
	return c.Verify()
}

func TestVerifyTellsAWholeFileFromOneThatIsCutShort(t *testing.T) {
	for name, data := range tones(t) {
		if err := verify(data); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		lengths := []int{len(data) / 2, len(data) - 10}
		if page := bytes.LastIndex(data, []byte("OggS")); page > 0 {
			lengths = append(lengths, page)
		}
		for _, length := range lengths {
			if verify(data[:length]) == nil {
				t.Errorf("%s passes with %d of its %d bytes", name, length, len(data))
			}
		}
	}
}

// These are offsets in a file of soundtest.WAV.
const (
	bitsAt     = 34
	dataSizeAt = 40
	samplesAt  = 44
)

func TestVerifyOnUnusualWAVFiles(t *testing.T) {
	piped := soundtest.WAV(8000, 1, 16, make([]float64, 100))
	binary.LittleEndian.PutUint32(piped[dataSizeAt:], math.MaxUint32)
	if err := verify(piped); err != nil {
		t.Errorf("a file that was written to a pipe: %v", err)
	}
	if verify(soundtest.WAV(8000, 1, soundtest.Float, []float64{0, math.NaN()})) == nil {
		t.Error("a sample that is not a number passes")
	}
}

func TestSamplesThatDoNotFillTheirBytes(t *testing.T) {
	for _, c := range []struct{ bits, stored int }{{12, 16}, {20, 24}, {20, 32}, {24, 32}} {
		data := soundtest.WAV(8000, 2, c.stored, []float64{0.5, -0.25, 0})
		data[bitsAt] = byte(c.bits)
		if got := decodeAll(t, data); len(got) != 3 || math.Abs(float64(got[1][1]+0.25)) > 1e-3 {
			t.Errorf("%d bits in %d give %v, want 0.5, -0.25 and 0", c.bits, c.stored, got)
		}
	}
}

func TestEachChannelOfSurroundSoundIsHeardOnItsSide(t *testing.T) {
	for channel, want := range []string{"left", "right", "both", "none", "left", "right"} {
		data := soundtest.WAV(8000, 6, 16, []float64{0})
		data[samplesAt+2*channel+1] = 0x40
		f := decodeAll(t, data)[0]
		got := map[[2]bool]string{{true, false}: "left", {false, true}: "right", {true, true}: "both", {}: "none"}[[2]bool{f[0] > 0.1, f[1] > 0.1}]
		if got != want {
			t.Errorf("channel %d gives %v, which is %s; want %s", channel, f, got, want)
		}
	}
}

func TestSurroundVorbisIsHeardOrRefused(t *testing.T) {
	centre, err := os.ReadFile("testdata/centre-of-six.ogg")
	if err != nil {
		t.Fatal(err)
	}
	if !slices.ContainsFunc(decodeAll(t, centre), func(f decode.Frame) bool { return f[0] > 0.1 && f[0] == f[1] }) {
		t.Error("the centre channel is not heard in both ears")
	}
	coupled, err := os.ReadFile("testdata/coupled-six.ogg")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := decode.Parse(coupled); err == nil || !strings.Contains(err.Error(), "stereo") {
		t.Errorf("got %v, want the advice to mix it down to stereo", err)
	}
}

func decodeAll(t *testing.T, data []byte) (frames []decode.Frame) {
	t.Helper()
	c, err := decode.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	s := c.Stream()
	for f, ok := s.Next(); ok; f, ok = s.Next() {
		frames = append(frames, f)
	}
	return frames
}
