name: Synochess
parent: chess
sides: [Kingdom, Dynasty]
start: rneakenr/8/1c4c1/1ss2ss1/8/8/PPPPPPPP/RNBQKBNR[ss] w KQ - 0 1
check: {facing: false, facing-on-ranks: false}
drops: {on: rank 4}
men:
  C: {name: cannon, moves: pR, hops: not C, takes: not C}
  S: {name: soldier, moves: fsW}
  E: {name: elephant, moves: FA}
  A: {name: adviser, moves: K}
ends: {goal: {men: K, on: last rank}, stalemate: loss}
notes: By Couch Tomato. That perpetual check loses is left to the players.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
