# Crisis: Sinai 1973: the counters. docs/file-formats.md describes the keys.
# Unit numbers and parentage are sourced; values are reconstructed unless a kind says otherwise.
counters: crisis

kinds:  # combat and antitank run from full strength down, a figure for each step
  il_tank: {name: Tank battalion, arm: tank, size: battalion, move: tracked, ma: 15, combat: [6, 4, 3, 1], pool: tank, note: "Printed: 6, 4"}
  il_ti67: {name: Ti-67 tank battalion, arm: tank, size: battalion, move: tracked, ma: 15, combat: [6, 4, 3, 1], pool: ti67, note: As other tanks}
  il_sherman: {name: Sherman tank battalion, arm: tank, size: battalion, move: tracked, ma: 12, combat: [4, 3, 3, 1], pool: tank, remnant_ma: 15}
  il_tank_co2: {name: Tank company, arm: tank, size: company, move: tracked, ma: 15, combat: [2], pool: tank, provenance: printed}
  il_tank_co1: {name: Tank company, arm: tank, size: company, move: tracked, ma: 15, combat: [1], pool: tank, provenance: printed}
  il_ti67_co2: {name: Ti-67 tank company, arm: tank, size: company, move: tracked, ma: 15, combat: [2], pool: ti67, provenance: derived}
  il_ti67_co1: {name: Ti-67 tank company, arm: tank, size: company, move: tracked, ma: 15, combat: [1], pool: ti67, provenance: derived}
  il_recon: {name: Armored recon battalion, arm: recon, size: battalion, move: tracked, ma: 18, combat: [4, 2], antitank: [1, 1], pool: tank, traits: [mech]}
  il_amph_recon: {name: Amphibious recon battalion, arm: recon, size: battalion, move: tracked, ma: 15, combat: [2, 1], antitank: [1, 0], pool: tank, traits: [mech, amphibious, infiltrator]}
  il_mech: {name: Mechanized battalion, arm: infantry, size: battalion, move: tracked, ma: 15, combat: [4, 2], antitank: [2, 1], pool: infantry, traits: [mech]}
  il_halftrack: {name: Halftrack battalion, arm: infantry, size: battalion, move: tracked, ma: 12, combat: [3, 2], antitank: [2, 1], pool: infantry, traits: [mech, halftrack]}
  il_motor: {name: Motorized battalion, arm: infantry, size: battalion, move: motorized, ma: 15, combat: [2, 1], antitank: [1, 1], pool: infantry}
  il_leg: {name: Infantry battalion, arm: infantry, size: battalion, move: leg, ma: 6, combat: [2, 1], antitank: [1, 1], pool: infantry}
  il_para: {name: Parachute battalion, arm: infantry, size: battalion, move: leg, ma: 6, combat: [4, 2], antitank: [2, 1], pool: infantry, traits: [parachute]}
  il_commando: {name: Commando company, arm: infantry, size: company, move: leg, ma: 8, combat: [1], antitank: [1], traits: [commando]}
  il_at: {name: Antitank company, arm: antitank, size: company, move: motorized, ma: 15, combat: [1, 1], antitank: [2, 1], pool: antitank, upgrade: il_tow}
  il_tow: {name: TOW antitank company, arm: antitank, size: company, move: motorized, ma: 15, combat: [1, 1], antitank: [6, 3], pool: antitank}
  il_div_arty: {name: Divisional artillery, arm: artillery, size: battalion, move: tracked, ma: 12, combat: [2, 1], defends_only: true, pool: artillery, range: 4, traits: [mortars], note: "Printed: 2"}
  il_soc_arty: {name: Heavy artillery, arm: artillery, size: battalion, move: tracked, ma: 12, combat: [1, 1], defends_only: true, pool: artillery, range: 8}
  il_engineer: {name: Engineer battalion, arm: engineer, size: battalion, move: leg, ma: 6, combat: [2, 1], antitank: [1, 0]}
  il_gilowa: {name: Gilowa ferries, arm: ferry, size: battalion, move: motorized, ma: 10, combat: [0, 0], defends_only: true}
  il_uniflote: {name: Uniflote bridge, arm: bridging, size: battalion, move: motorized, ma: 6, combat: [0], defends_only: true, towed_ma: 4, bridge: uniflote, traits: [road_only], provenance: printed}
  il_prefab: {name: Prefabricated bridge, arm: bridging, size: battalion, move: motorized, ma: 0, combat: [0], defends_only: true, towed_ma: 2, bridge: prefab, traits: [road_only], provenance: printed}
  il_garrison: {name: Garrison, arm: garrison, size: company, move: leg, ma: 0, combat: [1], antitank: [1], note: "Printed: 1 step"}
  il_bde_hq: {name: Brigade HQ, arm: hq, move: tracked, ma: 15, combat: [1], defends_only: true, level: brigade, radius: [3, 2]}
  il_div_hq: {name: Division HQ, arm: hq, move: tracked, ma: 15, combat: [1], defends_only: true, level: division, radius: [10, 8]}
  il_front_hq: {name: Front HQ, arm: hq, move: tracked, ma: 12, combat: [1], defends_only: true, level: front, radius: [24, 18]}
  apc: {name: APCs, arm: transport, size: battalion, move: tracked, ma: 15, combat: [1, 1], defends_only: true, pool: transport, traits: [mech]}
  halftrack: {name: Halftracks, arm: transport, size: battalion, move: tracked, ma: 12, combat: [1, 1], defends_only: true, pool: transport, traits: [mech, halftrack]}
  truck: {name: Trucks, arm: transport, size: battalion, move: motorized, ma: 15, combat: [0, 0], defends_only: true, pool: transport}
  bus: {name: Buses, arm: transport, size: battalion, move: motorized, ma: 15, combat: [0, 0], defends_only: true, pool: transport, traits: [road_only]}
  eg_tank_bde: {name: Tank brigade, arm: tank, size: brigade, move: tracked, ma: 15, combat: [9, 7, 4, 2], antitank: [2, 2, 1, 0], pool: tank}
  eg_t62_bde: {name: T-62 tank brigade, arm: tank, size: brigade, move: tracked, ma: 15, combat: [10, 7, 5, 2], antitank: [2, 2, 1, 0], pool: tank}
  eg_inf_bde: {name: Infantry brigade, arm: infantry, size: brigade, move: leg, ma: 6, combat: [8, 6, 4, 2], antitank: [6, 6, 4, 2], pool: infantry}
  eg_inf_bde_b: {name: Infantry brigade, arm: infantry, size: brigade, move: leg, ma: 6, combat: [8, 6, 4, 2], antitank: [3, 3, 2, 1], pool: infantry}
  eg_mot_bde: {name: Motorized brigade, arm: infantry, size: brigade, move: motorized, ma: 15, combat: [8, 6, 4, 2], antitank: [3, 3, 2, 1], pool: infantry}
  eg_mech_bde: {name: Mechanized brigade, arm: infantry, size: brigade, move: tracked, ma: 15, combat: [8, 6, 4, 2], antitank: [4, 4, 3, 1], pool: infantry, traits: [mech, halftrack]}
  eg_para_bde: {name: Parachute brigade, arm: infantry, size: brigade, move: leg, ma: 6, combat: [6, 3], antitank: [4, 2], pool: infantry, traits: [parachute]}
  eg_airmob_bde: {name: Airmobile brigade, arm: infantry, size: brigade, move: leg, ma: 6, combat: [4, 2], antitank: [3, 2], pool: infantry, traits: [airmobile]}
  eg_tank_bn3: {name: Tank battalion, arm: tank, size: battalion, move: tracked, ma: 15, combat: [3], pool: tank, provenance: printed}
  eg_tank_bn2: {name: Tank battalion, arm: tank, size: battalion, move: tracked, ma: 15, combat: [2], pool: tank, provenance: printed}
  eg_inf_bn_a2: {name: Infantry battalion, arm: infantry, size: battalion, move: leg, ma: 6, combat: [2], antitank: [2], pool: infantry, note: "Printed: 2-6"}
  eg_inf_bn_a1: {name: Infantry battalion, arm: infantry, size: battalion, move: leg, ma: 6, combat: [2], antitank: [1], pool: infantry, note: "Printed: 2-6"}
  eg_mot_bn: {name: Motorized battalion, arm: infantry, size: battalion, move: motorized, ma: 15, combat: [2], antitank: [1], pool: infantry, note: "Printed: 2-15"}
  eg_mech_bn_a2: {name: Mechanized battalion, arm: infantry, size: battalion, move: tracked, ma: 15, combat: [2], antitank: [2], pool: infantry, traits: [mech, halftrack], note: "Printed: 2-15"}
  eg_mech_bn_a1: {name: Mechanized battalion, arm: infantry, size: battalion, move: tracked, ma: 15, combat: [2], antitank: [1], pool: infantry, traits: [mech, halftrack], note: "Printed: 2-15"}
  eg_amph_bn: {name: Amphibious battalion, arm: infantry, size: battalion, move: tracked, ma: 15, combat: [2], antitank: [2], pool: infantry, traits: [mech, amphibious]}
  eg_recon_bn: {name: Recon battalion, arm: recon, size: battalion, move: tracked, ma: 18, combat: [1], antitank: [1], pool: tank, traits: [mech]}
  eg_commando: {name: Commando battalion, arm: infantry, size: battalion, move: leg, ma: 8, combat: [1], antitank: [2], traits: [commando]}
  eg_at_bn: {name: Antitank battalion, arm: antitank, size: battalion, move: motorized, ma: 15, combat: [1], antitank: [4], pool: antitank}
  eg_div_arty: {name: Artillery brigade, arm: artillery, size: brigade, move: motorized, ma: 12, combat: [1, 1], antitank: [1, 0], defends_only: true, pool: artillery, range: 4}
  eg_army_arty: {name: Heavy artillery brigade, arm: artillery, size: brigade, move: motorized, ma: 12, combat: [2, 1], antitank: [1, 0], defends_only: true, pool: artillery, range: 6}
  eg_rocket: {name: Rocket brigade, arm: artillery, size: brigade, move: motorized, ma: 12, combat: [2, 1], defends_only: true, pool: artillery, range: 4, traits: [rocket]}
  eg_engineer: {name: Engineer battalion, arm: engineer, size: battalion, move: leg, ma: 6, combat: [1]}
  eg_pmp: {name: PMP bridge, arm: bridging, size: battalion, move: motorized, ma: 6, combat: [0], defends_only: true, towed_ma: 4, bridge: pmp, traits: [road_only], provenance: printed}
  eg_tpp: {name: TPP bridge, arm: bridging, size: battalion, move: motorized, ma: 6, combat: [0], defends_only: true, towed_ma: 4, bridge: tpp, traits: [road_only], provenance: printed}
  eg_lpp: {name: LPP bridge, arm: bridging, size: battalion, move: motorized, ma: 6, combat: [0], defends_only: true, towed_ma: 4, bridge: lpp, traits: [road_only], provenance: printed}
  ally_tank_bde: {name: Tank brigade, arm: tank, size: brigade, move: tracked, ma: 15, combat: [7, 3], antitank: [1, 0], pool: tank}
  ally_mech_bde: {name: Mechanized brigade, arm: infantry, size: brigade, move: tracked, ma: 15, combat: [5, 3], antitank: [2, 1], pool: infantry, traits: [mech, halftrack]}
  ally_mot_bde: {name: Motorized brigade, arm: infantry, size: brigade, move: motorized, ma: 15, combat: [4, 2], antitank: [1, 1], pool: infantry}
  ally_inf_bde: {name: Infantry brigade, arm: infantry, size: brigade, move: leg, ma: 6, combat: [3, 2], antitank: [1, 1], pool: infantry}
  ally_inf_bn: {name: Infantry battalion, arm: infantry, size: battalion, move: leg, ma: 6, combat: [1], antitank: [1], pool: infantry}
  eg_inf_hq: {name: Infantry division HQ, arm: hq, move: tracked, ma: 12, combat: [1], defends_only: true, level: division, radius: [5, 4]}
  eg_mobile_hq: {name: Mobile division HQ, arm: hq, move: tracked, ma: 15, combat: [1], defends_only: true, level: division, radius: [6, 4]}
  eg_army_hq: {name: Army HQ, arm: hq, move: tracked, ma: 12, combat: [1], defends_only: true, level: army}
  eg_force_hq: {name: Force HQ, arm: hq, move: tracked, ma: 12, combat: [1], defends_only: true, level: force}
  commander: {name: Commander, arm: commander, move: tracked, ma: 18, combat: [0], defends_only: true}

breakdowns:  # by the parent's steps; of kinds joined by | the owner picks one
  il_tank:
    4: [il_tank_co2, il_tank_co1, il_tank_co1, il_tank_co1]
    3: [il_tank_co2, il_tank_co1, il_tank_co1]
  il_ti67:
    4: [il_ti67_co2, il_ti67_co1, il_ti67_co1, il_ti67_co1]
    3: [il_ti67_co2, il_ti67_co1, il_ti67_co1]
  eg_tank_bde:
    4: [eg_tank_bn3, eg_tank_bn2, eg_tank_bn2, eg_mech_bn_a2|eg_mech_bn_a1]
  eg_t62_bde:
    4: [eg_tank_bn3, eg_tank_bn2, eg_tank_bn2, eg_mech_bn_a2|eg_mech_bn_a1]
  eg_inf_bde:
    4: [eg_tank_bn2, eg_inf_bn_a2|eg_inf_bn_a1, eg_inf_bn_a2|eg_inf_bn_a1, eg_inf_bn_a2|eg_inf_bn_a1]
    3: [eg_inf_bn_a2|eg_inf_bn_a1, eg_inf_bn_a2|eg_inf_bn_a1, eg_inf_bn_a2|eg_inf_bn_a1]
    2: [eg_inf_bn_a2|eg_inf_bn_a1, eg_inf_bn_a2|eg_inf_bn_a1]
  eg_inf_bde_b:
    4: [eg_tank_bn2, eg_inf_bn_a2|eg_inf_bn_a1, eg_inf_bn_a2|eg_inf_bn_a1, eg_inf_bn_a2|eg_inf_bn_a1]
    3: [eg_inf_bn_a2|eg_inf_bn_a1, eg_inf_bn_a2|eg_inf_bn_a1, eg_inf_bn_a2|eg_inf_bn_a1]
    2: [eg_inf_bn_a2|eg_inf_bn_a1, eg_inf_bn_a2|eg_inf_bn_a1]
  eg_mot_bde:
    4: [eg_tank_bn2, eg_mot_bn, eg_mot_bn, eg_mot_bn]
    3: [eg_mot_bn, eg_mot_bn, eg_mot_bn]
    2: [eg_mot_bn, eg_mot_bn]
  eg_mech_bde:
    4: [eg_tank_bn2, eg_mech_bn_a2|eg_mech_bn_a1, eg_mech_bn_a2|eg_mech_bn_a1, eg_mech_bn_a2|eg_mech_bn_a1]
    3: [eg_mech_bn_a2|eg_mech_bn_a1, eg_mech_bn_a2|eg_mech_bn_a1, eg_mech_bn_a2|eg_mech_bn_a1]
    2: [eg_mech_bn_a2|eg_mech_bn_a1, eg_mech_bn_a2|eg_mech_bn_a1]

breakdown_counters:
  israeli: {il_tank_co2: 9, il_tank_co1: 27, il_ti67_co2: 1, il_ti67_co1: 3}
  arab: {eg_tank_bn3: 3, eg_tank_bn2: 20, eg_inf_bn_a2: 15, eg_inf_bn_a1: 9, eg_mot_bn: 3, eg_mech_bn_a2: 5, eg_mech_bn_a1: 10}

conversions:  # 6.3.3: carrier and infantry, then what each becomes
  - [halftrack, il_motor, truck, il_halftrack]
  - [apc, il_motor, truck, il_mech]
  - [apc, il_halftrack, halftrack, il_mech]

formations:  # in a striped one, the units answer to its HQ alone
  - id: il-soc
    name: Southern Command
    side: israeli
    striped: true
    units:
      - {id: HQ-SoC, kind: il_front_hq, title: SoC, name: Southern Command HQ}
      - {id: Gonen, kind: commander, title: Gonen, name: Gonen, rating: 0}
      - {id: BarLev, kind: commander, title: Bar-Lev, name: Bar-Lev, rating: 1}
      - {id: ArtSoC1, kind: il_soc_arty, title: 1/SoC, name: 1/SoC Arty}
      - {id: ArtSoC2, kind: il_soc_arty, title: 2/SoC, name: 2/SoC Arty}
      - {id: ArtSoC3, kind: il_soc_arty, title: 3/SoC, name: 3/SoC Arty}
      - {id: Eng605, kind: il_engineer, title: 605, name: 605 Eng}
      - {id: Eng630, kind: il_engineer, title: 630, name: 630 Eng}
      - {id: Gilowa, kind: il_gilowa, title: Gilowa, name: Gilowa}
      - {id: Uniflote1, kind: il_uniflote, title: 1, name: Uniflote 1}
      - {id: Uniflote2, kind: il_uniflote, title: 2, name: Uniflote 2}
      - {id: Prefab, kind: il_prefab, title: Prefab, name: Prefabricated Bridge}
      - {id: HaSinat, kind: il_amph_recon, title: Ha Sinat, name: Ha Sinat Recon Bn}
      - {id: Matkal, kind: il_commando, title: Matkal, name: Matkal Commandos}
  - id: il-252
    name: 252 Div
    side: israeli
    striped: true
    units:
      - {id: HQ-252, kind: il_div_hq, title: 252, name: 252 Div HQ}
      - {id: Mandler, kind: commander, title: Mandler, name: Mandler, rating: 1}
      - {id: Art252a, kind: il_div_arty, title: a/252, name: a/252 Arty}
      - {id: Art252b, kind: il_div_arty, title: b/252, name: b/252 Arty}
      - {id: Art252c, kind: il_div_arty, title: c/252, name: c/252 Arty}
      - {id: Rec424, kind: il_recon, title: 424, name: 424 Recon Bn}
      - {id: Eng252, kind: il_engineer, title: 252, name: 252 Eng}
      - {id: AT252, kind: il_at, title: 252, name: 252 AT Coy}
  - id: il-162
    name: 162 Div
    side: israeli
    striped: true
    units:
      - {id: HQ-162, kind: il_div_hq, title: 162, name: 162 Div HQ}
      - {id: Adan, kind: commander, title: Adan, name: Adan, rating: 2}
      - {id: Art162a, kind: il_div_arty, title: a/162, name: a/162 Arty}
      - {id: Art162b, kind: il_div_arty, title: b/162, name: b/162 Arty}
      - {id: Art162c, kind: il_div_arty, title: c/162, name: c/162 Arty}
      - {id: Rec189, kind: il_recon, title: 189, name: 189 Recon Bn}
      - {id: Eng271, kind: il_engineer, title: 271, name: 271 Eng}
      - {id: AT162, kind: il_at, title: 162, name: 162 AT Coy}
  - id: il-143
    name: 143 Div
    side: israeli
    striped: true
    units:
      - {id: HQ-143, kind: il_div_hq, title: 143, name: 143 Div HQ}
      - {id: Sharon, kind: commander, title: Sharon, name: Sharon, rating: 2}
      - {id: Art143a, kind: il_div_arty, title: a/143, name: a/143 Arty}
      - {id: Art143b, kind: il_div_arty, title: b/143, name: b/143 Arty}
      - {id: Art143c, kind: il_div_arty, title: c/143, name: c/143 Arty}
      - {id: Rec87, kind: il_recon, title: 87, name: 87 Recon Bn}
      - {id: Eng229, kind: il_engineer, title: 229, name: 229 Eng}
      - {id: AT143, kind: il_at, title: 143, name: 143 AT Coy}
  - id: il-nammer
    name: Nammer Force
    side: israeli
    striped: true
    units:
      - {id: HQ-Nammer, kind: il_div_hq, title: Nammer, name: Nammer Force HQ}
      - {id: Sasson, kind: commander, title: Sasson, name: Sasson, rating: 1}
      - {id: ArtNammer, kind: il_div_arty, title: Nammer, name: Nammer Arty}
      - {id: ATNammer, kind: il_at, title: Nammer, name: Nammer AT Coy}
  - id: il-440
    name: 440 Div
    side: israeli
    striped: true
    units:
      - {id: HQ-440, kind: il_div_hq, title: 440, name: 440 Div HQ}
      - {id: Meron, kind: commander, title: Meron, name: Meron, rating: 1}
      - {id: Art440, kind: il_div_arty, title: 440, name: 440 Arty}
  - id: il-granit
    name: Granit Force
    side: israeli
    striped: true
    doubles: il-252
    units:
      - {id: HQ-Granit, kind: il_div_hq, title: Granit, name: Granit Force HQ}
      - {id: Granit, kind: commander, title: Granit, name: Granit, rating: 1}
  - id: il-14
    name: 14 Bde
    side: israeli
    units:
      - {id: HQ-14, kind: il_bde_hq, title: 14, name: 14 Bde HQ}
      - {id: Reshef, kind: commander, title: Reshef, name: Reshef, rating: 2}
      - {id: T9, kind: il_tank, title: 9, name: 9 Tank Bn}
      - {id: T52, kind: il_tank, title: 52, name: 52 Tank Bn}
      - {id: T184, kind: il_tank, title: 184, name: 184 Tank Bn}
  - id: il-401
    name: 401 Bde
    side: israeli
    units:
      - {id: HQ-401, kind: il_bde_hq, title: 401, name: 401 Bde HQ}
      - {id: Shomron, kind: commander, title: Shomron, name: Shomron, rating: 2}
      - {id: T46, kind: il_tank, title: 46, name: 46 Tank Bn}
      - {id: T79, kind: il_tank, title: 79, name: 79 Tank Bn}
      - {id: T195, kind: il_tank, title: 195, name: 195 Tank Bn}
  - id: il-460
    name: 460 Bde
    side: israeli
    units:
      - {id: HQ-460, kind: il_bde_hq, title: 460, name: 460 Bde HQ}
      - {id: Amir, kind: commander, title: Amir, name: Amir, rating: 1}
      - {id: T19, kind: il_tank, title: 19, name: 19 Tank Bn}
      - {id: T196, kind: il_tank, title: 196, name: 196 Tank Bn}
      - {id: T198, kind: il_tank, title: 198, name: 198 Tank Bn}
      - {id: M86, kind: il_mech, title: 86, name: 86 Mech Bn}
  - id: il-275
    name: 275 Bde
    side: israeli
    units:
      - {id: HQ-275, kind: il_bde_hq, title: 275, name: 275 Bde HQ}
      - {id: Noy, kind: commander, title: Noy, name: Noy, rating: 0}
      - {id: I68, kind: il_motor, title: 68, name: 68 Inf Bn}
  - id: il-217
    name: 217 Bde
    side: israeli
    units:
      - {id: HQ-217, kind: il_bde_hq, title: 217, name: 217 Bde HQ}
      - {id: Nir, kind: commander, title: Nir, name: Nir, rating: 1}
      - {id: T113, kind: il_tank, title: 113, name: 113 Tank Bn}
      - {id: T126, kind: il_tank, title: 126, name: 126 Tank Bn}
      - {id: T142, kind: il_tank, title: 142, name: 142 Tank Bn}
  - id: il-500
    name: 500 Bde
    side: israeli
    units:
      - {id: HQ-500, kind: il_bde_hq, title: 500, name: 500 Bde HQ}
      - {id: Keren, kind: commander, title: Keren, name: Keren, rating: 1}
      - {id: T429, kind: il_tank, title: 429, name: 429 Tank Bn}
      - {id: T430, kind: il_tank, title: 430, name: 430 Tank Bn}
      - {id: T433, kind: il_tank, title: 433, name: 433 Tank Bn}
  - id: il-421
    name: 421 Bde
    side: israeli
    units:
      - {id: HQ-421, kind: il_bde_hq, title: 421, name: 421 Bde HQ}
      - {id: Erez, kind: commander, title: Erez, name: Erez, rating: 2}
      - {id: T257, kind: il_tank, title: 257, name: 257 Tank Bn}
      - {id: T264, kind: il_tank, title: 264, name: 264 Tank Bn}
      - {id: T599, kind: il_tank, title: 599, name: 599 Tank Bn}
  - id: il-600
    name: 600 Bde
    side: israeli
    units:
      - {id: HQ-600, kind: il_bde_hq, title: 600, name: 600 Bde HQ}
      - {id: Raviv, kind: commander, title: Raviv, name: Raviv, rating: 1}
      - {id: T407, kind: il_tank, title: 407, name: 407 Tank Bn}
      - {id: T409, kind: il_tank, title: 409, name: 409 Tank Bn}
      - {id: T410, kind: il_tank, title: 410, name: 410 Tank Bn}
  - id: il-164
    name: 164 Bde
    side: israeli
    units:
      - {id: HQ-164, kind: il_bde_hq, title: 164, name: 164 Bde HQ}
      - {id: T104, kind: il_tank, title: 104, name: 104 Tank Bn}
      - {id: T106, kind: il_tank, title: 106, name: 106 Tank Bn}
      - {id: T183, kind: il_tank, title: 183, name: 183 Tank Bn}
  - id: il-875
    name: 875 Bde
    side: israeli
    units:
      - {id: HQ-875, kind: il_bde_hq, title: 875, name: 875 Bde HQ}
      - {id: T129, kind: il_sherman, title: 129, name: 129 Tank Bn}
      - {id: M89, kind: il_halftrack, title: 89, name: 89 Mech Bn}
      - {id: M121, kind: il_halftrack, title: 121, name: 121 Mech Bn}
  - id: il-11
    name: 11 Bde
    side: israeli
    units:
      - {id: HQ-11, kind: il_bde_hq, title: 11, name: 11 Bde HQ}
      - {id: T226, kind: il_sherman, title: 226, name: 226 Tank Bn}
      - {id: M54, kind: il_halftrack, title: 54, name: 54 Mech Bn}
      - {id: M128, kind: il_halftrack, title: 128, name: 128 Mech Bn}
  - id: il-204
    name: 204 Bde
    side: israeli
    units:
      - {id: HQ-204, kind: il_bde_hq, title: 204, name: 204 Bde HQ}
      - {id: T279, kind: il_tank, title: 279, name: 279 Tank Bn}
      - {id: M141, kind: il_halftrack, title: 141, name: 141 Mech Bn}
      - {id: IVilner, kind: il_motor, title: Vilner, name: Vilner Inf Bn}
  - id: il-274
    name: 274 Bde
    side: israeli
    units:
      - {id: HQ-274, kind: il_bde_hq, title: 274, name: 274 Bde HQ}
      - {id: T25, kind: il_ti67, title: 25, name: 25 Tank Bn}
      - {id: T227, kind: il_ti67, title: 227, name: 227 Tank Bn}
      - {id: T228, kind: il_ti67, title: 228, name: 228 Tank Bn}
  - id: il-35
    name: 35 Bde
    side: israeli
    units:
      - {id: HQ-35, kind: il_bde_hq, title: 35, name: 35 Bde HQ}
      - {id: Yairi, kind: commander, title: Yairi, name: Yairi, rating: 1}
      - {id: P890, kind: il_para, title: 890, name: 890 Para Bn}
      - {id: P202, kind: il_para, title: 202, name: 202 Para Bn}
      - {id: P450, kind: il_para, title: 450, name: 450 Para Bn}
  - id: il-247
    name: 247 Bde
    side: israeli
    units:
      - {id: HQ-247, kind: il_bde_hq, title: 247, name: 247 Bde HQ}
      - {id: Matt, kind: commander, title: Matt, name: Matt, rating: 2}
      - {id: P416, kind: il_para, title: 416, name: 416 Para Bn}
      - {id: P565, kind: il_para, title: 565, name: 565 Para Bn}
      - {id: P564, kind: il_para, title: 564, name: 564 Para Bn}
  - id: il-5
    name: 5 Bde
    side: israeli
    units:
      - {id: HQ-5, kind: il_bde_hq, title: 5, name: 5 Bde HQ}
      - {id: I105, kind: il_motor, title: 105, name: 105 Inf Bn}
      - {id: I171, kind: il_motor, title: 171, name: 171 Inf Bn}
      - {id: I172, kind: il_motor, title: 172, name: 172 Inf Bn}
      - {id: I173, kind: il_leg, title: 173, name: 173 Inf Bn}
  - id: il-composite
    name: Composite Bde
    side: israeli
    units:
      - {id: HQ-Composite, kind: il_bde_hq, title: Comp, name: Composite Bde HQ}
      - {id: Tamari, kind: commander, title: Tamari, name: Tamari, rating: 1}
  - id: il-other
    name: Unattached
    side: israeli
    units:
      - {id: TLapidot, kind: il_tank, title: Lapidot, name: Lapidot Tank Bn}
      - {id: T100, kind: il_tank, title: 100, name: 100 Tank Bn}
      - {id: T225, kind: il_ti67, title: 225, name: 225 Tank Bn}
      - {id: T182, kind: il_sherman, title: 182, name: 182 Tank Bn}
      - {id: T268, kind: il_sherman, title: 268, name: 268 Tank Bn}
      - {id: P582, kind: il_para, title: 582, name: 582 Para Bn}
      - {id: PShmulik, kind: il_para, title: Shmulik, name: Shmulik Para Bn}
      - {id: P48, kind: il_para, title: 48, name: 48 Para Bn}
      - {id: P469, kind: il_para, title: 469, name: 469 Para Bn}
      - {id: P50, kind: il_para, title: 50, name: 50 Para Bn}
      - {id: I9400, kind: il_leg, title: 9400, name: 9400 Inf Bn}
      - {id: APC1, kind: apc, title: 1, name: APCs 1}
      - {id: APC2, kind: apc, title: 2, name: APCs 2}
      - {id: APC3, kind: apc, title: 3, name: APCs 3}
      - {id: APC4, kind: apc, title: 4, name: APCs 4}
      - {id: HT1, kind: halftrack, title: 1, name: Halftracks 1}
      - {id: HT2, kind: halftrack, title: 2, name: Halftracks 2}
      - {id: HT3, kind: halftrack, title: 3, name: Halftracks 3}
      - {id: TruckI1, kind: truck, title: 1, name: Trucks 1}
      - {id: TruckI2, kind: truck, title: 2, name: Trucks 2}
      - {id: Bus1, kind: bus, title: 1, name: Buses 1}
      - {id: Bus2, kind: bus, title: 2, name: Buses 2}
      - {id: Magen, kind: commander, title: Magen, name: Magen, rating: 2}
  - id: il-garrisons
    name: Bar-Lev garrisons
    side: israeli
    units:
      - {id: Budapest, kind: il_garrison, title: Budapest, name: Budapest garrison}
      - {id: Orkal, kind: il_garrison, title: Orkal, name: Orkal garrison}
      - {id: Lahtzanit, kind: il_garrison, title: Lahtzanit, name: Lahtzanit garrison}
      - {id: Drora, kind: il_garrison, title: Drora, name: Drora garrison}
      - {id: Ketuba, kind: il_garrison, title: Ketuba, name: Ketuba garrison}
      - {id: Milano, kind: il_garrison, title: Milano, name: Milano garrison}
      - {id: Mifreket, kind: il_garrison, title: Mifreket, name: Mifreket garrison}
      - {id: Hizayon, kind: il_garrison, title: Hizayon, name: Hizayon garrison}
      - {id: Purkan, kind: il_garrison, title: Purkan, name: Purkan garrison}
      - {id: Matzmed, kind: il_garrison, title: Matzmed, name: Matzmed garrison}
      - {id: Lakekan, kind: il_garrison, title: Lakekan, name: Lakekan garrison}
      - {id: Botzer, kind: il_garrison, title: Botzer, name: Botzer garrison}
      - {id: Lituf, kind: il_garrison, title: Lituf, name: Lituf garrison}
      - {id: Mafzeah, kind: il_garrison, title: Mafzeah, name: Mafzeah garrison}
      - {id: Nisan, kind: il_garrison, title: Nisan, name: Nisan garrison}
      - {id: Masrek, kind: il_garrison, title: Masrek, name: Masrek garrison}
  - id: eg-port-said
    name: Port Said Force
    side: arab
    army: port_said
    units:
      - {id: HQ-PortSaid, kind: eg_force_hq, title: P Said, name: Port Said Force HQ}
      - {id: Inf30, kind: eg_inf_bde_b, title: 30, name: 30 Inf Bde}
      - {id: Inf135, kind: eg_inf_bde_b, title: 135, name: 135 Inf Bde}
      - {id: ArtPS, kind: eg_div_arty, title: P Said, name: Port Said Arty}
      - {id: Cdo203, kind: eg_commando, title: 203, name: 203 Cdo Bn}
      - {id: Cdo213, kind: eg_commando, title: 213, name: 213 Cdo Bn}
      - {id: EngPS, kind: eg_engineer, title: P Said, name: Port Said Eng}
      - {id: LPP1, kind: eg_lpp, title: 1, name: LPP 1}
  - id: eg-second
    name: 2nd Army
    side: arab
    army: second
    units:
      - {id: HQ-2Army, kind: eg_army_hq, title: 2 Army, name: 2nd Army HQ}
      - {id: Mamoun, kind: commander, title: Mamoun, name: Mamoun, rating: 1}
      - {id: Tank15, kind: eg_t62_bde, title: 15, name: 15 Tank Bde}
      - {id: Tank24, kind: eg_tank_bde, title: 24, name: 24 Tank Bde}
      - {id: Tank14, kind: eg_tank_bde, title: 14, name: 14 Tank Bde}
      - {id: Para182, kind: eg_para_bde, title: 182, name: 182 Para Bde}
      - {id: Art2A1, kind: eg_army_arty, title: 1/2A, name: 1/2A Arty}
      - {id: Art2A2, kind: eg_army_arty, title: 2/2A, name: 2/2A Arty}
      - {id: Rkt2A, kind: eg_rocket, title: 2A, name: 2nd Army Rockets}
      - {id: AT1Rgt, kind: eg_at_bn, title: 1 Rgt, name: 1 AT Rgt}
      - {id: Cdo256, kind: eg_commando, title: 256, name: 256 Cdo Bn}
      - {id: Cdo13, kind: eg_commando, title: 13, name: 13 Cdo Bn}
      - {id: Cdo73, kind: eg_commando, title: 73, name: 73 Cdo Bn}
      - {id: Cdo183, kind: eg_commando, title: 183, name: 183 Cdo Bn}
      - {id: Eng2A1, kind: eg_engineer, title: 1/2A, name: 1/2A Eng}
      - {id: Eng2A2, kind: eg_engineer, title: 2/2A, name: 2/2A Eng}
      - {id: Eng2A3, kind: eg_engineer, title: 3/2A, name: 3/2A Eng}
      - {id: PMP1, kind: eg_pmp, title: 1, name: PMP 1}
      - {id: PMP2, kind: eg_pmp, title: 2, name: PMP 2}
      - {id: PMP3, kind: eg_pmp, title: 3, name: PMP 3}
      - {id: TPP1, kind: eg_tpp, title: 1, name: TPP 1}
      - {id: TPP2, kind: eg_tpp, title: 2, name: TPP 2}
      - {id: TPP3, kind: eg_tpp, title: 3, name: TPP 3}
      - {id: LPP2, kind: eg_lpp, title: 2, name: LPP 2}
      - {id: TruckE1, kind: truck, title: 1, name: Trucks 1}
  - id: eg-third
    name: 3rd Army
    side: arab
    army: third
    units:
      - {id: HQ-3Army, kind: eg_army_hq, title: 3 Army, name: 3rd Army HQ}
      - {id: Wassel, kind: commander, title: Wassel, name: Wassel, rating: 1}
      - {id: Tank25, kind: eg_t62_bde, title: 25, name: 25 Tank Bde}
      - {id: Tank22, kind: eg_tank_bde, title: 22, name: 22 Tank Bde}
      - {id: Amph602, kind: eg_amph_bn, title: 602, name: 602 Amph Bn}
      - {id: Amph603, kind: eg_amph_bn, title: 603, name: 603 Amph Bn}
      - {id: Art3A1, kind: eg_army_arty, title: 1/3A, name: 1/3A Arty}
      - {id: Art3A2, kind: eg_army_arty, title: 2/3A, name: 2/3A Arty}
      - {id: Rkt3A, kind: eg_rocket, title: 3A, name: 3rd Army Rockets}
      - {id: AT3Rgt, kind: eg_at_bn, title: 3 Rgt, name: 3 AT Rgt}
      - {id: Cdo33, kind: eg_commando, title: 33, name: 33 Cdo Bn}
      - {id: Cdo43, kind: eg_commando, title: 43, name: 43 Cdo Bn}
      - {id: Cdo63, kind: eg_commando, title: 63, name: 63 Cdo Bn}
      - {id: Cdo143, kind: eg_commando, title: 143, name: 143 Cdo Bn}
      - {id: Eng3A1, kind: eg_engineer, title: 1/3A, name: 1/3A Eng}
      - {id: Eng3A2, kind: eg_engineer, title: 2/3A, name: 2/3A Eng}
      - {id: PMP4, kind: eg_pmp, title: 4, name: PMP 4}
      - {id: PMP5, kind: eg_pmp, title: 5, name: PMP 5}
      - {id: TPP4, kind: eg_tpp, title: 4, name: TPP 4}
      - {id: TPP5, kind: eg_tpp, title: 5, name: TPP 5}
      - {id: LPP3, kind: eg_lpp, title: 3, name: LPP 3}
      - {id: TruckE2, kind: truck, title: 2, name: Trucks 2}
  - id: eg-ghq
    name: GHQ Reserve
    side: arab
    army: ghq
    units:
      - {id: Tank35, kind: eg_tank_bde, title: 35, name: 35 Tank Bde}
      - {id: TankNasir, kind: eg_t62_bde, title: Nasir, name: Nasir Tank Bde}
      - {id: MechPGRD, kind: eg_mech_bde, title: PGRD, name: PGRD Mech Bde}
      - {id: Mot119, kind: eg_mot_bde, title: 119, name: 119 Mot Bde}
      - {id: Para170, kind: eg_para_bde, title: 170, name: 170 Para Bde}
      - {id: Airmob150, kind: eg_airmob_bde, title: 150, name: 150 Airmobile Bde}
      - {id: Cdo133, kind: eg_commando, title: 133, name: 133 Cdo Bn}
      - {id: Cdo223, kind: eg_commando, title: 223, name: 223 Cdo Bn}
      - {id: Cdo163, kind: eg_commando, title: 163, name: 163 Cdo Bn}
      - {id: Cdo83, kind: eg_commando, title: 83, name: 83 Cdo Bn}
      - {id: ArtGHQ, kind: eg_army_arty, title: GHQ, name: GHQ Arty}
      - {id: TruckE3, kind: truck, title: 3, name: Trucks 3}
  - id: eg-allies
    name: Arab allies
    side: arab
    army: allies
    units:
      - {id: AinJalut, kind: ally_inf_bde, title: Ain Jalut, name: Ain Jalut Bde}
      - {id: Kuwait, kind: ally_inf_bn, title: Kuwait, name: Kuwaiti Bn}
      - {id: Algeria8, kind: ally_tank_bde, title: 8 Alg, name: Algerian 8 Tank Bde}
      - {id: Libya3, kind: ally_mech_bde, title: 3 Lib, name: Libyan 3 Mech Bde}
      - {id: Morocco2, kind: ally_mot_bde, title: 2 Mor, name: Moroccan 2 Mot Bde}
  - id: eg-18
    name: 18 Div
    side: arab
    army: second
    striped: true
    units:
      - {id: HQ-E18, kind: eg_inf_hq, title: 18, name: 18 Div HQ}
      - {id: Ghali, kind: commander, title: Ghali, name: Ghali, rating: 1}
      - {id: Inf90, kind: eg_inf_bde, title: 90, name: 90 Inf Bde}
      - {id: Inf134, kind: eg_inf_bde, title: 134, name: 134 Inf Bde}
      - {id: Mech136, kind: eg_mech_bde, title: 136, name: 136 Mech Bde}
      - {id: ArtE18, kind: eg_div_arty, title: 18, name: 18 Arty}
      - {id: AT36, kind: eg_at_bn, title: 36, name: 36 AT Bn}
      - {id: EngE18a, kind: eg_engineer, title: a/18, name: a/18 Eng}
      - {id: EngE18b, kind: eg_engineer, title: b/18, name: b/18 Eng}
  - id: eg-2
    name: 2 Div
    side: arab
    army: second
    striped: true
    units:
      - {id: HQ-E2, kind: eg_inf_hq, title: 2, name: 2 Div HQ}
      - {id: AbuSaada, kind: commander, title: Abu Saada, name: Abu Saada, rating: 1}
      - {id: Inf4, kind: eg_inf_bde, title: 4, name: 4 Inf Bde}
      - {id: Inf120, kind: eg_inf_bde, title: 120, name: 120 Inf Bde}
      - {id: Mech117, kind: eg_mech_bde, title: 117, name: 117 Mech Bde}
      - {id: ArtE2, kind: eg_div_arty, title: 2, name: 2 Arty}
      - {id: AT33, kind: eg_at_bn, title: 33, name: 33 AT Bn}
      - {id: EngE2a, kind: eg_engineer, title: a/2, name: a/2 Eng}
      - {id: EngE2b, kind: eg_engineer, title: b/2, name: b/2 Eng}
  - id: eg-16
    name: 16 Div
    side: arab
    army: second
    striped: true
    units:
      - {id: HQ-E16, kind: eg_inf_hq, title: 16, name: 16 Div HQ}
      - {id: Hafez, kind: commander, title: Hafez, name: Hafez, rating: 1}
      - {id: Inf16, kind: eg_inf_bde, title: 16, name: 16 Inf Bde}
      - {id: Inf112, kind: eg_inf_bde, title: 112, name: 112 Inf Bde}
      - {id: Mech3, kind: eg_mech_bde, title: 3, name: 3 Mech Bde}
      - {id: ArtE16, kind: eg_div_arty, title: 16, name: 16 Arty}
      - {id: AT35, kind: eg_at_bn, title: 35, name: 35 AT Bn}
      - {id: EngE16a, kind: eg_engineer, title: a/16, name: a/16 Eng}
      - {id: EngE16b, kind: eg_engineer, title: b/16, name: b/16 Eng}
  - id: eg-7
    name: 7 Div
    side: arab
    army: third
    striped: true
    units:
      - {id: HQ-E7, kind: eg_inf_hq, title: 7, name: 7 Div HQ}
      - {id: Badawi, kind: commander, title: Badawi, name: Badawi, rating: 1}
      - {id: Inf8, kind: eg_inf_bde, title: 8, name: 8 Inf Bde}
      - {id: Inf12, kind: eg_inf_bde, title: 12, name: 12 Inf Bde}
      - {id: Mech11, kind: eg_mech_bde, title: 11, name: 11 Mech Bde}
      - {id: ArtE7, kind: eg_div_arty, title: 7, name: 7 Arty}
      - {id: AT34, kind: eg_at_bn, title: 34, name: 34 AT Bn}
      - {id: EngE7a, kind: eg_engineer, title: a/7, name: a/7 Eng}
      - {id: EngE7b, kind: eg_engineer, title: b/7, name: b/7 Eng}
  - id: eg-19
    name: 19 Div
    side: arab
    army: third
    striped: true
    units:
      - {id: HQ-E19, kind: eg_inf_hq, title: 19, name: 19 Div HQ}
      - {id: Afifi, kind: commander, title: Afifi, name: Afifi, rating: 1}
      - {id: Inf5, kind: eg_inf_bde, title: 5, name: 5 Inf Bde}
      - {id: Inf7, kind: eg_inf_bde, title: 7, name: 7 Inf Bde}
      - {id: Mech2, kind: eg_mech_bde, title: 2, name: 2 Mech Bde}
      - {id: ArtE19, kind: eg_div_arty, title: 19, name: 19 Arty}
      - {id: AT37, kind: eg_at_bn, title: 37, name: 37 AT Bn}
      - {id: EngE19a, kind: eg_engineer, title: a/19, name: a/19 Eng}
      - {id: EngE19b, kind: eg_engineer, title: b/19, name: b/19 Eng}
  - id: eg-21
    name: 21 Div
    side: arab
    army: ghq
    striped: true
    units:
      - {id: HQ-E21, kind: eg_mobile_hq, title: 21, name: 21 Div HQ}
      - {id: Tank1, kind: eg_tank_bde, title: 1, name: 1 Tank Bde}
      - {id: Mech18, kind: eg_mech_bde, title: 18, name: 18 Mech Bde}
      - {id: ArtE21, kind: eg_div_arty, title: 21, name: 21 Arty}
      - {id: AT654, kind: eg_at_bn, title: 654, name: 654 AT Bn}
      - {id: RecE9, kind: eg_recon_bn, title: 9, name: 9 Recon Bn}
  - id: eg-4
    name: 4 Div
    side: arab
    army: ghq
    striped: true
    units:
      - {id: HQ-E4, kind: eg_mobile_hq, title: 4, name: 4 Div HQ}
      - {id: Qabil, kind: commander, title: Qabil, name: Qabil, rating: 1}
      - {id: Tank2, kind: eg_tank_bde, title: 2, name: 2 Tank Bde}
      - {id: Tank3, kind: eg_tank_bde, title: 3, name: 3 Tank Bde}
      - {id: Mech6, kind: eg_mech_bde, title: 6, name: 6 Mech Bde}
      - {id: ArtE4, kind: eg_div_arty, title: 4, name: 4 Arty}
      - {id: AT653, kind: eg_at_bn, title: 653, name: 653 AT Bn}
      - {id: RecE8, kind: eg_recon_bn, title: 8, name: 8 Recon Bn}
  - id: eg-23
    name: 23 Div
    side: arab
    army: ghq
    striped: true
    units:
      - {id: HQ-E23, kind: eg_mobile_hq, title: 23, name: 23 Div HQ}
      - {id: Mech116, kind: eg_mech_bde, title: 116, name: 116 Mech Bde}
      - {id: Mech118, kind: eg_mech_bde, title: 118, name: 118 Mech Bde}
      - {id: ArtE23, kind: eg_div_arty, title: 23, name: 23 Arty}
      - {id: AT32, kind: eg_at_bn, title: 32, name: 32 AT Bn}
  - id: eg-6
    name: 6 Div
    side: arab
    army: third
    striped: true
    units:
      - {id: HQ-E6, kind: eg_mobile_hq, title: 6, name: 6 Div HQ}
      - {id: Mech1, kind: eg_mech_bde, title: 1, name: 1 Mech Bde}
      - {id: Mech113, kind: eg_mech_bde, title: 113, name: 113 Mech Bde}
      - {id: ArtE6, kind: eg_div_arty, title: 6, name: 6 Arty}
      - {id: AT31, kind: eg_at_bn, title: 31, name: 31 AT Bn}
  - id: eg-3
    name: 3 Div
    side: arab
    army: ghq
    striped: true
    units:
      - {id: HQ-E3, kind: eg_mobile_hq, title: 3, name: 3 Div HQ}
      - {id: Tank23, kind: eg_tank_bde, title: 23, name: 23 Tank Bde}
      - {id: Mech10, kind: eg_mech_bde, title: 10, name: 10 Mech Bde}
      - {id: Mech114, kind: eg_mech_bde, title: 114, name: 114 Mech Bde}
      - {id: ArtE3, kind: eg_div_arty, title: 3, name: 3 Arty}
      - {id: AT30, kind: eg_at_bn, title: 30, name: 30 AT Bn}

aircraft:  # figures run from full strength to damaged; the units are ID-1, ID-2 and so on
  Phantom: {name: Phantom, side: israeli, count: 5, pilot: -1, combat: [3, 2], cas: [1, 0.5], strike: [3, 2], mainstay: true}
  Skyhawk: {name: Skyhawk, side: israeli, count: 6, pilot: -1, combat: [1, 1], defends_only: true, cas: [2, 1], strike: [2, 1], mainstay: true}
  Mirage: {name: Mirage, side: israeli, count: 2, pilot: -2, combat: [3, 2]}
  Kfir: {name: Kfir, side: israeli, count: 1, pilot: -1, combat: [3, 2], cas: [1, 0.5], strike: [1, 1]}
  Mystere: {name: Mystère, side: israeli, count: 2, pilot: -1, combat: [1], cas: [1], strike: [1]}
  CH53: {name: CH-53, side: israeli, count: 1, pilot: 0, combat: [0, 0], defends_only: true, lift: [2, 1], helicopter: true}
  Frelon: {name: Frelon, side: israeli, count: 1, pilot: 0, combat: [0], defends_only: true, lift: [1], helicopter: true}
  Bell205: {name: Bell 205, side: israeli, count: 1, pilot: 0, combat: [0], defends_only: true, lift: [1], helicopter: true}
  Noratlas: {name: Noratlas, side: israeli, count: 1, pilot: 0, combat: [0, 0], defends_only: true, lift: [2, 1]}
  MiG21: {name: MiG-21, side: arab, count: 9, pilot: 1, combat: [2, 1]}
  MiG17: {name: MiG-17, side: arab, count: 6, pilot: 0, combat: [1], cas: [1], strike: [1]}
  Su7: {name: Su-7, side: arab, count: 5, pilot: 0, combat: [1], defends_only: true, cas: [1], strike: [2]}
  Su20: {name: Su-20, side: arab, count: 1, pilot: 0, combat: [1, 1], defends_only: true, cas: [1, 0.5], strike: [2, 1]}
  Mirage5: {name: Mirage 5, side: arab, count: 1, pilot: 0, combat: [2, 1], cas: [1, 0.5], strike: [2, 1]}
  Hunter: {name: Hunter, side: arab, count: 1, pilot: 0, combat: [1, 1], cas: [1, 0.5], strike: [2, 1]}
  Tu16: {name: Tu-16, side: arab, count: 1, pilot: 1, combat: [0, 0], defends_only: true, strike: [3, 2]}
  Mi8: {name: Mi-8, side: arab, count: 3, pilot: 0, combat: [0, 0], defends_only: true, lift: [2, 1], helicopter: true}
  An12: {name: An-12, side: arab, count: 1, pilot: 0, combat: [0, 0], defends_only: true, lift: [2, 1]}
