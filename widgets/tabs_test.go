package widgets_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/widgets"
)

func TestTabsSelectAndClose(t *testing.T) {
	var got calls
	tabs := widgets.NewTabs(widgets.Tab{Title: "One"}, widgets.Tab{Title: "Two"})
	tabs.OnSelect = func(i int) { got.add("select %s", tabs.Items[i].Title) }
	tabs.OnClose = func(i int) { got.add("close %s", tabs.Items[i].Title) }
	show(t, tabs, 400, 26)
	two := centreOf(t, tabs, "Two")
	cross := two.AddXY(widgets.Style{}.Measure("Two").Width/2+14, 0)
	click(tabs, two)
	click(tabs, cross)
	click(tabs, fyne.NewPos(390, 10))
	middle := mouse(centreOf(t, tabs, "One"))
	middle.Button = desktop.MouseButtonTertiary
	tabs.MouseDown(middle)
	got.want(t, "select Two", "close Two", "close One")

	right := mouse(cross)
	right.Button = desktop.MouseButtonSecondary
	tabs.MouseDown(right)
	got.want(t, "select Two")

	for _, left := range []int{1, 0} {
		tabs.Items = tabs.Items[:left]
		tabs.MouseMoved(mouse(two))
		click(tabs, two)
		tabs.Refresh()
	}
	got.want(t)
	wantTexts(t, tabs)
}
