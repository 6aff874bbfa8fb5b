package dialogs

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/diorama-editor/diorama/widgets"
)

// commonLanguages are those that games are most often translated into.
var commonLanguages = strings.Fields(`en de fr es it pt-BR pt-PT es-419 nl pl cs sk hu ro bg el ru uk tr sv da nb fi
	ja ko zh-Hans zh-Hant th vi id ms hi bn ar he fa ca eu hr sr sl et lv lt ga cy is`)

// LanguageName returns the English name for the code of a language, or "".
func LanguageName(code string) string {
	tag, err := language.Parse(code)
	if err != nil {
		return ""
	}
	return display.English.Tags().Name(tag)
}

// PickLanguage asks for a language that is not among those taken. If add returns an error, that is shown.
func PickLanguage(c fyne.Canvas, prompt string, taken []string, add func(code string) error) {
	codes := slices.DeleteFunc(slices.Clone(commonLanguages), func(code string) bool { return slices.Contains(taken, code) })
	var rows []widgets.Row
	for _, code := range codes {
		rows = append(rows, widgets.Row{Text: LanguageName(code) + " (" + code + ")"})
	}
	rows = append(rows, widgets.Row{Text: "Another Language…", Style: widgets.Style{Italic: true}})
	Pick(c, prompt, rows, func(i int) {
		if i == len(codes) {
			Prompt(c, "Add a language", "Type its code, such as gl or en-GB. The code decides which plural forms it has.", "", add)
		} else if err := add(codes[i]); err != nil {
			Fail(c, "The language was not added", err)
		}
	})
}
