name: Game of the Amazons
start: 3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w - - 0 1
men:
  Q: {name: amazon, moves: mQ, figure: queen}
walls: {rule: arrow}
ends: {stalemate: loss}
