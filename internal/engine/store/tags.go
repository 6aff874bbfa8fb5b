package store

import tags "github.com/diorama-editor/diorama/internal/store"

// These are declared where their path is frozen.
type (
	Active     = tags.Active
	Inactive   = tags.Inactive
	Structural = tags.Structural
	structural = tags.IsStructural
)
