package session

import (
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/link/protocol"
)

// Languages chooses the language in which the viewport shows texts.
type Languages struct {
	w *Workspace
	// chosen is a code, or "" for the project's first language.
	chosen string
}

// Codes returns the codes of the languages that can be previewed. In a project with none, "" stands
// for the texts as they are typed.
func (l *Languages) Codes() []string {
	codes := l.Own()
	if codes == nil {
		codes = []string{""}
	}
	return append(codes, translate.Pseudo)
}

// Own returns the codes of the project's languages.
func (l *Languages) Own() (codes []string) {
	for _, language := range l.w.Settings.Languages {
		codes = append(codes, language.Code)
	}
	return codes
}

// Current returns the code of the language that is previewed, and that play mode starts in.
func (l *Languages) Current() string {
	codes := l.Codes()
	return codes[max(slices.Index(codes, l.chosen), 0)]
}

// Set previews a language.
func (l *Languages) Set(code string) {
	w := l.w
	l.chosen = code
	w.Measurer.SetLanguage(code)
	w.Host.Send(protocol.Request{Language: &protocol.Language{Code: code}})
	w.Touched.Emit()
}

// Next previews the language after the present one.
func (l *Languages) Next() {
	codes := l.Codes()
	l.Set(codes[(slices.Index(codes, l.Current())+1)%len(codes)])
}
