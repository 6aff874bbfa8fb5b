//go:build !js

package game

import "github.com/atotto/clipboard"

func readClipboard() (string, error)   { return clipboard.ReadAll() }
func writeClipboard(text string) error { return clipboard.WriteAll(text) }
