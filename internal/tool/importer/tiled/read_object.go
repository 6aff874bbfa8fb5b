package tiled

import (
	"cmp"
	"image/color"
	"strings"

	"github.com/diorama-editor/diorama/runtime/geom"
)

// object reads an object over its template. Its own gid goes by the tilesets of the file that it is in.
func (r *reader) object(e *element, tilesets numbering) *object {
	o := object{visible: true, opacity: 1}
	if source := e.attr("template"); source != "" {
		if template := r.template(e, e.Resolve(source)); template != nil {
			o = *template
			o.inherited = template.properties
		}
	}
	own := r.custom(e)
	o.class = cmp.Or(own.class, o.class)
	o.Place = e.Place
	o.properties = own.properties
	o.id = r.whole(e, "id", 0, largest)
	o.name = cmp.Or(e.attr("name"), o.name)
	o.position = r.vector(e, "x", "y", geom.Vec2{})
	o.size = r.vector(e, "width", "height", o.size)
	o.rotation = r.number(e, "rotation", o.rotation)
	o.opacity = r.number(e, "opacity", o.opacity)
	o.visible = r.flag(e, "visible", o.visible)
	if text := e.attr("gid"); text != "" {
		gid, ok := parseGID([]byte(text))
		if !ok {
			r.wrong(e, "gid", "the number of a tile")
		}
		o.gid = gid
		o.tileset, o.tileID = tilesets.find(gid.Tile())
	}
	for _, c := range e.children {
		switch c.name {
		case "ellipse", "point", "capsule":
			o.form = c.name
		case "polygon", "polyline":
			o.points = r.points(c)
			o.form = c.name
		case "text":
			o.text = r.label(c)
			o.form = c.name
		}
	}
	return &o
}

// template returns the object of a file that e names, or nil.
func (r *reader) template(e *element, path string) *object {
	if o := r.templates[path]; o != nil {
		return o
	}
	root := r.open(e, "template", path)
	if root == nil {
		return nil
	}
	switch o := root.child("object"); {
	case o == nil:
		r.fail(root.Errorf("this template has no object; save it again from Tiled"))
	case o.attr("template") != "":
		r.fail(
			o.Errorf(
				"this template is an instance of the template %.80q, and templates cannot nest or form a cycle; detach it from that one",
				o.attr("template"),
			),
		)
	default:
		r.templates[path] = r.object(o, r.numbering(root))
	}
	return r.templates[path]
}

func (r *reader) points(e *element) (points []geom.Vec2) {
	for pair := range strings.FieldsSeq(e.attr("points")) {
		first, second, _ := strings.Cut(pair, ",")
		x, okX := parseNumber(first)
		y, okY := parseNumber(second)
		if !okX || !okY {
			r.fail(e.Errorf("this %s has the point %.40q; write it as two numbers, such as 10,20", e.name, pair))
			return nil
		}
		points = append(points, geom.V(x, y))
	}
	return points
}

func (r *reader) label(e *element) *label {
	l := &label{
		value:  string(e.text),
		size:   r.number(e, "pixelsize", 16),
		color:  r.color(e, "color", color.NRGBA{A: 0xff}),
		wrap:   r.flag(e, "wrap", false),
		halign: r.choice(e, "halign", "left", "center", "right", "justify"),
		valign: r.choice(e, "valign", "top", "center", "bottom"),
	}
	if l.size < 1 {
		r.wrong(e, "pixelsize", "at least 1")
	}
	l.styled = cmp.Or(e.attr("fontfamily"), "sans-serif") != "sans-serif" || l.halign == "justify" || !r.flag(e, "kerning", true)
	for _, style := range []string{"bold", "italic", "underline", "strikeout"} {
		l.styled = r.flag(e, style, false) || l.styled
	}
	return l
}
