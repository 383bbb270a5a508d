package diag

// Code names a kind of fault. Scripts and `allow` lists depend on these names.
type Code string

// Moves and scores.
const (
	IllegalMove    Code = "illegal-move"
	AmbiguousMove  Code = "ambiguous-move"
	UnreadableMove Code = "unreadable-move"
	CaptureMark    Code = "capture-mark"
	CheckMark      Code = "check-mark"
	MoveNumber     Code = "move-number"
	WrongResult    Code = "wrong-result"
)

// PGN.
const (
	BadTag          Code = "bad-tag"
	UnclosedBracket Code = "unclosed-bracket"
	StrayText       Code = "stray-text"
	UnknownSign     Code = "unknown-sign"
	NoGame          Code = "no-game"
	CommentMove     Code = "comment-move"
)

// Notes, diagrams and problems.
const (
	FalseClaim        Code = "false-claim"
	DiagramDisagrees  Code = "diagram-disagrees"
	OtherLine         Code = "other-line"
	CodeMove          Code = "code-move"
	Inferred          Code = "inferred"
	UnknownMove       Code = "unknown-move"
	MissedStipulation Code = "missed-stipulation"
	WrongKey          Code = "wrong-key"
	WrongRefutation   Code = "wrong-refutation"
	Cook              Code = "cook"
	ShortSolution     Code = "short-solution"
	Dual              Code = "dual"
	NoSolution        Code = "no-solution"
	NotProved         Code = "not-proved"
)

// Positions and variants.
const (
	BadPosition        Code = "bad-position"
	ImpossiblePosition Code = "impossible-position"
	UnknownVariant     Code = "unknown-variant"
	BadDefinition      Code = "bad-definition"
)

// Files and markup.
const (
	NotText         Code = "not-text"
	UnknownEncoding Code = "unknown-encoding"
	BadYAML         Code = "bad-yaml"
	UnknownKey      Code = "unknown-key"
	BadValue        Code = "bad-value"
	Limit           Code = "limit"

	BadMarkup         Code = "bad-markup"
	UnclosedBlock     Code = "unclosed-block"
	MissingFile       Code = "missing-file"
	MissingPicture    Code = "missing-picture"
	OutsideFolder     Code = "outside-folder"
	UnlistedArticle   Code = "unlisted-article"
	EmptyArticle      Code = "empty-article"
	UnknownID         Code = "unknown-id"
	DuplicateID       Code = "duplicate-id"
	UnprintedSolution Code = "unprinted-solution"
	UnprintedText     Code = "unprinted-text"
	UnreadableResult  Code = "unreadable-result"
	DoubtfulResult    Code = "doubtful-result"
	WrongTotal        Code = "wrong-total"
	TableDisagrees    Code = "table-disagrees"
	TwoSpellings      Code = "two-spellings"
)

// Pages.
const (
	MissingCharacter Code = "missing-character"
	RightToLeft      Code = "right-to-left"
	DoesNotFit       Code = "does-not-fit"
	WordCut          Code = "word-cut"
	WhiteSpace       Code = "white-space"
	PageCount        Code = "page-count"
	CoarsePicture    Code = "coarse-picture"
	AddedPages       Code = "added-pages"
	Rebound          Code = "rebound"
)

// MissingCharacterHint is given both by a check and by the layout.
const MissingCharacterHint = "it prints as a question mark in a diamond; spell the word another way, or name a font that has it in issue.yaml"

// Kind documents a code.
type Kind struct {
	Code     Code
	Severity Severity // the usual one; a caller may set another
	Meaning  string
}

// Kinds lists every code, in the order of the manual.
var Kinds = []Kind{
	{IllegalMove, Error, "The move cannot be played in this position."},
	{AmbiguousMove, Error, "More than one legal move fits what is written."},
	{UnreadableMove, Error, "Something stands where a move should, and is not one."},
	{CaptureMark, Warning, "A capture sign is false or missing, or a fairy move does not have the side effect that is written."},
	{CheckMark, Warning, "A check or mate sign is false or missing."},
	{MoveNumber, Warning, "A move has the wrong number."},
	{WrongResult, Warning, "The result contradicts the board, or another statement of it."},

	{BadTag, Warning, "A PGN tag lacks its quotes or its closing bracket, is cut off, or is repeated."},
	{UnclosedBracket, Error, "A PGN comment or side line is never closed."},
	{StrayText, Warning, "A bracket, sign or paragraph among the moves belongs to nothing."},
	{UnknownSign, Warning, "An annotation code such as `$199` has no known meaning."},
	{NoGame, Error, "A file of games holds none."},
	{CommentMove, Warning, "A numbered move in a PGN comment cannot be played, or has a false mark."},

	{FalseClaim, Error, "A move marked as illegal, as a threat or as a plan is not one. It is a note if an endgame table contradicts a study's `?` or `!`."},
	{DiagramDisagrees, Error, "A diagram's own position is not the one that the score reaches."},
	{OtherLine, Warning, "Moves in prose fail where their number puts them, but fit another line of the article."},
	{CodeMove, Warning, "A move in a code block cannot be played, or has a false mark or number."},
	{Inferred, Note, "The piece letters, the notation or the variant were worked out from the text."},
	{UnknownMove, Error, "`after` names a move that has not been played."},
	{MissedStipulation, Error, "A printed solution does not do what the stipulation asks."},
	{WrongKey, Error, "The printed key does not solve the problem."},
	{WrongRefutation, Error, "The defence given against a try does not defeat it."},
	{Cook, Error, "The problem has more solutions than intended."},
	{ShortSolution, Error, "The problem can be solved in fewer moves."},
	{Dual, Note, "A solution has a second way that by custom is no cook, such as a rook for a queen in a mating promotion. A second move at a study's `!` is a warning."},
	{NoSolution, Error, "The problem has no solution, or fewer than intended."},
	{NotProved, Note, "The problem could not be proved within the budget, or was not understood."},

	{BadPosition, Error, "A FEN, list of men or array cannot be read."},
	{ImpossiblePosition, Warning, "The position could not arise in play, or claims a right that it cannot have."},
	{UnknownVariant, Warning, "No rules are known by that name, so its moves are unchecked."},
	{BadDefinition, Error, "A variant file asks for something that cannot be played."},

	{NotText, Error, "The file is not plain text, is in a format that is not read, or is a damaged or locked archive."},
	{UnknownEncoding, Warning, "The file is in an old code page, and which one cannot be told from its text."},
	{BadYAML, Error, "`issue.yaml`, front matter or a variant file is not valid YAML."},
	{UnknownKey, Error, "The key is not one that this place takes. In front matter it is a warning."},
	{BadValue, Error, "A key has a value that it cannot take."},
	{Limit, Error, "The input exceeds one of the stated limits."},
	{BadMarkup, Warning, "A block, span, footnote or break is miswritten, and does not do what it seems meant to."},
	{UnclosedBlock, Error, "A fence, a `:::` passage, a comment or front matter is never closed."},
	{MissingFile, Error, "A file that is named cannot be read, or a picture is cut short or damaged."},
	{MissingPicture, Warning, "A picture is missing, remote, named from a web site's root or of a kind that is not printed, and leaves an empty frame; or it may be damaged."},
	{OutsideFolder, Error, "An article names a file outside the issue's folder."},
	{UnlistedArticle, Note, "An article lies in the issue's folder, and `articles` leaves it out; or there is no such list, and it is not `.md`, `.pgn` or `.kif`."},
	{EmptyArticle, Warning, "An article has nothing to print."},
	{UnknownID, Error, "Nothing in the issue has this id. In a link, or in an article checked alone, it is a warning."},
	{DuplicateID, Error, "Two things in the issue have the same id."},
	{UnprintedSolution, Note, "No `solutions` block follows this problem, so its solution is not printed."},
	{UnprintedText, Warning, "Words of an article will not print, such as a line that was read as a link definition."},
	{UnreadableResult, Error, "A line of a crosstable is not a result, or the table has none."},
	{DoubtfulResult, Warning, "A crosstable has a likely slip, such as two names that look like one, or cannot give a tie-break that it is asked for."},
	{WrongTotal, Warning, "A total or a match score is not the sum of its games, or two players' accounts of a game differ."},
	{TableDisagrees, Warning, "A printed game has another result than a table of the issue gives it. It is a note if the game may be from another event."},
	{TwoSpellings, Note, "An index has two names that look like one."},

	{MissingCharacter, Warning, "No font has this character."},
	{RightToLeft, Warning, "Text in a script that runs from right to left would print in the wrong order."},
	{DoesNotFit, Warning, "A table or board is too large for the page, and is divided or printed very small."},
	{WordCut, Warning, "A word is wider than its column and has no place to break, so it is cut."},
	{WhiteSpace, Note, "Lines are left empty before a forced break, and only the editor can fill them."},
	{PageCount, Warning, "The issue cannot be fitted to `page.count`, or an advert cannot have its page."},
	{CoarsePicture, Warning, "A picture has too few pixels to print well at its size."},
	{AddedPages, Warning, "Blank pages were added to make a booklet."},
	{Rebound, Note, "A volume sets an issue on other pages than it has alone."},
}

func severityOf(code Code) Severity {
	for _, k := range Kinds {
		if k.Code == code {
			return k.Severity
		}
	}
	return Error
}
