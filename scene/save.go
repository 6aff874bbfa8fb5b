package scene

import (
	"fmt"

	"github.com/diorama-editor/diorama/internal/safefile"
)

// Save writes the document to the file at path, once its text has been read back and found
// to mean what the document holds. The file is replaced atomically: on any failure it keeps
// its old bytes. Save follows symbolic links and keeps permissions.
func (d *Document) Save(path string) error {
	data := d.Bytes()
	if d.src == nil {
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

// sameAs compares the subtree of h with that of twin in other, and returns where they differ.
func (d *Document) sameAs(h Handle, other *Document, twin Handle) (differs Handle, same bool) {
	a, b := d.at(h), other.at(twin)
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
