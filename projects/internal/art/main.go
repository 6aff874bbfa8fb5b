// Command art draws the pictures of the sample projects, and the application's icon.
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
	for project, pictures := range map[string]map[string]*canvas{"meadow": meadow(), "foxglove": foxglove()} {
		for name, c := range pictures {
			if err := save(filepath.Join("projects", project, "art", name+".png"), c); err != nil {
				log.Fatal(err)
			}
		}
	}
	if err := save(filepath.Join("projects", "icon.png"), icon()); err != nil {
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
		"bee":         bee(),
		"glow":        glow(),
		"coin":        coin(),
		"gem":         gem(),
		"heart":       heart(),
		"pill":        pill(),
		"pause":       pause(),
		"menu-panel":  panel(),
		"menu-button": button(),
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
		"ground-3":    block(3),
		"ground-6":    block(6),
		"ground-14":   block(14),
		"island-2":    island(2),
		"island-3":    island(3),
		"raft":        raft(),
		"river":       river(),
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
		"flag":        flag(),
		"lantern":     lantern(),
		"den":         den(),
		"fox-body":    leglessFox(),
		"fox-leg":     looseLeg(),
		"fox-tail":    foxTail(),
		"snail":       snail(),
		"hedgehog":    hedgehog(),
		"bee":         bee(),
		"glow":        glow(),
		"spark":       spark(),
		"puff":        dust(),
		"coin":        coin(),
		"gem":         gem(),
		"heart":       heart(),
		"logo":        logo(),
		"pill":        pill(),
		"pause":       pause(),
		"menu-panel":  panel(),
		"menu-button": button(),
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
