# Valley of Tears: the rules help. BCS numbers are the series rules, VoT numbers the game's own.
# These are summaries, and no substitute for the rulebook. A ruling says how the program settles
# what the rule leaves open.
rules:
  - number: BCS 1.0a
    title: Scale
    status: descriptive
    summary: >-
      A counter is usually a battalion and a turn is one day. In this game a hex is a mile across. A
      Second Activation stands for a faster tempo, not for the afternoon.
  - number: BCS 1.0b
    title: The series rules
    status: descriptive
    summary: >-
      The series book holds what all games of the Battalion Combat Series share. In its lists, a
      check mark is a requirement and a diamond is not.
  - number: BCS 1.0c
    title: The game rules
    status: enforced
    summary: >-
      The game's own book adds special rules and scenarios, and overrides the series book wherever
      they differ.
    ruling: >-
      After the game rules come the series rules, then their summary boxes and play notes. A tie
      that nothing breaks is the owner's choice.
  - number: BCS 1.0d
    title: The support booklet
    status: descriptive
    summary: >-
      A separate booklet carries the designer's notes, long examples and rarely used charts.
  - number: BCS 1.0e
    title: The map
    status: enforced
    summary: >-
      A hex is named by sheet, column and row, as in B21.32. Half hexes at the edge are in play. No
      unit moves off the map, though one may retreat off it, and reinforcements may wait outside it.
  - number: BCS 1.0f
    title: Setting up
    status: enforced
    summary: >-
      Units start at full strength unless a number of steps is given, and in Support only if so
      listed. The owner picks which side of each counter is up, provided that side could enter the
      hex.
    ruling: >-
      Until its owner turns it over, a unit is Deployed if an enemy is within 3 hexes, its Formation
      has Prepared Defense, it is Egyptian infantry on 6 October, or its Move-side could not be in
      the hex; otherwise it shows its Move-side. Printed placements stand even when over-stacked,
      out of Command Radius or without a Complete MSR, and the usual rules apply from the
      Formation's first Activation. Different spellings of a unit's name mean one counter.
  - number: BCS 1.0g
    title: The first turn
    status: enforced
    summary: >-
      On turn 1 the scenario names the first player, nobody rolls for Repls and the Assignment Phase
      is skipped. A Formation set up Done sits the turn out; one set up Used only rolls for a Second
      Activation.
    ruling: In VoT 6.7 the 23 Mech Div is Done on 15 October only.
  - number: BCS 1.1
    title: Units
    status: enforced
    summary: >-
      Every counter that is not a marker is a unit, including HQs, Combat Trains and units in
      Support. The Unit Capabilities Chart says what each type may do.
  - number: BCS 1.1a
    title: Unit values
    status: enforced
    summary: >-
      An arrow lets a unit lead an attack. The Movement Allowance is red for Tac, black for Truck
      and white for Leg. The Armor Value has a range of 1 unless a small figure gives more. The
      Action Rating, 0 to 5, measures quality.
  - number: BCS 1.1b
    title: Steps
    status: enforced
    summary: >-
      Steps are the losses that a unit can take. It fights at full effect until the last is gone,
      and then goes to the Dead Pile. It can never have more than are printed.
  - number: BCS 1.1c
    title: Counter sides
    status: enforced
    summary: >-
      The slower side of a counter is Deployed and the faster is Move; a counter with one side
      counts as Move. Only the side that is up has any effect.
  - number: BCS 1.1d
    title: Unprepared units
    status: enforced
    summary: >-
      A unit showing neither an arrow nor an AV has no ZOC and may not attack, Assist, Jump, use
      Support or Prepared Defense, or enter a Screen Zone or an enemy victory hex. It can still spot
      and be a second defender.
  - number: BCS 1.1e
    title: Unit types
    status: enforced
    summary: >-
      Intrinsic units belong to one Formation for good; Independents may be assigned to any. A Dual
      unit has both an arrow and an AV. Red AV is best in attack, Limited and Stand Off AV suit
      defence, and Light AV cannot open an Engagement. Hard units, shown in yellow, resist Barrages;
      Breakthrough units may always Shock Attack.
  - number: BCS 1.1f
    title: Recon units
    status: enforced
    summary: Units with a cavalry slash in their symbol may place Recon OBJs and form Screens.
  - number: BCS 1.1g
    title: Units that cannot be rebuilt
    status: enforced
    summary: >-
      A yellow dot by the Action Rating means that the unit takes no Repls, and is gone for good
      once destroyed.
  - number: BCS 1.1h
    title: Static units
    status: enforced
    summary: >-
      A Static unit only defends its hex. An Independent one can never be assigned, and so neither
      uses Support nor spots.
  - number: BCS 1.2a
    title: A turn in outline
    status: descriptive
    summary: >-
      Reinforcements and Repls arrive, Independents and artillery are assigned, and the players then
      take turns activating one Formation each until all are Done. An Activation is a SNAFU roll,
      objectives, moving and fighting, a Fatigue check and perhaps a second go.
  - number: BCS 1.2b
    title: The core rules
    status: descriptive
    summary: >-
      Introduces the ideas that run through every phase, which BCS 1.3 to 1.9 set out in full.
  - number: BCS 1.2c
    title: Command Radius in brief
    status: descriptive
    summary: Units must keep near their HQ to work properly. See BCS 1.4.
  - number: BCS 1.2d
    title: Support in brief
    status: descriptive
    summary: >-
      Tanks and anti-tank weapons can be parcelled out to stiffen a Formation's infantry. See BCS
      1.5.
  - number: BCS 1.2e
    title: Fire Events in brief
    status: descriptive
    summary: A unit may fire or reconnoitre only so often in one Activation. See BCS 1.6.
  - number: BCS 1.2f
    title: Prepared Defense in brief
    status: descriptive
    summary: A Formation that digs in defends better but acts less freely. See BCS 1.7.
  - number: BCS 1.2g
    title: Fatigue in brief
    status: descriptive
    summary: Fighting wears a Formation down until it rests. See BCS 1.8.
  - number: BCS 1.2h
    title: Safe Paths in brief
    status: descriptive
    summary: Several things need an open route between a unit and its HQ. See BCS 1.9.
  - number: BCS 1.2i
    title: STOPPED and FINISHED in brief
    status: descriptive
    summary: >-
      A STOPPED unit may not move on but can still fight; a FINISHED one can only spot. See BCS
      3.4e.
  - number: BCS 1.3
    title: Formations
    status: enforced
    summary: >-
      A Formation is an HQ, its Combat Trains and its units. They activate together and share one
      Fatigue level, supply route, SNAFU result, artillery, Support and set of objectives.
  - number: BCS 1.3a
    title: Formation sizes
    status: descriptive
    summary: A Formation may be a division, a brigade or a task force; all follow the same rules.
  - number: BCS 1.3b
    title: Intrinsic and assigned units
    status: enforced
    summary: >-
      Intrinsic units never change Formation. Independents and Arty Point markers can, and while
      assigned they count fully as part of it.
  - number: BCS 1.3c
    title: Blobs
    status: enforced
    summary: >-
      A Formation's Blob is the ground enclosed by its outermost units, leaving out its Trains,
      units Out of Command and reinforcements still on their way. Friends that intrude on it become
      Mixed.
    ruling: >-
      The Blob is every hex whose centre lies on or inside the convex hull of the HQ and the Combat
      Units that count. A single point or a line is a Blob too.
  - number: BCS 1.4
    title: Command Radius
    status: enforced
    summary: A Formation's units are tied to its HQ by a maximum distance.
  - number: BCS 1.4a
    title: The printed radius
    status: enforced
    summary: >-
      The first figure on an HQ is the furthest that its units can be without penalty. OBJ markers
      may go at any distance.
  - number: BCS 1.4b
    title: Measuring the radius
    status: enforced
    summary: >-
      Count hexes from where the HQ now stands, whatever lies between. A unit further off is Out of
      Command.
  - number: BCS 1.4c
    title: Independents and the radius
    status: enforced
    summary: >-
      An Independent has no radius to keep until it is assigned; then it keeps its Formation's.
  - number: BCS 1.4d
    title: Out of Command
    status: enforced
    summary: >-
      Such a unit risks Isolation but may still attack. If it began the phase Out of Command it may
      not spot, Jump, or end a move or retreat where it would newly cut an enemy Formation's only
      MSR.
    ruling: >-
      A hex is barred if a unit there would leave an enemy Formation that now has a Complete MSR
      with no Legal route at all, its HQ and Trains staying where they are.
  - number: BCS 1.4e
    title: Staying in Command Radius
    status: enforced
    summary: >-
      Every unit but the Trains must end the Activation within the radius. One that cannot must
      either head straight back or stay where it is. An advance after combat is exempt.
    ruling: >-
      A unit outside the radius that can get inside on the side now showing must do so. One that
      cannot may stay, or move as near to the HQ as it can get, and may attack only toward the HQ or
      from its starting hex. Until the HQ has moved, a unit may end outside the radius if the HQ can
      still reach a hex that covers it and every other moved unit; the HQ must then go there, and
      may never uncover a unit that has moved. If later events make that impossible, nothing is
      undone. A unit that the HQ is bound to leave behind must keep up, and one that cannot get back
      may fight where it stands. No unit is made to enter an EZOC to get back. The house rule
      'radius-only-warns' lifts all this, and only warns.
  - number: BCS 1.5
    title: Support
    status: enforced
    summary: >-
      AV units placed in Support leave the map and are spread among their Formation's infantry,
      helping it to attack and defend.
  - number: BCS 1.5a
    title: Hosts
    status: enforced
    summary: >-
      Every unit of the Formation that shows an arrow and no AV is a Host and can use its Support.
      The number of Hosts and the Support unit's steps make no difference.
  - number: BCS 1.5b
    title: Support-only units
    status: enforced
    summary: >-
      A counter side marked Support is always in Support. A unit with no other side can never stand
      on the map.
  - number: BCS 1.5c
    title: Entering and leaving Support
    status: enforced
    summary: >-
      This happens only in the Assignment Phase, and a unit may not do both in one turn. A newly
      assigned unit may go straight into Support.
  - number: BCS 1.5d
    title: Several Support units
    status: enforced
    summary: >-
      Having more than one unit in Support can earn a DRM against Engagements. BCS 5.2b says which
      of them is the target.
  - number: BCS 1.5e
    title: Showing Support
    status: enforced
    summary: >-
      Support units are kept with their HQ, marked Red, Limited or Stand Off by the best type
      available. Light AV counts as Limited.
  - number: BCS 1.5f
    title: Handling Support units
    status: enforced
    summary: >-
      A unit in Support does not move, stack or count as a second defender. Barrages, Attacks by
      Fire and the Combat Table cannot hurt it.
  - number: BCS 1.5g
    title: What Support gives
    status: enforced
    summary: >-
      A Host gains an AV ZOC, possible DRMs, and immunity to Shock Attacks and Attacks by Fire. It
      can be Engaged, and then any loss falls on the Support unit.
  - number: BCS 1.5h
    title: Who cannot use Support
    status: enforced
    summary: >-
      Dual units, units without an arrow, units in a hex closed to Tac movement and units whose
      Support is Dropped go without.
  - number: BCS 1.5i
    title: Dropped Support
    status: enforced
    summary: >-
      A Host loses its Support on crossing terrain closed to Tac movement, or if newly given Support
      cannot reach it, and regains it as soon as it has a Tac Safe Path. Support Dropped by an
      Engagement comes back when the Activation ends, unless that path is then lacking.
  - number: BCS 1.6
    title: Fire Events
    status: enforced
    summary: Fire Events ration a unit's shots, Shock Attacks and Recon attempts.
  - number: BCS 1.6a
    title: Two Fire Events
    status: enforced
    summary: >-
      Each unit has two in an Activation, or none after a Fail SNAFU. Using the last one STOPS it.
  - number: BCS 1.6b
    title: What costs a Fire Event
    status: enforced
    summary: An Engagement, an Attack by Fire, a Shock Attack and a Recon attempt cost one each.
  - number: BCS 1.6c
    title: Over-stacked units hold fire
    status: enforced
    summary: No Fire Event may be used from a hex that is over-stacked.
  - number: BCS 1.6d
    title: A Fire Event is spent at once
    status: enforced
    summary: It is gone when declared, whatever comes of it.
  - number: BCS 1.6e
    title: Regular Attacks are free
    status: enforced
    summary: >-
      Attacking or Assisting needs no Fire Event, but FINISHES the unit, so any that it had left are
      lost.
  - number: BCS 1.6f
    title: Use them or lose them
    status: enforced
    summary: A unit's unused Fire Events lapse when another unit starts to act.
  - number: BCS 1.7
    title: Prepared Defense
    status: enforced
    summary: >-
      A Formation may dig in, gaining strength in defence at the price of never getting a Full SNAFU
      result.
  - number: BCS 1.7a
    title: Entering Prepared Defense
    status: enforced
    summary: It takes an Initial Activation, at least one Arty Point and no MSR Blocked marker.
  - number: BCS 1.7b
    title: Leaving Prepared Defense
    status: enforced
    summary: >-
      It ends when the owner wishes, when the HQ moves or is Jumped, on an MSR Blocked marker, or
      when the last Arty Point is taken away. Dropping it after the SNAFU roll does not improve that
      result.
    ruling: >-
      The owner is offered the choice in Preparation and throughout the Formation's own Activities.
      With Orders in use, see BCS 2.4d.
  - number: BCS 1.7c
    title: Effects of Prepared Defense
    status: enforced
    summary: >-
      SNAFU is Partial at best. Units that use it get Combat and Engagement DRMs, suffer less from
      Barrages and can be Engaged only from next door. The Formation may still move units, Screen,
      recover Fatigue and try for a Second Activation.
  - number: BCS 1.7d
    title: Who uses Prepared Defense
    status: enforced
    summary: >-
      A unit benefits while it is Deployed, within Command Radius, and its Formation has the marker.
    ruling: >-
      No arrow is needed, so tanks benefit too; Unprepared units do not. It cannot be declined. In
      combat the defender's Action Rating unit decides whether it applies; in a retreat each unit
      decides for itself.
  - number: BCS 1.8
    title: Fatigue
    status: enforced
    summary: Fatigue measures how worn a Formation is. It rises with fighting and falls with rest.
  - number: BCS 1.8a
    title: Fatigue levels
    status: enforced
    summary: >-
      The levels run from Fresh through 0 to 4. Fresh adds 1 to SNAFU rolls, and each level above 0
      takes 1 away.
  - number: BCS 1.8b
    title: Gaining Fatigue
    status: enforced
    summary: >-
      After an Activation that was not a Fail, roll once on the worst row that applies: an attack;
      an Engagement, Attack by Fire or Second Activation; or just a Combat OBJ. At most one level is
      gained each Activation.
    ruling: >-
      A Recon OBJ is a Combat OBJ and a Shock Attack is an attack; a Barrage alone adds nothing.
      Fresh goes to 0. The level paid for an HQ's Voluntary Retreat takes the place of that
      Activation's roll.
  - number: BCS 1.8c
    title: Other effects of Fatigue
    status: enforced
    summary: >-
      At level 4 there is no Second Activation. Fresh adds 1 to the roll for one. An HQ's Voluntary
      Retreat costs a level.
  - number: BCS 1.9
    title: Safe Paths
    status: enforced
    summary: >-
      A Safe Path is an open route from a unit to its own HQ, for orders, supplies and Support.
    ruling: >-
      It is the shortest route that avoids enemy Combat Units other than Screens, terrain closed to
      the Movement Class (roads and bridges open it), and EZOCs that affect that class unless a
      friendly Combat Unit stands there. The HQ's own hex is tested like any other.
  - number: BCS 1.9a
    title: Tracing a Safe Path
    status: enforced
    summary: >-
      Each unit traces its own, both end hexes included. A unit in the HQ's hex or next to it always
      has one.
    ruling: That holds across any hexside, even the canal, and for every purpose.
  - number: BCS 1.9b
    title: Length of a Safe Path
    status: enforced
    summary: It may be up to 5 hexes longer than the Command Radius.
  - number: BCS 1.9c
    title: Movement Class of a Safe Path
    status: enforced
    summary: >-
      Use the unit's own class, except: the new class for a flip from Leg, Tac for regaining Support
      or taking AV Repls, and Leg for other Repls.
  - number: BCS 1.9d
    title: When a Safe Path is needed
    status: enforced
    summary: >-
      To flip from Leg to vehicles, regain Dropped Support, take Repls, escape Isolation, and for a
      Leg or Truck unit to retreat. Voluntary Retreats and Tac retreats need none.
    ruling: No other flip needs one.
  - number: BCS 1.9e
    title: EZOCs and Safe Paths
    status: enforced
    summary: >-
      Any EZOC cuts a Leg or Truck path, but only a Real AV EZOC cuts a Tac path. A friendly unit in
      the hex cancels the EZOC.
  - number: BCS 1.9f
    title: What Safe Paths ignore
    status: enforced
    summary: STOP terrain, Support, Engagement Zones, Screens and Screen Zones never cut one.
  - number: BCS 1.9g
    title: Automatic Safe Paths
    status: enforced
    summary: Unassigned Independents, and units at the edge of the map, always have one.
    ruling: The edge is that of the scenario's playing area.
  - number: BCS 1.10
    title: Fog of war
    status: enforced
    summary: >-
      You may inspect only the top Combat Unit of an enemy stack. Support, Arty Points, Prepared
      Defense and all dice are public; Air Points are secret.
    ruling: >-
      You also see how many counters a stack holds, its HQs and Trains, and its markers. A combat
      reveals the units named in it, and those shelled or made to retreat. A stack's owner announces
      any ZOC or Support that a buried unit adds. Unspent Repls are secret. Hints about legal moves
      never give hidden values away.
  - number: BCS 2.0
    title: The turn
    status: enforced
    summary: >-
      Reinforcements, Assignments, optional Orders, a two-dice roll whose winner must go first,
      alternating Activations, and the end of the turn. VoT 1.2k adds an Air Phase.
  - number: BCS 2.1a
    title: The Order of Arrival
    status: enforced
    summary: It lists the reinforcements of each day.
    ruling: >-
      A unit to be removed leaves from wherever it is, even the Dead Pile, and the owner picks which
      Arty Points leave. Arty Points arrive unassigned and may be assigned that turn. Where a
      scenario's own list differs from another's, its own list rules.
  - number: BCS 2.1b
    title: Arriving at an Entry Area
    status: enforced
    summary: >-
      The HQ and Trains are placed in the Reinforcement Phase, with as many of the units as the
      owner likes. The rest wait outside and march on when the Formation activates.
    ruling: >-
      If the enemy holds the hex, the HQ uses another of that area. If there is none it waits off
      the map, and its Formation activates only to attack from there. Once a hex is free it comes on
      with its Trains, between Activations or in its own. The owner picks the Front of a Formation
      that has Entry Areas on both.
  - number: BCS 2.1c
    title: Arriving at a hex or an HQ
    status: enforced
    summary: >-
      Such units are placed in the Reinforcement Phase or as their Formation activates. If the enemy
      holds the only hex named, they never come. Units bound for an HQ go in or next to its hex, and
      wait until it has a Complete MSR.
    ruling: >-
      They also wait if that HQ is not on the map. A unit that arrives at any HQ of the owner's
      choice is assigned to the one chosen.
  - number: BCS 2.1d
    title: Entry Areas
    status: enforced
    summary: >-
      Units may wait beside their Entry Area for as long as you like, safe from all attack. They
      come on during their own Formation's Activation, moving as if they had started in the entry
      hex. The HQ and Trains may not wait.
  - number: BCS 2.1e
    title: Enemies at an Entry Area
    status: enforced
    summary: >-
      EZOCs do not hinder entry. If an enemy stands in the hex, use another of the area, attack from
      off the map, or wait.
  - number: BCS 2.1f
    title: Returning from a retreat
    status: enforced
    summary: >-
      Units that a retreat took off the map come back in the next Reinforcement Phase, in or next to
      their HQ's hex, whether or not it has a Complete MSR.
  - number: BCS 2.1g
    title: The side on arrival
    status: enforced
    summary: >-
      A reinforcement shows whichever side its owner likes, or goes into Support if it can. Trains
      never arrive as Ghost.
  - number: BCS 2.1h
    title: Arriving Combat Trains
    status: enforced
    summary: >-
      Wherever the Formation enters, its Trains may go to any Legal hex that completes its MSR.
  - number: BCS 2.2
    title: Replacements
    status: enforced
    summary: Replacement Points, or Repls, restore lost steps.
  - number: BCS 2.2a
    title: Two kinds of Repl
    status: enforced
    summary: A unit with an AV on either side takes AV Repls. Any other takes non-AV Repls.
    ruling: >-
      The AV must be above 0, so BMP and missile units take AV Repls and BTR units do not. Static
      units, raiders, bridges and withdrawn units take none.
  - number: BCS 2.2b
    title: No Repls on turn 1
    status: enforced
    summary: The first turn of a scenario has none.
  - number: BCS 2.2c
    title: Using Repls
    status: enforced
    summary: >-
      Each restores one step, no unit takes more than one a turn, and those not used at once are
      lost. A reinforcement that is due to arrive reduced may take them beforehand.
  - number: BCS 2.2d
    title: Rebuilding on the map
    status: enforced
    summary: >-
      The unit must be rebuildable and have a Complete MSR and a Safe Path: Tac for an AV Repl, Leg
      for the other kind.
    ruling: A unit in Support needs only the Complete MSR.
  - number: BCS 2.2e
    title: Rebuilding from the Dead Pile
    status: enforced
    summary: >-
      A dead unit that takes a Repl reappears in or next to its HQ's hex, EZOCs notwithstanding.
      Without a Complete MSR it keeps the step and waits.
    ruling: A dead Independent needs a Formation to be assigned to.
  - number: BCS 2.3a
    title: Assignment
    status: enforced
    summary: >-
      In the Assignment Phase, Independents and Arty Points may be assigned or unassigned, and units
      may enter or leave Support. What is unassigned this turn cannot be assigned again until the
      next; new arrivals can be at once.
  - number: BCS 2.3b
    title: The assignment procedure
    status: enforced
    summary: A chart gives the conditions for each change of assignment or Support.
    ruling: >-
      The chart is reconstructed. Assigning needs a Complete MSR; a unit outside Command Radius
      moves to the HQ's hex or one beside it. Unassigning a unit needs a Safe Path. Entering Support
      needs Command Radius and a Tac Safe Path, and a unit leaving Support appears at the HQ clear
      of EZOCs.
  - number: BCS 2.3c
    title: Air Points are shared
    status: enforced
    summary: They belong to no Formation, and any may use them.
  - number: BCS 2.3d
    title: Unassigned units
    status: enforced
    summary: >-
      They stay where they are, never activating and never suffering Isolation. The owner may lift
      them off the map during the Assignment Phase.
  - number: BCS 2.3e
    title: Static units stay unassigned
    status: enforced
    summary: No Formation may take an Independent Static unit.
  - number: BCS 2.4a
    title: Orders (optional)
    status: enforced
    summary: >-
      Each turn every Formation is given written orders: HQ Move, No Orders, Prepared Defense or
      Fatigue Recovery. The last two may be combined.
    ruling: >-
      Orders are secret until the Formation activates. Prepared Defense and Recovery come only by
      order, except under VoT 3.2b and BCS 6.4c.
  - number: BCS 2.4b
    title: The HQ Move order
    status: enforced
    summary: >-
      It fixes the HQ's route and goal. The HQ may go slowly or halt, but may not leave the route;
      the other units act freely.
    ruling: >-
      The player names waypoints and a goal, and each leg is the quickest way for trucks that does
      not double back. A leg that starts on the canal may count on a bridge not yet built. An HQ
      that is driven off its route cannot move until it has a new order, and one that is airlifted
      must land on its route.
  - number: BCS 2.4c
    title: No Orders
    status: enforced
    summary: >-
      The HQ may not move, except by Voluntary Retreat. Its units are not affected. This is the
      order of any Formation that has no other.
  - number: BCS 2.4d
    title: The Prepared Defense order
    status: enforced
    summary: >-
      The Formation must dig in, or stay dug in, when it activates, and may not give that up by
      choice. One set up dug in stays so through turn 1. Losing the marker leaves it with No Orders.
    ruling: >-
      A Formation that has the marker but no longer the order may give it up in Preparation, and at
      no other time.
  - number: BCS 2.4e
    title: The Fatigue Recovery order
    status: enforced
    summary: >-
      The Formation must rest when it activates. If it was also ordered to dig in and loses the
      marker first, the rest is off too. With Orders in use there is no Failure Flip.
    ruling: Without a Complete MSR it cannot rest, and activates with its HQ held still.
  - number: BCS 2.4f
    title: Changing orders
    status: enforced
    summary: >-
      Orders stand until changed in an Orders Phase. A Formation whose MSR is cut may take a new HQ
      Move order at once.
    ruling: >-
      Once it has lacked a Complete MSR since the Orders Phase, it may do so in its Preparation or
      Activities for the rest of the turn. An HQ passing between roads in mid-move does not count.
  - number: BCS 2.4g
    title: March OBJs
    status: enforced
    summary: >-
      A March OBJ marks the road hex for which the HQ is bound. It makes no OBJ Zone and causes no
      Fatigue.
  - number: BCS 2.4h
    title: March routes
    status: enforced
    summary: >-
      When the March OBJ lies beyond Command Radius, a unit outside the HQ's starting radius may
      enter only hexes within 2 of the route, until it has passed through the March OBJ. Retreats,
      advances and reinforcements catching up are free.
    ruling: >-
      The route is what is left of the HQ's, plus the quickest way from the Trains to its nearer
      end. The Trains themselves are placed as usual.
  - number: BCS 2.5
    title: Activations
    status: enforced
    summary: >-
      The sides take turns to activate one Formation. Meanwhile the other player only takes losses,
      retreats, regains Support and lifts Screens.
  - number: BCS 2.5a
    title: No passing
    status: enforced
    summary: When it is your go you must activate a Formation if you have one left.
  - number: BCS 2.5b
    title: One Formation at a time
    status: enforced
    summary: >-
      Only one is active at once, though teams at a table may run unrelated Activations side by
      side.
    ruling: Activations side by side are not offered.
  - number: BCS 2.5c
    title: Every Formation activates
    status: enforced
    summary: >-
      Each must do so once a turn, except that on turn 1 a Formation set up Done does nothing and
      one set up Used only tries for a Second Activation.
  - number: BCS 2.5d
    title: Initial and Second Activations
    status: enforced
    summary: The first is automatic. The second needs a die roll.
  - number: BCS 2.5e
    title: When to try for a second
    status: enforced
    summary: >-
      The attempt comes straight after the Initial Activation or not at all. It may be declined,
      which avoids more Fatigue and Isolation.
  - number: BCS 2.5f
    title: Who gets no second
    status: enforced
    summary: A Formation at Fatigue 4, or one that has just rested, may not try.
  - number: BCS 2.5g
    title: Limits of a Second Activation
    status: enforced
    summary: It cannot be used to enter Prepared Defense or to recover Fatigue.
  - number: BCS 2.5h
    title: The Second Activation roll
    status: enforced
    summary: One die, plus 1 if Fresh, must reach the middle figure on the HQ.
  - number: BCS 2.5i
    title: Done
    status: enforced
    summary: A Formation that declines or fails the roll is Done for the turn.
  - number: BCS 2.5j
    title: The end of Activations
    status: enforced
    summary: When one side has no Formation left, the other goes on alone until all are Done.
  - number: BCS 2.5k
    title: Activation markers (optional)
    status: enforced
    summary: A chit for each Formation shows which have yet to activate.
  - number: BCS 2.5l
    title: Random selection (optional)
    status: enforced
    summary: The next Formation to activate is drawn from a cup.
    ruling: >-
      Both readings are offered: a cup for each side, with the usual alternation, or one cup for
      both. With one cup there is no roll for First Player.
  - number: BCS 2.5m
    title: Modified random selection (optional)
    status: enforced
    summary: >-
      Three chits are drawn from a common cup, and the side with most of them picks which one
      activates; the others go back. With fewer than three left, one is drawn and activates.
    ruling: Any of the three may be picked, the enemy's too. There is no roll for First Player.
  - number: BCS 2.5n
    title: Activation smoothing (optional)
    status: enforced
    summary: >-
      The side with more Formations has a cup with a chit for each enemy Formation, as many of them
      2s as it has Formations to spare. It draws whenever play passes to it, and a 2 gives it two
      Activations in a row. Formations set up Done are not counted.
    ruling: >-
      Each Front has its own cup. There is none on the Golan while Extreme Tempo is in play, since
      VoT 1.2k outranks VoT 1.3.
  - number: BCS 3.0
    title: The Activation sequence
    status: enforced
    summary: >-
      Preparation (supply, Prepared Defense, Coordination, or a Recovery instead), the SNAFU roll,
      objectives, Activities, Clean Up, Fatigue, Isolation, and the roll for a Second Activation,
      which repeats it all.
    ruling: >-
      Trains leave Ghost at the end of Activities if they did not move, are at Optimal Distance and
      complete the MSR; otherwise they are Ghost. A Recovery too restores them only at Optimal
      Distance.
  - number: BCS 3.1
    title: Main Supply Routes
    status: enforced
    summary: >-
      An MSR is Complete when Legal hexes run from the HQ through its own Trains to a Supply Source.
      If it is not in Preparation, the Trains leave the map, which is −3 on SNAFU; if they are
      already off it, the Formation becomes MSR Blocked.
    ruling: >-
      The program picks the route from HQ to Trains with the best SNAFU total, then the fewest
      hexes, and keeps it until either counter moves or is Jumped or a hex stops being Legal. The
      stretch behind the Trains is traced afresh each time.
  - number: BCS 3.1a
    title: Legal hexes
    status: enforced
    summary: >-
      A Legal hex has a Primary or Secondary Road, or a Track between the HQ and Trains; connects to
      a Supply Source; holds no enemy or EZOC; and does not cut an enemy's only MSR.
    ruling: >-
      Each step must follow a road across the hexside. Railroads never count; the anti-tank ditch
      does not break a road, but the unbridged canal does. A friendly Combat Unit cancels an EZOC
      only in the HQ's own hex.
  - number: BCS 3.1b
    title: When Legal hexes matter
    status: enforced
    summary: >-
      They are needed for a Complete MSR and as the end of an HQ's retreat. Other movement ignores
      them.
  - number: BCS 3.1c
    title: MSR Blocked
    status: enforced
    summary: >-
      The marker comes, or rises to level 2, in each Preparation that finds the Trains off the map,
      and goes in one that finds the MSR Complete. It bars Prepared Defense and hurts SNAFU and
      combat rolls.
  - number: BCS 3.2
    title: SNAFU
    status: enforced
    summary: A roll for supply and friction makes each Activation Full, Partial or a Fail.
  - number: BCS 3.2a
    title: One roll each Activation
    status: enforced
    summary: A Second Activation has a SNAFU roll of its own.
  - number: BCS 3.2b
    title: The SNAFU roll
    status: enforced
    summary: Roll two dice and add the DRMs of the SNAFU Table and of the game.
  - number: BCS 3.2c
    title: Coordination
    status: enforced
    summary: >-
      A Coordination marker is a penalty on the next SNAFU roll, and then comes off unless the
      Formation is Mixed. Markers do not accumulate.
  - number: BCS 3.2d
    title: Mixed Formations
    status: enforced
    summary: >-
      A unit that stands in or passes through the Blob of a friendly Formation gives both a
      Coordination marker. While they remain Mixed there is a further SNAFU penalty. Buddies,
      Trains, unassigned units and units Out of Command never Mix.
    ruling: >-
      Two Formations are Mixed while a counted unit or HQ of either is in the other's Blob, tested
      in Preparation. Entering one by move, advance, retreat or arrival gives the markers at once,
      but the further penalty needs them still to be Mixed at the roll.
  - number: BCS 3.2e
    title: Fatigue and SNAFU
    status: enforced
    summary: Subtract the Fatigue level, or add 1 if Fresh.
  - number: BCS 3.2f
    title: Optimal Distance
    status: enforced
    summary: >-
      Trains 5 to 15 road hexes behind the HQ earn a bonus, as do nearer ones in an entry hex.
      Trains forward of the HQ never do.
    ruling: >-
      Count steps along the stored route. A scenario's extra Supply Sources count as entry hexes.
      Trains are forward if every way from them to a source uses another hex of that route.
  - number: BCS 3.2g
    title: Ghost Trains
    status: enforced
    summary: Trains on their Ghost side are a SNAFU penalty.
  - number: BCS 3.2h
    title: Crossing the Streams
    status: enforced
    summary: >-
      It is a SNAFU penalty to share any hex of the route from HQ to Trains with another Formation,
      however many do.
    ruling: >-
      The ends count. The other Formation must be friendly, not a Buddy, and have a Complete MSR.
  - number: BCS 3.2i
    title: Tracks on the MSR
    status: enforced
    summary: Using one or more Track hexes is a single SNAFU penalty.
  - number: BCS 3.2j
    title: MSR Blocked and SNAFU
    status: enforced
    summary: Subtract the marker's level, on top of the penalty for Trains off the map.
  - number: BCS 3.2k
    title: SNAFU results
    status: enforced
    summary: >-
      Full gives two OBJs and everything else; Partial gives one OBJ and half the movement and
      artillery; a Fail allows no moving or fighting. The result lasts the Activation. Prepared
      Defense turns Full into Partial.
    ruling: Air Points are never halved, and may be used for Barrages even in a Fail.
  - number: BCS 3.3
    title: Objectives
    status: enforced
    summary: >-
      OBJ markers say where a Formation means to fight. Attacks, Barrages and taking victory hexes
      need them; Engagements do not.
  - number: BCS 3.3a
    title: OBJ Zones
    status: enforced
    summary: >-
      The zone reaches 2 hexes from the marker. Attacks of both kinds, Attacks by Fire and Barrages
      must be aimed into it. To enter an enemy victory hex the marker must be in that very hex.
    ruling: >-
      So such a hex cannot be attacked either without an OBJ in it. HQs, Trains and Unprepared units
      never enter one. A retreat may end there, but takes no control. Nor does a Voluntary Retreat,
      in that Activation, without an OBJ in the hex.
  - number: BCS 3.3b
    title: Double OBJ Zones
    status: enforced
    summary: >-
      Both SNAFU markers in one hex give a DRM to attacks and Engagements against targets in the
      zone.
  - number: BCS 3.3c
    title: How many OBJs
    status: enforced
    summary: The SNAFU result sets the number; Recon OBJs are extra. None can be saved or lent.
  - number: BCS 3.3d
    title: Placing OBJs
    status: enforced
    summary: >-
      A marker goes on an enemy unit or a victory hex, at any distance, and stays there until Clean
      Up. You need not place them all.
  - number: BCS 3.3e
    title: Removing OBJs
    status: enforced
    summary: All come off in Clean Up.
  - number: BCS 3.3f
    title: Recon OBJs
    status: enforced
    summary: >-
      During Activities a Recon unit that has a Fire Event, and is neither STOPPED nor over-stacked,
      may try to add an OBJ to a hex that has none.
  - number: BCS 3.3g
    title: The Recon roll
    status: enforced
    summary: >-
      Spend a Fire Event and roll one die. At or under the unit's Action Rating, an OBJ goes on an
      enemy unit or victory hex up to 2 hexes off, for the whole Formation to use.
    ruling: No line of sight is needed, and the canal is no obstacle.
  - number: BCS 3.4a
    title: Who acts
    status: enforced
    summary: Only the active Formation's units, even in a stack shared with others.
  - number: BCS 3.4b
    title: Order of activities
    status: enforced
    summary: >-
      Use units and artillery in any order, but each only once. A unit that you have left may
      afterwards only attack, Assist or spot.
  - number: BCS 3.4c
    title: When to Barrage
    status: enforced
    summary: At any point in Activities, even in the middle of a move.
  - number: BCS 3.4d
    title: One unit at a time
    status: enforced
    summary: Stacks do not move together, and a unit's move is over when the next one's begins.
  - number: BCS 3.4e
    title: STOPPED and FINISHED
    status: enforced
    summary: >-
      A unit STOPS for terrain, Traffic, an EZOC that affects it, an Engagement Zone if it is in
      trucks, its last Fire Event, spotting outside an attack, or another unit starting. It then
      cannot move, Recon or Shock Attack.
  - number: BCS 3.4f
    title: After another unit has started
    status: enforced
    summary: >-
      The earlier unit's MPs and Fire Events are gone, but it may still attack, Assist or spot.
  - number: BCS 3.4g
    title: Becoming FINISHED
    status: enforced
    summary: A unit FINISHES by taking part in a Regular Attack or making a Voluntary Retreat.
  - number: BCS 3.4h
    title: FINISHED units
    status: enforced
    summary: They may not move, fire, attack, Assist or Screen. They may spot.
  - number: BCS 3.4i
    title: STOPPED units can still fight
    status: enforced
    summary: A STOP leaves the unit its remaining Fire Events and its chance to attack.
  - number: BCS 3.5
    title: Clean Up
    status: enforced
    summary: >-
      OBJ, Traffic and temporary Dropped Support markers come off, and Trains that are not at
      Optimal Distance become Ghost.
  - number: BCS 3.6
    title: Isolation
    status: enforced
    summary: Units cut off from their HQ lose steps each time their Formation activates.
  - number: BCS 3.6a
    title: Isolation losses
    status: enforced
    summary: >-
      The Isolation Chart gives the loss for having no Safe Path, being Out of Command, or both. It
      is worse if the Formation is MSR Blocked.
  - number: BCS 3.6b
    title: Reinforcements and Isolation
    status: enforced
    summary: A new arrival is exempt until it has begun an Activation within Command Radius.
    ruling: Meanwhile it is Out of Command and must make for its HQ like any other such unit.
  - number: BCS 3.7
    title: Fatigue Recovery
    status: enforced
    summary: A Formation may spend its Activation resting, to shed a level of Fatigue.
  - number: BCS 3.7a
    title: Limits on Recovery
    status: enforced
    summary: >-
      One level a turn, never back to Fresh, only in an Initial Activation, and with no second to
      follow. Prepared Defense is no bar.
    ruling: Resting at Fresh or 0 leaves the level as it is.
  - number: BCS 3.7b
    title: Recovery needs supply
    status: enforced
    summary: The Formation's MSR must be Complete.
  - number: BCS 3.7c
    title: How to recover
    status: enforced
    summary: >-
      Declare it in Preparation and skip the SNAFU roll. The Formation sheds Coordination unless
      Mixed, restores its Trains and Support, drops one Fatigue level, checks Isolation and is Done.
  - number: BCS 3.7d
    title: Failure Flip
    status: enforced
    summary: >-
      A Fail in an Initial Activation may be turned into a Recovery, giving up the chance of a
      second, unless Orders or Planned Fatigue are in use.
    ruling: It needs a Complete MSR, like any Recovery.
  - number: BCS 4.0
    title: Movement
    status: enforced
    summary: >-
      The active player moves as many of the Formation's units as he likes. The other side's move
      only by retreating.
  - number: BCS 4.0a
    title: Moving
    status: enforced
    summary: >-
      A unit goes from hex to hex paying Movement Points, which cannot be saved or shared. It may
      enter an enemy's hex only to Jump an HQ or Trains, or to push back a Screen on foot.
  - number: BCS 4.0b
    title: Flipping a counter
    status: enforced
    summary: >-
      A unit may flip once, for free, before it does anything else in the Activation.
    ruling: >-
      Only a flip from Leg to Tac or Truck needs a Safe Path. No unit may flip to a side that could
      not be in its hex. A unit flips before its own move or combat; that does not end another
      unit's move.
  - number: BCS 4.0c
    title: Halved movement
    status: enforced
    summary: An allowance is halved once at most, and fractions are kept.
  - number: BCS 4.0d
    title: Traffic
    status: enforced
    summary: >-
      A Traffic marker STOPS every unit in or entering its hex, at no cost in MPs. If the hex is
      already full, nothing more may enter.
  - number: BCS 4.0e
    title: Unit Traffic (optional)
    status: enforced
    summary: >-
      A unit entering a hex that holds an HQ, or any unit but a Deployed one of the active
      Formation, pays for the hex and hexside as if there were no road, and cannot enter if they are
      prohibited. Trains, Screens, unassigned units and units in an Entry hex make no such traffic.
    ruling: It bears on moves only, not on attacks or advances. An emplaced bridge makes none.
  - number: BCS 4.1
    title: Terrain
    status: enforced
    summary: >-
      The Terrain Effects Chart gives each hex and hexside a cost for Leg, Tac and Truck. Add the
      two, and pay in full before entering.
  - number: BCS 4.1a
    title: Mixed terrain
    status: enforced
    summary: Off the road, a hex costs as much as the dearest terrain in it.
  - number: BCS 4.1b
    title: Reciprocal moves
    status: enforced
    summary: A step is allowed only if the unit could also take it in reverse.
  - number: BCS 4.1c
    title: Roads
    status: enforced
    summary: >-
      Following a road, a unit pays the road's rate in place of hex and hexside. All roads in a hex
      connect.
  - number: BCS 4.1d
    title: Prohibited terrain
    status: enforced
    summary: It can be entered or crossed only by road or bridge.
  - number: BCS 4.1e
    title: STOP terrain
    status: enforced
    summary: It costs 4 MPs and ends the move.
    ruling: >-
      The one-hex move may enter it with fewer. On a road the anti-tank ditch costs vehicles the
      road rate and a STOP, and Leg units only the road rate.
  - number: BCS 4.1f
    title: The one-hex move
    status: enforced
    summary: >-
      A unit that has not moved may go one hex even if it lacks the MPs. This does not allow a Shock
      Attack, or override prohibited terrain, EZOCs, a Fail or an allowance of 0.
  - number: BCS 4.2
    title: Stacking
    status: enforced
    summary: >-
      Two Combat Units fit in a hex; HQs, Trains and Support are free. More are allowed, at a price.
  - number: BCS 4.2a
    title: The top of a stack
    status: enforced
    summary: >-
      The Combat Unit with the longest range goes on top, or of those the one with the highest AV.
      Beyond that the owner chooses.
  - number: BCS 4.2b
    title: What over-stacking forbids
    status: enforced
    summary: >-
      A unit in an over-stacked hex may not use a Fire Event, attack or Assist, and none may
      over-stack a hex with Traffic.
  - number: BCS 4.2c
    title: Defending while over-stacked
    status: enforced
    summary: >-
      The defence takes a penalty, and every unit is rolled for in a Barrage or Attack by Fire.
  - number: BCS 4.3a
    title: Zones of Control
    status: enforced
    summary: A Combat Unit controls the six hexes round it. An AV unit's zone is an AV ZOC.
  - number: BCS 4.3b
    title: Units with no ZOC
    status: enforced
    summary: HQs, Trains, Screens and Unprepared units have none.
  - number: BCS 4.3c
    title: What limits a ZOC
    status: enforced
    summary: >-
      Terrain does not, apart from the canal. A friendly unit cancels an EZOC only for Safe Paths
      and for an HQ's movement.
  - number: BCS 4.3d
    title: EZOCs and movement
    status: enforced
    summary: >-
      Leg and Truck units STOP in any EZOC, and Tac units in an AV EZOC. No unit steps from one EZOC
      that affects it straight into another. An HQ enters one only where a friend stands.
    ruling: >-
      Starting in an EZOC brings neither a STOP nor an Engagement. Once no AV EZOC is left on its
      hex, a Tac unit may move into a new one.
  - number: BCS 4.3e
    title: EZOCs and retreats
    status: enforced
    summary: >-
      An EZOC in the ending hex can cost a step, and EZOCs that cut a Leg or Truck unit's Safe Path
      stop it retreating at all.
  - number: BCS 4.3f
    title: AV ZOCs
    status: enforced
    summary: >-
      Real AV units project Real AV ZOCs, and Hosts Support AV ZOCs. Both reach one hex, whatever
      the range, and both halt Tac units.
  - number: BCS 4.4
    title: Stopping Engagements
    status: enforced
    summary: >-
      An AV unit halted by an AV EZOC may fire to clear it and drive on, at one Fire Event a shot.
      Advances and retreats never bring one on.
  - number: BCS 4.4a
    title: When the shot is required
    status: enforced
    summary: >-
      The unit must fire at least once if the EZOC comes from a Real AV unit or Stand Off Support;
      otherwise it may simply STOP. Light AV and Screens cannot fire, and FINISH instead.
    ruling: >-
      The shot comes before anything else, and the inactive player picks among the eligible targets.
      A unit that would be over-stacked, is towing or is a Screen may not enter such a hex. A Tac
      unit showing no AV just STOPS.
  - number: BCS 4.4b
    title: Waiving the STOP
    status: enforced
    summary: >-
      The unit may go on if every AV EZOC on its hex is gone, through destruction, retreat or
      Dropped Support, and it still has a Fire Event.
    ruling: >-
      Only a unit that can Engage can lose its STOP. A shot that is not required is an ordinary
      Engagement, so the firer picks the hex.
  - number: BCS 4.5a
    title: Engagement Zones
    status: enforced
    summary: >-
      Within range of an enemy AV unit, Truck units must STOP, and HQs may neither enter nor end a
      retreat. Friendly units do not cancel this.
  - number: BCS 4.5b
    title: Who has an Engagement Zone
    status: enforced
    summary: Real AV units do, out to their range, unless they are Light or Screening.
  - number: BCS 4.5c
    title: Line of sight
    status: enforced
    summary: >-
      Beyond one hex, blocking terrain between the two centres cuts sight; the end hexes and all
      units are ignored. A line along a hexside is cut only if both hexes block.
    ruling: >-
      The terrain chart makes two hexsides block as well. An escarpment does so at range 2 or more
      unless the viewer is on its upper edge, and the unbridged canal does at any range.
  - number: BCS 4.6
    title: Screening
    status: enforced
    summary: >-
      A Recon unit on its Move-side may become a Screen in an Initial Activation, even a Fail, to
      slow the enemy at little risk. It may stop being one at any time.
    ruling: >-
      It must be alone in its hex and not FINISHED. In an enemy Activation the owner is asked
      whether to lift it at the start, and before each enemy unit first enters its zone or hex or
      Engages it. It may also be lifted during any friendly Formation's Activities.
  - number: BCS 4.6a
    title: Screen units
    status: enforced
    summary: >-
      A Screen has no ZOC. It may move, Recon and spot, but not fight, Jump or stack. Enemy vehicles
      cannot enter its hex; a Deployed Leg unit can, and drives it back 3 hexes.
    ruling: >-
      It may not enter a hex that requires a Stopping Engagement. Any other AV EZOC FINISHES it.
  - number: BCS 4.6b
    title: Fighting a Screen
    status: enforced
    summary: >-
      It cannot be attacked or Barraged, only Engaged, and a loss to both then becomes a 3-hex
      retreat with no loss.
  - number: BCS 4.6c
    title: Screen Zones
    status: enforced
    summary: The zone reaches 3 hexes in every direction, whatever the terrain or units.
  - number: BCS 4.6d
    title: Effects of a Screen Zone
    status: enforced
    summary: >-
      Enemy Move-side units pay 1 more MP a hex, and Unprepared ones may not enter. Deployed units,
      MSRs and Safe Paths are unaffected.
    ruling: >-
      An HQ may enter a Screen Zone, and pays the extra MP.
  - number: BCS 4.7
    title: HQs and Combat Trains
    status: enforced
    summary: They cannot be destroyed, only displaced when an enemy enters their hex.
  - number: BCS 4.7a
    title: Moving an HQ
    status: enforced
    summary: >-
      It moves like any unit, but only where trucks could go, and must end on a road other than a
      railroad. Moving ends Prepared Defense.
    ruling: It may end where it has no Complete MSR; the player is only warned.
  - number: BCS 4.7b
    title: Moving Combat Trains
    status: enforced
    summary: >-
      Trains are simply placed in any Legal hex that completes the MSR, from on or off the map.
      Moving, or ending Activities outside Optimal Distance, makes them Ghost.
    ruling: >-
      They move only from a Legal hex or from off the map.
  - number: BCS 4.7c
    title: Recovering from Ghost
    status: enforced
    summary: >-
      Trains turn back when they have stood still through Activities, at Optimal Distance on a
      Complete MSR.
  - number: BCS 4.7d
    title: Jumping
    status: enforced
    summary: >-
      An enemy that moves or advances into the hex of an HQ or Trains forces it to retreat.
      Unprepared, retreating and Screening units, HQs, Trains and units that began Out of Command
      cannot do this.
    ruling: >-
      A unit that may not Jump does not advance after combat into such a hex. An Assist stacked with
      it that may Jump still can.
  - number: BCS 4.7e
    title: An HQ's retreat
    status: enforced
    summary: >-
      It goes at least 3 hexes to a Legal hex outside enemy Engagement Zones, loses Prepared Defense
      and gains Coordination. Its Trains become Ghost.
    ruling: >-
      There is no upper limit, and hexes with a Complete MSR are preferred, then those that are not
      past the attacker. With no such hex it goes to the nearest friendly Supply Source that is free
      of enemies.
  - number: BCS 4.7f
    title: Escape into a pocket
    status: enforced
    summary: >-
      A Jumped HQ may instead join one of its own units, at any distance and without a Complete MSR,
      if the hex is otherwise Legal.
  - number: BCS 4.7g
    title: An HQ's Voluntary Retreat
    status: enforced
    summary: >-
      An active HQ may retreat as if Jumped, even in a Fail. It loses no step, but the Formation
      gains a level of Fatigue.
    ruling: It must end nearer its Trains if it can.
  - number: BCS 4.7h
    title: A retreat by Combat Trains
    status: enforced
    summary: >-
      Jumped Trains fall back at least 10 road hexes to a Legal hex that completes the MSR, as
      Ghost, or else leave the map.
  - number: BCS 4.7i
    title: Soft Jumps (optional)
    status: enforced
    summary: >-
      One die is rolled for a hex that is Jumped, before its units retreat. On 5 or 6 the Jump is as
      usual. Otherwise the owner puts both the HQ and its Trains where he likes, clear of enemy
      units, EZOCs, Engagement Zones and MSRs, and their markers stay as they were.
    ruling: >-
      The hexes must have a road or track. Whichever of the two was not Jumped may stay where it is,
      and Trains that are off the map stay off.
  - number: BCS 4.8
    title: Voluntary Retreats
    status: enforced
    summary: >-
      Instead of moving, an active unit may retreat, whatever enemies or terrain surround it.
  - number: BCS 4.8a
    title: The price of a Voluntary Retreat
    status: enforced
    summary: >-
      The unit goes 3 hexes, loses a step, flips to Move and FINISHES. An EZOC at the end costs
      another step.
  - number: BCS 4.8b
    title: Voluntary Retreats by HQs
    status: enforced
    summary: >-
      An HQ loses no step, heads toward its Trains and may go further than 3 hexes to find a proper
      hex.
  - number: BCS 4.8c
    title: Voluntary Retreats and SNAFU
    status: enforced
    summary: Units need a Partial or Full result. An HQ may go even in a Fail.
  - number: BCS 4.8d
    title: Voluntary Retreats and Orders (optional)
    status: enforced
    summary: An HQ with a written Prepared Defense order may not retreat by choice.
  - number: BCS 4.9
    title: Realistic movement (optional)
    status: enforced
    summary: Moves are made once and not reworked.
    ruling: >-
      Undo is closed by every step, entry, exit, move of Trains or Voluntary Retreat. Flips and
      other choices can still be taken back.
  - number: BCS 4.9a
    title: No taking moves back (optional)
    status: enforced
    summary: A unit that has gone the wrong way must spend MPs to return.
  - number: BCS 4.9b
    title: Honest mistakes
    status: descriptive
    summary: >-
      Players put right a miscount or a forgotten rule together. The program allows neither to
      happen.
  - number: BCS 5.0
    title: Combat
    status: enforced
    summary: >-
      Only the active player starts a fight. Regular and Shock Attacks take ground, on the Combat
      Table; Engagements are duels between AV units; Attacks by Fire and Barrages inflict losses on
      the Barrage Table.
  - number: BCS 5.0a
    title: Terrain in combat
    status: enforced
    summary: >-
      The terrain chart says which features protect a defender. Hexsides count only on the Combat
      Table.
  - number: BCS 5.0b
    title: HQs and Trains in combat
    status: enforced
    summary: They are never targets and never lose steps.
  - number: BCS 5.0c
    title: Screens in combat
    status: enforced
    summary: A Screen can be Engaged, but not attacked or Barraged.
  - number: BCS 5.1
    title: Regular and Shock Attacks
    status: enforced
    summary: >-
      Both are assaults on an enemy hex, settled on the Combat Table. Shock Attacks are made on the
      move and have rules of their own.
  - number: BCS 5.1a
    title: All attacks
    status: enforced
    summary: >-
      An attack is aimed at one hex in an OBJ Zone, at any point in Activities. It is never
      compulsory, and Command Radius does not limit it.
  - number: BCS 5.1b
    title: The attack sequence
    status: enforced
    summary: >-
      The attacker names the hex; the defender names his Action Rating unit; the attacker names his
      Attack unit and Assist and fires any Barrage; then come the roll, losses, retreats and the
      advance.
    ruling: >-
      The defender may name any Combat Unit but a Screen or bridge. If the Barrage kills it he names
      another, and his stack is counted after the Barrage.
  - number: BCS 5.1c
    title: The Attack unit
    status: enforced
    summary: >-
      It supplies the Action Rating and DRMs. It must be next to the hex and able to move into it,
      have an allowance above 0, and be neither FINISHED nor over-stacked.
  - number: BCS 5.1d
    title: Barrages in an attack
    status: enforced
    summary: >-
      Choose Suppression, for +2 in a Regular Attack or +1 in a Shock Attack, or Destruction, for
      possible losses. If Destruction empties the hex the attacker advances without a roll, and it
      still counts as an attack.
  - number: BCS 5.1e
    title: Combat DRMs
    status: enforced
    summary: >-
      Each side adds its DRMs to its unit's Action Rating, and the roll is modified by the
      attacker's total less the defender's. The second-unit bonus needs exactly two defenders.
  - number: BCS 5.1f
    title: Combat results
    status: enforced
    summary: >-
      Two dice give losses, retreats and Traffic. The Attack unit takes all the attacker's losses.
      The defender's first falls on his Action Rating unit and the rest where he likes. Traffic is
      placed only in a hex that was emptied.
    ruling: >-
      Further losses fall on the other units of the stack, and on the Action Rating unit only if it
      is alone.
  - number: BCS 5.1g
    title: One Regular Attack on a hex
    status: enforced
    summary: >-
      A hex can be attacked this way once an Activation. Units that retreat can be attacked again in
      their new hex.
  - number: BCS 5.1h
    title: Who makes a Regular Attack
    status: enforced
    summary: The Attack unit must show an arrow. It may be STOPPED.
  - number: BCS 5.1i
    title: Assists
    status: enforced
    summary: >-
      One more unit may Assist, for a DRM. It needs an arrow or an AV, must be next to the defender
      and with or next to the Attack unit, and may not be over-stacked or FINISHED.
  - number: BCS 5.1j
    title: After a Regular Attack
    status: enforced
    summary: The Attack unit and the Assist are both FINISHED.
  - number: BCS 5.1k
    title: Repeated Shock Attacks
    status: enforced
    summary: A hex may be Shock Attacked any number of times, besides other attacks and Barrages.
  - number: BCS 5.1m
    title: Conditions for a Shock Attack
    status: enforced
    summary: >-
      The hex must have no AV, Real or Support, and cost a Tac unit 3 MPs or fewer. The attacker is
      a single Tac unit that is not STOPPED, has an MP and a Fire Event left, and shows an arrow,
      Red or Light AV, or is Breakthrough.
    ruling: >-
      The cost is that of the step from the attacker's hex, hexside included. A Light AV of 0 is
      still an AV, and bars the attack. STOP terrain stops the advancing unit even along a road.
  - number: BCS 5.1n
    title: Special rules for Shock Attacks
    status: enforced
    summary: >-
      One costs a Fire Event, has no Assist, takes one Arty or Air Point at most, and does not
      FINISH the unit. The unit's own Attack by Fire just before it adds a DRM, hit or miss.
  - number: BCS 5.1o
    title: After a Shock Attack
    status: enforced
    summary: >-
      Unless now STOPPED, the unit may drive on or try again. The advance is free, and no DRM
      carries over to a new attack.
  - number: BCS 5.2
    title: Engagements
    status: enforced
    summary: >-
      An active AV unit fires at an enemy AV unit, or at a Host's Support, on the Engagement Table.
  - number: BCS 5.2a
    title: The Firer
    status: enforced
    summary: >-
      A Real AV unit may fire at a target in range and sight at any point in its move, for a Fire
      Event and no MPs. EZOCs do not matter, and it never advances afterwards.
  - number: BCS 5.2b
    title: The Target
    status: enforced
    summary: >-
      No OBJ Zone is needed. The inactive player picks his strongest unit in the hex, Real AV before
      Support. A target in Terrain or Prepared Defense can be Engaged only from an adjacent hex.
    ruling: >-
      Within the first class that applies, he may pick any unit that no other beats in both AV and
      range.
  - number: BCS 5.2c
    title: Special cases in Engagements
    status: enforced
    summary: >-
      Light AV, Screens and Support can be targets but never fire first. Against a Screen, a loss to
      both becomes a 3-hex retreat. Light AV never inflicts a loss on a Hard unit.
  - number: BCS 5.2d
    title: Resolving an Engagement
    status: enforced
    summary: >-
      Roll two dice, adding the Firer's AV and Action Rating and subtracting the Target's; Support
      uses its Host's rating. A Firer beyond the Target's range ignores results against itself.
      Traffic goes in the Firer's hex.
    ruling: >-
      The Multiple Support DRM needs two or more usable Support units that can reach the Firer.
  - number: BCS 5.2e
    title: Engagements against Support
    status: enforced
    summary: >-
      A loss falls on the Support unit, never the Host. A Drop strips Support from the whole stack.
  - number: BCS 5.2f
    title: Long-range duels (optional)
    status: enforced
    summary: Beyond one hex, a loss to both sides becomes no effect.
    ruling: This comes before the conversion for a Screen, which therefore stays put.
  - number: BCS 5.2g
    title: Realistic target selection (optional)
    status: enforced
    summary: >-
      In any Engagement, Stopping or not, the Firer must take on the strongest enemy AV that has it
      in range, even one beyond its own range, and picks among equals. If that is Support, its owner
      may Drop it for the rest of the Activation instead; the Firer then keeps its Fire Event and is
      not STOPPED.
    ruling: >-
      Strongest means the greatest AV with a line of sight. Results against a Target beyond the
      Firer's range stand, even in Terrain. A stronger unit hidden in a stack draws the shot when it
      is declared. If nothing reaches the Firer, it picks a hex as usual and meets the greatest AV
      there.
  - number: BCS 5.3
    title: Attack by Fire
    status: enforced
    summary: An AV unit shells a hex that has no AV, using the Barrage Table and one Fire Event.
  - number: BCS 5.3a
    title: Repeated Attacks by Fire
    status: enforced
    summary: A hex may take any number, before or after other attacks.
  - number: BCS 5.3b
    title: Conditions for an Attack by Fire
    status: enforced
    summary: >-
      The target must be adjacent, in an OBJ Zone and without Real or Support AV. The firer may be
      STOPPED but not FINISHED.
    ruling: Dropped Support is no AV; a Light AV of 0 is one.
  - number: BCS 5.3c
    title: Who may Attack by Fire
    status: enforced
    summary: >-
      A single unit of a type that the Unit Capabilities Chart allows, once it has won any Stopping
      Engagement required of it.
    ruling: It is enough that the required shot removed its own target's AV EZOC.
  - number: BCS 5.3d
    title: Resolving an Attack by Fire
    status: enforced
    summary: >-
      It is rolled like a one-point Barrage, in its own column, and is never combined with anything.
    ruling: One die is rolled at each Combat Unit in the hex.
  - number: BCS 5.3e
    title: Fire before a Shock Attack
    status: enforced
    summary: >-
      An Attack by Fire gives a DRM to the same unit's Shock Attack straight afterwards, on top of
      any Suppression. It never helps a Regular Attack.
  - number: BCS 5.4
    title: Barrages
    status: enforced
    summary: >-
      Artillery and aircraft fire either for Destruction, to inflict losses, or for Suppression, to
      help an attack.
  - number: BCS 5.4a
    title: Using Arty Points
    status: enforced
    summary: >-
      Each may fire once in every Activation of its Formation. The SNAFU result can cut their
      number, and none is saved.
  - number: BCS 5.4b
    title: Assigned Arty Points
    status: enforced
    summary: >-
      An HQ may be given any number beside those printed on it. They serve only that Formation until
      reassigned, and firing does not use them up.
  - number: BCS 5.4c
    title: Air Points
    status: enforced
    summary: >-
      They work like Arty Points but serve any Formation, are spent when used and lapse at the end
      of the turn. SNAFU does not affect them.
    ruling: >-
      They may be used even in a Fail, for Barrages outside an attack. The house rule
      'no-air-after-fail' forbids that.
  - number: BCS 5.4d
    title: One Barrage on a hex
    status: enforced
    summary: >-
      A hex takes one Barrage, of either kind, in an Activation. Declare the points before rolling.
      Attacks by Fire do not count.
    ruling: The limit covers air and artillery together, and one Barrage may mix the two.
  - number: BCS 5.4e
    title: Conditions for a Barrage
    status: enforced
    summary: >-
      The target must be in an OBJ Zone and seen by a spotter of the active Formation, which STOPS
      unless the Barrage is part of an attack.
    ruling: >-
      In an attack the Attack unit or Assist spots if it began in Command Radius, or else any
      qualified unit does, with no STOP. Otherwise the player names the spotter.
  - number: BCS 5.4f
    title: Spotters
    status: enforced
    summary: >-
      Any unit of the Formation, even a FINISHED one, its HQ or its Trains, may spot a hex that it
      can see within 4. All but the Trains must have begun Activities in Command Radius.
  - number: BCS 5.4g
    title: Suppression
    status: enforced
    summary: >-
      One point gives +2 to a Regular Attack or +1 to a Shock Attack, with no roll for losses. It
      has no use outside an attack.
  - number: BCS 5.4h
    title: Destruction
    status: enforced
    summary: >-
      Roll one die for each point at each unit in the hex, on the row that protects it best. Up to
      three points may fire in a Regular Attack, and otherwise one. It gives no DRM.
  - number: BCS 5.5
    title: Retreats
    status: enforced
    summary: >-
      Most retreats are 3 hexes and a flip to Move-side. There is no path: only the ending hex, and
      for Leg and Truck units a Safe Path, matter.
    ruling: So a retreating tank can end up across the canal.
  - number: BCS 5.5a
    title: Retreat to the rear
    status: enforced
    summary: >-
      The owner lifts the stack and sets it down toward his own rear, choosing freely among hexes
      that are about equally good.
    ruling: >-
      Start with the allowed hexes exactly 3 away, and apply each of these tests that leaves at
      least one: further from the attacker, and no nearer to him than to the hex given up; free of
      EZOCs; in Terrain or no further from the HQ; not cutting an enemy's only MSR. The owner picks
      from what remains.
  - number: BCS 5.5b
    title: Where to retreat
    status: enforced
    summary: >-
      In order of importance: away from the enemy, clear of EZOCs, on passable and defensible
      ground, nearer the HQ, not across enemy supply, and nearer the Trains or Supply Source.
    ruling: >-
      BCS 5.5a gives the exact tests used. Under the house rule 'no-retreat-over-water', the hex
      must also be within 6 steps by a way that crosses no water barred to the Move-side; an HQ
      Refuge is exempt.
  - number: BCS 5.5c
    title: Retreating with no Safe Path
    status: enforced
    summary: >-
      A Leg or Truck unit stays where it is and loses one more step. Tac units and Voluntary
      Retreats are exempt.
    ruling: >-
      The side showing when the unit was hit decides the kind of retreat and the Safe Path. Its
      Move-side decides the ending terrain and any EZOC loss.
  - number: BCS 5.5d
    title: Situational retreats
    status: enforced
    summary: >-
      Units in Key Terrain or Prepared Defense hold and lose a step each; others go 3 hexes and
      flip. If the Attack unit died, the result is ignored.
  - number: BCS 5.5e
    title: Automatic retreats
    status: enforced
    summary: >-
      Leg and Truck units go to their HQ, in or next to its hex and at least 3 hexes back, or else
      leave the map until next turn. Tac units and unassigned Independents just go 3 hexes. All flip
      to Move.
    ruling: The owner picks the hex by the HQ, and may over-stack it.
  - number: BCS 5.5f
    title: The whole stack retreats
    status: enforced
    summary: >-
      A retreat applies to every Combat Unit in the hex, each by its own Movement Class and Safe
      Path. HQs and Trains go afterwards, if they are Jumped.
    ruling: >-
      Each unit is settled alone. There is no advance and no Traffic unless all the Combat Units
      have gone.
  - number: BCS 5.5g
    title: The ending hex
    status: enforced
    summary: >-
      It must be free of enemies and open to the unit's Move-side; with no such hex the unit stays
      and loses a step. Ending in an EZOC costs a step, though for Tac units only a Real AV EZOC
      does.
  - number: BCS 5.5h
    title: Retreating off the map
    status: enforced
    summary: >-
      A unit may do so freely, and returns next turn at a friendly Entry Area on the same edge.
    ruling: >-
      It must be fewer than 3 hexes from an edge that has such a hex. An entry hex starts friendly
      to the side that uses it, and then belongs to the last Combat Unit to enter. Control is judged
      again on its return; with none controlled, it uses its own side's entry hexes on that edge.
  - number: BCS 5.5i
    title: Units that cannot move
    status: enforced
    summary: A unit with no Movement Allowance dies if it has to retreat.
    ruling: >-
      An allowance of 0 counts as none. Where the result lets it hold Key Terrain, it loses a step
      instead.
  - number: BCS 5.6a
    title: Advance after combat
    status: enforced
    summary: >-
      The Attack unit must enter a hex that it has emptied. That costs no MPs and ignores EZOCs and
      Command Radius, but can Mix Formations.
    ruling: It stays put if the hex holds an HQ or Trains that it may not Jump.
  - number: BCS 5.6b
    title: Advances by Assists
    status: enforced
    summary: An Assist may go along, if it was stacked with the Attack unit.
  - number: BCS 5.6c
    title: Advancing out of command
    status: enforced
    summary: An advance may leave Command Radius, and the unit then risks Isolation.
  - number: BCS 5.6d
    title: Advancing onto an HQ or Trains
    status: enforced
    summary: Any that are in the hex are Jumped.
  - number: BCS 6.1
    title: Urban warfare
    status: enforced
    summary: Fighting in Urban hexes, as distinct from City hexes, is a slow struggle for control.
    ruling: >-
      Neither map of this game has an Urban hex: Ismailia, Suez and Port Said are Cities. The rules
      apply on any map that has the terrain 'urban', which is otherwise a City.
  - number: BCS 6.1a
    title: Control of Urban hexes
    status: enforced
    summary: >-
      Losses move an occupied Urban hex from its holder's full control to his partial control, then
      to the enemy's partial control, and then to a Withdrawal. Nobody controls an empty one, and
      the first unit in has it fully.
  - number: BCS 6.1b
    title: Exceptions in Urban hexes
    status: enforced
    summary: >-
      Nobody retreats from an Urban hex or advances into or out of one. It takes any number of
      attacks and Suppression Barrages, and one Destruction Barrage. A lone defender gives the
      attacker +2.
    ruling: >-
      A unit that does not retreat loses a step, as under BCS 5.5d. Voluntary Retreats and pushing
      back a Screen are not results, and work as usual.
  - number: BCS 6.1c
    title: Special cases of control
    status: enforced
    summary: >-
      A marker in a hex that the active side has left stays until another Formation activates. One
      with no enemy AV or Assault Arrow beside it goes at once. When the defenders of a hex die, at
      least one adjacent active unit must enter it, and control shifts one level.
    ruling: The unit must be able to move into the hex, so an enemy victory hex needs an OBJ.
  - number: BCS 6.1d
    title: Changes of control
    status: enforced
    summary: >-
      Each step that the inactive side loses shifts control by one level, up to three, once the
      whole attack is over. The attacker's losses do nothing.
    ruling: Three changes take a hex from full control to a Withdrawal.
  - number: BCS 6.1e
    title: Choosing the change
    status: enforced
    summary: >-
      For each loss, the active player shifts either the hex that took it or that of his Attack unit
      or Firer, even if the target is not Urban. An Assist's hex gains nothing.
  - number: BCS 6.1f
    title: Withdrawal
    status: enforced
    summary: >-
      Units that lose an Urban hex step one hex to where there is no enemy and flip to Move, or die
      if there is no such hex.
    ruling: The Move-side must be able to enter the hex. A unit with no MA dies.
  - number: BCS 6.2a
    title: When a Formation is destroyed
    status: enforced
    summary: >-
      It is destroyed on losing its last unit that is not in Support. Units due back from a retreat,
      or yet to arrive, still count.
    ruling: >-
      So do unreleased reserves and units waiting off the map. Bridges and units that cannot move do
      not, and assigned bridges become unassigned.
  - number: BCS 6.2b
    title: Removing a destroyed Formation
    status: enforced
    summary: Its HQ, Trains and Support leave play, and its assigned Arty Points become free.
  - number: BCS 6.2c
    title: A Formation's return
    status: enforced
    summary: >-
      It comes back if one of its units, other than a Support-only one, later arrives or returns
      from a retreat. Otherwise it is gone for good.
  - number: BCS 6.2d
    title: Returning with reinforcements
    status: enforced
    summary: >-
      The HQ comes back at Fatigue 2, with its Trains, Support and dead as they were. If the new
      units are due at the HQ itself, it stays on the map meanwhile and goes on activating.
  - number: BCS 6.3
    title: Attacks from off the map
    status: enforced
    summary: Reinforcements may fight their way into an Entry Area that the enemy holds.
  - number: BCS 6.3a
    title: The hex off the map
    status: enforced
    summary: >-
      The attackers stand in an imagined hex beside the entry hex, with the same roads and no
      hexside between. The enemy cannot harm them there.
  - number: BCS 6.3b
    title: SNAFU off the map
    status: enforced
    summary: >-
      Those units count as having a Full result, whatever the rest of their Formation rolls.
    ruling: >-
      Their attack needs an OBJ like any other. If the rest of the Formation rolled less than Full,
      the markers that it lost count as lying on the entry hex, for the off-map units alone.
  - number: BCS 6.3c
    title: What is allowed from off the map
    status: enforced
    summary: Only a Regular Attack, at +2, which may have a Barrage.
  - number: BCS 6.3d
    title: After the attack
    status: enforced
    summary: >-
      Units that get in follow the usual rules. The others wait, and may try again in their next
      Activation.
  - number: BCS 6.4
    title: Planned Fatigue (optional)
    status: enforced
    summary: >-
      A package of rules in which Fatigue is spent by choice and not rolled for. There is no Failure
      Flip.
  - number: BCS 6.4a
    title: Planned Fatigue and SNAFU
    status: enforced
    summary: Fresh is +1 and Fatigue 4 is −1; other levels count for nothing.
  - number: BCS 6.4b
    title: Spending Fatigue
    status: enforced
    summary: >-
      One level buys an extra OBJ, an OBJ more than 15 hexes from the HQ, the removal of a Traffic
      marker, or +2 on the Second Activation roll. Two buy a Forced March.
    ruling: >-
      A price must be payable in full. A distant OBJ counts as the extra one, and leaves the free
      one to be placed. The +2 may be bought for Extreme Tempo too; it ends Fresh before the roll,
      and cannot be bought with the last level.
  - number: BCS 6.4c
    title: Planned Fatigue 4
    status: enforced
    summary: >-
      It bites at once, buys nothing more, and forces a Recovery in the next Initial Activation.
    ruling: A Formation with no Complete MSR cannot recover, and activates as usual.
  - number: BCS 6.4d
    title: Free OBJs
    status: enforced
    summary: A Full result gives one, and other results none.
  - number: BCS 6.4e
    title: Forced March
    status: enforced
    summary: >-
      The MA left by SNAFU is tripled for one Initial Activation, with no OBJs, Fire Events,
      fighting or exits for victory, and no Second Activation.
    ruling: >-
      A unit may not enter a hex that calls for a Stopping Engagement. Air Points cannot be used,
      and there is no Extreme Tempo afterwards.
  - number: BCS 6.4f
    title: Recovery under Planned Fatigue
    status: enforced
    summary: It works as usual.
  - number: BCS 6.5
    title: Stand Off AV against Red Support (optional)
    status: enforced
    summary: >-
      When a unit with Red Support attacks, a defending Stand Off unit, Deployed or in Support, may
      first Engage that Support. Losses are as usual, and a Drop lasts for this attack only. A Dual
      attacker has no Support to shoot at.
    ruling: The shot is the defender's choice, and comes before the attacker's Barrage.
  - number: VoT 1.1a
    title: Weather
    status: enforced
    summary: >-
      It is always clear: nothing is rolled, the going is Good and visibility is 4 hexes.
  - number: VoT 1.1b
    title: The SAM Boundary
    status: enforced
    summary: >-
      It divides each map into Inside, toward Cairo or Damascus and including the line's own hexes,
      and Outside. It affects Israeli air losses, the dice of air strikes, and Egyptian Saggers and
      ratings. The target's hex decides.
    ruling: >-
      That hex decides for every Egyptian unit in the combat, attacker or defender. A Recon roll
      goes by the unit's own hex.
  - number: VoT 1.1c
    title: Defensive Zones
    status: descriptive
    summary: >-
      These outlines on the printed map are only of historical interest, and are not drawn here.
  - number: VoT 1.1d
    title: The Suez Canal
    status: enforced
    summary: >-
      Without a bridge, a canal hexside stops ZOCs, attacks, Engagements, Attacks by Fire and
      spotting. A ferry does not count. An Assist may be across it. A unit that has crossed on foot
      mounts its vehicles again only with a friendly bridge or ferry in Command Radius.
    ruling: >-
      Not even Leg or amphibious units attack across it. Amphibians may attack across a Water
      Barrier, which gives its DRM against them only at a bridge. An Egyptian bridge is friendly to
      the side that was last over it, and an Israeli one to Israel.
  - number: VoT 1.1e
    title: Irrigation
    status: enforced
    summary: >-
      Any hex with part of the ditch symbol, around the Chinese Farm, is Irrigation terrain.
  - number: VoT 1.1f
    title: Airfields
    status: descriptive
    summary: They affect nothing, not even the air war.
  - number: VoT 1.1g
    title: The Purple Line
    status: enforced
    summary: >-
      The 1967 ceasefire line on the Golan. The hexes that it runs through are on the Israeli side,
      and the UN buffer has no effect.
  - number: VoT 1.1h
    title: Mount Hermon
    status: enforced
    summary: >-
      A unit in 50.24 can spot for its side's air strikes, though not its artillery, anywhere on the
      Golan and in any Activation.
    ruling: A fort will do, and the unit does not STOP.
  - number: VoT 1.2a
    title: Repls
    status: enforced
    summary: Each side rolls once for each Front in play, and must use the Repls on that Front.
  - number: VoT 1.2b
    title: Buddies
    status: enforced
    summary: >-
      All Israeli Formations are Buddies. Egyptian tank and mechanised Formations are Buddies of
      Egyptian infantry, but neither kind among itself; 130 Amph Bde is a Buddy of every Egyptian.
      Other Arabs have none.
    ruling: Airborne and commando Formations count as infantry.
  - number: VoT 1.2c
    title: Which units are Recon
    status: enforced
    summary: Only those with the cavalry slash. Rec in a unit's name is not enough.
  - number: VoT 1.2d
    title: Support in this game
    status: enforced
    summary: >-
      The Israelis never use it. An Arab unit may only if one of its sides says Support. Saggers
      need no Safe Path, so they cross the canal with the infantry.
  - number: VoT 1.2e
    title: Supply and Isolation
    status: enforced
    summary: >-
      Each side has its own Supply Sources at the map's edge. Israelis never suffer Isolation; Arabs
      do, except for commandos.
    ruling: The exception covers only the raiders of VoT 3.4, not commando battalions.
  - number: VoT 1.2f
    title: Daily SNAFU DRMs
    status: enforced
    summary: >-
      The turn record gives each side on each Front a DRM for the day. Dominique strikes add to the
      Arab one.
  - number: VoT 1.2g
    title: The Engagement cap
    status: enforced
    summary: The net DRM of an Engagement is held between −3 and +3.
  - number: VoT 1.2h
    title: Orders and the Air Phase (optional)
    status: enforced
    summary: When Orders are in use, they are written after the Air Phase.
  - number: VoT 1.2i
    title: Bridge access roads
    status: enforced
    summary: A working bridge or ferry links the roads on its two banks.
    ruling: >-
      The link joins both hexes to each other and to any roads in them, and counts as a Secondary
      Road.
  - number: VoT 1.2j
    title: Bridges on an MSR
    status: enforced
    summary: Bridges and ferries may carry any part of an MSR, and never count as Tracks.
  - number: VoT 1.2k
    title: Sequence of play
    status: enforced
    summary: >-
      Reinforcements, Assignments, the Air Phase, any Orders, a roll for first player on each Front,
      Activations one Front at a time, and the end of the turn, when Air Points lapse and Syria's
      best turn is noted.
  - number: VoT 1.3
    title: Two Fronts
    status: enforced
    summary: >-
      Nothing on the ground passes between the Golan and the Sinai, and Arab aircraft stay on their
      own Front. One Front's Activations are finished before the other's begin.
    ruling: >-
      A die decides which goes first, 1 to 3 the Golan, unless both players name the same one. The
      Israeli picks a Front for each of the four Arty Points that the campaign gives to either on 7
      October.
  - number: VoT 1.4a
    title: Amphibious units
    status: enforced
    summary: >-
      They cross water at the bracketed costs, and trace Safe Paths the same way, but may not end a
      move or retreat in a lake. One that attacks from a lake dies unless it advances.
    ruling: >-
      It may halt in a lake hex only beside an enemy in an OBJ Zone, and may wait there while other
      units move. It is lost if it is still afloat after a Regular or Shock Attack that it joins, or
      when the Activities end.
  - number: VoT 1.4b
    title: Egyptian bridges
    status: enforced
    summary: >-
      Each opens on its date, 7 or 8 October, and from then on serves either side. Nothing can
      delay, move or destroy one.
    ruling: In VoT 6.6 all are open from the start, and are the Israelis' only way over.
  - number: VoT 1.4c
    title: Israeli bridges and the ferry
    status: enforced
    summary: >-
      They are brought to the canal and emplaced for good on one hexside. The 605 and 630 must be
      towed by a tank unit, which may not fight meanwhile; the 634 ferry drives itself. They may not
      enter EZOCs, are hurt only by Barrages and Attacks by Fire, and take no Repls.
    ruling: >-
      They are not Combat Units: they do not stack, defend or keep the enemy out, and are fired on
      as soft units. Emplacing costs no MPs. Any Hard Red AV unit of the Formation can tow. The
      crossing goes with the last step. In VoT 6.8 each faces the hex nearest Matzmed. Only a bridge
      that was abandoned must wait for an Initial Activation to be towed again. A towing unit may
      make a Regular Attack, but stays put if its advance would be into an EZOC. A unit that has
      towed a bridge to the bank is still its towing unit for the rest of that Activation, and so
      neither Assists nor advances.
  - number: VoT 1.5
    title: Air warfare
    status: enforced
    summary: >-
      Air Units never appear on the map. Each turn they are given missions on the player displays,
      to contest the sky or to earn Air Points.
  - number: VoT 1.5a
    title: Air Units
    status: enforced
    summary: >-
      Each is Full, with two aircraft, or Reduced, with one; a loss turns it over or kills it. Icons
      show the missions that it can fly.
  - number: VoT 1.5b
    title: Air Repls
    status: enforced
    summary: >-
      Only Israel has them, and each suits one type. One restores a step, so two bring a dead unit
      back at Full.
    ruling: >-
      A unit may take two in a turn, but none on turn 1. Unused ones keep. The A-4N takes none.
      Those that arrive can be spent the same day.
  - number: VoT 1.6
    title: The Air Phase
    status: enforced
    summary: >-
      One Front at a time, both players secretly give their aircraft missions, the missions are
      resolved in order, and the survivors go home.
    ruling: >-
      The F-4s and A-4s are split once, for both Fronts. Then each player names the Front to go
      first, and if they differ a die decides, as in VoT 1.3.
  - number: VoT 1.6a
    title: Air at the end of the turn
    status: enforced
    summary: Unused Air Points are lost, and the RAM and Dominique tracks go back to 0.
  - number: VoT 1.7
    title: Tasking
    status: enforced
    summary: >-
      An Air Unit may take one mission a turn, on its own Front, if it has the icon. The order of
      the slots in each box decides which ones roll for losses. Idle units are safe from all but RAM
      strikes.
  - number: VoT 1.7a
    title: Missions
    status: enforced
    summary: >-
      Israel flies Air Superiority, SEAD, Deep Strikes and Close Air Support, resolved in that
      order. The Arabs fly Air Superiority and Close Air Support.
  - number: VoT 1.7b
    title: Slots and pairs
    status: enforced
    summary: >-
      A slot holds one Full unit or two Reduced ones of any types that can fly the mission; an odd
      Reduced unit stays idle. A pair aborts together, and its owner picks which takes a loss.
  - number: VoT 1.8a
    title: Loss and abort rolls
    status: enforced
    summary: >-
      The Air Table gives each mission a number N. Every Nth slot rolls a die, and so does the last
      if any are left over: 1 is a step loss and an abort, 2 or 3 an abort.
  - number: VoT 1.8b
    title: Air Superiority
    status: enforced
    summary: >-
      Two dice, shifted for the difference in slots flying the mission, pick the Front's column of
      the Air Table for the turn. Then both sides' fighters roll for losses, which do not change it.
  - number: VoT 1.8c
    title: SEAD
    status: enforced
    summary: >-
      Each Israeli SEAD slot that gets through adds 1 to the number for Inside CAS, so that fewer
      slots roll.
  - number: VoT 1.8d
    title: Deep Strikes
    status: enforced
    summary: >-
      Up to three slots of each kind count. Each RAM success makes the Arab pick an Air Unit and
      roll: 1 no effect, 2 to 5 away that many turns, 6 destroyed. Dominique successes worsen Arab
      SNAFU rolls for the turn.
    ruling: >-
      He may pick any Air Unit of that Front, idle or not. One that is hit leaves its box, and a
      partner left alone goes home. Two turns from the 8th means back on the 10th.
  - number: VoT 1.8e
    title: Close Air Support
    status: enforced
    summary: >-
      Each slot that gets through yields 2 Air Points. Israeli Outside slots never roll, but their
      points cannot be used Inside the SAM Boundary. Air Points need no OBJ Zone, give +2 to a Shock
      Attack, and roll two dice Inside or the Air Table's number Outside. Israeli ones need a
      spotter only against mountains.
  - number: VoT 1.9
    title: SAM Control hexes
    status: enforced
    summary: >-
      An Israeli AV unit that enters one, or turns up its AV there, destroys it for good. Each adds
      1 to the number for Inside CAS on that Front.
  - number: VoT 2.1a
    title: Israeli Static units
    status: enforced
    summary: >-
      Forts and other Static units cannot be assigned or use Prepared Defense, and have no ZOC. Some
      are Hard.
    ruling: >-
      They have no Support and do not spot, except from Mount Hermon. One that must leave its hex is
      destroyed.
  - number: VoT 2.1b
    title: Zvika
    status: enforced
    summary: >-
      This tank force, with a green dot, may be assigned even on turn 1. When killed it reappears at
      any Israeli HQ, and it is extra to the four units of Extreme Tempo. It leaves on 8 October.
    ruling: >-
      It returns at once, at a Golan HQ of the owner's choice, and joins that Formation from its
      next Activation. It takes no Repls.
  - number: VoT 2.2
    title: Splitting the air force
    status: enforced
    summary: >-
      Each turn a chart says which Front has priority, and the F-4 and A-4 slots are divided by
      quota: 10, 7 and 1 free at full strength. With fewer, both quotas shrink alike. Other types
      keep to one Front. As an option, the Israeli chooses wherever a die would be rolled.
    ruling: >-
      In a game of one Front, it gets its quota and the free slots. In VoT 6.3 and 6.4 that is three
      A-4s on 6 October.
  - number: VoT 2.3
    title: Extreme Tempo
    status: enforced
    summary: >-
      On the Golan from 6 to 8 October, once every Israeli Formation is Done and the Arab still has
      some to activate, one with a Complete MSR may make the Second Activation roll to act again.
      Four units in radius act as on a Partial, without OBJs, HQ, artillery or Fatigue. 36 Div may
      use three and revive a tank company.
    ruling: >-
      One try is allowed after each Arab Activation. As with any Second Activation, there is none at
      Fatigue 4 or after a Recovery. With no OBJ there are no attacks and no entering enemy victory
      hexes; Engagements and Air Points are allowed. MPs and Fire Events are renewed.
  - number: VoT 2.4
    title: Airlifts
    status: enforced
    summary: >-
      During another Formation's Activation, and if the Air Table allows, an Airlift Point flies an
      airborne, commando or HQ unit that is Leg on both sides. It lands on its Move-side, more than
      10 hexes from every working SAM Control and not on an enemy, EZOC or Arab victory hex.
    ruling: >-
      Its Formation, if it has one, must not have activated this turn. A lift is offered in
      Preparation and in the Activities. It may start in an EZOC, and sits out the turn. A lifted HQ
      must land on a road, and its Formation is Done. In VoT 6.7, 35 Para Bde's arrival spends both
      points, and waits if no lift is possible.
  - number: VoT 3.1a
    title: Anti-tank missiles
    status: enforced
    summary: ATGM units may not Attack by Fire.
  - number: VoT 3.1b
    title: BMPs
    status: enforced
    summary: >-
      Mechanised infantry with a red oval rides in BMPs, which may Attack by Fire when their AV is
      showing.
  - number: VoT 3.1c
    title: 130 Amph Bde
    status: enforced
    summary: >-
      Its route from HQ to Trains may cross water, for the Track penalty. The Trains still need a
      Legal hex.
    ruling: >-
      Its HQ is amphibious, but must end its move on a road. The route may use one roadless shore
      hex at each end of a crossing.
  - number: VoT 3.1d
    title: Units with an AV of 0
    status: enforced
    summary: >-
      While that side shows, these carrier troops have a single Fire Event and cannot hurt a Hard
      unit that Engages them. They take non-AV Repls.
  - number: VoT 3.2
    title: Egyptian plans and defences
    status: enforced
    summary: The rules of this section are for Egyptians alone, not Syrians or allies.
  - number: VoT 3.2a
    title: Beyond the plan
    status: enforced
    summary: >-
      Outside the SAM Boundary, Egyptian units other than commandos have 1 less Action Rating.
    ruling: >-
      The target's hex decides. Only the raiders of VoT 3.4 are exempt, and a rating never goes
      below 0.
  - number: VoT 3.2b
    title: Digging in on 7 October
    status: enforced
    summary: >-
      On that day an infantry division whose HQ is east of the canal may enter Prepared Defense at
      the end of its Initial Activation, having acted freely.
    ruling: >-
      It is offered after Isolation, if BCS 1.7a is met. A Second Activation is then Partial at
      best.
  - number: VoT 3.2c
    title: RPGs
    status: enforced
    summary: >-
      Egyptians showing an arrow get +1 when defending against either kind of attack. This cannot be
      Dropped.
    ruling: >-
      The Action Rating unit must show the arrow. Dual units qualify, on either side of the SAM
      Boundary.
  - number: VoT 3.2d
    title: Saggers in Support
    status: enforced
    summary: >-
      They serve only units in Prepared Defense Inside the SAM Boundary, but ignore terrain and Safe
      Paths. When Dropped they return as soon as the firer runs out of Fire Events or joins a
      Regular Attack, or another unit acts.
    ruling: >-
      They return after the firer's last Fire Event is resolved. Other Support stays Dropped for the
      Activation, and a Barrage brings nothing back. While they are Dropped, the player ends the
      firer's move before another unit begins.
  - number: VoT 3.3
    title: Strategic Reserves
    status: enforced
    summary: >-
      Egypt and Syria hold groups of Formations back, to be released if Israel crosses into their
      country.
  - number: VoT 3.3a
    title: Triggering the reserves
    status: enforced
    summary: >-
      A Front's reserves become available for good once any Israeli unit moves east of the Purple
      Line or west of the canal.
    ruling: >-
      HQs, Combat Trains and bridges count, and so do an advance, a retreat and an airlift. A set-up
      with Israelis already across counts as triggered the turn before.
  - number: VoT 3.3b
    title: Releasing reserves
    status: enforced
    summary: >-
      From the next turn, the Arab may release any number of groups in their listed order. Egyptians
      enter at F or G, except group 4, which joins the 3 Mech HQ; Syrians enter at O.
    ruling: >-
      Group 4 waits until that HQ has a Complete MSR. Only entry hexes in the playing area may be
      used.
  - number: VoT 3.3c
    title: The price of reserves
    status: enforced
    summary: Israel scores 1 point for each group released.
    ruling: >-
      It is scored on release. In VoT 6.8 groups 1 and 2 are in play, so Israel starts with 2.
  - number: VoT 3.4
    title: Commando raids
    status: enforced
    summary: >-
      Raiders land on their day, after the Israeli reinforcements, at or near one of the listed
      hexes.
    ruling: >-
      Raiders are the commandos with no movement, and 1/82 until it joins its Formation. One with
      nowhere legal to land is lost.
  - number: VoT 3.4a
    title: Commandos that cannot move
    status: enforced
    summary: >-
      They land clear of enemies and EZOCs, and need no OBJ to land on a victory hex. They are
      Deployed, have ZOCs, are never assigned, activated or Isolated, and die if forced to retreat.
  - number: VoT 3.4b
    title: 1/82 Para Co
    status: enforced
    summary: >-
      It lands like the other raiders, and becomes an ordinary unit of the Syrian Cdo Grp once it is
      within Command Radius.
    ruling: It does nothing until an Activation begins with it in radius.
  - number: VoT 4.1a
    title: Victory hexes
    status: enforced
    summary: >-
      Each is worth 1 point to the side whose symbol it bears, while that side holds it. It is taken
      by a unit in Command Radius whose Formation has a Complete MSR, or by a raider, and kept until
      the enemy does the same.
    ruling: >-
      A unit takes the hex on entering it, or by standing there at the end of its Activation. On 6
      October the canal or Purple Line decides control, so Port Fuad starts Israeli. In later
      scenarios an occupied hex is the occupier's; an empty one goes by the canal in VoT 6.6, and
      otherwise to the nearest Combat Unit.
  - number: VoT 4.1b
    title: Counting points
    status: enforced
    summary: >-
      Israel and Egypt count at the end of the game, but Syria scores its best turn. Each Front is
      won separately, and the war only by winning both.
    ruling: >-
      Equal scores draw. VoT 6.4 counts only Arab points, as they stand at the end. In VoT 6.6 Egypt
      wins unless Israel meets both aims. In VoT 6.7 Egypt wins unless Israel has its bridgehead,
      and then the points decide.
  - number: VoT 4.1c
    title: Arab points
    status: enforced
    summary: >-
      Besides victory hexes: 1 for each Egyptian infantry division HQ east of the canal with a
      Complete MSR; 1 if Syrians in Command Radius reach the Homeland at 44.35, 26.35 or 19.35; and
      1 for each dead Israeli Air Unit.
    ruling: >-
      The Homeland scores once, and an HQ or Combat Trains can trigger it. An Air Unit scores on the
      Front where it died. The Port Said command is not a division.
  - number: VoT 4.1d
    title: Israeli points
    status: enforced
    summary: >-
      On each Front, Israel scores its victory hexes held at the end, and 1 for each Arab reserve
      group released.
  - number: VoT 4.1e
    title: Sudden Death
    status: enforced
    summary: >-
      Israel wins outright with a division's HQ and six tank units across the canal and three
      Egyptian bridges taken by 9 October, or off the map at O by the 12th. Egypt wins by exiting
      two armoured or mechanised divisions at A, B or C by the 14th, and Syria two armoured ones at
      J or K by the 8th, each with its HQ and eight units.
    ruling: >-
      The game ends at once. A unit exits from the entry hex for 1 MP, in Command Radius and with a
      Complete MSR; the HQ goes last. Support counts toward the eight, and Hard cavalry as tanks. A
      bridge is taken while the last unit over it was Israeli.
  - number: VoT 4.2
    title: Ending the game
    status: enforced
    summary: Short scenarios end on a set day. The others run until a ceasefire holds.
  - number: VoT 4.2a
    title: Ceasefires
    status: enforced
    summary: >-
      From 20 October, two dice are rolled each turn against the number on the turn record. If they
      reach it, the game ends after that turn unless a player violates the ceasefire.
    ruling: >-
      Both choose in secret at the end of the turn. One violation is enough, and it costs nothing.
  - number: VoT 4.2b
    title: A second ceasefire
    status: enforced
    summary: >-
      After a violation the rolls go on, and the next ceasefire ends the game with no choice.
  - number: VoT 5.1
    title: Simplified air rules (optional)
    status: enforced
    summary: >-
      Each turn one roll for each nation gives its Air Points, and another says which Front gets
      Israel's larger share. They strike as at level Israeli 2. There are no Air Units, missions,
      losses or points for them.
    ruling: >-
      The SAM Boundary still governs Egyptian ratings and Saggers, and SAM Control hexes still bar
      airlifts. The Homeland, or else a crossing of the canal, settles the larger share without a
      roll. The table is a reconstruction.
  - number: VoT 5.2
    title: Splitting the Israelis (optional)
    status: enforced
    summary: >-
      One player has Egypt and the Golan Israelis, the other Syria and the Sinai Israelis, and each
      adds up the points of his two armies. A Formation with Entry Areas on both Fronts goes to the
      Sinai on 1 to 3, and otherwise to the Golan.
    ruling: >-
      The winner and the score name each player by his side in the Sinai, and the Sinai players
      settle what concerns neither Front. No shipped scenario has a Formation that could enter on
      both.
  - number: VoT 5.3
    title: Free air allocation (optional)
    status: enforced
    summary: >-
      VoT 2.2 is ignored: any Israeli Air Unit may fly on either Front, once a day. It cannot be
      used with VoT 5.1.
