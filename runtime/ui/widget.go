package ui

import (
	"image/color"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// Control is the component "control", which every widget that the player works brings with it.
type Control struct {
	_               struct{}    `implies:"interactable,rect" doc:"Gives an element the states of a widget, and a place in focus navigation."`
	Disabled        bool        `doc:"The control fades and does nothing, but still keeps the pointer from what is behind."`
	Focusable       bool        `doc:"Whether the control can take the focus. Off, the keyboard and gamepad pass it by."`
	Autofocus       bool        `doc:"The control takes the focus each time that it becomes active. Set this on one control of each menu."`
	HoverColor      color.NRGBA `doc:"The colour laid over the control's sprites, and its descendants', under the pointer."`
	PressedColor    color.NRGBA `doc:"The colour laid over those sprites while the control is held down."`
	FocusColor      color.NRGBA `doc:"The colour of the ring around the control, while the keyboard or a gamepad is on it."`
	DisabledOpacity float64     `min:"0" max:"1" doc:"The control's opacity while it is disabled."`
	Next            Neighbours  `doc:"Where the focus goes from here. By default, to the nearest control that way."`
	Hovered         bool        `scene:",computed" doc:"The pointer is on the control."`
	Pressed         bool        `scene:",computed" doc:"The control is held down."`
	Focused         bool        `scene:",computed" doc:"The control has the focus."`
	// Awake says that the entity was active in the last tick.
	Awake bool `scene:"-"`
}

// Neighbours overrides automatic focus navigation. A neighbour that cannot take the focus is passed over.
type Neighbours struct {
	Up    ecs.Entity `entity:"control" doc:"The control above."`
	Down  ecs.Entity `entity:"control" doc:"The control below."`
	Left  ecs.Entity `entity:"control" doc:"The control to the left."`
	Right ecs.Entity `entity:"control" doc:"The control to the right."`
}

// NewControl returns the default control.
func NewControl() Control {
	return Control{
		Focusable: true, DisabledOpacity: 0.4, HoverColor: color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0x24},
		PressedColor: color.NRGBA{A: 0x38}, FocusColor: color.NRGBA{R: 0xff, G: 0xd8, B: 0x66, A: 0xff},
	}
}

// Button is the component "button". It sends [Clicked].
type Button struct {
	_        struct{}     `implies:"control" doc:"Tells the game when it is clicked, and does these things with no code."`
	Show     []ecs.Entity `doc:"Entities to switch on."`
	Hide     []ecs.Entity `doc:"Entities to switch off."`
	Toggle   []ecs.Entity `doc:"Entities to switch the other way."`
	Load     string       `asset:"scene" doc:"A scene to go on to."`
	Sound    string       `asset:"sound" doc:"A sound to play."`
	Language string       `editor:"language" doc:"A language to go over to."`
	Theme    string       `asset:"theme" doc:"A theme to go over to."`
	Pause    bool         `doc:"Pauses the game, or resumes it if a button has paused it."`
	Quit     bool         `doc:"Ends the game."`
	Cancel   bool         `doc:"Escape, or a gamepad's B, clicks the button too, as for a menu's Back."`
}

// Toggle is the component "toggle". It sends [Toggled].
type Toggle struct {
	_    struct{}   `implies:"control" doc:"A check box or, under a radioGroup, a radio button."`
	On   bool       `doc:"Whether the toggle is on."`
	Mark ecs.Entity `doc:"An element that is drawn only while the toggle is on."`
}

// RadioGroup is the component "radioGroup".
type RadioGroup struct {
	_         struct{} `doc:"When the player turns on a toggle below this entity, the others go off."`
	AllowNone bool     `doc:"The toggle that is on can be turned off."`
}

// Slider is the component "slider". It sends [Slid].
type Slider struct {
	_        struct{}   `implies:"control" doc:"Lets the player choose a number."`
	Value    float64    `step:"0.01" doc:"The chosen number, from min to max."`
	Min      float64    `doc:"The value at the left, or the bottom."`
	Max      float64    `doc:"The value at the right, or the top."`
	Step     float64    `min:"0" step:"0.01" doc:"Values are multiples of this step from min. With 0 any value is allowed, and a key moves the slider by a twentieth."`
	Vertical bool       `doc:"The slider runs upward."`
	Fill     ecs.Entity `entity:"rect" doc:"An element that is cut off at the value."`
	Handle   ecs.Entity `entity:"rect" doc:"An element that is moved along its parent."`
}

// Fraction returns how far the value is from Min to Max, from 0 to 1.
func (s *Slider) Fraction() float64 {
	if f := (s.Value - s.Min) / (s.Max - s.Min); f > 0 { // not NaN
		return min(f, 1)
	}
	return 0
}

// Progress is the component "progress".
type Progress struct {
	_        struct{}   `doc:"A progress or health bar."`
	Value    float64    `min:"0" max:"1" doc:"How full the bar is."`
	Vertical bool       `doc:"The bar fills upward."`
	Fill     ecs.Entity `entity:"rect" doc:"An element that is cut off at the value."`
}

// Scroll is the component "scroll". It clips as [render.Clip] does.
type Scroll struct {
	_          struct{}    `implies:"interactable,rect" doc:"Clips the children and lets the player move them, by wheel, drag, bar, right stick or focus."`
	Horizontal bool        `doc:"The content moves sideways."`
	Vertical   bool        `doc:"The content moves up and down."`
	BarColor   color.NRGBA `doc:"The colour of the scroll bars, which show when there is more to see."`
	BarWidth   float64     `min:"0" doc:"The width of the scroll bars. They lie over the content, along the right and the bottom."`
	Offset     geom.Vec2   `scene:",computed" doc:"How far the content is scrolled. A game may set it."`
	Range      geom.Vec2   `scene:",computed" doc:"The most that offset can be."`
}

// NewScroll returns the default scroll view.
func NewScroll() Scroll {
	return Scroll{Vertical: true, BarColor: color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0x60}, BarWidth: 6}
}

// Option is an entry of a dropdown.
type Option struct {
	Value string `doc:"The text, as typed."`
	Key   string `editor:"key" doc:"A key of the string tables, whose text is shown instead."`
}

// Dropdown is the component "dropdown". It sends [Chosen].
type Dropdown struct {
	_              struct{}    `implies:"control,text" doc:"Lets the player choose from a list. The entity's text shows the choice, and styles the list."`
	Options        []Option    `doc:"The entries of the list, in order."`
	Selected       int         `min:"-1" doc:"The position of the choice, from 0. With -1 the text shows its own value."`
	ListColor      color.NRGBA `doc:"The colour behind the open list."`
	HighlightColor color.NRGBA `doc:"The colour behind the entry that the player is on."`
}

var (
	listColor      = color.NRGBA{R: 0x1b, G: 0x21, B: 0x2e, A: 0xff}
	highlightColor = color.NRGBA{R: 0x3d, G: 0x7f, B: 0xd9, A: 0xff}
)

// NewDropdown returns the default dropdown of some options.
func NewDropdown(options ...Option) Dropdown {
	return Dropdown{Options: options, ListColor: listColor, HighlightColor: highlightColor}
}

// TextInput is the component "textInput". It sends [Edited] and [Submitted].
type TextInput struct {
	_              struct{}    `implies:"control,text" doc:"Lets the player type a line. The entity's text styles it, and is the placeholder while it is empty."`
	Value          string      `doc:"The text that has been typed."`
	MaxLength      int         `min:"0" doc:"The most characters that can be typed. 0 is no limit."`
	Secret         bool        `doc:"Shows dots in place of the characters."`
	Keys           string      `editor:"multiline" doc:"The rows of the keyboard that appears for a gamepad or a finger."`
	KeysColor      color.NRGBA `doc:"The colour behind the on-screen keyboard."`
	HighlightColor color.NRGBA `doc:"The colour behind selected text, and behind the key that the player is on."`
}

// NewTextInput returns the default text input.
func NewTextInput() TextInput {
	return TextInput{Keys: "1234567890\nqwertyuiop\nasdfghjkl'\nzxcvbnm,.-", KeysColor: listColor, HighlightColor: highlightColor}
}
