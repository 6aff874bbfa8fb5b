package translate

import (
	"slices"
	"testing"
)

func pluralCatalog(code string) *Catalog {
	texts := map[string]string{}
	for _, form := range Forms {
		texts["n."+form] = form
	}
	return &Catalog{Tables: []*Table{NewTable(code, texts)}, Current: code}
}

func TestTheFirstNumberChoosesThePluralForm(t *testing.T) {
	for _, c := range []struct {
		code string
		args []string
		want string
	}{
		{"en", []string{"1"}, "one"}, {"en", []string{"0"}, "other"}, {"en", []string{"1.0"}, "other"}, {"en", []string{"-1"}, "one"},
		{"en-GB", []string{"Ann", "1"}, "one"}, {"en", nil, "other"}, {"en", []string{"many"}, "other"},
		{"en", []string{"100000000000000000000001"}, "other"},
		{"fr", []string{"0"}, "one"}, {"fr", []string{"1.5"}, "one"}, {"ja", []string{"1"}, "other"},
		{"pl", []string{"22"}, "few"}, {"pl", []string{"12"}, "many"}, {"pl", []string{"1.5"}, "other"},
		{"ru", []string{"100000000000000000000021"}, "one"}, {"ar", []string{"0"}, "zero"}, {"ar", []string{"2"}, "two"},
		{"pt_BR", []string{"0"}, "one"}, {"pt-PT", []string{"0"}, "other"}, {"klingon", []string{"1"}, "other"},
	} {
		if got := pluralCatalog(c.code).Text("n", "", c.args); got != c.want {
			t.Errorf("%s %q: got %s, want %s", c.code, c.args, got, c.want)
		}
	}
}

func TestATextOfItsOwnComesBeforeAKeysForms(t *testing.T) {
	table := NewTable("pl", map[string]string{"a": "plain", "a.one": "one", "b.one": "one", "b.other": "other"})
	c := &Catalog{Tables: []*Table{table}, Current: "pl"}
	if a, b := c.Text("a", "", []string{"1"}), c.Text("b", "", []string{"2"}); a != "plain" || b != "other" {
		t.Errorf("got %q and %q", a, b)
	}
	if got := table.MissingForms("b"); !slices.Equal(got, []string{"few", "many"}) || table.MissingForms("a") != nil {
		t.Errorf("the missing forms are %q", got)
	}
}

func TestASteadyPluralAllocatesNothing(t *testing.T) {
	var f Formatter
	for _, code := range []string{"pl", "pt-BR"} {
		c := pluralCatalog(code)
		args := []string{"22"}
		before := c.Text("n", "", args)
		if allocs := testing.AllocsPerRun(10, func() { f.Text(c, "n", "", args, before) }); allocs > 0 {
			t.Errorf("%s: %v allocations", code, allocs)
		}
	}
}
