package stage

import (
	"errors"
	"image/color"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/runtime/animate"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/particles"
	"github.com/diorama-editor/diorama/runtime/persist"
	"github.com/diorama-editor/diorama/runtime/props"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/sound"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/trigger"
	"github.com/diorama-editor/diorama/runtime/ui"
)

func registerBuiltIns(r *bind.Registry) error {
	black := color.NRGBA{A: 0xff}
	return errors.Join(
		bind.Register(r, "transform", transform.At(geom.Vec2{})),
		bind.Register(r, "camera", render.NewCamera()),
		bind.Register(r, "sprite", render.NewSprite("")),
		bind.Register(r, "text", render.NewText("")),
		bind.Register(r, "rect", ui.NewRect()),
		bind.Register(r, "canvas", ui.NewCanvas()),
		bind.Register(r, "interactable", ui.Interactable{Enabled: true}),
		bind.Register(r, "velocity", motion.Velocity{}),
		bind.Register(r, "tween", motion.NewTween("")),
		bind.Register(r, "follow", motion.NewFollow(0)),
		bind.Register(r, "sound", sound.New("")),

		bind.Register(r, "region", render.Region{}),
		bind.Register(r, "animation", render.Animation{Speed: 1}),
		bind.Register(r, "layer", render.Layer{}),
		bind.Register(r, "parallax", render.Parallax{Factor: geom.V(0.5, 0.5)}),
		bind.Register(r, "pixelPerfect", render.PixelPerfect{Size: geom.V(320, 180), Bars: black}),
		bind.Register(r, "tilemap", tiles.NewMap(geom.V(16, 16))),
		bind.Register(r, "shape", shape.Shape{Size: geom.V(100, 100)}),
		bind.Register(r, "properties", props.Properties{}),

		bind.Register(r, "nineSlice", render.NineSlice{Scale: 1}),
		bind.Register(r, "tiled", render.Tiled{Scale: 1}),
		bind.Register(r, "fill", render.Fill{Amount: 1}),
		bind.Register(r, "border", render.Border{Radius: 8, Color: black}),
		bind.Register(r, "clip", render.Clip{}),
		bind.Register(r, "opacity", render.Opacity{Value: 1}),
		bind.Register(r, "textOutline", render.TextOutline{Width: 2, Color: black}),
		bind.Register(r, "textShadow", render.TextShadow{Offset: geom.V(0, 2), Color: color.NRGBA{A: 0x80}}),

		bind.Register(r, "layout", ui.NewLayout(ui.Vertical)),
		bind.Register(r, "layoutItem", ui.LayoutItem{}),
		bind.Register(r, "fit", ui.Fit{Width: true, Height: true}),
		bind.Register(r, "aspect", ui.Aspect{Ratio: 1}),
		bind.Register(r, "safeArea", ui.SafeArea{}),
		bind.Register(r, "unchecked", ui.Unchecked{}),

		bind.Register(r, "control", ui.NewControl()),
		bind.Register(r, "button", ui.Button{}),
		bind.Register(r, "toggle", ui.Toggle{}),
		bind.Register(r, "radioGroup", ui.RadioGroup{}),
		bind.Register(r, "slider", ui.Slider{Max: 1}),
		bind.Register(r, "progress", ui.Progress{}),
		bind.Register(r, "scroll", ui.NewScroll()),
		bind.Register(r, "dropdown", ui.NewDropdown()),
		bind.Register(r, "textInput", ui.NewTextInput()),
		bind.Register(r, theming.Component, theming.Style{}),
		bind.Register(r, "slice", render.Slice{}),
		bind.Register(r, "collider", collision.Collider{}),
		bind.Register(r, "character", collision.Character{MaxSlope: 45, StepHeight: 4}),
		bind.Register(r, "platformer", motion.NewPlatformer()),
		bind.Register(r, "topDown", motion.NewTopDown()),
		bind.Register(r, "patrol", motion.Patrol{Speed: 80}),
		bind.Register(r, "chase", motion.Chase{Speed: 120, Range: 600}),
		bind.Register(r, "trigger", trigger.Trigger{}),
		bind.Register(r, "timer", clock.Timer{Duration: time.Second}),
		bind.Register(r, "lifetime", clock.Lifetime{Left: time.Second}),
		bind.Register(r, "pause", clock.Pause{}),
		bind.Register(r, "realTime", clock.RealTime{}),
		bind.Register(r, "keep", persist.Keep{}),
		bind.Register(r, "door", persist.Door{}),
		bind.Register(r, "saved", persist.Saved{}),
		bind.Register(r, "animator", animate.Animator{Speed: 1}),
		bind.Register(r, "particles", particles.New()),
		bind.Register(r, "material", render.Material{}),
		bind.Register(r, "ambient", render.Ambient{Color: color.NRGBA{R: 0x28, G: 0x2c, B: 0x40, A: 0xff}}),
		bind.Register(r, "light", render.NewLight(300)),
		bind.Register(r, "occluder", render.Occluder{}),
		bind.Register(r, "unlit", render.Unlit{}),
		bind.Register(r, "typewriter", render.Typewriter{Speed: 30}),
	)
}

// builtInDrawables lists the components that take room in the picture. The first that an entity
// has gives that entity its box.
func builtInDrawables() drawable.Kinds {
	return drawable.Kinds{
		drawable.Of(drawable.ElementSpec),
		drawable.Of(drawable.SpriteSpec),
		drawable.Of(drawable.TextSpec),
		drawable.Of(drawable.TilemapSpec),
		drawable.Of(drawable.ParticlesSpec),
		drawable.Of(drawable.LightSpec),
		drawable.Of(drawable.CameraSpec),
		drawable.Of(drawable.ShapeSpec),
	}
}
