//go:build linux

// Package e2e_test drives the real program in a real window, on an X server of its own.
package e2e_test

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

var screenshots = flag.String("screenshots", "", "write the manual's pictures into this folder")

// patience is how long a test waits for what should take moments, or for a game's first build on a busy machine.
var patience = flag.Duration("patience", 5*time.Minute, "how long to wait for what a test expects")

// build returns the path of a program of the module.
func build(t testing.TB, pkg string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), filepath.Base(pkg))
	if out, err := exec.Command("go", "build", "-o", path, pkg).CombinedOutput(); err != nil {
		t.Fatalf("building %s: %v\n%s", pkg, err, out)
	}
	return path
}

// desktop is a screen with a window manager, and a user's home.
type desktop struct {
	t       testing.TB
	size    image.Point
	home    string
	env     []string
	diorama string
	editor  *exec.Cmd
	window  string
	// errors gets what the editor prints.
	errors *os.File
}

// noFrames makes a window's coordinates those of the screen.
const noFrames = `<openbox_config xmlns="http://openbox.org/3.4/rc">
<applications><application class="*"><decor>no</decor></application></applications></openbox_config>`

func newDesktop(t testing.TB, width, height int) *desktop {
	t.Helper()
	for _, tool := range []string{"Xvfb", "openbox", "xdotool", "import"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "" {
			t.Skipf("%s is not installed; make test installs it on Debian and Ubuntu", tool)
		}
	}
	d := &desktop{t: t, size: image.Pt(width, height), home: t.TempDir(), diorama: build(t, "../cmd/editor"), errors: os.Stderr}
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-dpi", "96", "-fbdir", d.home, "-nocursor", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	out, err := server.StdoutPipe()
	d.must(err)
	d.background(server, syscall.SIGTERM)
	number, err := bufio.NewReader(out).ReadString('\n')
	d.must(err)
	d.env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "HOME="+d.home, "XDG_CONFIG_HOME="+d.path(".config"), "FYNE_SCALE=1", "LANG=en_US.UTF-8")
	d.env = append(d.env, "XDG_CACHE_HOME="+d.path(".cache"))
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOPATH", "GOENV"} { // the real home's, or each game would be built from nothing
		value, err := exec.Command("go", "env", name).Output()
		d.must(err)
		d.env = append(d.env, name+"="+strings.TrimSpace(string(value)))
	}

	d.write(".config/diorama/state.json", fmt.Sprintf(`{"width": %d, "height": %d}`, width, height))
	d.write(".config/openbox/rc.xml", noFrames)
	d.background(d.command("openbox", "--startup", "touch "+d.path(".managed")), syscall.SIGKILL)
	d.await("the window manager", func() bool { _, err := os.Stat(d.path(".managed")); return err == nil })
	return d
}

func (d *desktop) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desktop) path(name string) string { return filepath.Join(d.home, name) }

func (d *desktop) write(name, text string) {
	d.must(os.MkdirAll(filepath.Dir(d.path(name)), 0o755))
	d.must(os.WriteFile(d.path(name), []byte(text), 0o644))
}

func (d *desktop) read(name string) string {
	data, _ := os.ReadFile(d.path(name))
	return string(data)
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = d.env
	cmd.Dir = d.home
	return cmd
}

// background starts a process, and ends it with the test.
func (d *desktop) background(cmd *exec.Cmd, stop syscall.Signal) {
	d.must(cmd.Start())
	d.t.Cleanup(func() {
		_ = cmd.Process.Signal(stop)
		_ = cmd.Wait()
	})
}

func (d *desktop) run(name string, args ...string) string {
	d.t.Helper()
	out, err := d.command(name, args...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("%s %q: %v\n%s", name, args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func (d *desktop) await(what string, holds func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(*patience); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.must(os.MkdirAll("testdata/failed", 0o755))
			d.save(filepath.Join("testdata/failed", filepath.Base(d.t.Name())+".png"))
			d.t.Fatalf("waited in vain for %s; the screen is in testdata/failed", what)
		}
	}
}

// windows lists the visible ones that have a title.
func (d *desktop) windows() []string {
	out, _ := d.command("xdotool", "search", "--onlyvisible", "--name", ".").Output()
	return strings.Fields(string(out))
}

// open starts the editor, and waits for it to show its scene.
func (d *desktop) open(args ...string) {
	d.t.Helper()
	d.launch(args...)
	d.await("the first picture", func() bool { return d.count(cameraFrame, d.viewport()) > 500 })
}

func (d *desktop) launch(args ...string) {
	d.t.Helper()
	d.editor = d.command(d.diorama, args...)
	d.editor.Stderr = d.errors
	d.background(d.editor, syscall.SIGKILL)
	d.await("the window", func() bool { return len(d.windows()) > 0 })
	d.window = d.windows()[0]
	d.run("xdotool", "windowmove", d.window, "0", "0", "windowactivate", "--sync", d.window)
}

// quit expects the editor to go without a question.
func (d *desktop) quit() {
	d.t.Helper()
	d.key("ctrl+q")
	d.await("the window to go", func() bool { return len(d.windows()) == 0 })
}

func (d *desktop) awaitTitle(part string) {
	d.t.Helper()
	d.await("a title with "+part, func() bool { return strings.Contains(d.run("xdotool", "getwindowname", d.window), part) })
}

// hosts returns the process ids of the editor's children.
func (d *desktop) hosts() (ids []int) {
	statuses, _ := filepath.Glob("/proc/[0-9]*/status")
	for _, path := range statuses {
		if status, _ := os.ReadFile(path); bytes.Contains(status, fmt.Appendf(nil, "\nPPid:\t%d\n", d.editor.Process.Pid)) {
			id, _ := strconv.Atoi(filepath.Base(filepath.Dir(path)))
			ids = append(ids, id)
		}
	}
	return ids
}

// xdo runs xdotool on the words of a line, with a moment after it for the window to paint.
func (d *desktop) xdo(format string, args ...int) {
	d.t.Helper()
	for _, arg := range args {
		format = strings.Replace(format, "%d", strconv.Itoa(arg), 1)
	}
	d.run("xdotool", strings.Fields(format+" sleep 0.2")...)
}

func (d *desktop) key(keys ...string) {
	for _, key := range keys {
		d.xdo("key " + key)
	}
}

// typeText presses Enter for a line break at the end.
func (d *desktop) typeText(text string) {
	text, enter := strings.CutSuffix(text, "\n")
	d.run("xdotool", "type", "--delay", "20", "--", text)
	if enter {
		d.key("Return")
	}
}

func (d *desktop) click(x, y int) { d.xdo("mousemove %d %d sleep 0.1 click 1", x, y) }

// hold presses the button at one point and moves to another.
func (d *desktop) hold(x0, y0, x1, y1 int) {
	d.xdo("mousemove %d %d sleep 0.2 mousedown 1 sleep 0.2 mousemove %d %d", x0, y0, x0+3, y0)
	d.xdo("mousemove %d %d sleep 0.2 mousemove %d %d", (x0+x1)/2, (y0+y1)/2, x1, y1)
}

func (d *desktop) drag(x0, y0, x1, y1 int) {
	d.hold(x0, y0, x1, y1)
	d.xdo("mouseup 1")
}

// palette runs a command by its name.
func (d *desktop) palette(name string) {
	d.key("ctrl+shift+p")
	d.typeText(name)
	d.key("Return")
}

// field searches the inspector, and types into the first field that it finds.
func (d *desktop) field(search, text string) {
	d.key("ctrl+shift+f")
	d.typeText(search + "\n")
	d.typeText(text)
}

// allFields ends the inspector's search.
func (d *desktop) allFields() { d.key("ctrl+shift+f", "Escape") }

func (d *desktop) capture() []byte {
	data, err := d.command("import", "-window", "root", "-silent", "-strip", "-define", "png:compression-level=1", "png24:-").Output()
	d.must(err)
	return data
}

func (d *desktop) screen() image.Image {
	img, err := png.Decode(bytes.NewReader(d.capture()))
	d.must(err)
	return img
}

func (d *desktop) save(path string) {
	var file bytes.Buffer
	d.must((&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, d.screen()))
	d.must(os.WriteFile(path, file.Bytes(), 0o644))
}

// picture saves the screen for the manual, if that is wanted.
func (d *desktop) picture(name string) {
	if *screenshots != "" {
		time.Sleep(400 * time.Millisecond)
		d.must(os.MkdirAll(*screenshots, 0o755))
		d.save(filepath.Join(*screenshots, name+".png"))
	}
}

// Colours of the editor.
var (
	backdrop      = color.RGBA{0x30, 0x34, 0x3c, 0xff}
	cameraFrame   = color.RGBA{0xb9, 0xa2, 0xff, 0xff}
	defaultButton = color.RGBA{0x5a, 0xa2, 0xff, 0xff}
	selection     = color.RGBA{0xff, 0xa6, 0x3d, 0xff}
)

// viewport and dock return parts of the window as it is first laid out.
func (d *desktop) viewport() image.Rectangle {
	return image.Rect(d.size.X*18/100, 76, d.size.X*78/100, d.size.Y*70/100)
}

func (d *desktop) dock() image.Rectangle {
	return image.Rect(d.size.X*18/100, d.size.Y*75/100, d.size.X*78/100, d.size.Y-24)
}

// count returns how many pixels of an area have about a colour.
func (d *desktop) count(want color.RGBA, area image.Rectangle) (n int) {
	img := d.screen()
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 2 }
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if c := color.RGBAModel.Convert(img.At(x, y)).(color.RGBA); near(c.R, want.R) && near(c.G, want.G) && near(c.B, want.B) {
				n++
			}
		}
	}
	return n
}
