chart: chits
title: Initiative Chits
rule: "5.1"
provenance: sourced
heading: Pool
columns:
  - {id: chits, label: The ten chits}
rows:
  - {id: small, label: "Small Force, 9 flights or fewer", cells: [0 0 1 1 1 2 2 2 2 3]}
  - {id: large, label: "Large Force, 10 or more", cells: [1 2 2 2 3 3 4 4 4 5]}
notes:
  - "The mix is that of the sister game Red Storm."
