package stage_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTenThousandTicksAreTheSameToTheBitEverywhere(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("it compares builds for linux/amd64")
	}
	run := func(dir string, env []string, args ...string) string {
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Dir = dir
		cmd.Env = env
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v\n%s", args, err, out)
		}
		return string(out)
	}
	build := func(settings ...string) string {
		program := filepath.Join(t.TempDir(), "hash")
		run(".", append(os.Environ(), settings...), "go", "build", "-o", program, "../../testkit/scripted/hash")
		return program
	}
	play := func(args ...string) string { return run("testdata/playground", []string{}, args...) }

	plain := build("GOAMD64=v1")
	want := play(plain, "1")
	if hashes := regexp.MustCompile(` \w+`).FindAllString(want, -1); len(slices.Compact(hashes)) != 100 {
		t.Fatalf("the world does not keep changing:\n%s", want)
	}
	launcher := filepath.Join(strings.TrimSpace(run(".", nil, "go", "env", "GOROOT")), "lib", "wasm", "wasm_exec_node.js")
	for name, got := range map[string]string{
		"with 8 workers":  play(plain, "8"),
		"with GOAMD64=v3": play(build("GOAMD64=v3"), "2"),
		"in WebAssembly":  play("node", launcher, build("GOOS=js", "GOARCH=wasm"), "1"),
	} {
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s:\n%.600s", name, diff)
		}
	}
}
