package main

import (
	"log"
	"net"
	"os"
	"testing"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/link/host"
	"github.com/diorama-editor/diorama/internal/link/protocol"
)

// asFailingHost, in the environment, makes the test binary a host whose graphics driver fails.
const asFailingHost = "DIORAMA_TEST_AS_FAILING_HOST"

// serveIfFailingHost answers the first request to draw with an empty picture, and then ends, as Ebitengine does after an error.
func serveIfFailingHost() {
	socket := os.Getenv(protocol.SocketVariable)
	if socket == "" || os.Getenv(asFailingHost) == "" {
		return
	}
	stream, err := net.Dial("unix", socket)
	if err != nil {
		log.Fatal(err)
	}
	server := &host.Server{Stage: stage.New()}
	conn := host.NewConn(stream, func() { os.Exit(0) })
	for r := range conn.Requests {
		conn.Answer(server, r)
		if r.Draw != nil {
			time.Sleep(100 * time.Millisecond) // lets the answer arrive first
			log.Fatal("opengl: creating framebuffer failed")
		}
	}
}

func TestRenderFailsIfTheGraphicsDriverDoes(t *testing.T) {
	needHost(t)
	if err := needDisplay("render"); err != nil {
		t.Skip(err)
	}
	t.Setenv(asFailingHost, "1")
	workIn(t, map[string]string{"a.scene.yaml": level})
	diorama("render", "a.scene.yaml", "-o", "a.png").want(t, 1, "", `(?s)framebuffer failed.*could not be drawn`)
	if _, err := os.Stat("a.png"); err == nil {
		t.Error("an empty picture was written")
	}
}
