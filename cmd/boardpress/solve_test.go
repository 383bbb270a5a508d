package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSolveClaimsOnlyWhatItHasShown(t *testing.T) {
	solve := func(args ...string) outcome {
		return boardpress(t, append([]string{"solve", "--stipulation"}, args...)...)
	}
	solve("h#1", "--setup", "Kb6/Rh1 v Kb8").want(t, statusOK, "1 Ka8 Rh8#", "It is unique.")
	solve("#1").want(t, statusOK, "No solution. The search is complete.")
	solve("ending 2...Qh4#", "--max", "1", "--format", "json").want(t, statusOK, `{"complete":false,"solutions":[{"moves":["f`)
	solve("#20", "--time", "10ms").want(t, statusOK, "No solution so far. The search stopped at --time 10ms.")
	solve("White wins").want(t, statusCannotRun, "not a stipulation")
	solve("#2", "--variant", "static").want(t, statusCannotRun, "no rules")
}

func inputFile(t *testing.T, text string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "problems.inp")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

// The answers are Popeye's.
func TestSolveReadsPopeyesInput(t *testing.T) {
	const circe = "begin pieces white Ke2 Se5 Pb2g7 black Kh4 Qf8 Rh5 Bc8g3 Sa7g8 Pc3f7g6 stipulation h#2 condition Circe "
	boardpress(t, "solve", inputFile(t, circe+"end")).want(t, statusOK, "1 Bh3 gxf8=S[+bQd8] 2 Qxf8[+wSg1] Sgf3#")
	boardpress(t, "solve", inputFile(t, circe+"end"), "--format", "json").want(t, statusOK, `"squares":["c8-h3","g7-f8=S","d8-f8","g1-f3"]`)
	boardpress(t, "solve", inputFile(t, circe+"Frankfurt next fors 8/8/q7/8/1R4K1/k2S4 stip h#2 twin add black Ra6 end")).
		want(t, statusCannotRun, `problems.inp:1:98: the condition "Frankfurt"`, "b) 1 Rb6 Rb1 2 Rb3 Ra1#", "1 of the 2 problems")
}

func TestSolveTwinsAndOptions(t *testing.T) {
	for input, want := range map[string]string{
		// A neutral pawn that only a twin has. The answer is Popeye's.
		"fors 8/5P2/8/8/8/8/5p2/k7 stip h#2 twin add neutral Pf2": "a) 1 f1=R f8=Q 2 Rb1 Qa3#",
		// The holes go with the men, so that any of the rook's moves stalemates.
		"pieces white Kc1 Rh1 black Ka1 stip h+1 cond Hole a2b2 twin mirror a1<-->a8 stip =1":      "11 solutions",
		"pieces white Ke1 Pa2 black Ke8 Pb4 Ra8 stip h001 option NoCastling h8 twin add white Rh1": "Rb8 O-O",
	} {
		boardpress(t, "solve", inputFile(t, input)).want(t, statusOK, want)
	}
}

func TestAFairyProblemSurvivesExportAsPGN(t *testing.T) {
	game := saved(t, "a.pgn", `[Stipulation "h#2"][Condition "Circe"][FEN "2b2qn1/n4pP1/6p1/4N2r/7k/2p3b1/1P2K3/8 b - - 0 1"]`+
		"\n\n1... Bh3 2. gxf8=N Qxf8 3. Ngf3# *")
	exported := filepath.Join(t.TempDir(), "all.pgn")
	boardpress(t, "export", game, "-o", exported).want(t, statusOK)
	boardpress(t, "check", exported).want(t, statusOK, "0 errors, 0 warnings; 4 moves checked")
}

func TestTheMarkCanBeLeftOffAWholeIssue(t *testing.T) {
	for settings, want := range map[string]bool{"title: A": true, "title: A\ngames: {tested: false}": false} {
		dir := filepath.Dir(saved(t, "a.md", "```problem\nsetup: Kb6/Rh1 v Ka8\nstipulation: #1\n```\n"))
		if err := os.WriteFile(filepath.Join(dir, "issue.yaml"), []byte(settings), 0o600); err != nil {
			t.Fatal(err)
		}
		site := filepath.Join(t.TempDir(), "site")
		boardpress(t, "build", dir, "--format", "html", "-o", site).want(t, statusOK)
		if page, err := os.ReadFile(filepath.Join(site, "a.html")); err != nil || strings.Contains(string(page), "C+") != want {
			t.Errorf("with %q, the mark should be there: %t (%v)", settings, want, err)
		}
	}
}

// The wazir can only go to and fro between the two royal men, with check each time.
func TestAnEndlessChainOfChecksProvesNothing(t *testing.T) {
	boardpress(t, "solve", inputFile(t, "pieces white royal DUa1 black royal DUd1 neutral WEb1 stip #1 cond Checkless Hole b2c2")).
		want(t, statusCannotRun, "an endless chain of checks")
}

func TestNoOutputReplacesPopeyesInput(t *testing.T) {
	boardpress(t, "diagram", "-o", inputFile(t, ""), "--format", "svg").want(t, statusCannotRun, "would be read as text")
}

func TestAWholeSolutionCanBePasted(t *testing.T) {
	for _, problem := range [][3]string{
		{"Kc8/Ra1/Pb6 v Ka8/Bb8/Pa7b7", "#2"},
		{"Ka8/Bb8g2/Sf8/Pa7c7e5f6g7h4 v Kh6/Bh1/Pe7h5", "s#2"},
		{"Ka4/Qc8/Ra5e1/Sh2/ROd8h1/Pb6e4f2g7 v Kf4/Ra8/Sc2/ROa7e8g1/Pa3b7e7f5f6g5", "#3"},
		{"Ke1/Qb6/Ra1c4/Pf2h2 v Ka4/Qa2/Rb2b4/Ba3/Sg1/Pb3f3g2h3", "s#1"},
		{"Kd8/Se6/Ph7 v Kh8", "#4", "Ghost chess"},
		{"Kd1/Qa4/Ra6/Sd2 v Ke3/Qg8/Rc2/Pd4", "r#2", "Ghost chess"},
		{"Kc5/Ph2 v Kc8/Bb8/Pa7b5b6d4", "ser-s#5", "Make&Take"},
		{"Kb6/Rh2 v Ka8/Pg3", "h#1* 2 solutions"},
	} {
		solved := boardpress(t, "solve", "--full", "--format", "json", "--setup", problem[0], "--stipulation", problem[1], "--condition", problem[2])
		var answer struct{ Text string }
		if err := json.Unmarshal([]byte(solved.stdout), &answer); err != nil {
			t.Fatal(err, solved)
		}
		article := filepath.Join(t.TempDir(), "a.md")
		block := fmt.Sprintf("```problem\nsolution: here\nsetup: %s\nstipulation: %s\ncondition: %s\n\n%s\n```\n",
			problem[0], problem[1], problem[2], strings.ReplaceAll(answer.Text, "\n", "\n\n"))
		if err := os.WriteFile(article, []byte(block), 0o600); err != nil {
			t.Fatal(err)
		}
		boardpress(t, "check", article).want(t, statusOK, "0 errors, 0 warnings; ", " 0 unchecked")
	}
}
