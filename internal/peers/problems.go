package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// besidePopeye solves each problem on one core, as Popeye did for the times on record.
func (b bench) besidePopeye() error {
	rows, err := b.problems("problems.tsv")
	if err != nil {
		return err
	}
	if err := os.Setenv("GOMAXPROCS", "1"); err != nil {
		return err
	}
	defer os.Unsetenv("GOMAXPROCS")
	var logRatios, timed float64
	var slowest time.Duration
	for _, row := range rows {
		solve := command{b.boardpress, "solve", "--variant", row[1], "--fen", row[2], "--stipulation", row[3]}
		if row[4] == ">=1" {
			solve = append(solve, "--max", "1")
		}
		cost, err := solve.measure()
		if err != nil {
			return err
		}
		slowest = max(slowest, cost.wall)
		if popeye, err := strconv.ParseFloat(row[6], 64); err == nil {
			logRatios, timed = logRatios+math.Log(popeye/cost.wall.Seconds()), timed+1
		}
	}
	fmt.Printf("%-24s %.1f times as fast as Popeye's %.0f recorded times, in the geometric mean; the slowest takes %.1f s\n",
		"solve, on one core", math.Exp(logRatios/timed), timed, slowest.Seconds())
	return b.longProblems()
}

// longProblems lists each time, as the classes of problem differ so much.
func (b bench) longProblems() error {
	rows, err := b.problems("long.tsv")
	if err != nil {
		return err
	}
	for _, row := range rows {
		cost, err := command{b.boardpress, "solve", "--fen", row[1], "--stipulation", row[2]}.measure()
		if err != nil {
			return err
		}
		fmt.Printf("%-24s %.2f s of CPU; Popeye's %s s on record, in mode %s\n", "solve "+row[2], cost.cpu.Seconds(), row[5], row[4])
	}
	return nil
}

func (b bench) problems(name string) (rows [][]string, err error) {
	table, err := os.ReadFile(filepath.Join(b.shared, "problems", name))
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows, err
}
