chart: isolation
title: Isolation Chart
rule: BCS 3.6a
provenance: sourced
heading: The unit has
columns:
  - {id: supplied, label: Steps lost}
  - {id: blocked, label: If MSR Blocked}
rows:
  - {id: no_command, label: "A Safe Path, but is Out of Command", cells: [1, 2]}
  - {id: no_path, label: "No Safe Path, but is in Command Radius", cells: [1, 2]}
  - {id: neither, label: "No Safe Path, and is Out of Command", cells: [2, 3]}
notes:
  - Israelis and raiding commandos never suffer Isolation.
