// Package persist has the components that say what lasts beyond a scene. Package scenes switches
// scenes, and package save writes saved games.
package persist

// Keep is the component "keep".
//
// If the next scene has an entity with a Keep and the same name, the one that is kept takes its
// place: its parent, position and id, and whatever refers to it. So each level can hold a player of
// its own, and be played alone.
type Keep struct {
	_     struct{} `doc:"The entity and its descendants outlast a switch of scenes. It takes the place of a kept entity of the same name in the next one."`
	Until []string `asset:"scene" doc:"Scenes that the entity does not come along to, such as the title."`
	// Scene is the file that the entity has come from.
	Scene string `scene:"-"`
}

// Door is the component "door".
type Door struct {
	_    struct{} `doc:"A place at which the players arrive, when a trigger or the game names it."`
	Name string   `doc:"What triggers call the door. By default, the entity's name."`
}

// Saved is the component "saved". The entity needs an id, unless it has a [Keep].
type Saved struct {
	_          struct{} `doc:"The game remembers whether the entity is gone or switched off: when its scene is entered again, and in a saved game."`
	Components []string `editor:"component" doc:"Components whose changes are remembered too."`
}
