package scenetest

import (
	"fmt"
	"strings"
	"testing"
)

// Growth runs a benchmark at a size and at ten times that. prepare returns the work to repeat. The
// second should take at most 15 times the time and the memory of the first.
func Growth(b *testing.B, size int, prepare func(b *testing.B, size int) (work func())) {
	for _, n := range []int{size, 10 * size} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			work := prepare(b, n)
			b.ReportAllocs()
			for b.Loop() {
				work()
			}
		})
	}
}

// Repeat returns a text n times, with each # in it replaced by the count so far.
func Repeat(n int, text string) string {
	var b strings.Builder
	for i := range n {
		b.WriteString(strings.ReplaceAll(text, "#", fmt.Sprint(i)))
	}
	return b.String()
}
