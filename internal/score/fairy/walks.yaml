# The kinds of man, by Popeye's English letters, with its German and French ones where they differ.
K: {fr: R, keys: {name: king, moves: K}}
Q: {de: D, fr: D, keys: {name: queen, moves: Q}}
R: {de: T, fr: T, keys: {name: rook, moves: R}}
B: {de: L, fr: F, keys: {name: bishop, moves: B}}
S: {fr: C, keys: {name: knight, moves: N}}
P: {de: B, pawn: [fmW, fcF], keys: {name: pawn}}
BP: {de: BB, fr: PB, pawn: [fmF, fcW], keys: {name: Berolina pawn, figure: pawn-180}}
DU: {fr: PI, no-promotion: true, keys: {name: dummy, figure: pawn-90, moves: none}}

# Leapers
WE: {fr: VI, keys: {name: wazir, figure: rook-180, moves: W}}
FE: {keys: {name: fers, figure: bishop-180, moves: F}}
DA: {keys: {name: dabbaba, figure: rook-180, moves: D}}
AL: {keys: {name: alfil, figure: bishop-180, moves: A}}
CA: {fr: CH, keys: {name: camel, figure: knight-270, moves: C}}
Z: {keys: {name: zebra, figure: knight-90, moves: Z}}
GI: {keys: {name: giraffe, figure: knight-90, moves: "(1,4)"}}
AN: {keys: {name: antelope, figure: knight-90, moves: "(3,4)"}}
GN: {fr: G, keys: {name: gnu, figure: knight-270, moves: N C}}
OK: {keys: {name: okapi, figure: knight-90, moves: N Z}}
BI: {keys: {name: bison, figure: knight-270, moves: C Z}}
SQ: {de: EI, fr: EC, keys: {name: squirrel, figure: knight-90, moves: N A D}}
EK: {fr: RE, keys: {name: erlking, figure: king-180, moves: K}}
MA: {keys: {name: mao, figure: knight-270, moves: nN}}
MO: {keys: {name: moa, figure: knight-90, moves: {betza: "t[FW]", least: 2}}}

# Riders
N: {keys: {name: nightrider, figure: knight-180, moves: NN}}
CR: {fr: CN, keys: {name: camelrider, figure: knight-270, moves: CC}}
ZR: {fr: ZN, keys: {name: zebrarider, figure: knight-90, moves: ZZ}}
RO: {keys: {name: rose, figure: knight-180, moves: qN}}
AM: {keys: {name: amazon, moves: Q N}}
EM: {de: KN, fr: IM, keys: {name: empress, figure: chancellor, moves: R N}}
PR: {keys: {name: princess, figure: archbishop, moves: B N}}
WA: {fr: V, keys: {name: waran, figure: rook-180, moves: R NN}}
ET: {fr: EL, keys: {name: elephant, figure: queen-90, moves: Q NN}}
EH:
  de: RD
  keys:
    name: edgehog
    figure: queen-90
    moves: [{betza: Q, from: edge, to: not edge}, {betza: Q, from: not edge, to: edge}]

# Hoppers
G: {fr: S, keys: {name: grasshopper, figure: queen-180, moves: gQ}}
RH: {de: TH, fr: ST, keys: {name: rookhopper, figure: rook-180, moves: gR}}
BH: {de: LH, fr: SF, keys: {name: bishophopper, figure: bishop-180, moves: gB}}
NH: {fr: SN, keys: {name: nightriderhopper, figure: knight-180, moves: gNN}}
LI: {keys: {name: lion, figure: queen-90, moves: pQ}}
RL: {de: TL, fr: TL, keys: {name: rook-lion, figure: rook-90, moves: pR}}
BL: {de: LL, fr: FL, keys: {name: bishop-lion, figure: bishop-90, moves: pB}}
NL: {keys: {name: nightrider-lion, figure: knight-90, moves: pNN}}
M: {de: EL, fr: E, keys: {name: moose, figure: queen-180, moves: {betza: Q, hop: moose}}}
EA: {de: AD, fr: AI, keys: {name: eagle, figure: queen-90, moves: {betza: Q, hop: eagle}}}
SW: {de: SP, fr: M, keys: {name: sparrow, figure: queen-270, moves: {betza: Q, hop: sparrow}}}
OR: {keys: {name: orix, figure: equihopper-90, moves: {betza: Q, hop: equihopper}}}
EQ: {fr: EA, widest: 10, keys: {name: equihopper, moves: {betza: "Q NN CC ZZ (1,4)0 (3,4)0", hop: equihopper}}}
L: {de: H, keys: {name: locust, figure: queen-270, moves: {betza: Q, hop: locust}}}
LR: {de: HT, fr: LT, keys: {name: rook-locust, figure: rook-270, moves: {betza: R, hop: locust}}}
LB: {de: HL, fr: LF, keys: {name: bishop-locust, figure: bishop-270, moves: {betza: B, hop: locust}}}
LN: {de: HN, keys: {name: nightrider-locust, figure: knight-270, moves: {betza: NN, hop: locust}}}

# The Chinese men, which hop only to capture, and the marine men, which take as locusts
LE: {keys: {name: leo, figure: queen-270, moves: mQ cpQ}}
PA: {keys: {name: pao, figure: rook-270, moves: mR cpR}}
VA: {keys: {name: vao, figure: bishop-270, moves: mB cpB}}
NA: {keys: {name: nao, figure: knight-270, moves: mNN cpNN}}
RA: {keys: {name: rao, figure: knight-90, moves: mqN cpqN}}
SI: {keys: {name: siren, figure: queen-90, moves: [mQ, {betza: Q, hop: locust}]}}
TR: {keys: {name: triton, figure: rook-90, moves: [mR, {betza: R, hop: locust}]}}
ND: {fr: NE, keys: {name: nereid, figure: bishop-90, moves: [mB, {betza: B, hop: locust}]}}

# Men whose rules are a condition's
I: {marker: true, keys: {name: imitator, moves: none, neutral: true}}
O: {listed: orphans, keys: {name: orphan, figure: pawn-270, moves: none}}
