package viewport

import (
	"image"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// The viewport works in Fyne's units, called points here. Only the picture is in pixels.

const (
	minZoom, maxZoom = 1.0 / 256, 512
	// gameMargin is the room around the screen in the Game view, for its handles and caption.
	gameMargin = 22
)

func vec(p fyne.Position) geom.Vec2 { return geom.V(float64(p.X), float64(p.Y)) }
func pos(v geom.Vec2) fyne.Position { return fyne.NewPos(float32(v.X), float32(v.Y)) }
func even(f float64) geom.Vec2      { return geom.V(f, f) }

func sizeOf(p image.Point) geom.Vec2 { return geom.V(float64(p.X), float64(p.Y)) }

func inverse(a geom.Affine) geom.Affine {
	back, _ := a.Invert()
	return back
}

func (s *surface) size() geom.Vec2 { return geom.V(float64(s.Size().Width), float64(s.Size().Height)) }

// pixelRatio returns the pixels in a point. Scale would miss the doubling of a Retina display.
func (s *surface) pixelRatio() float64 {
	c := fyne.CurrentApp().Driver().CanvasForObject(s)
	if c == nil {
		return 1
	}
	const far = 10000
	x, _ := c.PixelCoordinateForPosition(fyne.NewPos(far, 0))
	return math.Round(float64(x)/far*1000) / 1000
}

// Area returns the part of the surface that the rulers leave.
func (s *surface) Area() geom.Rect {
	if s.ws.Prefs.Aids.Rulers && !s.game {
		return geom.Rect{Min: geom.V(rulerWidth, rulerHeight), Max: s.size()}
	}
	return geom.Rect{Max: s.size()}
}

// sceneLens returns the centre and zoom of the Scene view.
func (s *surface) sceneLens() (center geom.Vec2, zoom float64) {
	v := &s.ws.Tab().View
	if *v == (session.View{}) {
		v.Fit, _ = s.ws.Measurer.Overview(s.ws.Tab().Doc)
	}
	if v.Zoom > 0 {
		return v.Center, v.Zoom
	}
	room := s.Area().Size().Sub(even(36))
	need := v.Fit.Size()
	zoom = min(room.X/need.X, room.Y/need.Y)
	center = v.Fit.Center()
	if math.IsNaN(zoom+center.X+center.Y) || math.IsInf(center.Len(), 0) {
		return geom.Vec2{}, 1
	}
	return center, min(max(zoom, minZoom), maxZoom)
}

// gameLens maps the game's screen to the surface.
func (s *surface) gameLens() geom.Affine {
	for _, t := range s.screenTiles() {
		if t.size == s.ws.Screen() {
			return t.lens
		}
	}
	screen := sizeOf(s.ws.Screen())
	ratio := s.pixelRatio()
	scale := s.heldScale
	if room := s.size().Sub(even(2 * gameMargin)); s.fill {
		scale = 1 / ratio
	} else if scale == 0 {
		scale = max(min(room.X/screen.X, room.Y/screen.Y, 1/ratio), 0.01)
	}
	corner := s.size().Sub(screen.Scale(scale)).Scale(0.5 * ratio)
	return geom.Placement(geom.V(math.Round(corner.X), math.Round(corner.Y)).Scale(1/ratio), 0, even(scale))
}

// ToView maps the world to the surface, as it will be in the next picture.
func (s *surface) ToView() geom.Affine {
	if !s.game {
		center, zoom := s.sceneLens()
		return geom.Placement(s.Area().Center(), 0, even(zoom)).Mul(geom.Translation(center.Scale(-1)))
	}
	if frame := s.ws.Host.Frame; frame != nil {
		return s.gameLens().Mul(inverse(frame.ScreenToWorld))
	}
	return s.gameLens()
}

func (s *surface) toWorld(p geom.Vec2) geom.Vec2 { return inverse(s.ToView()).Apply(p) }

// shownView is toView for the picture that is on show, which the overlay must match.
func (s *surface) shownView() geom.Affine {
	return geom.Placement(geom.Vec2{}, 0, even(1/s.pixelRatio())).Mul(s.ws.Host.Frame.WorldToView)
}

// aim tells the host what to draw.
func (s *surface) aim() protocol.Draw {
	ratio := s.pixelRatio()
	size := image.Pt(int(math.Ceil(s.size().X*ratio)), int(math.Ceil(s.size().Y*ratio)))
	if s.fill && size.X > 0 && size.Y > 0 {
		s.ws.SetScreen(size)
	}
	if s.all && !slices.Contains(s.screens(), s.ws.Screen()) {
		s.ws.SetScreen(s.screens()[0])
	}
	toPicture := geom.Placement(geom.Vec2{}, 0, even(ratio))
	var others []protocol.Screen
	for _, t := range s.screenTiles() {
		if t.size != s.ws.Screen() {
			others = append(others, protocol.Screen{Size: t.size, View: toPicture.Mul(t.lens)})
		}
	}
	lens := s.gameLens()
	if !s.game {
		lens = s.ToView()
	}
	var hidden, solo []scene.Handle
	if !s.ws.Playing() {
		hidden, solo = s.ws.Tab().Mask.Lists(s.ws.Tab().Doc)
	}
	request := protocol.Draw{
		Hidden: hidden, Solo: solo,
		Size: size, Screen: s.ws.Screen(), Selected: s.ws.Selection(), Free: !s.game, View: toPicture.Mul(lens), Others: others,
		Backdrop:   color.NRGBAModel.Convert(theme.Color(look.Backdrop)).(color.NRGBA),
		Gizmos:     (!s.game || !s.ws.Playing() || s.ws.Prefs.Aids.Collision) && !s.all,
		Collision:  s.ws.Prefs.Aids.Collision && !s.all,
		NoEffects:  !s.game && !s.ws.Prefs.Aids.Lighting,
		Contours:   !s.live() && !s.all,
		Neighbours: s.ws.Prefs.Aids.Guides && (s.press != nil || s.drag != nil),
	}
	s.aimInTime(&request)
	if previewer, ok := s.tools.Current().(tool.Previewer); ok {
		previewer.Preview(s, &request)
	}
	return request
}

func (s *surface) look(center geom.Vec2, zoom float64) {
	s.ws.Tab().View = session.View{Center: center, Zoom: zoom}
	s.ws.Host.Invalidate()
}

// zoomAt zooms the Scene view, and keeps what is at a point of the surface there.
func (s *surface) zoomAt(p geom.Vec2, factor float64) {
	if s.game {
		return
	}
	_, zoom := s.sceneLens()
	zoom = min(max(zoom*factor, minZoom), maxZoom)
	s.look(s.toWorld(p).Sub(p.Sub(s.Area().Center()).Scale(1/zoom)), zoom)
}

// frameSelection fits the Scene view to the selection, or with none to the camera's frame.
func (s *surface) frameSelection() {
	view := session.View{}
	for i, shape := range s.shapes() {
		if i == 0 {
			view.Fit = shape.Bounds()
		}
		view.Fit = view.Fit.Union(shape.Bounds())
	}
	if len(s.ws.Selection()) > 0 {
		// Room around it, and for a mere point a part of the camera's frame.
		margin := max(view.Fit.Size().Len()/8, s.ws.Measurer.Frame(s.ws.Tab().Doc).Size().Y/6-view.Fit.Size().Len()/2)
		view.Fit = geom.Rect{Min: view.Fit.Min.Sub(even(margin)), Max: view.Fit.Max.Add(even(margin))}
	}
	s.ws.Tab().View = view
	s.setGame(false)
}
