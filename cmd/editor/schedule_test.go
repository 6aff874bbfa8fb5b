package main

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/runtime/schedule"
)

func TestScheduleInEachFormat(t *testing.T) {
	workIn(t, nil)
	diorama("schedule").want(t, 0, `(?s)^Pre\n  HierarchyPropagation \(.*\n  Transform \(.*after UILayout: `, "")
	diorama("schedule", "--format", "dot").want(t, 0, `(?s)^digraph schedule \{\n.*"UILayout" -> "Transform" \[label=.*\}\n$`, "")
	diorama("schedule", "--format", "mermaid").want(t, 0, `(?s)^flowchart LR\n.*s\d+\["UILayout"\].*s\d+ -->\|".*"\| s\d+\n$`, "")

	type system struct{ Name, Phase, Kind string }
	var graph struct {
		Systems []system
		Edges   []struct{ From, To, Reason string }
	}
	if err := json.Unmarshal([]byte(succeed(t, "schedule", ".", "--format", "json")), &graph); err != nil || len(graph.Edges) == 0 {
		t.Fatalf("%+v, %v", graph, err)
	}
	place := func(name string) int {
		return slices.IndexFunc(graph.Systems, func(s system) bool { return s.Name == name && s.Phase != "" && s.Kind != "" })
	}
	for _, e := range graph.Edges {
		if place(e.From) < 0 || place(e.To) <= place(e.From) || e.Reason == "" {
			t.Errorf("the edge %+v does not lead forward between two systems, with a reason", e)
		}
	}
}

func TestMermaidNestsCompoundsInPhases(t *testing.T) {
	var got strings.Builder
	graphMermaid(&got, schedule.Graph{Systems: []schedule.Node{
		{Name: "A", Phase: "Update", Compounds: []string{"AI"}},
		{Name: `"B"`, Phase: "Update"},
		{Name: "C", Phase: "Update", Compounds: []string{"AI"}},
	}})
	const want = `flowchart LR
  subgraph g1["Update"]
    subgraph g2["AI"]
      s0["A"]
      s2["C"]
    end
    s1["#quot;B#quot;"]
  end
`
	if got.String() != want {
		t.Errorf("got\n%swant\n%s", &got, want)
	}
}

func TestScheduleAsksAHost(t *testing.T) {
	needHost(t)
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	workIn(t, nil)
	if got, want := succeed(t, "schedule", "--host", self), succeed(t, "schedule"); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	diorama("schedule", "--host", "nope").want(t, 1, "", "build the game first")
}

func TestScheduleFailsOnABrokenProjectFile(t *testing.T) {
	workIn(t, map[string]string{"diorama.yaml": "tps: fast\n"})
	diorama("schedule").want(t, 1, "", `^diorama.yaml:1:6: `)
}
