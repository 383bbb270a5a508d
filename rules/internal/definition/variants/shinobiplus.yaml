name: Shinobi Plus
parent: shinobi
start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/4K3[JDFCLHM] w kq - 0 1
regions: {camp: {white: ranks 7-8, black: ranks 1-3}}
en-passant: {promotes: false}
men:
  F: {name: fox, moves: B W}
notes: Also written Shinobi+. That perpetual check loses is left to the players.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
