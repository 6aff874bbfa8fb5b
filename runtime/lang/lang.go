// Package lang translates a game's texts, from the string tables that its project lists under
// languages.
//
// A text component that names a key needs none of this, but for [Set]. Any system may call these
// functions without declaring anything.
package lang

import (
	"fmt"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/runtime/ecs"
)

// Pseudo is a language that every project has: its first, with accents and longer words, to show
// where a translation would not fit.
const Pseudo = translate.Pseudo

// All returns the codes of the project's languages. A game starts in the first.
func All(w *ecs.World) []string {
	var codes []string
	for _, table := range ecs.Resource[translate.Catalog](w).Tables {
		codes = append(codes, table.Code)
	}
	return codes
}

// Current returns the code of the language that texts are shown in, or "" if the project has none.
func Current(w *ecs.World) string { return ecs.Resource[translate.Catalog](w).Current }

// Set changes the language. It is a structural change, which texts and layout follow in the same tick.
func Set(w *ecs.World, code string) error {
	if code != Pseudo && ecs.Resource[translate.Catalog](w).Table(code) == nil {
		return fmt.Errorf("lang: there is no language %q; the project file lists [%s] under languages", code, strings.Join(All(w), ", "))
	}
	w.Defer(func(w *ecs.World) { ecs.MutResource[translate.Catalog](w).SetLanguage(code) })
	return nil
}

// Text returns the text of a key in the current language, or else in the first, or else the key
// itself. The arguments take the places of {0}, {1} and so on, and the first number among them
// chooses the form of a plural key. Where directions are mixed, an
// argument stands between the invisible isolates U+2068 and U+2069.
func Text(w *ecs.World, key string, args ...string) string {
	return ecs.Resource[translate.Catalog](w).Text(key, "", args)
}
