package help

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	table "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// page is one page of the manual, as a list of blocks.
type page struct {
	name, title string
	blocks      []block
	// sections start at the headings. The first is the top of the page.
	sections []*section
}

type section struct {
	title, anchor string
	// text is all its words in lower case, for searching.
	text string
}

// block is a heading, a paragraph, a listing, a table or a picture.
type block struct {
	// heading is its level, or 0, and anchor its name in links.
	heading int
	anchor  string
	// indent is the number of lists around it, and bullet what stands before the first block of an item.
	indent int
	bullet string
	runs   []run
	code   string
	rows   [][][]run
	image  string
}

// run is text in one style.
type run struct {
	text, link         string
	bold, italic, code bool
}

func plain(runs []run) string {
	var b strings.Builder
	for _, r := range runs {
		b.WriteString(r.text)
	}
	return b.String()
}

type pageParser struct {
	*page
	source []byte
	// bullet waits for the first block of a list's item.
	bullet string
}

func parsePage(name string, source []byte) *page {
	p := pageParser{page: &page{name: name, title: name, sections: []*section{{}}}, source: source}
	p.children(goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source)), 0)
	return p.page
}

func (p *pageParser) children(parent ast.Node, indent int) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		switch n := n.(type) {
		case *ast.Heading:
			p.addHeading(n)
		case *ast.List:
			p.addList(n, indent)
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			p.add(block{indent: indent, code: strings.TrimSuffix(string(n.Lines().Value(p.source)), "\n")})
		case *table.Table:
			p.addTable(n, indent)
		case *ast.Paragraph, *ast.TextBlock:
			if picture, ok := n.FirstChild().(*ast.Image); ok {
				p.add(block{indent: indent, image: string(picture.Destination)})
			} else {
				p.add(block{indent: indent, runs: p.runs(n, run{})})
			}
		default:
			p.children(n, indent+1)
		}
	}
}

func (p *pageParser) add(b block) {
	b.bullet = p.bullet
	p.bullet = ""
	p.blocks = append(p.blocks, b)
	words := plain(b.runs) + " " + b.code
	for _, row := range b.rows {
		for _, cell := range row {
			words += " " + plain(cell)
		}
	}
	p.sections[len(p.sections)-1].text += strings.ToLower(words) + " "
}

func (p *pageParser) addHeading(n *ast.Heading) {
	runs := p.runs(n, run{bold: true})
	title := plain(runs)
	if n.Level == 1 {
		p.title = title
	} else {
		p.sections = append(p.sections, &section{title: title, anchor: anchorOf(title)})
	}
	p.add(block{heading: n.Level, anchor: anchorOf(title), runs: runs})
}

// anchorOf returns the name by which links call a heading.
func anchorOf(title string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ' || r == '-':
			return '-'
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, title)
}

func (p *pageParser) addList(list *ast.List, indent int) {
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		p.bullet = "•"
		if list.IsOrdered() {
			p.bullet = fmt.Sprint(number, ".")
		}
		number++
		p.children(item, indent+1)
	}
}

func (p *pageParser) addTable(t *table.Table, indent int) {
	b := block{indent: indent}
	for row := t.FirstChild(); row != nil; row = row.NextSibling() {
		var cells [][]run
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, p.runs(cell, run{bold: row == t.FirstChild()}))
		}
		b.rows = append(b.rows, cells)
	}
	p.add(b)
}

// runs returns the text inside a node, given the style around it.
func (p *pageParser) runs(parent ast.Node, outer run) (runs []run) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		r := outer
		switch n := n.(type) {
		case *ast.Text:
			r.text = string(n.Value(p.source))
			if !r.code {
				r.text = string(util.UnescapePunctuations(n.Value(p.source)))
			}
			if n.SoftLineBreak() {
				r.text += " "
			}
			runs = append(runs, r)
		case *ast.CodeSpan:
			r.code = true
		case *ast.Emphasis:
			r.bold = r.bold || n.Level > 1
			r.italic = r.italic || n.Level == 1
		case *ast.Link:
			if target := string(n.Destination); !strings.Contains(target, "/") { // any other lies outside the manual
				r.link = target
			}
		}
		runs = append(runs, p.runs(n, r)...)
	}
	return runs
}
