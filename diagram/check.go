package diagram

import (
	"fmt"
	"unicode/utf8"

	"github.com/boardpress/boardpress/rules"
)

// maxAnnotations bounds the work that one diagram can ask for: a mark on each
// square of the largest board, four times over.
const maxAnnotations = 4 * rules.MaxSize * rules.MaxSize

const maxCaption = 500

// Check returns the *OptionError that Draw would, without drawing anything.
func (o *Options) Check(s *rules.Setup) error {
	placed, err := o.onBoardOf(s)
	if err != nil {
		return err
	}
	return placed.check(s)
}

func (o *Options) check(s *rules.Setup) error {
	if err := checkSquareSize(o.Square); err != nil && o.Square != 0 {
		return &OptionError{"square", err.Error()}
	}
	if length := utf8.RuneCountInString(o.Caption); length > maxCaption {
		return &OptionError{"caption", fmt.Sprintf("it has %d characters, and the limit is %d", length, maxCaption)}
	}
	if rules.SquareAt(s.Files, s.Ranks) == rules.NoSquare {
		return &OptionError{"board", fmt.Sprintf("%dx%d is not from 1x1 to %dx%[3]d", s.Files, s.Ranks, rules.MaxSize)}
	}
	var crop, arrows, marks []rules.Square
	if o.Crop != (rules.Area{}) {
		crop = []rules.Square{o.Crop.Low, o.Crop.High}
	}
	for _, arrow := range o.Arrows {
		if len(arrow.Squares) < 2 {
			return &OptionError{"arrows", "an arrow needs two squares"}
		}
		arrows = append(arrows, arrow.Squares...)
	}
	for _, mark := range o.Marks {
		marks = append(marks, mark.Square)
	}
	if err := checkSquares(s, "crop", crop); err != nil {
		return err
	}
	if err := checkSquares(s, "arrows", arrows); err != nil {
		return err
	}
	return checkSquares(s, "marks", marks)
}

func checkSquares(s *rules.Setup, key string, squares []rules.Square) error {
	if len(squares) > maxAnnotations {
		return &OptionError{key, fmt.Sprintf("there are %d squares here, and the limit is %d", len(squares), maxAnnotations)}
	}
	for _, square := range squares {
		switch {
		case square == rules.NoSquare || square.File() > s.Files || square.Rank() > s.Ranks:
			return &OptionError{key, fmt.Sprintf("%s is off the board, which ends at %s", square, rules.SquareAt(s.Files, s.Ranks))}
		case square.Board() > max(s.Boards, 1):
			return &OptionError{key, fmt.Sprintf("there is no board %s", boardName(square.Board()))}
		}
	}
	return nil
}

func boardName(board int) string { return string(rune('A' + board - 1)) }
