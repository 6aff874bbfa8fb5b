package main

import (
	"fmt"
	"image"
	"math"
	"path/filepath"
	"testing"

	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/scenes"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// playLevel takes the high road, past all three gems. Change it when you change the level.
func playLevel(d *driver) {
	d.Helper()
	// The meadow
	d.leap(10.5, 13.5)
	d.stomp()
	d.leap(30.6, 34)
	d.leap(36.3, 39.5)
	d.leap(40.8, 44)
	d.leap(44.8, 48)
	d.leap(48.8, 52.5)
	d.leap(53.8, 58.5)
	// The stepping stones
	d.leap(62.6, 66.5)
	if got := hierarchy.Name(d.world, d.life().Respawn); got != "Lantern" {
		d.Errorf("past the first lantern, the fox would come back at %s", got)
	}
	d.leap(67.7, 71.5)
	d.leap(72.7, 76.5)
	d.leap(77.5, 81)
	// The cliff
	d.stomp()
	d.stop(90)
	d.bounce(91.5, 94.5)
	d.leap(98.8, 102)
	d.leap(102.8, 106)
	d.leap(106.9, 111)
	d.leap(111.5, 115.5)
	// The crossing
	d.await("First raft", 118.5)
	d.leap(116, 118.5)
	d.await("First raft", 125.5)
	d.leap(126.3, 129.5)
	d.await("Second raft", 132.5)
	d.leap(130, 132.5)
	d.await("Second raft", 138.5)
	d.leap(139.3, 142.5)
	d.stomp()
	d.vault()
	// The heights
	d.leap(152.5, 155.5)
	d.leap(156.7, 160.5)
	d.leap(161.7, 164.6)
	d.stomp()
	d.leap(169.7, 173)
	d.leap(173.7, 177)
	d.leap(177.7, 181.5)
	d.bounce(183.5, 186)
	d.leap(187.7, 191)
	d.leap(191.5, 193.3)
	// The way home
	d.leap(193.8, 196.6)
	d.bounce(198.25, 202.5)
	d.stomp()
	d.stomp()
	d.stomp()
	d.run(223)
	d.until("the ending", func() bool { return scenes.Current(d.world) == "ending.scene.yaml" })
	d.hold("Right", false)
}

func TestPlayFromTitleToEnding(t *testing.T) {
	d := startLevel(t)
	playLevel(d)

	tally := d.tally()
	if tally.Gems.Found != tally.Gems.Total || tally.Coins.Found == 0 {
		t.Errorf("the tally is %+v, want all the gems and some coins", tally)
	}
	if got, want := component[render.Text](d, "Screen/Panel/Score/Figure").Value, fmt.Sprint(tally.Score); got != want {
		t.Errorf("the ending shows a score of %s, want %s", got, want)
	}

	d.tap("Enter")
	d.wantScene("level.scene.yaml")
	if got := d.tally().Score; got != 0 {
		t.Errorf("playing again starts with a score of %d", got)
	}
}

func TestTheSameInputGivesTheSameRun(t *testing.T) {
	first := startLevel(t)
	second := startLevel(t)
	playLevel(first)
	playLevel(second)
	if first.tally() != second.tally() {
		t.Errorf("one run ended with %+v and the other with %+v", first.tally(), second.tally())
	}
}

func TestPauseStopsPlay(t *testing.T) {
	d := startLevel(t)
	d.run(5)
	d.tap("Escape")
	snapshot := func() [4]any {
		return [...]any{d.at(), d.tally(), d.cellOf(d.game.Find("Enemies/Snail/Body")), d.cellOf(d.game.Find("Rafts/First raft/Deck"))}
	}
	before := snapshot()
	d.wait(60)
	if got := snapshot(); got != before {
		t.Errorf("during a pause, %v became %v", before, got)
	}

	d.tap("Space")
	if !d.grounded() {
		t.Error("the press that chose Resume also made the fox jump")
	}
	d.run(6)
}

func TestMenusTakeGamepadAndMouse(t *testing.T) {
	d := start(t)
	d.click("Screen/Menu/Play")
	d.run(6)
	d.hold("Right", false)

	d.tap("GamepadStart", "DpadDown", "GamepadA")
	if got := d.at().X; got > 5 {
		t.Errorf("after Restart the fox is at cell %.1f, want the start", got)
	}

	d.click("HUD/Pause button")
	d.click("HUD/Pause menu/Panel/Quit to title")
	d.wantScene("title.scene.yaml")
}

func TestHoldingJumpGoesHigher(t *testing.T) {
	height := func(held int) float64 {
		d := startLevel(t)
		ground := d.at().Y
		d.hold("Space", true)
		d.wait(held)
		d.hold("Space", false)
		d.until("the top", func() bool { return d.body().Velocity.Y >= 0 })
		return ground - d.at().Y
	}
	if low, high := height(2), height(20); low > high/2 {
		t.Errorf("a tap rises %.1f cells and a long press %.1f, want at least twice as much", low, high)
	}
}

func TestJumpForgivesEarlyAndLatePresses(t *testing.T) {
	d := startLevel(t)
	d.tap("Space")
	d.until("the fox to be nearly down", func() bool { return d.body().Velocity.Y > 0 && d.at().Y > 9.7 })
	d.hold("Space", true)
	d.wait(8)
	if d.body().Velocity.Y >= 0 {
		t.Error("a press just before landing made no jump")
	}
	d.hold("Space", false)

	d.leap(10.5, 13.5)
	d.run(18)
	d.until("the edge", func() bool { return !d.grounded() })
	d.wait(2)
	d.tap("Space")
	if d.body().Velocity.Y >= 0 {
		t.Error("a press just past the edge made no jump")
	}
}

func TestStompRemovesASnail(t *testing.T) {
	d := startLevel(t)
	snail := d.game.Find("Enemies/Snail/Body")
	d.leap(10.5, 13.5)
	d.stomp()
	d.wait(60)
	if d.world.Alive(snail) || d.life().Lost != 0 {
		t.Errorf("the snail is alive: %t, and %d hearts are lost; want neither", d.world.Alive(snail), d.life().Lost)
	}
	if tally := d.tally(); tally.Score != 10*tally.Coins.Found+50 {
		t.Errorf("the tally is %+v, want 10 for each coin and 50 for the snail", tally)
	}
	for e := range ecs.All[clock.Lifetime](d.world) {
		t.Errorf("%s is still there", hierarchy.Path(d.world, e))
	}
}

func TestRiverSendsTheFoxBack(t *testing.T) {
	d := startLevel(t)
	d.leap(10.5, 13.5)
	d.stomp()
	d.run(31.5)
	d.hold("Right", false)
	d.until("a splash", func() bool { return d.life().State == Sunk })
	d.until("the fox's return", func() bool { return d.life().State == Well })
	if got, want := d.at(), d.cellOf(d.game.Find("@start")); got.Sub(want).Len() > 0.01 || d.life().Lost != 1 {
		t.Errorf("the fox is at %v and has lost %d hearts, want %v and 1", got, d.life().Lost, want)
	}
}

func TestLosingAllHeartsEndsTheRun(t *testing.T) {
	d := startLevel(t)
	d.leap(10.5, 13.5)
	snail := d.meet()
	for lost := 1; lost <= d.life().Hearts; lost++ {
		d.until("a hit", func() bool {
			d.steer(d.cellOf(snail).X)
			return d.life().Lost == lost
		})
		d.hold("Left", false)
		d.hold("Right", false)
		d.until("a landing", d.grounded)
		if got, want := component[render.Fill](d, "HUD/Tally/Hearts/Empty/Full").Amount, float64(3-lost)/3; got != want {
			t.Errorf("with %d hearts lost, %.2f of them show, want %.2f", lost, got, want)
		}
	}
	d.until("the menu", func() bool { return d.world.IsActive(d.game.Find("@hud/game-over")) })

	d.tap("Escape", "Enter")
	if life := d.life(); life.Lost != 0 || life.State != Well {
		t.Errorf("after Try again the fox has lost %d hearts and is in state %d", life.Lost, life.State)
	}
}

func TestAPaintedTileStopsTheFoxByItsCollision(t *testing.T) {
	for _, c := range []struct {
		name          string
		tile          int
		blocks, bears bool
	}{{"turf", 2, true, true}, {"island", 7, false, true}, {"tuft", 15, false, false}} {
		t.Run(c.name, func(t *testing.T) {
			d := startLevel(t)
			ecs.Mut[tiles.Map](d.world, d.game.Find("Terrain/Ground")).Cells.Set(image.Pt(6, 9), tiles.Cell{Tile: c.tile})
			d.hold("Right", true)
			d.wait(40)
			if got := d.at().X < 6; got != c.blocks {
				t.Errorf("it blocks a run: %t, want %t", got, c.blocks)
			}
			d.jump(func() float64 { return 6.5 })
			if got := d.at().Y < 9.5; got != c.bears {
				t.Errorf("the fox lands on it: %t, want %t", got, c.bears)
			}
		})
	}
}

func TestEnemiesAndRaftsPatrolTheirWholeRoutes(t *testing.T) {
	d := startLevel(t)
	west := map[ecs.Entity]float64{}
	east := map[ecs.Entity]float64{}
	for range 15 * 60 {
		d.wait(1)
		for e, patrol := range ecs.All[motion.Patrol](d.world) {
			x := transform.Position(d.world, e).X - transform.Position(d.world, patrol.Route).X
			west[e] = min(west[e], x)
			east[e] = max(east[e], x)
		}
	}
	for e, patrol := range ecs.All[motion.Patrol](d.world) {
		route := shape.Bounds(d.world, patrol.Route).Add(transform.Position(d.world, patrol.Route).Scale(-1))
		if math.Abs(west[e]-route.Min.X) > cell/4 || math.Abs(east[e]-route.Max.X) > cell/4 {
			t.Errorf("%s went from %.0f to %.0f, want %.0f to %.0f",
				hierarchy.Path(d.world, e), west[e], east[e], route.Min.X, route.Max.X)
		}
	}
}

func TestTheFoxPlaysTheClipOfWhatItDoes(t *testing.T) {
	d := startLevel(t)
	figure := func() render.Animation { return component[render.Animation](d, "@fox/figure") }
	await := func(name string) {
		t.Helper()
		d.until("the clip "+name, func() bool {
			animation := figure()
			clip, _ := animation.Clip()
			return clip.Name == name
		})
	}
	await("idle")
	d.hold("Right", true)
	await("run")

	d.tap("Escape")
	before := figure().Elapsed
	d.wait(10)
	if figure().Elapsed != before {
		t.Error("the fox runs on the spot during a pause")
	}
	d.tap("Escape")

	d.hold("Space", true)
	await("jump")
	await("fall")
	d.hold("Space", false)
	d.leap(10.5, 13.5)
	d.meet()
	await("hurt")
}

func TestContinueGoesOnFromTheLastLantern(t *testing.T) {
	d := startLevel(t)
	d.leap(10.5, 13.5)
	d.stomp()
	for _, leap := range [][2]float64{{30.6, 34}, {36.3, 39.5}, {40.8, 44}, {44.8, 48}, {48.8, 52.5}, {53.8, 57}} {
		d.leap(leap[0], leap[1])
	}
	d.stop(59)
	found := d.tally().Coins
	d.click("HUD/Pause button")
	d.click("HUD/Pause menu/Panel/Quit to title")
	d.wait(1)
	d.click("@continue")
	left := 0
	for _, pickup := range ecs.All[Pickup](d.world) {
		if pickup.Prize == Coin {
			left++
		}
	}
	if got := d.tally().Coins; math.Abs(d.at().X-58.5) > 1 || got != found || left != got.Total-got.Found {
		t.Errorf("the fox is at %.1f with %+v and %d coins left, want the lantern and %+v", d.at(), got, left, found)
	}
}

func TestARecordedRunReplays(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.recording")
	g := newGame()
	if err := g.Record(path); err != nil {
		t.Fatal(err)
	}
	d := &driver{t, g, g.World()}
	d.wait(1)
	d.tap("Enter")
	playLevel(d)
	g.Close()

	again := newGame()
	if err := again.Replay(path); err != nil {
		t.Fatal(err)
	}
	if got := *ecs.Resource[Tally](again.World()); got != d.tally() {
		t.Errorf("the replay ends with %+v, want %+v", got, d.tally())
	}
}
