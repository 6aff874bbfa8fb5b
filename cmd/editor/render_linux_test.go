package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"syscall"
	"testing"
)

// BenchmarkRenderALargeImage reports the most memory that any host has had, so the sizes rise.
func BenchmarkRenderALargeImage(b *testing.B) {
	if err := needDisplay("render"); err != nil {
		b.Skip(err)
	}
	for _, side := range []int{16, 1296, 4096} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			b.Chdir(b.TempDir())
			var file bytes.Buffer
			err := png.Encode(&file, image.NewNRGBA(image.Rect(0, 0, side, side)))
			scene := []byte("entities: [{sprite: {image: a.png, size: [500, 500]}}]")
			if err := errors.Join(err, os.WriteFile("a.png", file.Bytes(), 0o666), os.WriteFile("a.scene.yaml", scene, 0o666)); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				if r := diorama("render", "a.scene.yaml", "-o", "out.png"); r.status != 0 {
					b.Fatalf("%+v", r)
				}
			}
			var hosts syscall.Rusage
			if err := syscall.Getrusage(syscall.RUSAGE_CHILDREN, &hosts); err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(float64(hosts.Maxrss)/1024, "peak-MB")
		})
	}
}
