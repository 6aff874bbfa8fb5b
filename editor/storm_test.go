package editor

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

var stormSeeds = flag.Int("storms", 2, "how many storms of random input to run")

// storm is a user who does anything at any time, and lets go of nothing first.
type storm struct {
	*rig
	random *rand.Rand
	// held is the mouse button that is down, or nil.
	held *mouse
	log  []string
}

var stormScenes = []string{
	menuScene,
	twoDoors + strings.TrimPrefix(tileLayer, "entities:\n"),
	vanishingScene,
	"entities: []\n",
	"entities:\n  - name: \"half typed\n",
}

func TestGesturesHeldAcrossCommandsAndOutsideChangesNeverPanic(t *testing.T) {
	for seed := range *stormSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s := &storm{rig: &rig{t: t, dir: t.TempDir(), config: t.TempDir()}, random: rand.New(rand.NewPCG(uint64(seed), 1))}
			s.write(sceneName, stormScenes[seed%3])
			s.write(doorName, door)
			s.write("sheet.png", picture(200, 100))
			s.start()
			s.Resize(fyne.NewSize(1280, 900))
			defer func() {
				if cause := recover(); cause != nil {
					t.Fatalf("%v after %q\n%s", cause, s.log[max(len(s.log)-12, 0):], debug.Stack())
				}
			}()
			for range 3 * *randomSteps {
				s.act()
				s.pump()
			}
			s.ws.Settling.Emit()
			for _, tab := range s.ws.Tabs() {
				if err := tab.Doc.Save(filepath.Join(t.TempDir(), "saved.yaml")); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

func oneOf[T any](s *storm, all []T) T { return all[s.random.IntN(len(all))] }

func (s *storm) note(format string, args ...any) { s.log = append(s.log, fmt.Sprintf(format, args...)) }

func (s *storm) act() {
	switch n := s.random.IntN(100); {
	case n < 45:
		s.useMouse()
	case n < 55:
		s.useKeyboard()
	case n < 65:
		s.selectSomething()
	case n < 75:
		s.runCommand(oneOf(s, []command.ID{command.Delete, "edit.undo", "edit.redo", command.Stop, "file.save"}))
	case n < 92:
		s.runCommand(oneOf(s, s.commands.All()).ID)
	case n < 96:
		s.note("outside change")
		s.write(oneOf(s, []string{sceneName, sceneName, doorName}), oneOf(s, append(stormScenes, door)))
		s.wait(60 * time.Millisecond)
	case n < 98:
		s.note("close and reopen")
		s.ws.CloseTab(oneOf(s, s.ws.Tabs()))
		s.ws.Open(sceneName)
	default:
		s.note("new host")
		s.ws.Host.Restart()
	}
}

// leaving holds the commands that would leave the project, or that only take long.
var leaving = regexp.MustCompile(`^(file\.(quit|findProject|open|recent|newProject|import|saveAs)|game\.|window\.(scale|light))`)

// runCommand runs one even under a menu or a dialog, as its cause may come from outside.
func (s *storm) runCommand(id command.ID) {
	if !leaving.MatchString(string(id)) {
		s.note("%s", id)
		s.commands.Run(id)
	}
}

func (s *storm) selectSomething() {
	all := []scene.Handle{scene.Root}
	session.Walk(s.ws.Model(), scene.Root, func(h scene.Handle, _ int) bool {
		all = append(all, h)
		return true
	})
	s.note("select")
	s.ws.Select([]scene.Handle{oneOf(s, all), oneOf(s, all)}[s.random.IntN(2):]...)
}

func (s *storm) useKeyboard() {
	key := &fyne.KeyEvent{Name: oneOf(s, []fyne.KeyName{fyne.KeyEscape, fyne.KeyReturn, fyne.KeyDelete, fyne.KeyLeft, fyne.KeyDown, fyne.Key7})}
	s.note("key %s", key.Name)
	switch focused := s.Canvas().Focused(); {
	case focused == nil:
		s.Canvas().OnTypedKey()(key)
	case key.Name == fyne.Key7:
		focused.TypedRune('7')
	default:
		focused.TypedKey(key) // with no KeyUp, so that a nudge stays open
	}
}

func (s *storm) useMouse() {
	switch {
	case s.held == nil:
		s.pressSomewhere()
	case s.random.IntN(2) == 0:
		s.note("release")
		s.held.up()
		s.held = nil
	default:
		s.note("move")
		s.held.drag(s.held.at.AddXY(s.random.Float32()*120-60, s.random.Float32()*120-60))
	}
}

// pressSomewhere presses on a selected entity, or on any widget that takes the mouse.
func (s *storm) pressSomewhere() {
	var targets []part
	for _, p := range s.parts(s.top()) {
		if takesMouse(p) && p.W > 0 && p.H > 0 {
			targets = append(targets, p)
		}
	}
	if len(targets) == 0 {
		return
	}
	target := oneOf(s, targets)
	if s.random.IntN(2) == 0 { // the panels are few among the buttons
		slices.SortFunc(targets, func(a, b part) int { return cmp.Compare(b.W*b.H, a.W*a.H) })
		target = oneOf(s, targets[:min(len(targets), 4)])
	}
	at := fyne.NewPos(target.X+s.random.Float32()*target.W, target.Y+s.random.Float32()*min(target.H, 300))
	if frame := s.ws.Host.Frame; s.top() == s.Content() && frame != nil && len(frame.Selected) > 0 && s.random.IntN(3) == 0 {
		corner := frame.Selected[0].Bounds().At(geom.V(float64(s.random.IntN(3)), float64(s.random.IntN(3))).Scale(0.5))
		at = s.world(corner.X, corner.Y)
	}
	s.note("press at %v", at)
	s.held = s.down(at, oneOf(s, []desktop.MouseButton{desktop.MouseButtonPrimary, desktop.MouseButtonPrimary, desktop.MouseButtonSecondary}), 0)
}

// pump lets the host answer, or sometimes not, so that its replies cross with what the user does.
func (s *storm) pump() {
	s.parts(s.Content())
	if s.random.IntN(3) > 0 {
		s.wait(4 * time.Millisecond)
	}
}

func (s *storm) wait(length time.Duration) {
	over := false
	s.ws.After(length, func() { over = true })
	s.await("a moment", func() bool { return over })
}
