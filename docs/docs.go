// Package docs holds the manual, for the editor's Help menu. A game has no use for it.
package docs

import "embed"

// FS has the pages as Markdown, and their pictures.
//
//go:embed *.md images
var FS embed.FS
