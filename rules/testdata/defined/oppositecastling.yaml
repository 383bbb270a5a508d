name: Opposite Castling
parent: chess
castling: {opposite: true}
