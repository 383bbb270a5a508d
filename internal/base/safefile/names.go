package safefile

import (
	"slices"
	"strconv"
	"strings"
)

// IsDevice reports whether Windows keeps a name in small letters for a device, whatever ending it is given.
func IsDevice(stem string) bool {
	return slices.Contains([]string{"con", "prn", "aux", "nul", "com", "lpt"}, strings.TrimRight(stem, "0123456789"))
}

// Unused takes a name, with a number after it if it is taken already.
func Unused(stem string, taken map[string]bool) string {
	name := stem
	for n := 2; taken[name]; n++ {
		name = stem + "-" + strconv.Itoa(n)
	}
	taken[name] = true
	return name
}
