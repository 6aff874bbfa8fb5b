package command

// ID names a command for code. Its title and its menu may change; its ID does not.
type ID string

// These are the commands that a panel other than their owner offers or runs.
const (
	FindProject ID = "file.findProject"
	Quit        ID = "file.quit"

	Cut        ID = "edit.cut"
	Copy       ID = "edit.copy"
	Paste      ID = "edit.paste"
	Duplicate  ID = "edit.duplicate"
	Delete     ID = "edit.delete"
	SelectNone ID = "edit.selectNone"

	PasteComponent ID = "entity.pasteComponent"
	ToggleHidden   ID = "entity.toggleHidden"
	ToggleSolo     ID = "entity.toggleSolo"
	ShowAll        ID = "entity.showAll"
	Rename         ID = "entity.rename"
	Group          ID = "entity.group"
	ToggleActive   ID = "entity.toggleActive"
	ToggleLock     ID = "entity.toggleLock"

	OpenPrefab      ID = "prefab.open"
	ApplyOverrides  ID = "prefab.apply"
	RevertOverrides ID = "prefab.revert"

	FrameSelection    ID = "view.frameSelection"
	PreviewAnimations ID = "view.previewAnimations"
	TileBrush         ID = "tiles.brush"

	Play        ID = "play.play"
	Pause       ID = "play.pause"
	Step        ID = "play.step"
	Stop        ID = "play.stop"
	RestartHost ID = "play.restartHost"

	RunAlone ID = "game.runAlone"
	Rebuild  ID = "game.rebuild"
	Trust    ID = "game.trust"
	Upgrade  ID = "game.upgrade"

	ShowAssets   ID = "window.assets"
	ShowStrings  ID = "window.strings"
	ShowTimeline ID = "window.timeline"
	ShowProblems ID = "window.problems"
)

// Menu is a menu or a submenu. A submenu stands where its first command was added.
type Menu struct {
	Title  string
	Parent *Menu
}

// The menus of the window, and the submenus that panels show too.
var (
	FileMenu   = &Menu{Title: "File"}
	EditMenu   = &Menu{Title: "Edit"}
	EntityMenu = &Menu{Title: "Entity"}
	ViewMenu   = &Menu{Title: "View"}
	ToolsMenu  = &Menu{Title: "Tools"}
	PlayMenu   = &Menu{Title: "Play"}
	GameMenu   = &Menu{Title: "Game"}
	WindowMenu = &Menu{Title: "Window"}
	HelpMenu   = &Menu{Title: "Help"}

	AddMenu    = &Menu{Title: "Add", Parent: EntityMenu}
	AlignMenu  = &Menu{Title: "Align", Parent: EntityMenu}
	PrefabMenu = &Menu{Title: "Prefab", Parent: EntityMenu}
	SpeedMenu  = &Menu{Title: "Speed", Parent: PlayMenu}
)

var menuBar = []*Menu{FileMenu, EditMenu, EntityMenu, ViewMenu, ToolsMenu, PlayMenu, GameMenu, WindowMenu, HelpMenu}

// below returns the submenu of outer that m is or lies in, or nil.
func (m *Menu) below(outer *Menu) *Menu {
	for m != nil && m.Parent != outer {
		m = m.Parent
	}
	return m
}
