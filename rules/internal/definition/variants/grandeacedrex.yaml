name: Grande Acedrex
aliases: [Grant Acedrex]
caveat: Reconstructions of this medieval game differ; this is that of Cazaux and Musser.
start: rlugcakcgulr/12/12/pppppppppppp/12/12/12/12/PPPPPPPPPPPP/12/12/RLUGCAKCGULR w Gg - 0 1
men:
  K: {name: king, royal: true, moves: [K, {betza: AD, first: true}]}
  A: {name: aanca, figure: eagle, moves: "t[FR]"}
  U: {name: unicorn, moves: "t[NB]"}
  L: {name: lion, moves: HC}
  G: {name: giraffe, moves: Z}
  C: {name: crocodile, moves: B}
  R: {name: rook, moves: R}
  P:
    name: pawn
    pawn: true
    moves: fmW fcF
    promotes:
      - {to: R, on: [a12, l12]}
      - {to: L, on: [b12, k12]}
      - {to: U, on: [c12, j12]}
      - {to: G, on: [d12, i12]}
      - {to: C, on: [e12, h12]}
      - {to: A, on: [f12, g12]}
ends: {stalemate: loss, bare-king: loss}
notes:
  - "Choices, following Wikipedia: a pawn has no double step, and the king's first leap has no special limits. Chessvariants.org allows the double step, and forbids a leap that captures, leaves check or crosses an attacked square."
  - "Choices where both are silent: a pawn on the king's file becomes an aanca, as in an older reading; the unicorn may stop after its leap; a bared king gets no reply; and the letters."
sources: [https://en.wikipedia.org/wiki/Grant_Acedrex, http://www.chessvariants.org/play/grantacedrex]
