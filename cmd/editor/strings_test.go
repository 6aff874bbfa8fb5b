package main

import (
	"os"
	"strings"
	"testing"
)

func workInTranslated(t *testing.T) {
	workIn(t, map[string]string{
		"diorama.yaml":    "languages: {en: text/en.yaml, de: de.strings.yaml}",
		"text/en.yaml":    "play: Play   # on the title\nsum: =1+1\ncoins: {one: '{0} coin', other: '{0} coins'}\n",
		"de.strings.yaml": "play: Spielen\n",
		"a.scene.yaml":    "entities: [{canvas: {}, children: [{name: Purse, rect: {}, text: {key: coins, args: [1]}}]}]",
	})
}

func TestStringsGoOutToATranslatorAndComeBack(t *testing.T) {
	workInTranslated(t)
	succeed(t, "strings", "export", "-o", "texts.csv")
	sent := read(t, "texts.csv")
	if !strings.Contains(sent, "sum,'=1+1,") {
		t.Errorf("a formula is not kept as text in\n%s", sent)
	}
	diorama("strings", "import", "texts.csv").want(t, 0, "", "added: 0. Texts replaced: 0")

	answer := strings.NewReplacer("Play,Spielen", "Start,Spielen", "{0} coin,", "{0} coin,{0} Münze").Replace(sent)
	if err := os.WriteFile("texts.csv", []byte(answer), 0o666); err != nil {
		t.Fatal(err)
	}
	diorama("strings", "import", "texts.csv", "--dry-run").want(t, 0, `^\+ de coins.one.*\n~ en play.*\n$`, ".")
	if got := read(t, "de.strings.yaml"); got != "play: Spielen\n" {
		t.Errorf("a dry run has written %q", got)
	}
	diorama("strings", "import", "texts.csv", "--json").want(t, 0, `"new": ?"Start"`, ".")
	if got := read(t, "text/en.yaml"); !strings.HasPrefix(got, "play: Start   # on the title\nsum: =1+1\n") {
		t.Errorf("the English table is %q", got)
	}
	if got := read(t, "de.strings.yaml"); !strings.Contains(got, "{0} Münze") {
		t.Errorf("the German table is %q", got)
	}
}

func TestStringsNeedLanguages(t *testing.T) {
	workIn(t, map[string]string{"diorama.yaml": ""})
	diorama("strings", "export").want(t, 1, "", "has no languages")
}

func TestATableOfAnyNameMergesByKey(t *testing.T) {
	workInTranslated(t)
	for name, text := range map[string]string{"base": "{a: One, b: Two}", "ours": "{a: Eins, b: Two}", "theirs": "{a: One, b: Zwei}"} {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	succeed(t, "merge", "base", "ours", "theirs", "--path", "text/en.yaml")
	if got := read(t, "ours"); got != "{a: Eins, b: Zwei}" {
		t.Errorf("the merge is %q", got)
	}
	mustGit(t, "init")
	diorama("setup-git").want(t, 0, "", "merge by meaning")
	for _, name := range []string{"text/en.yaml", "de.strings.yaml", "dark.theme.yaml"} {
		if got := mustGit(t, "check-attr", "merge", name); !strings.Contains(got, "merge: diorama") {
			t.Errorf("git has %s", got)
		}
	}
}
