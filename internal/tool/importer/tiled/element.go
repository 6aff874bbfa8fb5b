package tiled

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/diorama-editor/diorama/internal/tool/importer"
)

// These bound the stack and the memory that a file can take.
const (
	maxNesting  = 500
	maxElements = 5_000_000
)

// element is one of a TMX, TSX or TX file. JSON is put into the same form, so one reader serves both.
type element struct {
	importer.Place
	name     string
	attrs    []attr
	children []*element
	text     []byte
}

type attr struct{ name, value string }

func (e *element) lookup(name string) (string, bool) {
	for _, a := range e.attrs {
		if a.name == name {
			return a.value, true
		}
	}
	return "", false
}

func (e *element) attr(name string) string {
	value, _ := e.lookup(name)
	return value
}

// child returns the first of a name, or nil.
func (e *element) child(name string) *element {
	for _, c := range e.children {
		if c.name == name {
			return c
		}
	}
	return nil
}

// all returns the children of a name. A nil element has none.
func (e *element) all(name string) (found []*element) {
	if e != nil {
		for _, c := range e.children {
			if c.name == name {
				found = append(found, c)
			}
		}
	}
	return found
}

// add appends a new child.
func (e *element) add(name string, attrs ...attr) *element {
	c := &element{Place: e.Place, name: name, attrs: attrs}
	e.children = append(e.children, c)
	return c
}

// parse tells XML from JSON by the content, since both go by several extensions.
func parse(file string, data []byte) (*element, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	switch start := bytes.TrimSpace(data); {
	case err == nil && bytes.HasPrefix(start, []byte("<")):
		return parseXML(file, data)
	case err == nil && bytes.HasPrefix(start, []byte("{")):
		return parseJSON(file, data)
	}
	return nil, importer.Place{File: file, Line: 1}.Errorf("this is neither XML nor JSON; save it from Tiled as one of those")
}

func checkSize(at importer.Place, depth, count int) error {
	switch {
	case depth > maxNesting:
		return at.Errorf("this passes the limit of 500 levels; nest fewer groups")
	case count > maxElements:
		return at.Errorf("this passes the limit of 5,000,000 elements; split the map")
	}
	return nil
}

func parseXML(file string, data []byte) (*element, error) {
	in := xml.NewDecoder(bytes.NewReader(data))
	in.CharsetReader = charsetReader
	var open []*element
	for count := 0; ; {
		at := importer.Place{File: file}
		at.Line, _ = in.InputPos()
		token, err := in.Token()
		if err != nil {
			if syntax := (*xml.SyntaxError)(nil); errors.As(err, &syntax) {
				at.Line = syntax.Line
				err = errors.New(syntax.Msg)
			}
			return nil, at.Errorf("the XML is broken (%w); mend it, or save it again from Tiled", err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			e := &element{Place: at, name: token.Name.Local, attrs: make([]attr, len(token.Attr))}
			for i, a := range token.Attr {
				e.attrs[i] = attr{a.Name.Local, a.Value}
			}
			if len(open) > 0 && open[len(open)-1].adopt(e) {
				count++
			}
			open = append(open, e)
			if err := checkSize(at, len(open), count); err != nil {
				return nil, err
			}
		case xml.EndElement:
			if len(open) == 1 {
				return open[0], nil
			}
			open = open[:len(open)-1]
		case xml.CharData:
			if n := len(open); n > 0 && len(open[n-1].children) == 0 {
				open[n-1].text = append(open[n-1].text, token...)
			}
		}
	}
}

// adopt reports whether c became a child. Cells that are an element each become CSV instead, which takes far less memory.
func (e *element) adopt(c *element) bool {
	if c.name == "tile" && (e.name == "data" || e.name == "chunk") {
		gid := c.attr("gid")
		if gid == "" {
			gid = "0"
		}
		e.text = append(append(e.text, gid...), ',')
		return false
	}
	e.children = append(e.children, c)
	return true
}

func charsetReader(label string, in io.Reader) (io.Reader, error) {
	encoding, err := htmlindex.Get(label)
	if err != nil {
		return nil, err
	}
	if name, _ := htmlindex.Name(encoding); name == "utf-16le" || name == "utf-16be" {
		return in, nil // parse has converted it
	}
	return encoding.NewDecoder().Reader(in), nil
}
