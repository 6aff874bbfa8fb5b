//go:build !darwin

package main

import "github.com/diorama-editor/diorama/internal/link/player"

func serveIfHost() { player.Host() }

func play(path string) error { return player.Play(path) }
