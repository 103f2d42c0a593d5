# Elusive Victory: the rules help. These are summaries, and no substitute for the rulebook.
# A ruling says how the program settles what the rule leaves open.
rules:
  - number: "1"
    title: Introduction
    status: descriptive
    summary: >-
      A game of air raids over the Suez Canal, from 1967 to 1973.
  # Equipment and the sequence of play (1-3)
  - number: "1.1"
    title: Players
    status: descriptive
    summary: >-
      One player has the Israeli air force (IAF) and the other the Egyptian (EAF). Each also runs
      his side's guns, missiles and army units, and either may be the raider.
  - number: "1.2"
    title: Levels of rules
    status: enforced
    summary: >-
      There are standard, advanced and optional rules. A learner may leave out the last two.
    ruling: >-
      The advanced rules are on unless the option Standard rules only is chosen. Each optional rule
      has its own switch, and a scenario may turn some on for good.
  - number: "1.21"
    title: Conventions
    status: descriptive
    summary: >-
      Rules are cited by number.
  - number: "1.22"
    title: Learning the game
    status: descriptive
    summary: >-
      Begin with Over the Bitter Lake, then The Mitla Pass. Their briefings explain what is new.
  - number: "1.3"
    title: Glossary
    status: descriptive
    summary: >-
      Defines the game's terms, such as the arcs around a flight. Each takes effect in the rule that
      uses it.
    ruling: >-
      The forward arc reaches 30 degrees to either side of the nose, the forward beams 90, and the
      rear arc begins at 150.
  - number: "1.4"
    title: Scale
    status: descriptive
    summary: >-
      A hex is two and a half nautical miles, an MP is 150 knots and a turn is a minute. The four
      altitude bands are Deck, Low, Medium and High.
  - number: "1.5"
    title: Dates
    status: enforced
    summary: >-
      An aircraft, weapon or capability can be used only from the date on its card.
    ruling: >-
      In a campaign, the date is that of the day being played.
  - number: "2.1"
    title: Dice
    status: enforced
    summary: >-
      Dice have ten sides, numbered 1 to 10. A roll of two dice is their sum.
  - number: "2.11"
    title: Modifiers
    status: enforced
    summary: >-
      Modifiers are added to the dice.
    ruling: >-
      A total beyond either end of a table uses the row at that end.
  - number: "2.2"
    title: Maps
    status: descriptive
    summary: >-
      The map runs from Cairo and the Delta over the Suez Canal into the Sinai.
  - number: "2.21"
    title: The hex grid
    status: enforced
    summary: >-
      Hexes fix positions and distances, and each has a four-digit number. A flight is in a hex or
      on a hexside. Range is the fewest hexes from one place to the other.
    ruling: >-
      The first two digits grow northward and the last two eastward. From a hexside, range is
      counted from the nearer of its hexes.
  - number: "2.22"
    title: Terrain
    status: enforced
    summary: >-
      A hex has whatever terrain is drawn in it, such as land, water, Marsh, Rough or Urban.
      Ridgelines run along hexsides.
    ruling: >-
      A hexside is Rough if either of its hexes is, and water only if both are.
  - number: "2.3"
    title: Pieces
    status: descriptive
    summary: >-
      The pieces are flights, ground units, chits and markers.
  - number: "2.31"
    title: Air units
    status: descriptive
    summary: >-
      A flight is one to four aircraft. The IAF's are blue and the EAF's tan.
  - number: "2.32"
    title: Ground units
    status: descriptive
    summary: >-
      These are AAA, Fire Cans, Gun Dishes, SAMs, HAWKs and army units.
  - number: "2.33"
    title: Chits
    status: descriptive
    summary: >-
      Initiative chits settle who moves next (5.2).
  - number: "2.34"
    title: Markers
    status: descriptive
    summary: >-
      Markers record states. The program keeps them up to date.
  - number: "2.4"
    title: Charts
    status: descriptive
    summary: >-
      The tables on which rolls are read. Most of their figures are reconstructed.
  - number: "2.5"
    title: Scenarios
    status: descriptive
    summary: >-
      Each gives the forces, aims and special rules of a raid (28) or a campaign (29).
  - number: "2.6"
    title: Orders of battle
    status: descriptive
    summary: >-
      In October 1973 the types in a raid are rolled for (28.31). Earlier scenarios name them.
  - number: "2.7"
    title: Planning maps
    status: descriptive
    summary: >-
      Flight paths are plotted in private. Here that is done on the map itself.
  - number: "2.8"
    title: Aircraft Data Charts
    status: descriptive
    summary: >-
      Each version of an aircraft has its own card.
  - number: "2.81"
    title: What a card shows
    status: enforced
    summary: >-
      A card gives crew, fuel, bomb strength, bombsight, RWR, jammer, weapons with their depletion
      numbers, ordnance and capabilities. Speeds and maneuver ratings depend on the band and on
      whether the flight is laden. The Deck uses the figures for Low.
  - number: "2.82"
    title: Notes on a card
    status: descriptive
    summary: >-
      Notes recall special abilities and the dates of weapons (1.5).
  - number: "2.9"
    title: Logs
    status: descriptive
    summary: >-
      Each side keeps a private record of its flights and ground units. The program writes it.
  - number: "3"
    title: Sequence of play
    status: enforced
    summary: >-
      A scenario is planned, set up, and then flown in turns whose phases come in a fixed order. One
      side or both may raid.
  - number: "3.1"
    title: Before the first turn
    status: enforced
    summary: >-
      Both sides plan their ground units in secret, and then deploy them. Raids are planned, any
      early warning is rolled, flights are set up, and radars and AAA may be switched on.
    ruling: >-
      A target that the scenario makes public is rolled before the ground plans. Each side plans its
      raid and sets up its flights at one sitting, the IAF first, and neither sees the other's
      flights until the Radar Phase.
  - number: "3.2"
    title: The turn
    status: enforced
    summary: >-
      The phases are Random Events (from turn 2), Jamming, Detection, Movement, Fuel, SAM Location,
      Track, SAM Acquisition and Admin. In Admin, flights rally, split, make dummies and change
      readiness, radars and AAA are switched, suppression may lift, parachutes land, and the next
      turn's arrivals line up at the edge.
    ruling: >-
      The Admin Phase's rolls are all made first. The players then choose in turn. Radars, AAA,
      new dummies and splits are sealed until both have chosen, and then take effect together.
  - number: "3.3"
    title: After the last turn
    status: enforced
    summary: >-
      When the raid ends, flights still aloft roll to recover, outstanding damage is rolled, and
      points are counted.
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
      Revetments count as shelters from 1970. A flight that has only lost aircraft in the air may be
      readied again; one that was hit on the ground, or has a damaged aircraft, may not.
      Changes are ordered in the Admin Phase. Any counter sees hidden flights, even a dummy, so that
      the sighting does not give it away.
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
  - number: "10.1"
    title: Detection states
    status: enforced
    summary: >-
      A flight is either detected or undetected, and both players can see which. An undetected
      counter shows a question mark and a detected one its suit. Only a detected flight can be
      attacked from the air.
  - number: "10.11"
    title: Detection levels
    status: enforced
    summary: >-
      The scenario grades each side's warning network from A, the best, to F. The grade is the
      column for its detection and track rolls, and random events can worsen it for a while.
  - number: "10.12"
    title: GCI level
    status: enforced
    summary: >-
      Controllers can handle only so many fighters. Every airborne CAP flight beyond your GCI level
      makes your detection one column worse, down to F. Dummies and aborted flights are not counted.
      An optional rule hides the dice, so that the column gives nothing away.
    ruling: >-
      Only flights whose task is CAP at that moment count, although the example speaks of all
      flights.
  - number: "10.2"
    title: Detecting flights
    status: enforced
    summary: >-
      In the Detection Phase you roll two dice on your column for every undetected enemy counter in
      the air. Success detects a real flight and removes a dummy. Sighting and radar search give
      further tries.
    ruling: >-
      The tries come in this order and stop at the first success: the network, each EWR, sighting,
      radar search. Both sides roll against the position as the phase began. The table and its
      modifiers are reconstructed.
  - number: "10.21"
    title: Visual sighting
    status: enforced
    summary: >-
      By day you get one more roll for each enemy counter that a flight of yours can see within four
      hexes, however many can see it. Disordered and aborted flights do not look, nor do dummies.
    ruling: >-
      The best-placed flight looks, unless you decide every reaction by hand. The roll is secret,
      since it would show that your flight is real.
  - number: "10.22"
    title: Radar search
    status: enforced
    summary: >-
      The IAF gets one more roll for each enemy counter in the forward arc of an F-4E within 12
      hexes, or of a Mirage IIICJ within 5. The searcher must be in good order and free of lookdown.
      The RF-4E cannot search.
    ruling: >-
      The searcher is picked, and the roll hidden, as for sighting.
  - number: "10.23"
    title: Lookdown
    status: enforced
    summary: >-
      Ground clutter blinds an airborne radar to a target below it, and to one in its own band at
      Low or on the Deck. This stops radar searches and BVR shots. A flight at High over water or
      the canal can still see down to Medium.
    ruling: >-
      A radar can always look upward. On a hexside, both hexes must be water or canal.
  - number: "10.24"
    title: Showing jamming
    status: enforced
    summary: >-
      While a flight is detected, the enemy is told whether it carries defensive jamming, and
      whether that jamming is lost for the moment.
  - number: "10.3"
    title: Track Phase
    status: enforced
    summary: >-
      Flights on the Deck in Rough become undetected. Then each side rolls two dice on its column of
      the Track Table, and loses every enemy flight of the suits shown. A bracketed result touches
      only flights on the Deck, and those at Low over their own country.
    ruling: >-
      The IAF's country is Sinai and the EAF's is Egypt; water and canal hexes are nobody's. A side
      that has nothing detected does not roll. The table is reconstructed.
  - number: "10.4"
    title: Visual identification
    status: enforced
    summary: >-
      By day a flight is identified when it enters a dogfight, when flak that can see it fires on
      it, or when a SAM that can see it fires from two hexes or less. Sighting, BVR shots and AAA
      Ambushes identify nothing. Identification and detection are independent.
    ruling: >-
      Friendly fire identifies nothing, nor does flak that cannot reach the flight's band. A dummy
      that survives such an attack stays on the map, known for what it is.
  - number: "10.41"
    title: Effects of identification
    status: enforced
    summary: >-
      An identified flight shows its own counter from then on, detected or not as it was, and
      perhaps with another suit. The enemy learns its type, numbers, damage and whether it is laden.
      It can spawn no more dummies.
    ruling: >-
      What the enemy has learnt is kept up to date.
  - number: "11"
    title: Air-to-air combat
    status: enforced
    summary: >-
      An attack has three stages: a roll to engage, a roll to maneuver for shots, and a roll for
      each shot.
  - number: "11.11"
    title: Weapon classes
    status: enforced
    summary: >-
      Air-to-air weapons are guns, infrared missiles (IRM) or radar-homing missiles (RHM). An
      aircraft's card lists those that it can carry.
  - number: "11.12"
    title: Air-to-air loadout
    status: enforced
    summary: >-
      When planning, you give a flight at most one weapon of each class, from those in service on
      the day. A weapon that is depleted is gone for the scenario.
    ruling: >-
      The program proposes the set with the best combat values.
  - number: "11.13"
    title: Combat values
    status: enforced
    summary: >-
      A weapon adds its combat value to its shots. A missile adds nothing against a target on the
      Deck, or from beyond visual range.
    ruling: >-
      A negative value stays negative.
  - number: "11.2"
    title: Engagement
    status: enforced
    summary: >-
      The moving flight may try to engage at any point of its move, and is then the attacker. It
      gets one dogfight a phase. If none results, it may go on to try a flight in another hex or
      band.
    ruling: >-
      A failed try bars the defender and every flight in its hex and band for the rest of the move.
  - number: "11.21"
    title: Prerequisites
    status: enforced
    summary: >-
      The attacker must have moved a hex or changed band this phase. It needs a weapon and an
      undamaged aircraft, and must not be disordered or aborted, or have dodged a SAM or used
      Anti-Radar Tactics this turn. The defender must be detected, level with it or one band lower,
      and either in its hex or adjacent in its forward arc.
    ruling: >-
      Within one hex, the attacker is taken to lie where it came from; if it only changed band, on
      the defender's forward beam. On a hexside the program names the hex nearest the attacker's
      nose, unless he has asked to be asked. A tail turret cannot start a fight.
  - number: "11.22"
    title: Engagement roll
    status: enforced
    summary: >-
      Each flight rolls two dice to engage the other. It needs more if the other is undetected, and
      more at night or with no Line of Sight.
    ruling: >-
      The figures are reconstructed: 9 and 13 by day, 14 and 17 by night. The enemy learns only the
      result.
  - number: "11.23"
    title: Engagement modifiers
    status: enforced
    summary: >-
      A flight's own Aggression and disorder modify its roll, as does the place of its enemy. The
      night modifiers serve both.
    ruling: >-
      Reconstructed: -2 if disordered or the enemy is behind; -1 each for an enemy in another band,
      on the Deck or in haze, and for a slash; at night +1 for a full moon and +2 for a radar that
      bears.
  - number: "11.24"
    title: Engagement results
    status: enforced
    summary: >-
      If the attacker engages, it joins the defender's band and they fight, with surprise if the
      defender failed. If neither engages, the move goes on. If only the defender does, he may start
      an even fight in the attacker's band, which counts as a zoom climb if that is higher. He may
      not if unarmed, disordered or aborted, under a Maneuver marker, or after a fight in this
      phase.
    ruling: >-
      The defender also needs an undamaged aircraft and a task that may attack. The mover stays the
      attacker. A standing order makes the choice unless you have asked to be asked.
  - number: "11.25"
    title: Surprise and disadvantage
    status: enforced
    summary: >-
      Surprise helps the attacker's maneuver and morale, and hurts the defender's. Before the dice,
      a flight that is not disadvantaged may drop its ordnance and tanks to fight clean. A wheel is
      never surprised.
    ruling: >-
      The attacker decides first.
  - number: "11.3"
    title: Combat
    status: enforced
    summary: >-
      A dogfight costs the attacker the rest of its MP, unless it slashes. By day everyone in it is
      identified.
    ruling: >-
      The flights keep their hexes. The attacker first takes any barrage over the defender, and
      fights on even if that disorders it.
  - number: "11.31"
    title: Maneuver
    status: enforced
    summary: >-
      Each armed flight rolls two dice for its number of shots, on the column for its undamaged
      aircraft. A wheel, a disordered flight and one that attacks two enemies use column 1.
    ruling: >-
      The table is reconstructed. Add Aggression and the difference in maneuver ratings; +3 for
      surprise; -3 if disadvantaged, at night, or against a disengaging flight; -2 if disordered.
      The enemy cannot tell an unarmed flight from one that rolled badly.
  - number: "11.32"
    title: Soviet doctrine
    status: enforced
    summary: >-
      Before 1973 an attacking EAF flight uses column 1 with one or two aircraft, and column 2 with
      three or four. It defends at full strength.
    ruling: >-
      Only undamaged aircraft are counted.
  - number: "11.33"
    title: Shot resolution
    status: enforced
    summary: >-
      For each shot, pick a weapon and roll two dice, or hold your fire. No damage is applied until
      both sides have rolled all their shots.
    ruling: >-
      The table is reconstructed: 14 damages, 15 cripples and 16 kills, with +1 for having a second
      weapon. The default is the best weapon, until the target is known to be finished.
  - number: "11.34"
    title: Ammo depletion
    status: enforced
    summary: >-
      A flight that fired rolls one die, less 1 for each shot after its first. Of the weapons that
      it used, the one with the highest depletion number is gone on that number or less. On 1 or
      less it loses another weapon too.
    ruling: >-
      By default the second weapon lost is the one with the lowest combat value.
  - number: "11.4"
    title: Special combat rules
    status: descriptive
    summary: >-
      The rules that follow deal with running away, with climbing into a fight, and with wheels.
  - number: "11.41"
    title: Disengagement
    status: enforced
    summary: >-
      Before the maneuver rolls the defender may run. It takes no shots and is harder to get a shot
      at. Its morale suffers, but it neither scatters nor takes a Maneuver marker.
    ruling: >-
      It decides after jettisoning, and may run even if surprised. A wheel decides as one. By
      default a flight runs if it is aborted or cannot shoot.
  - number: "11.42"
    title: Climbing
    status: enforced
    summary: >-
      A flight that has climbed in this phase fights with 1 off its maneuver rating, or 2 off after
      a zoom climb. The rating stops at 0.
  - number: "11.43"
    title: Wheels in combat
    status: enforced
    summary: >-
      All the flights of a Defensive Wheel make one engagement roll and one maneuver roll, on column
      1. They cannot be surprised and do not scatter.
    ruling: >-
      The flight with the best Aggression among those that can shoot rolls for the wheel. Dummies in
      a wheel are removed when it comes to a fight.
  - number: "11.51"
    title: Multiple attacks
    status: enforced
    summary: >-
      A flight of two or more aircraft may try for two enemies at once, if it could attack each.
      Engagement and combat are rolled separately for each, with the attacker on column 1. It ends
      disordered.
    ruling: >-
      That holds even if only one fight results. The higher fight comes first, and the attacker ends
      in the lower band. It rolls once for depletion, morale and scatter, but takes the barrage over
      each defender.
  - number: "11.52"
    title: Slash attacks
    status: enforced
    summary: >-
      A flight in at least its second turn of dash, which has not climbed this phase, may slash from
      behind at a flight above the Deck. It is less likely to engage, and has one shot fewer without
      surprise, but flies on with no scatter or Maneuver marker. The EAF learns this in 1973.
    ruling: >-
      It must have dashed in the turn just before. It is still a slash if the defender starts the
      fight, and the move is finished even in disorder.
  - number: "11.53"
    title: BVR missile shots
    status: enforced
    summary: >-
      Once a phase, a flight that could otherwise attack may fire AIM-7s at one enemy 2 to 5 hexes
      ahead, or Matra 530s at 2, if there is no lookdown. There is no engagement roll and no reply.
      Shots come from the BVR column, the missile adds nothing, and no other weapon can be depleted.
    ruling: >-
      With lookdown, that leaves level shots at Medium or High, and High against Medium over water.
      The shot burns no fuel, can cause MiG Panic, and frees a Close Escort at either end of it.
  - number: "11.54"
    title: BVR rules of engagement
    status: enforced
    summary: >-
      A BVR shot is forbidden if a friendly flight is within four hexes of the target, or within two
      if the shot is from the target's rear arc.
    ruling: >-
      The firer is not counted, but dummies are.
  - number: "12.1"
    title: Damage allocation
    status: enforced
    summary: >-
      For each result a die picks the aircraft hit, and some rolls pick out a cripple. The attacker
      orders the results, and each takes effect before the next. Damaging or crippling an aircraft
      that is already hurt makes it one step worse.
    ruling: >-
      By default the worst result comes first. The table is reconstructed, and counts the aircraft
      still flying. Which one was hit is secret.
  - number: "12.21"
    title: Damaged aircraft
    status: enforced
    summary: >-
      A damaged aircraft flies on, but adds nothing to its flight's attacks in the air or on the
      ground.
  - number: "12.22"
    title: Crippled aircraft
    status: enforced
    summary: >-
      A cripple counts as damaged, and also keeps its flight from dashing in later turns. It can be
      split off with an escort.
  - number: "12.23"
    title: Shot down aircraft
    status: enforced
    summary: >-
      An aircraft that is shot down leaves its flight, and its crew try to bail out. A flight with
      none left is removed.
  - number: "13"
    title: After combat
    status: enforced
    summary: >-
      A dogfight is followed at once by morale and MiG Panic, scatter, Maneuver markers and loss of
      detection, in that order. Damage from flak or SAMs brings only a morale check.
    ruling: >-
      Flak and SAMs fire at the scattered flights when all of this is done.
  - number: "13.1"
    title: Morale check
    status: enforced
    summary: >-
      Every flight in a dogfight rolls two dice for morale, as does one hurt from the ground or
      fired at from beyond visual range. Only the harm just done counts against it. It may jettison,
      become disordered or abort, and may lose Aggression, down to -3.
    ruling: >-
      The table is reconstructed, and every air-to-air result jettisons. Add Aggression; -1 for each
      aircraft hurt and -2 for each lost; +1 for surprise and -1 for disadvantage; -2 for
      disengaging; +4 against BVR. The result is secret.
  - number: "13.11"
    title: Disorder
    status: enforced
    summary: >-
      A disordered flight cannot circle in a wheel, sight, search or attack, and fights worse. Recon
      may go on. In the Admin Phase it recovers on two dice plus Aggression of 20 or more, with +8
      at or next to a Rally or Orbit Point. There is no roll if it was attacked or fought this turn,
      or while a SAM has it acquired.
    ruling: >-
      It may leave its flight path. A CAP flight has the +8 within four hexes of an open friendly
      airfield. A recon flight that recovers makes for its nearest waypoint.
  - number: "13.12"
    title: MiG Panic
    status: enforced
    summary: >-
      When a bomber flight is attacked from the air, the bomber flights of its mission each roll a
      die, and jettison on a 1.
    ruling: >-
      Airborne Bombing and Strike/CAP flights that still have bombs roll, at any range, once for
      each flight attacked. Those in the fight do not, since morale has already cost them their
      loads.
  - number: "13.2"
    title: Scatter and Maneuver markers
    status: enforced
    summary: >-
      After a dogfight a die turns and moves each flight, and may take it down a band. It rolls
      again if it would leave the map, or cross a Ridgeline on the Deck. It then takes a Maneuver
      marker.
    ruling: >-
      The diagram is reconstructed. A defender that has yet to move pays for its marker later in the
      same phase.
  - number: "13.21"
    title: Wheels after combat
    status: enforced
    summary: >-
      Flights that are still in a wheel stay put. One that morale has thrown out of it scatters.
    ruling: >-
      So does a last aircraft that can no longer keep the wheel up.
  - number: "13.22"
    title: After a slash
    status: enforced
    summary: >-
      The slasher does not scatter or take a marker, and spends its remaining MP. The defender
      scatters as usual.
  - number: "13.23"
    title: After a BVR shot
    status: enforced
    summary: >-
      Only the target checks morale, and nobody scatters or takes a marker. The firer flies on, and
      may dogfight that target but no other.
  - number: "13.24"
    title: After disengaging
    status: enforced
    summary: >-
      A flight that ran stays where it is, with no Maneuver marker. Its attacker scatters as usual.
  - number: "13.3"
    title: Detection after combat
    status: enforced
    summary: >-
      Everyone who was in a dogfight becomes undetected. A BVR shot changes nothing.
  # AAA and SAMs (14, 15)
  - number: "14.1"
    title: AAA concentrations
    status: enforced
    summary: >-
      A concentration is a ground unit of Light, Medium or Heavy density. Some are printed on the
      map and others are bought. A hex holds only one.
    ruling: >-
      Printed AAA belongs to the side that holds its hex, and starts Light and inactive.
  - number: "14.11"
    title: AAA points
    status: enforced
    summary: >-
      A new concentration costs 1 point if Light, 2 if Medium and 4 if Heavy. Raising a printed one
      to Medium costs 1, and to Heavy 3 in all. You site them in secret; some are then shown, and
      the others stay hidden and inactive.
  - number: "14.12"
    title: AAA as a target
    status: enforced
    summary: >-
      A concentration has target profile C.
  - number: "14.2"
    title: Activating AAA
    status: enforced
    summary: >-
      Inactive AAA does nothing. You may activate it in the Radar or Admin Phase, or when a flight
      moves next to it or spends an MP there. It then appears on the map and stays active for good.
    ruling: >-
      Only enemy counters wake it, in its own hex too, and it fires on the action that woke it. A
      pause would betray hidden AAA, so its standing order decides: ambush a known enemy that it can
      reach, guard against bomb runs, fire at anything, or stay silent. You may ask to be asked
      about AAA that is on the map.
  - number: "14.3"
    title: Flak barrage
    status: enforced
    summary: >-
      Active AAA covers its hex and the six around it. A flight, detected or not, is fired on each
      time it enters such a hex, changes band or pays to turn there, tosses bombs, lofts a Shrike,
      presses a dive attack, or starts a dogfight with a flight that is there.
    ruling: >-
      One action draws one barrage, however much it combines. The barrage is compulsory, and strikes
      friendly flights too (14.63). Paying off a marker draws none.
  - number: "14.31"
    title: Resolving a barrage
    status: enforced
    summary: >-
      The owner picks one concentration and, if the flight changed band, the old band or the new.
      Two dice must reach the number on the AAA Table. A hit then rolls two dice, with modifiers, on
      the Flak Damage Table, and every result shown applies.
    ruling: >-
      Unless you ask to be asked, the program takes the best chance of harm. Against your own flight
      it takes the least, which may be a gun or band with no number and so no attack.
  - number: "14.32"
    title: Flak and bombing
    status: enforced
    summary: >-
      A visual attack takes the worst bracketed modifier among the barrages that its run crossed,
      whether they hit or not. Each level of suppression cancels one point. Blind bombing ignores
      it.
    ruling: >-
      Only enemy flak counts, from the IP onward, in every band flown.
  - number: "14.4"
    title: Fire Can
    status: enforced
    summary: >-
      A Fire Can is a ground unit with a radar that aims a battery of guns.
  - number: "14.41"
    title: Siting Fire Cans
    status: enforced
    summary: >-
      The EAF secretly puts each Fire Can with a concentration: up to one with Light, two with
      Medium and three with Heavy. It is still a unit of its own.
  - number: "14.42"
    title: Hidden Fire Cans
    status: enforced
    summary: >-
      A Fire Can is hidden until its radar first comes on. From then on it is located and can be
      attacked.
  - number: "14.43"
    title: Fire Can attacks
    status: enforced
    summary: >-
      With its radar on, it may fire once a turn at an enemy flight above the Deck and within 2
      hexes, after that flight spends an MP, scatters or avoids a SAM. It fires after any barrage,
      on its own columns of the AAA and Flak Damage Tables.
    ruling: >-
      Its standing order decides unless you ask to be asked. By default it waits for a bomb run,
      lost jamming or its last chance. Only the target's owner sees the damage dice, which would
      show the strength of any jamming.
  - number: "14.44"
    title: Fire Can radars
    status: enforced
    summary: >-
      The radar is switched in the Admin Phase, and a Shrike can force it to shut down. While it is
      off the unit cannot fire.
  - number: "14.45"
    title: Fire Can as a target
    status: enforced
    summary: >-
      A Fire Can has target profile C.
  - number: "14.51"
    title: Siting Gun Dishes
    status: enforced
    summary: >-
      In 1973 a scenario may attach Gun Dishes to Egyptian army units. Each lies under its unit
      until it first fires.
    ruling: >-
      Until then the IAF cannot see or attack it, and only its standing order can make it fire.
  - number: "14.52"
    title: Gun Dish attacks
    status: enforced
    summary: >-
      Unless suppressed or damaged, a Gun Dish may fire once a turn at an enemy flight in its own
      hex, after that flight spends an MP, scatters or avoids a SAM. It fires after any barrage, on
      its own columns, and may do so while its unit is on the move.
    ruling: >-
      Jamming does not affect it. By default it takes its first chance.
  - number: "14.53"
    title: Gun Dish as a target
    status: enforced
    summary: >-
      A Gun Dish is attacked apart from its army unit, and has target profile B.
  - number: "14.61"
    title: Small arms
    status: enforced
    summary: >-
      Advanced rule. Infantry with no Gun Dish always puts up a small arms barrage over its own hex.
    ruling: >-
      Infantry whose Gun Dish has been destroyed counts as having none.
  - number: "14.62"
    title: Organic flak
    status: enforced
    summary: >-
      Advanced rule. Mechanized and Armor units, and every SAM, HAWK or dummy that is not hidden,
      always put up a Light barrage over their own hex. Damage to the unit suppresses this flak, and
      its destruction ends it.
    ruling: >-
      A SAM under a Warning marker is not hidden, so it has its flak.
  - number: "14.63"
    title: Friendly flak
    status: enforced
    summary: >-
      Your barrages spare your own flights and dummies on the Deck, unless they got there by
      scatter.
    ruling: >-
      Above the Deck they do fire, but identify nothing. A flight that climbs from the Deck or
      descends to it is spared. Rule 14.3 names this exception, so it holds under the standard rules
      too. Fire Cans and Gun Dishes never fire at friends.
  - number: "14.64"
    title: SA-7s
    status: enforced
    summary: >-
      Advanced rule. In 1973, Egyptian small arms add 1 to the flak damage roll.
  - number: "15"
    title: SAMs
    status: enforced
    summary: >-
      SAM battalions and HAWK batteries are ground units that attack flights with missiles. Each has
      a letter, which also marks the flight that it has acquired.
  - number: "15.1"
    title: Siting SAMs
    status: enforced
    summary: >-
      The scenario gives the EAF its SAMs and dummies, and the IAF its HAWKs. Their hexes are chosen
      in secret, and the program keeps each one's letter, profile and shots.
    ruling: >-
      Letters are dealt at random, so that they tell nothing.
  - number: "15.11"
    title: Located, unlocated and hidden
    status: enforced
    summary: >-
      A located SAM can be attacked by any flight whose task allows it, an unlocated one only by
      Shrikes, and a hidden one not at all. Some SAMs must start located and the rest start hidden.
      HAWKs are always located.
  - number: "15.12"
    title: SAM Warning
    status: enforced
    summary: >-
      A hidden SAM that switches on becomes unlocated: a Warning marker shows its hex, letter and
      type. An SA-6 stays hidden until it first tries to acquire.
    ruling: >-
      The SA-6 is given away even if that attempt fails.
  - number: "15.13"
    title: Locating SAMs
    status: enforced
    summary: >-
      In the SAM Location Phase, roll for each unlocated SAM that a SEAD or Armed Escort flight can
      see within 3 hexes, or within 8 if the SAM has a Launch marker. A modified 10 or more on one
      die locates it.
    ruling: >-
      The program rolls once for each site, with the best-placed flight. The EAF hears only of a
      success, since a roll would show which flights are SEAD.
  - number: "15.14"
    title: Dummy SAM sites
    status: enforced
    summary: >-
      A dummy site starts located and looks like a SAM, but has no radar and no missiles. It can be
      attacked and destroyed, for no victory points.
    ruling: >-
      The IAF learns what it was only by destroying it.
  - number: "15.15"
    title: Dummy radars
    status: enforced
    summary: >-
      A dummy radar starts located or hidden and does all that a SAM does except fire. It switches
      on, acquires, shuts down and can be destroyed, for no victory points.
    ruling: >-
      If you ask to be asked about reactions, a dummy radar pauses play just as a real SAM would.
  - number: "15.16"
    title: SAMs as targets
    status: enforced
    summary: >-
      A revetted SAM or an SA-6 has target profile C, and any other D. HAWKs are revetted, as are
      SAMs that start located or within 4 hexes of central Cairo, and any that the scenario names.
  - number: "15.2"
    title: SAM radars
    status: enforced
    summary: >-
      A SAM needs its radar on to acquire or fire. Radars are switched in the Admin Phase, come on
      for a quick acquisition, and can be shut down by Shrikes.
    ruling: >-
      Switching takes effect at once, so the side that has its Admin Phase second sees what the
      other has done.
  - number: "15.21"
    title: Acquisition
    status: enforced
    summary: >-
      A SAM must acquire a flight before firing at it, and rolls for that in the SAM Acquisition
      Phase. One with a Launch marker may only roll to keep the target that it has.
    ruling: >-
      A site rolls once in the phase. Without a Launch marker it may give up its target and roll for
      another instead. The phase is skipped when both players can see that no site could roll.
  - number: "15.22"
    title: What can be acquired
    status: enforced
    summary: >-
      A SAM holds one flight at a time, within its acquisition range and not masked. With its radar
      off it may try a quick acquisition of a detected flight: the radar comes on and the roll has a
      penalty, which an unlocated SA-6 escapes. Under the optional rule, all targets are named
      before any roll.
    ruling: >-
      A hidden SA-6 escapes the penalty too.
  - number: "15.23"
    title: The acquisition roll
    status: enforced
    summary: >-
      Roll two dice, with modifiers, on the column for an undetected, a detected or an already
      acquired target. The result is no acquisition, Partial or Full.
    ruling: >-
      Acquisition does not detect a flight. The SAM's owner sees the result and the public
      modifiers, but not the dice or the jamming.
  - number: "15.24"
    title: Keeping an acquisition
    status: enforced
    summary: >-
      In each SAM Acquisition Phase the SAM rolls again on the Acquired column, and may improve,
      weaken or lose its hold. The hold ends at once if the radar goes off or the flight leaves
      acquisition range. The owner may also give it up.
    ruling: >-
      You give it up in the SAM Acquisition Phase, or by switching off.
  - number: "15.25"
    title: Terrain masking
    status: enforced
    summary: >-
      A flight on the Deck sheds an acquisition, before any shot, by entering Rough terrain or by
      having a Ridgeline between itself and the SAM.
    ruling: >-
      Descending to the Deck in Rough counts, as does a hexside with Rough on either hand. A line
      that touches the end of a ridge is cut.
  - number: "15.26"
    title: Anti-Radar Tactics
    status: enforced
    summary: >-
      An acquired flight with an RWR and without Poor SAM Defense may declare them as it starts to
      move. Unless on the Deck, it spends its first MP going down to Low or the Deck. Each SAM that
      holds it then rolls once to keep it, and cannot improve. For that turn acquisition rolls
      against it are penalised, it loses its jamming, and it may not climb, engage or attack.
    ruling: >-
      A flight at Low must go down to the Deck. One whose first MP goes to pay off a marker cannot
      declare them.
  - number: "15.27"
    title: SAMs and dummy flights
    status: enforced
    summary: >-
      A dummy is acquired like any undetected flight. Full Acquisition removes it. Under Partial it
      stays, until a SAM spends a shot or salvo on it. A fully acquired flight cannot spawn dummies;
      if a partly acquired one does, the SAM's owner says which counter he keeps.
    ruling: >-
      Unless he asks to be asked, he keeps the old counter.
  - number: "15.3"
    title: SAM range
    status: enforced
    summary: >-
      A SAM can fire at enemy flights out to its attack range.
    ruling: >-
      Against a flight on a hexside the firer names the hex; by default it is the nearer one that is
      in range.
  - number: "15.31"
    title: When a SAM may fire
    status: enforced
    summary: >-
      It fires at the flight that it has acquired, once a turn, after that flight spends an MP,
      scatters or avoids a SAM, and after all flak. It cannot fire at minimum range, or if a
      friendly flight or dummy is within 4 hexes of the target. Only two SAMs may attack one flight
      in a turn.
    ruling: >-
      Minimum range or less is barred. Friends count at any band if airborne, and mask HAWKs too. A
      standing order decides unless you ask to be asked; by default a SAM fires at a detected or
      fully acquired flight on a bomb run, at half range or at its last chance.
  - number: "15.32"
    title: Resolving a SAM attack
    status: enforced
    summary: >-
      The firer rolls two dice to hit, with a bonus for a salvo. The target rolls two for defense,
      on a better column if it is jamming: the attack may stand, miss, or miss and force an
      avoidance. Aircraft with Poor SAM Defense ignore an avoidance result. A hit that stands rolls
      one die for damage, on the Full or Partial column. The SAM takes a Launch marker.
    ruling: >-
      An avoidance must be flown even if the attack roll missed. The defense dice are secret, as are
      the attack dice of a SAM under standoff jamming.
  - number: "15.33"
    title: SAM avoidance
    status: enforced
    summary: >-
      The flight breaks into a hex that the chart allows and drops one band. This costs an MP, taken
      from its next move if it has none left. It jettisons all but Shrikes and air-to-air weapons,
      and may not engage or attack in that phase.
    ruling: >-
      The break is 60 or 90 degrees to either side and one step, but not off the map or through a
      ridge. It drops tanks, ends a bomb run and draws fire like any action. It is not a hard turn
      for 19.21.
  - number: "15.34"
    title: SAM ammunition
    status: enforced
    summary: >-
      An attack uses one shot and a salvo two. A SAM with none left cannot fire again in the raid.
    ruling: >-
      A salvo needs two shots in hand. The enemy is never told how many remain.
  - number: "15.41"
    title: Lock-On After Launch
    status: enforced
    summary: >-
      Advanced rule. An Egyptian SAM with its radar off may launch at a detected flight without
      acquiring it, if it could otherwise fire. It switches on and rolls to acquire, with a penalty;
      the attack goes ahead only if that succeeds. Either way it spends the ammunition and takes a
      Launch marker.
    ruling: >-
      The penalty replaces that for quick acquisition. A failure still counts as one of the two
      attacks on the flight. A damaged or shut-down SAM cannot do it, and a hidden one does it only
      by standing order, which by default is never.
  - number: "15.42"
    title: High targets
    status: enforced
    summary: >-
      Advanced rule. A flight at High counts as one hex further away for SAM attacks and
      burn-through.
    ruling: >-
      This applies to minimum and maximum range, but not to acquisition range.
  - number: "15.43"
    title: Safe Passage Corridors
    status: enforced
    summary: >-
      Optional rule. Where a 1973 scenario allows, the EAF secretly plots up to two corridors, 10
      hexes by 2, each at Low, Medium or High. Its flights in one, at that band and speed 3 or 4, do
      not mask its SAMs, and escape fratricide if the corridor is revealed. An IAF flight that flies
      the same way can be acquired only when no EAF flight is near.
    ruling: >-
      A corridor is two straight rows side by side. The IAF flight can be neither acquired nor fired
      on while any EAF counter is within 4 hexes of it.
  # Ordnance and ground attack (16-18)
  - number: "16"
    title: Air-to-ground ordnance
    status: descriptive
    summary: >-
      Introduces the loads with which flights strike at things on the ground.
  - number: "16.1"
    title: Who carries ordnance
    status: enforced
    summary: >-
      Only Bombing, Strike/CAP, SEAD and Armed Escort flights are loaded for ground attack.
    ruling: >-
      The chaff and flares mentioned for recon flights have no rules, and are left out.
  - number: "16.11"
    title: Kinds of ordnance
    status: enforced
    summary: >-
      A flight has bombs unless it is given something else: CBU, rockets, dibbers, Shrikes (from
      1970), Walleyes (from 1973) or Mavericks (from 16 October 1973). It mixes kinds only if its
      card says so. Its guns can strafe whatever it carries.
    ruling: >-
      Anything but bombs and rockets must be issued by the scenario. Under the standard rules, CBU,
      rockets and dibbers are plain bombs.
  - number: "16.12"
    title: Spending bombs
    status: enforced
    summary: >-
      A bomb load is a number of strength points. An attack uses as many as you like, in halves, and
      the rest stay aboard.
    ruling: >-
      The strength is that of each aircraft. The autopilot drops it all.
  - number: "16.13"
    title: Ammunition for strafing
    status: enforced
    summary: >-
      After strafing, make an unmodified depletion roll. It can empty only the gun.
  - number: "16.14"
    title: Guided shots
    status: enforced
    summary: >-
      Shrikes and EOGBs are counted in shots: the card's number for each aircraft. Say how many you
      fire before rolling; each gets its own roll. When aircraft are hurt, the stock falls to what
      the undamaged ones could carry.
    ruling: >-
      All the attack rolls come before any of the damage rolls.
  - number: "16.21"
    title: Clean and laden
    status: enforced
    summary: >-
      A flight with bombs, EOGBs or drop tanks uses its laden speeds and maneuver ratings until the
      last of them is gone. Shrikes alone leave it clean.
    ruling: >-
      Its maneuver rating changes at once, but the speed that it has declared stands for the turn.
  - number: "16.22"
    title: Speed limit
    status: enforced
    summary: >-
      Flying at a speed above 4 ruins bombs and EOGBs. Drop tanks have no such limit.
    ruling: >-
      They are ruined when the speed is declared, and the flight stays laden until it jettisons
      them.
  - number: "16.23"
    title: Jettisoning
    status: enforced
    summary: >-
      You may drop ordnance or tanks at any point of a move, or just before air combat. SAM
      Avoidance and some morale results force you to. Shrikes and air-to-air weapons are kept unless
      you choose otherwise.
    ruling: >-
      Tanks may be dropped on their own. A Bombing flight aborts if it is forced to jettison bombs,
      or gives up its ordnance before it has attacked. Nothing is gained by dropping air-to-air
      weapons, so that is not offered.
  - number: "17.1"
    title: Who may attack
    status: enforced
    summary: >-
      A flight makes at most one attack a turn, on one target, during its move. It cannot if it is
      disordered, or has used Anti-Radar Tactics or avoided a SAM this turn.
    ruling: >-
      Nor can it if it has aborted or has no undamaged aircraft. A Shrike launch counts as the
      attack.
  - number: "17.11"
    title: Targets by task
    status: enforced
    summary: >-
      Bombing flights attack whatever is in their raid's target hex, and flak, gun radars and
      located SAMs in or next to it. SEAD flights attack such defences anywhere.
    ruling: >-
      A hidden unit cannot be attacked, and an unlocated SAM only by Shrike. An EWR can be bombed
      only in a target hex.
  - number: "17.12"
    title: Targets by weapon
    status: enforced
    summary: >-
      Bombs can hit anything, EOGBs only the raid's target, and Shrikes only radars. Guns are no use
      against profile A.
    ruling: >-
      Shrikes may be fired at an EWR, as 17.5 says. A flight may strafe while it still has ordnance,
      as 16.11 says.
  - number: "17.13"
    title: Target profiles
    status: enforced
    summary: >-
      Each target is rated from A, the hardest to hurt, to D, the easiest. The rating modifies the
      attack roll.
  - number: "17.2"
    title: Bomb runs
    status: enforced
    summary: >-
      Announce the run at its Initial Point and fly straight at the target. The defences fire first,
      and then you attack. The move goes on afterwards, but there is no free turn until another MP
      has been spent.
    ruling: >-
      The target's centre must be dead ahead at the Initial Point, which may be a hexside. A run may
      span two turns. Turning, scatter, SAM Avoidance or disorder ends it.
  - number: "17.3"
    title: Attack profiles
    status: enforced
    summary: >-
      Each way of attacking has conditions that must all be met. A visual attack needs a Line of
      Sight to the target for the whole run; a blind one needs none.
  - number: "17.31"
    title: Dive bombing
    status: enforced
    summary: >-
      Visual, starting one hex out, at Low or above, with no climbing. You may press the attack for
      a bonus, at the price of one more barrage just before it.
    ruling: >-
      You may descend during the run. The band of release sets the modifier, and cannot be the Deck.
  - number: "17.32"
    title: Level bombing
    status: enforced
    summary: >-
      Visual, starting one hex out, with no change of altitude and with a penalty.
  - number: "17.33"
    title: Radar bombing
    status: enforced
    summary: >-
      Blind, for aircraft with that capability. It starts two hexes out, allows no change of
      altitude and has a penalty.
  - number: "17.34"
    title: Toss bombing
    status: enforced
    summary: >-
      Blind, for aircraft that can bomb by radar, at a speed of 4 or more. Start four hexes out,
      hold your altitude, and pay 1 MP to release two hexes out, with a penalty.
  - number: "17.35"
    title: Walleye and Maverick
    status: enforced
    summary: >-
      Visual. A Walleye run starts three hexes out and releases at one or two; a Maverick run starts
      at two and releases at one. Neither works from High or through a cloud layer.
    ruling: >-
      They may be released from a hexside that does not border the target.
  - number: "17.36"
    title: Strafing
    status: enforced
    summary: >-
      A visual gun attack on profile B, C or D. It starts one hex out and is made on the Deck at
      combat throttle, with no climbing.
  - number: "17.37"
    title: Shrike attacks
    status: enforced
    summary: >-
      Shrikes need no run; they follow 17.5.
  - number: "17.41"
    title: The attack column
    status: enforced
    summary: >-
      Multiply the strength dropped by the undamaged aircraft, and use the best column that this
      reaches. Strafing is worth 0.5 an aircraft, or 1 with guns of 30mm or more. EOGBs use the PGM
      column and Shrikes the ARM column.
    ruling: >-
      A value below 0.5 has no column, and achieves nothing.
  - number: "17.42"
    title: The attack roll
    status: enforced
    summary: >-
      Two dice, modified, give a success from 0 to 4, and each success is kept as its own marker. A
      visual attack takes the worst flak modifier met on the run. Guided weapons roll for each shot
      and use only their own modifiers.
    ruling: >-
      The Initial Point is part of the run. The table and most modifiers are reconstructed. The
      defender is told only the success.
  - number: "17.5"
    title: Anti-radiation missiles
    status: enforced
    summary: >-
      They home on a Fire Can, EWR, SA-2 or SA-3 whose radar is on, and on nothing else: not an
      SA-6, nor a Gun Dish.
    ruling: >-
      The radar must be on the map. A dummy radar is treated as what it pretends to be.
  - number: "17.51"
    title: The one ARM
    status: enforced
    summary: >-
      The Shrike is the game's only anti-radiation missile.
  - number: "17.52"
    title: Launching Shrikes
    status: enforced
    summary: >-
      Launch any number at one radar after spending an MP, from a hex or more away; no run or Line
      of Sight is needed. The EAF hears how many, but not at what, until it has chosen which radars
      to shut down. Lofting costs 1 MP more and needs a range of at least 4.
    ruling: >-
      Range 3 is therefore never possible, nor range 2 from Low or the Deck. The autopilot fires two
      at a time.
  - number: "17.53"
    title: Shutting down
    status: enforced
    summary: >-
      If the launcher is detected, any SAM or Fire Can that has not fired may shut down at once. A
      target that stays on rolls a die for each missile, +3 if the launcher is undetected, and shuts
      down on 5 or less. Either way every missile aimed at it is wasted. It comes back on with an 8
      or more in an Admin Phase.
    ruling: >-
      Only firing in this turn counts, and it does not excuse the crew's roll. The first roll to
      restart is in the same turn. A site follows its standing order; with reactions switched on you
      are asked about those that the missile could reach.
  - number: "17.54"
    title: Shrike ranges
    status: enforced
    summary: >-
      The radar must be in the forward arc: one hex away, or up to two from Medium or High. Lofting
      adds three. Damage is a level less than usual.
  - number: "17.55"
    title: Phosphorus markers
    status: enforced
    summary: >-
      A Shrike that scores a success of 2 or more locates the SAM that it was fired at.
  - number: "17.56"
    title: Pre-emptive launches
    status: enforced
    summary: >-
      A SEAD flight may loft Shrikes at a SAM whose radar is off, keeping the target secret. They
      attack in the SAM Acquisition Phase if it has switched on, after the crew's roll and always
      with the unlocated penalty. Otherwise they are lost.
    ruling: >-
      They are resolved at the end of that phase, if the radar is on then. Armed Escorts may do this
      too.
  - number: "17.61"
    title: Cluster bombs
    status: enforced
    summary: >-
      Advanced rule. CBU count double against flak, SAMs, gun radars, army units and parked
      aircraft, and half against anything else. Before 1970 they must be dropped from the Deck;
      later, from anywhere but High.
    ruling: >-
      An attack from a band where they would have no effect is not offered. An EWR counts as
      something else.
  - number: "17.62"
    title: Splitting an attack on flak
    status: enforced
    summary: >-
      Advanced rule. Bombs aimed at an AAA concentration may be shared as you like between it and
      the Fire Cans in its hex. Each share has its own attack and damage rolls.
    ruling: >-
      Only Fire Cans that are on the map can be given a share.
  - number: "17.63"
    title: Rockets
    status: enforced
    summary: >-
      Advanced rule. Rockets are as strong as bombs, but are fired only in a dive at Low or level on
      the Deck.
  - number: "17.64"
    title: Runway dibbers
    status: enforced
    summary: >-
      Advanced rule. Dibbers count treble against a runway and half against anything else. They are
      dropped only by level bombing, at Low or on the Deck.
  - number: "18"
    title: Damage to ground targets
    status: enforced
    summary: >-
      The success of an attack is turned into damage by a second roll.
  - number: "18.1"
    title: When damage is rolled
    status: enforced
    summary: >-
      At once for flak, gun radars, SAMs, runways and army units, and for the collateral damage of a
      success of 0. Everything else waits until the raid is over, and in a campaign until it has
      been photographed.
    ruling: >-
      Parked flights and EWRs are also rolled for at once. A success of 0 is rolled only where
      collateral damage is possible.
  - number: "18.2"
    title: Damage results
    status: enforced
    summary: >-
      Roll two dice for each marker; only the worst result stands. Slight damage suppresses a Gun
      Dish, and puts a Fire Can or SAM off the air for the raid. Heavy damage does that to all
      three, and damages the army units in the hex. Total destruction removes them. AAA is instead
      suppressed at level 1, 2 or 3. A Shrike's result is one level lower.
    ruling: >-
      Army units share a result only when one of them was the target, and their Gun Dishes are
      destroyed with them. An EWR is treated as a Fire Can. A parked flight has one aircraft
      damaged, or half destroyed and the rest damaged, or all destroyed. The table is reconstructed.
  - number: "18.21"
    title: Suppression
    status: enforced
    summary: >-
      Each level weakens the flak's damage roll and takes 1 off its bombing modifier. In every Admin
      Phase, starting with this turn's, an 8 or more on one die lifts it altogether.
    ruling: >-
      A Gun Dish, and the flak of a SAM or army unit, recover in the same way.
  - number: "18.3"
    title: Collateral damage
    status: enforced
    summary: >-
      A starred damage result in an Urban hex is collateral damage, for which the EAF scores.
    ruling: >-
      Each such roll counts, whoever made the attack.
  # Jamming (19)
  - number: "19"
    title: Jamming
    status: enforced
    summary: >-
      Electronic countermeasures hinder Fire Cans and SAMs.
  - number: "19.1"
    title: Jamming strengths
    status: enforced
    summary: >-
      Jamming is defensive or standoff. Each has a strength, which is taken off acquisition and
      combat rolls.
    ruling: >-
      Strengths are secret from the radar's owner, who sees only the outcome of a jammed roll.
  - number: "19.2"
    title: Defensive jammers
    status: enforced
    summary: >-
      A flight with a noise or deception jammer applies its strength to Fire Can attacks and SAM
      acquisition rolls against it, however many aircraft it has.
    ruling: >-
      Against a Fire Can it modifies the damage roll.
  - number: "19.21"
    title: Losing jamming
    status: enforced
    summary: >-
      Defensive jamming counts for nothing, in SAM defense too, from a turn beyond the free
      allowance until the next MP, under a Maneuver marker, and in a turn of Anti-Radar Tactics.
  - number: "19.22"
    title: Burn-through
    status: enforced
    summary: >-
      A SAM within 2 hexes ignores a flight's defensive jamming. A Fire Can never does.
    ruling: >-
      The flight also loses the better column for SAM defense.
  - number: "19.3"
    title: Standoff jamming
    status: enforced
    summary: >-
      The IAF's jamming flights work on the map or off it. Each has a marker that points at a
      hexside or corner and jams a 60-degree arc.
    ruling: >-
      The arc includes its edges and the marker's own hex.
  - number: "19.31"
    title: Standoff strength
    status: enforced
    summary: >-
      A marker affects Fire Can attacks, SAM acquisition and SAM attacks by units in its arc. Its
      strength depends on the range, and is multiplied by the flight's undamaged aircraft. It is
      halved if the marker is outside the 60-degree arc that the radar turns on its target's whole
      hex. Add all the markers together and round, with halves going up.
    ruling: >-
      The radar's arc is centred on one of the twelve headings, and the program picks the one that
      suffers least. A marker on its edge is inside.
  - number: "19.32"
    title: Jamming on the map
    status: enforced
    summary: >-
      In the Jamming Phase a jammer at High may place its marker, pointing any way. The marker
      travels with it and keeps its direction; on a hexside it lies in either hex. It is removed if
      the flight turns. It is also removed if the flight is below High, takes a Maneuver marker or
      is hurt, and then cannot be placed in the next Jamming Phase.
    ruling: >-
      A free turn removes it too. You give the direction, or order silence, in the Admin Phase
      before; until you do, it points at the raid's target. On a hexside it lies by default in the
      hex further along its arrow.
  - number: "19.33"
    title: Jamming off the map
    status: enforced
    summary: >-
      An off-map jammer is only a marker, placed on an allowed map edge in the first Jamming Phase.
      In each later one it may shift a hex along an allowed edge and swing 60 degrees.
    ruling: >-
      You order the change in the Admin Phase before. The allowed edges are those by which the IAF
      may enter.
  - number: "19.41"
    title: Noise jamming
    status: enforced
    summary: >-
      Advanced rule. A noise jammer also fails against SAMs and HAWKs, though not Fire Cans, if the
      flight has fewer than three aircraft, is on the Deck, has avoided a SAM this turn, is on a
      dive bombing run or is disordered.
    ruling: >-
      Damaged and crippled aircraft count towards the three.
  - number: "19.42"
    title: The edge of burn-through
    status: enforced
    summary: >-
      Advanced rule. At exactly 2 hexes the SAM burns through only on a die roll of 6 or more.
    ruling: >-
      It rolls afresh for each acquisition and each attack. Only the flight's owner sees the roll.
  - number: "19.43"
    title: Early warning jamming
    status: enforced
    summary: >-
      Optional rule. In each Jamming Phase, roll a die for each aircraft on early warning duty, of
      which there may be two. Every 10 worsens the EAF's Detection Level by one for that turn.
    ruling: >-
      The EAF is told only of a 10.
  # Fuel and random events (20, 21)
  - number: "20"
    title: Fuel
    status: enforced
    summary: >-
      A flight burns one point in any turn in which it dashes, fights or both. It may overspend its
      card's allowance, at a risk on the way home.
    ruling: >-
      BVR shots burn nothing, and dummies and helicopters keep no account.
  - number: "20.1"
    title: Supersonic drop tanks
    status: enforced
    summary: >-
      Optional rule. A Mirage IIICJ or Nesher on CAP or Strike/CAP may carry tanks that pay for five
      turns of dash. It is laden until it drops them, and loses what was left in them.
    ruling: >-
      They do not pay in a turn of air combat. Empty tanks still leave it laden.
  - number: "20.2"
    title: Getting home
    status: enforced
    summary: >-
      When a flight leaves the map, lands or is still aloft at the end, each hurt aircraft rolls two
      dice, and every aircraft does if the flight is over its fuel. It is lost on less than 2, after
      -3 for each point over, -2 if damaged and -7 if crippled.
    ruling: >-
      The roll for leaving far from the egress hex takes only these modifiers, unless the house rule
      Long way home is on. The opponent learns the results at the end.
  - number: "21"
    title: Random events
    status: enforced
    summary: >-
      Each turn but the first begins with a roll of two dice for one event. A scenario may do
      without them.
    ruling: >-
      The table is reconstructed around the events that other rules name. Whatever an event befalls
      is drawn at random from those eligible; if there are none, nothing happens.
  # Weather and night (22, 23)
  - number: "22"
    title: Weather
    status: enforced
    summary: >-
      The sky is clear unless the scenario or a random event brings cloud or haze. Only a scenario
      can give good contrast.
  - number: "22.1"
    title: Line of Sight
    status: enforced
    summary: >-
      Sight runs between the centres of hexes or hexsides, and ground units are on the Deck. Broken
      cloud blocks it beyond two hexes, and a Ridgeline blocks it between two units on the Deck.
      Without it there is no sighting, SAM location or visual bomb run, and engagement uses the
      night figures.
    ruling: >-
      Cloud is in the way only if its layer lies between the two bands. A scenario's dense cloud
      blocks at any range. Touching the end of a Ridgeline is enough.
  - number: "22.2"
    title: Haze
    status: enforced
    summary: >-
      Haze fills every band from the Deck to the one named. It hinders engaging a flight that is in
      it, and EOGB attacks.
    ruling: >-
      The reconstructed tables also let it hinder sighting and SAM location, and keep photo runs to
      the Deck.
  - number: "22.31"
    title: Cloud layers
    status: enforced
    summary: >-
      A cloud layer lies between two neighbouring bands, over the whole map.
    ruling: >-
      Layers are broken unless the scenario makes them dense. No EOGB can be aimed through either
      kind.
  - number: "22.4"
    title: Good contrast
    status: enforced
    summary: >-
      A scenario may give good contrast, which helps EOGB attacks.
    ruling: >-
      The modifier is reconstructed as +2.
  - number: "23"
    title: Night
    status: enforced
    summary: >-
      A scenario may be set at night, which limits flying, seeing and fighting throughout.
  - number: "23.11"
    title: Moon phase
    status: enforced
    summary: >-
      A night scenario has either a full moon or none.
    ruling: >-
      A full moon adds 1 to engagement rolls. No moon makes the Deck more dangerous.
  - number: "23.12"
    title: No sighting at night
    status: enforced
    summary: >-
      Nobody rolls for visual sighting at night.
  - number: "23.13"
    title: No identification at night
    status: enforced
    summary: >-
      Nothing identifies a flight at night, so the enemy never learns what it is.
  - number: "23.21"
    title: Night flight
    status: enforced
    summary: >-
      Only types equipped for it fly at night, and none turns more than 60 degrees in a hex.
  - number: "23.22"
    title: Low flying at night
    status: enforced
    summary: >-
      For the first hex that a flight enters on the Deck in a phase, even by scatter or SAM
      avoidance, each aircraft rolls a die. It crashes on a 1, or on 1 or 2 in Rough, with 1 off if
      there is no moon. Flights that are landing, or in the two turns of takeoff, are safe.
    ruling: >-
      The 1 comes off the die, so a dark night is worse. A crash kills the crew and counts as a
      loss.
  - number: "23.31"
    title: Air combat at night
    status: enforced
    summary: >-
      The night figures and modifiers apply, and maneuver ratings are ignored.
  - number: "23.32"
    title: Flak at night
    status: enforced
    summary: >-
      Every barrage at night is modified as though it had no Line of Sight.
  - number: "23.33"
    title: Bombing at night
    status: enforced
    summary: >-
      Only the blind attacks, radar and toss bombing, can be made at night.
  # Recon (24)
  - number: "24"
    title: Reconnaissance
    status: enforced
    summary: >-
      Recon flights photograph the target to assess the damage. In a campaign, no damage is rolled
      without their pictures.
    ruling: >-
      In a single raid the damage is rolled either way, but the enemy scores if a recon flight
      brings nothing back.
  - number: "24.1"
    title: Photo runs
    status: enforced
    summary: >-
      Start two hexes from the target with a Line of Sight, at Medium or below (on the Deck in
      haze), and fly straight and level through its hex. Flak treats this as a bomb run. The
      pictures count if taken five or more turns after the last attack, and if an aircraft gets
      home.
    ruling: >-
      What counts is the turn on which it leaves the hex. Any attack in that hex raises dust, and a
      later one spoils the picture. A run covers every target in the hex. It is visual, so it cannot
      be flown at night.
  - number: "24.11"
    title: Side-looking cameras
    status: enforced
    summary: >-
      Optional rule. In clear weather the run may be flown through a hex to one side of the target:
      1 hex off at Low, 3 at Medium, 5 at High.
    ruling: >-
      These are the greatest offsets. The target must be in a beam arc from that hex. The flight
      moves freely within five hexes of its target.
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
  - number: "26.1"
    title: Bailing out
    status: enforced
    summary: >-
      Each crewman of an aircraft that is shot down rolls a die, and dies on 4 or less. Otherwise he
      parachutes over the hex of the combat. On a 10, unless in a helicopter, he first flies one
      die's worth of hexes where his owner likes. From the Deck he lands at once; from Low in 2
      turns and from higher in 10, in the Admin Phase.
    ruling: >-
      The turn of the bail-out is the first of these. The program steers him to the safest hex,
      unless you have asked to be asked. Anyone still in the air at the end lands then.
  - number: "26.11"
    title: Crew loss
    status: enforced
    summary: >-
      A crewman who lands in an Urban or airfield hex, or on an enemy ground unit, is captured. In
      water or marsh he drowns on a die roll of 3 or less.
    ruling: >-
      Towns and airfields capture whoever holds them, unless the house rule Friendly ground is on.
      Hidden units are ignored.
  - number: "26.2"
    title: Rescue
    status: enforced
    summary: >-
      A crewman who is still free is rescued on two dice of 8 or more, and otherwise captured. Take
      2 off next to an Urban or airfield hex or an enemy ground unit, and 3 off within ten hexes of
      Cairo.
    ruling: >-
      The Cairo modifier falls on Israeli crews, for whom the EAF player rolls. Only Israeli crews
      are worth points.
  - number: "27.1"
    title: Army units
    status: enforced
    summary: >-
      Infantry stays put. Mechanized and Armor units move a hex every 15 turns if the scenario has
      them in motion. All have flak of their own, and Egyptian ones may have a Gun Dish in 1973.
    ruling: >-
      They move toward the place named, in the Admin Phase of turns 15, 30 and so on. A Gun Dish and
      a target hex move with their unit.
  - number: "27.2"
    title: Army units as targets
    status: enforced
    summary: >-
      Armor is profile B, Mechanized C and Infantry D.
  # Scenarios and campaigns (28, 29)
  - number: "28"
    title: Raid scenarios
    status: enforced
    summary: >-
      A raid scenario supplies all that is needed to set up and play.
    ruling: >-
      The published scenario book was not available, so the scenarios are reconstructions.
  - number: "28.1"
    title: What a scenario gives
    status: enforced
    summary: >-
      It gives a date, day or night, detection and GCI levels, open airfields, forces, special rules
      and any change to the victory conditions. A raider rolls one die in secret for his target,
      which may be several.
    ruling: >-
      A special rule outranks the rulebook. Where the raider picks units that must lie close
      together, he is offered only those that leave him a full set.
  - number: "28.2"
    title: EAF purchases
    status: enforced
    summary: >-
      Unless it has a set order of battle, the EAF buys its flights before setting them up.
  - number: "28.21"
    title: MiG Availability Points
    status: enforced
    summary: >-
      A flight costs one price for its first aircraft and a lower one for each of up to three more.
      Only the scenario's types may be bought, and no more flights of each than there are counters.
      Points not spent are lost.
    ruling: >-
      Bought flights are tasked CAP.
  - number: "28.3"
    title: Planning
    status: enforced
    summary: >-
      Planning follows the order in 3.1.
    ruling: >-
      The program proposes a legal plan for each step, which the player may take, alter or have made
      again.
  - number: "28.31"
    title: Order of battle tables
    status: enforced
    summary: >-
      A raid has pre-raid, main and post-raid forces. Each line gives a number of flights, their
      size, type and task. Where the type is left open, or the size, a die is rolled for each
      flight.
    ruling: >-
      A type is rolled again if its counters are used up or it cannot reach the target.
  - number: "28.32"
    title: Planning an attack
    status: enforced
    summary: >-
      The raider plots a path for each raid and a turn of entry for each mission. One flight of the
      mission comes on that turn, and the rest then or later. All pre-raid flights come before the
      main force, and all of that before the post-raid flights. Distance limits what IAF types can
      carry.
    ruling: >-
      A turn is plotted for each flight, and any but a mission's first may be put off in the Admin
      Phase. A mission on the ground must send up a flight on its turn, or as soon after as one can
      go. A later wave waits for an earlier one that is able to fly.
  - number: "28.33"
    title: Planning the defence
    status: enforced
    summary: >-
      Each side secretly chooses the hexes of its SAMs, dummies, radars, army units, AAA and Fire
      Cans.
    ruling: >-
      Ground units set up on ground that their side holds at that date.
  - number: "28.4"
    title: Flight quality
    status: enforced
    summary: >-
      Each flight rolls two dice against its training level for its Aggression. As an option, the
      roll waits until the value is needed.
  - number: "28.5"
    title: Early warning
    status: enforced
    summary: >-
      If the scenario says so, the EAF rolls two dice once the raid is planned. The result sets what
      it is told, how many of its flights may start airborne, and which raiders enter detected. IAF
      jammers may lower the roll, but then do no standoff jamming.
    ruling: >-
      Dummies count as flights, both in what is told and among those airborne.
  - number: "28.51"
    title: Early warning radars
    status: enforced
    summary: >-
      An EWR sets up hidden on firm land in its own country, and is located when first used. It
      gives one more detection roll, on column B, out to 20 hexes, or 10 against the Deck. Its
      target profile is D.
    ruling: >-
      It is switched on and off like a SAM's radar, and is used from the moment that it is on.
  - number: "28.61"
    title: Setting up AAA
    status: enforced
    summary: >-
      Upgrades are shown, and so are half of the concentrations bought, rounded up. The rest are
      hidden and inactive. A land hex takes one concentration, printed or not. Rough and Marsh take
      only Light AAA, in a town, at an installation or on a road. Fire Cans hide with AAA.
    ruling: >-
      An installation is an airfield or a possible target, and a road is a highway. AAA is activated
      in the Radar Phase.
  - number: "28.62"
    title: Setting up SAMs
    status: enforced
    summary: >-
      At least the stated number of real battalions start located, as do all dummy SAMs. The others,
      and dummy radars, may hide. A SAM needs a land hex to itself, on a highway or in or next to a
      town, and not beside a Ridgeline. Rough and Marsh need a town or highway in the hex.
    ruling: >-
      A zone that the scenario names replaces the need for a town or highway nearby.
  - number: "28.63"
    title: Setting up EAF flights
    status: enforced
    summary: >-
      Flights and dummies start ready, unready or revetted at an open airfield that can take their
      type. Early warning lets some start airborne, at any band within three hexes of an open
      airfield. All are undetected.
    ruling: >-
      Without an Early Warning Phase, the scenario says how many may be airborne.
  - number: "28.64"
    title: Setting up IAF flights
    status: enforced
    summary: >-
      A flight waits off the map by its ingress hex from the end of the turn before it enters. Early
      warning decides whether it is detected; without that, it is at Medium or High. Off-map jammers
      only place markers on the edge.
    ruling: >-
      A dummy that would be detected goes back to the reserve unseen. A flight that starts on the
      map is detected by the same test.
  - number: "28.65"
    title: The Radar Phase
    status: enforced
    summary: >-
      Before turn 1 each side may switch on radars and activate AAA. A hidden SAM that switches on
      gets a SAM Warning marker.
    ruling: >-
      A Gun Dish has no switch: it is ready from the start.
  - number: "28.66"
    title: Pre-raid forces on the map
    status: enforced
    summary: >-
      By agreement, the IAF's pre-raid flights may start anywhere on the map. They are detected,
      early warning is a level better, and no EAF flight may start airborne within ten hexes of
      them.
    ruling: >-
      The option is the agreement. Its effects follow only if a flight does start on the map, and
      the EAF is told where.
  - number: "28.7"
    title: The end of a raid
    status: enforced
    summary: >-
      A raid ends when its last flight has gone, or when both players agree.
    ruling: >-
      It also ends at the scenario's last turn. Dummies, off-map jammers and flights that cannot
      take off do not prolong it. With no raid, play ends when a side has no real flight left.
  - number: "28.8"
    title: Victory
    status: enforced
    summary: >-
      Each side adds up its points. A major target scores the higher figures. Several targets are
      averaged, rounding up.
    ruling: >-
      Each raid is averaged on its own. A SAM that is a target also scores as a SAM, and a dummy
      scores nothing.
  - number: "28.81"
    title: IAF points
    status: enforced
    summary: >-
      A target scores 2, 4 or 6 for slight damage, heavy damage or destruction, or 4, 8 or 10 if
      major. An EAF aircraft lost scores 2, a SAM 1 if damaged and 2 if destroyed, and an EAF raid
      without BDA 1.
    ruling: >-
      Only a raid that has a recon flight can give away the point for no BDA. Aircraft destroyed on
      the ground score only by special rule.
  - number: "28.82"
    title: EAF points
    status: enforced
    summary: >-
      Targets, HAWKs and no BDA score as for the IAF. An IAF aircraft lost scores 4, a crewman 1 if
      killed and 2 if captured, and collateral damage 1. The crew of an aircraft lost on a recovery
      roll score nothing.
    ruling: >-
      Rescue (26) is always in use.
  - number: "28.83"
    title: Victory levels
    status: enforced
    summary: >-
      The IAF's points less the EAF's give a Significant Defeat below 0, a Defeat up to 4, an
      Inconclusive Operation up to 8, a Victory up to 12, and beyond that a Decisive Victory.
    ruling: >-
      A total of 13, which the table omits, is decisive. The levels are the IAF's, and each scenario
      adds a handicap. An inconclusive result is a draw.
  - number: "29"
    title: Campaigns
    status: enforced
    summary: >-
      A campaign is a run of raids over several days.
  - number: "29.1"
    title: Campaign concepts
    status: enforced
    summary: >-
      The IAF attacks. Each day has a set number of raids, on targets from one list.
  - number: "29.2"
    title: What a campaign gives
    status: enforced
    summary: >-
      It gives the targets, the number of days, and both sides' forces and levels, which hold for
      every raid. Each raid starts in the scenario's weather.
  - number: "29.3"
    title: Days
    status: enforced
    summary: >-
      A day's raids are followed by its administration and the next day's plans.
  - number: "29.31"
    title: Planning the first day
    status: enforced
    summary: >-
      The IAF plans all of the day's raids before any is flown.
  - number: "29.32"
    title: Planning in a campaign
    status: enforced
    summary: >-
      Raids are planned as in a scenario. The target is rolled for, unless the players agree that
      the IAF may choose it in secret.
    ruling: >-
      The agreement is an option. The roll gives each listed target the same chance, and passes over
      any known to be destroyed. A strike on SAMs always picks its own.
  - number: "29.33"
    title: Flying the raids
    status: enforced
    summary: >-
      The IAF sets the order. There is no fresh planning between raids, success markers stay on
      their targets, and victory is not yet judged.
  - number: "29.34"
    title: The end of a day
    status: enforced
    summary: >-
      Damage is rolled for targets that have been photographed; other markers stay. The EAF refits
      and redeploys, and the IAF plans the next day.
    ruling: >-
      A target that is attacked again needs a new photograph.
  - number: "29.41"
    title: The pool of MAPs
    status: enforced
    summary: >-
      One pool must last the campaign. It gains 10 points on every even day.
    ruling: >-
      Points are spent when a flight is bought, and do not come back if it survives.
  - number: "29.42"
    title: EAF ground units
    status: enforced
    summary: >-
      They are set up once, and move only between days. After each raid, SAMs, AAA and Fire Cans
      that began it hidden are hidden again.
  - number: "29.43"
    title: Lasting damage
    status: enforced
    summary: >-
      Suppression ends with the raid. Damaged or destroyed SAMs, dummy SAMs and Fire Cans are out
      for the day and then replaced; dummy radars are not. Other damage lasts, and a closed airfield
      stays closed until repaired. Without BDA, only the EAF knows the damage to an airfield.
    ruling: >-
      A runway's damage is rolled at once, in secret. EWRs are not replaced.
  - number: "29.44"
    title: SAM ammunition
    status: enforced
    summary: >-
      Every battalion starts each raid fully loaded.
  - number: "29.45"
    title: Redeployment
    status: enforced
    summary: >-
      Between days the EAF may move all its SAMs, and half of its Fire Cans and AAA points, rounded
      up. Printed AAA stays, though its upgrades may move. Replacements go anywhere legal. All is
      then hidden, and shown again as at the start.
  - number: "29.51"
    title: Limited weapons
    status: enforced
    summary: >-
      Special weapons may be used only as far as the campaign allows.
    ruling: >-
      An allowance counts the flights that carry the weapon, whether or not they fire it.
  - number: "29.6"
    title: Campaign victory
    status: enforced
    summary: >-
      After the last day, all outstanding damage is rolled and the points of every raid are added.
  - number: "29.61"
    title: Campaign points
    status: enforced
    summary: >-
      The IAF scores targets, aircraft and SAMs as in a raid, and 1 more for a MiG shot down over
      open sea. The EAF scores 2 for each target struck without BDA, 4 an aircraft, 2 for a crewman
      killed and 4 if captured, and 1 for collateral damage.
    ruling: >-
      A target scores once, for its worst damage, and the parts of an airfield are averaged. A SAM
      scores only as a SAM.
  - number: "29.62"
    title: Campaign victory levels
    status: enforced
    summary: >-
      The IAF's points less the EAF's are read on the campaign's own scale.
  - number: "29.71"
    title: Airfield repair
    status: enforced
    summary: >-
      Between days a die is rolled for each damaged runway. It reopens on 6 or more if the damage is
      slight, 8 or more if heavy, and 10 if destroyed.
    ruling: >-
      The roll is the EAF's secret, and the IAF keeps the points.
