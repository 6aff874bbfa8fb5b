//go:build !darwin

package game

func leaveDock() {}
