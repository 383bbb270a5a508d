package syntax

// GameStyleKeys are the keys of a pgn block that say how its games are printed.
const GameStyleKeys = "clocks"
