package client

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/diorama-editor/diorama/internal/engine/assets/aseprite"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/format/themename"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/version"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/scene"
)

// Description is what a host has registered, and what it can do.
type Description struct {
	// Schema has this version's built-in components, which the host may lack, and the game's own.
	Schema *scene.Schema
	Graph  schedule.Graph
	// Library is the version of the host's copy of Diorama.
	Library string

	features []protocol.Feature
	// known has the components as the host has them. It is nil if that lacks nothing of Schema.
	known *scene.Schema
}

// Describe reads the reply to a request to open a project.
func Describe(reply protocol.Reply) (Description, error) {
	if reply.Error != "" || reply.Hello == nil {
		return Description{}, errors.New(cmp.Or(reply.Error, "the host did not describe itself"))
	}
	hello := reply.Hello
	d := Description{Schema: &scene.Schema{}, Graph: hello.Graph, Library: cmp.Or(hello.Library, "0.1.0"), features: hello.Features}
	if err := json.Unmarshal(hello.Schema, d.Schema); err != nil {
		return Description{}, fmt.Errorf("the host's description of its components cannot be read: %w", err)
	}
	if d.Outdated() {
		d.known = d.Schema
		own := slices.DeleteFunc(slices.Clone(d.known.Components), func(c scene.Field) bool { return !strings.Contains(c.Name, ".") })
		d.Schema = &scene.Schema{Components: slices.Concat(stage.BuiltInSchema().Components, own)}
	}
	return d, nil
}

// Open has the host open the project in dir, and waits for its description.
func (c *Client) Open(dir string) (Description, error) {
	reply, err := c.Call(protocol.Request{Open: dir})
	if err != nil {
		return Description{}, err
	}
	return Describe(reply)
}

// Outdated reports whether diorama upgrade would give the host a later library.
func (d Description) Outdated() bool {
	return d.Library != "" && semver.Compare("v"+d.Library, "v"+version.Number) < 0
}

// Can reports whether the host has a feature.
func (d Description) Can(feature protocol.Feature) bool { return slices.Contains(d.features, feature) }

// Unsupported returns an error finding for each component, field or choice that a scene uses and
// the host lacks. The host would leave those out without a word.
func (d Description) Unsupported(doc *scene.Document) scene.Findings {
	if d.known == nil {
		return nil
	}
	var findings scene.Findings
	for h := range doc.All() {
		for name, value := range doc.Written(h) {
			if p := d.firstUnknown(scene.Path{name}, value, d.Schema.Component(name), d.known.Component(name)); p != nil {
				findings = append(findings, scene.Finding{
					Severity: scene.Error, Entity: h, Field: p,
					Message: fmt.Sprintf("%s needs a later Diorama than the game's copy, which is %s; run diorama upgrade", p, d.Library),
				})
			}
		}
	}
	return doc.Locate(findings)
}

// firstUnknown returns the path of the first part of v, which is at p, that ours describes and
// theirs does not, or nil.
func (d Description) firstUnknown(p scene.Path, v scene.Value, ours, theirs *scene.Field) scene.Path {
	switch {
	case ours == nil || ours.Kind == scene.KindGrid && theirs != nil:
		return nil
	case theirs == nil, ours.Kind == scene.KindChoice && ours.Choice(v) >= 0 && theirs.Choice(v) < 0:
		return p
	case ours.Kind == scene.KindAsset && aseprite.Named(scene.AssetPath(v)) && !d.Can(protocol.FeatureAseprite):
		return p
	case ours.Kind == scene.KindColor && strings.HasPrefix(v.Text(), themename.Sigil) && !d.Can(protocol.FeatureTheme):
		return p
	}
	parts := maps.Collect(v.All())
	for i, item := range v.Items() {
		parts[strconv.Itoa(i)] = item
	}
	for _, step := range slices.Sorted(maps.Keys(parts)) {
		if unknown := d.firstUnknown(p.With(step), parts[step], ours.Child(step), theirs.Child(step)); unknown != nil {
			return unknown
		}
	}
	return nil
}
