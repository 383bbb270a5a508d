package main

import "testing"

func TestProbe(t *testing.T) {
	probe := func(args ...string) outcome { return boardpress(t, append([]string{"probe"}, args...)...) }
	probe("--setup", "Kb6/Rh1 v Ka8", "--format", "json").want(t, statusOK, `{"result":"win","mate":1,"conversion":1,"best":["Rh8#"]}`)
	probe("--setup", "Kb6/Rh1 v Ka8", "--turn", "black", "--no-cache").want(t, statusOK, "Black to play loses: 1 to mate", "Best: Kb8")
	probe("--fen", "kR6/8/8/8/8/8/8/K7 b", "--format", "json").want(t, statusOK, `{"result":"draw","best":["Kxb8"]}`)
	probe("--fen", "k6R/8/1K6/8/8/8/8/8 b", "--format", "json").want(t, statusOK, `{"result":"loss","mate":0,"conversion":0,"best":[]}`)
	probe("--fen", "k7/8/1Q6/8/8/8/8/K7 b").want(t, statusOK, "The game is over")
	probe("--fen", "4k3/r7/8/8/8/8/PR6/4K3 w").want(t, statusCannotRun, "not-proved", "million positions")
	// The grasshopper takes the rook over the king; under Madrasi the rooks cannot take each other.
	probe("--setup", "Ka1/Rd2 v Kd3/Gd4", "--board", "4x4", "--turn", "black").want(t, statusOK, "draws", "Gxd2")
	probe("--setup", "Ka1/Rc2 v Kd4/Rc4", "--board", "4x4").want(t, statusOK, "draws", "Rxc4")
	probe("--setup", "Ka1/Rc2 v Kd4/Rc4", "--board", "4x4", "--condition", "Madrasi").want(t, statusOK, "Best: Ka2, Kb1, Kb2\n")
	probe("--setup", "Ka1/Rb1 v Kh8", "--condition", "Frankfurt").want(t, statusCannotRun, "Frankfurt")
	probe().want(t, statusCannotRun, "needs a position")
}
