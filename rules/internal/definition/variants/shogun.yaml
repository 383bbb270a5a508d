name: Shogun Chess
parent: crazyhouse
start: rnb+fkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB+FKBNR[] w KQkq - 0 1
regions: {camp: last 3 ranks}
drops: {on: ranks 1-5}
promotion-limit: {+F: 1, +R: 1, +B: 1, +N: 1}
en-passant: {promotes: false}
men:
  Q: none
  F: {name: duchess, figure: fers, moves: F, promotes: {to: +F, may: camp, leaving: true}}
  R: {promotes: {to: +R, may: camp, leaving: true}}
  B: {promotes: {to: +B, may: camp, leaving: true}}
  N: {promotes: {to: +N, may: camp, leaving: true}}
  P: {drop-on: ranks 1-5, promotes: {to: +P, may: camp}}
  +F: {name: queen, written: [Q, +F], moves: Q}
  +R: {name: mortar, written: [M, +R], figure: chancellor, moves: RN}
  +B: {name: archbishop, written: [A, +B], moves: BN}
  +N: {name: general, written: [G, +N], figure: centaur, moves: KN}
  +P: {name: captain, written: [C, +P], moves: K}
notes: By Couch Tomato.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
