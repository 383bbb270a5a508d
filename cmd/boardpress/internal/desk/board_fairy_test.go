package desk

import (
	"strings"
	"testing"
)

func TestBoardPlaysAFairyProblem(t *testing.T) {
	for _, terms := range []string{
		"setup: Ke2/Se5/Pb2g7 v Kh4/Qf8/Rh5/Bc8g3/Sa7g8/Pc3f7g6\nstipulation: h#2\ncondition: Circe",
		"begin pieces white Ke2 Se5 Pb2g7 black Kh4 Qf8 Rh5 Bc8g3 Sa7g8 Pc3f7g6 stipulation h#2 condition Circe end",
	} {
		w := startWriting(t, "a.md")
		w.set("~~~problem\nsolution: here\n" + terms + "\n1 Bh3 gxf8=S‸\n~~~\n")
		w.play("d8-f8") // by the queen that has been reborn
		if got := w.marked(); !strings.Contains(got, "gxf8=S 2 Qxf8‸") {
			t.Errorf("got\n%s", got)
		}
	}
}
