package bind_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/runtime/ecs"
)

type (
	boss struct {
		_ struct{} `implies:"game.Enemy"`
	}
	enemy struct {
		_ struct{} `implies:"game.Body"`
	}
	body struct {
		_ struct{} `implies:"game.Enemy"`
	}
)

func TestComponentsImplyEachOtherInAnyOrder(t *testing.T) {
	steps := []func(*bind.Registry) error{
		func(r *bind.Registry) error { return bind.Register(r, "game.Boss", boss{}) },
		func(r *bind.Registry) error { return bind.Register(r, "game.Enemy", enemy{}) },
		func(r *bind.Registry) error { return bind.Register(r, "game.Body", body{}) },
	}
	for _, order := range [][]int{{0, 1, 2}, {2, 1, 0}, {1, 0, 2}} {
		var r bind.Registry
		for _, i := range order {
			if err := steps[i](&r); err != nil {
				t.Fatal(err)
			}
		}
		_, err := r.Check()
		got := fmt.Sprint(r.Schema().Component("game.Boss").Implies, r.Component("game.Body").Implies, err)
		if got != "[game.Enemy game.Body] [game.Enemy] <nil>" {
			t.Errorf("in the order %v: got %s", order, got)
		}
	}
}

func TestAMissingImpliedComponentIsOneError(t *testing.T) {
	var r bind.Registry
	_ = bind.Register(&r, "game.Boss", boss{})
	_ = bind.Register(&r, "game.Enemy", enemy{})
	if _, err := r.Check(); err == nil || strings.Count(err.Error(), `implies "game.Body", which is unknown`) != 1 {
		t.Errorf("got the error %v", err)
	}
	if bind.Register(&r, "game.Body", struct{ C chan int }{}) == nil {
		t.Fatal("a channel was taken")
	}
	if _, err := r.Check(); err != nil {
		t.Errorf("a failed registration caused the further error %v", err)
	}
}

func TestATagWithNoEffectIsAWarning(t *testing.T) {
	type careless struct {
		Fine   []float64  `step:"0.5" min:"0"`
		Comma  float64    `step:"0,1"`
		Zero   float64    `step:"0"`
		Huge   float64    `step:"inf"`
		Name   string     `max:"9"`
		Icon   int        `asset:"image"`
		Friend ecs.Entity `entity:"game.Carless"`
		Clip   string     `among:"clips"`
		Size   int        `when:"kind=a"`
		Body   bool       `implies:"sprite"`
	}
	var r bind.Registry
	if err := bind.Register(&r, "game.Careless", careless{}); err != nil {
		t.Fatal(err)
	}
	warnings, err := r.Check()
	wanted := []string{"Comma has", "Zero has", "Huge has", "Name has", "Icon has", `did you mean "game.Careless"`, "Clip has", "Size has", "Body has"}
	for _, want := range wanted {
		if !slices.ContainsFunc(warnings, func(w string) bool { return strings.Contains(w, want) }) {
			t.Errorf("no warning says %q", want)
		}
	}
	if err != nil || len(warnings) != len(wanted) {
		t.Errorf("got the error %v and the warnings %q", err, warnings)
	}
}
