name: Bughouse
parent: crazyhouse
captives: partner
ends: {stalemate: loss}
