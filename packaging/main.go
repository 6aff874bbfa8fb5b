// Command packaging builds the archive of a release into dist, and prints its path. It runs from
// the root of the repository, as make package does.
package main

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/diorama-editor/diorama/internal/tool/appfile"
	"github.com/diorama-editor/diorama/internal/tool/licences"
	"github.com/diorama-editor/diorama/internal/tool/vendoring"
)

func main() {
	log.SetFlags(0)
	goos := flag.String("os", "", "the `GOOS` to build for (default this one)")
	arch := flag.String("arch", "", "the `GOARCH` to build for (default this one)")
	flag.Parse()
	path, err := release(target{cmp.Or(*goos, runtime.GOOS), cmp.Or(*arch, runtime.GOARCH)})
	if err != nil {
		log.Fatal("package: ", err)
	}
	fmt.Println(path)
}

// release writes the archive only once all of its parts are in hand.
func release(t target) (path string, err error) {
	if err := t.vet(); err != nil {
		return "", err
	}
	files, err := t.accessories(os.DirFS("."))
	if err != nil {
		return "", err
	}
	terms, err := t.licences()
	if err != nil {
		return "", err
	}
	files = append(files, file{t.layout().doc + licences.File, 0o644, terms})
	for _, p := range t.programs() {
		program, err := t.build(p)
		if err != nil {
			return "", err
		}
		files = append(files, program)
	}

	top := fmt.Sprintf("diorama-%s-%s-%s", vendoring.Version, t.goos, t.arch)
	pack := packTar
	extension := ".tar.gz"
	if t.goos == "windows" {
		pack = packZip
		extension = ".zip"
	}
	var archive bytes.Buffer
	if err := errors.Join(pack(&archive, top, files), os.MkdirAll("dist", 0o777)); err != nil {
		return "", err
	}
	path = filepath.Join("dist", top+extension)
	return path, os.WriteFile(path, archive.Bytes(), 0o666)
}

// target is a system and a processor, as Go spells them.
type target struct{ goos, arch string }

// mingw is the C compiler that builds for Windows on other systems.
const mingw = "x86_64-w64-mingw32-gcc"

func (t target) isNative() bool { return t == target{runtime.GOOS, runtime.GOARCH} }

// compiler returns the C compiler for the target, or "" to leave the choice to Go.
func (t target) compiler() string {
	if os.Getenv("CC") == "" && !t.isNative() && t == (target{"windows", "amd64"}) {
		return mingw
	}
	return os.Getenv("CC")
}

func (t target) vet() error {
	switch {
	case t.goos != "linux" && t.goos != "windows" && t.goos != "darwin":
		return fmt.Errorf("the editor does not run on %q; set GOOS to linux, windows or darwin", t.goos)
	case t.isNative(), t.compiler() != "", t.goos == "darwin" && runtime.GOOS == "darwin": // Apple's compiler serves both processors
		return nil
	}
	return fmt.Errorf("the editor needs a C compiler for %s/%s; run make package on such a machine, or set CC to a cross-compiler", t.goos, t.arch)
}

// goTool runs the go command for the target, and returns its output.
func (t target) goTool(args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+t.goos, "GOARCH="+t.arch, "CGO_ENABLED=1", "CC="+t.compiler())
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s for %s/%s: %w", args[0], t.goos, t.arch, err)
	}
	return out, nil
}

func (t target) licences() ([]byte, error) {
	var sources []string
	for _, p := range t.programs() {
		sources = append(sources, p.source)
	}
	listing, err := t.goTool(licences.ListArgs(sources...)...)
	if err != nil {
		return nil, err
	}
	return licences.Gather("Diorama", listing)
}

func (t target) build(p program) (file, error) {
	scratch, err := os.MkdirTemp("", "diorama-package-")
	if err != nil {
		return file{}, err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, p.name)
	linker := "-ldflags=-s -w"
	hasWindows := filepath.Ext(p.name) == ".exe"
	if hasWindows {
		linker += " -H=windowsgui"
	}
	// -buildvcs overrides GOFLAGS, so that --version names the commit.
	if _, err := t.goTool("build", "-trimpath", "-buildvcs=auto", linker, "-o", path, p.source); err != nil {
		return file{}, err
	}
	data, err := os.ReadFile(path)
	if err == nil && hasWindows {
		data, err = withIcon(data)
	}
	return file{t.layout().bin + p.name, 0o755, data}, err
}

func withIcon(program []byte) ([]byte, error) {
	icon, err := readIcon(os.DirFS("."))
	if err != nil {
		return nil, err
	}
	return appfile.WithIcon(program, icon)
}
