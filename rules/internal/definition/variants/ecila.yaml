name: Ecila
rules: unknown
caveat: Its rules were found only in part.
start: 4/4/4/4|4/4/4/4|4/4/4/4|4/4/4/4 w
men:
  K: {name: king}
  Q: {name: queen}
  R: {name: rook}
  B: {name: bishop}
  U: {name: unicorn}
  N: {name: narwhal}
  H: {name: horse, figure: knight}
  G: {name: hippogriff}
  W: {name: wyvern, figure: dragon}
notes:
  - By V. R. Parton, 1957. The 64 cells are a 2x2x2 array of 2x2x2 cubes, drawn as four levels. The players agree on the men and place them in turn. The letters are not Parton's.
  - A rook, bishop or unicorn changes one, two or three coordinates, either inside its cube or from cube to cube. The narwhal is rook and unicorn. The horse makes a rook's step between cubes and then a bishop's inside; the hippogriff ends with a unicorn's.
  - "Not found: the wyvern, the king, the aim and the names of the cells."
sources: [http://server.chessvariants.com/rules/ecila, Variant Chess 59]
