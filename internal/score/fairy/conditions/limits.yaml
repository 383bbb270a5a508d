# Conditions that limit or lend moves. See the type entry for the keys.
- names: [Madrasi]
  keys: {conditions: {madrasi: true}}
  options:
    - {names: [Rex inclusive, RexInklusive, RexInclusif, RI], keys: {conditions: {madrasi: rex-inclusive}}}
- {names: [Isardam], keys: {conditions: {isardam: true}}}
- {names: [Patrol chess, Patrouille], keys: {conditions: {patrol: true}}}
- {names: [Checkless chess, OhneSchach, SansEchecs], keys: {conditions: {checkless: true}}}
- {names: [Exclusive chess, ExklusivSchach, EchecsExclusif], keys: {conditions: {exclusive: true}}}
- {names: [Grid chess, Gitterschach, Grille], keys: {conditions: {grid: true}, board: {grid: true}}}
- {names: [KoeKo, Kölner Kontaktschach], keys: {conditions: {koeko: true}}}
- {names: [SAT], keys: {conditions: {sat: true}}}
- {names: [No capture, OhneSchlag, SansPrises, No captures], keys: {conditions: {no-capture: true}}}
- {names: [Transmuted kings, TransmutierendeKoenige, RoisTransmutes, Transmuting kings], keys: {conditions: {transmuted-kings: true}}}
- {names: [Annan chess, AnnanSchach, AnnanEchecs], keys: {conditions: {annan: true}}}
- names: [Messigny chess, MessignySchach, EchecsMessigny]
  keys: {conditions: {messigny: true}}
  options:
    - {names: [Rex exclusive, RexExklusive, RexExclusif], keys: {conditions: {messigny: rex-exclusive}}}
- {names: [Imitator], takes: squares, puts: I, keys: {conditions: {imitator: $I}}}
- {names: [No promotion to imitator, NoIProm, OhneIUW, SansIProm], withholds: I}

- {names: [White edge mover, WeisserRandzueger, BlancBordCoup], keys: {conditions: {white-ends-on: edge}}}
- {names: [Black edge mover, SchwarzerRandzueger, NoirBordCoup], keys: {conditions: {black-ends-on: edge}}}

- {names: [White maximummer, WeisserLaengstzueger, BlancMaximum], keys: {conditions: {white-plays: longest}}}
- {names: [Black maximummer, SchwarzerLaengstzueger, NoirMaximum], keys: {conditions: {black-plays: longest}}}
- {names: [White minimummer, WeisserKuerzestzueger, BlancMinimum], keys: {conditions: {white-plays: shortest}}}
- {names: [Black minimummer, SchwarzerKuerzestzueger, NoirMinimum], keys: {conditions: {black-plays: shortest}}}
- {names: [Maximummer, Laengstzueger, Maximum], means: $defenderMaximummer}
- {names: [Minimummer, Kuerzestzueger, Minimum], means: $defenderMinimummer}
- {names: [Double maximummer, Doppellaengstzueger], keys: {conditions: {white-plays: longest, black-plays: longest}}}
