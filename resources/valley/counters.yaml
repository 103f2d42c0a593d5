# Valley of Tears: the counters. docs/file-formats.md describes the keys.
#
# The values of the Golan combat units are sourced (docs/components.md gives the credit). Those of
# the Sinai units and of every HQ are reconstructed, as are most aircraft capabilities.
# A unit's name is unique only within its Formation.

counters: valley

classes:
  il_tank_bn:
    provenance: sourced
    kind: armor
    picture: centurion
    steps: 3
    traits: [hard]
    deployed: {av: 8, av_type: red, ar: 4, range: 2, ma: 4, ma_type: tac}
    move: {av: 7, av_type: red, ar: 4, range: 2, ma: 16, ma_type: tac}
  il_tank_co:
    provenance: sourced
    kind: armor
    picture: centurion
    steps: 1
    traits: [hard]
    deployed: {av: 7, av_type: red, ar: 5, range: 2, ma: 4, ma_type: tac}
    move: {av: 6, av_type: red, ar: 5, range: 2, ma: 16, ma_type: tac}
  il_meteor_bn:
    provenance: sourced
    kind: armor
    picture: centurion
    steps: 3
    traits: [hard]
    deployed: {av: 8, av_type: red, ar: 4, range: 2, ma: 3, ma_type: tac}
    move: {av: 7, av_type: red, ar: 4, range: 2, ma: 12, ma_type: tac}
  il_sherman_bn:
    provenance: sourced
    kind: armor
    picture: sherman
    steps: 4
    traits: [hard]
    deployed: {av: 7, av_type: red, ar: 4, ma: 4, ma_type: tac}
    move: {av: 6, av_type: red, ar: 4, ma: 14, ma_type: tac}
  il_dual_bn:
    provenance: sourced
    kind: armor
    picture: centurion
    steps: 4
    traits: [hard]
    deployed: {arrow: true, av: 8, av_type: red, ar: 4, range: 2, ma: 4, ma_type: tac}
    move: {arrow: true, av: 7, av_type: red, ar: 4, range: 2, ma: 16, ma_type: tac}
  il_dual_mech_bn:
    provenance: sourced
    kind: mech
    steps: 4
    traits: [hard]
    deployed: {arrow: true, av: 8, av_type: red, ar: 4, ma: 4, ma_type: tac}
    move: {arrow: true, av: 7, av_type: red, ar: 4, ma: 16, ma_type: tac}
  il_mech_bn:
    provenance: sourced
    kind: mech
    steps: 6
    deployed: {arrow: true, ar: 3, ma: 4, ma_type: leg}
    move: {arrow: true, ar: 3, ma: 14, ma_type: tac}
  il_para_bn:
    provenance: sourced
    kind: airborne
    steps: 6
    traits: [airborne]
    deployed: {arrow: true, ar: 5, ma: 4, ma_type: leg}
    move: {ar: 4, ma: 8, ma_type: leg}
  il_fort:
    provenance: sourced
    kind: static
    picture: fort
    steps: 1
    traits: [hard, static, no_rebuild]
    move: {ar: 4, ma: 0, ma_type: leg}
  il_tiran_bn:
    provenance: reconstructed
    kind: armor
    picture: t55
    steps: 3
    traits: [hard]
    deployed: {av: 7, av_type: red, ar: 4, range: 2, ma: 4, ma_type: tac}
    move: {av: 6, av_type: red, ar: 4, range: 2, ma: 16, ma_type: tac}
    why: "captured T-55: its AV with Israeli crews and gunnery"
  il_tank_cav_bn:
    provenance: reconstructed
    kind: armored_cavalry
    steps: 4
    traits: [hard, recon]
    deployed: {arrow: true, av: 8, av_type: red, ar: 4, range: 2, ma: 4, ma_type: tac}
    move: {arrow: true, av: 7, av_type: red, ar: 4, range: 2, ma: 16, ma_type: tac}
    why: "as il_dual_bn, with the cavalry symbol its name implies"
  il_light_cav:
    provenance: reconstructed
    kind: armored_cavalry
    steps: 4
    traits: [recon]
    deployed: {arrow: true, ar: 4, ma: 4, ma_type: leg}
    move: {arrow: true, ar: 4, ma: 16, ma_type: tac}
    why: "picked scouts in carriers and jeeps, no tanks"
  il_inf_bn:
    provenance: reconstructed
    kind: infantry
    steps: 6
    deployed: {arrow: true, ar: 3, ma: 4, ma_type: leg}
    move: {ar: 2, ma: 12, ma_type: truck}
    why: reserve infantry in lorries
  il_amphib_bn:
    provenance: reconstructed
    kind: amphibious
    steps: 3
    traits: [amphibious]
    deployed: {arrow: true, av: 5, av_type: red, ar: 4, ma: 4, ma_type: tac}
    move: {arrow: true, av: 4, av_type: red, ar: 4, ma: 12, ma_type: tac}
    why: captured PT-76 and BTR-50; set-up 6.8 needs over 2 steps
  il_static_co:
    provenance: reconstructed
    kind: static
    steps: 1
    traits: [static, no_rebuild]
    move: {ar: 3, ma: 0, ma_type: leg}
    why: scratch guard company in the open
  il_roller_bridge:
    provenance: reconstructed
    kind: bridge
    steps: 6
    traits: [no_rebuild, towed]
    move: {ar: 0, ma: 2, ma_type: tac}
    why: took four days to drag 13 hexes, and outlasted the air raids; towing is printed (VoT 1.4c)
  il_pontoon_bridge:
    provenance: reconstructed
    kind: bridge
    steps: 6
    traits: [no_rebuild, towed]
    move: {ar: 0, ma: 4, ma_type: tac}
    why: reached the canal in two days, and outlasted the air raids; towing is printed
  il_ferry:
    provenance: reconstructed
    kind: ferry
    steps: 4
    traits: [no_rebuild]
    move: {ar: 0, ma: 12, ma_type: tac}
    why: self-propelled (printed); set-up 6.8 needs over 1 step
  t55_bn:
    provenance: sourced
    kind: armor
    picture: t55
    steps: 3
    traits: [hard]
    deployed: {av: 7, av_type: red, ar: 2, range: 2, ma: 4, ma_type: tac}
    move: {av: 6, av_type: red, ar: 2, ma: 16, ma_type: tac}
  t62_bn:
    provenance: sourced
    kind: armor
    picture: t62
    steps: 3
    traits: [hard]
    deployed: {av: 8, av_type: red, ar: 3, range: 2, ma: 4, ma_type: tac}
    move: {av: 7, av_type: red, ar: 3, ma: 16, ma_type: tac}
  t55_s_bn:
    provenance: sourced
    kind: armor
    picture: t55
    steps: 3
    traits: [hard]
    move: {av: 6, av_type: red, ar: 2, ma: 16, ma_type: tac}
    support: {av: 7, av_type: red}
  t62_s_bn:
    provenance: sourced
    kind: armor
    picture: t62
    steps: 3
    traits: [hard]
    move: {av: 7, av_type: red, ar: 3, ma: 16, ma_type: tac}
    support: {av: 8, av_type: red}
  tank_support:
    provenance: sourced
    kind: armor
    picture: t55
    steps: 5
    support: {av: 7, av_type: red}
  btr_bn:
    provenance: sourced
    kind: mech
    steps: 6
    deployed: {arrow: true, ar: 1, ma: 4, ma_type: leg}
    move: {av: 0, av_type: light, ar: 2, ma: 16, ma_type: tac}
  btr_good_bn:
    provenance: sourced
    kind: mech
    steps: 6
    deployed: {arrow: true, ar: 2, ma: 4, ma_type: leg}
    move: {av: 0, av_type: light, ar: 3, ma: 16, ma_type: tac}
  bmp_bn:
    provenance: sourced
    kind: mech
    picture: bmp
    steps: 6
    traits: [bmp]
    deployed: {arrow: true, ar: 3, ma: 4, ma_type: leg}
    move: {av: 8, av_type: red, ar: 3, range: 2, ma: 16, ma_type: tac}
  atgm_bn:
    provenance: sourced
    kind: atgm
    steps: 2
    traits: [atgm]
    deployed: {av: 9, av_type: limited, ar: 2, range: 2, ma: 6, ma_type: tac}
    move: {ar: 2, ma: 16, ma_type: tac}
  inf_bn:
    provenance: sourced
    kind: infantry
    steps: 6
    deployed: {arrow: true, ar: 2, ma: 4, ma_type: leg}
    move: {ar: 1, ma: 12, ma_type: truck}
  irq_mot_bn:
    provenance: sourced
    kind: infantry
    steps: 6
    deployed: {arrow: true, ar: 2, ma: 4, ma_type: leg}
    move: {arrow: true, ar: 1, ma: 12, ma_type: truck}
  mtn_bn:
    provenance: sourced
    kind: mountain
    steps: 6
    deployed: {arrow: true, ar: 2, ma: 4, ma_type: leg}
    move: {ar: 1, ma: 8, ma_type: leg}
  good_inf_bn:
    provenance: sourced
    kind: infantry
    steps: 6
    deployed: {arrow: true, ar: 3, ma: 4, ma_type: leg}
    move: {ar: 2, ma: 12, ma_type: truck}
  cdo_bn:
    provenance: sourced
    kind: commando
    steps: 3
    deployed: {arrow: true, ar: 3, ma: 4, ma_type: leg}
    move: {ar: 2, ma: 8, ma_type: leg}
  elite_cdo_bn:
    provenance: sourced
    kind: commando
    steps: 3
    deployed: {arrow: true, ar: 4, ma: 4, ma_type: leg}
    move: {ar: 3, ma: 8, ma_type: leg}
  sy_para_co:
    provenance: sourced
    kind: airborne
    steps: 1
    traits: [raider]
    deployed: {arrow: true, ar: 5, ma: 4, ma_type: leg}
    move: {ar: 4, ma: 8, ma_type: leg}
  raid_co:
    provenance: sourced
    kind: commando
    steps: 1
    traits: [no_rebuild, raider]
    deployed: {arrow: true, ar: 3, ma: 0, ma_type: leg}
  jo_tf:
    provenance: sourced
    kind: armor
    picture: centurion
    steps: 5
    traits: [hard]
    deployed: {arrow: true, av: 8, av_type: red, ar: 3, range: 2, ma: 3, ma_type: tac}
    move: {arrow: true, av: 7, av_type: red, ar: 3, ma: 12, ma_type: tac}
  jo_tank_bn:
    provenance: sourced
    kind: armor
    picture: centurion
    steps: 4
    traits: [hard]
    deployed: {av: 8, av_type: red, ar: 2, range: 2, ma: 3, ma_type: tac}
    move: {av: 7, av_type: red, ar: 2, ma: 12, ma_type: tac}
  jo_mech_bn:
    provenance: sourced
    kind: mech
    steps: 6
    deployed: {arrow: true, ar: 2, ma: 4, ma_type: leg}
    move: {arrow: true, ar: 2, ma: 16, ma_type: tac}
  saudi_cav_bn:
    provenance: sourced
    kind: armored_cavalry
    steps: 4
    traits: [recon]
    deployed: {arrow: true, av: 6, av_type: red, ar: 2, range: 2, ma: 6, ma_type: tac}
    move: {arrow: true, av: 5, av_type: red, ar: 2, ma: 16, ma_type: tac}
  vickers_bn:
    provenance: sourced
    kind: armor
    picture: centurion
    steps: 4
    traits: [hard]
    deployed: {av: 7, av_type: red, ar: 2, range: 2, ma: 5, ma_type: tac}
    move: {av: 6, av_type: red, ar: 2, ma: 16, ma_type: tac}
  eg_sagger_support:
    provenance: reconstructed
    kind: atgm
    steps: 6
    traits: [atgm, sagger]
    support: {av: 9, av_type: limited, range: 2}
    why: same missile as atgm_bn; set-up 6.8 needs over 5 steps
  eg_at_support:
    provenance: reconstructed
    kind: antitank
    steps: 3
    support: {av: 6, av_type: limited}
    why: "towed 85mm and 100mm guns, weaker than a T-55"
  eg_cav_bn:
    provenance: reconstructed
    kind: armored_cavalry
    steps: 3
    traits: [recon]
    deployed: {arrow: true, av: 5, av_type: red, ar: 3, ma: 6, ma_type: tac}
    move: {arrow: true, av: 4, av_type: red, ar: 3, ma: 16, ma_type: tac}
    why: PT-76 and BRDM; set-up 6.8 needs over 2 steps
  eg_amphib_tf:
    provenance: reconstructed
    kind: amphibious
    steps: 4
    traits: [amphibious]
    deployed: {arrow: true, av: 5, av_type: red, ar: 3, ma: 4, ma_type: tac}
    move: {arrow: true, av: 4, av_type: red, ar: 3, ma: 12, ma_type: tac}
    why: PT-76 and BTR-50 marines; set-up 6.8 needs over 3 steps
  su100_bn:
    provenance: reconstructed
    kind: armor
    picture: assault_gun
    steps: 2
    traits: [hard]
    deployed: {av: 5, av_type: limited, ar: 2, ma: 4, ma_type: tac}
    move: {av: 4, av_type: limited, ar: 2, ma: 16, ma_type: tac}
    why: "the SU-100 of the BCS AV Types list, range cut for 1-mile hexes"
  isu152_bn:
    provenance: reconstructed
    kind: armor
    picture: assault_gun
    steps: 2
    traits: [hard, breakthrough]
    deployed: {av: 6, av_type: red, ar: 2, ma: 3, ma_type: tac}
    move: {av: 4, av_type: limited, ar: 2, ma: 12, ma_type: tac}
    why: the ISU-152 of the BCS AV Types list
  t100_bn:
    provenance: reconstructed
    kind: armor
    picture: t34
    steps: 2
    traits: [hard]
    deployed: {av: 6, av_type: limited, ar: 2, ma: 4, ma_type: tac}
    move: {av: 5, av_type: limited, ar: 2, ma: 14, ma_type: tac}
    why: "100mm gun on a T-34 hull: a turreted SU-100"
  arab_static_bn:
    provenance: reconstructed
    kind: static
    steps: 3
    traits: [static, no_rebuild]
    move: {ar: 1, ma: 0, ma_type: leg}
    why: rear-area garrison

formations:
  il-36:
    name: 36 Div
    stripe: "#1f4f96"
    side: israeli
    nation: israel
    front: golan
    size: division
    type: armor
    provenance: sourced
    revives_tanks: true
    hq: {radius: 14, activation: 2, arty: 2, ma: 16, ma_type: truck}
    units:
      A/53 C Arm Co: il_tank_co
      B/53 C Arm Co: il_tank_co
      Tiger C Arm Co: il_tank_co
      C/53 Arm Co: {like: il_tank_co, aka: [C/53 C Arm Co]}
      F/74 Arm Co: {like: il_tank_co, aka: [F/74 C Arm Co]}
      G/74 Arm Co: {like: il_tank_co, aka: [G/74 C Arm Co]}
      H/74 C Arm Co: {like: il_tank_co, aka: [H/74 Arm Co]}
      71/7 C Arm Bn: {like: il_tank_bn, ar: 5}
      77/7 C Arm Bn: {like: il_tank_bn, ar: 5}
      82/188 Arm Bn: {like: il_tank_bn, ar: 5, aka: [82/188 C Arm Bn]}
      75/7 Mech Bn: il_dual_mech_bn
      Ben-Hanan C Arm TF: il_tank_bn
      Katz C Arm TF: {like: il_tank_bn, aka: [Katz C Arm Bn]}
      12/1 Inf Bn: {like: il_mech_bn, ar: 4, kind: infantry}
      13/1 Inf Bn: {like: il_mech_bn, ar: 4, kind: infantry}
      51/1 Inf Bn: {like: il_mech_bn, ar: 4, kind: infantry}
      17/1 Inf Bn (-): {like: il_mech_bn, ar: 4, steps: 3, kind: infantry}
      269 Mtkl Cdo Co: {like: il_para_bn, steps: 2, kind: commando, aka: [269 Mktl Cdo Co]}
  il-210:
    name: 210 Div
    stripe: "#f0c53c"
    side: israeli
    nation: israel
    front: golan
    size: division
    type: armor
    provenance: sourced
    hq: {radius: 14, activation: 3, arty: 1, ma: 16, ma_type: truck}
    units:
      134 Rec C Arm Bn: il_dual_bn
      Nati C Arm TF: {like: il_dual_bn, steps: 3}
      39/4 C Arm Bn: il_tank_bn
      96/179 C Arm Bn: il_tank_bn
      266/179 C Arm Bn: il_tank_bn
      278/179 C Arm Bn: il_tank_bn
      57/679 C Arm Bn: il_meteor_bn
      93/679 C Arm Bn: il_meteor_bn
      289/679 C Arm Bn: il_meteor_bn
      95/4 S Arm Bn: il_sherman_bn
      377/9 S Arm Bn: il_sherman_bn
      42/4 Mech Bn: il_mech_bn
      127/4 Mech Bn: il_mech_bn
      11/9 Mech Bn: il_mech_bn
      91/9 Mech Bn: il_mech_bn
  il-146:
    name: 146 Div
    stripe: "#b8362b"
    side: israeli
    nation: israel
    front: golan
    size: division
    type: armor
    provenance: sourced
    hq: {radius: 12, activation: 3, arty: 1, ma: 16, ma_type: truck}
    units:
      288 Rec C Arm Bn: il_dual_bn
      181 S Arm Bn: il_sherman_bn
      61/205 C Arm Bn: il_meteor_bn
      94/205 C Arm Bn: il_meteor_bn
      125/205 C Arm Bn: il_meteor_bn
      58/670 Mech Bn: il_mech_bn
      83/670 Mech Bn: il_mech_bn
  il-317:
    name: 317 Para Bde
    stripe: "#2c7a52"
    side: israeli
    nation: israel
    front: golan
    size: brigade
    type: airborne
    provenance: sourced
    hq: {radius: 6, activation: 3, arty: 1, ma: 8, ma_type: leg}
    units:
      471 Abn Bn: il_para_bn
      567 Abn Bn: il_para_bn
  il-252:
    name: 252 Div
    stripe: "#1f4f96"
    side: israeli
    nation: israel
    front: sinai
    size: division
    type: armor
    provenance: reconstructed
    hq: {radius: 14, activation: 3, arty: 2, ma: 16, ma_type: truck}
    units:
      46/401 M Arm Bn: {like: il_tank_bn, ar: 5, picture: patton}
      195/401 M Arm Bn: {like: il_tank_bn, ar: 5, aka: [95/401 M Arm Bn], picture: patton}
      G/184 M Arm Co: {like: il_tank_co, picture: patton}
      H/184 M Arm Co: {like: il_tank_co, picture: patton}
      J/184 Mech Inf Co: {like: il_mech_bn, ar: 4, steps: 2, aka: [J/184 Mech Co]}
      A/52 M Arm Co: {like: il_tank_co, picture: patton}
      B/52 M Arm Co: {like: il_tank_co, picture: patton}
      C/52 M Arm Co: {like: il_tank_co, picture: patton}
      104/164 C Arm Bn: il_tank_bn
      106/164 C Arm Bn: il_tank_bn
      183/164 C Arm Bn: il_tank_bn
      96/179 C Arm Bn: il_tank_bn
  il-275:
    name: 275 Ter Bde
    stripe: "#8a8f94"
    side: israeli
    nation: israel
    front: sinai
    size: brigade
    type: infantry
    provenance: reconstructed
    hq: {radius: 14, activation: 4, arty: 0, ma: 12, ma_type: truck}
    units:
      68 Inf Bn (-): {like: il_inf_bn, steps: 3}
      9 M Arm Bn (-): {like: il_tank_bn, ar: 5, steps: 2, picture: patton}
      M/9 Arm Co: {like: il_tank_co, picture: patton}
      A/424 Arm Cav Co: {like: il_light_cav, steps: 1}
  il-162:
    name: 162 Div
    stripe: "#2c7a52"
    side: israeli
    nation: israel
    front: sinai
    size: division
    type: armor
    provenance: reconstructed
    hq: {radius: 14, activation: 3, arty: 2, ma: 16, ma_type: truck}
    units:
      19/460 M Arm Bn: {like: il_tank_bn, ar: 5, picture: patton}
      100/460 M Arm Bn: {like: il_tank_bn, picture: patton}
      198/460 M Arm Bn: {like: il_tank_bn, ar: 5, aka: [198/460 C Arm Bn], picture: patton}
      113/217 C Arm Bn: il_tank_bn
      126/217 C Arm Bn: {like: il_tank_bn, aka: [126 C Arm Bn]}
      142/217 C Arm Bn: il_tank_bn
      429/500 C Arm Bn: il_tank_bn
      430/500 C Arm Bn: il_tank_bn
      433/500 C Arm Bn: il_tank_bn
      86/460 Mech Bn: {like: il_mech_bn, ar: 4}
      189 Rec Mech Bn: {like: il_mech_bn, ar: 4, steps: 3, aka: [189 Rec Mech Bn (-)]}
      271 Mech Eng Bn: {like: il_mech_bn, steps: 4, kind: engineer}
      Wnr/217 Abn Co: {like: il_para_bn, steps: 2}
  il-143:
    name: 143 Div
    stripe: "#6a3f92"
    side: israeli
    nation: israel
    front: sinai
    size: division
    type: armor
    provenance: reconstructed
    hq: {radius: 14, activation: 3, arty: 2, ma: 16, ma_type: truck}
    units:
      87 M Arm Cav Bn: il_tank_cav_bn
      79/14 M Arm Bn: {like: il_tank_bn, ar: 5, picture: patton}
      184/14 M Arm Bn: {like: il_tank_bn, ar: 5, picture: patton}
      196/14 M Arm Bn: {like: il_tank_bn, ar: 5, picture: patton}
      257/421 M Arm Bn: {like: il_tank_bn, picture: patton}
      264/421 M Arm Bn: {like: il_tank_bn, picture: patton}
      599/421 M Arm Bn: {like: il_tank_bn, picture: patton}
      407/600 M Arm Bn: {like: il_tank_bn, aka: [407/600 Arm Bn], picture: patton}
      409/600 M Arm Bn: {like: il_tank_bn, aka: [409/600 Arm Bn], picture: patton}
      410/600 M Arm Bn: {like: il_tank_bn, aka: [410/600 Arm Bn], picture: patton}
      582 Shun Abn Bn: il_para_bn
      Shmulik Abn TF: il_para_bn
  il-440:
    name: 440 Div
    stripe: "#e07b26"
    side: israeli
    nation: israel
    front: sinai
    size: division
    type: armor
    provenance: reconstructed
    hq: {radius: 14, activation: 4, arty: 1, ma: 16, ma_type: truck}
    units:
      129/875 S Arm Bn: il_sherman_bn
      182 S Arm Bn: il_sherman_bn
      52 M Arm Bn: {like: il_tank_bn, picture: patton}
      89/875 Mech Bn: il_mech_bn
      121/875 Mech Bn: il_mech_bn
      9400 Inf Bn: il_inf_bn
      A/225 T Arm Bn (-): {like: il_tiran_bn, steps: 2, aka: [A/225 Arm Bn (-)]}
      B/225 Arm Bn (-): {like: il_tiran_bn, steps: 2, aka: [B/225 Arm TF]}
      202 Abn Bn (-): {like: il_para_bn, steps: 4}
      450 Abn Bn: il_para_bn
  il-nammer:
    name: Nammer TF
    stripe: "#f0c53c"
    side: israeli
    nation: israel
    front: sinai
    size: task_force
    type: mech
    provenance: reconstructed
    hq: {radius: 10, activation: 4, arty: 1, ma: 16, ma_type: truck}
    units:
      279 Rec C Arm Bn: il_dual_bn
      226/11 S Arm Bn: il_sherman_bn
      268 S Arm Bn: il_sherman_bn
      54/11 Mech Bn: il_mech_bn
      128/11 Mech Bn: il_mech_bn
      141/204 Mech Bn: il_mech_bn
      Vilner Inf TF: {like: il_inf_bn, steps: 4}
  il-274:
    name: 274 Arm Bde
    stripe: "#26262a"
    side: israeli
    nation: israel
    front: sinai
    size: brigade
    type: armor
    provenance: reconstructed
    hq: {radius: 8, activation: 4, arty: 0, ma: 16, ma_type: truck}
    units:
      25 T Arm Bn: il_tiran_bn
      227 T Arm Bn: il_tiran_bn
      228 T Arm Bn: il_tiran_bn
  il-35:
    name: 35 Para Bde
    stripe: "#b8362b"
    side: israeli
    nation: israel
    front: sinai
    size: brigade
    type: airborne
    provenance: reconstructed
    hq: {radius: 6, activation: 3, arty: 1, ma: 8, ma_type: leg}
    units:
      890 Para Bn: {like: il_para_bn, steps: 5, aka: [890 Abn Bn, 890 Abn Bn (-)]}
      48 Abn Bn: il_para_bn
      469 Abn Bn: il_para_bn
  il-247:
    name: 247 Para Bde
    stripe: "#e58fb4"
    side: israeli
    nation: israel
    front: sinai
    size: brigade
    type: airborne
    provenance: reconstructed
    hq: {radius: 6, activation: 3, arty: 1, ma: 8, ma_type: leg}
    units:
      416 Abn Bn: il_para_bn
      565 Abn Bn: il_para_bn
  il-sela:
    name: Sela TF
    stripe: "#f5f1e4"
    side: israeli
    nation: israel
    front: sinai
    size: task_force
    type: infantry
    provenance: reconstructed
    hq: {radius: 8, activation: 4, arty: 1, ma: 12, ma_type: truck}
    units:
      105/5 Inf Bn: il_inf_bn
      171/5 Inf Bn: il_inf_bn
      172/5 Inf Bn: il_inf_bn
      173/5 Inf Bn: il_inf_bn
  sy-cdo:
    name: Cdo Grp
    stripe: "#1e1e1e"
    side: arab
    nation: syria
    front: golan
    size: group
    type: commando
    provenance: sourced
    hq: {radius: 8, activation: 4, arty: 1, ma: 8, ma_type: leg}
    units:
      87 Rec Cdo Bn: cdo_bn
      83 Cdo Bn: cdo_bn
      122 Cdo Bn: cdo_bn
      133 Cdo Bn: cdo_bn
      82 Abn Bn (-): {like: elite_cdo_bn, kind: airborne}
      1/82 Para Co: {like: sy_para_co, aka: [1/82 Abn Co]}
  sy-7:
    name: 7 Inf Div
    stripe: "#e9b83a"
    side: arab
    nation: syria
    front: golan
    size: division
    type: infantry
    provenance: sourced
    hq: {radius: 12, activation: 5, arty: 4, ma: 12, ma_type: truck}
    units:
      Tank Arm Bn (+): tank_support
      AT ATGM Bn: atgm_bn
      183 Cdo Bn: cdo_bn
      I/78 Arm Bn: t55_bn
      II/78 Arm Bn: t55_bn
      III/78 Arm Bn: t55_bn
      IV/78 Mech Inf Bn: btr_bn
      174/121 Mech Inf Bn: btr_bn
      178/121 Mech Inf Bn: btr_bn
      179/121 Mech Inf Bn: btr_bn
      IV/121 Arm Bn: t55_bn
      151/68 Inf Bn: inf_bn
      241/68 Inf Bn: inf_bn
      282/68 Inf Bn: inf_bn
      333/85 Inf Bn: inf_bn
      334/85 Inf Bn: inf_bn
      337/85 Inf Bn: inf_bn
      6 Moroccan Arm Bn: {like: t55_bn, nation: morocco}
      12 Moroccan Inf Rgt: {like: inf_bn, steps: 8, nation: morocco}
      I/Assad Arm Bn: t62_bn
      172/81 Arm Bn: {like: t55_bn, ar: 3}
      259/81 Arm Bn: {like: t55_bn, ar: 3}
      283/81 Arm Bn: {like: t55_bn, ar: 3}
      214/81 Mech Bn: {like: btr_bn, aka: [214/81 Mech Inf Bn]}
  sy-9:
    name: 9 Inf Div
    stripe: "#4f9fc0"
    side: arab
    nation: syria
    front: golan
    size: division
    type: infantry
    provenance: sourced
    hq: {radius: 12, activation: 5, arty: 4, ma: 12, ma_type: truck}
    units:
      Tank Arm Bn (+): tank_support
      AT ATGM Bn: atgm_bn
      412 Palestinian Cdo Bn: {like: cdo_bn, nation: palestine}
      211/43 Arm Bn: t55_bn
      212/43 Arm Bn: t55_bn
      III/43 Arm Bn: t55_bn
      IV/43 Mech Inf Bn: btr_bn
      451/51 Arm Bn: {like: t55_bn, ar: 3}
      452/51 Arm Bn: {like: t55_bn, ar: 3}
      453/51 Arm Bn: {like: t55_bn, ar: 3}
      454/51 Mech Inf Bn: btr_bn
      187/33 Inf Bn: inf_bn
      243/33 Inf Bn: inf_bn
      III/33 Inf Bn: inf_bn
      114/52 Inf Bn: inf_bn
      159/52 Inf Bn: inf_bn
      222/52 Inf Bn: inf_bn
  sy-5:
    name: 5 Inf Div
    stripe: "#5d9a58"
    side: arab
    nation: syria
    front: golan
    size: division
    type: infantry
    provenance: sourced
    hq: {radius: 12, activation: 4, arty: 4, ma: 12, ma_type: truck}
    units:
      Tank Arm Bn (+): tank_support
      AT ATGM Bn: atgm_bn
      413 Palestinian Cdo Bn: {like: cdo_bn, nation: palestine}
      203/12 Arm Bn: t55_bn
      355/12 Arm Bn: {like: t55_bn, ar: 3}
      356/12 Arm Bn: t55_bn
      346/12 Mech Inf Bn: {like: btr_bn, aka: [346/12 Mech Bn]}
      152/47 Arm Bn: {like: t55_bn, ar: 3}
      154/47 Arm Bn: {like: t55_bn, ar: 3}
      499/47 Arm Bn: {like: t55_bn, ar: 3}
      393/47 Mech Inf Bn: {like: btr_bn, aka: [393/47 Mech Bn]}
      287/132 Arm Bn: {like: t55_bn, ar: 3}
      199/132 Mech Bn: btr_bn
      262/132 Mech Bn: btr_bn
      328/132 Mech Bn: btr_bn
      74/61 Inf Bn: inf_bn
      320/61 Inf Bn: inf_bn
      323/61 Inf Bn: inf_bn
      171/112 Inf Bn: inf_bn
      271/112 Inf Bn: inf_bn
      287/112 Inf Bn: inf_bn
  sy-1:
    name: 1 Tk Div
    stripe: "#c5392c"
    side: arab
    nation: syria
    front: golan
    size: division
    type: armor
    provenance: sourced
    hq: {radius: 10, activation: 4, arty: 3, ma: 16, ma_type: truck}
    units:
      AT ATGM Bn: {like: atgm_bn, ar: 3}
      370/58 Arm Bn: t62_s_bn
      377/76 Arm Bn: t62_bn
      387/76 Arm Bn: t62_bn
      397/76 Arm Bn: t62_bn
      381/76 Mech Bn: bmp_bn
      173/91 Arm Bn: t62_bn
      242/91 Arm Bn: t62_bn
      272/91 Arm Bn: t62_bn
      164/91 Mech Bn: bmp_bn
      360/58 Mech Bn: btr_good_bn
      362/58 Mech Bn: btr_good_bn
      364/58 Mech Bn: btr_good_bn
  sy-3:
    name: 3 Tk Div (-)
    stripe: "#7d55b0"
    side: arab
    nation: syria
    front: golan
    size: division
    type: armor
    provenance: sourced
    hq: {radius: 10, activation: 5, arty: 3, ma: 16, ma_type: truck}
    units:
      AT ATGM Bn: {like: atgm_bn, ar: 3}
      273/21 Arm Bn: {like: t55_s_bn, aka: [273/21 Syrian Arm Bn]}
      354/65 Arm Bn: {like: t55_bn, aka: [354/65 Syrian Arm Bn]}
      363/65 Arm Bn: {like: t55_bn, aka: [363/65 Syrian Arm Bn]}
      365/65 Arm Bn: {like: t55_bn, aka: [365/65 Syrian Arm Bn]}
      IV/65 Mech Bn: btr_bn
      112/21 Mech Bn: btr_bn
      161/21 Mech Bn: btr_bn
      246/21 Mech Bn: btr_bn
  sy-62:
    name: 62 Syrian Inf Bde
    stripe: "#e9a0bb"
    side: arab
    nation: syria
    front: golan
    size: brigade
    type: infantry
    provenance: sourced
    hq: {radius: 6, activation: 6, arty: 1, ma: 12, ma_type: truck}
    units:
      IV Arm Bn: {like: tank_support, steps: 3}
      420 Inf Bn: inf_bn
      424 Inf Bn: inf_bn
      622 Inf Bn: inf_bn
  sy-90:
    name: 90 Syrian Inf Bde
    stripe: "#a9aeb2"
    side: arab
    nation: syria
    front: golan
    size: brigade
    type: infantry
    provenance: sourced
    hq: {radius: 6, activation: 6, arty: 1, ma: 12, ma_type: truck}
    units:
      491 Arm Bn: {like: tank_support, steps: 3}
      493 Inf Bn: inf_bn
      495 Inf Bn: inf_bn
      496 Inf Bn: inf_bn
  sy-assad:
    name: Assad Syrian Tk Bde
    stripe: "#ee8326"
    side: arab
    nation: syria
    front: golan
    size: brigade
    type: armor
    provenance: sourced
    hq: {radius: 6, activation: 4, arty: 1, ma: 16, ma_type: truck}
    units:
      II Arm Bn: t62_bn
      III Arm Bn: t62_bn
      IV Mech Bn: btr_good_bn
  iq-3:
    name: 3 Iraqi Arm Div
    stripe: "#f1ead2"
    side: arab
    nation: iraq
    front: golan
    size: division
    type: armor
    provenance: sourced
    hq: {radius: 10, activation: 6, arty: 1, ma: 16, ma_type: truck}
    units:
      Mut/12 Arm Bn: {like: t55_bn, ar: 3}
      Qtb/12 Arm Bn: {like: t55_bn, ar: 3}
      Qad/12 Arm Bn: {like: t55_bn, ar: 3}
      Khd/6 Arm Bn: t55_bn
      Mkd/6 Arm Bn: t55_bn
      Ymk/6 Arm Bn: t55_bn
      3/8 Arm Bn: t55_s_bn
      1/6 Mech Bn: btr_bn
      1/8 Mech Bn: btr_bn
      2/8 Mech Bn: btr_bn
      3/8 Mech Bn: btr_bn
      3/12 Mech Bn: btr_bn
      1/20 Inf Bn: irq_mot_bn
      2/20 Inf Bn: irq_mot_bn
      3/20 Inf Bn: irq_mot_bn
      1/SF Cdo Bn: cdo_bn
      2/SF Cdo Bn: cdo_bn
      3/SF Cdo Bn: cdo_bn
      5/SF Cdo Bn: {like: cdo_bn, steps: 6}
  iq-6:
    name: 6 Iraqi Arm Div
    stripe: "#8c2440"
    side: arab
    nation: iraq
    front: golan
    size: division
    type: armor
    provenance: sourced
    hq: {radius: 10, activation: 6, arty: 2, ma: 16, ma_type: truck}
    units:
      Kdf/16 Arm Bn: t55_bn
      Mhb/16 Arm Bn: t55_bn
      Rfd/16 Arm Bn: t55_bn
      4/16 Mech Bn: btr_bn
      Myt/30 Arm Bn: t55_bn
      Shr/30 Arm Bn: t55_bn
      Trq/30 Arm Bn: t55_bn
      5/30 Mech Bn: btr_bn
      1/25 Mech Bn: btr_bn
      2/25 Mech Bn: btr_bn
      3/25 Mech Bn: btr_bn
      6/25 Arm Bn: t55_s_bn
  iq-5:
    name: 5 Iraqi Mtn Bde
    stripe: "#1f3f7c"
    side: arab
    nation: iraq
    front: golan
    size: brigade
    type: infantry
    provenance: sourced
    hq: {radius: 6, activation: 6, arty: 1, ma: 8, ma_type: leg}
    units:
      1 Mtn Bn: mtn_bn
      2 Mtn Bn: mtn_bn
      3 Mtn Bn: mtn_bn
  jo-3:
    name: 3 Jordanian Arm Div
    stripe: "#b5dc7a"
    side: arab
    nation: jordan
    front: golan
    size: division
    type: armor
    provenance: sourced
    hq: {radius: 8, activation: 5, arty: 1, ma: 16, ma_type: truck}
    units:
      2/40 Arm TF: jo_tf
      4/40 Arm TF: jo_tf
      1/40 Mech TF: {like: jo_tf, steps: 4, kind: mech, picture: mech}
      3/92 Mech Bn: jo_mech_bn
      12/92 Arm Bn: jo_tank_bn
      13/92 Arm Bn: jo_tank_bn
  sa-kaa:
    name: KAA Arab Mech Bde
    stripe: "#14574a"
    side: arab
    nation: saudi
    front: golan
    size: brigade
    type: mech
    provenance: sourced
    hq: {radius: 6, activation: 6, arty: 1, ma: 16, ma_type: truck}
    units:
      1 Arm Cav Bn: saudi_cav_bn
      4 Abn Bn: {like: good_inf_bn, kind: airborne}
  kw-jahra:
    name: Jahra Arab Bde
    stripe: "#b03c94"
    side: arab
    nation: kuwait
    front: golan
    size: brigade
    type: mech
    provenance: sourced
    hq: {radius: 6, activation: 6, arty: 1, ma: 16, ma_type: truck}
    units:
      Vickers Arm Bn: vickers_bn
      Saracen Mech Bn: btr_bn
      25 Cdo Bn: {like: good_inf_bn, steps: 2, kind: commando}
  eg-ptsaid:
    name: Pt Said Inf Cmd
    stripe: "#8a8f94"
    side: arab
    nation: egypt
    front: sinai
    size: command
    type: infantry
    provenance: reconstructed
    hq: {radius: 18, activation: 6, arty: 2, ma: 12, ma_type: truck}
    units:
      Tank Arm Bn (+): tank_support
      203 Cdo Bn: elite_cdo_bn
      135/30 Inf Bn: inf_bn
      136/30 Inf Bn: inf_bn
      137/30 Inf Bn: inf_bn
      533/135 Inf Bn: inf_bn
      534/135 Inf Bn: inf_bn
      535/135 Inf Bn: inf_bn
  eg-18:
    name: 18 Inf Div
    stripe: "#8c2440"
    side: arab
    nation: egypt
    front: sinai
    size: division
    type: infantry
    provenance: reconstructed
    hq: {radius: 10, activation: 5, arty: 4, ma: 12, ma_type: truck}
    units:
      36 ATGM Bn: eg_sagger_support
      634 AT Bn: eg_at_support
      Tank Arm Bn (+): {like: tank_support, steps: 8}
      118 Arm Cav Bn: eg_cav_bn
      102 ISU Arm Bn: isu152_bn
      256 Cdo Bn: elite_cdo_bn
      219 Arm Bn: t55_bn
      536/136 Mech Inf Bn: btr_good_bn
      537/136 Mech Inf Bn: btr_good_bn
      538/136 Mech Inf Bn: btr_good_bn
      145/90 Inf Bn: good_inf_bn
      147/90 Inf Bn: good_inf_bn
      150/90 Inf Bn: good_inf_bn
      530/134 Inf Bn: good_inf_bn
      531/134 Inf Bn: good_inf_bn
      532/134 Inf Bn: good_inf_bn
  eg-2:
    name: 2 Inf Div
    stripe: "#20605a"
    side: arab
    nation: egypt
    front: sinai
    size: division
    type: infantry
    provenance: reconstructed
    hq: {radius: 10, activation: 5, arty: 4, ma: 12, ma_type: truck}
    units:
      33 ATGM Bn: eg_sagger_support
      364 AT Bn: eg_at_support
      Tank Arm Bn (+): {like: tank_support, steps: 8}
      102 Arm Cav Bn: eg_cav_bn
      221 SU Arm Bn: su100_bn
      13 Cdo Bn: elite_cdo_bn
      239 Arm Bn: t55_bn
      360/117 Mech Inf Bn: btr_good_bn
      361/117 Mech Inf Bn: btr_good_bn
      362/117 Mech Inf Bn: btr_good_bn
      10/4 Inf Bn: good_inf_bn
      11/4 Inf Bn: good_inf_bn
      12/4 Inf Bn: good_inf_bn
      507/120 Inf Bn: good_inf_bn
      508/120 Inf Bn: good_inf_bn
      509/120 Inf Bn: good_inf_bn
  eg-16:
    name: 16 Inf Div
    stripe: "#1f4f96"
    side: arab
    nation: egypt
    front: sinai
    size: division
    type: infantry
    provenance: reconstructed
    hq: {radius: 10, activation: 5, arty: 4, ma: 12, ma_type: truck}
    units:
      35 ATGM Bn: eg_sagger_support
      646 AT Bn: eg_at_support
      Tank Arm Bn (+): {like: tank_support, steps: 8, aka: [Tank Arm Bn]}
      26 Arm Cav Bn: eg_cav_bn
      296 T100 Arm Bn: t100_bn
      73 Cdo Bn: elite_cdo_bn
      216 Arm Bn: t55_bn
      7/3 Mech Inf Bn: btr_good_bn
      8/3 Mech Inf Bn: btr_good_bn
      9/3 Mech Inf Bn: btr_good_bn
      16/16 Inf Bn: good_inf_bn
      17/16 Inf Bn: good_inf_bn
      18/16 Inf Bn: good_inf_bn
      334/112 Inf Bn: good_inf_bn
      335/112 Inf Bn: good_inf_bn
      336/112 Inf Bn: good_inf_bn
  eg-7:
    name: 7 Inf Div
    stripe: "#f5f1e4"
    side: arab
    nation: egypt
    front: sinai
    size: division
    type: infantry
    provenance: reconstructed
    hq: {radius: 10, activation: 5, arty: 4, ma: 12, ma_type: truck}
    units:
      34 ATGM Bn: eg_sagger_support
      640 AT Bn: eg_at_support
      Tank Arm Bn (+): {like: tank_support, steps: 8}
      119 Arm Cav Bn: eg_cav_bn
      292 SU Arm Bn: su100_bn
      295 T100 Arm Bn: t100_bn
      33 Cdo Bn: elite_cdo_bn
      226 Arm Bn: t55_bn
      34/11 Mech Inf Bn: btr_good_bn
      35/11 Mech Inf Bn: btr_good_bn
      36/11 Mech Inf Bn: btr_good_bn
      24/8 Inf Bn: good_inf_bn
      25/8 Inf Bn: good_inf_bn
      26/8 Inf Bn: good_inf_bn
      37/12 Inf Bn: good_inf_bn
      38/12 Inf Bn: good_inf_bn
      39/12 Inf Bn: good_inf_bn
  eg-19:
    name: 19 Inf Div
    stripe: "#6a3f92"
    side: arab
    nation: egypt
    front: sinai
    size: division
    type: infantry
    provenance: reconstructed
    hq: {radius: 10, activation: 5, arty: 4, ma: 12, ma_type: truck}
    units:
      37 ATGM Bn: eg_sagger_support
      641 AT Bn: eg_at_support
      Tank Arm Bn (+): {like: tank_support, steps: 8}
      19 Arm Cav Bn: eg_cav_bn
      47 ISU Arm Bn: isu152_bn
      212 Arm Bn: t55_bn
      43 Cdo Bn: elite_cdo_bn
      63 Cdo Bn: elite_cdo_bn
      163 Cdo Bn: elite_cdo_bn
      5/2 Mech Inf Bn: btr_good_bn
      6/2 Mech Inf Bn: btr_good_bn
      22/2 Mech Inf Bn: btr_good_bn
      4/5 Inf Bn: good_inf_bn
      14/5 Inf Bn: good_inf_bn
      15/5 Inf Bn: good_inf_bn
      2/7 Inf Bn: good_inf_bn
      19/7 Inf Bn: good_inf_bn
      21/7 Inf Bn: good_inf_bn
  eg-15:
    name: 15 Tk Bde
    stripe: "#26262a"
    side: arab
    nation: egypt
    front: sinai
    size: brigade
    type: armor
    provenance: reconstructed
    hq: {radius: 6, activation: 5, arty: 1, ma: 16, ma_type: truck}
    units:
      244 Arm Bn: t62_bn
      245 Arm Bn: t62_bn
      246 Arm Bn: t62_bn
      265 Mech Inf Bn: bmp_bn
  eg-24:
    name: 24 Tk Bde
    stripe: "#8fd0ea"
    side: arab
    nation: egypt
    front: sinai
    size: brigade
    type: armor
    provenance: reconstructed
    hq: {radius: 6, activation: 5, arty: 1, ma: 16, ma_type: truck}
    units:
      248 Arm Bn: {like: t55_bn, ar: 3}
      252 Arm Bn: {like: t55_bn, ar: 3}
      253 Arm Bn: {like: t55_bn, ar: 3}
      268 Mech Inf Bn: {like: btr_good_bn, aka: [268 Mech Bn]}
  eg-25:
    name: 25 Tk Bde
    stripe: "#f7df4a"
    side: arab
    nation: egypt
    front: sinai
    size: brigade
    type: armor
    provenance: reconstructed
    hq: {radius: 6, activation: 5, arty: 1, ma: 16, ma_type: truck}
    units:
      275 Arm Bn: t62_bn
      276 Arm Bn: t62_bn
      277 Arm Bn: t62_bn
      269 Mech Inf Bn: {like: bmp_bn, aka: [269 Mech Bn]}
  eg-3tk:
    name: 3 Tk Bde
    stripe: "#e9a0bb"
    side: arab
    nation: egypt
    front: sinai
    size: brigade
    type: armor
    provenance: reconstructed
    hq: {radius: 6, activation: 5, arty: 1, ma: 16, ma_type: truck}
    units:
      240 Arm Bn: {like: t55_bn, ar: 3}
      241 Arm Bn: {like: t55_bn, ar: 3}
      242 Arm Bn: {like: t55_bn, ar: 3}
      262 Mech Bn: bmp_bn
  eg-35:
    name: 35 Tk Bde
    stripe: "#b5dc7a"
    side: arab
    nation: egypt
    front: sinai
    size: brigade
    type: armor
    provenance: reconstructed
    hq: {radius: 6, activation: 6, arty: 1, ma: 16, ma_type: truck}
    units:
      283 Arm Bn: t55_bn
      284 Arm Bn: t55_bn
      285 Arm Bn: t55_bn
      270 Mech Bn: btr_bn
  eg-27:
    name: 27 Nasr Tk Bde
    stripe: "#b9a0e6"
    side: arab
    nation: egypt
    front: sinai
    size: brigade
    type: armor
    provenance: reconstructed
    hq: {radius: 6, activation: 5, arty: 1, ma: 16, ma_type: truck}
    units:
      10 Arm Bn: {like: t55_bn, ar: 3}
      11 Arm Bn: {like: t55_bn, ar: 3}
      12 Arm Bn: {like: t55_bn, ar: 3}
      290 Mech Bn: btr_good_bn
  eg-21:
    name: 21 Tk Div
    stripe: "#cf2b22"
    side: arab
    nation: egypt
    front: sinai
    size: division
    type: armor
    provenance: reconstructed
    hq: {radius: 10, activation: 5, arty: 2, ma: 16, ma_type: truck}
    units:
      9 Arm Cav Bn: eg_cav_bn
      654 ATGM Bn: {like: atgm_bn, ar: 3}
      200/14 Arm Bn: {like: t55_bn, ar: 3}
      201/14 Arm Bn: {like: t55_bn, ar: 3}
      203/14 Arm Bn: {like: t55_bn, ar: 3}
      260/14 Mech Inf Bn: btr_good_bn
      204/1 Arm Bn: {like: t55_bn, ar: 3}
      205/1 Arm Bn: {like: t55_bn, ar: 3}
      206/1 Arm Bn: {like: t55_bn, ar: 3}
      259/1 Mech Bn: btr_good_bn
      243/18 Arm Bn: t55_s_bn
      52/18 Mech Bn: btr_good_bn
      53/18 Mech Bn: btr_good_bn
      70/18 Mech Bn: btr_good_bn
  eg-4:
    name: 4 Tk Div (-)
    stripe: "#3f9a3c"
    side: arab
    nation: egypt
    front: sinai
    size: division
    type: armor
    provenance: reconstructed
    hq: {radius: 12, activation: 5, arty: 2, ma: 16, ma_type: truck}
    units:
      8 Arm Cav Bn: eg_cav_bn
      653 ATGM Bn: {like: atgm_bn, ar: 3}
      207/2 Arm Bn: {like: t55_bn, ar: 3}
      208/2 Arm Bn: {like: t55_bn, ar: 3}
      209/2 Arm Bn: {like: t55_bn, ar: 3}
      261/2 Mech Bn: bmp_bn
      211/6 Arm Bn: t55_s_bn
      256/6 Mech Bn: btr_good_bn
      257/6 Mech Bn: btr_good_bn
      258/6 Mech Bn: btr_good_bn
  eg-6:
    name: 6 Mech Div
    stripe: "#5a3218"
    side: arab
    nation: egypt
    front: sinai
    size: division
    type: mech
    provenance: reconstructed
    hq: {radius: 12, activation: 5, arty: 2, ma: 16, ma_type: truck}
    units:
      27 Arm Cav Bn: eg_cav_bn
      31 ATGM Bn: {like: atgm_bn, ar: 3}
      225/22 Arm Bn: {like: t55_bn, ar: 3}
      250/22 Arm Bn: {like: t55_bn, ar: 3}
      251/22 Arm Bn: {like: t55_bn, ar: 3}
      266/22 Mech Inf Bn: btr_good_bn
      247/113 Arm Bn: t55_s_bn
      337/113 Mech Bn: btr_good_bn
      338/113 Mech Bn: btr_good_bn
      339/113 Mech Bn: btr_good_bn
      238/1 Arm Bn: t55_s_bn
      1/1 Mech Bn: btr_good_bn
      3/1 Mech Bn: btr_good_bn
      20/1 Mech Bn: btr_good_bn
  eg-23:
    name: 23 Mech Div (-)
    stripe: "#c23a9c"
    side: arab
    nation: egypt
    front: sinai
    size: division
    type: mech
    provenance: reconstructed
    hq: {radius: 10, activation: 5, arty: 2, ma: 16, ma_type: truck}
    units:
      23 Arm Cav Bn: eg_cav_bn
      32 ATGM Bn: {like: atgm_bn, ar: 3}
      231/116 Arm Bn: t55_s_bn
      350/116 Mech Bn: btr_good_bn
      351/116 Mech Bn: btr_good_bn
      352/116 Mech Bn: btr_good_bn
      249/118 Arm Bn: t55_s_bn
      500/118 Mech Bn: btr_good_bn
      501/118 Mech Bn: btr_good_bn
      502/118 Mech Bn: btr_good_bn
  eg-3:
    name: 3 Mech Div
    stripe: "#6f7422"
    side: arab
    nation: egypt
    front: sinai
    size: division
    type: mech
    provenance: reconstructed
    hq: {radius: 10, activation: 5, arty: 2, ma: 16, ma_type: truck}
    units:
      3 Arm Cav Bn: eg_cav_bn
      30 ATGM Bn: {like: atgm_bn, ar: 3}
      229/23 Arm Bn: {like: t55_bn, ar: 3}
      254/23 Arm Bn: {like: t55_bn, ar: 3}
      255/23 Arm Bn: {like: t55_bn, ar: 3}
      267/23 Mech Bn: btr_good_bn
      217/10 Arm Bn: t55_s_bn
      30/10 Mech Bn: btr_good_bn
      31/10 Mech Bn: btr_good_bn
      32/10 Mech Bn: btr_good_bn
      227/114 Arm Bn: t55_s_bn
      340/114 Mech Bn: btr_good_bn
      341/114 Mech Bn: btr_good_bn
      342/114 Mech Bn: btr_good_bn
  eg-130:
    name: 130 Amph Bde
    stripe: "#2b8fd0"
    side: arab
    nation: egypt
    front: sinai
    size: brigade
    type: amphibious
    provenance: reconstructed
    hq: {radius: 10, activation: 4, arty: 0, ma: 12, ma_type: tac}
    units:
      602 Amphibious TF: eg_amphib_tf
      603 Amphibious TF: eg_amphib_tf
  eg-182:
    name: 182 Para Bde
    stripe: "#3fc4ae"
    side: arab
    nation: egypt
    front: sinai
    size: brigade
    type: airborne
    provenance: reconstructed
    hq: {radius: 6, activation: 4, arty: 1, ma: 12, ma_type: truck}
    units:
      38 ATGM Bn: {like: eg_sagger_support, steps: 2}
      81 Abn Bn: {like: good_inf_bn, kind: airborne}
      85 Abn Bn: {like: good_inf_bn, kind: airborne}
      89 Abn Bn: {like: good_inf_bn, kind: airborne}
  eg-170:
    name: 170 Para Bde
    stripe: "#475a70"
    side: arab
    nation: egypt
    front: sinai
    size: brigade
    type: airborne
    provenance: reconstructed
    hq: {radius: 6, activation: 4, arty: 1, ma: 12, ma_type: truck}
    units:
      645 ATGM Bn: {like: eg_sagger_support, steps: 2}
      75 Abn Bn: {like: good_inf_bn, kind: airborne}
      77 Abn Bn: {like: good_inf_bn, kind: airborne}
      79 Abn Bn: {like: good_inf_bn, kind: airborne}
  eg-139:
    name: 139 Cdo Grp
    stripe: "#14204e"
    side: arab
    nation: egypt
    front: sinai
    size: group
    type: commando
    provenance: reconstructed
    hq: {radius: 6, activation: 4, arty: 1, ma: 12, ma_type: truck}
    units:
      39 ATGM Bn: {like: eg_sagger_support, steps: 2}
      133 Cdo Bn: elite_cdo_bn
      223 Cdo Bn: elite_cdo_bn
  dz-8:
    name: 8 Alg Arab Arm Bde
    stripe: "#0f4a1c"
    side: arab
    nation: algeria
    front: sinai
    size: brigade
    type: armor
    provenance: reconstructed
    hq: {radius: 6, activation: 6, arty: 1, ma: 16, ma_type: truck}
    units:
      2 Arm Bn: t55_bn
      4 Arm Bn: t55_bn
      10 Arm Bn: t55_bn
      9 Mech Bn: btr_bn
  ly-3:
    name: 3 Lib Arab Mech Bde
    stripe: "#c9c2a0"
    side: arab
    nation: libya
    front: sinai
    size: brigade
    type: mech
    provenance: reconstructed
    hq: {radius: 6, activation: 6, arty: 1, ma: 16, ma_type: truck}
    units:
      I Mech Bn: btr_bn
      II Mech Bn: btr_bn
      III Mech Bn: btr_bn
      IV Arm Bn: t55_bn
  ma-2:
    name: 2 Moroccan Mot Bde
    stripe: "#f07858"
    side: arab
    nation: morocco
    front: sinai
    size: brigade
    type: infantry
    provenance: reconstructed
    hq: {radius: 6, activation: 6, arty: 0, ma: 12, ma_type: truck}
    units:
      II Arm Co: {like: t55_bn, steps: 1}
      I Inf Rgt: {like: inf_bn, steps: 8}

independents:
  il-golan:
    side: israeli
    nation: israel
    front: golan
    provenance: sourced
    units:
      Zvika C Arm TF: {like: il_tank_co, aka: [Zvika Arm TF], traits: [zvika]}
      102 Fort Plt: il_fort
      103 Fort Plt: il_fort
      104 Fort Plt: il_fort
      105 Fort Plt: il_fort
      107 Fort Plt: il_fort
      109 Fort Plt: il_fort
      110 Fort Plt: il_fort
      111 Fort Plt: {like: il_fort, ar: 5}
      114 Fort Plt: {like: il_fort, ar: 5}
      115 Fort Plt: {like: il_fort, ar: 5}
      116 Fort Plt: {like: il_fort, ar: 5}
  il-sinai:
    side: israeli
    nation: israel
    front: sinai
    provenance: reconstructed
    units:
      Budapest Fort: {like: il_fort, steps: 2}
      Masrek Fort: il_fort
      Orkal Fort: {like: il_fort, ar: 3}
      Lahtzanit Fort: {like: il_fort, ar: 3}
      Drora Fort: {like: il_fort, ar: 3}
      Ktuba Fort: {like: il_fort, ar: 3}
      Milano Fort: {like: il_fort, ar: 3}
      Mifreket Fort: {like: il_fort, ar: 3}
      Hizayon Fort: {like: il_fort, ar: 3}
      Purkan Fort: {like: il_fort, ar: 3}
      Matzmed Fort: {like: il_fort, ar: 3}
      Lakekan Fort: {like: il_fort, ar: 3}
      Botzer Fort: {like: il_fort, ar: 3}
      Lituf Fort: {like: il_fort, ar: 3}
      Mafzeah Fort: {like: il_fort, ar: 3}
      Nisan Fort: {like: il_fort, ar: 3}
      1/Bishof Static Co: il_static_co
      2/Bishof Static Co: il_static_co
      424 Shkd Arm Cav Bn (-): {like: il_light_cav, aka: [424 Shkd Cav Bn (-)]}
      484 Harv Arm Cav Bn: il_light_cav
      Lapidot M Arm TF: {like: il_tank_bn, steps: 2, picture: patton}
      88 DvL Amphib Rec Bn: il_amphib_bn
      564 Abn Bn: il_para_bn
      50 Abn Bn: il_para_bn
      Yaron Abn TF: {like: il_para_bn, steps: 3}
      Hisdai Abn TF: {like: il_para_bn, steps: 3}
      605 Bridge Bn: il_roller_bridge
      630 Bridge Bn: il_pontoon_bridge
      634 Ferry Bn: il_ferry
  arab-golan:
    side: arab
    nation: syria
    front: golan
    provenance: sourced
    units:
      65 ATGM Rgt: {like: atgm_bn, steps: 4, aka: [65 Syrian ATGM Bn]}
      549 ATGM Rgt: {like: atgm_bn, steps: 4}
      1/411 PLA Cdo Co: {like: raid_co, nation: palestine}
      2/411 PLA Cdo Co: {like: raid_co, nation: palestine}
      1/KhW PLA Cdo Co: {like: raid_co, nation: palestine}
      2/KhW PLA Cdo Co: {like: raid_co, nation: palestine}
  arab-sinai:
    side: arab
    nation: egypt
    front: sinai
    provenance: reconstructed
    units:
      1 ATGM Rgt: {like: atgm_bn, steps: 4, ar: 3}
      3 ATGM Rgt: {like: atgm_bn, steps: 4, ar: 3}
      329/AJ Palestinian Static Bn: {like: arab_static_bn, nation: palestine}
      339/AJ Palestinian Static Bn: {like: arab_static_bn, nation: palestine}
      349/AJ Palestinian Static Bn: {like: arab_static_bn, nation: palestine}
      359/AJ Palestinian Static Bn: {like: arab_static_bn, nation: palestine}
      5/Ymk Arab Static Bn: {like: arab_static_bn, nation: kuwait}
      Militia Static Bn: {like: arab_static_bn, ar: 2, steps: 6}
      1/183 Cdo Co: {like: raid_co, ar: 4}
      2/183 Cdo Co: {like: raid_co, ar: 4}
      1/143 Cdo Co: {like: raid_co, ar: 4}
      2/143 Cdo Co: {like: raid_co, ar: 4}

aircraft:
  israel:
    F-4E:
      missions: [as, sead, deep, cas]
      provenance: reconstructed
      split: true
      repl: F-4E
      picture: phantom
    A-4E:
      missions: [sead, cas]
      provenance: reconstructed
      split: true
      repl: A-4E/H
      picture: skyhawk
    A-4H:
      missions: [sead, cas]
      provenance: reconstructed
      split: true
      repl: A-4E/H
      picture: skyhawk
    A-4N: {missions: [sead, cas], provenance: reconstructed, split: true, picture: skyhawk}
    Mirage IIICJ: {missions: [as], provenance: printed, picture: delta}
    Nesher: {missions: [as], provenance: reconstructed, picture: delta}
    Sa’ar: {missions: [cas], provenance: reconstructed, picture: mystere}
  egypt:
    MiG-21 (A/S): {missions: [as], provenance: printed, picture: mig21}
    MiG-21 (A/S and CAS): {missions: [as, cas], provenance: printed, picture: mig21}
    MiG-17 (A/S): {missions: [as], provenance: printed, picture: swept}
    MiG-17 (CAS): {missions: [cas], provenance: printed, picture: swept}
    Su-7: {missions: [cas], provenance: reconstructed, picture: sukhoi}
    Su-20: {missions: [cas], provenance: reconstructed, picture: sukhoi}
    L-29: {missions: [cas], provenance: reconstructed, picture: trainer}
    Hunter: {missions: [cas], provenance: reconstructed, picture: swept}
    Mirage 5: {missions: [cas], provenance: reconstructed, picture: delta}
    Arab MiG-21: {missions: [as], provenance: reconstructed, picture: mig21}
    Arab MiG-17: {missions: [cas], provenance: reconstructed, picture: swept}
    Arab Su-7: {missions: [cas], provenance: reconstructed, picture: sukhoi}
  syria:
    MiG-21: {missions: [as], provenance: reconstructed, picture: mig21}
    MiG-17: {missions: [cas], provenance: reconstructed, picture: swept}
    Su-20: {missions: [cas], provenance: reconstructed, picture: sukhoi}
    Iraqi MiG-21: {missions: [as], provenance: reconstructed, picture: mig21}
    Iraqi MiG-17: {missions: [cas], provenance: reconstructed, picture: swept}
    Iraqi Su-7: {missions: [cas], provenance: reconstructed, picture: sukhoi}
