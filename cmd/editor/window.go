package main

import "github.com/spf13/cobra"

func windowCommand() *cobra.Command { return &cobra.Command{Use: "diorama"} }
