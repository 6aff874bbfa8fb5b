package scene

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// Kind is the type of a field.
type Kind string

// The kinds of field.
const (
	KindBool     Kind = "bool"
	KindInt      Kind = "int"
	KindFloat    Kind = "float"
	KindText     Kind = "text"
	KindChoice   Kind = "choice"
	KindColor    Kind = "color"
	KindVector   Kind = "vector"
	KindDuration Kind = "duration"
	KindAsset    Kind = "asset"
	KindEntity   Kind = "entity"
	// KindField is the dotted path of a number or colour in the same entity.
	KindField  Kind = "field"
	KindList   Kind = "list"
	KindStruct Kind = "struct"
	// KindMap has keys of the author's choosing, whose values Elem describes.
	KindMap Kind = "map"
	// KindGrid is the cells of a tile layer: a map of the numbers of rows to their texts.
	KindGrid Kind = "grid"
	// KindValue is whatever another field or a shader takes: a number, a text, or a list of those.
	KindValue Kind = "value"
)

// Field describes a value: its key, type, default and limits. A component is a Field of
// KindStruct. Fields come from a game's Go structs, and the editor knows them only as this data.
type Field struct {
	Name    string `json:"name,omitempty"`
	Kind    Kind   `json:"kind"`
	Doc     string `json:"doc,omitempty"`
	Default Value  `json:"default,omitzero"`
	// Was lists former names, which still read as this field.
	Was []string `json:"was,omitempty"`

	// Range limits a number, or both numbers of a vector.
	Range *Range `json:"range,omitempty"`
	// Step is how much the inspector changes a number at a time; 0 leaves that to it.
	Step    float64  `json:"step,omitempty"`
	Choices []string `json:"choices,omitempty"`
	// Of is the kind of an asset, such as "image", or the component that a referred entity needs.
	Of string `json:"of,omitempty"`
	// Editor names a special row of the inspector, such as "multiline" or "anchors".
	Editor string `json:"editor,omitempty"`

	Elem   *Field  `json:"elem,omitempty"`
	Fields []Field `json:"fields,omitempty"`

	// Computed fields are written by the runtime and never saved.
	Computed bool `json:"computed,omitempty"`
	// Optional fields, when left out, are worked out by the runtime or have no effect.
	Optional bool `json:"optional,omitempty"`
	// DrivenBy names a component that, on the same entity, makes this field a computed one. Commas join several.
	DrivenBy string `json:"drivenBy,omitempty"`
	// With and Without name a sibling field that must be present, or absent, for this one to apply.
	With    string `json:"with,omitempty"`
	Without string `json:"without,omitempty"`
	// When is a sibling choice and the values for which this field matters, as "kind=polygon,path".
	// The inspector hides it otherwise.
	When string `json:"when,omitempty"`
	// Among names a sibling list. This text is the name of one of its items, or empty.
	Among string `json:"among,omitempty"`

	// Identity names the fields that tell the items of a list apart. Such a list merges item by item.
	Identity []string `json:"identity,omitempty"`
	// Always marks a component that every entity has, written or not.
	Always bool `json:"always,omitempty"`
	// Implies names the components that come with this one, written or not.
	Implies []string `json:"implies,omitempty"`
	// Within names a component that the entity or an ancestor should have.
	Within string `json:"within,omitempty"`

	// ordered says that the order of a map's keys has a meaning.
	ordered bool
	// validate replaces the check of the kind, and returns what is wrong or "".
	validate func(Value) string
}

// Range is the interval of a number. An open end is at ±[math.MaxFloat64].
type Range struct {
	Min float64 `json:"min"`
	Max float64 `json:"max"`
	// Above says that Min itself is outside.
	Above bool `json:"above,omitempty"`
}

// Contains reports whether f is in the range. A nil Range holds every number.
func (r *Range) Contains(f float64) bool {
	return r == nil || f >= r.Min && f <= r.Max && (!r.Above || f != r.Min)
}

// Schema describes the components that a scene may hold. A nil Schema knows none.
type Schema struct {
	Components []Field `json:"components"`
	// Resource, if set, makes this the schema of a file that has these keys in place of entities,
	// as the project file has. Read and set them as those of [Root].
	Resource *Field `json:"resource,omitempty"`
}

// The keys of an entity that are not components.
const (
	keyName      = "name"
	keyID        = "id"
	keyActive    = "active"
	keyChildren  = "children"
	keyPrefab    = "prefab"
	keyRemove    = "remove"
	keyOverrides = "overrides"
)

var entityFields = []Field{
	{Name: keyName, Kind: KindText, Default: Text(""), Doc: "Any text. It need not be unique."},
	{Name: keyID, Kind: KindText, Optional: true, Default: Text(""), Doc: "Unique in the file. References and merges use it."},
	{Name: keyActive, Kind: KindBool, Default: Bool(true), Doc: "The entity's own switch."},
	{Name: keyPrefab, Kind: KindAsset, Of: "scene", Optional: true, Default: Text(""), Doc: "A scene with one top entity, which this one is an instance of."},
	{Name: keyRemove, Kind: KindList, Elem: &Field{Kind: KindText}, Optional: true, Doc: "Components, or fields such as sprite.size, that the prefab has and this one does without."},
	{Name: keyOverrides, Kind: KindMap, Optional: true, Doc: "Keys to lay over those of the prefab's entities, by their ids, or by paths of ids such as door/lock."},
	{Name: keyChildren, Kind: KindList, Doc: "Entities, in order. Later ones draw on top."},
}

var (
	idField        = &entityFields[1]
	prefabField    = &entityFields[3]
	removeField    = &entityFields[4]
	overridesField = &entityFields[5]
	childrenField  = &entityFields[6]
)

// entityField describes all the keys of an entity, or of an override, as one struct. It holds itself.
func (s *Schema) entityField() *Field {
	f := &Field{Kind: KindStruct, Always: true, Fields: slices.Clone(entityFields)}
	if s != nil {
		f.Fields = slices.Concat(entityFields, s.Components)
	}
	f.Child(keyOverrides).Elem = f
	f.Child(keyChildren).Elem = f
	return f
}

// lookup finds a field by its name, then by a former name or in another letter case.
func lookup(fields []Field, key string) int {
	for i := range fields {
		if fields[i].Name == key {
			return i
		}
	}
	for i := range fields {
		if f := &fields[i]; len(f.Name) == len(key) && strings.EqualFold(f.Name, key) || slices.Contains(f.Was, key) {
			return i
		}
	}
	return -1
}

// entityKey is lookup among entityFields, which most keys of a scene have to miss.
func entityKey(key string) int {
	for i := range entityFields {
		if name := entityFields[i].Name; len(name) == len(key) && name[0] == key[0]|0x20 && (name == key || strings.EqualFold(name, key)) {
			return i
		}
	}
	return -1
}

func find(fields []Field, key string) *Field {
	if i := lookup(fields, key); i >= 0 {
		return &fields[i]
	}
	return nil
}

// Component returns the component that key names, or nil.
func (s *Schema) Component(key string) *Field {
	if s == nil {
		return nil
	}
	return find(s.Components, key)
}

// key returns the description of any key of an entity or a resource, or nil.
func (s *Schema) key(key string) *Field {
	if keys := s.resource(); keys != nil {
		return keys.Child(key)
	}
	if f := s.Component(key); f != nil {
		return f
	}
	if f := find(entityFields, key); f != overridesField {
		return f
	}
	return s.entityField().Child(keyOverrides)
}

// Field returns the description of the value at p, or nil. The empty path is a whole resource.
func (s *Schema) Field(p Path) *Field {
	if len(p) == 0 {
		return s.resource()
	}
	f := s.key(p[0])
	for _, step := range p[1:] {
		f = f.Child(step)
	}
	return f
}

// Index returns the position in f.Fields of the field that key names, or -1.
func (f *Field) Index(key string) int { return lookup(f.Fields, key) }

// Child returns the description of a part of f: a field, an item or a vector's number. It is
// nil if there is none, or f is nil.
func (f *Field) Child(step string) *Field {
	if f == nil {
		return nil
	}
	i, err := strconv.Atoi(step)
	switch {
	case f.Kind == KindStruct:
		return find(f.Fields, step)
	case f.Kind == KindGrid:
		return &rowField
	case f.Kind == KindMap, f.Kind == KindList && err == nil && i >= 0:
		return f.Elem
	case f.Kind == KindVector && (step == "0" || step == "1"):
		return &Field{Name: step, Kind: KindFloat, Doc: f.Doc, Range: f.Range, Step: f.Step, Computed: f.Computed, Default: f.Default.Index(i)}
	}
	return nil
}

// get returns the value that the map v holds for f, however its key is spelt.
func (f *Field) get(v Value) (key string, value Value) {
	pairs := v.node().Pairs()
	for i := 0; i < len(pairs); i += 2 {
		if k := pairs[i].Text; len(k) == len(f.Name) && strings.EqualFold(k, f.Name) || slices.Contains(f.Was, k) {
			return k, Value{&pairs[i+1]}
		}
	}
	return f.Name, Value{}
}

// Applies reports whether the field child of f has an effect in v, a value of f.
func (f *Field) Applies(child *Field, v Value) bool {
	present := func(name string) bool {
		sibling := find(f.Fields, name)
		if sibling == nil {
			return false
		}
		_, value := sibling.get(v)
		return !value.IsZero()
	}
	return (child.With == "" || present(child.With)) && (child.Without == "" || !present(child.Without))
}

// Matters reports whether the field child of f applies in v, a complete value of f, and has its When.
func (f *Field) Matters(child *Field, v Value) bool {
	choice, values, conditional := strings.Cut(child.When, "=")
	return f.Applies(child, v) && (!conditional || slices.Contains(strings.Split(values, ","), v.Get(choice).Text()))
}

// Names returns the names that the field child of f may take in v, a value of f: the names of
// the items of the list that child is Among.
func (f *Field) Names(child *Field, v Value) (names []string) {
	_, list := f.part(v, child.Among)
	for _, item := range list.Items() {
		_, name := f.Child(child.Among).Child("0").part(item, keyName)
		names = append(names, name.Text())
	}
	return names
}

// Decides reports whether the presence of the field child of f decides which others apply.
func (f *Field) Decides(child *Field) bool {
	return slices.ContainsFunc(f.Fields, func(other Field) bool { return other.With == child.Name || other.Without == child.Name })
}

// Choice returns the position of v among the choices, in any letter case, or -1.
func (f *Field) Choice(v Value) int {
	text := strings.TrimSpace(v.Text())
	return slices.IndexFunc(f.Choices, func(choice string) bool { return strings.EqualFold(choice, text) })
}

// Complete returns v in its one canonical spelling, with defaults for what it leaves out.
// Optional and computed fields stay absent if they are, and a bad value stays as it was typed.
func (f *Field) Complete(v Value) Value {
	if f.Kind == KindStruct {
		var pairs []node
		for i := range f.Fields {
			child := &f.Fields[i]
			if _, value := child.get(v); !value.IsZero() || !child.Optional && !child.Computed && f.Applies(child, v) {
				pairs = append(pairs, yamltree.Word(child.Name), *child.Complete(value).node())
			}
		}
		return valueOf(yamltree.NewMap(pairs...))
	}
	if v.IsZero() {
		return f.Default
	}
	if f.Kind == KindList && f.Elem != nil && (v.IsNull() || v.n.Kind == yamltree.List) {
		items := v.Items()
		for i, item := range items {
			items[i] = f.Elem.Complete(item)
		}
		return List(items...)
	}
	if canonical, ok := f.canonical(v); ok {
		return canonical
	}
	return v
}

func (f *Field) canonical(v Value) (Value, bool) {
	switch f.Kind {
	case KindBool:
		b, ok := v.Bool()
		return Bool(b), ok
	case KindInt:
		i, ok := v.Int()
		return Int(i), ok
	case KindFloat:
		n, ok := v.Float()
		return Number(n), ok
	case KindColor:
		c, ok := v.Color()
		return Color(c), ok
	case KindDuration:
		d, ok := v.Duration()
		return Text(d.String()), ok
	case KindVector:
		x, y, ok := v.Vector()
		return Vector(x, y), ok
	case KindChoice:
		if i := f.Choice(v); i >= 0 {
			return Text(f.Choices[i]), true
		}
	case KindAsset:
		return Text(AssetPath(v)), isScalar(v)
	case KindEntity:
		return Text(Reference(v)), isScalar(v)
	case KindText, KindField:
		return Text(v.Text()), isScalar(v)
	}
	return v, false
}

func isScalar(v Value) bool { return v.IsNull() || v.n.Kind == yamltree.Scalar }

// AssetPath reads the value of an asset field as a clean path with forward slashes, or "".
func AssetPath(v Value) string {
	if v.IsNull() || v.Text() == "" {
		return ""
	}
	return path.Clean(strings.ReplaceAll(v.Text(), `\`, "/"))
}

// Reference reads the value of an entity field as an id, or "".
func Reference(v Value) string {
	if v.IsNull() {
		return ""
	}
	return v.Text()
}

// visit calls it for v and for each value written inside it, with its description and its
// path, which starts with p and is valid during the call.
func (f *Field) visit(p Path, v Value, visit func(Path, *Field, Value)) {
	visit(p, f, v)
	switch f.Kind {
	case KindList:
		for i := 0; i < v.Len() && f.Elem != nil; i++ {
			f.Elem.visit(append(p, strconv.Itoa(i)), v.Index(i), visit)
		}
	case KindStruct, KindMap:
		for key, value := range v.All() {
			if child := f.Child(key); child != nil {
				child.visit(append(p, cmp.Or(child.Name, key)), value, visit)
			}
		}
	}
}

// Parse reads a value of f that a person typed: as it is for a text, colour, path or id, and
// otherwise as YAML. With a nil f, it is YAML unless that would take it for a comment.
func (f *Field) Parse(text string) (Value, error) {
	if f == nil && (text == "" || strings.HasPrefix(text, "#")) ||
		f != nil && slices.Contains([]Kind{KindText, KindColor, KindAsset, KindEntity, KindField}, f.Kind) {
		return Text(text), nil
	}
	return ParseValue(text)
}
