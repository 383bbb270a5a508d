name: Atlantis Chess
parent: chess
walls: {rule: edge, instead: true, shield: false}
