//go:build linux

// Bare is the least that shows Ebitengine's pictures in a Fyne window: a second process draws
// 1,000 moving sprites into shared memory, as often as it is asked. The benchmarks hold the
// editor's viewport against it.
//
// Usage: bare WINDOW_WIDTH WINDOW_HEIGHT PICTURE_WIDTH PICTURE_HEIGHT
package main

import (
	"fmt"
	"image"
	"image/color"
	"log"
	"os"
	"os/exec"
	"strings"
	"syscall"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"github.com/hajimehoshi/ebiten/v2"
)

const hostVariable = "BARE_HOST"

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

func main() {
	var window fyne.Size
	var size image.Point
	must(fmt.Sscan(strings.Join(os.Args[1:], " "), &window.Width, &window.Height, &size.X, &size.Y))
	if os.Getenv(hostVariable) == "" {
		show(window, size)
		return
	}
	ebiten.SetWindowVisible(false)
	ebiten.SetWindowSize(16, 16)
	ebiten.SetRunnableOnUnfocused(true)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	h := &host{pictures: share(os.NewFile(3, ""), size), target: ebiten.NewImage(size.X, size.Y), sprite: ebiten.NewImage(32, 32)}
	h.sprite.Fill(color.White)
	must(0, ebiten.RunGameWithOptions(h, &ebiten.RunGameOptions{InitUnfocused: true}))
}

// share returns two pictures that lie in a file.
func share(file *os.File, size image.Point) (pictures [2]*image.RGBA) {
	bytes := 4 * size.X * size.Y
	must(0, file.Truncate(int64(2*bytes)))
	memory := must(syscall.Mmap(int(file.Fd()), 0, 2*bytes, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_SHARED))
	for i := range pictures {
		pictures[i] = &image.RGBA{Pix: memory[i*bytes : (i+1)*bytes], Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
	}
	return pictures
}

func show(window fyne.Size, size image.Point) {
	file := must(os.CreateTemp("/dev/shm", ""))
	must(0, os.Remove(file.Name()))
	pictures := share(file, size)
	child := exec.Command(os.Args[0], os.Args[1:]...)
	child.Env = append(os.Environ(), hostVariable+"=1")
	child.ExtraFiles = []*os.File{file}
	requests := must(child.StdinPipe())
	replies := must(child.StdoutPipe())
	must(0, child.Start())

	w := app.New().NewWindow("Bare")
	shown := &canvas.Image{Image: pictures[0], ScaleMode: canvas.ImageScalePixels}
	shown.Resize(fyne.NewSize(float32(size.X), float32(size.Y)))
	w.SetContent(container.NewWithoutLayout(shown))
	w.Resize(window)
	go func() {
		for turn := []byte{1}; ; turn[0] ^= 1 {
			must(requests.Write(turn))
			must(replies.Read(turn))
			fyne.DoAndWait(func() {
				shown.Image = pictures[turn[0]]
				shown.Refresh()
			})
		}
	}()
	w.ShowAndRun()
}

type host struct {
	pictures       [2]*image.RGBA
	target, sprite *ebiten.Image
	frame          int
}

func (h *host) Update() error {
	turn := []byte{0}
	if _, err := os.Stdin.Read(turn); err != nil {
		return ebiten.Termination
	}
	h.frame++
	h.target.Fill(color.Black)
	for i := range 1000 {
		var at ebiten.DrawImageOptions
		at.GeoM.Translate(float64((i*97+h.frame)%h.target.Bounds().Dx()), float64(i*53%h.target.Bounds().Dy()))
		at.ColorScale.Scale(float32(i%7)/7, float32(i%5)/5, 1, 1)
		h.target.DrawImage(h.sprite, &at)
	}
	h.target.ReadPixels(h.pictures[turn[0]].Pix)
	_, err := os.Stdout.Write(turn)
	return err
}

func (*host) Draw(*ebiten.Image)         {}
func (*host) Layout(_, _ int) (int, int) { return 1, 1 }
