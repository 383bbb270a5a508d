package stipulation

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules"
)

// Writer writes solutions as a magazine prints them, and as a problem block reads them.
type Writer struct {
	*Problem
	Spell func(*rules.Position, rules.Move) string
	// room is how many more moves a phase may have. The play of a long problem has no useful end.
	room int
}

const movesInPhase = 300

// Line writes a solution of a problem without a key, with the move that it forces, if any.
func (w *Writer) Line(line []rules.Move) string {
	var text strings.Builder
	positions := w.Before(line)
	for i, m := range line {
		fmt.Fprintf(&text, " %s%s", w.Number(positions, i), w.Spell(&positions[i], m))
	}
	if last := &positions[len(line)]; w.EndsForced() {
		text.WriteString(" " + w.Number(positions, len(line)) + w.spellAll(last, w.movesToGoal(last)))
	}
	return strings.TrimSpace(text.String())
}

// HasVariations reports whether Key and Tries have anything to write.
func (p *Problem) HasVariations() bool { return p.HasKey() && !p.Start.Variant().Traits().Series }

// Key writes a key with its threat and variations. If ctx ends, the text is void.
func (w *Writer) Key(ctx context.Context, key rules.Move) string {
	w.room = movesInPhase
	text := "1 " + w.Spell(&w.Start, key) + "!"
	if play := w.after(ctx, &w.Start, key, 1, w.posed.Turns-1, true); play != "" {
		return text + play + "."
	}
	return text
}

// Tries writes each first move that just one of several defences defeats.
func (w *Writer) Tries(ctx context.Context) (tries []string) {
	for _, m := range w.Start.Legal() {
		pos := w.Start.After(m)
		defences := w.defences(&pos)
		var refutations []rules.Move
		for _, defence := range defences {
			if len(refutations) < 2 && !w.fails(ctx, &pos, defence, w.posed.Turns-1) {
				refutations = append(refutations, defence)
			}
		}
		if len(refutations) == 1 && len(defences) > 1 {
			w.room = movesInPhase / 10
			play := w.after(ctx, &w.Start, m, 1, w.posed.Turns-1, true)
			tries = append(tries, fmt.Sprintf("1 %s?%s, but 1...%s!", w.Spell(&w.Start, m), play, w.Spell(&pos, refutations[0])))
		}
	}
	return tries
}

// Set writes what would follow if the other side had to start, or "".
func (w *Writer) Set(ctx context.Context) string {
	set := w.SetPlay()
	if set == nil {
		return ""
	}
	if w.HasKey() {
		w.room = movesInPhase
		if variations := w.variations(ctx, &set.Start, 1, set.posed.Turns, nil); variations != nil {
			return "1..." + strings.Join(variations, "; 1...") + "."
		}
		return ""
	}
	const most = 10
	found, _ := set.Solve(ctx, rules.SolveOptions{Max: most})
	var lines []string
	for _, line := range found.Lines {
		lines = append(lines, (&Writer{Problem: set, Spell: w.Spell}).Line(line)+".")
	}
	return strings.Join(lines, " Set: ")
}

// after writes the play that follows the attacker's move of that number, with so many turns left.
func (w *Writer) after(ctx context.Context, before *rules.Position, m rules.Move, number, turns int, opens bool) string {
	pos := before.After(m)
	w.room--
	if turns < 1 || w.play == rules.DirectPlay && w.posed.Goal.Reached(m, &pos) || w.room < 0 {
		return ""
	}
	var threat attack
	text, passed := "", pos
	if !pos.InCheck() {
		passed.Pass()
		threat = w.attack(ctx, &passed, turns-1)
	}
	if threat.keys != nil {
		text = fmt.Sprintf(" (threat %d %s)", number+1, w.mainLine(ctx, &passed, threat, number+1))
	} else if opens && !pos.InCheck() {
		text = " (zugzwang)"
	}
	dots := fmt.Sprintf("%d...", number)
	switch variations := w.variations(ctx, &pos, number, turns, &threat); {
	case variations == nil:
		return text
	case opens:
		return text + " " + dots + strings.Join(variations, "; "+dots)
	case text == "":
		return " " + strings.Join(variations, ", "+dots)
	default:
		return text + " " + dots + strings.Join(variations, ", "+dots)
	}
}

// variations writes the defences that parry the threat and still fail. Those with one answer go together.
func (w *Writer) variations(ctx context.Context, pos *rules.Position, number, turns int, threat *attack) (texts []string) {
	var answers []string
	for _, defence := range w.defences(pos) {
		next, answer, between := pos.After(defence), "", "/" // a comma parts defences only where an answer follows
		if w.room < 0 {
			break
		}
		if !w.meetsGoal(defence, &next) {
			found := w.attack(ctx, &next, turns-1)
			if found.keys == nil || threat != nil && found.repeats(*threat) {
				continue
			}
			answer, between = fmt.Sprintf(" %d %s", number+1, w.continuation(ctx, &next, found, number+1)), ", "
		}
		if i := slices.Index(answers, answer); i >= 0 {
			texts[i] += between + w.Spell(pos, defence)
		} else {
			texts, answers = append(texts, w.Spell(pos, defence)), append(answers, answer)
		}
	}
	for i := range texts {
		texts[i] += answers[i]
	}
	return texts
}

// continuation follows the first of several ways, unless they all end the play.
func (w *Writer) continuation(ctx context.Context, pos *rules.Position, a attack, number int) string {
	if a.turns == 1 {
		return w.spellAll(pos, a.keys)
	}
	return w.Spell(pos, a.keys[0]) + w.after(ctx, pos, a.keys[0], number, a.turns-1, false)
}

// mainLine is continuation for a threat, of which one longest line is enough.
func (w *Writer) mainLine(ctx context.Context, pos *rules.Position, a attack, number int) string {
	if a.turns == 1 {
		return w.spellAll(pos, a.keys)
	}
	text, next := w.Spell(pos, a.keys[0]), pos.After(a.keys[0])
	var longest attack
	var best rules.Move
	for _, defence := range w.defences(&next) {
		after := next.After(defence)
		if w.meetsGoal(defence, &after) {
			best = cmp.Or(best, defence)
		} else if found := w.attack(ctx, &after, a.turns-2); found.turns > longest.turns {
			longest, best = found, defence
		}
	}
	if best == (rules.Move{}) {
		return text
	}
	text += " " + w.Spell(&next, best)
	if longest.keys == nil {
		return text
	}
	return fmt.Sprintf("%s %d %s", text, number+1, w.mainLine(ctx, new(next.After(best)), longest, number+1))
}

func (w *Writer) spellAll(pos *rules.Position, moves []rules.Move) string {
	texts := make([]string, len(moves))
	for i, m := range moves {
		texts[i] = w.Spell(pos, m)
	}
	return strings.Join(texts, "/")
}

// attack is the quickest ways to the goal, and how many turns they take.
type attack struct {
	keys  []rules.Move
	turns int
}

// repeats reports whether a threat still works, so that the defence before it parries nothing.
func (a attack) repeats(threat attack) bool {
	return a.turns < threat.turns || a.turns == threat.turns && slices.ContainsFunc(a.keys, func(m rules.Move) bool {
		return slices.ContainsFunc(threat.keys, func(t rules.Move) bool { return t.From() == m.From() && t.To() == m.To() })
	})
}

func (p *Problem) attack(ctx context.Context, pos *rules.Position, turns int) (a attack) {
	rest := p.posed
	rest.Exact = false
	for rest.Turns = 2 - turns%2; rest.Turns <= turns && a.keys == nil; rest.Turns += 2 {
		found, _ := pos.Solve(ctx, rest, rules.SolveOptions{Positions: math.MaxInt64}) // one core, since most are tiny
		for _, line := range found.Lines {
			a.keys, a.turns = append(a.keys, line[0]), rest.Turns
		}
	}
	return a
}

// defences returns the defender's moves: in reflex play, only those that reach the goal, if any do.
func (p *Problem) defences(pos *rules.Position) []rules.Move {
	if p.reflex != rules.NoReflex {
		if bound := p.movesToGoal(pos); bound != nil {
			return bound
		}
	}
	return pos.Legal()
}

func (p *Problem) meetsGoal(defence rules.Move, after *rules.Position) bool {
	return p.play == rules.SelfPlay && p.posed.Goal.Reached(defence, after)
}

func (p *Problem) fails(ctx context.Context, pos *rules.Position, defence rules.Move, turns int) bool {
	next := pos.After(defence)
	return p.meetsGoal(defence, &next) || p.attack(ctx, &next, turns-1).keys != nil
}

// SetPlay returns the problem that is left if the first move is not made, or nil.
// One that has a key then starts with a defence, so it can judge lines, but not be solved.
func (p *Problem) SetPlay() *Problem {
	if p.Kind > Help || p.posed.Turns < 2 || p.EndsForced() && p.posed.Turns < 3 || p.Start.InCheck() || p.Start.Variant().Traits().Series {
		return nil
	}
	set := *p
	set.Start.Pass()
	set.posed.Turns--
	if p.Kind == Help {
		set.half = !p.half
	}
	if set.half {
		set.moves--
	}
	return &set
}
