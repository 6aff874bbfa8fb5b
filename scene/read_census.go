package scene

import "github.com/diorama-editor/diorama/scene/internal/yamltree"

// precheckLimits refuses a text that is past a limit, before a tree of it takes gigabytes.
func precheckLimits(name, src string) error {
	forest, err := yamltree.Census(src, yamltree.Hierarchy{Top: keyEntities, Children: keyChildren, Most: MaxEntities})
	switch {
	case err != nil:
		return unreadable(name, src, err)
	case forest.Entities > MaxEntities:
		return refusal(name, src, forest.Surplus, tooMany)
	case forest.Levels > MaxDepth:
		return refusal(name, src, forest.Deepest, tooDeep)
	}
	return nil
}
