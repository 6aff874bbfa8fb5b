package main

// hebrew has the centre lines of the letters from alef to tav, in the order of Unicode. Y is 0 along
// the top of a letter and 52 along its foot. A line must be smooth, so a corner takes two.
var hebrew = [...][]string{
	{"M2,0 L42,52", "M41,0 L41,8 Q41,26 26,30", "M15,18 Q2,24 2,40 L2,52"},        // alef
	{"M2,0 L18,0 Q34,0 34,16 L34,52", "M0,52 L43,52"},                             // bet
	{"M4,0 L10,0 Q21,0 22,14 L24,34 L28,52", "M23,30 Q18,52 0,52"},                // gimel
	{"M0,0 L42,0", "M31,0 L31,52"},                                                // dalet
	{"M0,0 L24,0 Q40,0 40,16 L40,52", "M3,24 L3,52"},                              // he
	{"M0,0 L2,0 Q8,0 8,7 L8,52"},                                                  // vav
	{"M0,0 L24,0", "M15,0 Q11,8 11,18 L11,52"},                                    // zayin
	{"M0,0 L24,0 Q40,0 40,16 L40,52", "M2,0 L2,52"},                               // het
	{"M0,0 L0,28 Q0,52 21,52 Q43,52 43,26 Q43,0 30,0 Q24,0 20,4"},                 // tet
	{"M0,0 L2,0 Q8,0 8,7 L8,24"},                                                  // yod
	{"M0,0 L18,0 Q33,0 33,16 L33,72"},                                             // final kaf
	{"M0,0 L12,0 Q35,0 35,26 Q35,52 12,52 L0,52"},                                 // kaf
	{"M0,-18 L0,0", "M0,0 L36,0", "M36,0 L36,14 Q36,42 12,52"},                    // lamed
	{"M0,0 L26,0 Q41,0 41,16 L41,52", "M2,0 L2,52", "M2,52 L41,52"},               // final mem
	{"M0,0 L10,15", "M3,52 L8,22 Q12,0 28,0 Q44,0 44,20 L44,52", "M44,52 L23,52"}, // mem
	{"M0,0 L2,0 Q8,0 8,7 L8,72"},                                                  // final nun
	{"M4,0 L10,0 Q21,0 21,12 L21,52", "M0,52 L21,52"},                             // nun
	{"M0,0 L22,0 Q44,0 44,25 Q44,52 23,52 Q3,52 3,28 L3,0"},                       // samekh
	{"M41,0 L41,18 Q41,48 0,55", "M5,0 L17,49"},                                   // ayin
	{"M2,0 L22,0 Q38,0 38,16 L38,72", "M2,0 L2,18 Q2,27 16,27"},                   // final pe
	{"M2,0 L16,0 Q40,0 40,26 Q40,52 16,52 L0,52", "M2,0 L2,18 Q2,27 16,27"},       // pe
	{"M0,0 L11,30 Q13,36 13,44 L13,72", "M36,0 L36,6 Q36,26 13,33"},               // final tsadi
	{"M1,0 L38,52", "M0,52 L38,52", "M39,0 L39,6 Q39,24 23,29"},                   // tsadi
	{"M0,0 L42,0", "M42,0 L42,14 Q42,42 22,52", "M3,22 L3,72"},                    // qof
	{"M0,0 L16,0 Q34,0 34,18 L34,52"},                                             // resh
	{"M0,0 L2,30 Q4,52 26,52 Q50,52 52,28 L54,0", "M27,0 L26,12 Q24,30 3,32"},     // shin
	{"M0,0 L28,0 Q44,0 44,16 L44,52", "M11,0 L11,42 Q11,52 0,52"},                 // tav
}

// hebrewFont has the weight of the built-in font, which supplies its digits and punctuation.
func hebrewFont() []byte {
	const pen, bearing, foot, scale = 8.6, 10, 52, em / 100
	// A space between two words is taken from their font.
	glyphs := []glyph{{char: ' ', advance: 300}}
	for i, lines := range hebrew {
		g := glyph{char: 'א' + rune(i)}
		for _, line := range lines {
			centre := path(line)
			for _, p := range centre {
				g.advance = max(g.advance, int((p.x+2*bearing)*scale))
			}
			outline := centre.stroke(pen).each(func(p point) point { return point{(p.x + bearing) * scale, (foot + pen/2 - p.y) * scale} })
			g.contours = append(g.contours, outline.simplified(2))
		}
		glyphs = append(glyphs, g)
	}
	return trueType("Tavern Hebrew", glyphs)
}
