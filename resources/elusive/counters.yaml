# Elusive Victory: the aircraft data cards, weapons and missile systems. docs/file-formats.md
# describes the keys. Every value is reconstructed unless the entry's `evidence` says otherwise.
counters: elusive

weapons:
  20mm Vulcan:
    kind: gun
    value: 3
    strafe: 0.5
    evidence:
      sourced: "combat value"
      printed: "strafe, 17.41"
  30mm DEFA:
    kind: gun
    value: 3
    strafe: 1
    evidence:
      sourced: "combat value"
      printed: "strafe, 17.41"
  30mm Aden:
    kind: gun
    value: 4
    strafe: 1
    evidence:
      sourced: "value of the British 30mm"
  30mm NR-30:
    kind: gun
    value: 3
    strafe: 1
    evidence:
      sourced: "combat value"
  30mm NR-30 single:
    kind: gun
    value: 2
    strafe: 1
    evidence:
      reconstructed: "one barrel"
  23mm GSh-23:
    kind: gun
    value: 2
    strafe: 0.5
    evidence:
      sourced: "combat value"
  23mm pod:
    kind: gun
    value: 1
    strafe: 0.5
    evidence:
      sourced: "value of the Baltic Approaches pod"
  37mm and 23mm:
    kind: gun
    value: 2
    strafe: 1
    evidence:
      reconstructed: "heavy shells, slow fire"
  20mm Hispano:
    kind: gun
    value: 2
    strafe: 0.5
    evidence:
      reconstructed: "as other older 20mm guns in Red Storm"
  23mm turret:
    kind: gun
    value: 0
    strafe: 0
    defensive: true
    evidence:
      reconstructed: "tail guns seldom scored"
  7.62mm:
    kind: gun
    value: -1
    strafe: 0.5
    evidence:
      reconstructed: "rifle calibre"
  Shafrir I:
    kind: irm
    value: -1
    evidence:
      reconstructed: "almost no kills"
  Shafrir II:
    kind: irm
    value: 3
    since: 1969-07-01
    evidence:
      reconstructed: "about half of its launches killed in 1973"
  AIM-9B:
    kind: irm
    value: 0
    since: 1968-01-01
    evidence:
      reconstructed: "one below the AIM-9F of Red Storm"
  AIM-9D:
    kind: irm
    value: 3
    since: 1970-01-01
    evidence:
      reconstructed: "Phantoms scored with it rather than the gun in the game of one player report"
  R-3S:
    kind: irm
    value: 0
    evidence:
      reconstructed: "a copy of the AIM-9B"
  AIM-7E:
    kind: rhm
    value: 1
    bvr: [2, 5]
    since: 1969-09-01
    until: 1972-12-31
    evidence:
      printed: "bvr_range, 11.53"
      derived: "gone by October 1973, 11.12"
      reconstructed: "one below the E-2"
  AIM-7E-2:
    kind: rhm
    value: 2
    bvr: [2, 5]
    since: 1973-01-01
    evidence:
      printed: "bvr_range, 11.53"
      sourced: "combat value"
  Matra 530:
    kind: rhm
    value: 0
    bvr: [2, 2]
    evidence:
      printed: "bvr_range, 11.53"
      reconstructed: "one kill in service"
  RS-2US:
    kind: rhm
    value: -1
    evidence:
      reconstructed: "a beam rider meant for bombers"

aircraft:
  ouragan:
    name: Ouragan
    family: Ouragan
    side: israeli
    picture: trainer
    since: 1967-01-01
    until: 1970-12-31
    crew: 1
    fuel: 5
    flights: 6
    clean: {combat: [3, 3, 2], dash: [3, 3, 3], maneuver: [4, 4, 3]}
    laden: {combat: [2, 2, 2], dash: [3, 3, 2], maneuver: [2, 2, 1]}
    bombs: [1, 0.5]
    radius: [1, 2]
    weapons: {20mm Hispano: 4}
    loads: [rockets]
    capabilities: [defensive_wheel]
    evidence:
      printed: "defensive_wheel, 7.11"
  mystere_iv:
    name: Mystere IVA
    family: Mystere
    side: israeli
    picture: mystere
    since: 1967-01-01
    until: 1971-03-31
    crew: 1
    fuel: 5
    flights: 6
    clean: {combat: [3, 3, 3], dash: [4, 4, 3], maneuver: [5, 4, 4]}
    laden: {combat: [3, 3, 2], dash: [3, 3, 3], maneuver: [2, 2, 1]}
    bombs: [1, 0.5]
    radius: [1, 2]
    weapons: {30mm DEFA: 4}
    loads: [rockets, dibbers]
    capabilities: [defensive_wheel]
    evidence:
      printed: "defensive_wheel, 7.11"
  super_mystere:
    name: Super Mystere B2
    family: Super Mystere
    side: israeli
    picture: mystere
    since: 1967-01-01
    until: 1972-12-31
    crew: 1
    fuel: 5
    flights: 6
    clean: {combat: [3, 3, 3], dash: [4, 4, 4], maneuver: [5, 5, 4]}
    laden: {combat: [3, 3, 3], dash: [4, 4, 3], maneuver: [2, 2, 2]}
    bombs: [1, 0.5]
    radius: [2, 3]
    weapons: {30mm DEFA: 4}
    loads: [rockets, dibbers]
  saar:
    name: Sa'ar (re-engined Super Mystere)
    family: Super Mystere
    side: israeli
    picture: mystere
    since: 1970-01-01
    crew: 1
    fuel: 7
    flights: 4
    clean: {combat: [3, 3, 3], dash: [4, 4, 4], maneuver: [5, 4, 4]}
    laden: {combat: [3, 3, 3], dash: [4, 4, 3], maneuver: [2, 2, 2]}
    bombs: [1.5, 1]
    radius: [2, 3]
    bombsight: 1
    weapons: {30mm DEFA: 4, Shafrir II: 6}
    loads: [rockets, cbu]
  vautour_a:
    name: Vautour IIA
    family: Vautour
    side: israeli
    picture: bomber
    since: 1967-01-01
    until: 1972-03-31
    crew: 1
    fuel: 9
    flights: 4
    clean: {combat: [3, 3, 3], dash: [4, 4, 3], maneuver: [3, 3, 3]}
    laden: {combat: [3, 3, 2], dash: [3, 3, 3], maneuver: [1, 1, 1]}
    bombs: [2, 1.5]
    radius: [3, 3]
    weapons: {30mm DEFA: 3}
    loads: [rockets, dibbers]
    capabilities: [major_fields]
  vautour_n:
    name: Vautour IIN
    family: Vautour
    side: israeli
    picture: bomber
    since: 1967-01-01
    until: 1972-03-31
    crew: 2
    fuel: 9
    flights: 2
    clean: {combat: [3, 3, 3], dash: [4, 4, 3], maneuver: [3, 3, 3]}
    laden: {combat: [3, 3, 2], dash: [3, 3, 3], maneuver: [1, 1, 1]}
    bombs: [1.5, 1]
    radius: [3, 3]
    weapons: {30mm DEFA: 3}
    capabilities: [night, radar, major_fields]
  vautour_br:
    name: Vautour IIBR
    family: Vautour
    side: israeli
    picture: bomber
    since: 1967-01-01
    until: 1972-03-31
    crew: 2
    fuel: 10
    flights: 2
    clean: {combat: [3, 3, 3], dash: [4, 4, 3], maneuver: [3, 3, 3]}
    radius: [3, 3]
    capabilities: [recon, night, major_fields]
  vautour_ew:
    name: Vautour jammer
    family: Vautour
    side: israeli
    picture: bomber
    since: 1967-01-01
    until: 1972-03-31
    crew: 2
    fuel: 10
    flights: 2
    clean: {combat: [3, 3, 3], dash: [3, 3, 3], maneuver: [2, 2, 2]}
    radius: [3, 3]
    rwr: A
    standoff: {5: 1.5, 15: 1, 30: 0.5}
    capabilities: [standoff_jamming, night, major_fields]
    evidence:
      derived: "strength 1 at range 10, 19.31"
  c97_ew:
    name: C-97 Stratocruiser jammer
    family: C-97
    side: israeli
    picture: freighter
    since: 1970-01-01
    crew: 8
    fuel: 10
    flights: 2
    clean: {combat: [1, 2, 2], dash: [2, 2, 2], maneuver: [0, 0, 0]}
    radius: [3, 3]
    rwr: A
    standoff: {15: 2, 30: 1}
    capabilities: [standoff_jamming, night, poor_sam_defense, major_fields]
    evidence:
      reconstructed: "stands for all the 1973 jamming transports and helicopters"
  magister:
    name: Fouga Magister
    family: Magister
    side: israeli
    picture: trainer
    since: 1967-01-01
    until: 1967-12-31
    crew: 1
    fuel: 4
    flights: 3
    clean: {combat: [2, 2, 0], dash: [2, 2, 0], maneuver: [4, 3, 0]}
    laden: {combat: [2, 2, 0], dash: [2, 2, 0], maneuver: [2, 1, 0]}
    bombs: [0.5, 0.5]
    radius: [1, 1]
    weapons: {7.62mm: 4}
    loads: [rockets]
  mirage_iiicj:
    name: Mirage IIICJ
    family: Mirage
    side: israeli
    picture: delta
    since: 1967-01-01
    crew: 1
    fuel: 6
    flights: 6
    clean: {combat: [3, 4, 5], dash: [5, 6, 7], maneuver: [6, 6, 7]}
    laden: {combat: [3, 3, 4], dash: [4, 5, 5], maneuver: [2, 3, 3]}
    bombs: [1, 1]
    radius: [3, 3]
    search: 5
    weapons: {30mm DEFA: 4, Shafrir I: 6, AIM-9B: 6, Shafrir II: 6, AIM-9D: 6, Matra 530: 8}
    loads: [dibbers]
    capabilities: [strike_cap, night, tanks, radar]
    evidence:
      printed: "radar 10.22, tanks 20.1, strike_cap 8.2, Matra 11.53"
      sourced: "speeds, laden maneuver, fuel, runway and gun from the Mirage 5BA"
      reconstructed: "clean maneuver a point above the heavier Mirage 5 at Low and High"
  mirage_iiicj_r:
    name: Mirage IIICJ(R)
    family: Mirage
    side: israeli
    picture: delta
    since: 1967-01-01
    crew: 1
    fuel: 8
    flights: 2
    clean: {combat: [3, 4, 5], dash: [5, 6, 7], maneuver: [5, 6, 6]}
    radius: [3, 3]
    weapons: {30mm DEFA: 4}
    capabilities: [recon]
    evidence:
      sourced: "speeds, maneuver and gun from the Mirage 5BR"
  nesher:
    name: Nesher
    family: Mirage
    side: israeli
    picture: delta
    since: 1971-05-01
    crew: 1
    fuel: 7
    flights: 6
    clean: {combat: [3, 4, 5], dash: [5, 6, 7], maneuver: [5, 6, 6]}
    laden: {combat: [3, 3, 4], dash: [4, 5, 5], maneuver: [2, 3, 3]}
    bombs: [2, 1]
    radius: [2, 3]
    bombsight: 1
    weapons: {30mm DEFA: 4, Shafrir II: 6, AIM-9D: 6}
    capabilities: [tanks]
    evidence:
      printed: "tanks, 20.1"
      sourced: "speeds, maneuver, full bomb load, bombsight and gun from the Mirage 5BA"
  a4h:
    name: A-4E/H Skyhawk
    family: A-4 Skyhawk
    side: israeli
    picture: skyhawk
    since: 1968-01-01
    crew: 1
    fuel: 7
    flights: 8
    clean: {combat: [3, 3, 3], dash: [4, 4, 4], maneuver: [5, 5, 4]}
    laden: {combat: [3, 3, 2], dash: [3, 3, 3], maneuver: [2, 2, 1]}
    bombs: [3, 2]
    radius: [1, 3]
    bombsight: 1
    rwr: A
    rwr_since: 1970-01-01
    jammer: {kind: noise, strength: 3, since: 1973-01-01}
    weapons: {30mm DEFA: 4}
    loads: [cbu, rockets]
    guided: {shrike: 2, walleye: 1}
    bombs_with_shrike: 1
    capabilities: [night]
    evidence:
      derived: "bombs 3 (17.41, 17.62), jamming 3 (19.2), bombs with Shrikes (16.23)"
      reconstructed: "two Shrikes, as the unnamed type in 16.14"
  a4n:
    name: A-4N Skyhawk
    family: A-4 Skyhawk
    side: israeli
    picture: skyhawk
    since: 1973-01-01
    crew: 1
    fuel: 7
    flights: 6
    clean: {combat: [3, 3, 3], dash: [4, 4, 4], maneuver: [6, 5, 4]}
    laden: {combat: [3, 3, 3], dash: [4, 4, 3], maneuver: [2, 2, 2]}
    bombs: [3, 2]
    radius: [2, 3]
    bombsight: 2
    rwr: A
    jammer: {kind: noise, strength: 3, since: 1973-01-01}
    weapons: {30mm DEFA: 4, Shafrir II: 6}
    loads: [cbu, rockets]
    guided: {shrike: 2, walleye: 1}
    bombs_with_shrike: 1
    capabilities: [night, radar_bombing]
    evidence:
      derived: "jamming 3, 19.2"
      reconstructed: "its bombing computer gives the sight and toss bombing"
  f4e:
    name: F-4E Kurnass
    family: F-4 Phantom
    side: israeli
    picture: phantom
    since: 1969-09-01
    crew: 2
    fuel: 10
    flights: 10
    clean: {combat: [4, 4, 5], dash: [5, 6, 7], maneuver: [5, 5, 6]}
    laden: {combat: [3, 3, 3], dash: [4, 4, 5], maneuver: [2, 3, 3]}
    bombs: [3, 2]
    radius: [2, 3]
    bombsight: 1
    rwr: B
    jammer: {kind: noise, strength: 2, since: 1970-07-01}
    search: 12
    weapons: {20mm Vulcan: 3, AIM-9B: 3, AIM-9D: 3, Shafrir II: 3, AIM-7E: 3, AIM-7E-2: 3}
    loads: [cbu]
    guided: {shrike: 2, walleye: 1, maverick: 2}
    bombs_with_shrike: 1.5
    capabilities: [strike_cap, night, radar_bombing, radar, major_fields]
    evidence:
      printed: "radar 10.22, 1973 missile choices 11.12, strike_cap 8.2"
      sourced: "crew, runway, fuel, bombs, bombsight, speeds and depletion from the F-4E; clean maneuver and jammer from the unslatted F-4D"
  rf4e:
    name: RF-4E
    family: F-4 Phantom
    side: israeli
    picture: phantom
    since: 1971-02-01
    crew: 2
    fuel: 10
    flights: 2
    clean: {combat: [4, 4, 5], dash: [5, 6, 7], maneuver: [5, 5, 6]}
    radius: [3, 3]
    rwr: B
    jammer: {kind: deception, strength: 2, since: 1971-02-01}
    capabilities: [recon, night, major_fields]
    evidence:
      printed: "no radar search, 10.22"
      sourced: "crew, runway, fuel, RWR and speeds"
  iaf_helicopter:
    name: S-58, Bell 205, Super Frelon or CH-53
    family: Helicopter
    side: israeli
    picture: helicopter
    since: 1967-01-01
    crew: 3
    fuel: 0
    flights: 4
    clean: {combat: [1, 0, 0], dash: [0, 0, 0], maneuver: [2, 0, 0]}
    radius: [3, 3]
    capabilities: [helicopter, night, poor_sam_defense]
    evidence:
      printed: "crew, speed, maneuver, bands and SAM defense, 25"
  mig15:
    name: MiG-15bis
    family: MiG-15
    side: arab
    picture: swept
    since: 1967-01-01
    until: 1970-12-31
    crew: 1
    fuel: 4
    flights: 3
    cost: [3, 2]
    clean: {combat: [3, 3, 3], dash: [3, 3, 3], maneuver: [5, 5, 4]}
    laden: {combat: [2, 2, 2], dash: [3, 3, 2], maneuver: [2, 2, 1]}
    bombs: [0.5, 0.5]
    bombsight: -1
    weapons: {37mm and 23mm: 5}
  mig17f:
    name: MiG-17F
    family: MiG-17
    side: arab
    picture: swept
    since: 1967-01-01
    crew: 1
    fuel: 5
    flights: 8
    cost: [4, 2]
    clean: {combat: [3, 3, 3], dash: [4, 4, 4], maneuver: [6, 6, 5]}
    laden: {combat: [3, 3, 2], dash: [3, 3, 3], maneuver: [3, 2, 2]}
    bombs: [0.5, 0.5]
    weapons: {37mm and 23mm: 4}
    loads: [rockets]
    capabilities: [defensive_wheel]
    evidence:
      printed: "map_cost 28.21, defensive_wheel 7.11"
      sourced: "combat speed 3"
  mig17pf:
    name: MiG-17PF
    family: MiG-17
    side: arab
    picture: swept
    since: 1967-01-01
    until: 1970-12-31
    crew: 1
    fuel: 5
    flights: 2
    cost: [5, 2]
    clean: {combat: [3, 3, 3], dash: [4, 4, 4], maneuver: [5, 5, 5]}
    weapons: {23mm GSh-23: 4}
    capabilities: [defensive_wheel, night, radar]
    evidence:
      reconstructed: "its three 23mm guns use the GSh-23 line"
  mig19s:
    name: MiG-19S
    family: MiG-19
    side: arab
    picture: swept
    since: 1967-01-01
    crew: 1
    fuel: 5
    flights: 4
    cost: [6, 3]
    clean: {combat: [3, 4, 4], dash: [4, 5, 5], maneuver: [6, 6, 5]}
    laden: {combat: [3, 3, 3], dash: [4, 4, 4], maneuver: [2, 2, 2]}
    bombs: [0.5, 0.5]
    weapons: {30mm NR-30: 4}
    loads: [rockets]
    evidence:
      printed: "map_cost, 28.21"
  mig21f13:
    name: MiG-21F-13
    family: MiG-21
    side: arab
    picture: mig21
    since: 1967-01-01
    crew: 1
    fuel: 5
    flights: 6
    cost: [8, 5]
    clean: {combat: [3, 4, 4], dash: [4, 5, 7], maneuver: [6, 6, 7]}
    laden: {combat: [3, 3, 3], dash: [4, 4, 4], maneuver: [2, 2, 3]}
    bombs: [0.5, 0.5]
    weapons: {30mm NR-30 single: 6, R-3S: 6}
    loads: [rockets]
    capabilities: [strike_cap]
    evidence:
      printed: "map_cost 28.21, strike_cap 8.2"
      reconstructed: "the lightest MiG-21; very little fuel and ammunition"
  mig21pf:
    name: MiG-21PF
    family: MiG-21
    side: arab
    picture: mig21
    since: 1967-01-01
    crew: 1
    fuel: 6
    flights: 6
    cost: [8, 4]
    clean: {combat: [3, 3, 4], dash: [4, 5, 6], maneuver: [5, 6, 7]}
    laden: {combat: [2, 3, 3], dash: [3, 4, 4], maneuver: [2, 2, 3]}
    bombs: [0.5, 0.5]
    weapons: {R-3S: 6}
    loads: [rockets]
    capabilities: [strike_cap, night, radar]
    evidence:
      printed: "map_cost, 28.21"
      sourced: "speeds, maneuver and fuel from the MiG-21PFM"
      reconstructed: "no gun"
  mig21pfm:
    name: MiG-21PFM
    family: MiG-21
    side: arab
    picture: mig21
    since: 1967-01-01
    crew: 1
    fuel: 6
    flights: 6
    cost: [8, 5]
    clean: {combat: [3, 3, 4], dash: [4, 5, 6], maneuver: [5, 6, 7]}
    laden: {combat: [2, 3, 3], dash: [3, 4, 4], maneuver: [2, 2, 3]}
    bombs: [0.5, 0.5]
    rwr: A
    rwr_since: 1970-01-01
    weapons: {23mm pod: 4, R-3S: 6}
    loads: [rockets]
    capabilities: [strike_cap, night, radar]
    evidence:
      printed: "map_cost, 28.21"
      sourced: "crew, runway, fuel, bombs, bombsight, RWR, speeds, maneuver and depletion"
  mig21mf:
    name: MiG-21MF
    family: MiG-21
    side: arab
    picture: mig21
    since: 1970-03-01
    crew: 1
    fuel: 6
    flights: 8
    cost: [9, 5]
    clean: {combat: [3, 4, 5], dash: [4, 5, 7], maneuver: [5, 6, 7]}
    laden: {combat: [2, 3, 3], dash: [3, 4, 4], maneuver: [2, 2, 3]}
    bombs: [1, 1]
    rwr: A
    weapons: {23mm GSh-23: 4, R-3S: 3, RS-2US: 6}
    exclusive: [R-3S, RS-2US]
    loads: [rockets]
    capabilities: [strike_cap, night, radar]
    evidence:
      printed: "map_cost, 28.21"
      sourced: "crew, runway, fuel, bombs, bombsight, RWR, speeds, maneuver, gun and IRM depletion"
      reconstructed: "Soviet squadrons use this card; the two missile types share rails"
  mig21r:
    name: MiG-21R
    family: MiG-21
    side: arab
    picture: mig21
    since: 1969-01-01
    crew: 1
    fuel: 9
    flights: 2
    cost: [8, 4]
    clean: {combat: [3, 4, 5], dash: [4, 5, 7], maneuver: [5, 6, 7]}
    rwr: A
    capabilities: [recon, night]
    evidence:
      printed: "map_cost, 28.21"
      sourced: "everything else but the 1987 jammer, which is left off"
  mig25r:
    name: MiG-25R (Soviet)
    family: MiG-25
    side: arab
    picture: sukhoi
    since: 1971-10-01
    crew: 1
    fuel: 15
    flights: 1
    clean: {combat: [3, 4, 6], dash: [4, 6, 10], maneuver: [2, 3, 4]}
    rwr: A
    jammer: {kind: deception, strength: 2, since: 1971-10-01}
    capabilities: [recon, night, major_fields]
    evidence:
      reconstructed: "Mach 2.5; the game has no band for its real ceiling"
  su7b:
    name: Su-7B
    family: Su-7
    side: arab
    picture: sukhoi
    since: 1967-01-01
    crew: 1
    fuel: 4
    flights: 6
    cost: [6, 3]
    clean: {combat: [3, 4, 4], dash: [5, 5, 6], maneuver: [4, 4, 4]}
    laden: {combat: [3, 3, 3], dash: [4, 4, 4], maneuver: [2, 2, 1]}
    bombs: [1, 1]
    weapons: {30mm NR-30: 4}
    loads: [rockets, dibbers, cbu]
    capabilities: [recon, major_fields]
    evidence:
      printed: "map_cost, 28.21"
      reconstructed: "fast when low, very thirsty; some carried cameras"
  su20:
    name: Su-20
    family: Su-20
    side: arab
    picture: swing_wing
    since: 1973-01-01
    crew: 1
    fuel: 8
    flights: 2
    cost: [7, 4]
    clean: {combat: [3, 4, 5], dash: [4, 5, 7], maneuver: [4, 5, 5]}
    laden: {combat: [3, 3, 3], dash: [4, 4, 4], maneuver: [2, 2, 2]}
    bombs: [2, 2]
    bombsight: 1
    rwr: A
    weapons: {30mm NR-30: 4}
    loads: [rockets, dibbers, cbu]
    evidence:
      printed: "map_cost, 28.21"
      sourced: "runway, fuel, bombsight, RWR, speeds, maneuver, gun and the lower bomb load of the Su-17M3"
  il28:
    name: Il-28
    family: Il-28
    side: arab
    picture: bomber
    since: 1967-01-01
    crew: 3
    fuel: 10
    flights: 3
    cost: [10, 5]
    clean: {combat: [2, 3, 2], dash: [3, 3, 3], maneuver: [2, 2, 1]}
    laden: {combat: [2, 2, 2], dash: [3, 3, 2], maneuver: [1, 1, 0]}
    bombs: [2, 2]
    weapons: {23mm turret: 3}
    capabilities: [night, radar_bombing, recon, poor_sam_defense, no_dive_bombing, major_fields]
    evidence:
      printed: "map_cost, 28.21"
  tu16:
    name: Tu-16
    family: Tu-16
    side: arab
    picture: bomber
    since: 1967-01-01
    crew: 6
    fuel: 15
    flights: 2
    cost: [14, 8]
    clean: {combat: [2, 3, 3], dash: [3, 3, 3], maneuver: [1, 1, 1]}
    laden: {combat: [2, 3, 3], dash: [3, 3, 3], maneuver: [0, 0, 0]}
    bombs: [6, 6]
    rwr: A
    weapons: {23mm turret: 2}
    capabilities: [night, radar_bombing, poor_sam_defense, no_dive_bombing, major_fields]
    evidence:
      reconstructed: "its stand-off missiles have no rules and are left out"
  hunter:
    name: Hunter (Iraqi)
    family: Hunter
    side: arab
    picture: hunter
    since: 1973-04-01
    crew: 1
    fuel: 6
    flights: 3
    cost: [8, 5]
    clean: {combat: [3, 3, 3], dash: [4, 4, 4], maneuver: [5, 5, 5]}
    laden: {combat: [3, 3, 3], dash: [4, 4, 3], maneuver: [3, 2, 2]}
    bombs: [1, 1]
    weapons: {30mm Aden: 4}
    loads: [rockets]
    evidence:
      printed: "map_cost, 28.21"
  mirage5:
    name: Mirage 5 (Libyan)
    family: Mirage
    side: arab
    picture: delta
    since: 1973-04-01
    crew: 1
    fuel: 6
    flights: 3
    cost: [9, 5]
    clean: {combat: [3, 4, 5], dash: [5, 6, 7], maneuver: [5, 6, 6]}
    laden: {combat: [3, 3, 4], dash: [4, 5, 5], maneuver: [2, 3, 3]}
    bombs: [2, 2]
    bombsight: 1
    weapons: {30mm DEFA: 4}
    loads: [rockets]
    evidence:
      printed: "map_cost, 28.21"
      sourced: "runway, fuel, bombs, bombsight, speeds, maneuver and gun from the Mirage 5BA"
  l29:
    name: L-29 Delfin
    family: L-29
    side: arab
    picture: trainer
    since: 1967-01-01
    crew: 1
    fuel: 5
    flights: 3
    cost: [4, 2]
    clean: {combat: [2, 2, 0], dash: [2, 2, 0], maneuver: [4, 3, 0]}
    laden: {combat: [2, 2, 0], dash: [2, 2, 0], maneuver: [2, 1, 0]}
    bombs: [0.5, 0.5]
    loads: [rockets]
    evidence:
      printed: "map_cost, 28.21"
  eaf_helicopter:
    name: Mi-4, Mi-6 or Mi-8
    family: Helicopter
    side: arab
    picture: helicopter
    since: 1967-01-01
    crew: 3
    fuel: 0
    flights: 8
    clean: {combat: [1, 0, 0], dash: [0, 0, 0], maneuver: [2, 0, 0]}
    capabilities: [helicopter, night, poor_sam_defense]
    evidence:
      printed: "crew, speed, maneuver, bands and SAM defense, 25"

sams:
  sa2:
    name: SA-2 Guideline
    short: SA-2
    side: arab
    since: 1967-01-01
    acquisition_range: 12
    attack_range: 7
    min_range: 1
    shots: 3
    acquire: 0
    attack: 0
    deck: -4
    low: -1
    evidence:
      derived: "min_range, 15.42"
      printed: "profile 15.16, shrike_target 17.5"
      reconstructed: "34 km, six rails, poor when low"
  sa3:
    name: SA-3 Goa
    short: SA-3
    side: arab
    since: 1970-03-01
    acquisition_range: 10
    attack_range: 4
    min_range: 1
    shots: 4
    acquire: 1
    attack: 1
    deck: -2
    low: 0
    evidence:
      derived: "min_range, 15.42 with 1.3"
      printed: "profile, shrike_target"
      reconstructed: "18 km, four twin rails"
  sa6:
    name: SA-6 Gainful
    short: SA-6
    side: arab
    since: 1973-01-01
    acquisition_range: 10
    attack_range: 5
    min_range: 1
    shots: 6
    acquire: 2
    attack: 2
    deck: -1
    low: 0
    mobile: true
    evidence:
      derived: "min_range, 15.42 with 1.3"
      printed: "profile, shrike_target, hiding 15.12, quick acquisition 15.22"
      reconstructed: "24 km, four triple launchers, unknown to Israeli receivers"
  hawk:
    name: HAWK
    short: HAWK
    side: israeli
    since: 1967-01-01
    acquisition_range: 12
    attack_range: 7
    min_range: 1
    shots: 9
    acquire: 2
    attack: 3
    deck: -1
    low: 0
    evidence:
      derived: "min_range, 15.42 with 1.3"
      printed: "profile, always_located 15.11, no LOAL 15.41"
      reconstructed: "32 km, six triple launchers, the best record of the four"
