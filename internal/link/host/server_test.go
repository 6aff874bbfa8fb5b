package host_test

import (
	"image"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/link/host"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/scene"
)

func ask(t *testing.T, s *host.Server, r protocol.Request) *protocol.Frame {
	t.Helper()
	r.Draw = &protocol.Draw{Size: image.Pt(64, 64), Screen: image.Pt(64, 64), View: geom.Identity()}
	reply := s.Handle(r)
	if reply.Error != "" {
		t.Fatal(reply.Error)
	}
	return reply.Frame
}

func paused(t *testing.T) *host.Server {
	t.Helper()
	s := &host.Server{Stage: stage.New()}
	t.Cleanup(s.Close)
	ask(t, s, protocol.Request{Open: t.TempDir(), Play: &protocol.Play{}, Load: &stage.Draft{
		Name: "a.scene.yaml", Data: []byte("entities: [{name: Top, velocity: {angular: 60}}, {name: Still}]"),
	}})
	return s
}

func TestAPausedGameMovesOnlyByItsSteps(t *testing.T) {
	s := paused(t)
	ask(t, s, protocol.Request{Play: &protocol.Play{Steps: 3}})
	frame := ask(t, s, protocol.Request{})
	if got := stagetest.Component[transform.Transform](t, s.Stage, "Top").Rotation; got != 3 || frame.Telemetry.Tick != 3 {
		t.Errorf("the rotation is %v at tick %d", got, frame.Telemetry.Tick)
	}
}

func TestOnlyTheRowsThatChangedAreSent(t *testing.T) {
	s := paused(t)
	rows := ask(t, s, protocol.Request{Edits: []protocol.LiveEdit{{Entity: 2, Path: scene.Path{"active"}, Value: "false"}}}).Rows
	if len(rows) != 1 || rows[0].Name != "Still" || !rows[0].Off || len(ask(t, s, protocol.Request{}).Rows) != 0 {
		t.Errorf("got the rows %+v, or more after them", rows)
	}
}

func TestAControlThatOnlyALaterEditorKnowsIsIgnored(t *testing.T) {
	s := paused(t)
	ask(t, s, protocol.Request{Input: []protocol.InputEvent{{Control: "F99", Down: true}, {Control: "Space", Down: true}}, Play: &protocol.Play{Steps: 1}})
	if !s.Stage.Input().Control("Space").Down {
		t.Error("the control that follows it is lost")
	}
}

func TestABadRequestGetsAnError(t *testing.T) {
	if got := (&host.Server{Stage: stage.New()}).Handle(protocol.Request{}).Error; got != "no project is open" {
		t.Errorf("before Open: got %q", got)
	}
	if got := paused(t).Handle(protocol.Request{Draw: &protocol.Draw{}}).Error; !strings.Contains(got, "0x0") {
		t.Errorf("for an empty picture: got %q", got)
	}
}

func TestUnsavedSettingsStandInForTheFileUntilTheyAreDropped(t *testing.T) {
	s := paused(t)
	for text, want := range map[string]int{"tps: 10": 10, "tps: 20": 20} {
		ask(t, s, protocol.Request{Unsaved: &protocol.Unsaved{Files: map[string][]byte{scene.ProjectFile: []byte(text)}}})
		if s.Stage.Project.TPS != want {
			t.Errorf("with %q there are %d ticks a second", text, s.Stage.Project.TPS)
		}
	}
	ask(t, s, protocol.Request{Unsaved: &protocol.Unsaved{}})
	if s.Stage.Project.TPS != 60 {
		t.Errorf("with nothing unsaved there are %d ticks a second", s.Stage.Project.TPS)
	}
}
