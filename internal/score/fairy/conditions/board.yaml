# Conditions that need no rule of their own. See the type entry for the keys.
- {names: [Holes, Hole, Loch, Trou], takes: squares, puts: "*"}
- {names: [Promotion only to, PromOnly, UmwandlungNur, PromSeul], takes: men, promotions: true}
