# Crisis: Sinai 1973: when and where the reinforcements come. It is reconstructed, but for the
# rules cited. A scenario skips whatever its set-up has.
schedule: crisis

arrivals:
  - turn: 1
    entries: [C, D]
    units: [HQ-460, Amir, T196, T198]
  - turn: 3
    entries: [A]
    units: [HQ-162, Adan, Art162a, Art162b, Art162c, Rec189, AT162, HQ-217, Nir, T113, T126, T142,
      T19, M86, Magen]
  - turn: 3
    entries: [C]
    units: [HQ-SoC, Gonen, ArtSoC1, ArtSoC2, ArtSoC3, HQ-143, Sharon, Art143a, Art143b, Art143c,
      Rec87, Eng229, AT143, HQ-421, Erez, T257, T264, T599]
  - turn: 4
    entries: [A]
    units: [HQ-500, Keren, T429, T430, T433, TLapidot]
  - turn: 4
    entries: [C]
    units: [HQ-600, Raviv, T407, T409, T410]
  - turn: 4
    entries: [D, E]
    units: [HQ-164, T104, T106, T183]
  - turn: 5
    entries: [A]
    units: [HQ-Nammer, Sasson, ArtNammer, ATNammer, HQ-204, T279, M141, HQ-11, T226, M54, M128]
  - turn: 5
    entries: [D, E]
    units: [HQ-875, T129, M89, M121]
  - turn: 6
    entries: [E, H]
    units: [HQ-35, Yairi, P890, P202, P450, T225]
  - turn: 7
    entries: [A]
    units: [IVilner]
  - turn: 7
    entries: [A, C]
    units: [HQ-274, T25, T227, T228, APC1]
  - turn: 9
    entries: [C]
    units: [HQ-247, Matt, P416, P565, P564, P582, Bus1, Bus2, Matkal]
  - turn: 9
    joins: HQ-SoC
    relieves: Gonen
    units: [BarLev]
  - turn: 11
    entries: [C]
    units: [Eng605, Eng630, Gilowa, APC2, HT1]
  - turn: 11
    how: town
    units: [Uniflote1, Uniflote2]
  - turn: 11
    how: assembly  # 15.2.2
    units: [Prefab]
  - turn: 15
    entries: [A, C]
    units: [T100, HT2, TruckI1]
  - turn: 19
    entries: [C]
    units: [PShmulik, APC3]
  - turn: 19
    entries: [E, H]
    units: [T182, I9400]
  - turn: 25
    entries: [C]
    units: [HaSinat, Eng271, HT3, TruckI2]
  - turn: 27
    entries: [C]
    units: [P48, P469, P50, APC4]
  - turn: 29
    entries: [A, C, D]
    units: [HQ-5, I105, I171, I172, I173, T268]
  - turn: 31
    joins: HQ-162  # 13.1.3
    units: [HQ-Composite, Tamari]

on_crossing:  # 4.4: when that HQ, or any Israeli division HQ, is west of the Canal
  - {units: [HQ-440, Meron, Art440]}
  - {units: [HQ-Granit, Granit], hq: HQ-252}

air:
  5: [Phantom-5, Skyhawk-6]
  7: [MiG21-9, MiG17-6, Su7-5]

airlifts: {arab: 9, israeli: 15}  # 21.1: the turns on which they begin, unless they are rolled for

ghq:
  - {box: A, released: 6, units: [HQ-E4, Qabil, Tank2, Tank3, Mech6, ArtE4, AT653, RecE8]}  # 13.2.1
  - {box: B, released: 7, units: [HQ-E21, Tank1, Mech18, ArtE21, AT654, RecE9]}  # 13.2.1
  - {box: C, units: [HQ-E23, Mech116, Mech118, ArtE23, AT32]}
  - box: D
    after_crossing: true
    costly: true  # 19.1.3
    units: [HQ-E3, Tank23, Mech10, Mech114, ArtE3, AT30, TankNasir, MechPGRD]
  - {box: E, units: [Tank35, Cdo133, Cdo223, ArtGHQ]}
  - {box: F, units: [Para170, Airmob150, TruckE3]}
  - {box: Optional, earliest: 23, delay: 2, units: [Algeria8, Libya3, Morocco2]}
  - {box: Red Sea, entries: [I], units: [Mot119, Cdo163, Cdo83]}
