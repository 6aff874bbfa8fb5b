package client_test

import (
	"context"
	"encoding/gob"
	"encoding/json"
	"io"
	"net"
	"slices"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/link/client"
	"github.com/diorama-editor/diorama/internal/link/host"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/scene"
)

// start runs serve as the host, on its end of the stream.
func start(t *testing.T, events client.Events, serve func(net.Conn)) *client.Client {
	c, err := client.Start(func(ctx context.Context, _ string, connected func(io.ReadWriteCloser), _ func(string)) error {
		ours, theirs := net.Pipe()
		connected(theirs)
		go serve(ours)
		<-ctx.Done()
		return nil
	}, events)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.Close)
	return c
}

func TestAReplyThatCannotBeReadEndsTheHostWithTheReason(t *testing.T) {
	ended := make(chan error, 1)
	c := start(t, client.Events{Ended: func(err error) { ended <- err }}, func(stream net.Conn) {
		_ = gob.NewDecoder(stream).Decode(&protocol.Request{})
		_ = gob.NewEncoder(stream).Encode(struct{ ID string }{"a number has become a text"})
	})
	_, err := c.Open(t.TempDir())
	for _, err := range []error{err, <-ended} {
		if err == nil || !strings.Contains(err.Error(), "its reply cannot be read") {
			t.Errorf("got %v", err)
		}
	}
}

func TestARequestThatCannotBeReadIsAnsweredWithTheReason(t *testing.T) {
	ours, theirs := net.Pipe()
	host.NewConn(theirs, func() { _ = theirs.Close() })
	go func() { _ = gob.NewEncoder(ours).Encode(struct{ Open int }{7}) }()
	var reply protocol.Reply
	if err := gob.NewDecoder(ours).Decode(&reply); err != nil || !strings.Contains(reply.Error, "cannot read the editor's request") {
		t.Errorf("got %v and %q", err, reply.Error)
	}
}

func TestARequestThatWantedNoReplyStillReportsItsError(t *testing.T) {
	refused := make(chan string, 1)
	c := start(t, client.Events{Refused: func(message string) { refused <- message }}, func(stream net.Conn) {
		conn := host.NewConn(stream, func() {})
		conn.Answer(&host.Server{Stage: stage.New()}, <-conn.Requests)
	})
	c.Send(protocol.Request{Reload: []string{"a.png"}}, nil)
	if got := <-refused; got != "no project is open" {
		t.Errorf("got %q", got)
	}
}

func TestWhatAnEarlierHostLacksOfASceneIsAFinding(t *testing.T) {
	var earlier scene.Schema
	all, _ := json.Marshal(stage.BuiltInSchema())
	_ = json.Unmarshal(all, &earlier)
	earlier.Components = slices.DeleteFunc(earlier.Components, func(c scene.Field) bool { return c.Name == "parallax" })
	earlier.Components = append(earlier.Components, scene.Field{Name: "game.Own", Kind: scene.KindStruct})
	earlier.Field(scene.Path{"tilemap", "tilesets", "0", "margin"}).Name = "other"
	earlier.Field(scene.Path{"shape", "kind"}).Choices = []string{"rectangle"}
	described, _ := json.Marshal(earlier)
	d, err := client.Describe(protocol.Reply{Hello: &protocol.Hello{Version: 1, Schema: described}})
	if err != nil || !d.Outdated() || d.Can(protocol.FeatureUnsaved) || d.Schema.Component("parallax") == nil || d.Schema.Component("game.Own") == nil {
		t.Fatalf("%v: %+v", err, d)
	}

	doc, _ := scene.Parse("a", []byte(`entities:
  - {parallax: {}, sprite: {flipX: true}, game.Own: {}, game.Unknown: {}}
  - {tilemap: {cells: {0: 1}, tilesets: [{spacing: 1}, {margin: 2}]}}
  - {shape: {kind: circle}}
  - {shape: {kind: rectangle, size: [1, 2]}}`), d.Schema)
	var got []string
	for _, finding := range d.Unsupported(doc) {
		got = append(got, finding.Field.String())
	}
	if want := []string{"parallax", "tilemap.tilesets.1.margin", "shape.kind"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
