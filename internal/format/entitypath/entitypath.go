// Package entitypath spells the paths by which files, commands and games name entities.
package entitypath

import "strings"

var escaper = strings.NewReplacer(`\`, `\\`, `/`, `\/`)

// Escape returns a name as one step of a path.
func Escape(name string) string {
	name = escaper.Replace(name)
	if strings.HasPrefix(name, "@") {
		return `\` + name
	}
	return name
}

// Split returns the names of a path. A backslash escapes a slash, an @ or a backslash, and
// before anything else stands for itself.
func Split(path string) []string {
	var names []string
	var name []byte
	for i := 0; i < len(path); i++ {
		switch {
		case path[i] == '\\' && i+1 < len(path) && strings.IndexByte(`/@\`, path[i+1]) >= 0:
			i++
			name = append(name, path[i])
		case path[i] == '/':
			names = append(names, string(name))
			name = name[:0]
		default:
			name = append(name, path[i])
		}
	}
	return append(names, string(name))
}
