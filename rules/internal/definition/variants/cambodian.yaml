name: Ouk Chaktrang
aliases: [Cambodian Chess, Ouk Chatrang, Ouk, Khmer Chess]
parent: makruk
start: rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w DEde - 0 1
first-move: {in-check: false, lost-to: R}
men:
  K: {name: sdach, figure: makruk-khun, moves: [K, {betza: mfsN, first: true}]}
  M: {name: neang, figure: makruk-met, moves: [F, {betza: mfD, first: true}]}
  S: {name: koul, figure: makruk-khon}
  N: {name: ses, figure: makruk-ma}
  R: {name: tuuk, figure: makruk-ruea}
  P: {name: trey, figure: makruk-bia}
notes: The counting rules, which draw an ending that is not won in time, are not applied.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
