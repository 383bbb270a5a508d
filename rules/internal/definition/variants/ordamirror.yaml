name: Orda Mirror
parent: orda
sides: [White, Gold]
start: lhafkahl/8/pppppppp/8/8/PPPPPPPP/8/LHAFKAHL w - - 0 1
men:
  Q: none
  R: none
  B: none
  N: none
  Y: none
  K: {name: khan}
  F: {name: falcon, figure: hawk, moves: mQ cN}
  P: {promotes: [F, H, L, A]}
notes: By Couch Tomato.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
