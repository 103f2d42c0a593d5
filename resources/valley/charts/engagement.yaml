chart: engagement
title: Engagement Table, against Real AV
rule: BCS 5.2d
provenance: sourced
heading: Two dice, modified
columns:
  - {id: firer, label: Firer loses}
  - {id: target, label: Target loses}
  - {id: effect, label: Also}
rows:
  - {id: firer_loss, label: 5 or less, cells: [1, 0, traffic]}
  - {id: both_loss, label: 6 to 8, cells: [1, 1, none]}
  - {id: target_loss, label: 9 or more, cells: [0, 1, retreat]}
notes:
  - "A Firer beyond the Target's range ignores his loss and the Traffic."
  - Light AV never hurts a Hard Firer.
