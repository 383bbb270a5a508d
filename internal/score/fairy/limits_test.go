package fairy_test

import "testing"

// The answers in these tables are Popeye 4.104's.

func TestMovesUnderLimits(t *testing.T) { eachRow(t, "testdata/limits-moves.tsv", testMoves) }

func TestProblemsUnderLimits(t *testing.T) { eachRow(t, "testdata/limits-problems.tsv", testProblem) }
