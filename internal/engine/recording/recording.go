// Package recording is the file that holds a run of a game: its input, what was done to it between
// ticks, and samples of what became of its world.
//
// The file is lines of JSON in gzip. The first is a header, and each other a [Step]. It is only data,
// so reading one runs nothing.
package recording

// Suffix ends the name of a recording.
const Suffix = ".recording"

// Format is the version of the file.
const Format = 1

// The limits of a file.
const (
	// MaxSize is the most bytes of JSON.
	MaxSize = 256 << 20
	// maxItems bounds the items of one line, each of which takes far more memory than its text.
	maxItems = 4 << 20
	// MaxTicks is a day at 60 ticks a second.
	MaxTicks = 24 * 60 * 60 * 60
)

const magic = "recording"

type header struct {
	Diorama string `json:"diorama"`
	Format  int    `json:"format"`
	// Version is that of the library which wrote the file.
	Version string `json:"version"`
}

// Recording is a file that has been read.
type Recording struct {
	// Steps are in the order of their ticks, of which those with nothing to say are left out. The first is of tick 0.
	Steps []Step
	// CutShort says that the file stops before its last line, as after a crash.
	CutShort bool
}

// Ticks returns the last tick.
func (r *Recording) Ticks() uint64 { return r.Steps[len(r.Steps)-1].Tick }

// Step is what is known of one tick. Its parts happen in the order of the fields. Tick 0 is the start, which has no input.
type Step struct {
	Tick uint64 `json:"tick"`
	// Input comes before the tick runs, and Actions after.
	Input   *Input   `json:"input,omitempty"`
	Actions []Action `json:"actions,omitempty"`
	Seen    *Sample  `json:"seen,omitempty"`
	// Last marks the last line of a file.
	Last bool `json:"last,omitempty"`
}

// Input is how the devices differ from the end of the tick before.
type Input struct {
	Controls  []Control   `json:"controls,omitempty"`
	Pads      []Pad       `json:"pads,omitempty"`
	Pointer   *[2]float64 `json:"pointer,omitempty"`
	Wheel     *[2]float64 `json:"wheel,omitempty"`
	Text      string      `json:"text,omitempty"`
	Composing *string     `json:"composing,omitempty"`
	Touches   *[]Touch    `json:"touches,omitempty"`
}

// Control is a key, a button or a direction of a stick: on one player's gamepad, or for 0 of all devices together.
type Control struct {
	Name     string  `json:"name"`
	Player   int     `json:"player,omitempty"`
	Value    float32 `json:"value,omitempty"`
	Tilt     float32 `json:"tilt,omitempty"`
	Pressed  bool    `json:"pressed,omitempty"`
	Released bool    `json:"released,omitempty"`
}

// Pad is a player's gamepad that has come or gone.
type Pad struct {
	Player    int  `json:"player"`
	Connected bool `json:"connected,omitempty"`
	Joined    bool `json:"joined,omitempty"`
	Left      bool `json:"left,omitempty"`
}

// Touch is a finger on the screen.
type Touch struct {
	ID       int        `json:"id"`
	Position [2]float64 `json:"position"`
}

// Action is one thing that is done to a game between two ticks. One field is set.
type Action struct {
	Screen *[2]int `json:"screen,omitempty"`
	// Saves gives the game a storage that holds these files.
	Saves    *Saves  `json:"saves,omitempty"`
	Language *string `json:"language,omitempty"`
	Theme    *string `json:"theme,omitempty"`
	// Load enters a scene.
	Load   *string `json:"load,omitempty"`
	Edit   *Edit   `json:"edit,omitempty"`
	Switch *Switch `json:"switch,omitempty"`
	// Settle brings computed values up to date.
	Settle bool `json:"settle,omitempty"`
}

// Saves are the saved games and the settings, by the names of their files.
type Saves struct {
	Files map[string][]byte `json:"files,omitempty"`
}

// Edit is a change in the inspector. The values are YAML, or "" for none.
type Edit struct {
	Entity uint64   `json:"entity"`
	Path   []string `json:"path"`
	Value  string   `json:"value,omitempty"`
	Was    string   `json:"was,omitempty"`
}

// Switch turns a system off or on.
type Switch struct {
	System string `json:"system"`
	Off    bool   `json:"off,omitempty"`
}

// Sample is how the world differs from the last sample, or from an empty one.
type Sample struct {
	Gone   []uint64   `json:"gone,omitempty"`
	New    []Newcomer `json:"new,omitempty"`
	Values []Value    `json:"values,omitempty"`
}

// Newcomer is an entity that the last sample lacked.
type Newcomer struct {
	Entity uint64 `json:"entity"`
	Path   string `json:"path"`
}

// Value is a field such as transform.position, as YAML. That of entity 0 is a saved resource.
type Value struct {
	Entity uint64 `json:"entity"`
	Field  string `json:"field"`
	Value  string `json:"value"`
}
