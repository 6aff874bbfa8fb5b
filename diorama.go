// Package diorama is the top of the module, and holds no part of the runtime.
//
// A game starts with package runtime/game. A tool that reads or edits scene files starts with
// package scene.
package diorama

import "embed"

// Source holds the module's library. The diorama program carries it, to give Go projects a
// copy; a game has no use for it.
//
//go:embed go.mod go.sum LICENSE internal runtime scene
var Source embed.FS
