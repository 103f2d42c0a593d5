chart: replacements
title: Replacements Table
rule: VoT 1.2a
provenance: reconstructed
heading: One die
columns:
  - {id: israeli_av, label: Israel AV}
  - {id: israeli_other, label: Israel non-AV}
  - {id: sinai_av, label: Egypt AV}
  - {id: sinai_other, label: Egypt non-AV}
  - {id: golan_av, label: Syria AV}
  - {id: golan_other, label: Syria non-AV}
rows:
  - {id: one, label: 1, cells: [2, 1, 1, 3, 0, 1]}
  - {id: two, label: 2, cells: [3, 2, 1, 4, 1, 1]}
  - {id: three, label: 3, cells: [4, 2, 2, 5, 1, 2]}
  - {id: four, label: 4, cells: [4, 3, 2, 6, 2, 2]}
  - {id: five, label: 5, cells: [5, 3, 3, 7, 2, 3]}
  - {id: six, label: 6, cells: [6, 4, 3, 8, 3, 3]}
notes:
  - "Each side rolls once for each Front, from the second turn on."
  - "The Israeli and Egyptian columns were fitted by computer play to the strengths in the later set-ups."
