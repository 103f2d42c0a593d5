chart: type-rolls
title: Aircraft Types of the Orders of Battle
rule: "28.31"
provenance: reconstructed
heading: One die
columns:
  - {id: cap, label: CAP}
  - {id: egrof, label: Egrof}
  - {id: strike, label: Strike}
  - {id: recon, label: Recon}
  - {id: deep, label: Deep}
  - {id: support, label: Support}
  - {id: mig, label: MiG}
rows:
  - {id: 2_or_less, label: 2 or less, cells: [f4e, f4e, f4e, rf4e, su7b, mig17f, mig21f13]}
  - {id: 3, label: 3, cells: [mirage_iiicj, f4e, f4e, rf4e, su7b, mig17f, mig21pfm]}
  - {id: 4_to_5, label: 4 to 5, cells: [mirage_iiicj, f4e, a4h, rf4e, su7b, mig17f, mig21pfm]}
  - {id: 6, label: 6, cells: [mirage_iiicj, f4e, a4h, rf4e, su20, su7b, mig21mf]}
  - {id: 7, label: 7, cells: [mirage_iiicj, a4h, a4n, rf4e, su20, su7b, mig21mf]}
  - {id: 8, label: 8, cells: [nesher, a4h, a4n, mirage_iiicj_r, mirage5, su7b, mig21mf]}
  - {id: 9, label: 9, cells: [nesher, a4n, a4n, mirage_iiicj_r, hunter, hunter, mig21mf]}
  - {id: 10_or_more, label: 10 or more, cells: [nesher, a4n, saar, mirage_iiicj_r, mig21mf, su20, mig21mf]}
notes:
  - "The CAP column is printed. A type whose counters are used up is rolled again."
