package exact

import (
	"bytes"
	"math"
	"os"
	"os/exec"
	"regexp"
	"testing"

	"pgregory.net/rapid"
)

func TestResultsAreThoseOfPackageMath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.Float64Range(-600, 600).Draw(t, "x")
		sin, cos := Sincos(x)
		for name, pair := range map[string][2]float64{
			"sin": {sin, math.Sin(x * math.Pi / 180)}, "cos": {cos, math.Cos(x * math.Pi / 180)},
			"exp": {Exp(x) / math.Exp(x), 1}, "hypot": {Hypot(x, 3) / math.Hypot(x, 3), 1},
		} {
			if math.Abs(pair[0]-pair[1]) > 1e-12 {
				t.Errorf("%s gives %v, want %v", name, pair[0], pair[1])
			}
		}
	})
}

// simulating lists the packages whose arithmetic decides what happens in a game.
var simulating = []string{
	"runtime/geom", "runtime/transform", "runtime/shape", "runtime/motion", "runtime/collision", "runtime/navigation", "runtime/clock",
	"runtime/random", "runtime/input", "runtime/tiles", "runtime/schedule", "internal/engine/exact", "internal/engine/sweep",
	"internal/engine/tempo", "internal/engine/tileshape", "internal/engine/behaviour", "internal/engine/reaction", "internal/format/terrain",
	"runtime/animate", "internal/engine/keyframe", "internal/engine/playback",
}

func TestTheCompilerFusesNoProductInASimulation(t *testing.T) {
	args := []string{"build"}
	var packages []string
	for _, name := range simulating {
		args = append(args, "-gcflags=./"+name+"=-S")
		packages = append(packages, "./"+name)
	}
	cmd := exec.Command("go", append(args, packages...)...)
	cmd.Dir = "../../.."
	cmd.Env = append(os.Environ(), "GOOS=darwin", "GOARCH=arm64", "CGO_ENABLED=0")
	out, err := cmd.CombinedOutput()
	if err != nil || !bytes.Contains(out, []byte("FMULD")) {
		t.Fatalf("no assembly: %v\n%.2000s", err, out)
	}
	for _, fused := range regexp.MustCompile(`\(([^()]*)\)\s+FN?M(ADD|SUB)`).FindAllSubmatch(out, -1) {
		t.Errorf("%s fuses a product with a sum; convert the product with float64", fused[1])
	}
}
