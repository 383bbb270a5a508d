name: Ouk Chatrang
parent: makruk
first-move: {in-check: false, lost-to: R}
men:
  K: {moves: [K, {betza: mfsN, first: true}]}
  M: {moves: [F, {betza: mfD, first: true}]}
