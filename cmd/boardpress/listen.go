package main

import (
	"fmt"
	"net"
	"strconv"

	"github.com/spf13/cobra"
)

// listenOn takes any free port if the usual one is in use, but not if --port has named it.
func listenOn(cmd *cobra.Command, port uint16) (net.Listener, error) {
	listener, err := listenLocally(port)
	if err != nil && !cmd.Flags().Changed("port") {
		listener, err = listenLocally(0)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use port %d; choose another with --port: %w", port, err)
	}
	return listener, nil
}

func listenLocally(port uint16) (net.Listener, error) {
	return net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(port))))
}
