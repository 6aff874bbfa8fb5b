package translate

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// Other is the plural form that every language has, and that stands in for a missing one.
const Other = "other"

// Forms are CLDR's names of the plural forms, in its order.
var Forms = []string{"zero", "one", "two", "few", "many", Other}

var formNames = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: Other,
}

// SplitForm takes apart a key such as coins.one, and reports whether it ends in the name of a form.
func SplitForm(key string) (stem, form string, isForm bool) {
	dot := strings.LastIndexByte(key, '.')
	if dot < 1 || !slices.Contains(Forms, key[dot+1:]) {
		return key, "", false
	}
	return key[:dot], key[dot+1:], true
}

// tagOf returns the language of a code. One that is not known has the form Other alone.
func tagOf(code string) language.Tag {
	base, _, _ := language.Make(code).Raw()
	if base.String() == "pt" { // the one language whose rules depend on the country
		return language.Make(code)
	}
	return language.Make(base.String())
}

// Examples returns some whole numbers for each form that a language has for those. It always has Other.
func Examples(code string) map[string][]int {
	const most, highest = 4, 200 // every rule goes by the last two digits
	examples := map[string][]int{Other: nil}
	tag := tagOf(code)
	for n := range highest {
		form := formNames[plural.Cardinal.MatchPlural(tag, n, 0, 0, 0, 0)]
		if len(examples[form]) < most {
			examples[form] = append(examples[form], n)
		}
	}
	return examples
}

// formFor returns the form that the first number among args calls for.
func formFor(tag language.Tag, args []string) string {
	for _, arg := range args {
		whole, fraction, _ := strings.Cut(strings.TrimLeft(strings.TrimSpace(arg), "+-"), ".")
		if whole == "" || !isDigits(whole) || !isDigits(fraction) {
			continue
		}
		trimmed := strings.TrimRight(fraction, "0")
		return formNames[plural.Cardinal.MatchPlural(tag, operand(whole), len(fraction), len(trimmed), operand(fraction), operand(trimmed))]
	}
	return Other
}

func isDigits(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

// operand reads digits. A number too long for an int becomes a large one with the same last digits.
func operand(digits string) int {
	const kept, large = 7, 10_000_000
	digits = strings.TrimLeft(digits, "0")
	if digits == "" {
		return 0
	}
	n, _ := strconv.Atoi(digits[max(len(digits)-kept, 0):])
	if len(digits) > kept {
		n += large
	}
	return n
}

// pluralsOf gathers the texts of the keys that end in a form, by stem and form.
func pluralsOf(texts map[string]string) map[string]map[string]string {
	plurals := map[string]map[string]string{}
	for key, text := range texts {
		stem, form, isForm := SplitForm(key)
		if !isForm || text == "" {
			continue
		}
		if plurals[stem] == nil {
			plurals[stem] = map[string]string{}
		}
		plurals[stem][form] = text
	}
	return plurals
}

// MissingForms returns the forms that a plural key lacks for whole numbers. Any other key lacks none.
func (t *Table) MissingForms(key string) (missing []string) {
	if !t.IsPlural(key) {
		return nil
	}
	for _, form := range Forms {
		if t.Uses(form) && t.plurals[key][form] == "" {
			missing = append(missing, form)
		}
	}
	return missing
}

// Uses reports whether the table's language has a plural form.
func (t *Table) Uses(form string) bool {
	_, used := t.examples()[form]
	return used
}

// IsPlural reports whether a key has plural forms in place of a text.
func (t *Table) IsPlural(key string) bool { return t.Texts[key] == "" && t.plurals[key] != nil }

// HasPlurals reports whether any key has several forms.
func (t *Table) HasPlurals() bool {
	for _, forms := range t.plurals {
		if len(forms) > 1 {
			return true
		}
	}
	return false
}
