name: Shogun Chess
parent: chess
start: rnb+fkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB+FKBNR[] w KQkq - 0 1
regions: {camp: last 3 ranks}
captives: hand
drops: {on: ranks 1-5}
promotion-limit: {+F: 1, +R: 1, +B: 1, +N: 1}
en-passant: {promotes: false}
men:
  Q: none
  F: {name: duchess, moves: F, promotes: {to: +F, may: camp, leaving: true}}
  R: {promotes: {to: +R, may: camp, leaving: true}}
  B: {promotes: {to: +B, may: camp, leaving: true}}
  N: {promotes: {to: +N, may: camp, leaving: true}}
  P: {drop-on: all, promotes: {to: +P, may: camp}}
  +F: {name: queen, moves: Q}
  +R: {name: mortar, moves: R N}
  +B: {name: archbishop, moves: B N}
  +N: {name: general, moves: K N}
  +P: {name: captain, moves: K}
