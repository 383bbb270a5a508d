# Conditions that act on or after a capture or a move. See the type entry for the keys.
- names: [Circe, Circé]
  keys: {effects: {circe: {}}}
  options:
    - {names: &inclusive [Rex inclusive, RexInklusive, RexInklusiv, RexInclusif, RexInclusiv], keys: {effects: {circe: {kings: true}}}}
    - {names: &exclusive [Rex exclusive, RexExklusive, RexExklusiv, RexExclusif], keys: {effects: {circe: {kings: false}}}}
    - {names: &mirror [Mirror, Spiegel, Malefique], keys: {effects: {circe: {mirror: true}}}}
    - {names: &file [File, Colonne], keys: {effects: {circe: {square: file}}}}
    - {names: &symmetry [Symmetry, Symmetrie, Symetrie], keys: {effects: {circe: {square: symmetry}}}}
    - {names: &antipodes [Antipodes, Antipoden], keys: {effects: {circe: {square: antipodes}}}}
    - {names: &pwc [PWC, Platzwechsel, Echange], keys: {effects: {circe: {square: pwc}}}}
    - {names: &equipollents [Equipollents], keys: {effects: {circe: {square: equipollents}}}}
    - {names: [Parrain], keys: {effects: {circe: {square: parrain}}, regions: &free-pawns {pawn-ranks: all}}}
    - {names: [Contra Parrain], keys: {effects: {circe: {square: parrain, mirror: true}}, regions: *free-pawns}}
    - {names: [Take&Make], keys: {effects: {circe: {square: take-and-make}}}}
    - {names: [Clone], changes-men: true, keys: {effects: {circe: {clone: true}}}}
    - {names: [Chameleon, Chamaeleon], changes-men: true, keys: {effects: {circe: {chameleon: true}}}}
    - {names: [Turncoats, Turncoat], keys: {effects: {circe: {turncoats: true}}}}
    - {names: [Assassin], keys: {effects: {circe: {occupied: assassin}}}}
    - {names: [Strict, Strikt, Stricte], keys: {effects: {circe: {occupied: strict}}}}
    - {names: [Relaxed, Locker, Relache], keys: {effects: {circe: {occupied: lost}}}}
    - &other-circe {names: [Einstein, ReversalEinstein, Couscous, Diagram, Diametral, Rank, Super, Cage, Volcanic, Parachute], refused: true}
- {names: [Mirror Circe, SpiegelCirce, CirceMalefique], means: Circe Mirror}
- {names: [File Circe], means: Circe File}
- {names: [Mirror File Circe, SpiegelFileCirce, FileCirceMalefique], means: Circe Mirror File}
- {names: [Symmetry Circe, SymmetrieCirce, CirceSymetrique], means: Circe Symmetry}
- {names: [Antipodean Circe, AntipodenCirce, CirceAntipoden], means: Circe Antipodes}
- {names: [PWC, PlatzwechselCirce, CirceEchange], means: Circe PWC}
- {names: [Equipollents Circe, CirceEquipollents], means: Circe Equipollents}
- {names: [Circe Parrain, ParrainCirce], means: Circe Parrain}
- {names: [Contra Parrain, KontraParrain], means: Circe ContraParrain}
- {names: [Circe Take&Make], means: Circe Take&Make}
- {names: [Circe Clone, CloneCirce], means: Circe Clone}
- {names: [Mirror Circe Clone, SpiegelCirceClone, CirceCloneMalefique], means: Circe Mirror Clone}
- {names: [Chameleon Circe, ChamaeleonCirce, CirceCameleon], means: Circe Chameleon}
- {names: [Circe Turncoats, TurncoatCirce], means: Circe Turncoats}
- {names: [Circe Double Agents, DoppelAgentenCirce], means: Circe Mirror Turncoats}
- {names: [Circe Assassin, AssassinCirce], means: Circe Assassin}

- names: [Anticirce]
  keys: {effects: {anticirce: {}}}
  options:
    - {names: [Calvet], keys: {effects: {anticirce: {cheylan: false}}}}
    - {names: [Cheylan], keys: {effects: {anticirce: {cheylan: true}}}}
    - {names: *inclusive, keys: {effects: {anticirce: {kings: true}}}}
    - {names: *exclusive, keys: {effects: {anticirce: {kings: false}}}}
    - {names: *mirror, keys: {effects: {anticirce: {mirror: true}}}}
    - {names: *file, keys: {effects: {anticirce: {square: file}}}}
    - {names: *symmetry, keys: {effects: {anticirce: {square: symmetry}}}}
    - {names: *antipodes, keys: {effects: {anticirce: {square: antipodes}}}}
    - {names: *pwc, keys: {effects: {anticirce: {square: pwc}}}}
    - {names: *equipollents, keys: {effects: {anticirce: {square: equipollents}}}}
    - &circe-only {names: [Assassin, Chameleon, Clone, Parrain, ContraParrain, Take&Make, Turncoats], refused: true}
    - *other-circe
- {names: [Mirror Anticirce, AntiSpiegelCirce, AntiCirceMalefique], means: Anticirce Mirror}
- {names: [File Anticirce, AntiFileCirce], means: Anticirce File}
- {names: [Mirror File Anticirce, AntiSpiegelFileCirce, AntiFileCirceMalefique], means: Anticirce Mirror File}
- {names: [Symmetry Anticirce, AntiSymmetrieCirce, AntiCirceSymetrique], means: Anticirce Symmetry}
- {names: [Antipodean Anticirce, AntiAntipodenCirce, AntiCirceAntipoden], means: Anticirce Antipodes}
- {names: [Equipollents Anticirce, AntiEquipollentsCirce, AntiCirceEquipollents], means: Anticirce Equipollents}

- names: [Mars Circe]
  keys: {effects: {mars-circe: {}}}
  options:
    - {names: *inclusive, keys: {effects: {mars-circe: {kings: true}}}}
    - {names: *exclusive, keys: {effects: {mars-circe: {kings: false}}}}
    - {names: *mirror, keys: {effects: {mars-circe: {mirror: true}}}}
    - {names: [File, Symmetry, Antipodes, PWC, Equipollents], refused: true}
    - *circe-only
    - *other-circe
- {names: [Mars Mirror Circe, MarsSpiegelCirce, MarsCirceMalefique], means: MarsCirce Mirror}

- {names: [Take&Make, Take&MakeChess, Take&MakeSchach, Take&MakeEchecs, T&M], keys: {effects: {take-and-make: true}}}
- {names: [Make&Take, Make&TakeChess, Make&TakeSchach, Make&TakeEchecs], keys: {effects: {make-and-take: true}}}
- {names: [Andernach, AndernachChess, AndernachSchach, EchecsAndernach], keys: {effects: {andernach: {anti: false}}}}
- {names: [Anti-Andernach, AntiAndernachChess, AntiAndernachSchach, EchecsAntiAndernach], keys: {effects: {andernach: {anti: true}}}}
- {names: [Ghost Chess, Geisterschach, EchecsGhost], gives: uncapturable, keys: {effects: {ghosts: {haunted: false}}}}
- {names: [Haunted Chess, Spukschach, EchecsHantes], keys: {effects: {ghosts: {haunted: true}}}}
- {names: [Chameleon Chess, ChamaeleonSchach, EchecsCameleon], changes-men: true, keys: {effects: {chameleon-chess: true}}}
- names: [Breton]
  keys: {effects: {breton: {}}}
  options:
    - {names: [Adverse], keys: {effects: {breton: {adverse: true}}}}
    - {names: [Chromatic, Chromatique, Chromatisch], keys: {effects: {breton: {chromatic: true}}}}
- {names: [Breton Adverse], means: Breton Adverse}
- names: [Magic squares, MagicSquare, MagischeFelder, CaseMagique]
  takes: squares
  keys: {effects: {magic-squares: {both: $}}, board: {marked: {both: $}}}
  options:
    - {names: [Type 1, Typ1, Type I], keys: {effects: {magic-type2: false}}}
    - {names: [Type 2, Typ2, Type II], keys: {effects: {magic-type2: true}}}
- names: [Einstein Chess, EinsteinSchach, EchecsEinstein]
  changes-men: true
  keys:
    effects: {ladder: [$P, $S, $B, $R, $Q]}
    castling: {after-ladder: true}
    regions: {pawn-ranks: all, double-step: ranks 1-2, triple-step: rank 1, promotion: [rank 1, not rank 1]}
- names: [Sentinelles, Sentinels]
  keys: {effects: {sentinels: {}}}
  options:
    - {names: [Pion propre], keys: {effects: {sentinels: {adverse: false}}}}
    - {names: [Pion advers, PionAdverse, EnPionAdverse, Adverse], keys: {effects: {sentinels: {adverse: true}}}}
    - {names: [Pion neutre], keys: {effects: {sentinels: {neutral: true}}}}
    - {names: [Para, ParaSentinelles], keys: {effects: {sentinels: {para: true}}}}
    - {names: [Maximum White, MaximumWeiss, MaximumBlanc], takes: number, keys: {effects: {sentinels: {white: $}}}}
    - {names: [Maximum Black, MaximumSchwarz, MaximumNoir], takes: number, keys: {effects: {sentinels: {black: $}}}}
    - {names: [Maximum total], takes: number, keys: {effects: {sentinels: {total: $}}}}
