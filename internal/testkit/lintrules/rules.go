//go:build ruleguard

// Package rules holds the project's own rules for gocritic, which golangci-lint runs.
package rules

import "github.com/quasilyte/go-ruleguard/dsl"

// hiddenStep finds a step in the head of an if or a switch, where a reader skips it. A head may
// declare what the condition tests, or assign to err or ok.
func hiddenStep(m dsl.Matcher) {
	m.Match(
		`if $step; $_ { $*_ }`,
		`if $step; $_ { $*_ } else { $*_ }`,
		`if $step; $_ { $*_ } else if $*_ { $*_ }`,
		`if $step; $_ { $*_ } else if $*_ { $*_ } else { $*_ }`,
		`switch $step; { $*_ }`,
		`switch $step; $_ { $*_ }`,
	).
		Where(!m["step"].Text.Matches(`^(\w+, )*(\w+ :=|err =|ok =) `)).
		At(m["step"]).
		Report(`this step hides in the head of an if or a switch; give it a line of its own`)
}
