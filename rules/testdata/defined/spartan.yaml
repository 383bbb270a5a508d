name: Spartan Chess
parent: chess
start: lgkcckwl/hhhhhhhh/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1
check: {spare-kings: duple}
promotion-limit: {K: 2}
men:
  P: {en-passant: false}
  G: {name: general, moves: R F}
  W: {name: warlord, moves: B N}
  C: {name: captain, moves: W D}
  L: {name: lieutenant, moves: F A smW}
  H: {name: hoplite, moves: [fmF fcW, {betza: fmA, from: rank 2}], promotes: [K, G, W, C, L]}
