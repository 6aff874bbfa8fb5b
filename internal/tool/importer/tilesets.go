package importer

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/tileset"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/scene"
)

// Tileset is a tileset that becomes a file, which maps can share.
type Tileset struct {
	Place
	// Origin says where it comes from, as in `the Tiled tileset "cave.tsx"`. Stem is the name of a new file.
	Origin, Stem string
	Image        Image
	// Grid has the keys that cut the image into tiles, and Rest writes the others.
	Grid Fields
	Rest func(*SceneWriter)
}

// importedTileset is a file that starts with the line which AddTileset gives it.
type importedTileset struct {
	name string
	// identity tells whether it is the same tileset as another: by its origin, its image and its grid.
	identity string
	// digest is that of the text which the import wrote, and edited says that the text differs from that by now.
	digest string
	edited bool
}

var tilesetHeading = regexp.MustCompile(`^# Imported from (.*)\. Digest: (\w+)\n`)

func digestOf(text string) string { return fmt.Sprintf("%.6x", sha256.Sum256([]byte(text))) }

// readTileset returns the image of a file too, and false for a file that no import has made.
func readTileset(name string, data []byte) (_ importedTileset, picture string, ok bool) {
	text := strings.ReplaceAll(string(data), "\r\n", "\n")
	heading := tilesetHeading.FindStringSubmatch(text)
	d, err := scene.Parse(name, data, filekind.Tileset.Schema(nil))
	if heading == nil || err != nil {
		return importedTileset{}, "", false
	}
	set := tileset.Of(d)
	return importedTileset{
		name: name, identity: fmt.Sprintln(heading[1], set.Image, set.Size, set.Margin, set.Spacing),
		digest: heading[2], edited: digestOf(text[len(heading[0]):]) != heading[2],
	}, set.Image, true
}

func (plan *Plan) findTilesets() {
	for _, name := range plan.Project.List(".").Files {
		if !assets.Tileset.Matches(name) {
			continue
		}
		data, _ := ReadFile(plan.Project.Path(name)) // one that cannot be read is left alone
		if earlier, picture, ok := readTileset(name, data); ok {
			plan.earlier = append(plan.earlier, earlier)
			plan.Images.shared = append(plan.Images.shared, picture)
		}
	}
}

// AddTileset returns the name of a tileset's file. If an earlier import has made that, it is brought
// up to date, unless someone has edited it since.
func (plan *Plan) AddTileset(set Tileset) (string, error) {
	var body SceneWriter
	body.Field("format", strconv.Itoa(scene.Format))
	body.Field("image", Text(set.Image.Name))
	body.Lines(set.Grid.With("width", strconv.Itoa(set.Image.Size.X)))
	set.Rest(&body)
	data := fmt.Appendf(nil, "# Imported from %s. Digest: %s\n%s", set.Origin, digestOf(body.String()), body.String())
	fresh, _, ok := readTileset(set.Stem, data)
	if !ok {
		return "", set.Errorf("%s %w: its tileset passes the limits of a file; split it", set.Origin, ErrUnloadable)
	}

	for _, old := range plan.earlier {
		planned := slices.ContainsFunc(plan.tilesets, func(f file) bool { return f.name == old.name })
		switch {
		case old.identity != fresh.identity, planned && old.digest != fresh.digest:
			continue
		case old.digest == fresh.digest:
		case old.edited:
			plan.Notes.Add(set.Place, "the changes to %s, since %s has been edited too: delete that file to import it anew", set.Origin, old.name)
		default:
			plan.tilesets = append(plan.tilesets, file{old.name, data})
		}
		return old.name, nil
	}
	fresh.name = plan.freeTilesetName(set.Stem)
	plan.earlier = append(plan.earlier, fresh)
	plan.tilesets = append(plan.tilesets, file{fresh.name, data})
	return fresh.name, nil
}

var notInName = regexp.MustCompile(`[^\pL\pN_ -]+`)

// FileStem returns a name that is safe for a file on any system.
func FileStem(name, otherwise string) string {
	return cmp.Or(strings.Trim(notInName.ReplaceAllString(name, "-"), "- "), otherwise)
}

func (plan *Plan) freeTilesetName(stem string) string {
	stem = path.Join(plan.folder, FileStem(stem, "tiles"))
	name := stem + assets.TilesetSuffix
	taken := func(f file) bool { return strings.EqualFold(f.name, name) }
	for n := 2; ; n++ {
		if _, err := os.Lstat(plan.Project.Path(name)); err != nil && !slices.ContainsFunc(plan.tilesets, taken) {
			return name
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, assets.TilesetSuffix)
	}
}
