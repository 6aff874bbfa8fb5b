// Command art draws the pictures of the sample projects, the tavern's Hebrew font, and the application's icon.
// Run it from the root of the repository:
//
//	go run ./projects/internal/art
package main

import (
	"bytes"
	"image/png"
	"log"
	"os"
	"path/filepath"
)

func main() {
	log.SetFlags(0)
	for project, pictures := range map[string]map[string]*canvas{"meadow": meadow(), "foxglove": foxglove(), "tavern": tavern(), "dungeon": dungeon()} {
		for name, c := range pictures {
			if err := save(filepath.Join("projects", project, "art", name+".png"), c); err != nil {
				log.Fatal(err)
			}
		}
	}
	if err := save(filepath.Join("projects", "icon.png"), icon()); err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join("projects", "tavern", "fonts", "hebrew.ttf"), hebrewFont(), 0o644); err != nil {
		log.Fatal(err)
	}
}

func meadow() map[string]*canvas {
	return map[string]*canvas{
		"sky":         sky(),
		"sun":         sun(),
		"cloud":       cloud(),
		"mountains":   mountains(),
		"hills-far":   farHills(),
		"hills-near":  nearHills(0),
		"bank-west":   bank(1060, 150),
		"bank-east":   bank(700, 150),
		"ledge":       bank(560, 110),
		"stream":      stream(),
		"platform":    platform(),
		"bridge":      bridge(),
		"windmill":    windmill(),
		"sails":       sails(),
		"oak":         tree(green),
		"maple":       tree(autumn),
		"bush":        bush(),
		"flowers":     flowers(),
		"mushrooms":   mushrooms(),
		"fence":       fence(),
		"sign":        sign(),
		"pole":        pole(),
		"flag":        flag(),
		"fox":         fox(),
		"fox-tail":    foxTail(),
		"snail":       snail(),
		"fish":        fish(),
		"bee":         bee(0),
		"glow":        glow(),
		"coin":        coin(),
		"gem":         gem(),
		"heart":       heart(),
		"pill":        pill(156),
		"pause":       pause(),
		"menu-panel":  panel(),
		"menu-button": button(280),
	}
}

func foxglove() map[string]*canvas {
	return map[string]*canvas{
		"sky":         sky(),
		"sun":         sun(),
		"cloud":       cloud(),
		"mountains":   mountains().softened(),
		"hills-far":   farHills(),
		"hills-near":  nearHills(40),
		"terrain":     terrainTiles(),
		"raft":        raft(),
		"river":       riverTiles(),
		"windmill":    windmill(),
		"sails":       sails(),
		"oak":         tree(green),
		"maple":       tree(autumn),
		"bush":        bush(),
		"flowers":     flowers(),
		"foxgloves":   foxgloves(),
		"toadstool":   toadstool(),
		"fence":       fence(),
		"sign":        sign(),
		"pole":        pole(),
		"flag":        flagSheet(),
		"lantern":     lantern(),
		"den":         den(),
		"fox":         foxSheet(),
		"snail":       snail(),
		"hedgehog":    hedgehog(),
		"bee":         beeSheet(),
		"glow":        glow(),
		"spark":       spark(),
		"puff":        dust(),
		"coin":        coinSheet(),
		"gem":         gem(),
		"heart":       heart(),
		"logo":        logo(),
		"pill":        pill(60),
		"pause":       pause(),
		"menu-panel":  panel(),
		"menu-button": button(64),
	}
}

func tavern() map[string]*canvas {
	food := clay
	drink := teal
	gear := lilac
	treasure := berry.mix(lilac, 0.4)
	return map[string]*canvas{
		"wall":      wall(),
		"planks":    planks(),
		"bricks":    bricks(),
		"hearth":    hearth(),
		"flames":    flames(),
		"cellar":    cellar(),
		"window":    window(),
		"lamp":      lamp(),
		"glow":      glow(),
		"frame":     frame(),
		"parchment": parchment(),
		"button":    button(64),
		"tick":      tick(),
		"chevron":   chevron(),

		"items/ale":      tile(ale, drink),
		"items/wine":     tile(wine, drink),
		"items/cure":     tile(potion(berry), drink),
		"items/tonic":    tile(potion(grass), drink),
		"items/bread":    tile(bread, food),
		"items/cheese":   tile(cheese, food),
		"items/apple":    tile(apple, food),
		"items/trout":    tile(trout, food),
		"items/ham":      tile(ham, food),
		"items/pie":      tile(pie, food),
		"items/carrot":   tile(carrot, food),
		"items/honey":    tile(honey, food),
		"items/mushroom": tile(mushroom, food),
		"items/candle":   tile(candle, gear),
		"items/map":      tile(chart, gear),
		"items/sword":    tile(sword, gear),
		"items/shield":   tile(shield, gear),
		"items/key":      tile(key, treasure),
		"items/purse":    tile(purse, treasure),
		"items/ring":     tile(ring, treasure),
	}
}

// save makes no folders, so a run from the wrong place fails and leaves nothing behind.
func save(name string, c *canvas) error {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&file, c.img); err != nil {
		return err
	}
	return os.WriteFile(name, file.Bytes(), 0o644)
}
