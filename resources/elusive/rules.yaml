# Elusive Victory: the rules help. These are summaries, and no substitute for the rulebook.
# A ruling says how the program settles what the rule leaves open.
rules:
  - number: "1"
    title: Introduction
    status: descriptive
    summary: >-
      A game of air raids over the Suez Canal, from 1967 to 1973.
  # Equipment and the sequence of play (1-3)
  # Air units, initiative, movement, formations, navigation and airfields (4-9)
  - number: "4"
    title: Air units
    status: enforced
    summary: >-
      Every flight has from one to four aircraft, all of one type. The order of battle, or what you
      buy, fixes how many.
  - number: "4.1"
    title: Flights
    status: enforced
    summary: >-
      A flight flies and fights by the data of its aircraft type. It has a name, and its counter
      shows whether it is detected and which of three suits it belongs to.
    ruling: >-
      The names are invented call signs.
  - number: "4.11"
    title: Generic counters
    status: enforced
    summary: >-
      Until it has been identified, a flight goes by a letter or number that tells nothing about it.
      Its suit may change when the true counter replaces that one.
    ruling: >-
      Counters are dealt at random.
  - number: "4.12"
    title: Dummies
    status: enforced
    summary: >-
      A dummy is a generic counter with no aircraft. It moves like a flight, but never sights,
      engages or attacks. It comes off when it is detected, when flak scores a result on it, or when
      you choose. You may hold dummies in reserve.
    ruling: >-
      A dummy poses as one of your types, moves by that card and burns no fuel. One that survives an
      attack that would identify a flight stays on the map as a known dummy. You can withdraw one
      when your side is moving or in the Admin Phase.
  - number: "4.13"
    title: Making dummies
    status: enforced
    summary: >-
      In the Admin Phase you may put a spare dummy at an open airfield, in any state of readiness.
      Each undetected generic counter may also shed one, in its own place and on its own heading,
      and may secretly trade counters with it. You may never have more in play than the scenario
      allows.
    ruling: >-
      A dummy that is shed copies its parent's type and load, and cannot shed another in that phase.
      A Standoff Jamming marker stays with the real flight.
  - number: "4.14"
    title: Splitting a flight
    status: enforced
    summary: >-
      In the Admin Phase a flight of three or more may send all its crippled aircraft off as a new
      flight, with one undamaged aircraft as escort. Both parts keep the task, Aggression, fuel,
      weapons, load and disorder.
    ruling: >-
      At least one aircraft must stay behind. Guided shots are shared by aircraft. An acquisition
      stays on the larger part, or on the old counter if they are equal.
  - number: "4.2"
    title: Log sheets
    status: enforced
    summary: >-
      Each flight has a secret record of its name, task, Aggression, weapons, load and fuel, which
      hold for all its aircraft.
    ruling: >-
      The program keeps the sheets.
  - number: "4.21"
    title: Aircraft boxes
    status: enforced
    summary: >-
      Each aircraft is recorded separately as sound, damaged, crippled or shot down.
  - number: "4.22"
    title: What identification tells
    status: enforced
    summary: >-
      Of an identified flight the enemy learns the general type, the number of aircraft, how many
      are damaged and crippled, and whether it is laden. The rest of its sheet stays secret.
    ruling: >-
      These facts are kept up to date from then on.
  - number: "5"
    title: Initiative
    status: enforced
    summary: >-
      The defender chooses in each Movement Phase whether to go first or second, and the sides then
      take turns. The IAF counts as defender if both sides raid, or neither does.
  - number: "5.1"
    title: The chit pool
    status: enforced
    summary: >-
      Chits are drawn blind and go straight back, so every draw has the same odds. Each has a value
      for a small force and one for a large force.
    ruling: >-
      The rulebook does not list the values; those of a sister game are used.
  - number: "5.2"
    title: Drawing chits
    status: enforced
    summary: >-
      Draw a chit and move that many flights of your choice, dummies included; then your opponent
      does the same. A 0 passes play back. Each flight moves once a phase, and when one side has
      finished the other moves the rest without a draw.
    ruling: >-
      Entering the map, and each step of a takeoff or landing, is one flight's move. A side with
      only grounded flights left may decline to take off, which holds for the phase.
  - number: "5.21"
    title: Turns without chits
    status: enforced
    summary: >-
      While the two sides are far apart and on their own sides of the canal, no chits are drawn: the
      defender moves everything, and then the attacker.
    ruling: >-
      Chits are drawn if any counter in the air, or about to enter, is across the canal or over the
      enemy's country, or if opposing counters are within 11 hexes.
  - number: "5.22"
    title: Large and small forces
    status: enforced
    summary: >-
      With ten or more flights in the air or about to enter, dummies included, you read the large
      side of the chit. A flight that began the turn on the ground does not count.
    ruling: >-
      Flights in a wheel count. The count is made at each draw.
  - number: "6.1"
    title: Where a counter stands
    status: enforced
    summary: >-
      A flight is in the middle of a hex, or on a hexside and pointing along it.
  - number: "6.11"
    title: Facing
    status: enforced
    summary: >-
      There are twelve headings, 30 degrees apart. Facing a hexside, a flight steps to the next hex;
      facing a corner, it steps onto a hexside and then off it. A turn on a hexside puts it in the
      hex on the side to which it turns.
    ruling: >-
      That shift is free and is not an entry into a hex. The turn counts against that hex.
  - number: "6.12"
    title: Hexsides
    status: enforced
    summary: >-
      A flight on a hexside is in both hexes for combat and stacking. The attacker names one, and
      the flight slides into it before it scatters or avoids a SAM. It may engage from either hex,
      and slides into that one. It may attack the ground ahead, but not the two hexes beside it.
    ruling: >-
      Ranges use the nearer hex. A hexside is Rough or Urban if either hex is, and water only if
      both are.
  - number: "6.13"
    title: Altitude
    status: enforced
    summary: >-
      The four bands, from the bottom, are Deck, Low, Medium and High.
  - number: "6.2"
    title: Movement points
    status: enforced
    summary: >-
      Choose combat or dash throttle and declare a speed; the flight must then spend exactly that
      many MP. Its limits depend on its type, on whether it is laden and on the band in which it
      began the turn; the Deck uses the figures for Low. It cannot enter a band for which it has no
      speed.
    ruling: >-
      Speed and turn limits stay as declared, even if the load is dropped on the way. A flight with
      no legal way to spend an MP stops.
  - number: "6.21"
    title: Combat throttle
    status: enforced
    summary: >-
      Declare the card's combat speed or one less, but at least 1. A flight that is to begin landing
      may go as slowly as 1.
    ruling: >-
      A flight that takes a landing speed must end its move lined up with a runway.
  - number: "6.22"
    title: Dash throttle
    status: enforced
    summary: >-
      Declare any speed from the combat figure to the dash figure.
  - number: "6.31"
    title: Actions
    status: enforced
    summary: >-
      An MP buys one of these: a step ahead, with a free turn and a free drop of one band; a turn,
      with a free drop; a climb of one band or a dive of any depth, with a free turn; a toss or loft
      attack; a SAM Avoidance. A flight may not pay both to climb and to dive in one hex.
    ruling: >-
      The turn comes before the drop. An action draws fire once you have chosen what to do next, and
      you may then think again.
  - number: "6.32"
    title: Turning
    status: enforced
    summary: >-
      The free turn is 90 degrees at speeds 1 and 2, 60 at 3 and 4, and 30 above that. For an MP the
      whole turn in one hex and band may be 180, 120 or 90. A flight must leave the hex or the band
      before it turns again, even in the next phase. It cannot turn straight after paying off a
      Maneuver marker.
    ruling: >-
      One Turn action may extend a free turn, in the same direction. There is no free turn before
      the first MP.
  - number: "6.33"
    title: Zoom climbs
    status: enforced
    summary: >-
      Each climb after the first in a phase costs 2 MP, and only a clean flight at dash may make it.
      The flight then fights at a penalty for the rest of the turn, as does a defender that starts a
      fight with a higher enemy.
  - number: "6.34"
    title: Ridgelines
    status: enforced
    summary: >-
      A flight on the Deck cannot cross a ridge, or pass a corner that one touches. For scatter a
      ridge is like the edge of the map.
    ruling: >-
      Flying along a ridge is barred too. The band that counts is the one before any free drop.
  - number: "6.35"
    title: Maneuver markers
    status: enforced
    summary: >-
      A flight that scatters from a dogfight gets one marker at most. It must spend half its MP,
      rounded up, on removing it before it does anything else.
    ruling: >-
      It is paid before a SAM Avoidance marker, and what the speed cannot cover is forgiven. Each
      payment is a chance for aimed fire, but not for a barrage.
  - number: "6.36"
    title: Entering and leaving the map
    status: enforced
    summary: >-
      Entering costs 1 MP, or more if you wish to hang back. Leaving costs 1 MP.
    ruling: >-
      A flight enters an edge hex on any heading that points into the map. One that is not bound to
      a path may leave by any edge. None returns.
  - number: "6.4"
    title: Stacking
    status: enforced
    summary: >-
      Friendly flights may pass through each other, but may not use their last MP to end in one hex
      and band. A flight on a hexside is stacked with those in both hexes, but not with one on
      another hexside.
    ruling: >-
      If there is no other way to finish the move, it may end stacked.
  - number: "6.41"
    title: When stacking is allowed
    status: enforced
    summary: >-
      Flights may be stacked by scatter, SAM Avoidance or a halt for combat, and in a Defensive
      Wheel. Enemy flights never get in the way.
  - number: "7"
    title: Formations
    status: enforced
    summary: >-
      A flight may fly in a formation that gives it special benefits. The only one is the Defensive
      Wheel.
  - number: "7.11"
    title: Forming a Defensive Wheel
    status: enforced
    summary: >-
      As a Movement Phase begins, a clean MiG-17, Ouragan or Mystere IV flight of two or more that
      is not disordered may start to circle; so may a dummy. Others may join as they enter its hex
      and band, up to eight aircraft. A wheel does not move or use up a chit, and it ends if only
      one aircraft is left.
    ruling: >-
      Give the order in the Admin Phase. A flight on a hexside circles in whichever of the two hexes
      you choose, and one with a Maneuver marker sheds it. A dummy must be posing as a type that can
      circle.
  - number: "7.12"
    title: Benefits of a wheel
    status: enforced
    summary: >-
      A wheel is at combat throttle and faces every way. It cannot be surprised or disadvantaged,
      and does not scatter or take a Maneuver marker unless disorder breaks it up. An attacker
      engages all its flights with one roll and may share his shots among them; the wheel rolls once
      for its own.
  - number: "7.13"
    title: Leaving a wheel
    status: enforced
    summary: >-
      As a Movement Phase begins, any flight may leave its wheel on any heading, and moves in that
      phase.
  - number: "8.1"
    title: Missions
    status: enforced
    summary: >-
      A raid is made up of missions: groups of flights, not always with the same task, that are
      planned to enter together.
  - number: "8.11"
    title: IAF ingress and egress
    status: enforced
    summary: >-
      The IAF plots where each raid enters and leaves, on the edges that the scenario allows.
      Flights enter within two hexes of the ingress hex, on the same turn or not. One that leaves
      more than five hexes from the egress hex rolls for recovery.
    ruling: >-
      That roll has only the usual modifiers, unless the house rule Long way home is on.
  - number: "8.12"
    title: EAF ingress and egress
    status: enforced
    summary: >-
      An EAF raid starts at its airfield, or in the air within six hexes of it but not over Sinai or
      water. Its flights must land where they started, unless they have damaged or crippled
      aircraft.
    ruling: >-
      A flight whose own airfield is closed may use another, and one that is out of fuel may also
      use a minor field.
  - number: "8.2"
    title: Tasks
    status: enforced
    summary: >-
      Only CAP and Close Escort may start an air combat, and they abort when their weapons are gone.
      Bombing attacks the raid's targets and the defences in or next to their hex, and aborts if it
      jettisons first. SEAD attacks SAMs and guns, and aborts when its ordnance is gone. Armed
      Escort (IAF only) is SEAD, and Strike/CAP (F-4E, Mirage IIICJ, MiG-21) is Bombing, until the
      ordnance is gone; both then become CAP. Recon and Jamming need aircraft equipped for them, and
      Jamming aborts if damaged.
    ruling: >-
      A Bombing flight that has used its bombs on the target flies on, and may strafe. One that is
      forced to jettison bombs aborts.
  - number: "8.3"
    title: Navigation
    status: enforced
    summary: >-
      Bombing and Recon flights must follow their raid's flight path.
    ruling: >-
      Strike/CAP follows it too, until it becomes CAP.
  - number: "8.31"
    title: The flight path
    status: enforced
    summary: >-
      The path is plotted before play as straight lines from the ingress hex through the target to
      the egress hex. Up to six waypoints may bend it.
    ruling: >-
      A point on a straight leg that only marks a change of altitude is not one of the six.
  - number: "8.32"
    title: Following the path
    status: enforced
    summary: >-
      Each step must bring the flight nearer its next point and keep it within two hexes of the
      line. A point is reached at two hexes. A Recon flight that has rallied rejoins at the nearest
      point.
    ruling: >-
      A flight that has been pushed off course, or has no such step, must turn towards its point. A
      disordered flight may leave the path.
  - number: "8.33"
    title: Near the target
    status: enforced
    summary: >-
      Within two hexes of the target a flight moves as it likes. It is bound to the path again when
      it leaves.
  - number: "8.34"
    title: Other tasks
    status: enforced
    summary: >-
      CAP, SEAD, Armed Escort and Jamming flights move freely. A Close Escort must end each move
      within four hexes of a flight that it escorts. It becomes CAP when it detects an enemy, is
      engaged or is left further away, and may do so when a detected enemy is within its move.
    ruling: >-
      It may keep company with any Bombing or Recon flight of its raid, and becomes CAP when none is
      left. Its move is measured at its greatest dash speed.
  - number: "8.35"
    title: Several target hexes
    status: enforced
    summary: >-
      A raid with several target hexes has one path, which must pass through at least one. Its
      flights move freely within two hexes of any of them.
  - number: "8.36"
    title: Several raids
    status: enforced
    summary: >-
      Each raid on the map has its own target and its own path.
  - number: "8.4"
    title: Aborting
    status: enforced
    summary: >-
      A flight aborts through morale, events, damage or lack of weapons, or whenever you choose. It
      is then free of the path, may not start a fight or attack the ground, and should make for
      home.
    ruling: >-
      You can order an abort whenever your side is moving. The enemy is not told.
  - number: "8.51"
    title: Rally Points
    status: enforced
    summary: >-
      Advanced rule. A raid may have a Rally Point in a Rough, Urban or river hex, and open friendly
      airfields serve too. It must be ten or more hexes from the target, except for CAP. It helps
      disordered flights to recover.
  - number: "8.52"
    title: Orbit Points
    status: enforced
    summary: >-
      Advanced rule. CAP flights may start in the air within three hexes of an open friendly
      airfield, which is also their Rally Point.
    ruling: >-
      A CAP flight has the rally bonus on or next to an Orbit Point, and so within four hexes of the
      airfield.
  - number: "8.53"
    title: Plotted altitudes
    status: enforced
    summary: >-
      Advanced rule. Bombing flights must fly at the altitudes plotted, except within two hexes of
      the target. A flight is freed for good once it aborts, avoids a SAM, uses Anti-Radar Tactics
      or is in air combat.
    ruling: >-
      An altitude is plotted for each leg. A flight must change to it as soon as it can.
  - number: "9.1"
    title: Airfields
    status: enforced
    summary: >-
      A major airfield handles any number of flights. An open minor one launches two and recovers
      two; any other minor one takes a single flight in an emergency. A dated airfield does not
      exist before its year. Flights on the ground are undetected.
    ruling: >-
      An airfield belongs to the side that holds its hex, and the limits on minor fields bind both
      sides. An emergency is a hurt aircraft or no fuel left. Some large types need a major field.
  - number: "9.11"
    title: Using an airfield
    status: enforced
    summary: >-
      An open airfield allows one takeoff or one landing a turn. Any damage to its runway closes it.
    ruling: >-
      A flight that finds the runway in use waits over it for a turn.
  - number: "9.12"
    title: Flights on the ground
    status: enforced
    summary: >-
      A flight is ready, unready or revetted, and only a ready, undamaged one can take off. Readying
      takes 10 turns for the IAF and 20 for the EAF, moving into revetments takes 5, and standing
      down takes none. Parked flights are Profile D, or B in revetments and A in shelters. Optional:
      they are hidden unless an enemy is within a hex and can see them.
    ruling: >-
      Changes are ordered in the Admin Phase. A flight that has lost an aircraft does not fly again
      in the raid. Any counter sees hidden flights, even a dummy, so that the sighting does not give
      it away.
  - number: "9.13"
    title: Takeoff
    status: enforced
    summary: >-
      A ready flight starts undetected on the Deck in the airfield's hex, facing along a runway
      (east or west at a minor field), and may not start a fight that turn. Next turn it has half
      its speed, rounded up; after that it moves as usual.
    ruling: >-
      The halved speed sets its turn limits.
  - number: "9.14"
    title: Landing
    status: enforced
    summary: >-
      On the first turn the flight ends a move at combat throttle on the Deck, next to the airfield
      and lined up with a runway. On the second it moves into the hex, and on the third it lands,
      unready. Only an attack on it breaks this off.
    ruling: >-
      It need be on the Deck only by the end of the first move. Any attack, hit or miss, makes it
      start again.
  - number: "9.15"
    title: Helpless on the runway
    status: enforced
    summary: >-
      Optional rule. A flight's maneuver rating is 1 from takeoff to the end of its second Movement
      Phase, and from the start of a landing until it is down.
  # Detection and air combat (10-13)
  # AAA and SAMs (14, 15)
  # Ordnance and ground attack (16-18)
  # Jamming (19)
  # Fuel and random events (20, 21)
  # Weather and night (22, 23)
  # Recon (24)
  # Helicopters (25)
  - number: "25"
    title: Helicopters
    status: enforced
    summary: >-
      A helicopter is a single unarmed aircraft with a maneuver rating of 2 and poor SAM defense. It
      ignores morale, scatter, formations, fuel and flight paths. It flies at Low or on the Deck
      with 1 MP, or hovers, and turns freely before and after. On the Deck it may use its move to
      land or take off in any hex. AAA may fire on one that stays down for a whole phase.
    ruling: >-
      Hovering, landing and taking off are chances for aimed fire, but not for a barrage. A landed
      helicopter is attacked as a parked flight. Transport has only the effect that a scenario gives
      it.
  # Crews and army units (26, 27)
  # Scenarios and campaigns (28, 29)
