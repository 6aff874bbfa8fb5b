package main

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/diorama-editor/diorama/internal/link/client"
)

func TestSchemaGoesToStdoutOrAFile(t *testing.T) {
	workIn(t, nil)
	diorama("schema").want(t, 0, `(?s)draft-07.*"Diorama scene".*"sprite"`, "")
	diorama("schema", "--project").want(t, 0, `(?s)draft-07.*"Diorama project".*"tps"`, "")
	diorama("schema", "-o", "out/s.json").want(t, 0, "", "")
	if read(t, "out/s.json") != succeed(t, "schema") {
		t.Error("the file differs from what is printed")
	}
	diorama("schema", "-o", "").want(t, 2, "", "needs the name of a file")
	diorama("schema", "-o", "out").want(t, 1, "", "cannot save out")
	diorama("schema", "--host", "nothing").want(t, 1, "", "no program that can be run")
}

func TestSchemaIsTheSameThroughAHost(t *testing.T) {
	needHost(t)
	host, _ := client.Stock()
	workIn(t, nil)
	if succeed(t, "schema", "--host", host) != succeed(t, "schema") {
		t.Error("the stock host's schema differs from the built-in one")
	}
}

func TestNewSetsUpTheLanguageServer(t *testing.T) {
	workIn(t, nil)
	succeed(t, "new", ".")
	var settings struct {
		Schemas map[string]string `json:"yaml.schemas"`
	}
	if err := json.Unmarshal([]byte(read(t, ".vscode/settings.json")), &settings); err != nil || len(settings.Schemas) != 5 {
		t.Fatalf("got %v, %v", settings, err)
	}
	want := map[string]string{"**/*.scene.yaml": succeed(t, "schema"), "**/diorama.yaml": succeed(t, "schema", "--project")}
	want["**/*.theme.yaml"] = succeed(t, "schema", "--kind", "theme")
	want["**/*.strings.yaml"] = succeed(t, "schema", "--kind", "strings")
	want["**/*.tileset.yaml"] = succeed(t, "schema", "--kind", "tileset")
	for file, glob := range settings.Schemas {
		if read(t, file) != want[glob] {
			t.Errorf("%s is not the schema of %s", file, glob)
		}
	}
}

func TestNewKeepsTheSettingsOfATextEditor(t *testing.T) {
	workIn(t, map[string]string{".vscode/settings.json": "{} // mine"})
	succeed(t, "new", ".")
	if _, err := os.Stat(".diorama/scene.schema.json"); err != nil || read(t, ".vscode/settings.json") != "{} // mine" {
		t.Errorf("settings %q, schema: %v", read(t, ".vscode/settings.json"), err)
	}
}
