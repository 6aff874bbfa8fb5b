// Package export builds a project into something to hand to players.
package export

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/shipped"
	"github.com/diorama-editor/diorama/internal/tool/appfile"
	"github.com/diorama-editor/diorama/internal/tool/gamecode"
	"github.com/diorama-editor/diorama/internal/tool/licences"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/internal/tool/vendoring"
	"github.com/diorama-editor/diorama/scene"
)

// Target is a system to export for.
type Target struct {
	Name, Title string
	// goos and arch, the usual processor, are as Go spells them.
	goos, arch string
}

// Targets are all the systems to export for.
var Targets = []Target{
	{"linux", "Linux", "linux", "amd64"},
	{"windows", "Windows", "windows", "amd64"},
	{"macos", "macOS", "darwin", "arm64"},
	{"web", "Web", "js", "wasm"},
}

// FindTarget takes a target's name or Go's, in any letter case. "" is this system.
func FindTarget(name string) (Target, error) {
	name = cmp.Or(strings.ToLower(name), runtime.GOOS)
	if i := slices.IndexFunc(Targets, func(t Target) bool { return name == t.Name || name == t.goos || name == "wasm" && t.arch == name }); i >= 0 {
		return Targets[i], nil
	}
	return Target{}, fmt.Errorf("there is no target %q; choose linux, windows, macos or web", name)
}

func (t Target) isWeb() bool { return t.goos == "js" }

// Options say what to build. Only Target must be set.
type Options struct {
	Target Target
	// Arch is the processor, as Go spells it: by default this machine's for its own system, and
	// the usual one for others.
	Arch string
	// Output is the program's file, for the web a folder, or for macOS one that ends in .app: by default in the project's Folder.
	Output string
	// Progress, if set, hears of each asset that has been decoded.
	Progress assets.Progress
}

// Folder is where in a project exports go by default. It is never itself exported.
const Folder = "dist"

// Result is a finished export.
type Result struct {
	Output string
	// Bundle is the app bundle of an export for macOS, or "". It may be Output itself.
	Bundle string
	Size   int
	// Warnings are the findings of the scenes, and Missing the files that the program does not hold.
	Warnings scene.Findings
	Missing  []string
}

// Lack explains Missing, or is "".
func (r Result) Lack() string {
	if len(r.Missing) == 0 {
		return ""
	}
	return fmt.Sprintf("the program lacks %d of the project's files, such as %s; pass game.Files() to game.New, or add them to your go:embed",
		len(r.Missing), r.Missing[0])
}

var notInFileName = regexp.MustCompile(`[^\pL\pN]+`)

func programName(p *project.Project) string {
	return cmp.Or(strings.Trim(notInFileName.ReplaceAllString(strings.ToLower(p.Title()), "-"), "-"), "game")
}

func (o Options) withDefaults(p *project.Project) Options {
	if o.Arch == "" && o.Target.goos == runtime.GOOS {
		o.Arch = runtime.GOARCH
	} else if o.Arch == "" || o.Target.isWeb() {
		o.Arch = o.Target.arch
	}
	if o.Output == "" {
		o.Output = filepath.Join(p.Dir, Folder, o.Target.Name)
		if !o.Target.isWeb() {
			o.Output = filepath.Join(o.Output, programName(p))
		}
		if o.Target.goos == "windows" {
			o.Output += ".exe"
		}
	}
	return o
}

// Run builds the project as it is on disk, without running any of it. If a scene or the code
// has errors, they come as [scene.Findings], and nothing is written.
func Run(ctx context.Context, p *project.Project, o Options) (Result, error) {
	ownsFolder := o.Output == "" || o.Target.isWeb()
	o = o.withDefaults(p)
	bundle := o.bundlePath(p, ownsFolder)
	if err := cmp.Or(o.checkLinks(p, ownsFolder), checkBundle(bundle), o.checkOutput()); err != nil {
		return Result{}, err
	}
	content, warnings, err := gather(p, o.Progress)
	if err != nil {
		return Result{}, err
	}
	scratch, err := os.MkdirTemp("", "diorama-export-")
	if err != nil {
		return Result{}, err
	}
	defer os.RemoveAll(scratch)
	code := gamecode.Package{Dir: p.Dir, Path: p.Game}
	if p.Game == "" {
		if code, err = stockGame(filepath.Join(scratch, "player")); err != nil {
			return Result{}, err
		}
	}
	program, err := build(ctx, code, content, o, scratch)
	if err != nil {
		return Result{}, err
	}
	result := Result{Output: o.Output, Bundle: bundle, Size: len(program), Warnings: append(warnings, earlierLibrary(p)...)}
	terms, err := gatherLicences(ctx, code, p, o)
	icon, iconErr := iconOf(p)
	if err := cmp.Or(err, iconErr); err != nil {
		return result, err
	}
	for _, f := range content {
		if !o.Target.isWeb() && !bytes.Contains(program, f.data) { // the web's linker cuts data into pieces
			result.Missing = append(result.Missing, f.name)
		}
	}
	if o.Target.goos == "windows" && icon != nil {
		program, err = appfile.WithIcon(program, icon)
	}
	if result.Bundle != "" && err == nil {
		err = writeBundle(result.Bundle, p, icon, program, terms)
	}
	if err != nil || o.isBundle() {
		return result, err
	}
	if o.Target.isWeb() {
		err = writePage(ctx, code, p, icon, program, o.Output)
	} else {
		err = writeProgram(o.Output, program)
	}
	if err != nil {
		return result, err
	}
	return result, safefile.Write(o.licencesPath(ownsFolder), terms)
}

// earlierLibrary warns of a game whose copy of Diorama may not know all that its files use. Only
// running the game can tell which things those are.
func earlierLibrary(p *project.Project) scene.Findings {
	version := vendoring.Earlier(p.Dir)
	if p.Game == "" || version == "" || p.Unsupported != nil {
		return nil
	}
	message := fmt.Sprintf("the game's copy of Diorama is %s, so the game leaves out whatever later versions have added; run diorama upgrade", version)
	return scene.Findings{project.Warning(project.Shown(p.Path(scene.ProjectFile)), message)}
}

// checkLinks refuses to write through a link that leads out of the project, or out of the export's own folder.
func (o Options) checkLinks(p *project.Project, ownsFolder bool) error {
	paths := []string{o.Output, o.licencesPath(ownsFolder)}
	if o.Target.isWeb() {
		for _, name := range []string{pageFile, programFile, loaderFile} {
			paths = append(paths, filepath.Join(o.Output, name))
		}
	}
	for _, path := range paths {
		err := safefile.CheckInside(p.Dir, path)
		if err == nil && ownsFolder {
			err = safefile.CheckInside(o.folder(), path)
		}
		if err != nil {
			return fmt.Errorf("%w, or export to another place", err)
		}
	}
	return nil
}

// folder returns the folder that holds the program.
func (o Options) folder() string {
	if o.Target.isWeb() {
		return o.Output
	}
	return filepath.Dir(o.Output)
}

// checkOutput keeps a slip from putting the program in the place of someone's work.
func (o Options) checkOutput() error {
	if o.Target.isWeb() {
		return checkPageFolder(o.Output)
	}
	if info, err := os.Stat(o.Output); err == nil && info.IsDir() && !o.isBundle() {
		return fmt.Errorf("%s is a folder; name the program's file", o.Output)
	}
	old, _ := safefile.Read(o.Output)
	for _, magic := range []string{"\x7fELF", "MZ", "\xcf\xfa\xed\xfe"} {
		if len(old) == 0 || bytes.HasPrefix(old, []byte(magic)) {
			return nil
		}
	}
	return fmt.Errorf("%s is there already, and is no program; choose another name", o.Output)
}

const stockMain = `package main

import (
	"log"

	"` + vendoring.Module + `/runtime/game"
)

func main() {
	if err := game.New(game.Files()).Run(); err != nil {
		log.Fatal(err)
	}
}
`

// stockGame makes the program of a project that has no code of its own.
func stockGame(dir string) (gamecode.Package, error) {
	err := errors.Join(os.Mkdir(dir, 0o777), os.WriteFile(filepath.Join(dir, "main.go"), []byte(stockMain), 0o666), vendoring.NewModule(dir))
	return gamecode.Package{Dir: dir, Path: "."}, err
}

func (o Options) env() []string {
	env := []string{"GOOS=" + o.Target.goos, "GOARCH=" + o.Arch}
	if os.Getenv("CGO_ENABLED") == "" { // so that the program runs on other machines than this one
		env = append(env, "CGO_ENABLED=0")
	}
	return env
}

func gatherLicences(ctx context.Context, code gamecode.Package, p *project.Project, o Options) ([]byte, error) {
	listing, err := code.Go(ctx, o.env(), licences.ListArgs(code.Path)...)
	if err != nil {
		return nil, err
	}
	text, _ := licences.Gather(p.Title(), []byte(listing)) // the author's own modules may have no terms, and the text says so
	return text, nil
}

func build(ctx context.Context, code gamecode.Package, content []file, o Options, scratch string) ([]byte, error) {
	env := o.env()
	home, err := code.Go(ctx, env, "list", "-f", "{{.Dir}}", vendoring.Module+"/internal/shipped")
	if err != nil && strings.Contains(err.Error(), vendoring.Module) {
		return nil, fmt.Errorf("the game's module cannot find the Diorama library; run diorama upgrade: %w", err)
	}
	if err != nil {
		return nil, err
	}
	archive := filepath.Join(scratch, shipped.ArchiveName)
	overlay := filepath.Join(scratch, "overlay.json")
	program := filepath.Join(scratch, "program")
	replacement, _ := json.Marshal(struct{ Replace map[string]string }{map[string]string{filepath.Join(home, shipped.ArchiveName): archive}})
	if err := errors.Join(writeArchive(archive, content), os.WriteFile(overlay, replacement, 0o666)); err != nil {
		return nil, err
	}
	linker := "-s -w " + shipped.Mark
	if o.Target.goos == "windows" {
		linker += " -H=windowsgui"
	}
	if err := code.Build(ctx, program, env, linker, "-trimpath", "-overlay", overlay); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}
