package ldtk

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"image"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/scene"
)

// file is one of a project's files.
type file struct {
	path string
	data []byte
	// lines holds the line of each iid and uid, once one has been asked for.
	lines map[string]int
}

var identity = regexp.MustCompile(`"[iu]id":\s*"?([\w-]+)`)

// place returns where the thing with an iid or a uid is written.
func (f *file) place(id string) importer.Place {
	if f.lines == nil {
		f.lines = map[string]int{}
		line := 1
		offset := 0
		for _, match := range identity.FindAllSubmatchIndex(f.data, -1) {
			line += bytes.Count(f.data[offset:match[0]], []byte("\n"))
			offset = match[0]
			if found := string(f.data[match[2]:match[3]]); f.lines[found] == 0 {
				f.lines[found] = line
			}
		}
	}
	return importer.Place{File: f.path, Line: max(f.lines[id], 1)}
}

func (f *file) at(offset int64) importer.Place {
	return importer.Place{File: f.path, Line: 1 + bytes.Count(f.data[:min(offset, int64(len(f.data)))], []byte("\n"))}
}

func decode[T root | level](path string, into *T) (*file, error) {
	data, err := importer.ReadFile(path)
	if err != nil {
		return nil, err
	}
	f := &file{path: path}
	f.data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // what it cannot convert is no JSON
	var syntax *json.SyntaxError
	var mismatch *json.UnmarshalTypeError
	switch err := json.Unmarshal(f.data, into); {
	case errors.As(err, &syntax):
		return nil, f.at(syntax.Offset).Errorf("the JSON is broken (%w); mend it, or save it again from LDtk", err)
	case errors.As(err, &mismatch):
		return nil, f.at(mismatch.Offset).Errorf("%s cannot be a JSON %s; save it again from LDtk", cmp.Or(mismatch.Field, "the file"), mismatch.Value)
	default:
		return f, err
	}
}

// readProject returns a project with all its levels in Worlds, and their layers read.
func readProject(path string) (*root, error) {
	var r root
	f, err := decode(path, &r)
	switch {
	case err != nil:
		return nil, err
	case r.Version == "":
		return nil, f.at(0).Errorf("this is no LDtk project; import the file that ends in .ldtk, not that of one level")
	case strings.HasPrefix(r.Version, "0."):
		return nil, f.at(0).Errorf("this is from LDtk %.20s; open it in version 1.0 or later, and save it again", r.Version)
	}
	r.file = f
	if len(r.Levels) > 0 {
		r.Worlds = slices.Insert(r.Worlds, 0, world{Identifier: "World", WorldLayout: r.WorldLayout, Levels: r.Levels})
	}
	seen := map[string]bool{}
	for _, w := range r.Worlds {
		for i := range w.Levels {
			l := &w.Levels[i]
			if err := r.readLevel(l); err != nil {
				return nil, err
			}
			if seen[l.IID] {
				return nil, l.file.place(l.IID).Errorf("the level %q has the iid of another; save the project again from LDtk", l.Identifier)
			}
			seen[l.IID] = true
		}
		w.lineUp()
	}
	if len(seen) == 0 {
		return nil, f.at(0).Errorf("this project has no level; add one in LDtk")
	}
	return &r, nil
}

func (r *root) readLevel(l *level) (err error) {
	l.file = r.file
	if at := r.file.place(l.IID); l.LayerInstances == nil && l.ExternalRelPath != "" {
		l.file, err = decode(at.Resolve(l.ExternalRelPath), l)
		if err != nil {
			return at.Errorf("the level %q cannot be read: %w", l.Identifier, err)
		}
	}
	if l.PxWid < 1 || l.PxHei < 1 {
		return l.file.place(l.IID).Errorf("the level %q has no size; save it again from LDtk", l.Identifier)
	}
	for _, own := range l.LayerInstances {
		if own.GridSize < 1 || own.GridSize > scene.MaxPixels || len(own.IntGridCSV) > 0 && own.Columns < 1 {
			return l.file.place(own.IID).Errorf("the layer %q has no grid; save it again from LDtk", own.Identifier)
		}
	}
	return nil
}

// lineUp gives the levels of a linear world their places, which LDtk leaves out.
func (w *world) lineUp() {
	var next image.Point
	for i := range w.Levels {
		l := &w.Levels[i]
		switch w.WorldLayout {
		case "LinearHorizontal":
			l.WorldX = next.X
			l.WorldY = 0
		case "LinearVertical":
			l.WorldX = 0
			l.WorldY = next.Y
		}
		next = next.Add(image.Pt(l.PxWid, l.PxHei))
	}
}
