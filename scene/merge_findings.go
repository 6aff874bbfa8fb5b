package scene

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// outcome is a text that means what a plan does.
type outcome struct {
	*version
	// members gives the member for each entry.
	members []int
}

// disputeFindings makes a conflict of each fault of an outcome that neither side has. It reports
// whether there are any.
func (m *merger) disputeFindings(result outcome) bool {
	before := len(m.disputes)
	m.disputeLostIDs(result)
	findings := m.findingsOf(result)
	if len(findings) == 0 {
		return len(m.disputes) > before
	}
	places := map[findingPlace]bool{}
	messages := map[string]bool{}
	for _, s := range bothSides {
		for _, f := range m.findingsOf(outcome{m.versions[s], m.memberOf[s]}) {
			places[f.findingPlace] = true
			messages[f.message] = true
		}
	}
	holders := m.holdersOfIDs()
	for _, f := range findings {
		// A message may name an entity that has been renamed, and a value that aliases share is
		// reported for only one of them. So either sign shows that a side had the finding.
		if places[f.findingPlace] || messages[f.message] && !f.misplaced || m.disputed[f.member] {
			continue
		}
		involved := append([]int{f.member}, holders[f.target]...)
		if f.misplaced || !slices.ContainsFunc(involved, m.differs) {
			involved = append(involved, result.surroundings(f.entry)...)
		}
		m.dispute("with the changes of both sides, "+f.message, involved...)
	}
	return len(m.disputes) > before
}

// differs reports whether only one side has a member, or the two give it different keys.
func (m *merger) differs(e int) bool {
	return m.entry(e, inOurs) == nil || m.entry(e, inTheirs) == nil || !m.sameKeys(e, inOurs, inTheirs)
}

// surroundings returns the members above an entry, and its children.
func (o outcome) surroundings(i int) (members []int) {
	for _, child := range o.entries[i].children {
		members = append(members, o.members[child])
	}
	for i = o.entries[i].parent; i > 0; i = o.entries[i].parent {
		members = append(members, o.members[i])
	}
	return members
}

// findingPlace is where a finding is, in terms that hold for every version.
type findingPlace struct {
	member      int
	part, field string
	severity    Severity
}

type memberFinding struct {
	findingPlace
	entry   int
	message string
	// target is the id that the value refers to, if it is a reference.
	target    string
	misplaced bool
}

func (m *merger) findingsOf(o outcome) (all []memberFinding) {
	d := o.doc.Clone()
	if m.options.Prefabs != nil {
		if err := d.Expand(m.options.Prefabs, ""); err != nil {
			return []memberFinding{{message: asFindings(d.name, err)[0].Message}}
		}
	}
	for _, f := range m.options.Check(d) {
		found := memberFinding{message: f.Message, misplaced: f.misplaced}
		found.field = f.Field.String()
		found.severity = f.Severity
		found.target, _, _ = strings.Cut(d.Value(f.Entity, f.Field).Text(), "/")
		if p := d.part(f.Entity); p != nil {
			found.part = strings.Join(p.keysAt, " ")
			f.Entity = p.owner
		}
		found.entry = o.written[f.Entity]
		found.member = o.members[found.entry]
		all = append(all, found)
	}
	return all
}

// holdersOfIDs returns the members that have each id on either side.
func (m *merger) holdersOfIDs() map[string][]int {
	holders := map[string][]int{}
	for _, s := range bothSides {
		for i, e := range m.versions[s].entries {
			if e.id != "" {
				holders[e.id] = append(holders[e.id], m.memberOf[s][i])
			}
		}
	}
	return holders
}

// disputeLostIDs finds references to an entity that the other side has deleted. Unlike checking, this
// needs neither the game's components nor the prefabs.
func (m *merger) disputeLostIDs(result outcome) {
	holders := m.holdersOfIDs()
	lost := maps.Clone(holders)
	for _, e := range result.entries {
		delete(lost, e.id)
	}
	for i := 1; i < len(result.entries) && len(lost) > 0; i++ {
		e := result.members[i]
		m.entityKeys.eachReference(result.entries[i].keys, func(id string) {
			if lost[id] == nil || m.dangles(e, id, inOurs, holders[id]) || m.dangles(e, id, inTheirs, holders[id]) {
				return
			}
			reason := fmt.Sprintf("one side refers to the id %q here, and the other has deleted it", id)
			m.dispute(reason, append([]int{e}, holders[id]...)...)
		})
	}
}

// dangles reports whether a member refers, on one side, to an id that none of its holders has there.
func (m *merger) dangles(e int, id string, s side, holders []int) (found bool) {
	holds := func(holder int) bool { return m.entry(holder, s) != nil && m.entry(holder, s).id == id }
	if m.entry(e, s) != nil && !slices.ContainsFunc(holders, holds) {
		m.entityKeys.eachReference(m.entry(e, s).keys, func(other string) { found = found || other == id })
	}
	return found
}
