// Package appfile gives a program what a desktop expects of an application: an icon on Windows, and a bundle on macOS.
package appfile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"html"
	"image"
	"image/png"
	"regexp"
	"strings"

	"github.com/tc-hib/winres"
	"golang.org/x/image/draw"
)

// square returns a picture in the middle of a square of some side. Enlarging keeps the pixels of pixel art.
func square(picture image.Image, side int) *image.NRGBA {
	size := picture.Bounds().Size()
	longest := max(size.X, size.Y)
	scaler := draw.Scaler(draw.CatmullRom)
	if longest <= 64 && longest < side {
		scaler = draw.NearestNeighbor
	}
	fitted := size.Mul(side).Div(longest)
	square := image.NewNRGBA(image.Rect(0, 0, side, side))
	scaler.Scale(square, image.Rectangle{Max: fitted}.Add(image.Pt(side, side).Sub(fitted).Div(2)), picture, picture.Bounds(), draw.Src, nil)
	return square
}

// PNG returns the file of a square.
func PNG(picture image.Image, side int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, square(picture, side)) // a buffer takes all
	return file.Bytes()
}

// WithIcon returns a Windows program with an icon, beside whatever resources it has.
func WithIcon(program []byte, picture image.Image) ([]byte, error) {
	var sizes []image.Image
	for _, side := range []int{16, 32, 48, 256} {
		sizes = append(sizes, square(picture, side))
	}
	icon, err := winres.NewIconFromImages(sizes)
	if err != nil {
		return nil, err
	}
	resources, err := winres.LoadFromEXE(bytes.NewReader(program))
	if err != nil {
		resources = &winres.ResourceSet{}
	}
	if err := resources.SetIcon(winres.Name("GLFW_ICON"), icon); err != nil { // the name by which its windows find it too
		return nil, err
	}
	var out bytes.Buffer
	err = resources.WriteToEXE(&out, bytes.NewReader(program))
	return out.Bytes(), err
}

// The folders of a bundle.
const (
	Programs  = "Contents/MacOS/"
	Resources = "Contents/Resources/"
)

// InfoFile is the file that makes a folder a bundle.
const InfoFile = "Contents/Info.plist"

// Bundle describes an application for macOS.
type Bundle struct {
	// Program is the name of the file in Programs that starts it.
	Name, Program, Version string
	// Icon may be nil.
	Icon image.Image
}

const info = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
%s	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`

var notInIdentifier = regexp.MustCompile(`[^a-z0-9]`)

// identifier spells a program's name in the few characters that macOS allows, so that different names stay different.
func identifier(program string) string {
	return "app.diorama." + notInIdentifier.ReplaceAllStringFunc(strings.ToLower(program), func(letter string) string {
		if len(letter) == 1 {
			return "-"
		}
		return fmt.Sprintf("%x", letter)
	})
}

// Files returns those of the bundle besides its programs, by their paths in it.
func (b Bundle) Files() map[string][]byte {
	files := map[string][]byte{}
	keys := [][2]string{
		{"CFBundleName", b.Name}, {"CFBundleExecutable", b.Program}, {"CFBundlePackageType", "APPL"},
		{"CFBundleIdentifier", identifier(b.Program)},
		{"CFBundleVersion", b.Version}, {"CFBundleShortVersionString", b.Version},
	}
	if b.Icon != nil {
		keys = append(keys, [2]string{"CFBundleIconFile", "icon.icns"})
		files[Resources+"icon.icns"] = icns(b.Icon)
	}
	var entries strings.Builder
	for _, key := range keys {
		fmt.Fprintf(&entries, "\t<key>%s</key><string>%s</string>\n", key[0], html.EscapeString(key[1]))
	}
	files[InfoFile] = fmt.Appendf(nil, info, entries.String())
	return files
}

// icns returns an icon file: chunks of a type and a length that counts their header, inside one more.
func icns(picture image.Image) []byte {
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(len(data)+8)), data...)
	}
	var chunks []byte
	for i, kind := range []string{"ic07", "ic08", "ic09"} {
		chunks = append(chunks, chunk(kind, PNG(picture, 128<<i))...)
	}
	return chunk("icns", chunks)
}
