package scene

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math"
	"path"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/format/controls"
	"github.com/diorama-editor/diorama/internal/nearest"
)

// ProjectFile is the name of the file that makes a folder a project.
const ProjectFile = "diorama.yaml"

// MaxPixels is the limit on a side of a screen or an image.
const MaxPixels = 16384

// Project holds the settings of a project, with defaults for the settings that its file leaves out.
type Project struct {
	Name string
	// Scene is the path of the scene to start with, or "".
	Scene string
	// Screens are the sizes that the project's UI must fit.
	Screens []image.Point
	// Game is the Go package of the project's program, or "".
	Game   string
	Window Window
	// TPS is the number of ticks a second.
	TPS int
	// Filter is "linear" or "nearest", for sprites that name none.
	Filter string
	// Actions binds the name of each input action to controls.
	Actions map[string][]string
	// Volumes holds the volume that each group of sounds starts at, from 0 to 1.
	Volumes map[string]float64
	// Languages are in the order of the file. A game starts in the first.
	Languages []Language
	// Icon is the path of the image that stands for the game on a desktop, or "".
	Icon string
	// Theme is the path of the theme that a game starts with, or "".
	Theme string
	// FallbackFonts are the paths of the fonts that give a text the characters its own font lacks.
	FallbackFonts []string
	// SafeArea is the fraction of the screen that may be hidden at its left, top, right and bottom.
	SafeArea [4]float64
	// Interpolate draws entities between their places of the last two ticks.
	Interpolate bool
	// DeadZone is the tilt below which a stick counts as centred.
	DeadZone float64
	// Layers are the names that bodies can collide by, besides the built-in ones.
	Layers []string
	// SaveVersion is written into saved games. KeepSettings stores what a player chooses.
	SaveVersion  int
	KeepSettings bool
	// Record has an exported game write a recording of each run. RewindMemory is the MiB that play mode keeps of its past.
	Record       bool
	RewindMemory int
	// Include and Exclude are patterns of files to add to an exported game, and to leave out.
	Include, Exclude []string
}

// Window is how a game's window opens.
type Window struct {
	Size       image.Point
	Title      string
	Fullscreen bool
}

var screenField = Field{Kind: KindText, Default: Text("1280x720"), Editor: "screen", Doc: "A size in pixels, such as 1280x720.", validate: func(v Value) string {
	if _, err := screenOf(v); err != nil {
		return "is wrong: " + err.Error()
	}
	return ""
}}

var controlField = Field{Kind: KindText, Editor: "control", Choices: controls.Names, Default: Text("Space"), Doc: "A key, mouse button or gamepad control.", validate: func(v Value) string {
	if _, ok := controls.Lookup(v.Text()); !ok {
		return "is " + brief(v) + ", which is no key or button" + nearest.Hint(v.Text(), controls.Names, "; the manual's page on input lists them")
	}
	return ""
}}

var patternField = Field{Kind: KindText, Default: Text("data/*"), Doc: "A path in the project, in which * stands for any part of a name.", validate: func(v Value) string {
	if _, err := path.Match(v.Text(), ""); err != nil || v.Text() == "" {
		return "is " + brief(v) + ", which is no pattern; write a path such as data/*.json"
	}
	return ""
}}

var stringTableField = Field{Kind: KindAsset, Of: "strings", Default: Text(""), validate: func(v Value) string {
	if isScalar(v) && AssetPath(v) == "" || v.IsNull() {
		return "names no string table; give it the path of a YAML file of keys and texts, such as strings/en.strings.yaml"
	}
	return (&Field{Kind: KindAsset}).wrong(v)
}}

func marginField(side string) Field {
	return Field{Name: side, Kind: KindFloat, Default: Int(0), Range: &Range{Max: 0.4}, Doc: "The fraction of the screen that may be hidden at the " + side + "."}
}

var projectField = Field{Kind: KindStruct, Fields: []Field{
	{Name: keyFormat, Kind: KindInt, Default: Int(Format), Range: &Range{Min: 1, Max: Format}, Doc: "The version of the file format."},
	{Name: "name", Kind: KindText, Default: Text(""), Doc: "The project's name."},
	{Name: "scene", Kind: KindAsset, Of: "scene", Default: Text(""), Doc: "The scene to start with."},
	{Name: "theme", Kind: KindAsset, Of: "theme", Default: Text(""), Doc: "The theme, whose colours and styles scenes can name."},
	{Name: "icon", Kind: KindAsset, Of: "image", Default: Text(""), Doc: "The icon of the game's window, and of an exported game. A square of 256 pixels or more suits it best."},
	{Name: "screens", Kind: KindList, Elem: &screenField, Default: List(), Doc: "The screen sizes that the UI must fit."},
	{Name: "game", Kind: KindText, Editor: "package", Default: Text(""), Doc: "The game's main package, as go build takes it in the project's folder: . or ./cmd/game."},
	{Name: "window", Kind: KindStruct, Doc: "How the game's window opens.", Fields: []Field{
		{Name: "size", Kind: KindText, Default: Text("1280x720"), Editor: screenField.Editor, validate: screenField.validate, Doc: "The size of the window: 1280x720 or [1280, 720]."},
		{Name: "title", Kind: KindText, Default: Text(""), Doc: "The title of the window: by default, the project's name."},
		{Name: "fullscreen", Kind: KindBool, Default: Bool(false), Doc: "Start on the whole screen."},
	}},
	{Name: "tps", Kind: KindInt, Default: Int(60), Range: &Range{Min: 1, Max: 1000}, Doc: "Ticks a second."},
	{Name: "filter", Kind: KindChoice, Choices: []string{"linear", "nearest"}, Default: Text("linear"), Doc: "How sprites are sampled unless they say otherwise."},
	{Name: "actions", Kind: KindMap, Default: Map(), Elem: &Field{Kind: KindList, Elem: &controlField}, Doc: "The controls of each input action."},
	{Name: "volumes", Kind: KindMap, Default: Map(), Elem: &Field{Kind: KindFloat, Default: Int(1), Range: &Range{Max: 1}}, Doc: "The volume that each group of sounds starts at."},
	{
		Name: "languages", Kind: KindMap, Default: Map(), Elem: &stringTableField, Editor: "languages", ordered: true,
		Doc: "The string table of each language. A game starts in the first.",
	},
	{Name: "fallbackFonts", Kind: KindList, Default: List(), Elem: &Field{Kind: KindAsset, Of: "font", Default: Text("")}, Doc: "Fonts for the characters that a text's own font lacks."},
	{Name: "safeArea", Kind: KindStruct, Doc: "The fractions of the screen that a notch or a television may hide.", Fields: []Field{
		marginField("left"), marginField("top"), marginField("right"), marginField("bottom"),
	}},
	{Name: "layers", Kind: KindList, Default: List(), Elem: &Field{Kind: KindText, Default: Text("layer")}, Doc: "Names of collision layers, besides world, characters, player and enemies."},
	{Name: "deadZone", Kind: KindFloat, Default: Number(0.15), Range: &Range{Max: 0.9}, Step: 0.01, Doc: "The tilt below which a stick counts as centred."},
	{Name: "interpolate", Kind: KindBool, Default: Bool(false), Doc: "Draws entities between their places of the last two ticks, for a display that is faster than the ticks."},
	{Name: "saveVersion", Kind: KindInt, Default: Int(1), Range: &Range{Min: 1, Max: 1e9}, Doc: "The version of the game's saved games. A game refuses those of a later version."},
	{Name: "keepSettings", Kind: KindBool, Default: Bool(false), Doc: "The game remembers the volumes, the language and the controls that a player has chosen."},
	{Name: "record", Kind: KindBool, Default: Bool(false), Doc: "An exported game writes a recording of each run beside its saved games, for a tester to send."},
	{Name: "rewindMemory", Kind: KindInt, Default: Int(256), Range: &Range{Min: 1, Max: 65536}, Doc: "The MiB that play mode may take to keep its past. The oldest ticks go first."},
	{Name: "export", Kind: KindStruct, Doc: "Which files an exported game holds, besides its scenes and assets.", Fields: []Field{
		{Name: "include", Kind: KindList, Elem: &patternField, Default: List(), Doc: "Files and folders to add."},
		{Name: "exclude", Kind: KindList, Elem: &patternField, Default: List(), Doc: "Files and folders to leave out."},
	}},
}}

var projectSchema = &Schema{Resource: &projectField}

// ProjectField describes the keys of the project file. A text whose Editor is "screen" is a size
// in pixels, and the Choices of a text are suggestions. The caller must not change what the
// result points to.
func ProjectField() Field { return projectField }

// ReadProject reads the project file at the top of fsys. With no such file, or for what
// the findings reject, it returns the defaults.
func ReadProject(fsys fs.FS) (Project, Findings) {
	data, err := ReadFile(fsys, ProjectFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return projectOf(Value{}), asFindings(ProjectFile, err)
	}
	d, err := Parse(ProjectFile, data, projectSchema)
	if err != nil {
		return projectOf(Value{}), asFindings(ProjectFile, err)
	}
	findings := d.Check(func(_, name string) error {
		if _, err := fs.Stat(fsys, name); err != nil {
			return errors.New(nearest.MissingFile(fsys, name))
		}
		return nil
	})
	rejected := map[*Field]bool{}
	for _, f := range findings {
		if f.Severity == Error && len(f.Field) > 0 {
			rejected[projectField.Child(f.Field[0])] = true
		}
	}
	settings := d.local(Root).withoutKeys(func(key string) bool { return rejected[projectField.Child(key)] })
	return projectOf(settings), findings
}

// withoutKeys returns the map v less the keys that drop accepts. The others keep their positions.
func (v Value) withoutKeys(drop func(key string) bool) Value {
	n := Map().n
	pairs := v.node().Pairs()
	for i := 0; i < len(pairs); i += 2 {
		if !drop(pairs[i].Text) {
			n.Items = append(n.Items, pairs[i], pairs[i+1])
		}
	}
	return Value{n}
}

// projectOf takes settings that have been checked.
func projectOf(settings Value) Project {
	v := projectField.Complete(settings)
	tps, _ := v.Get("tps").Int()
	p := Project{
		Name: v.Get("name").Text(), Scene: v.Get("scene").Text(), Game: v.Get("game").Text(),
		TPS: int(tps), Filter: v.Get("filter").Text(), Actions: map[string][]string{},
	}
	for _, item := range v.Get("screens").Items() {
		size, _ := screenOf(item)
		p.Screens = append(p.Screens, size)
	}
	p.Window.Size, _ = screenOf(v.Get("window", "size"))
	p.Window.Title = v.Get("window", "title").Text()
	p.Window.Fullscreen, _ = v.Get("window", "fullscreen").Bool()
	for action, bound := range v.Get("actions").All() {
		p.Actions[action] = texts(bound)
	}
	for group, volume := range v.Get("volumes").All() {
		if p.Volumes == nil {
			p.Volumes = map[string]float64{}
		}
		p.Volumes[group], _ = volume.Float()
	}
	for code, file := range v.Get("languages").All() {
		p.Languages = append(p.Languages, Language{code, AssetPath(file)})
	}
	for i, side := range projectField.Child("safeArea").Fields {
		p.SafeArea[i], _ = v.Get("safeArea", side.Name).Float()
	}
	p.Layers = texts(v.Get("layers"))
	p.DeadZone, _ = v.Get("deadZone").Float()
	p.Interpolate, _ = v.Get("interpolate").Bool()
	p.KeepSettings, _ = v.Get("keepSettings").Bool()
	p.Record, _ = v.Get("record").Bool()
	rewindMemory, _ := v.Get("rewindMemory").Int()
	p.RewindMemory = int(rewindMemory)
	saveVersion, _ := v.Get("saveVersion").Int()
	p.SaveVersion = int(saveVersion)
	p.Theme = v.Get("theme").Text()
	p.Icon = AssetPath(v.Get("icon"))
	p.FallbackFonts = texts(v.Get("fallbackFonts"))
	p.Include = texts(v.Get("export", "include"))
	p.Exclude = texts(v.Get("export", "exclude"))
	return p
}

func texts(list Value) (all []string) {
	for _, item := range list.Items() {
		all = append(all, item.Text())
	}
	return all
}

func screenOf(v Value) (image.Point, error) {
	if w, h, ok := v.Vector(); ok && w == math.Trunc(w) && h == math.Trunc(h) {
		return ParseScreen(fmt.Sprintf("%.0fx%.0f", w, h))
	}
	if !isScalar(v) {
		return ParseScreen(v.String())
	}
	return ParseScreen(v.Text())
}

// ParseScreen reads a size in pixels such as "1280x720".
func ParseScreen(text string) (image.Point, error) {
	width, height, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(text), "x")
	w, errW := strconv.Atoi(width)
	h, errH := strconv.Atoi(height)
	switch {
	case errW != nil || errH != nil || w < 1 || h < 1:
		return image.Point{}, fmt.Errorf("%.40q is no screen size; write the width and height in pixels, as in 1280x720", text)
	case w > MaxPixels || h > MaxPixels:
		return image.Point{}, fmt.Errorf("%s passes the limit of 16,384 pixels a side; choose a smaller size", text)
	}
	return image.Pt(w, h), nil
}

// RelinkProject returns a project file with each path of an asset replaced by what move gives for
// it. The rest of the text stays as it is.
func RelinkProject(data []byte, move func(asset string) string) ([]byte, error) {
	d, err := Parse(ProjectFile, data, projectSchema)
	if err != nil {
		return nil, err
	}
	d.Clone().Visit(Root, func(p Path, f *Field, v Value) {
		if f.Kind != KindAsset || err != nil {
			return
		}
		if to := move(AssetPath(v)); to != AssetPath(v) {
			_, err = d.Apply(func(tx *Tx) error { return tx.Set(Root, p, Text(to)) })
		}
	})
	if err != nil {
		return nil, err
	}
	return d.Bytes(), nil
}
