package scene

import (
	"errors"
	"io/fs"
	"strconv"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// Language is one that a project's texts are translated into.
type Language struct {
	// Code is the project's name for it, such as "en".
	Code string
	// File is the path of its string table.
	File string
}

// stringsField holds itself, since maps of keys nest.
var stringsField = func() *Field {
	f := &Field{Kind: KindMap, Editor: "strings", Doc: "A text, or a map of further keys.", validate: func(v Value) string {
		if !isScalar(v) {
			return "is a list; put a text that starts with a bracket in quotes"
		}
		return ""
	}}
	f.Elem = f
	return f
}()

// StringsField describes a string table, for a [Schema] with which to edit, compare and merge one.
// Its Elem is the field itself, which the caller must not change.
func StringsField() *Field { return stringsField }

// ReadStrings reads a string table: a YAML map of keys and texts, in which the keys of nested
// maps are joined by dots. A missing file, which [ReadProject] reports, has no texts.
func ReadStrings(fsys fs.FS, name string) (map[string]string, Findings) {
	data, err := ReadFile(fsys, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, asFindings(name, err)
	}
	tree, _, err := parseYAML(name, data)
	if err != nil {
		return nil, asFindings(name, err)
	}
	var c checker
	texts := map[string]string{}
	c.strings(Value{tree.Root}, texts)
	return texts, c.findings.locate(name, tree.Src)
}

func (c *checker) strings(v Value, texts map[string]string) {
	key := c.path.String()
	switch _, repeated := texts[key]; {
	case len(c.path) > 0 && isPlace(v):
		c.report(Error, v.node(), "%s is a map; put a text that starts with a brace in quotes", key)
	case v.node().Kind == yamltree.Map:
		for step, inner := range v.All() {
			c.path = append(c.path, step)
			c.strings(inner, texts)
			c.path = c.path[:len(c.path)-1]
		}
	case len(c.path) == 0 && !v.IsNull():
		c.report(Error, v.node(), "the file holds %s, not keys and texts; write a line such as play: Play for each", brief(v))
	case !isScalar(v):
		c.report(Error, v.node(), "%s is a list; put a text that starts with a bracket in quotes", key)
	case repeated:
		c.report(Error, v.node(), "duplicate key: %s has a text already; remove one", key)
	case len(c.path) > 0:
		texts[key] = v.Text()
	}
}

// isPlace reports whether v is what YAML makes of an unquoted {0}: a map of one number, with no value.
func isPlace(v Value) bool {
	if v.node().Kind != yamltree.Map || len(v.node().Pairs()) != 2 {
		return false
	}
	pair := v.node().Pairs()
	_, err := strconv.Atoi(pair[0].Text)
	return err == nil && pair[1].Kind == yamltree.Null
}
