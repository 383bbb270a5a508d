package safefile

import (
	"strings"
	"testing"
)

func TestNamesThatClashAreNumbered(t *testing.T) {
	taken := map[string]bool{}
	if got := []string{Unused("a", taken), Unused("a", taken), Unused("a-2", taken)}; strings.Join(got, " ") != "a a-2 a-2-2" {
		t.Errorf("they become %v", got)
	}
}
