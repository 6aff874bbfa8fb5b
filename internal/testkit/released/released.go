// Package released gives tests the files that each release of Diorama has stored.
package released

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"

	"github.com/diorama-editor/diorama/internal/tool/vendoring"
)

// Release is a version that later ones must stay compatible with.
type Release struct {
	Version string
	// Commit is where git has the release's source. A commit cannot name itself, so the newest release
	// has none until the work on the next begins.
	Commit string
}

// All lists the releases, oldest first.
var All = []Release{
	{Version: "0.1.0", Commit: "47ba6b5"},
	{Version: "0.2.0"},
}

var record = flag.Bool("record", false, "write the fixtures of this version, for later versions to read")

// Fixture returns the path of a file or folder that the release has written.
func (r Release) Fixture(name string) string {
	return filepath.Join(moduleFolder(), "compat", "testdata", r.Version, filepath.FromSlash(name))
}

var moduleFolder = sync.OnceValue(func() string {
	file, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		panic(fmt.Sprint("released: go does not find the module: ", err))
	}
	return filepath.Dir(string(bytes.TrimSpace(file)))
})

// Read returns the content of a fixture.
func (r Release) Read(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(r.Fixture(name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Write records a fixture.
func (r Release) Write(t testing.TB, name string, data []byte) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(r.Fixture(name)), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(r.Fixture(name), data, 0o666); err != nil {
		t.Fatal(err)
	}
}

// Each runs a subtest for each release.
func Each(t *testing.T, test func(*testing.T, Release)) {
	for _, release := range All {
		t.Run(release.Version, func(t *testing.T) { test(t, release) })
	}
}

// Recording returns the version that is being built. It skips the test unless -record is given.
func Recording(t *testing.T) Release {
	if !*record {
		t.Skip("make fixtures runs this")
	}
	return Release{Version: vendoring.Version}
}

// Leaves holds each plain value of a tree, as text, by its path.
type Leaves map[string]string

// LeavesOf returns the leaves of a JSON document. The steps of a path are keys and positions.
func LeavesOf(t testing.TB, document []byte) Leaves {
	t.Helper()
	if !json.Valid(document) {
		t.Fatalf("this is not JSON: %.300s", document)
	}
	leaves := Leaves{}
	leaves.add("", bytes.TrimSpace(document))
	return leaves
}

func (l Leaves) add(path string, value json.RawMessage) {
	var object map[string]json.RawMessage
	var array []json.RawMessage
	switch {
	case json.Unmarshal(value, &object) == nil:
		for key, inner := range object {
			l.add(path+"/"+key, inner)
		}
	case json.Unmarshal(value, &array) == nil:
		for i, inner := range array {
			l.add(path+"/"+strconv.Itoa(i), inner)
		}
	default:
		l[path] = string(value)
	}
}

// Expect fails the test for each leaf of l that now lacks, or has with another value. Further
// leaves are no fault.
func (l Leaves) Expect(t testing.TB, now Leaves) {
	t.Helper()
	if len(l) == 0 {
		t.Fatal("the release has recorded nothing to compare with")
	}
	for _, path := range slices.Sorted(maps.Keys(l)) {
		value, found := now[path]
		if !found {
			t.Errorf("%s is gone; it was %s", path, l[path])
		} else if value != l[path] {
			t.Errorf("%s is %s; it was %s", path, value, l[path])
		}
	}
}

// JSON returns the leaves as a flat object, one to a line.
func (l Leaves) JSON() []byte {
	data, err := json.MarshalIndent(l, "", "")
	if err != nil {
		panic(fmt.Sprint("released: texts do not marshal: ", err))
	}
	return append(data, '\n')
}
