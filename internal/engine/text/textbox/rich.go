package textbox

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/text/markup"
	"github.com/diorama-editor/diorama/internal/engine/text/typeset"
	"github.com/diorama-editor/diorama/runtime/render"
)

// Rich is what the markup of a text says of each of its letters, and where its characters end.
type Rich struct {
	// Looks is nil for a text with no markup.
	Looks  []markup.Style
	styles typeset.Styles
	ends   []int
}

type richKey struct {
	library  *assets.Library
	revision int
	text     string
	marked   bool
	size     float64
}

// riches holds those that have been asked for lately.
var riches struct {
	sync.Mutex
	all map[richKey]*Rich
}

const maxRiches = 2048

// richOf returns nil for a plain text that shows whole.
func richOf(library *assets.Library, t *render.Text) *Rich {
	if t.Marked == "" && t.Reveal.Or(1) >= 1 {
		return nil
	}
	key := richKey{library: library, revision: library.Revision(), text: cmp.Or(t.Marked, t.Shown), marked: t.Marked != "", size: t.Size}
	riches.Lock()
	defer riches.Unlock()
	if found := riches.all[key]; found != nil {
		return found
	}
	if riches.all == nil || len(riches.all) == maxRiches {
		riches.all = map[richKey]*Rich{}
	}
	r := &Rich{ends: typeset.Characters(t.Shown)}
	for part, look := range markup.Parts(t.Marked, t.Size) {
		count := len(typeset.Letters(part))
		r.Looks = append(r.Looks, slices.Repeat([]markup.Style{look}, count)...)
		r.styles = append(r.styles, slices.Repeat([]typeset.Style{styleOf(library, look)}, count)...)
	}
	riches.all[key] = r
	return r
}

func styleOf(library *assets.Library, look markup.Style) typeset.Style {
	style := typeset.Style{Scale: look.Scale, Icon: look.Icon}
	if look.Font != "" {
		style.Font, _ = library.Font(look.Font) // checking the scene reports one that cannot be read
	}
	if look.Icon != "" {
		size, _ := library.ImageSize(look.Icon)
		style.Aspect = min(float64(max(size.X, 1))/float64(max(size.Y, 1)), 20)
	}
	return style
}

// stylesOf returns nil for a text with no markup.
func (r *Rich) stylesOf() *typeset.Styles {
	if r == nil || r.styles == nil {
		return nil
	}
	return &r.styles
}

// revealed returns the number of letters that show, for a share of the characters.
func (r *Rich) revealed(share float64) int {
	if r == nil || share >= 1 {
		return math.MaxInt
	}
	const rounding = 1e-3
	if count := int(share*float64(len(r.ends)) + rounding); count > 0 {
		return r.ends[min(count, len(r.ends))-1]
	}
	return 0
}
