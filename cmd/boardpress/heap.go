package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// watchHeap trades a little time for memory in a book, whose heap would otherwise
// grow to twice what it keeps. It looks again after each collection.
func watchHeap() {
	const large, growth = 100 << 20, 10 // in bytes, and per cent
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	switch {
	case os.Getenv("GOGC") != "":
	case live[0].Value.Uint64() > large:
		debug.SetGCPercent(growth)
	default:
		runtime.AddCleanup(new([64]byte), func(struct{}) { watchHeap() }, struct{}{})
	}
}
