// Package prefs is what the editor remembers between runs, outside any project.
package prefs

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"github.com/diorama-editor/diorama/internal/safefile"
)

// Prefs is the content of the file. Losing it loses no work.
type Prefs struct {
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
	// Splits holds the position of each splitter, by name.
	Splits map[string]float64 `json:"splits"`
	// Dock is the title of the panel that is shown below the viewport.
	Dock  string  `json:"dock"`
	Light bool    `json:"light"`
	Scale float64 `json:"scale"`
	// Folded holds the components whose sections of the inspector are closed.
	Folded map[string]bool `json:"folded"`
	Aids   Aids            `json:"aids"`

	// Recent lists the folders of projects, the latest first.
	Recent   []string            `json:"recent"`
	Projects map[string]*Project `json:"projects"`

	dir string
	// answers holds a project's trust if that could not be saved.
	answers map[string]bool
}

// Aids are the viewport's helps for placing things.
type Aids struct {
	Grid      bool    `json:"grid"`
	GridSize  float64 `json:"gridSize"`
	PixelSnap bool    `json:"pixelSnap"`
	Guides    bool    `json:"guides"`
	Rulers    bool    `json:"rulers"`
	Shapes    bool    `json:"shapes"`
	Collision bool    `json:"collision"`
	// Lighting shows lights and the camera's material in the Scene view.
	Lighting bool `json:"lighting"`
}

// Project is how one project was left.
type Project struct {
	Tabs    []string         `json:"tabs"`
	Current string           `json:"current"`
	Scenes  map[string]Scene `json:"scenes"`
}

// Scene is how one scene was left. Entities are named by "@" and their id, or by their path.
type Scene struct {
	Open   map[string]bool `json:"open,omitempty"`
	Locked map[string]bool `json:"locked,omitempty"`
}

const (
	fileName  = "state.json"
	maxRecent = 10
)

// DefaultDir returns the user's folder for the editor's own files.
func DefaultDir() string {
	dir, err := os.UserConfigDir()
	if err != nil {
		dir = os.TempDir()
	}
	return filepath.Join(dir, "diorama")
}

// Load reads the file in dir. What is missing or damaged has its default.
func Load(dir string) *Prefs {
	p := &Prefs{Width: 1440, Height: 860, Scale: 1, Aids: Aids{GridSize: 32, PixelSnap: true, Guides: true, Rulers: true, Shapes: true, Lighting: true}, dir: dir}
	if data, err := os.ReadFile(filepath.Join(dir, fileName)); err == nil {
		_ = json.Unmarshal(data, p)
	}
	p.Scale = min(max(p.Scale, 0.5), 3)
	p.Aids.GridSize = max(p.Aids.GridSize, 0.001)
	p.Splits = orEmpty(p.Splits)
	p.Folded = orEmpty(p.Folded)
	p.Projects = orEmpty(p.Projects)
	return p
}

func orEmpty[V any](m map[string]V) map[string]V {
	if m == nil {
		return map[string]V{}
	}
	return m
}

// Dir returns the folder that the file is in.
func (p *Prefs) Dir() string { return p.dir }

// Visit makes the project in dir the latest one, and returns how it was left.
func (p *Prefs) Visit(dir string) *Project {
	p.Recent = slices.Insert(slices.DeleteFunc(p.Recent, func(d string) bool { return d == dir }), 0, dir)
	for _, old := range p.Recent[min(len(p.Recent), maxRecent):] {
		delete(p.Projects, old)
	}
	p.Recent = p.Recent[:min(len(p.Recent), maxRecent)]
	if p.Projects[dir] == nil {
		p.Projects[dir] = &Project{}
	}
	p.Projects[dir].Scenes = orEmpty(p.Projects[dir].Scenes)
	return p.Projects[dir]
}

// Move notes that a project has gone from one folder to another.
func (p *Prefs) Move(from, to string) {
	if left := p.Projects[from]; left != nil {
		delete(p.Projects, from)
		p.Projects[to] = left
	}
	p.Recent = slices.DeleteFunc(p.Recent, func(dir string) bool { return dir == from })
}

// Save writes the file.
func (p *Prefs) Save() error {
	data, err := json.MarshalIndent(p, "", "  ")
	if err == nil {
		err = os.MkdirAll(p.dir, 0o700)
	}
	if err != nil {
		return err
	}
	return safefile.Write(filepath.Join(p.dir, fileName), data)
}
