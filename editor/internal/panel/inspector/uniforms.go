package inspector

import (
	"reflect"
	"slices"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/scene"
)

// uniforms has a row for each variable of the material's shader, and for each other that the material sets.
type uniforms struct {
	group
	slot
	depth int
	// declared is what the shader had as of the last look, which was at source. fields is what the rows were made for.
	declared, fields []scene.Field
	source           shaderSource
}

type shaderSource struct {
	effect, file string
	rereads      int
}

func newUniforms(s slot, depth int) *uniforms {
	return &uniforms{group: group{box: look.Column(1)}, slot: s, depth: depth}
}

func (u *uniforms) refresh() {
	material := u.parent().of(u.ws.Primary())
	if source := (shaderSource{material.Get("effect").Text(), material.Get("shader").Text(), u.rereads}); source != u.source {
		u.source = source
		u.declared = ops.UniformFields(u.ws.Assets, material)
	}
	fields := slices.Clone(u.declared)
	for name := range u.of(u.ws.Primary()).All() {
		if !slices.ContainsFunc(fields, func(f scene.Field) bool { return f.Name == name }) {
			fields = append(fields, scene.Field{Name: name, Kind: scene.KindValue, Optional: true})
		}
	}
	if !reflect.DeepEqual(fields, u.fields) {
		u.fields = fields
		u.nodes = nil
		u.box.Objects = nil
		for i := range fields {
			variable := slot{u.binding, u.path.With(fields[i].Name), &fields[i]}
			row := newRow(variable, title(fields[i].Name), u.depth)
			u.nodes = append(u.nodes, conditional{row, variable.named})
			u.box.Objects = append(u.box.Objects, row.box)
		}
		u.box.Refresh()
	}
	u.group.refresh()
}
