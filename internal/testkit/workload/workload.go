// Package workload makes the scene that the benchmarks measure.
package workload

import (
	"bytes"
	"fmt"
)

// UI returns a scene of n elements named e0 and so on, ten to a parent. The first is a canvas.
// The other even ones stretch over their parents, and the odd ones have a size and an offset.
func UI(n int) []byte {
	text := bytes.NewBufferString("format: 1\nentities:\n")
	var write func(i int, indent string)
	write = func(i int, indent string) {
		line := func(format string, args ...any) { fmt.Fprintf(text, indent+format+"\n", args...) }
		line("- name: e%d", i)
		indent += "  "
		switch {
		case i == 0:
			line("canvas: {scale: constantPixelSize}")
		case i%2 == 0:
			line("rect:")
			line("  x: {stretch: [0, 1], margin: -8}")
			line("  y: {stretch: [0, 1], margin: -8}")
		default:
			line("rect:")
			line("  x: {pivot: 0, size: 120}")
			line("  y: {pivot: 0, size: 80}")
			line("  offset: [%d, %d]", i*37%400-200, i*53%300-150)
		}
		shade := func(step int) int { return i * step % 100 * 255 / 100 }
		line(`sprite: {color: "#%02x%02x%02x"}`, shade(7), shade(13), shade(29))
		if 10*i+1 < n {
			line("children:")
		}
		for child := 10*i + 1; child <= 10*i+10 && child < n; child++ {
			write(child, indent+"  ")
		}
	}
	write(0, "  ")
	return text.Bytes()
}
