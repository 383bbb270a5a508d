name: Duck Chess
parent: chess
check: false
walls: {rule: duck}
ends: {stalemate: win}
