//go:build linux

package e2e_test

import (
	"bytes"
	"flag"
	"fmt"
	"hash/crc32"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/diorama-editor/diorama/internal/testkit/imagetest"
	"github.com/diorama-editor/diorama/internal/testkit/workload"
)

var (
	dragProject = flag.String("project", "../projects/meadow", "the project that BenchmarkDrag works on a copy of")
	dragFrom    = flag.String("from", "715,455", "where on the screen the sprite is that it drags")
)

// frameBuffer returns a function that gives the pixels of a row of the screen, in B, G, R and a
// spare byte. It costs the X server nothing.
func (d *desktop) frameBuffer() func(y, from, to int) []byte {
	file, err := os.Open(d.path("Xvfb_screen0"))
	d.must(err)
	defer file.Close()
	info, err := file.Stat()
	d.must(err)
	memory, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	d.must(err)
	d.t.Cleanup(func() { _ = syscall.Munmap(memory) })
	pixels := memory[len(memory)-4*d.size.X*d.size.Y:]
	return func(y, from, to int) []byte { return pixels[4*(y*d.size.X+from) : 4*(y*d.size.X+to)] }
}

// reportFrames counts how often a row of the screen changes.
func (d *desktop) reportFrames(b *testing.B, y, from, to int) {
	row := d.frameBuffer()
	last := uint32(0)
	frames := 0
	for b.Loop() {
		for end := time.Now().Add(4 * time.Second); time.Now().Before(end); time.Sleep(2 * time.Millisecond) {
			if sum := crc32.ChecksumIEEE(row(y, from, to)); sum != last {
				last = sum
				frames = frames + 1
			}
		}
	}
	b.ReportMetric(float64(frames)/b.Elapsed().Seconds(), "frames/s")
	b.ReportMetric(0, "ns/op")
}

func BenchmarkDrag(b *testing.B) {
	b.Run("bare", func(b *testing.B) {
		d := newDesktop(b, 1600, 900)
		size := d.viewport().Size()
		d.diorama = build(b, "./bare")
		d.launch("1600", "900", strconv.Itoa(size.X), strconv.Itoa(size.Y))
		time.Sleep(2 * time.Second)
		d.reportFrames(b, size.Y/2, 0, size.X)
	})
	b.Run("editor", func(b *testing.B) {
		d := newDesktop(b, 1600, 900)
		d.must(os.CopyFS(d.path("game"), os.DirFS(*dragProject)))
		d.open(d.path("game"))
		var at image.Point
		_, err := fmt.Sscanf(*dragFrom, "%d,%d", &at.X, &at.Y)
		d.must(err)
		d.reportDrag(b, at)
	})
	for _, outOfView := range []int{0, 200_000} {
		b.Run(fmt.Sprint("among", 1000+outOfView), func(b *testing.B) {
			d := newDesktop(b, 1600, 900)
			d.write("game/world.scene.yaml", world(outOfView))
			d.open(d.path("game/world.scene.yaml"))
			time.Sleep(10 * time.Second) // for the check, which runs in the background
			v := d.viewport()
			d.reportDrag(b, v.Min.Add(v.Size().Div(2)))
		})
	}
}

// world has one large sprite in the middle of 1,000, and more out of view.
func world(outOfView int) string {
	var text strings.Builder
	text.WriteString("entities:\n  - name: All\n    children:\n")
	const dot = "      - {transform: {position: [%d, %d]}, sprite: {size: [4, 4]}}\n"
	for i := range 1000 {
		fmt.Fprintf(&text, dot, i%40*32, i/40*29)
	}
	for i := range outOfView {
		fmt.Fprintf(&text, dot, 4000+i%500*40, i/500*40)
	}
	text.WriteString("      - {transform: {position: [640, 360]}, sprite: {size: [100, 100]}}\n")
	return text.String()
}

// reportDrag drags the sprite at a point to and fro.
func (d *desktop) reportDrag(b *testing.B, at image.Point) {
	d.click(at.X, at.Y)
	d.hold(at.X, at.Y, at.X+20, at.Y)
	moves := []string{"keydown", "ctrl"} // which turns snapping off
	for step := range 5000 {
		moves = append(moves, "mousemove", strconv.Itoa(at.X+20+max(step%400-200, 200-step%400)), strconv.Itoa(at.Y), "sleep", "0.005")
	}
	d.background(d.command("xdotool", moves...), syscall.SIGKILL)
	d.reportFrames(b, at.Y-4, at.X-100, at.X+500)
}

// total adds up a number in a file of /proc, over the editor and its hosts.
func (d *desktop) total(file, pattern string) (sum float64) {
	for _, id := range append(d.hosts(), d.editor.Process.Pid) {
		names, _ := filepath.Glob(fmt.Sprintf("/proc/%d/%s", id, file))
		for _, name := range names {
			text, _ := os.ReadFile(name)
			if found := regexp.MustCompile(pattern).FindSubmatch(text); found != nil {
				n, _ := strconv.ParseFloat(string(found[1]), 64)
				sum += n
			}
		}
	}
	return sum
}

// BenchmarkTerrainStroke gives the processor time that the editor and its host take for a stroke across
// the view, with all that follows from it. The view has 60 by 30 cells of the layer.
func BenchmarkTerrainStroke(b *testing.B) {
	for _, size := range []image.Point{{60, 30}, {1000, 1000}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			d := newDesktop(b, 1280, 720)
			d.write("game/rock.tileset.yaml", workload.Tileset)
			d.write("game/tiles.png", string(imagetest.Blank(64, 64)))
			d.write("game/a.scene.yaml", "entities:\n  - {transform: {position: [480, 240]}, camera: {height: 540}}\n"+workload.Caves(size, "terrain"))
			d.open("game/a.scene.yaml")
			d.find("Caves")
			d.palette("tiles brush")
			d.click(500, 545) // the terrain
			d.xdo("sleep 2")
			before := d.total("task/*/schedstat", `^(\d+)`)
			y := 200
			for b.Loop() {
				y += 20
				moves := fmt.Sprintf("mousemove 400 %d sleep 0.1 mousedown 1", y)
				for x := 400; x < 850; x += 15 {
					moves += fmt.Sprintf(" mousemove %d %d sleep 0.03", x, y)
				}
				d.xdo(moves + " mouseup 1 sleep 2")
				d.awaitTitle("*")
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric((d.total("task/*/schedstat", `^(\d+)`)-before)/1e6/float64(b.N), "CPU-ms")
		})
	}
}

// BenchmarkLaunch times the editor until the viewport shows its first picture, with which the
// panels are ready too. Then it lets it settle, and measures both processes at rest.
func BenchmarkLaunch(b *testing.B) {
	for _, n := range []int{0, 10_000} {
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			d := newDesktop(b, 1600, 900)
			text := "entities: []\n"
			if n > 0 {
				text = string(workload.UI(n))
			}
			d.write("game/ui.scene.yaml", text)
			row := d.frameBuffer()
			v := d.viewport()
			drawn := func() bool { // the frame of the screen comes with a picture, which is black while it is empty
				pixels := row(v.Min.Y+v.Dy()/2, v.Min.X, v.Max.X)
				return bytes.Contains(pixels, []byte{cameraFrame.B, cameraFrame.G, cameraFrame.R}) && (n == 0) == (pixels[v.Dx()/2*4] == 0)
			}
			start := func() {
				d.editor = d.command(d.diorama, d.path("game/ui.scene.yaml"))
				d.background(d.editor, syscall.SIGKILL)
				for deadline := time.Now().Add(*patience); !drawn(); time.Sleep(5 * time.Millisecond) {
					if time.Now().After(deadline) {
						b.Fatal("the editor shows no picture")
					}
				}
			}
			start() // fills the caches of fonts and shaders
			for b.Loop() {
				b.StopTimer()
				d.must(d.editor.Process.Kill())
				d.await("the window to go", func() bool { return !drawn() && len(d.windows()) == 0 })
				b.StartTimer()
				start()
			}
			const rest = 10 * time.Second
			time.Sleep(rest / 2)
			before := d.total("task/*/schedstat", `^(\d+)`)
			time.Sleep(rest)
			b.ReportMetric((d.total("task/*/schedstat", `^(\d+)`)-before)/float64(rest)*100, "idle-%CPU")
			b.ReportMetric(d.total("status", `VmRSS:\s*(\d+)`)/1024, "RSS-MiB")
			b.ReportMetric(d.total("smaps_rollup", `Pss:\s*(\d+)`)/1024, "PSS-MiB")
		})
	}
}
