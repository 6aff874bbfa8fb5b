// Package numberlist spells a list of whole numbers on one line, with runs such as 0-3.
package numberlist

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/scene"
)

// Parse reads such a list.
func Parse(text string) (scene.Value, error) {
	const longest = 10_000
	var items []scene.Value
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,;[]", r) }) {
		first, last, _ := strings.Cut(word, "-")
		from, errFrom := strconv.Atoi(first)
		to, errTo := strconv.Atoi(cmp.Or(last, first))
		if errFrom != nil || errTo != nil || max(to-from, from-to) > longest {
			return scene.Value{}, fmt.Errorf("%q is no number or run of numbers; write them as 0-3, 5", word)
		}
		for items = append(items, scene.Int(int64(from))); from != to; items = append(items, scene.Int(int64(from))) {
			from += cmp.Compare(to, from)
		}
	}
	return scene.List(items...), nil
}

// Format is the inverse of Parse.
func Format(list scene.Value) string {
	var words []string
	for i := 0; i < list.Len(); i++ {
		first, _ := list.Index(i).Int()
		run := 0
		for list.Index(i + run + 1).Equal(scene.Int(first + int64(run) + 1)) {
			run++
		}
		words = append(words, list.Index(i).Text())
		if run > 1 {
			i += run
			words[len(words)-1] += "-" + list.Index(i).Text()
		}
	}
	return strings.Join(words, ", ")
}
