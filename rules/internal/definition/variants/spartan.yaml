name: Spartan Chess
parent: chess
sides: [Persian, Spartan]
start: lgkcckwl/hhhhhhhh/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1
check: {spare-kings: duple}
promotion-limit: {K: 2}
men:
  P: {en-passant: false}
  G: {name: general, figure: crowned-rook, moves: R F}
  W: {name: warlord, figure: archbishop, moves: B N}
  C: {name: captain, figure: spartan-captain, moves: W D}
  L: {name: lieutenant, moves: F A smW}
  H: {name: hoplite, moves: [fmF fcW, {betza: fmA, from: rank 2}], promotes: [K, G, W, C, L]}
notation: {optional-checks: true}
notes: By Steven Streetman.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
