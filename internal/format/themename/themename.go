// Package themename spells the names of a theme's colours and styles.
package themename

import (
	"fmt"
	"strings"
	"unicode"
)

// Sigil starts the value of a colour field that names a colour of the theme.
const Sigil = "$"

// Check returns why a text cannot be the name of a colour or a style, or nil.
func Check(name string) error {
	if !valid(name) {
		return fmt.Errorf("%.60q cannot be a name; use letters, digits, - and _, as in dark-red", name)
	}
	return nil
}

func valid(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) && r != '-' && r != '_'
	})
}

// OfColor returns the name in a value such as $accent, and whether the value has that form.
func OfColor(value string) (name string, named bool) {
	name, named = strings.CutPrefix(strings.TrimSpace(value), Sigil)
	return name, named && valid(name)
}
