package translate

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

var accents = map[rune]string{
	'a': "áá", 'e': "éé", 'i': "íí", 'o': "öö", 'u': "üü", 'y': "ý", 'c': "ç", 'n': "ñ",
	'A': "ÅÅ", 'E': "ÉÉ", 'I': "ÍÍ", 'O': "ÖÖ", 'U': "ÜÜ",
}

// appendStretched appends a text made longer by the 40% that translation can. The brackets show
// where it has been cut.
func appendStretched(out []byte, text string) []byte {
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		return append(out, text...)
	}
	out = append(out, '[')
	left := utf8.RuneCountInString(text)*2/5 - len("[]")
	for _, r := range text {
		if accented, ok := accents[r]; ok {
			out = append(out, accented...)
			left = left + 1 - utf8.RuneCountInString(accented)
		} else {
			out = utf8.AppendRune(out, r)
		}
	}
	// What the vowels leave is made up with dots, in words that can wrap.
	const word = 6
	for ; left > 0; left-- {
		if left%word == 0 {
			out = append(out, ' ')
		} else {
			out = append(out, "·"...)
		}
	}
	return append(out, ']')
}
