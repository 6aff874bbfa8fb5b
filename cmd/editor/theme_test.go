package main

import "testing"

const themed = "colors: {accent: '#ff8000', ink: '#000000'}\nstyles: {title: {text: {size: 40}}}\n"

func TestCheckNamesWhatTheThemeOrTheProjectLacks(t *testing.T) {
	for entity, finding := range map[string]string{
		"{sprite: {color: $acent}}":        `a.scene.yaml:1:\d+: sprite.color is \$acent.*did you mean "?\$accent`,
		"{style: {name: titel}}":           `style.name is "titel".*did you mean "title"`,
		"{button: {theme: no.theme.yaml}}": `there is no file no.theme.yaml`,
		"{button: {language: fr}}":         `button.language is "fr"`,
	} {
		workIn(t, map[string]string{
			"diorama.yaml": "theme: main.theme.yaml\nlanguages: {en: en.strings.yaml}", "en.strings.yaml": "", "main.theme.yaml": themed,
			"a.scene.yaml": "entities: [" + entity + "]",
		})
		diorama("check", ".").want(t, 1, finding, "|")
	}
}

func TestThemesDiffAndMergeByName(t *testing.T) {
	workIn(t, map[string]string{
		"base.theme.yaml":   "colors: {accent: '#ff8000', ink: '#000000'}",
		"ours.theme.yaml":   "colors: {accent: '#00ff00', ink: '#000000'}",
		"theirs.theme.yaml": "colors: {accent: '#ff8000', ink: '#111111'}",
	})
	diorama("diff", "base.theme.yaml", "ours.theme.yaml").want(t, 0, `^~ .*colors.accent: .*ff8000.* -> .*00ff00.*\n$`, "")
	succeed(t, "merge", "base.theme.yaml", "ours.theme.yaml", "theirs.theme.yaml")
	if got := read(t, "ours.theme.yaml"); got != "colors: {accent: '#00ff00', ink: '#111111'}" {
		t.Errorf("the merge is %q", got)
	}
}
