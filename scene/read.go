package scene

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// Format is the newest version of the scene and project format, which this package writes.
const Format = 1

// The limits on a scene, with its aliases expanded.
const (
	MaxFileSize = 128 << 20
	MaxEntities = 1_000_000
	MaxDepth    = 1000
)

const (
	keyFormat   = "format"
	keyEntities = "entities"
)

const (
	tooLarge = "the file passes the limit of 128 MiB; split it into several scenes"
	tooMany  = "the scene passes the limit of 1,000,000 entities; split it into several scenes"
	tooDeep  = "the scene passes the limit of 1,000 levels of children; flatten the hierarchy"
)

// New returns a scene with no entities.
func New(name string, schema *Schema) *Document {
	d, err := Parse(name, fmt.Appendf(nil, "format: %d\nentities: []\n", Format), schema)
	if err != nil {
		panic("scene: the empty scene does not parse: " + err.Error())
	}
	return d
}

// ReadFile returns the bytes of a scene or project file, or Findings if it is past MaxFileSize.
func ReadFile(fsys fs.FS, name string) ([]byte, error) {
	f, err := fsys.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, notFound(nearest.MissingFile(fsys, name))
	} else if err != nil {
		return nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, fmt.Errorf("%s is a folder; name a scene file", name)
	case info.Size() > MaxFileSize:
		return nil, refusal(name, "", 0, tooLarge)
	}
	data := make([]byte, info.Size()+1)
	n, err := io.ReadFull(f, data)
	if err == nil { // longer than it said, as a pipe is
		rest, err := io.ReadAll(io.LimitReader(f, MaxFileSize))
		return append(data, rest...), err
	}
	if !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, err
	}
	return data[:n], nil
}

type notFound string

func (e notFound) Error() string { return string(e) }
func (notFound) Unwrap() error   { return fs.ErrNotExist }

// Parse reads a scene, or the resource that the schema describes. The name is for findings. If the file is unreadable, the error is of
// type Findings; lesser faults are left to [Document.Check].
func Parse(name string, data []byte, schema *Schema) (*Document, error) {
	tree, encoding, err := parseFile(name, data, schema)
	if err != nil {
		return nil, err
	}
	count := 0
	if at, message := measure(tree.Root, 0, &count); at != nil {
		return nil, refusal(name, tree.Src, at.Start, message)
	}
	d := &Document{name: name, schema: schema, encoding: encoding, src: &tree.Src, recent: new([4]int)}
	d.entities = make([]entity, 1, count+1)
	d.build(tree, Root, tree.Root, 0, len(tree.Src))
	return d, nil
}

// parseYAML does what all of a project's files have in common.
func parseYAML(name string, data []byte) (*yamltree.Tree, yamltree.Encoding, error) {
	if len(data) > MaxFileSize {
		return nil, yamltree.Encoding{}, refusal(name, "", 0, tooLarge)
	}
	src, encoding, fault := yamltree.Decode(data)
	if fault != nil {
		return nil, encoding, unreadable(name, src, yamltree.Faults{*fault})
	}
	if tree, ok := yamltree.ParseModest(src, MaxEntities); ok {
		return tree, encoding, nil
	}
	if err := precheckLimits(name, src); err != nil {
		return nil, encoding, err
	}
	tree, err := yamltree.Parse(src)
	if err != nil {
		return nil, encoding, unreadable(name, src, err)
	}
	return tree, encoding, nil
}

// parseFile reads the YAML of a scene or a resource, and refuses a later format.
func parseFile(name string, data []byte, schema *Schema) (*yamltree.Tree, yamltree.Encoding, error) {
	tree, encoding, err := parseYAML(name, data)
	if err != nil {
		return nil, encoding, err
	}
	root := tree.Root
	src := tree.Src
	if root.Kind != yamltree.Map && (root.Kind != yamltree.Null || root.Text != "") {
		cure := "a scene starts with the line entities:"
		if schema.resource() == stringsField {
			cure = "write a line such as play: Play for each"
		} else if schema.resource() != nil {
			cure = "write a line such as name: My game for each setting"
		}
		return nil, encoding, refusal(name, src, root.Start, "the file holds "+brief(Value{root})+", not keys and values; "+cure)
	}
	_, format := sceneFields[0].get(Value{root})
	if version, ok := format.Float(); ok && version > Format && schema.resource() != stringsField {
		return nil, encoding, refusal(name, src, format.n.Start,
			fmt.Sprintf("format %s is newer than this version of Diorama reads (%d); upgrade Diorama", format.Text(), Format))
	}
	return tree, encoding, nil
}

func refusal(name, src string, offset int32, message string) error {
	return unreadable(name, src, yamltree.Faults{{Offset: int(offset), Message: message}})
}

func asFindings(name string, err error) Findings {
	var findings Findings
	if !errors.As(err, &findings) {
		findings = Findings{{File: name, Line: 1, Column: 1, Severity: Unreadable, Message: err.Error()}}
	}
	return findings
}

// childList returns the list of an entity's children, or of a file's entities, and its key.
// The node is nil if the key is not there, and may be of any kind.
func childList(n *node, top bool) (key string, list *node) {
	f := &entityFields[len(entityFields)-1]
	if top {
		f = &sceneFields[1]
	}
	key, value := f.get(Value{n})
	return key, value.n
}

func childNodes(n *node, top bool) []node {
	if _, list := childList(n, top); list != nil && list.Kind == yamltree.List {
		return list.Items
	}
	return nil
}

// measure counts the entities below n, which is at the given depth, and stops at the node
// that passes a limit. It has the last word, since precheckLimits may count too few.
func measure(n *node, depth int, count *int) (at *node, message string) {
	children := childNodes(n, depth == 0)
	for i := range children {
		*count++
		switch {
		case *count > MaxEntities:
			return &children[i], tooMany
		case depth >= MaxDepth:
			return &children[i], tooDeep
		}
		if at, message := measure(&children[i], depth+1, count); at != nil {
			return at, message
		}
	}
	return nil, ""
}

// build fills the record of h, whose text lies between start and end, and adds its descendants.
func (d *Document) build(tree *yamltree.Tree, h Handle, n *node, start, end int) {
	e := &d.entities[h]
	e.read(n, h == Root)
	var bounds []int
	e.head, e.tail, bounds = cut(tree, n, h == Root, start, end)
	e.ties = tiesOf(tree, n, h == Root, bounds, start < end)
	nodes := childNodes(n, h == Root)
	if len(nodes) == 0 {
		return
	}
	e.children = make([]Handle, len(nodes))
	for i := range nodes {
		child := Handle(len(d.entities))
		e.children[i] = child
		d.entities = append(d.entities, entity{parent: h}) // within capacity, so e stays valid
		d.build(tree, child, &nodes[i], bounds[i], bounds[i+1])
	}
}

// read takes the entity's own keys from its node.
func (e *entity) read(n *node, top bool) {
	e.node = n
	e.name = ""
	e.id = ""
	e.off = false
	e.instance = false
	if top {
		return
	}
	for key, value := range (Value{n}).All() {
		switch entityKey(key) {
		case 0:
			e.name = value.Text()
		case 1:
			e.id = Reference(value)
		case 2:
			on, ok := value.Bool()
			e.off = ok && !on
		case 3:
			e.instance = AssetPath(value) != ""
		}
	}
}

// cut divides the text of an entity around its children. Children that an alias brings in
// have no text of their own: their bounds are empty.
func cut(tree *yamltree.Tree, n *node, top bool, start, end int) (head, tail string, bounds []int) {
	_, list := childList(n, top)
	if list == nil || list.Kind != yamltree.List || len(list.Items) == 0 {
		return tree.Src[start:end], "", nil
	}
	if list.Style != yamltree.Alias && int(list.Start) >= start && int(list.End) <= end && n.Style != yamltree.Alias {
		bounds = tree.Bounds(list)
		if first, last := bounds[0], bounds[len(bounds)-1]; first >= start && last <= end {
			return tree.Src[start:first], tree.Src[last:end], bounds
		}
	}
	return tree.Src[start:end], "", make([]int, len(list.Items)+1)
}
