name: Joust
start: 8/8/8/4n3/3N4/8/8/8 w - - 0 1
men:
  N: {name: knight, moves: mN}
walls: {rule: behind}
ends: {stalemate: loss}
