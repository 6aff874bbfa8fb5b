package main

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/runtime/geom"
)

func renderCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "render SCENE -o OUT.png",
		Short: "Draw one frame of a scene into a PNG file",
		Args:  operands("SCENE"),
	}
	screen := addScreenFlag(cmd)
	language := addLanguageFlag(cmd)
	code := addCodeFlags(cmd)
	frames := countFlag(0)
	cmd.Flags().Var(&frames, "frames", "the number of frames to run first")
	output := cmd.Flags().StringP("output", "o", "", "the PNG `FILE` to write")
	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		if *output == "" {
			return usageError{errors.New("-o OUT.png is missing")}
		}
		// This also keeps a slip from putting the picture in the place of a scene.
		if ext := filepath.Ext(*output); ext != "" && !strings.EqualFold(ext, ".png") {
			return usageError{fmt.Errorf("-o %s: the picture is a PNG; choose a name that ends in .png", *output)}
		}
		t, err := locate(args[0])
		if err != nil {
			return err
		}
		spoken, err := language(t.project)
		if err != nil {
			return err
		}
		client, err := code.start(t.project)
		if err != nil {
			return err
		}
		defer client.Close()
		d, err := t.load(cmd.ErrOrStderr())
		if err == nil {
			err = needDisplay("render")
		}
		if err != nil {
			return err
		}
		pictures, err := client.NewPictures(screen.Point)
		if err != nil {
			return err
		}
		defer pictures.Close()
		draw := &protocol.Draw{Size: screen.Point, Screen: screen.Point, View: geom.Identity()}
		picture := pictures.Aim(draw)
		request := protocol.Request{Load: &stage.Draft{Name: t.shown, Data: d.Flat()}, Language: &protocol.Language{Code: spoken}, Draw: draw}
		if frames > 0 {
			request.Screen = &screen.Point
			request.Play = &protocol.Play{Steps: int(frames), Silent: true}
		}
		reply, err := client.Call(request)
		if err != nil {
			return err
		}
		if failures := reply.Frame.Failures; frames > 0 && len(failures) > 0 {
			return fmt.Errorf("system %s failed: %s", failures[0].System, failures[0].Message)
		}
		// The graphics driver's errors show only as the frame ends, and end the host. So an answer after that frame vouches for the picture.
		if _, err := client.Call(protocol.Request{}); err != nil {
			return fmt.Errorf("the picture could not be drawn: %w", err)
		}
		var file bytes.Buffer
		if err := png.Encode(&file, picture); err != nil {
			return err
		}
		if err := safefile.CheckInside(projectAround(*output), *output); err != nil {
			return err
		}
		return safefile.Write(*output, file.Bytes())
	})
	return cmd
}
