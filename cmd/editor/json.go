package main

import (
	"encoding/json"
	"io"
)

// printList is the output of --json: an object with one list, which is never null.
func printList[T any](w io.Writer, key string, items []T) error {
	out := json.NewEncoder(w)
	out.SetIndent("", "  ")
	out.SetEscapeHTML(false)
	return out.Encode(map[string][]T{key: append([]T{}, items...)})
}
