package session

import (
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/link/protocol"
)

// Languages returns the codes of the languages that can be previewed. In a project with none, "" stands
// for the texts as they are typed.
func (w *Workspace) Languages() []string {
	var codes []string
	for _, language := range w.Settings.Languages {
		codes = append(codes, language.Code)
	}
	if codes == nil {
		codes = []string{""}
	}
	return append(codes, translate.Pseudo)
}

// Language returns the code of the language that is previewed, and that play mode starts in.
func (w *Workspace) Language() string {
	codes := w.Languages()
	return codes[max(slices.Index(codes, w.language), 0)]
}

// SetLanguage previews a language.
func (w *Workspace) SetLanguage(code string) {
	w.language = code
	w.Measurer.SetLanguage(code)
	w.Host.Send(protocol.Request{Language: &protocol.Language{Code: code}})
	w.Touched.Emit()
}

// NextLanguage previews the language after the present one.
func (w *Workspace) NextLanguage() {
	codes := w.Languages()
	w.SetLanguage(codes[(slices.Index(codes, w.Language())+1)%len(codes)])
}
