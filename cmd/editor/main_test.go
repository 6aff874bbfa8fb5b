package main

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/link/client"
)

// asProgram, in the environment, makes the test binary act as diorama.
const asProgram = "DIORAMA_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	serveIfFailingHost()
	serveIfHost() // render starts this binary as its host
	os.Exit(m.Run())
}

const level = `# A level.
entities:
  - name: Hero
    id: hero
    transform: {position: [10, 20]}   # by the door
    velocity: {linear: [60, 0]}
  - name: HUD
    canvas: {scale: constantPixelSize}
    children:
      - name: Top bar
        rect: {x: {stretch: [0, 1]}, y: {anchor: 0, size: 64}}
`

// workIn makes a new folder of these files the working one.
func workIn(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

type result struct {
	status         int
	stdout, stderr string
}

func diorama(args ...string) result {
	var stdout, stderr bytes.Buffer
	status := run(append([]string{}, args...), &stdout, &stderr) // for nil, cobra reads os.Args
	return result{status, stdout.String(), stderr.String()}
}

// want takes regular expressions, of which "" stands for silence.
func (r result) want(t *testing.T, status int, stdout, stderr string) {
	t.Helper()
	matches := func(pattern, text string) bool {
		return (pattern != "" || text == "") && regexp.MustCompile(pattern).MatchString(filepath.ToSlash(text))
	}
	if r.status != status || !matches(stdout, r.stdout) || !matches(stderr, r.stderr) {
		t.Errorf("got status %d, stdout %q, stderr %q\nwant status %d, stdout /%s/, stderr /%s/", r.status, r.stdout, r.stderr, status, stdout, stderr)
	}
}

// succeed returns the output of a command that has nothing to say on stderr.
func succeed(t *testing.T, args ...string) string {
	t.Helper()
	r := diorama(args...)
	if r.status != 0 || r.stderr != "" {
		t.Fatalf("diorama %q exits with %d: %s%s", args, r.status, r.stdout, r.stderr)
	}
	return r.stdout
}

func needHost(t *testing.T) {
	t.Helper()
	if _, err := client.Stock(); err != nil {
		t.Skip("the test binary cannot be its own host on this system")
	}
}

func TestHelpAndVersionGoToStdout(t *testing.T) {
	diorama("--version").want(t, 0, `^diorama \d+\.\d+\.\d+.*\n$`, "")
	for _, command := range []string{"check", "dump", "new", "play", "render", "schedule", "set"} {
		diorama("--help").want(t, 0, `\n  `+command+` +[A-Z]`, "")
		diorama(command, "--help").want(t, 0, `Usage:\n  diorama `+command, "")
	}
}

func TestWrongUsageExitsWith2AndSaysWhatIsWrong(t *testing.T) {
	workIn(t, map[string]string{"a.scene.yaml": level})
	for line, message := range map[string]string{
		"chek":                                `did you mean "check"`,
		"--nope":                              "unknown flag",
		"a.scene.yaml b":                      `"b" is one argument too many`,
		"check":                               "PATH is missing",
		"dump":                                "SCENE is missing",
		"dump a.scene.yaml b":                 `"b" is one argument too many; put quotes`,
		"dump a.scene.yaml --screen 0":        "as in 1280x720",
		"dump a.scene.yaml --screen 20000x1":  "limit of 16,384",
		"dump a.scene.yaml --frames -1":       "a whole number",
		"set a.scene.yaml Hero":               "FIELD and VALUE are missing",
		"set a.scene.yaml Top bar name x":     `"x" is one argument too many`,
		"render a.scene.yaml":                 "-o OUT.png is missing",
		"render a.scene.yaml -o a.scene.yaml": "ends in .png",
		"schedule --format svg":               "choose text, json, dot or mermaid",
		"new":                                 "DIR is missing",
		"new x --template forest":             "blank, meadow",
		"new x --go --template meadow":        "has no Go code",
		"export --target amiga":               "choose linux, windows, macos or web",
		"play":                                "PATH is missing",
	} {
		t.Run(line, func(t *testing.T) {
			diorama(strings.Fields(line)...).want(t, 2, "", `^diorama: .*`+message+`.*\nUsage: diorama `)
		})
	}
}

func TestWithoutADisplayOneLineSaysSo(t *testing.T) {
	t.Setenv("DISPLAY", "")
	if needDisplay("") == nil {
		t.Skip("this system always has a display")
	}
	workIn(t, map[string]string{"a.scene.yaml": level})
	for _, line := range []string{"", "a.scene.yaml", "play a.scene.yaml", "render a.scene.yaml -o a.png"} {
		diorama(strings.Fields(line)...).want(t, 1, "", `^diorama: .* needs a display.*\n$`)
	}
}

// Libraries log as they start, which only a new process shows.
func TestHeadlessCommandsAreSilentInThePlainLocales(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	for _, locale := range []string{"LANG=C", "LANG=C.UTF-8", "LC_ALL=C.utf8", "LC_MESSAGES=POSIX"} {
		workIn(t, nil)
		for _, line := range []string{"--version", "new .", "set . Camera name Eye", "check .", "dump .", "schedule"} {
			var stderr bytes.Buffer
			cmd := exec.Command(self, strings.Fields(line)...)
			cmd.Env = []string{asProgram + "=1", locale, "GOCOVERDIR=" + t.TempDir()}
			cmd.Stderr = &stderr
			if err := cmd.Run(); err != nil || stderr.Len() > 0 {
				t.Fatalf("%s diorama %s: %v, stderr %q", locale, line, err, &stderr)
			}
		}
	}
}

const awkward = "Игра 游戏 #1 100%"

func TestAnyCharacterMayBeInAPath(t *testing.T) {
	workIn(t, nil)
	succeed(t, "new", awkward, "--template", "meadow")
	path := filepath.Join(awkward, awkward+".scene.yaml")
	err := errors.Join(os.WriteFile(path, []byte(level), 0o666),
		os.Rename(filepath.Join(awkward, "art", "sky.png"), filepath.Join(awkward, awkward+".png")))
	if err != nil {
		t.Fatal(err)
	}
	succeed(t, "set", path, "Hero", "sprite.image", awkward+".png")
	succeed(t, "check", path)
	diorama("dump", path).want(t, 0, `"image":"`+awkward+`.png"`, "")
	diorama("check", awkward).want(t, 1, `^`+awkward+`/level.scene.yaml:\d+:\d+: .*no file art/sky.png`, "")
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestLosingTheOutputIsAFailure(t *testing.T) {
	workIn(t, map[string]string{"a.scene.yaml": level, "b.scene.yaml": ""})
	for _, line := range []string{"dump a.scene.yaml", "schema", "diff a.scene.yaml b.scene.yaml", "check --json a.scene.yaml", "new game"} {
		var stderr strings.Builder
		if status := run(strings.Fields(line), fullDisk{}, &stderr); status != 1 || !strings.Contains(stderr.String(), "no space left") {
			t.Errorf("%s exits with %d, and says %q", line, status, stderr.String())
		}
	}
}
