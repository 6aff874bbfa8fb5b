package tiled

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/tool/importer"
)

// jsonParser reads tokens, because decoding into structs would lose lines and the order of keys.
type jsonParser struct {
	in   *json.Decoder
	data []byte
	// at is the place of the byte at offset.
	at            importer.Place
	offset, count int
}

// value is a piece of JSON with its place.
type value struct {
	importer.Place
	key string
	// kind is the opening bracket, or 0 for a scalar.
	kind json.Delim
	// text is a scalar's text, and quoted says that it is a string.
	text    string
	quoted  bool
	members []*value
}

func parseJSON(file string, data []byte) (*element, error) {
	p := jsonParser{in: json.NewDecoder(bytes.NewReader(data)), data: data, at: importer.Place{File: file, Line: 1}}
	p.in.UseNumber()
	root, err := p.value("", 0, false)
	if err != nil {
		return nil, err
	}
	name := root.get("type").text
	switch { // old versions write no type
	case name != "":
	case root.get("layers").kind != 0:
		name = "map"
	case root.get("tilewidth").text != "":
		name = "tileset"
	}
	return root.element(name), nil
}

func (p *jsonParser) here() importer.Place {
	now := int(p.in.InputOffset())
	p.at.Line += bytes.Count(p.data[p.offset:now], []byte("\n"))
	p.offset = now
	return p.at
}

func (p *jsonParser) broken(err error) error {
	at := p.here()
	// The decoder's own offsets leave out what Token has consumed.
	if syntax := (*json.SyntaxError)(nil); errors.As(json.Unmarshal(p.data, &struct{}{}), &syntax) {
		at.Line = 1 + bytes.Count(p.data[:syntax.Offset], []byte("\n"))
		err = syntax
	} else if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return at.Errorf("the JSON is broken (%w); mend it, or save it again from Tiled", err)
}

// value reads the next value. In custom properties, keys are the user's.
func (p *jsonParser) value(key string, depth int, custom bool) (*value, error) {
	if key == "data" && !custom {
		return p.cells()
	}
	token, err := p.in.Token()
	if err != nil {
		return nil, p.broken(err)
	}
	v := &value{Place: p.here(), key: key}
	p.count++
	if err := checkSize(v.Place, depth, p.count); err != nil {
		return nil, err
	}
	switch token := token.(type) {
	case string:
		v.text = token
		v.quoted = true
	case json.Number:
		v.text = token.String()
	case bool:
		v.text = strconv.FormatBool(token)
	case json.Delim:
		v.kind = token
		return v, p.members(v, depth+1, custom || key == "properties")
	}
	return v, nil
}

func (p *jsonParser) members(v *value, depth int, custom bool) error {
	for p.in.More() {
		key := ""
		if v.kind == '{' {
			token, err := p.in.Token()
			if err != nil {
				return p.broken(err)
			}
			key, _ = token.(string)
		}
		member, err := p.value(key, depth, custom)
		if err != nil {
			return err
		}
		v.members = append(v.members, member)
	}
	if _, err := p.in.Token(); err != nil {
		return p.broken(err)
	}
	return nil
}

// cells takes a list of numbers as CSV, without a token for each.
func (p *jsonParser) cells() (*value, error) {
	v := &value{Place: p.here(), key: "data"}
	var raw json.RawMessage
	if err := p.in.Decode(&raw); err != nil {
		return nil, p.broken(err)
	}
	if raw[0] == '"' {
		return v, json.Unmarshal(raw, &v.text)
	}
	v.text = string(bytes.Trim(raw, "[]"))
	return v, nil
}

// get returns a member, or the zero value.
func (v *value) get(key string) value {
	for _, m := range v.members {
		if m.key == key {
			return *m
		}
	}
	return value{}
}

var (
	// itemNames gives the TMX name of the items of a list.
	itemNames = map[string]string{
		"tilesets": "tileset", "tiles": "tile", "objects": "object", "chunks": "chunk",
		"wangsets": "wangset", "colors": "wangcolor", "wangtiles": "wangtile", "terrains": "terrain",
	}
	layerNames = map[string]string{"tilelayer": "layer"}
)

// element returns an object in the form of TMX.
func (v *value) element(name string) *element {
	e := &element{Place: v.Place, name: name}
	for _, m := range v.members {
		switch {
		case m.key == "properties":
			m.properties(e.add("properties"))
		case m.key == "layers":
			for _, layer := range m.members {
				kind := layer.get("type").text
				e.children = append(e.children, layer.element(cmp.Or(layerNames[kind], kind)))
			}
		case m.key == "tiles" && m.kind == '{', m.key == "tileproperties":
			e.add(outdated)
		case itemNames[m.key] != "":
			for _, item := range m.members {
				e.children = append(e.children, item.element(itemNames[m.key]))
			}
		case m.key == "animation":
			animation := e.add(m.key)
			for _, frame := range m.members {
				animation.children = append(animation.children, frame.element("frame"))
			}
		case m.key == "polygon", m.key == "polyline":
			points := make([]string, len(m.members))
			for i, p := range m.members {
				points[i] = p.get("x").text + "," + p.get("y").text
			}
			e.add(m.key, attr{"points", strings.Join(points, " ")})
		case m.key == "wangid", m.key == "terrain" && m.kind == '[':
			numbers := make([]string, len(m.members))
			for i, number := range m.members {
				numbers[i] = number.text
			}
			e.attrs = append(e.attrs, attr{m.key, strings.Join(numbers, ",")})
		case m.key == "ellipse", m.key == "point", m.key == "capsule":
			if m.text == "true" {
				e.add(m.key)
			}
		case m.key == "image":
			e.add(m.key, attr{"source", m.text}, attr{"trans", v.get("transparentcolor").text})
		case m.kind == '{', len(m.members) > 0:
			e.children = append(e.children, m.element(m.key))
		case m.key == "data", m.key == "text":
			e.text = []byte(m.text)
		case m.key == "type" && name != "object" && name != "tile" && name != "wangset": // elsewhere it names the element
		case m.quoted || m.text != "":
			e.attrs = append(e.attrs, attr{m.key, m.text})
		}
	}
	if name == "layer" {
		chunks := e.all("chunk")
		data := e.add("data", attr{"encoding", e.attr("encoding")}, attr{"compression", e.attr("compression")})
		data.text = e.text
		data.children = chunks
	}
	return e
}

// outdated names the element that stands for what Tiled wrote in another form before version 1.2.
const outdated = "(outdated)"

// properties adds to e the properties of a list, or of a map of bare values: the members of a class, or the form before version 1.2.
func (v *value) properties(e *element) {
	for _, m := range v.members {
		name := m.key
		kind := ""
		content := *m
		if v.kind == '[' {
			name = m.get("name").text
			kind = m.get("type").text
			content = m.get("value")
		}
		p := e.add("property", attr{"name", name}, attr{"value", content.text})
		p.Place = m.Place
		switch {
		case content.kind != 0:
			kind = cmp.Or(kind, map[json.Delim]string{'{': "class", '[': "list"}[content.kind])
			content.properties(p.add("properties"))
		case kind != "" || content.quoted:
		case content.text == "true" || content.text == "false":
			kind = "bool"
		default:
			kind = "float"
		}
		p.attrs = append(p.attrs, attr{"type", kind})
	}
}
