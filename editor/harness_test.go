package editor

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/prefs"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/link/client"
	"github.com/diorama-editor/diorama/internal/link/host"
	"github.com/diorama-editor/diorama/internal/link/queue"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

const sceneName = "a.scene.yaml"

// patience is how long a test waits for what should take moments.
const patience = 30 * time.Second

// rig is the whole window under Fyne's test driver, with a real host that paints nothing, in
// this process. What other goroutines post runs only while the test waits.
type rig struct {
	*window
	t      testing.TB
	dir    string
	config string
	posted <-chan func()
	// hosts gets the editor's end of each host's connection; closing one is a crash.
	hosts chan io.Closer
	// running counts the hosts that have not ended.
	running atomic.Int32
	// game, if set, registers a game's components and systems with each host.
	game func(*stage.Stage)
	// control is the runtime's name for the last key or button.
	control string
	// gamepad holds the controls that are down on a gamepad.
	gamepad []string
	// earlier makes the games that start from now on those of an earlier release.
	earlier atomic.Bool
	// toolchain stands in for Go.
	toolchain toolchain
}

func newRig(t testing.TB, text string, game ...func(*stage.Stage)) *rig {
	t.Helper()
	r := &rig{t: t, dir: t.TempDir(), config: t.TempDir()}
	if len(game) > 0 {
		r.game = game[0]
	}
	r.write(sceneName, text)
	r.start()
	return r
}

func (r *rig) start() {
	post, posted := queue.New[func()]()
	r.posted = posted
	r.hosts = make(chan io.Closer, 100)
	hosts := r.hosts
	chosen := ""
	if r.game != nil {
		chosen = "game"
	}
	w := newWindow(test.NewTempApp(r.t), session.Config{
		Prefs: prefs.Load(r.config), Post: func(f func()) { post <- f },
		Alone: func(ctx context.Context, _, _, _ string) *exec.Cmd { return exec.CommandContext(ctx, "go", "version") },
		Host:  chosen, Toolchain: &r.toolchain, Launcher: func(program, _ string) client.Launcher { return r.launcher(program, hosts) },
	}, project.Open(r.dir), workbench.Input{Control: func() string { return r.control }, Gamepads: func() []string { return r.gamepad }})
	r.window = w
	r.t.Cleanup(w.ws.Close)
	r.Resize(fyne.NewSize(1600, 1400))
	r.begin("")
	r.settle()
}

func (r *rig) launcher(program string, hosts chan<- io.Closer) client.Launcher {
	return func(_ context.Context, _ string, connected func(io.ReadWriteCloser), _ func(string)) error {
		r.running.Add(1)
		defer r.running.Add(-1)
		ours, theirs := net.Pipe()
		server := &host.Server{Stage: stage.New()}
		if r.game != nil {
			r.game(server.Stage)
		} else if setUp, built := r.toolchain.programs.Load(program); built {
			setUp.(func(*host.Server))(server)
		}
		select {
		case hosts <- theirs:
		default:
		}
		if program != "" && r.earlier.Load() {
			connected(asEarlier(theirs))
		} else {
			connected(theirs)
		}
		gone := make(chan struct{})
		conn := host.NewConn(ours, func() { close(gone) })
		go func() { // a game that is stuck keeps this goroutine, as a process would be killed
			defer server.Close()
			for request := range conn.Requests {
				conn.Answer(server, request)
			}
		}()
		<-gone
		return nil
	}
}

func (r *rig) write(name, text string) {
	r.t.Helper()
	path := filepath.Join(r.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		r.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(r.dir, name))
	return string(data)
}

// picture returns an opaque PNG file.
func picture(width, height int) string {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height)))
	return file.String()
}

// await runs what has been posted until a condition holds.
func (r *rig) await(what string, holds func() bool) {
	r.t.Helper()
	for deadline := time.After(patience); !holds(); {
		select {
		case f := <-r.posted:
			f()
		case <-deadline:
			r.t.Fatalf("waited in vain for %s; the window shows %q", what, r.texts(r.Content()))
		}
	}
}

// settle waits for the host to have answered all that it has been asked.
func (r *rig) settle() {
	r.t.Helper()
	r.parts(r.Content())
	r.ws.Host.Invalidate()
	r.await("a picture", func() bool {
		neverIdle := r.ws.Playing() && !r.ws.Host.Paused() || r.ws.Host.Animating() || r.ws.Host.Asked.Particles > 0
		return neverIdle || r.ws.Host.Idle()
	})
}

func (r *rig) awaitText(in fyne.CanvasObject, text string) {
	r.t.Helper()
	r.await(fmt.Sprintf("the text %q", text), func() bool { return strings.Contains(strings.Join(r.texts(in), " "), text) })
}

// part is a visible object, and its box on the window.
type part struct {
	fyne.CanvasObject
	widgets.Box
}

func (p part) middle() fyne.Position { return fyne.NewPos(p.X+p.W/2, p.Y+p.H/2) }

// parts lays out a tree of objects, as painting would, and lists the visible ones, parents first.
func (r *rig) parts(root fyne.CanvasObject) (all []part) {
	var visit func(o fyne.CanvasObject, at fyne.Position)
	visit = func(o fyne.CanvasObject, at fyne.Position) {
		if !o.Visible() {
			return
		}
		all = append(all, part{o, widgets.Box{X: at.X, Y: at.Y, W: o.Size().Width, H: o.Size().Height}})
		var children []fyne.CanvasObject
		switch o := o.(type) {
		case *fyne.Container:
			children = o.Objects
			if o.Layout != nil {
				o.Layout.Layout(children, o.Size())
			}
		case fyne.Widget:
			test.WidgetRenderer(o).Layout(o.Size())
			children = test.WidgetRenderer(o).Objects()
		}
		for _, child := range children {
			visit(child, at.Add(child.Position()))
		}
	}
	visit(root, fyne.CurrentApp().Driver().AbsolutePositionForObject(root))
	return all
}

// top returns the pop-up that is open, or else the window's content.
func (r *rig) top() fyne.CanvasObject {
	if overlay := r.Canvas().Overlays().Top(); overlay != nil {
		return overlay
	}
	return r.Content()
}

func (r *rig) texts(in fyne.CanvasObject) (all []string) {
	for _, p := range r.parts(in) {
		if text, ok := p.CanvasObject.(*canvas.Text); ok && text.Text != "" {
			all = append(all, strings.TrimSpace(text.Text))
		}
	}
	return all
}

func (r *rig) text(in fyne.CanvasObject, want string) part {
	r.t.Helper()
	for _, p := range r.parts(in) {
		if text, ok := p.CanvasObject.(*canvas.Text); ok && text.Text == want {
			return p
		}
	}
	r.t.Fatalf("no text %q among %q", want, r.texts(in))
	return part{}
}

// beside returns the objects of type T that are level with a label of the inspector, and right of it.
func beside[T fyne.CanvasObject](r *rig, label string) (found []T) {
	r.t.Helper()
	at := r.text(r.inspector.Object, label).middle()
	for _, p := range r.parts(r.inspector.Object) {
		if o, ok := p.CanvasObject.(T); ok && p.X > at.X && at.Y >= p.Y && at.Y < p.Y+p.H {
			found = append(found, o)
		}
	}
	if len(found) == 0 {
		r.t.Fatalf("no %T beside %q", *new(T), label)
	}
	return found
}

// mouse is a button that is down.
type mouse struct {
	r      *rig
	target part
	at     fyne.Position
	event  desktop.MouseEvent
	moved  bool
}

func (m *mouse) point() fyne.PointEvent {
	return fyne.PointEvent{AbsolutePosition: m.at, Position: m.at.SubtractXY(m.target.X, m.target.Y)}
}

var buttonControls = map[desktop.MouseButton]string{desktop.MouseButtonPrimary: "MouseLeft", desktop.MouseButtonSecondary: "MouseRight"}

func takesMouse(p part) bool {
	switch p.CanvasObject.(type) {
	case desktop.Mouseable, fyne.Tappable, *widgets.Label:
		return true
	}
	return false
}

// down presses a button, and returns nil if nothing there takes the mouse. Like drag and up, it
// does not wait for the host.
func (r *rig) down(at fyne.Position, button desktop.MouseButton, held fyne.KeyModifier) *mouse {
	m := &mouse{r: r, at: at, event: desktop.MouseEvent{Button: button, Modifier: held}}
	for _, p := range r.parts(r.top()) {
		if takesMouse(p) && p.Contains(at) {
			m.target = p
		}
	}
	if m.target.CanvasObject == nil {
		return nil
	}
	m.event.PointEvent = m.point()
	r.control = buttonControls[button]
	if mouseable, ok := m.target.CanvasObject.(desktop.Mouseable); ok {
		mouseable.MouseDown(&m.event)
	}
	return m
}

func (m *mouse) drag(to fyne.Position) {
	by := fyne.NewDelta(to.X-m.at.X, to.Y-m.at.Y)
	m.at = to
	if draggable, ok := m.target.CanvasObject.(fyne.Draggable); ok {
		m.moved = true
		draggable.Dragged(&fyne.DragEvent{PointEvent: m.point(), Dragged: by})
	}
}

func (m *mouse) up() {
	m.r.control = buttonControls[m.event.Button]
	m.event.PointEvent = m.point()
	if mouseable, ok := m.target.CanvasObject.(desktop.Mouseable); ok {
		mouseable.MouseUp(&m.event)
	}
	if m.moved {
		m.target.CanvasObject.(fyne.Draggable).DragEnd()
	} else if tappable, ok := m.target.CanvasObject.(fyne.Tappable); ok {
		tappable.Tapped(&m.event.PointEvent)
	}
}

func (r *rig) press(at fyne.Position, button desktop.MouseButton, held fyne.KeyModifier) *mouse {
	r.t.Helper()
	m := r.down(at, button, held)
	if m == nil {
		r.t.Fatalf("nothing to click at %v", at)
	}
	r.settle()
	return m
}

func (m *mouse) move(to fyne.Position) *mouse {
	m.drag(to)
	m.r.settle()
	return m
}

func (m *mouse) release() {
	m.up()
	m.r.settle()
}

func (r *rig) click(at fyne.Position, held fyne.KeyModifier) {
	r.t.Helper()
	r.press(at, desktop.MouseButtonPrimary, held).release()
}

func (r *rig) clickText(in fyne.CanvasObject, text string) {
	r.t.Helper()
	r.click(r.text(in, text).middle(), 0)
}

func (r *rig) drag(from, to fyne.Position, held fyne.KeyModifier) {
	r.t.Helper()
	r.press(from, desktop.MouseButtonPrimary, held).move(from.AddXY((to.X-from.X)/2, (to.Y-from.Y)/2)).move(to).release()
}

// key types a key as the window would deliver it.
func (r *rig) key(name fyne.KeyName, with fyne.KeyModifier) {
	r.t.Helper()
	event := &fyne.KeyEvent{Name: name}
	focused := r.Canvas().Focused()
	r.control = strings.Replace(string(name), "Return", "Enter", 1)
	keyable, _ := focused.(desktop.Keyable)
	switch {
	case with != 0:
		r.commands.Press(command.Key{Name: name, With: with})
	case focused == nil:
		r.Canvas().OnTypedKey()(event)
	case keyable == nil:
		focused.TypedKey(event)
	default:
		keyable.KeyDown(event)
		focused.TypedKey(event)
		keyable.KeyUp(event)
	}
	r.settle()
}

// enter types into whatever has the focus, or into a field that it first gives it.
func (r *rig) enter(text string, into ...fyne.Focusable) {
	for _, field := range into {
		r.Canvas().Focus(field)
	}
	for _, letter := range text {
		r.Canvas().Focused().TypedRune(letter)
	}
}

// command finds one as a user would, by its menus and its title: "Entity/Add/Sprite".
func (r *rig) command(path string) *command.Command {
	r.t.Helper()
	for _, c := range r.commands.All() {
		if strings.Join(c.Trail(), "/") == path {
			return c
		}
	}
	r.t.Fatalf("no menu has %s", path)
	return nil
}

func (r *rig) run(path string) {
	r.t.Helper()
	if !r.command(path).Can() {
		r.t.Fatalf("%s is disabled", path)
	}
	r.commands.Run(r.command(path).ID)
	r.settle()
}

// page returns the body of a lower tab.
func (r *rig) page(name string) fyne.CanvasObject { return r.bench.Dock.Page(name).Body }

func (r *rig) doc() *scene.Document { return r.ws.Tab().Doc }
func (r *rig) yaml() string         { return string(r.doc().Bytes()) }

func (r *rig) entity(selector string) scene.Handle {
	r.t.Helper()
	h, err := r.doc().Find(selector)
	if err != nil {
		r.t.Fatal(err)
	}
	return h
}

func (r *rig) choose(selectors ...string) {
	r.t.Helper()
	var entities []scene.Handle
	for _, selector := range selectors {
		entities = append(entities, r.entity(selector))
	}
	r.ws.Select(entities...)
	r.settle()
}

func (r *rig) expect(selector, field, want string) {
	r.t.Helper()
	h := r.entity(selector)
	if got := r.doc().Value(h, r.doc().ParsePath(h, field)).String(); got != want {
		r.t.Errorf("%s of %s is %q, want %q", field, selector, got, want)
	}
}

func (r *rig) expectSelected(want ...string) {
	r.t.Helper()
	var got []string
	for _, h := range r.ws.Selection() {
		got = append(got, r.ws.Model().Name(h))
	}
	if !slices.Equal(got, want) {
		r.t.Errorf("selected %q, want %q", got, want)
	}
}

func (r *rig) expectSteps(want int) {
	r.t.Helper()
	if labels, done := r.ws.Tab().History.Labels(); done != want {
		r.t.Errorf("the history has the steps %q, want %d", labels[:done], want)
	}
}

func (r *rig) expectPaths(want ...string) {
	r.t.Helper()
	var got []string
	for h := range r.doc().All() {
		got = append(got, r.doc().Path(h))
	}
	if !slices.Equal(got, want) {
		r.t.Errorf("the scene has %q, want %q", got, want)
	}
}

// world returns where on the window the viewport shows a point of the world.
func (r *rig) world(x, y float64) fyne.Position {
	for _, p := range r.parts(r.viewport.Object) {
		if img, ok := p.CanvasObject.(*canvas.Image); ok && img.Image == image.Image(r.ws.Host.Picture) {
			at := r.ws.Host.Frame.WorldToView.Apply(geom.V(x, y)).Scale(float64(p.W) / float64(r.ws.Host.Picture.Rect.Dx()))
			return fyne.NewPos(p.X+float32(at.X), p.Y+float32(at.Y))
		}
	}
	r.t.Fatal("the viewport shows no picture")
	return fyne.Position{}
}

// pick types into the picker or the prompt that is open, and accepts that.
func (r *rig) pick(text string) {
	r.t.Helper()
	r.enter(text)
	r.key(fyne.KeyReturn, 0)
}

// field returns the field that has a placeholder.
func (r *rig) field(placeholder string) *widgets.Field {
	r.t.Helper()
	for _, p := range r.parts(r.Content()) {
		if field, ok := p.CanvasObject.(*widgets.Field); ok && field.PlaceHolder == placeholder {
			return field
		}
	}
	r.t.Fatalf("no field has the placeholder %q", placeholder)
	return nil
}
