//go:build releases && linux

package compat

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/testkit/released"
)

var (
	commandLine = regexp.MustCompile(`(?m)^  ([a-z][a-z-]*) +\S`)
	flagLine    = regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)( \S)?.*?(\(default .*\))?$`)
)

// usageOf adds the flags of a command, and of the commands under it, to leaves.
func usageOf(t *testing.T, program string, command []string, leaves released.Leaves) {
	help := succeed(t, ".", program, append(command, "--help")...)
	name := strings.Join(append([]string{"diorama"}, command...), " ")
	_, flags, _ := strings.Cut(help, "\nFlags:\n")
	for _, flag := range flagLine.FindAllStringSubmatch(flags, -1) {
		short := flag[1]
		long := flag[2]
		leaves[name+" "+long] = "a switch"
		if flag[3] != "" {
			leaves[name+" "+long] = "a flag with a value " + flag[4]
		}
		if short != "" {
			leaves[name+" "+short] = long
		}
	}
	_, commands, _ := strings.Cut(help, "\nAvailable Commands:\n")
	commands, _, _ = strings.Cut(commands, "\n\n")
	for _, found := range commandLine.FindAllStringSubmatch(commands, -1) {
		leaves[name+" "+found[1]] = "a command"
		usageOf(t, program, append(command[:len(command):len(command)], found[1]), leaves)
	}
}

func TestCommandsAndFlagsStay(t *testing.T) {
	released.Each(t, func(t *testing.T, release released.Release) {
		old := released.Leaves{}
		now := released.Leaves{}
		usageOf(t, buildOf(t, release).program, nil, old)
		usageOf(t, current(t).program, nil, now)
		if old["diorama render -o"] != "--output" {
			t.Fatalf("the help was not understood: %v", old)
		}
		old.Expect(t, now)
	})
}

// scenes are what the command lines below work on, beside the release's own fixture.
var scenes = map[string]string{
	"base.scene.yaml":       "entities:\n  - {name: A, sprite: {}}\n  - {name: B}\n  - {name: C}\n  - {name: D}\n  - {name: E}\n",
	"ours.scene.yaml":       "entities:\n  - {name: A, sprite: {flipX: true}}\n  - {name: B}\n  - {name: C}\n  - {name: D}\n  - {name: E}\n",
	"theirs.scene.yaml":     "entities:\n  - {name: E}\n  - {name: A, sprite: {size: [1, 2]}, children: [{name: C}]}\n  - {name: D}\n  - {name: F, camera: {}}\n",
	"rival.scene.yaml":      "entities:\n  - {name: A, sprite: {flipX: false}}\n  - {name: B}\n  - {name: C}\n  - {name: D}\n  - {name: E}\n",
	"warning.scene.yaml":    "entities:\n  - {name: A, sprite: {colour: red}}\n",
	"error.scene.yaml":      "entities:\n  - {name: A, sprite: {size: big}}\n",
	"unreadable.scene.yaml": "entities: [\n",
	"map.tmx":               `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"></map>`,
}

var commandLines = []string{
	"--version", "--nonsense", "nonsense",
	"check", "check base.scene.yaml", "check base.scene.yaml --screens 800x600 --languages pseudo", "check missing.scene.yaml",
	"check --json base.scene.yaml", "check --json warning.scene.yaml", "check --json error.scene.yaml", "check --json unreadable.scene.yaml",
	"dump", "dump project/level.scene.yaml --frames 2 --screen 800x600 --language de", "dump project/every-field.scene.yaml --frames 0",
	"dump warning.scene.yaml", "dump error.scene.yaml", "dump base.scene.yaml --screen big", "dump base.scene.yaml --game",
	"set base.scene.yaml A sprite.flipY true", "set base.scene.yaml Nobody name X", "set base.scene.yaml A sprite.size big", "set base.scene.yaml",
	"render base.scene.yaml -o out.png", "render base.scene.yaml", "render error.scene.yaml -o out.png", "play error.scene.yaml", "play",
	"schedule", "schedule --format json", "schedule --format dot", "schedule --format mermaid", "schedule --format nonsense",
	"schema", "schema --project", "schema -o out/schema.json",
	"diff base.scene.yaml theirs.scene.yaml", "diff --json base.scene.yaml theirs.scene.yaml", "diff --exit-code base.scene.yaml ours.scene.yaml",
	"diff --exit-code base.scene.yaml base.scene.yaml", "diff base.scene.yaml unreadable.scene.yaml", "diff base.scene.yaml",
	"merge base.scene.yaml ours.scene.yaml theirs.scene.yaml", "merge base.scene.yaml ours.scene.yaml rival.scene.yaml", "merge base.scene.yaml",
	"new fresh", "new fresh --go", "new fresh --template nonsense", "new project", "new",
	"import map.tmx -o map.scene.yaml", "import map.tmx -o base.scene.yaml", "import map.tmx -o base.scene.yaml --force", "import map.tmx",
	"upgrade", "export --target nonsense", "export error.scene.yaml", "setup-git", "completion bash",
}

var position = regexp.MustCompile(`/\d+`)

// shapeOf returns the keys of a JSON document. Of a JSON Schema, whose inner keywords only
// describe, it returns the outer ones.
func shapeOf(t *testing.T, document string) released.Leaves {
	shape := released.Leaves{"/": "there"}
	leaves := released.LeavesOf(t, []byte(document))
	for path := range leaves {
		if leaves["/$schema"] != "" {
			path, _, _ = strings.Cut(path[1:], "/")
		}
		shape[position.ReplaceAllString(path, "/*")] = "there"
	}
	return shape
}

func TestExitStatusesAndJSONKeysStay(t *testing.T) {
	released.Each(t, func(t *testing.T, release released.Release) {
		old := buildOf(t, release)
		for _, line := range commandLines {
			t.Run(line, func(t *testing.T) {
				run := func(program string) outcome {
					dir := t.TempDir()
					must(t, os.CopyFS(filepath.Join(dir, "project"), os.DirFS(release.Fixture("project"))))
					for name, text := range scenes {
						write(t, filepath.Join(dir, name), text)
					}
					return attempt(t, dir, program, strings.Fields(line)...)
				}
				was := run(old.program)
				is := run(current(t).program)
				if is.status != was.status {
					t.Fatalf("the status is %d; it was %d\n%s", is.status, was.status, is.stderr)
				}
				if strings.HasPrefix(was.stdout, "{") {
					shapeOf(t, was.stdout).Expect(t, shapeOf(t, is.stdout))
				}
			})
		}
	})
}
