// Package projects holds the sample projects, which are also the templates of new ones.
package projects

import "embed"

// FS has a folder for each project, and the application's icon as icon.png.
//
//go:embed blank meadow all:starter all:foxglove all:tavern all:dungeon icon.png
var FS embed.FS
