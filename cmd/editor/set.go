package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/scene"
)

func setCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "set SCENE ENTITY FIELD VALUE",
		Short: "Change one value of a scene, and no other text",
		Long: `Set makes one edit and saves the scene in place.

ENTITY is a path of names, in which a backslash escapes / and @, or @ and an id.
FIELD is name, active, or a component and its field; it is added if it is missing.
VALUE is taken as typed for a text or a colour, and otherwise as YAML.`,
		Example: `  diorama set level.scene.yaml "HUD/Top bar" rect.y.size 72
  diorama set level.scene.yaml @hero transform.position "[120, -40]"`,
		Args:                  operands("SCENE", "ENTITY", "FIELD", "VALUE"),
		DisableFlagsInUseLine: true,
	}
	cmd.Flags().SetInterspersed(false) // a value may start with a dash
	cmd.RunE = work(func(_ *cobra.Command, args []string) error {
		t, err := locate(args[0])
		if err != nil {
			return err
		}
		d, err := t.parse()
		if err != nil {
			return err
		}
		undo, err := set(d, args[1], args[2], args[3])
		if err != nil {
			return fmt.Errorf("%s: %w", t.shown, err)
		}
		if undo == nil {
			return nil
		}
		return d.Save(t.project.Path(t.name))
	})
	return cmd
}

func set(d *scene.Document, selector, field, text string) (undo scene.Edit, err error) {
	h, err := d.Find(selector)
	if err != nil {
		return nil, err
	}
	p := d.ParsePath(h, field)
	if d.Schema().Field(p[:1]) == nil && d.Value(h, p[:1]).IsZero() {
		if err := checkNewComponent(d.Schema(), p[0]); err != nil {
			return nil, err
		}
	}
	value, err := d.Schema().Field(p).Parse(text)
	if err != nil {
		return nil, fmt.Errorf("the value %q for %s: %w", text, field, err)
	}
	return d.Apply(func(tx *scene.Tx) error { return tx.Set(h, p, value) })
}

// checkNewComponent refuses an unknown name that is more likely a slip than a game's component.
func checkNewComponent(schema *scene.Schema, name string) error {
	if name == "" {
		return errors.New(`"" is no field; name one such as sprite.color`)
	}
	first, second, dotted := strings.Cut(name, ".")
	meant := schema.SuggestComponent(first)
	if dotted {
		if schema.Component(meant).Child(second) == nil {
			return nil
		}
	} else if i := slices.IndexFunc(schema.Components, func(c scene.Field) bool { return c.Index(name) >= 0 }); i >= 0 {
		meant = schema.Components[i].Name + "." + name
	}
	if meant == "" {
		return fmt.Errorf("there is no component %q; a game's own has a dot in its name, as in game.Health", first)
	}
	return fmt.Errorf("there is no component %q; did you mean %q?", first, meant)
}
