package main

import (
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

func combatSystem() schedule.System {
	return schedule.CallbackFunc(schedule.Spec{
		Name: "Combat", If: playing,
		Uses: foxAccess(
			ecs.Reads[Enemy](), ecs.Writes[Life](), ecs.Writes[Body](), ecs.Writes[Player](),
			ecs.WritesResource[Tally](), ecs.Spawns(),
		),
	}, fight)
}

// fight settles the first meeting of the fox and an enemy. Any other waits for the next tick.
func fight(c *schedule.Context) error {
	w := c.World
	f, ok := findFox(w)
	if !ok {
		return nil
	}
	life, _ := ecs.Get[Life](w, f.entity)
	ours, _ := ecs.Get[Body](w, f.entity)
	for e, enemy := range ecs.All[Enemy](w) {
		theirs, _ := ecs.Get[Body](w, e)
		box := standing(w, e, theirs.Size)
		if !box.Overlaps(f.box) {
			continue
		}
		// Judging by where the feet were a tick ago keeps a fast fall from counting as a hit.
		above := ours.Ground == 0 && f.box.Max.Y-ours.Velocity.Y*c.Delta < box.Center().Y
		if above && !enemy.Spiky && life.State != Reeling {
			return stomp(w, f, e, enemy)
		}
		if !f.immune {
			return hurt(w, f, sign(f.box.Center().X-box.Center().X))
		}
	}
	return nil
}

func stomp(w *ecs.World, f fox, e ecs.Entity, enemy Enemy) error {
	ecs.Mut[Body](w, f.entity).launch(enemy.Bounce)
	if player := ecs.Mut[Player](w, f.entity); player != nil {
		player.Rising = true
	}
	ecs.MutResource[Tally](w).Score += enemy.Points

	// What is left is only a picture, which flattens and is gone.
	flatten := motion.NewTween("transform.scale.y")
	flatten.Duration = 220 * time.Millisecond
	flatten.Ease = motion.EaseOut
	flatten.Loop = motion.Once
	ecs.Remove[Enemy](w, e)
	ecs.Add(w, e, flatten)
	ecs.Add(w, e, Lifetime{Left: flatten.Duration})
	return enemy.Stomp.play(w, place(w, e))
}

// hurt takes a heart, and throws the fox to the left for -1 or the right for 1.
func hurt(w *ecs.World, f fox, away float64) error {
	life := ecs.Mut[Life](w, f.entity)
	body := ecs.Mut[Body](w, f.entity)
	life.loseHeart(Reeling, life.Stun)
	if life.State != Beaten {
		life.Immune = life.Mercy
	}
	body.Velocity = life.KnockBack.Mul(geom.V(away, 1))
	body.Ground = 0
	return life.Hurt.play(w, f.box.Center())
}
