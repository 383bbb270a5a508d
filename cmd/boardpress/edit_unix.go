//go:build unix

package main

import (
	"os/exec"
	"syscall"
)

// detach keeps the Ctrl+C that stops the desk from stopping the browser too.
func detach(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }
