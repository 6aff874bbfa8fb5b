package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/internal/engine/rewind"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

func replayCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "replay FILE", Short: "Play a recording with no display, and check that all goes as recorded", Args: operands("FILE")}
	code := addCodeFlags(cmd)
	update := cmd.Flags().Bool("update", false, "keep the recording's input, and replace its results by what happens now")
	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		name := args[0]
		p, _, err := project.Locate(name)
		if err != nil {
			return err
		}
		data, err := recording.ReadFile(name)
		if err != nil {
			return err
		}
		r, err := recording.Read(name, data)
		if err := cmp.Or(err, p.Findings.Err()); err != nil {
			return err
		}
		again, err := replay(p, code, protocol.Replay{Recording: protocol.Recording{Name: name, Data: data}, Again: *update})
		if err != nil && p.Game != "" && !code.given() {
			return fmt.Errorf("%w\nThe project's Go code has not run; --game builds and runs it.", err) //nolint:staticcheck // it is a sentence of its own
		} else if err != nil {
			return err
		}

		result := "go as recorded"
		if *update {
			result = "are recorded anew"
			err = safefile.WriteInside(p.Dir, name, again)
		}
		if r.CutShort {
			result += "; the file was cut short there"
		}
		if err == nil {
			fmt.Fprintf(cmd.OutOrStdout(), "%s: %d ticks %s\n", name, r.Ticks(), result)
		}
		return err
	})
	return cmd
}

func replay(p *project.Project, code *codeFlags, r protocol.Replay) (again []byte, err error) {
	if !code.given() {
		s := stage.New()
		defer s.Close()
		if err := s.Open(p.FS(), p.Project); err != nil {
			return nil, err
		}
		return rewind.Check(s, r.Name, r.Data, r.Again)
	}
	h, err := code.start(p)
	if err != nil {
		return nil, err
	}
	defer h.Close()
	if err := h.needRewind(); err != nil {
		return nil, err
	}
	reply, err := h.Call(protocol.Request{Replay: &r})
	return reply.Recording, err
}

func (h *runningHost) needRewind() error {
	if !h.Can(protocol.FeatureRewind) {
		return fmt.Errorf("the game has Diorama %s, which knows no recordings; run diorama upgrade", h.Library)
	}
	return nil
}

func addRecordFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("record", "", "write a recording to this `FILE`, for diorama replay and the editor")
}
