package fairy_test

import (
	"context"
	"flag"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/internal/score/popeye"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/internal/testenv"
	"github.com/boardpress/boardpress/rules"
)

var patience = flag.Duration("patience", 2*time.Minute, "how long one problem may take")

var eachRow = testenv.EachRow

// pose reads Popeye's input. first says who starts in a game.
func pose(t *testing.T, input string, first func(*rules.Variant) rules.Side) rules.Position {
	t.Helper()
	problems, _ := popeye.Read(input)
	p := problems[0]
	if p.Fault != nil {
		t.Fatal(p.Fault)
	}
	conditions, err := fairy.ParseConditions(p.Condition.Text, nil)
	if err != nil {
		t.Fatal(err)
	}
	recipe := fairy.Recipe{Draft: p.Draft, Conditions: conditions, Defender: rules.Black}
	if p.HalfDuplex {
		recipe.Defender = rules.White
	}
	setup, err := recipe.Setup()
	if err != nil {
		t.Fatal(err)
	}
	if setup.Turn = first(setup.Variant); p.HalfDuplex {
		setup.Turn = setup.Turn.Other()
	}
	position, _, err := setup.Position()
	if err != nil {
		t.Fatal(err)
	}
	return position
}

func compare(t *testing.T, got, want []string, row map[string]string) {
	t.Helper()
	slices.Sort(got)
	slices.Sort(want)
	if slices.Equal(got, want) {
		return
	}
	for i := len(got) - 1; i >= 0; i-- {
		if j := slices.Index(want, got[i]); j >= 0 {
			got, want = slices.Delete(got, i, i+1), slices.Delete(want, j, j+1)
		}
	}
	t.Errorf("%s\nours alone: %.600s\nPopeye's alone: %.600s", row["popeye_input"], strings.Join(got, " | "), strings.Join(want, " | "))
}

func testMoves(t *testing.T, row map[string]string) {
	position := pose(t, row["popeye_input"], func(*rules.Variant) rules.Side { return rules.White })
	var got []string
	for _, m := range position.Legal() {
		got = append(got, fairy.Squares(position.Variant(), m))
	}
	compare(t, got, strings.Fields(row["moves"]), row)
}

func testProblem(t *testing.T, row map[string]string) {
	asked, err := stipulation.Parse(row["stipulation"], nil)
	if err != nil {
		t.Fatal(err)
	}
	position := pose(t, row["popeye_input"], asked.First)
	problem, err := asked.Pose(&position)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), *patience)
	defer cancel()
	found, err := problem.Solve(ctx, rules.SolveOptions{})
	if err != nil || !found.Complete {
		t.Fatalf("%s\nstopped after %d positions: %v", row["popeye_input"], found.Positions, err)
	}
	var got, want []string
	for _, line := range found.Lines {
		var moves []string
		for _, m := range line {
			moves = append(moves, fairy.Squares(position.Variant(), m))
		}
		got = append(got, strings.Join(moves, " "))
	}
	if row["moves"] != "" {
		want = strings.Split(row["moves"], " | ")
	}
	compare(t, got, want, row)
	if strconv.Itoa(len(found.Lines)) != row["solutions"] {
		t.Errorf("%d solutions, and Popeye has %s", len(found.Lines), row["solutions"])
	}
}

func TestSharedMoves(t *testing.T) {
	eachRow(t, testenv.Shared(t, "problems/fairy-moves.tsv"), testMoves)
}

func TestSharedProblems(t *testing.T) {
	eachRow(t, testenv.Shared(t, "problems/fairy.tsv"), testProblem)
}

// The tables in testdata have Popeye's answers for the fairy men.
func TestMovesOfMen(t *testing.T) { eachRow(t, "testdata/moves.tsv", testMoves) }

func TestProblemsWithMen(t *testing.T) { eachRow(t, "testdata/problems.tsv", testProblem) }
