package export

import (
	"bytes"
	"cmp"
	"context"
	_ "embed" // for page
	"encoding/base64"
	"errors"
	"fmt"
	"html"
	"image"
	"os"
	"path/filepath"
	"strings"

	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/tool/appfile"
	"github.com/diorama-editor/diorama/internal/tool/gamecode"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

//go:embed index.html
var page string

// The files of an export for the web.
const (
	pageFile    = "index.html"
	programFile = "game.wasm"
	loaderFile  = "wasm_exec.js"
)

// pageMark is in every page that an export has written.
const pageMark = `<meta name="generator" content="Diorama">`

func checkPageFolder(dir string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file, but the web needs a folder; choose another name", dir)
	}
	path := filepath.Join(dir, pageFile)
	if old, err := safefile.Read(path); err == nil && !bytes.Contains(old, []byte(pageMark)) && !bytes.Contains(old, []byte(programFile)) {
		return fmt.Errorf("%s is another page than a game's; choose another folder", path)
	}
	return nil
}

// writePage keeps a page that loads the game but lacks the mark: that one is the author's.
func writePage(ctx context.Context, code gamecode.Package, p *project.Project, icon image.Image, program []byte, dir string) error {
	root, err := code.Go(ctx, nil, "env", "GOROOT")
	if err != nil {
		return err
	}
	loader, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err := errors.Join(err, os.MkdirAll(dir, 0o777)); err != nil {
		return err
	}
	err = errors.Join(safefile.Write(filepath.Join(dir, programFile), program), safefile.Write(filepath.Join(dir, loaderFile), loader))
	path := filepath.Join(dir, pageFile)
	if old, absent := safefile.Read(path); absent == nil && !bytes.Contains(old, []byte(pageMark)) {
		return err
	}
	iconData := ","
	if icon != nil {
		iconData = "image/png;base64," + base64.StdEncoding.EncodeToString(appfile.PNG(icon, 64))
	}
	filled := strings.NewReplacer("$TITLE", html.EscapeString(cmp.Or(p.Window.Title, p.Title())), "$ICON", iconData).Replace(page)
	return errors.Join(err, safefile.Write(path, []byte(filled)))
}
