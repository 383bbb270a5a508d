# Conditions that need no rule of their own. See the type entry for the keys.
- {names: [Holes, Hole, Loch, Trou], takes: squares, puts: "*"}
- {names: [Promotion only to, PromOnly, UWnur, PromSeul], takes: men, promotions: true}
