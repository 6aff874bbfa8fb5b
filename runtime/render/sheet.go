package render

import (
	"time"

	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
)

// Region is the component "region".
type Region struct {
	_        struct{}  `implies:"sprite" editor:"region" doc:"Shows only a part of the sprite's image, such as one picture of a sheet."`
	Position geom.Vec2 `min:"0" driven:"animation,slice" doc:"The region's top left corner, in pixels of the image."`
	Size     geom.Vec2 `min:"0" driven:"animation,slice" doc:"The region's size in pixels. With none, the whole image shows."`
}

// Slice is the component "slice".
type Slice struct {
	_    struct{} `implies:"region" doc:"Shows one slice of the sprite's Aseprite file. A slice with nine patches keeps its corners in shape."`
	Name string   `editor:"slice" doc:"The slice's name in Aseprite."`
}

// Animation is the component "animation".
type Animation struct {
	_         struct{}        `implies:"region" editor:"animation" doc:"Shows the frames of a sheet, or several images, in turn. The tags of an Aseprite file are clips as they are."`
	FrameSize geom.Vec2       `min:"0" doc:"The size of a frame in pixels. The frames of the sprite's image count from 0, row by row. An Aseprite file needs none."`
	Margin    geom.Vec2       `min:"0" doc:"The pixels to the left of the first column, and above the first row."`
	Spacing   geom.Vec2       `min:"0" doc:"The pixels between columns, and between rows."`
	Play      string          `among:"clips" doc:"The name of the clip that plays; by default the first. A newly chosen clip starts from its beginning."`
	Speed     float64         `step:"0.1" doc:"The factor by which time is multiplied. 0 holds the frame."`
	Clips     []AnimationClip `doc:"The animations to choose from."`
	Elapsed   time.Duration   `scene:",computed" doc:"The time since the clip began. Setting it to 0 starts the clip again."`
	Step      int             `scene:",computed" doc:"The position, in the clip, of the frame that shows."`
	Done      bool            `scene:",computed" doc:"A clip that plays once has ended."`
	// Tags are the clips of the sprite's Aseprite file, which come after Clips. The runtime sets them; do not change them.
	Tags []AnimationClip `scene:"-"`
	// Playing is what Play was in the last tick.
	Playing string `scene:"-"`
	// Sheet is the sprite's own image, while a clip of Images has replaced that.
	Sheet opt.Value[string] `scene:"-"`
}

// AnimationClip is one named animation.
type AnimationClip struct {
	Name      string          `doc:"The clip's name, such as walk."`
	Frames    []int           `min:"0" editor:"numbers" doc:"The numbers of the frames, in the order in which they show."`
	FPS       float64         `above:"0" default:"10" doc:"Frames a second."`
	Once      bool            `doc:"The clip stops at its last frame."`
	Images    []string        `asset:"image" doc:"Whole images to show in place of frames. They replace the sprite's image."`
	Durations []time.Duration `min:"0" doc:"The time of each frame, where frames differ in length."`
}

// Clip returns the clip that plays, and whether there is one.
func (a *Animation) Clip() (AnimationClip, bool) {
	for _, clips := range [...][]AnimationClip{a.Clips, a.Tags} {
		for i := range clips {
			if a.Play == "" || clips[i].Name == a.Play {
				return clips[i], true
			}
		}
	}
	return AnimationClip{}, false
}
