// Package fonttest gives tests fonts of other scripts, from Ebitengine's examples in the module cache.
package fonttest

import (
	"bytes"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/gofont/goregular"
)

// start is inside the module, which a test's working folder may no longer be.
var start, _ = os.Getwd()

var module = sync.OnceValues(func() ([]byte, error) {
	list := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/hajimehoshi/ebiten/v2")
	list.Dir = start
	return list.Output()
})

// Japanese returns the file of a font with kana and kanji.
func Japanese(t testing.TB) []byte { return read(t, "examples/resources/fonts/mplus-1p-regular.ttf") }

// Arabic returns the file of a font with Arabic letters.
func Arabic(t testing.TB) []byte { return read(t, "examples/texti18n/NotoSansArabic-Regular.ttf") }

// Variable returns the file of a variable font whose default weight is its lightest.
func Variable(t testing.TB) []byte {
	data := read(t, "examples/fontvariation/RobotoFlex.ttf")
	// The record of an axis is its tag, and its least, default and greatest value in 16.16 bits.
	axis := bytes.Index(data, []byte("wght\x00\x64\x00\x00\x01\x90\x00\x00"))
	if axis < 0 {
		t.Fatal("the font has no weights from 100 with a default of 400")
	}
	copy(data[axis+8:], data[axis+4:axis+8])
	return data
}

// Coloured returns the file of a font in which one character is red, as an emoji has its own colours.
func Coloured(t testing.TB, r rune) []byte {
	loader, err := opentype.NewLoader(bytes.NewReader(goregular.TTF))
	if err != nil {
		t.Fatal(err)
	}
	base, err := font.NewFont(loader)
	if err != nil {
		t.Fatal(err)
	}
	glyph, _ := base.NominalGlyph(r)
	table := func(tag string, words ...uint16) opentype.Table {
		content, _ := binary.Append(nil, binary.BigEndian, words) // they have a fixed size
		return opentype.Table{Tag: opentype.MustNewTag(tag), Content: content}
	}
	tables := []opentype.Table{
		// The header; one glyph with one layer; that layer, which is the glyph's own outline in colour 0.
		table("COLR", 0, 1, 0, 14, 0, 20, 1, uint16(glyph), 0, 1, uint16(glyph), 0),
		// The header of one palette with one colour; that colour, as blue, green, red and alpha.
		table("CPAL", 0, 1, 1, 1, 0, 14, 0, 0x0000, 0xffff),
	}
	for _, tag := range loader.Tables() {
		content, _ := loader.RawTable(tag) // the loader has listed it
		tables = append(tables, opentype.Table{Tag: tag, Content: content})
	}
	return opentype.WriteTTF(tables)
}

// Collection returns a TTC file that holds one font twice.
func Collection(font []byte) []byte {
	const header, directory, record, offsetInRecord = 20, 12, 16, 8
	data := append([]byte("ttcf\x00\x01\x00\x00\x00\x00\x00\x02\x00\x00\x00\x14\x00\x00\x00\x14"), font...)
	for i := range int(binary.BigEndian.Uint16(font[4:])) {
		offset := data[header+directory+i*record+offsetInRecord:]
		binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+header)
	}
	return data
}

func read(t testing.TB, name string) []byte {
	t.Helper()
	dir, err := module()
	if err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}
