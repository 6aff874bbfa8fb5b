//go:build linux

package e2e_test

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/diorama-editor/diorama/internal/tool/project"
)

var (
	stormActions = flag.Int("actions", 0, "how many random actions to make in the real window")
	stormSeed    = flag.Uint64("seed", 1, "the seed of those actions")
)

// storm is a user who does anything at any time, short of leaving the project. The editor's own tests have a faster one with no window.
type storm struct {
	*desktop
	random *rand.Rand
	// held is the mouse button that is down, or 0.
	held int
}

const stormScene = "Dungeon/hall.scene.yaml"

var (
	stormKeys = strings.Fields(`Escape Escape Escape Return Delete Left Down Tab space 7 w e r t b n u k x m f p l shift+r shift+p shift+h shift+l
		ctrl+z ctrl+z ctrl+y ctrl+s ctrl+d ctrl+c ctrl+v ctrl+1 ctrl+1 ctrl+2 ctrl+3 ctrl+t ctrl+comma ctrl+Tab F5 F5 F7 F8 F9 F10 shift+F7`)
	stormCommands = []string{
		"window schedule", "window problems", "window console", "window assets", "window strings", "window tiles", "window timeline",
		"window changes", "window usages", "window history", "new clip", "edit the tileset", "effects torch", "gameplay chaser", "add button", "view collision",
	}
	stormEntities = []string{"Room", "Keeper", "Knight", "Flame", "Greeting", "Camera"}
	goroutine     = regexp.MustCompile(`(?m)^goroutine \d+ `)
)

func TestAStormOfRandomActionsLeavesTheEditorWhole(t *testing.T) {
	if *stormActions == 0 {
		t.Skip("make test-storm runs this")
	}
	few := weather(t, 200)
	many := weather(t, *stormActions)
	t.Logf("after 200 actions: %+v; after %d: %+v", few, *stormActions, many)
	if many.goroutines > few.goroutines+10 || many.processes > few.processes || many.descriptors > few.descriptors+10 {
		t.Error("the editor has grown")
	}
}

// footprint is what an editor at rest holds on to.
type footprint struct{ goroutines, processes, descriptors int }

// weather opens a new project, makes random actions in it, and checks that its files are still sound.
func weather(t *testing.T, actions int) footprint {
	s := &storm{desktop: newDesktop(t, 1280, 720), random: rand.New(rand.NewPCG(*stormSeed, 0))}
	s.run(s.diorama, "new", "Dungeon", "--template", "dungeon")
	errors, err := os.Create(s.path("errors.txt"))
	s.must(err)
	defer errors.Close()
	s.errors = errors
	s.openTrusted(stormScene)
	for i := range actions {
		s.act()
		if i%50 == 0 && len(s.windows()) == 0 {
			t.Fatalf("the editor has gone by action %d:\n%s", i, s.read("errors.txt"))
		}
	}
	s.picture("storm")
	s.xdo("mouseup 1 mouseup 3")
	s.key("Escape", "Escape", "Escape", "F8")
	s.await("everything to be saved", func() bool {
		s.palette("save all")
		s.key("Return", "Escape")
		return !strings.Contains(s.run("xdotool", "getwindowname", s.window), "*")
	})
	s.expectScenesToLoad()
	if crashes, _ := filepath.Glob(s.path(".config/diorama/crashes/*")); len(crashes) > 1 || strings.Contains(s.read("errors.txt"), "panic") {
		t.Errorf("there are the reports %v, and the output\n%s", crashes, s.read("errors.txt"))
	}
	return s.footprint()
}

func (s *storm) expectScenesToLoad() {
	p := project.Open(s.path("Dungeon"))
	for _, name := range p.Scenes(".") {
		if _, err := p.Parse(name, name, []byte(s.read("Dungeon/"+name))); err != nil {
			s.t.Error(err)
		}
	}
}

// footprint ends the editor, which then lists its goroutines.
func (s *storm) footprint() footprint {
	s.xdo("sleep 3")
	descriptors, err := os.ReadDir(fmt.Sprintf("/proc/%d/fd", s.editor.Process.Pid))
	s.must(err)
	f := footprint{processes: len(s.hosts()), descriptors: len(descriptors)}
	s.must(s.editor.Process.Signal(syscall.SIGQUIT))
	s.await("the window to go", func() bool { return len(s.windows()) == 0 })
	f.goroutines = len(goroutine.FindAllString(s.read("errors.txt"), -1))
	return f
}

func (s *storm) oneOf(all []string) string { return all[s.random.IntN(len(all))] }

// quickly is xdo with next to no time for the window to catch up.
func (s *storm) quickly(line string) { s.run("xdotool", strings.Fields(line+" sleep 0.03")...) }

func (s *storm) act() {
	switch n := s.random.IntN(100); {
	case n < 55:
		s.useMouse()
	case n < 91:
		s.quickly("key " + s.oneOf(stormKeys))
	case n < 95:
		s.palette(s.oneOf(stormCommands))
	case n < 98:
		s.find(s.oneOf(stormEntities))
	default:
		s.write(stormScene, s.read(stormScene)+fmt.Sprintf("# An outside change, %d.\n", s.random.Int()))
	}
}

func (s *storm) useMouse() {
	belowMenus := image.Rect(10, 48, s.size.X-10, s.size.Y-26)
	area := []image.Rectangle{belowMenus, s.viewport(), s.dock()}[s.random.IntN(3)]
	move := fmt.Sprintf("mousemove %d %d ", area.Min.X+s.random.IntN(area.Dx()), area.Min.Y+s.random.IntN(area.Dy()))
	switch n := s.random.IntN(10); {
	case s.held != 0 && n < 6:
		s.quickly(fmt.Sprint("mouseup ", s.held))
		s.held = 0
	case s.held != 0:
		s.quickly(move)
	case n < 5:
		s.quickly(move + "click " + s.oneOf([]string{"1", "1", "1", "1", "4", "5"}))
	default:
		s.held = []int{1, 1, 1, 3}[s.random.IntN(4)]
		s.quickly(fmt.Sprint(move, "mousedown ", s.held))
	}
}
