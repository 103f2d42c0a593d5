chart: events
title: Random Events Table
rule: "21"
provenance: reconstructed
heading: Two dice
columns:
  - {id: event, label: Event}
  - {id: effect, label: Effect}
rows:
  - {id: 2, label: 2, cells: [IAF fault, "One IAF flight has an aircraft damaged, or aborts"]}
  - {id: 3, label: 3, cells: [EAF fault, "One EAF flight has an aircraft damaged, or aborts"]}
  - {id: 4, label: 4, cells: [Fratricide, An Egyptian SAM fires at the nearest EAF counter]}
  - {id: 5, label: 5, cells: [Ambush, Medium flak fires at a low counter over enemy land]}
  - {id: 6, label: 6, cells: [EAF confusion, EAF detection is a column worse for two turns]}
  - {id: 7_to_15, label: 7 to 15, cells: [None, Nothing happens]}
  - {id: 16, label: 16, cells: [IAF confusion, IAF detection is a column worse for two turns]}
  - {id: 17, label: 17, cells: [Observer, A counter over enemy territory is detected]}
  - {id: 18, label: 18, cells: [Radar fault, A SAM or Fire Can radar shuts down]}
  - {id: 19, label: 19, cells: [Dust, Haze up to Low begins or ends]}
  - {id: 20, label: 20, cells: [Cloud, "A broken layer forms, or all cloud clears"]}
