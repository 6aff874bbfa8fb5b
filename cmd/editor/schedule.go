package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

var graphFormats = map[string]func(io.Writer, schedule.Graph){
	"text": graphText, "json": graphJSON, "dot": graphDot, "mermaid": graphMermaid,
}

func scheduleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "schedule [PATH]",
		Short: "Print the built schedule: its systems, and why each runs when it does",
		Args:  operands("[PATH]"),
	}
	code := addCodeFlags(cmd)
	format := cmd.Flags().String("format", "text", "text, json, dot (Graphviz) or mermaid")
	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		write, ok := graphFormats[*format]
		if !ok {
			return usageError{fmt.Errorf("there is no format %q; choose text, json, dot or mermaid", *format)}
		}
		p, _, err := project.Locate(append(args, ".")[0])
		if err == nil {
			err = p.Findings.Err()
		}
		if err != nil {
			return err
		}
		graph, err := graphOf(p, code)
		if err == nil {
			write(cmd.OutOrStdout(), graph)
		}
		return err
	})
	return cmd
}

func graphOf(p *project.Project, code *codeFlags) (schedule.Graph, error) {
	if !code.given() {
		s := stage.New()
		defer s.Close()
		if err := s.Open(p.FS(), p.Project); err != nil {
			return schedule.Graph{}, err
		}
		return s.Schedule.Graph(), nil
	}
	h, err := code.start(p)
	if err != nil {
		return schedule.Graph{}, err
	}
	h.Close()
	return h.Graph, nil
}

func graphText(w io.Writer, g schedule.Graph) {
	phase := ""
	for _, n := range g.Systems {
		if n.Phase != phase {
			phase = n.Phase
			fmt.Fprintln(w, phase)
		}
		fmt.Fprintf(w, "  %s (%s", n.Name, n.Kind)
		if len(n.Compounds) > 0 {
			fmt.Fprintf(w, ", in %s", strings.Join(n.Compounds, "/"))
		}
		fmt.Fprintln(w, ")")
		for i, names := range [][]string{n.Reads, n.Writes, n.Receives, n.Sends} {
			if len(names) > 0 {
				fmt.Fprintf(w, "    %s %s\n", [...]string{"reads", "writes", "receives", "sends"}[i], strings.Join(names, ", "))
			}
		}
		for _, e := range g.Edges {
			if e.To == n.Name {
				fmt.Fprintf(w, "    after %s: %s\n", e.From, e.Reason)
			}
		}
	}
}

func graphJSON(w io.Writer, g schedule.Graph) {
	out := json.NewEncoder(w)
	out.SetIndent("", "  ")
	_ = out.Encode(g) // it is plain data, and run reports a failed write
}

// nested visits the systems inside their phases and compounds. Each of those is opened with a
// number of its own, and closed.
func nested(g schedule.Graph, open func(id int, label, indent string), node func(id int, indent string), end func(indent string)) {
	groups := 0
	var visit func(members []int, depth int)
	visit = func(members []int, depth int) {
		indent := strings.Repeat("  ", depth+1)
		label := func(i int) (string, bool) {
			path := append([]string{g.Systems[i].Phase}, g.Systems[i].Compounds...)
			return path[min(depth, len(path)-1)], depth < len(path)
		}
		for len(members) > 0 {
			name, grouped := label(members[0])
			if !grouped {
				node(members[0], indent)
				members = members[1:]
				continue
			}
			inside := func(i int) bool { other, ok := label(i); return ok && other == name }
			groups++
			open(groups, name, indent)
			visit(slices.DeleteFunc(slices.Clone(members), func(i int) bool { return !inside(i) }), depth+1)
			end(indent)
			members = slices.DeleteFunc(members, inside)
		}
	}
	all := make([]int, len(g.Systems))
	for i := range all {
		all[i] = i
	}
	visit(all, 0)
}

func graphDot(w io.Writer, g schedule.Graph) {
	fmt.Fprintln(w, "digraph schedule {\n  rankdir=LR;\n  node [shape=box];")
	nested(g, func(id int, label, indent string) {
		fmt.Fprintf(w, "%[1]ssubgraph cluster_%[2]d {\n%[1]s  label=%[3]q;\n", indent, id, label)
	}, func(id int, indent string) {
		fmt.Fprintf(w, "%s%q;\n", indent, g.Systems[id].Name)
	}, func(indent string) { fmt.Fprintln(w, indent+"}") })
	for _, e := range g.Edges {
		fmt.Fprintf(w, "  %q -> %q [label=%q];\n", e.From, e.To, e.Reason)
	}
	fmt.Fprintln(w, "}")
}

func graphMermaid(w io.Writer, g schedule.Graph) {
	quoted := func(s string) string { return `"` + strings.ReplaceAll(s, `"`, "#quot;") + `"` }
	ids := map[string]string{}
	fmt.Fprintln(w, "flowchart LR")
	nested(g, func(id int, label, indent string) {
		fmt.Fprintf(w, "%ssubgraph g%d[%s]\n", indent, id, quoted(label))
	}, func(id int, indent string) {
		name := g.Systems[id].Name
		ids[name] = "s" + strconv.Itoa(id)
		fmt.Fprintf(w, "%s%s[%s]\n", indent, ids[name], quoted(name))
	}, func(indent string) { fmt.Fprintln(w, indent+"end") })
	for _, e := range g.Edges {
		fmt.Fprintf(w, "  %s -->|%s| %s\n", ids[e.From], quoted(e.Reason), ids[e.To])
	}
}
