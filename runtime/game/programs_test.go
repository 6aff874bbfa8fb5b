package game_test

import (
	"encoding/gob"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

func goTool(t *testing.T, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args[0], err, out)
	}
	return string(out)
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// greet starts a program as the editor would, with no display, and has it open a project.
func greet(t *testing.T, program, project string) protocol.Reply {
	t.Helper()
	folder, err := protocol.MakeFolder()
	must(t, err)
	defer protocol.RemoveFolder(folder)
	listener, err := net.Listen("unix", filepath.Join(folder, "socket"))
	must(t, err)
	cmd := exec.CommandContext(t.Context(), program)
	cmd.Env = append(os.Environ(), "DISPLAY=", protocol.SocketVariable+"="+listener.Addr().String())
	cmd.Stderr = os.Stderr
	must(t, cmd.Start())
	ended := make(chan error, 1)
	go func() {
		err := cmd.Wait()
		_ = listener.Close() // ends Accept if the program never dialled
		ended <- err
	}()
	conn, err := listener.Accept()
	must(t, err)
	var reply protocol.Reply
	must(t, gob.NewEncoder(conn).Encode(protocol.Request{ID: 1, Open: project}))
	must(t, gob.NewDecoder(conn).Decode(&reply))
	must(t, conn.Close())
	must(t, <-ended)
	return reply
}

func TestBothGamesBuildWithoutCgoOrFyneAndServeAsHosts(t *testing.T) {
	if deps := goTool(t, "list", "-deps", "./testdata/minimal", "./testdata/ownloop"); strings.Contains(deps, "fyne") {
		t.Errorf("a game depends on Fyne:\n%s", deps)
	}
	bin := t.TempDir()
	goTool(t, "build", "-buildvcs=false", "-o", bin, "./testdata/minimal", "./testdata/ownloop")
	for name, system := range map[string]string{"minimal": "UILayout", "ownloop": "Menu"} {
		reply := greet(t, filepath.Join(bin, name), filepath.Join("testdata", name))
		if reply.Error != "" || !slices.ContainsFunc(reply.Hello.Graph.Systems, func(n schedule.Node) bool { return n.Name == system }) {
			t.Errorf("%s lacks the system %s, or failed: %s", name, system, reply.Error)
		}
	}
}

func TestTheMinimalGameIsUnder25Lines(t *testing.T) {
	if lines := strings.Count(read(t, "testdata/minimal/main.go"), "\n"); lines >= 25 {
		t.Errorf("it has %d lines", lines)
	}
}

var (
	goBlock = regexp.MustCompile("(?s)```go\n(.*?)```")
	indent  = regexp.MustCompile("(?m)^\t")
)

func TestEveryGoBlockInTheManualIsAnExcerptOfCodeThatRuns(t *testing.T) {
	var sources string
	examples, _ := filepath.Glob("../*/example_test.go") // the pattern is well formed
	for _, path := range append(examples, "testdata/minimal/main.go", "testdata/ownloop/main.go", "testdata/drawer/main.go") {
		text := read(t, path)
		sources += "\n" + text + indent.ReplaceAllString(text, "") // an excerpt of a function's body loses a tab
	}
	for _, page := range []string{"systems.md", "games.md", "ui.md", "themes.md", "strings.md", "levels.md", "tiles.md", "gameplay.md", "saves.md", "rewind.md"} {
		blocks := goBlock.FindAllStringSubmatch(read(t, "../../docs/"+page), -1)
		if len(blocks) == 0 {
			t.Errorf("%s has no Go block", page)
		}
		for _, block := range blocks {
			if !strings.Contains(sources, "\n"+block[1]) {
				t.Errorf("%s has a block that no example holds:\n%s", page, block[1])
			}
		}
	}
}

func TestTheManualListsEveryControl(t *testing.T) {
	page := read(t, "../../docs/systems.md")
	inRange := regexp.MustCompile(`^([A-Z]|(Digit|Numpad|F)\d+)$`) // the page gives only the ends
	for _, name := range input.Controls() {
		if !inRange.MatchString(name) && !strings.Contains(page, "`"+name+"`") {
			t.Errorf("%s is missing", name)
		}
	}
}
