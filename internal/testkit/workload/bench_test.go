package workload_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/workload"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/scene"
)

const name = "ui.scene.yaml"

// job is the workload in a running world, with its document.
type job struct {
	*stage.Stage
	dir   string
	doc   *scene.Document
	edits int64
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

// load does what a game does from its start until its first frame can be drawn.
func load(dir string) *job {
	j := &job{Stage: stage.New(), dir: dir}
	project, _ := scene.ReadProject(os.DirFS(dir))
	must(j.Open(os.DirFS(dir), project))
	j.SetScreen(1920, 1080)
	var err error
	j.doc, err = j.Scene(name)
	must(err)
	j.Enter(j.doc)
	j.frame()
	return j
}

func (j *job) frame() {
	for _, failure := range j.Tick() {
		must(failure)
	}
}

func (j *job) resize() {
	j.edits++
	j.SetScreen(1920+32*int(j.edits%5), 1080+16*int(j.edits%5))
	j.frame()
}

func (j *job) toggle() {
	for _, on := range [...]bool{false, true} {
		hierarchy.SetActive(j.World, hierarchy.Children(j.World, 0)[0], on)
		j.frame()
	}
}

func (j *job) editAndSave() {
	j.edits++
	must(scene.NewHistory(j.doc).Do("Turn", func(tx *scene.Tx) error {
		return tx.Set(scene.Handle(5000), scene.Path{"transform", "rotation"}, scene.Int(j.edits))
	}))
	must(j.doc.Save(filepath.Join(j.dir, "saved.scene.yaml")))
}

func eachSize(b *testing.B, run func(b *testing.B, dir string)) {
	for _, n := range []int{10_000, 100_000} {
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			dir := b.TempDir()
			must(os.WriteFile(filepath.Join(dir, name), workload.UI(n), 0o666))
			run(b, dir)
		})
	}
}

func repeat(b *testing.B, work func(*job)) {
	eachSize(b, func(b *testing.B, dir string) {
		j := load(dir)
		defer j.Close()
		work(j)
		runtime.GC()
		for b.ReportAllocs(); b.Loop(); {
			work(j)
		}
	})
}

func BenchmarkSave(b *testing.B)         { repeat(b, (*job).editAndSave) }
func BenchmarkFrame(b *testing.B)        { repeat(b, (*job).frame) }
func BenchmarkFrameResized(b *testing.B) { repeat(b, (*job).resize) }
func BenchmarkToggle(b *testing.B)       { repeat(b, (*job).toggle) }

// folderVariable makes the test binary do all of the work once, on the scene in that folder.
const folderVariable = "WORKLOAD_FOLDER"

func TestMain(m *testing.M) {
	dir := os.Getenv(folderVariable)
	if dir == "" {
		os.Exit(m.Run())
	}
	start := time.Now()
	j := load(dir)
	loading := time.Since(start)
	j.resize()
	j.toggle()
	j.editAndSave()
	status, _ := os.ReadFile("/proc/self/status") // only Linux has it
	peak := append(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status), nil, []byte("0"))[1]
	fmt.Println(loading.Nanoseconds(), string(peak))
}

// BenchmarkLoad takes a new process each time, as a game does. The memory is its peak once it has
// also resized, toggled and saved.
func BenchmarkLoad(b *testing.B) {
	eachSize(b, func(b *testing.B, dir string) {
		var nanoseconds, kibibytes float64
		for b.Loop() {
			cmd := exec.Command(os.Args[0])
			cmd.Env = append(os.Environ(), folderVariable+"="+dir)
			cmd.Stderr = os.Stderr
			out, err := cmd.Output()
			must(err)
			var loading, peak float64
			_, err = fmt.Sscan(string(out), &loading, &peak)
			must(err)
			nanoseconds = nanoseconds + loading
			kibibytes = kibibytes + peak
		}
		b.ReportMetric(nanoseconds/float64(b.N), "ns/op")
		b.ReportMetric(kibibytes/1024/float64(b.N), "peak-MiB")
	})
}
