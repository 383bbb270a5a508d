name: Capablanca Random Chess
parent: capablanca
shuffle: mirrored
