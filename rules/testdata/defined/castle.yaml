name: Castle Chess
parent: chess
ends: {castling: {black: long}}
