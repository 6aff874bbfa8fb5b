package scene

import (
	"fmt"

	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// Save writes the document to the file at path, once its text has been read back and found
// to mean what the document holds. The file is replaced atomically: on any failure it keeps
// its old bytes. Save follows symbolic links and keeps permissions.
func (d *Document) Save(path string) error {
	text := d.text()
	data := d.encoding.Encode(text)
	if d.src == nil && (len(data) > MaxFileSize || !d.sumsTo(text)) {
		fresh, err := Parse(d.name, data, d.schema)
		if err != nil {
			return fmt.Errorf("cannot save %s, as it could not be opened again: %w; the file is unchanged", path, err)
		}
		if h, same := d.sameAs(Root, fresh, Root); !same {
			return fmt.Errorf("cannot save %s: %q would not read back as it is shown; undo the last edits to it; the file is unchanged", path, d.Path(h))
		}
	}
	return safefile.Write(path, data)
}

// sumsTo is the quick way to read a text back, which builds no tree. False proves nothing.
func (d *Document) sumsTo(text string) bool {
	var stack []yamltree.Sum
	var sum func(h Handle) yamltree.Sum
	sum = func(h Handle) yamltree.Sum {
		e := d.at(h)
		first := len(stack)
		for _, child := range e.children {
			own := sum(child)
			stack = append(stack, own)
		}
		children := stack[first:]
		stack = stack[:first]
		if _, list := childList(e.node, h == Root); list != nil && (list.Kind == yamltree.List || len(children) > 0) {
			return e.node.Sum(list, children)
		}
		return e.node.Sum(nil, nil) + yamltree.Sum(len(children)) // children that its keys do not tell of spoil it
	}
	read, ok := yamltree.SumText(text)
	return ok && len(d.entities) <= MaxEntities && read == sum(Root)
}

// sameAs compares the subtree of h with that of twin in other, and returns where they differ.
func (d *Document) sameAs(h Handle, other *Document, twin Handle) (differs Handle, same bool) {
	a := d.at(h)
	b := other.at(twin)
	if len(a.children) != len(b.children) || !sameOwn(a.node, b.node, h == Root) {
		return h, false
	}
	for i, child := range a.children {
		if differs, same := d.sameAs(child, other, b.children[i]); !same {
			return differs, false
		}
	}
	return Root, true
}
