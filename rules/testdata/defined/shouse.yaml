name: S-House
parent: seirawan
gating: with-drops
captives: hand
