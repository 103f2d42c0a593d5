# Crisis: Sinai 1973: the rules help. These are summaries, and no substitute for the rulebook.
# A ruling says how the program settles what the rule leaves open.
rules:
  - number: "1.1"
    title: Control of hexes
    status: enforced
    summary: >-
      A hex is yours if you have a unit in it (other than a Commander, a commando or a unit of
      Combat Factor 0), if yours is the only ZOC on it, or if you were the last to pass through and
      no enemy ZOC is on it now.
    ruling: >-
      The tests apply in that order, and an empty hex in both sides' ZOCs is nobody's. A hex
      that you entered in an enemy ZOC is yours once that ZOC has gone; a ZOC alone leaves no
      lasting claim. Hexes start with the side behind whose front line they lie. Both players know
      who controls each hex.
  - number: "1.2"
    title: Looking at stacks
    status: enforced
    summary: >-
      Your opponent sees only the top unit of your stack, which has to be its strongest by Combat
      Factor. You may lay HQs and Commanders over it, and then he sees both.
    ruling: >-
      The owner breaks ties. A loaded transport lies on top with its passengers' strength. Whether a
      stack has a ZOC, holds its hex or can be overrun is open knowledge, as is the supply of any
      unit in sight. Attackers are shown when declared, defenders at the Snafu Check, and guns,
      leaders and commanding HQs when committed. All are hidden again after the combat, though the
      log remembers. Everything off the map is open but the Sudden Death chits.
  - number: "2.0"
    title: Equipment
    status: descriptive
    summary: >-
      The boxed game has a map, counters, charts, set-up cards, a Play Book and two dice. The
      program's map, counter values, scenarios and most of its tables are reconstructions.
  - number: "2.1"
    title: The map
    status: enforced
    summary: >-
      The map shows both banks of the Suez Canal at 2.5 miles a hex. A hex is named by four digits:
      two for the column, then two for the row.
  - number: "2.2"
    title: The counters
    status: descriptive
    summary: >-
      Counters stand for combat units, HQs, Commanders, aircraft and markers. The size marks are I
      for a company, II a battalion, III a regiment, X a brigade, XX a division and XXX a corps.
  - number: "2.2.1"
    title: Ground counters
    status: enforced
    summary: >-
      A combat unit shows its Combat Factor, any Antitank Factor and its Movement Allowance.
      Artillery adds a Range, a transport its capacity, an HQ its Command Radius and a Commander his
      Leadership Rating.
    ruling: >-
      A brigade is wholly of its own type, whatever battalions it contains. Recon units and
      engineers are neither tanks nor infantry. Recon is fired on as mechanized infantry and leaves
      no wrecks.
  - number: "2.2.2"
    title: What the figures mean
    status: enforced
    summary: >-
      The Combat Factor serves in attack and defence; in parentheses, only in defence. Units of
      factor 0 with no stronger friend in the hex are destroyed when an enemy above 0 walks in.
      Range counts the target's hex and not the gun's. An HQ with a star for its radius covers a
      whole Command Sector.
    ruling: >-
      Distances for Range and Command Radius ignore terrain and the enemy. A unit of factor 0 has a
      ZOC until it is overrun.
  - number: "2.2.3"
    title: Egyptian colours and stripes
    status: enforced
    summary: >-
      An Egyptian counter's colour gives its command: Port Said Force, 2nd Army, 3rd Army or GHQ
      Reserve. A striped unit is Dedicated to the division HQ with that stripe; the others are
      Independent. Arab allies count as Independents of the GHQ Reserve.
  - number: "2.2.4"
    title: Israeli colours and stripes
    status: enforced
    summary: >-
      For Israel a stripe means the opposite: the unit is Independent, and answers directly to the
      HQ with that stripe. Breakdown companies have a colour of their own.
  - number: "2.2.5"
    title: Steps
    status: enforced
    summary: >-
      Israeli tank battalions have four steps, as do Egypt's own tank and infantry brigades. HQs,
      Israeli companies and Egyptian battalions have one, and the rest two. Each loss weakens the
      unit. A four-step unit that is down to two or one is a Remnant.
    ruling: >-
      Israeli antitank companies have two steps, as 12.1.4 implies. So have Egyptian parachute,
      airmobile and artillery brigades. A Remnant keeps the name of its unit.
  - number: "2.2.6"
    title: Air counters
    status: enforced
    summary: >-
      A combat aircraft shows its Pilot Rating, Air Combat Factor and any CAS and Strike Ratings. A
      helicopter or transport shows its Air Combat Factor and how much it lifts.
  - number: "2.2.7"
    title: What the air figures mean
    status: enforced
    summary: >-
      The Pilot Rating modifies the unit's own rolls. An Air Combat Factor in parentheses cannot
      shoot. The CAS Rating is in odds columns, the Strike Rating picks a column of the
      Bombardment/Strike Table, and capacity is in ground steps.
    ruling: >-
      The Pilot Rating is added to air combat and Strike rolls, where low is good. It has no effect
      on CAS.
  - number: "2.2.8"
    title: Markers
    status: descriptive
    summary: >-
      Markers record Hasty Attacks, Breakthrus, Bridgeheads, bridge costs, wrecks, guns that have
      fired, boundaries and the various tracks. The program places and removes them.
  - number: "3.0"
    title: The turn
    status: enforced
    summary: >-
      A turn is half a day, so daylight and night turns alternate. It runs: Political Step,
      Maintenance Step, the First Player's player-turn, the Second Player's, and Turn Advancement.
      The scenario says who is First Player.
    ruling: >-
      Turn 1 is the daylight turn of 6 October, and every scenario uses the same numbering.
  - number: "3.1"
    title: Political Step
    status: enforced
    summary: >-
      Only in the Variable campaign. Each side rolls for its superpower's vote on a ceasefire
      (21.2.1) and, by day, for the start of its airlift (21.1.1).
    ruling: >-
      The votes come first, and Egypt rolls before Israel.
  - number: "3.2"
    title: Maintenance Step
    status: enforced
    summary: >-
      By day only: aircraft are made ready, air Reinforcements and Replacements arrive, Radar and
      SAM Tracks are repaired, and the Golan Front takes its share of Israel's aircraft. See 18.1.1.
  - number: "3.3.1"
    title: Movement Phase
    status: enforced
    summary: >-
      Your bridges' costs are reset and your Replacements arrive. Then, in any order, move units,
      bring on Reinforcements, spend Replacements and fly Transport missions. Egypt may also redraw
      its boundaries and make one try for a GHQ Reserve box.
    ruling: >-
      In 3.3.1 to 3.3.7 the First Player means whoever's player-turn it is. The reset clears a
      bridge's traffic, but its damage needs an engineer (15.3). Your Hasty Attack markers come off
      as this phase begins.
  - number: "3.3.2"
    title: Strike Phase
    status: enforced
    summary: >-
      By day only. You fly as many Strikes as you wish. Your opponent may then fly his own, but only
      at your ground units that stand in his ZOCs.
  - number: "3.3.3"
    title: Bombardment Phase
    status: enforced
    summary: >-
      Your artillery may bombard (10.2). A unit that does is marked Fired, and so gives no Support
      in the Ground Combat Phase that follows.
  - number: "3.3.4"
    title: Ground Combat Phase
    status: enforced
    summary: >-
      Make your attacks one at a time, in the order you like. Units in enemy ZOCs have to attack,
      and the enemies who exert those ZOCs have to be attacked (9.0).
  - number: "3.3.5"
    title: Withheld Reserve Phase
    status: enforced
    summary: >-
      The side that was attacked may move the reserves stacked with any of its HQs that has a
      Breakthru marker (8.2). Then both sides' Fired markers come off, and all Commanders are ready
      to lead again.
    ruling: >-
      This rule bars reserves from entering any other HQ's hex, but 8.2 governs: they may pass
      through, and may stop with a brigade HQ.
  - number: "3.3.6"
    title: Exploitation Phase
    status: enforced
    summary: >-
      First, your units with Breakthru markers may make a full move, and so may reserves stacked
      with an HQ that has one (8.3); only the former may enter enemy ZOCs. Then comes a second round
      of combat, under all the usual rules.
    ruling: >-
      The second round binds every unit that is then in an enemy ZOC, whether or not it moved and
      whether or not there was a Breakthru.
  - number: "3.3.7"
    title: End Phase
    status: enforced
    summary: >-
      You may finish, start or take up bridges, and Egypt may redraw its boundaries. Both sides roll
      for their wrecks. Fired and Breakthru markers come off, and Commanders are ready again.
    ruling: >-
      The order is: bridges under way are finished, the player acts, wrecks are rolled for, and then
      places and units Out of Supply are scored.
  - number: "3.4"
    title: The second player-turn
    status: enforced
    summary: >-
      The Second Player goes through the same seven phases, with the roles reversed.
    ruling: >-
      A player-turn ends with its End Phase, not with Exploitation combat.
  - number: "3.5"
    title: Turn Advancement Step
    status: enforced
    summary: >-
      The game moves on to the next turn, and so does any airlift under way. If this was the last
      turn, the game ends here.
  - number: "3.6"
    title: The Initiative
    status: enforced
    summary: >-
      In a campaign Egypt goes first until Israel gains the Initiative. In the other scenarios the
      order never changes.
    ruling: >-
      The Initiative never passes back. A campaign that starts with Israel as First Player starts
      with it gained.
  - number: "3.6.1"
    title: Gaining the Initiative
    status: enforced
    summary: >-
      Israel gains it as a night turn begins, if Egypt's ground losses have reached 175 VPs. From 13
      October either of two more things is enough: Egypt has no supplied unit outside its SAM zones,
      or Israel controls a road from the east edge to the Canal bank that is clear of Egyptian units
      and ZOCs.
    ruling: >-
      Egypt's losses are the VPs that Israel has scored for its ground steps. A unit outside the SAM
      zones counts only if it can really trace a Line of Supply, even if it is a commando. A
      road to the shore of a lake does not reach the Canal.
  - number: "3.6.2"
    title: When the Initiative changes
    status: enforced
    summary: >-
      Israel becomes First Player on that same turn. Before it starts, every Egyptian unit may make
      a free half move (round up) that enters no Israeli ZOC. No bridge is reset, no Reinforcement
      or aircraft is used and no boundary moves. Replacements may be spent, but a unit that takes
      one stays put.
    ruling: >-
      The half is of the allowance after command and supply. The move earns no Hasty Attack markers,
      is bound by 6.5, and adds to bridge traffic. It brings no Ground Transport Replacement.
  - number: "4.0"
    title: Being Out of Command
    status: enforced
    summary: >-
      A unit Out of Command has half its Movement Allowance. An Egyptian one also has half its
      Combat Factor, unless it is a parachute or airmobile brigade. Garrisons and commandos are
      unaffected. Being Out of Supply as well halves it again.
    ruling: >-
      All halvings are applied together, and the result is rounded up once.
  - number: "4.1"
    title: Losing an HQ
    status: enforced
    summary: >-
      An HQ has one step. When it is destroyed its Replacement HQ comes on the next turn, at a
      friendly Entry Hex or with any supplied friendly unit. This can happen any number of times,
      and costs no Replacements.
    ruling: >-
      A Replacement HQ has a shorter Command Radius and is otherwise the same. Each loss of an HQ
      scores as one step.
  - number: "4.2"
    title: Egyptian Command Sectors
    status: enforced
    summary: >-
      Two boundaries running from west to east cut the map into the Sectors of the Port Said Force,
      the 2nd Army and the 3rd Army. Each of those HQs commands only within its own Sector.
    ruling: >-
      Unless the scenario says otherwise, the boundaries start on those of the Radar zones. Nothing
      obliges one of these HQs to stand inside its Sector.
  - number: "4.2.1"
    title: Marking the boundaries
    status: enforced
    summary: >-
      Markers show where each boundary runs between two rows of hexes. With more markers it can
      bend.
    ruling: >-
      A boundary runs east from each marker along the south side of its row, until the next marker.
      The first marker also serves the columns to its west. The two boundaries may meet but not
      cross.
  - number: "4.2.2"
    title: Moving the boundaries
    status: enforced
    summary: >-
      Egypt may shift its boundary markers freely in its own Movement and End Phases.
  - number: "4.3"
    title: The Chain of Command
    status: enforced
    summary: >-
      Command is judged when a unit starts to move and when it fights. Enemy units and ZOCs do not
      interrupt it.
    ruling: >-
      Where an HQ can command only so much, a unit claims its share when it is judged, for the rest
      of the phase. The program allots the shares, and moves earlier claims to other HQs that they
      could have used if that makes room. To pick who goes without, tell a unit in your Movement
      Phase to leave command to others. That holds until your next Movement Phase.
  - number: "4.3.1"
    title: Israeli command
    status: enforced
    summary: >-
      Division and front HQs are always In Command, and so is anything stacked with a Commander. A
      brigade HQ has to be in a division HQ's radius, and a striped unit in the radius of its own
      HQ. Any other unit needs the radius of a brigade HQ that is In Command; each can handle four
      battalions, a company counting as a quarter. A division HQ can also command one stack in its
      radius directly.
    ruling: >-
      A division's one stack may be of any size where no brigade HQ reaches, and otherwise of up to
      four battalions. It may include striped units of other formations. Transports and bridge
      equipment need an HQ in reach but take up none of its capacity. The front HQ commands only its
      own striped units.
  - number: "4.3.2"
    title: Egyptian command
    status: enforced
    summary: >-
      Army and division HQs are always In Command. An Independent unit has to be in the Sector of
      its own colour; for GHQ Reserve units and allies any Sector will do. A Dedicated unit has to
      be in its division HQ's radius. The 2nd and 3rd Army HQs can each command one further stack of
      Dedicated units in their Sectors.
    ruling: >-
      The Port Said HQ is always In Command too. A Sector commands nobody while its HQ is off the
      map. Breakdown battalions may use any Sector. An army's extra stack is the first that needs it
      in the phase.
  - number: "4.4"
    title: The 440th Division and Granit Force
    status: enforced
    summary: >-
      The 440th Division HQ and Meron appear once any Israeli division HQ is west of the Canal, and
      the Granit Force HQ and Granit once the 252nd Division HQ is. Place each with a supplied
      Israeli unit on the east bank; it may move at once. Granit Force can also command the 252nd's
      striped units.
    ruling: >-
      They are placed as the crossing HQ steps onto the west bank, and it may then go on. With no
      supplied unit on the east bank, they wait for one. Placed during Exploitation movement, they
      move as if they had broken through.
  - number: "5.0"
    title: Commanders
    status: enforced
    summary: >-
      A Commander belongs to the HQ with his designation. He is a Brigade Commander, or else a
      Higher Commander of a division, army or front.
  - number: "5.1"
    title: Commanders and movement
    status: enforced
    summary: >-
      Units that make their whole move with a Brigade Commander add his rating to their allowance.
      No Commander may choose to leave his HQ's radius or Sector, and one who finds himself outside
      has to return as soon as he can.
    ruling: >-
      Only Brigade Commanders give the bonus, despite 6.0. The best in the stack gives it, after any
      halving. A Commander may end a move out of reach only if that brings him nearer, and his
      Movement Phase cannot end while he is outside and could get nearer. He is free when moving
      with his HQ, on the move that brings him on, and while his HQ is off the map.
  - number: "5.2"
    title: Commanders in danger
    status: enforced
    summary: >-
      A Commander has no combat strength. He is lost if an enemy combat unit enters his hex while no
      friend with a Combat Factor above 0 is there, or if the whole of his stack is destroyed.
    ruling: >-
      A lost Commander scores no VPs and does not return.
  - number: "5.3"
    title: Combat Leadership
    status: enforced
    summary: >-
      One Commander a side may lead in a combat, and each leads once a phase. His rating improves
      his side's Snafu Check and the combat roll. He has to be stacked with units in the combat; a
      Higher Commander may instead be with his own HQ, if it covers all of them. An Egyptian
      division's Commander needs one of its Dedicated units in the combat.
    ruling: >-
      The program proposes the best Commander available, and the player may change or withhold him.
  - number: "5.4"
    title: Magen
    status: enforced
    summary: >-
      Magen has no HQ of his own. If he begins a Movement Phase with an Israeli division HQ he may
      take it over, and its Commander, if still alive, leaves the game.
    ruling: >-
      He may do so at any time in the phase before he or the HQ has moved. Until then he may go
      anywhere, and leads only his own stack.
  - number: "6.0"
    title: Movement
    status: enforced
    summary: >-
      A unit spends Movement Points (MPs) up to its allowance, paying for each hex and hexside as
      the Terrain Effects Chart gives for its class: Leg, Tracked or Motorized. It can never enter a
      hex that it cannot pay for, and MPs cannot be saved or shared. The allowance is halved when
      Out of Command or Out of Supply, and quartered when both.
    ruling: >-
      A unit that has stopped may go on later in the phase with the MPs it has left, unless a ZOC
      halted it. Its command and supply stay as they were when it first spent MPs. A road or trail
      replaces the cost of the hex and of a wadi, stream, lesser canal or cliff.
  - number: "6.1"
    title: Stacking
    status: enforced
    summary: >-
      A hex holds six Israeli units, or four Egyptian units of which at most two are brigades or
      their Remnants. HQs, Commanders and built bridges are free; bridge equipment is not. At the
      end of a phase, any excess retreats one hex.
    ruling: >-
      Units may pass through a full hex, but no move, advance or placement may end overstacked.
      Artillery and allied brigades count as brigades.
  - number: "6.2"
    title: Zones of Control
    status: enforced
    summary: >-
      Every unit but a Commander or garrison has a ZOC in the six hexes around it. No ZOC reaches
      over the Suez Canal, a lake or the sea, bridge or no bridge, or into Mountain except by road.
      A tank's reaches into Swamp or Cultivated only by road or trail.
    ruling: >-
      Units with a Combat Factor of 0 have ZOCs too. A stack's ZOC is that of all its units, and
      both players can see it even when the top unit would not suggest it.
  - number: "6.2.1"
    title: What a ZOC does
    status: enforced
    summary: >-
      Entering an enemy ZOC ends a unit's move, and it may not step from one straight into another.
      A unit with a factor in parentheses enters only together with, or to join, a unit that can
      attack. Bridge equipment and the Gilowa never do. ZOCs also cut supply (7.1.1) and compel
      attacks (9.0). Commandos are an exception (17.1).
    ruling: >-
      Leaving a ZOC costs nothing. A friendly unit in the hex does not cancel a ZOC for movement.
  - number: "6.3"
    title: Ground transports
    status: enforced
    summary: >-
      Each step of trucks, buses, halftracks or APCs carries one Leg step. Carrier and load stack as
      one unit and move as the carrier does, and the passenger keeps its strength. Buses never leave
      the roads: one that has to retreat off them is lost, and its passengers walk.
    ruling: >-
      A passenger has to fit whole in one transport: only aircraft are allowed to share a load
      (18.9). The pair has the passenger's Combat and Antitank Factors, command and supply. In APCs
      or halftracks it is a target for Antitank Fire.
  - number: "6.3.1"
    title: Loading and unloading
    status: enforced
    summary: >-
      Loading or unloading a unit costs the transport 3 MPs, and it may move before and after. The
      passenger does not move on foot in that phase. A transport lies on top of the units that it
      carries.
    ruling: >-
      A unit may not be unloaded where that would overstack the hex.
  - number: "6.3.2"
    title: Losses to transports
    status: enforced
    summary: >-
      A loaded transport loses a step whenever its passengers do, and in no other way. An empty one
      takes losses only once the other units affected are gone.
    ruling: >-
      The transport's step scores VPs as well as the passenger's.
  - number: "6.3.3"
    title: Israeli conversions
    status: enforced
    summary: >-
      Israeli infantry that begins a Movement Phase or Exploitation move with better vehicles may
      take them over, step for step. Halftracks turn motorized infantry into halftrack infantry;
      APCs turn either into mechanized infantry. The old trucks or halftracks remain as a transport.
    ruling: >-
      It costs no MPs and is not limited by the supply of counters. Neither unit may have moved, and
      the transport has to be empty. A counter that is only half converted becomes two units of one
      step.
  - number: "6.4.1"
    title: Engineers at the Canal
    status: enforced
    summary: >-
      An engineer can cross the Suez Canal unaided, which takes its whole move.
  - number: "6.4.2"
    title: Commando movement
    status: enforced
    summary: >-
      A commando pays 1 extra MP to go from one enemy ZOC to another. It can cross the Suez Canal
      unaided, which takes its whole move.
  - number: "6.4.3"
    title: Amphibious units
    status: enforced
    summary: >-
      An amphibious unit pays 4 MPs for a Lake or Sea hex, and may not stop in one. It swims the
      Suez Canal for 3 MPs on top of the hex beyond.
    ruling: >-
      A Lake hexside costs the same as the Canal. The unit takes a friendly bridge where that is
      cheaper, unless its owner has told it to keep off bridges.
  - number: "6.4.4"
    title: Naval landings
    status: enforced
    summary: >-
      Twice in the game, on night turns up to 9 October, an Egyptian commando may spend its move
      going by sea: from Port Said or Port Fuad to the Mediterranean coast, or from Suez, Port
      Tewfik or Adabiya to the coast of the Gulf. It may not land on an Israeli unit.
  - number: "6.5"
    title: Egyptian restrictions
    status: enforced
    summary: >-
      Two rules limit where Egyptian ground units may go: one keeps them off the west bank near the
      Canal, and the other stops them coming back over it.
  - number: "6.5.1"
    title: Keeping clear of the Canal
    status: enforced
    summary: >-
      From 11 October, Egyptian units may not end their movement on the west bank within 5 hexes of
      the Canal, except HQs, Commanders, engineers and bridge equipment. An Israeli bridge lifts the
      ban. If Israel has a unit on the west bank, or controls three adjoining hexes on the east
      bank, these may stop there: units within 2 hexes of such a unit or hex; units just Released
      from GHQ; Combat and Withheld Reserves; and in each Sector affected, one unit In Command plus
      one for every 4 Israeli steps across.
    ruling: >-
      The allowances are fixed as the phase begins, and a bank hex counts as the first of the five.
      The phase cannot end while a unit with no allowance could still get out, westward or over the
      Canal. One that cannot get out in a move has to end further from the Canal or nearer a bridge
      if it can. Nothing is eliminated. The program offers to make these moves for you. Command is
      judged as the unit starts, and a passenger is unloaded only where it may stay.
  - number: "6.5.2"
    title: Crossing back
    status: enforced
    summary: >-
      No Egyptian unit returns to the west bank unless Israel holds a bridge, Blocked or not. Even
      then only one brigade, or four breakdown battalions, may go back in a turn. Other small units
      are not limited.
    ruling: >-
      This binds moves, ferrying and advances, but not retreats.
  - number: "7.0"
    title: Being Out of Supply
    status: enforced
    summary: >-
      A unit Out of Supply has its Movement Allowance, Combat Factor and Antitank Factor halved,
      rounding up, and artillery cannot fire. This adds to the effects of being Out of Command.
      Commandos and garrisons are unaffected, and an airborne unit is supplied on the turn that it
      flies in.
  - number: "7.1"
    title: When supply is judged
    status: enforced
    summary: >-
      Supply is checked at the moment a unit moves, fires or fights.
    ruling: >-
      For a move it is fixed when the unit first spends MPs, and for a combat at the Snafu Check.
  - number: "7.1.1"
    title: Lines of Supply
    status: enforced
    summary: >-
      A line is a chain of hexes that a Motorized unit could enter, with no enemy unit in them. It
      may pass an enemy ZOC only where a friend with a Combat Factor above 0 stands. It crosses the
      Canal only by a friendly bridge, or from a Bridgehead.
    ruling: >-
      The unit's own hex is not counted. The line obeys hexsides barred to Motorized units, except
      on its first step. A Blocked bridge carries supply. A Bridgehead's crossing can be only the
      first step.
  - number: "7.1.2"
    title: Israeli supply
    status: enforced
    summary: >-
      An Israeli unit needs a line of up to 7 hexes to a road, which then has to run unbroken to the
      east edge, or to the south edge east of the Canal. For both sides, a bridge joins the roads at
      its ends.
    ruling: >-
      Trails are not roads. The road too has to be clear of enemy units and of ZOCs that no friend
      occupies.
  - number: "7.1.3"
    title: Egyptian supply
    status: enforced
    summary: >-
      An Egyptian HQ has to stand on a road that runs unbroken to the west edge, or to the south
      edge west of the Canal. An Independent unit has to be in its own Sector (any, for the GHQ
      Reserve) with a line of any length to that Sector's supplied HQ. A Dedicated unit needs a line
      to a division HQ, no longer than its radius.
    ruling: >-
      The division HQ has to be In Supply; the printed test, that it be In Command, could never
      fail. Any division's HQ will do. An HQ in a Bridgehead is supplied if the hex it points to is
      on such a road. A Commander draws supply like the units of his formation.
  - number: "8.0"
    title: Reserves
    status: enforced
    summary: >-
      An HQ above brigade level that is In Supply and out of enemy ZOCs can send out the combat
      units and Commanders stacked with it, but not other HQs. A Dedicated Egyptian unit obeys only
      its own division.
  - number: "8.1"
    title: Combat Reserves
    status: enforced
    summary: >-
      When you are attacked, one HQ that covers a defending hex may send one unit and one Commander
      on a full move. They may not stop with an HQ above brigade level, and the only ZOCs they may
      enter are the attackers'. If they end in one, they take a full part in the defence.
    ruling: >-
      A unit that has already fought in the phase, or is in a hex under attack, cannot go. Ending in
      a defending hex also joins the combat. The reserve's own hex then counts for terrain, and it
      shares the result. A Commander who arrives may lead if nobody does yet.
  - number: "8.2"
    title: Withheld Reserves
    status: enforced
    summary: >-
      After an enemy Breakthru, the HQ that commanded the defence may send out any of the units and
      Commanders stacked with it in the Withheld Reserve Phase. They make a full move, but may not
      enter an enemy ZOC or stop with an HQ above brigade level.
    ruling: >-
      A brigade HQ gets the marker but can send nobody (8.0). To have reserves, name a higher HQ as
      commanding.
  - number: "8.3"
    title: Breakthru Reserves
    status: enforced
    summary: >-
      After your own Breakthru, the HQ that commanded the attack may send out any of the units and
      Commanders stacked with it in the Exploitation Phase. They may not enter an enemy ZOC or the
      hex of another friendly HQ.
    ruling: >-
      As in 8.2, a brigade HQ can send nobody.
  - number: "9.0"
    title: Who has to attack
    status: enforced
    summary: >-
      Each of your units in an enemy ZOC has to attack, and each enemy stack whose ZOC touches your
      units has to be attacked. Within that, group the combats as you like. A hex defends as a
      whole, and no unit attacks or is attacked twice in a phase. Units in Bridgeheads or inside
      strongpoints need not attack.
    ruling: >-
      Obligations are fixed as the phase begins, and lapse when they can no longer be met. A
      declaration is refused if it would strand one. A unit that has to attack must take on a stack
      whose ZOC it is in (6.2.1). Every attacker has to adjoin every hex attacked, and only
      amphibious units attack over a Lake hexside. Units that cannot or need not attack oblige no
      attack by themselves. Units that have fought and retreated into a hex attacked later add
      nothing, but share the result.
  - number: "9.1.1"
    title: Hasty Attacks
    status: enforced
    summary: >-
      A unit that spends more than half its allowance and ends in an enemy ZOC is marked Hasty,
      which worsens its attack (9.2.5). By day, infantry that spends that much is marked wherever it
      ends, and so is not dug in against guns and aircraft. A move of one hex is exempt, unless it
      was over a bridge.
    ruling: >-
      The half is of the allowance after all adjustments, and an Exploitation move is judged afresh.
      One Hasty unit makes the whole attack Hasty, as does one that took a Replacement in this
      player-turn. A ferried unit is not Hasty.
  - number: "9.1.2"
    title: Commanding HQs
    status: enforced
    summary: >-
      Each side names an HQ that covers all its units in the combat; it has none if any of them is
      Out of Command. Israeli brigade HQs, Egyptian division HQs and the Port Said HQ may command
      any number of combats in a phase, and the others one. An Egyptian division cannot command
      another's Dedicated units.
    ruling: >-
      The program proposes one, preferring an HQ with reserves to send. If all the units are In
      Command but no one HQ qualifies, there is no Snafu penalty, and no HQ gets a Breakthru marker.
  - number: "9.2.1"
    title: Declaring a combat
    status: enforced
    summary: >-
      The attacker names the hexes, his units, his supporting artillery and any Commander, and flies
      his CAS. The defender then names his artillery and Commander and flies his. Each side may use
      three distant artillery units and two CAS missions.
    ruling: >-
      An attack can be changed or cancelled until it is declared, and not after. The defenders are
      not shown until the Snafu Check.
  - number: "9.2.2"
    title: Snafu Check
    status: enforced
    summary: >-
      Each side rolls two dice on the Snafu Table, low being good. Subtract its leader's rating and
      add 2 if any of its units is Out of Command. Egypt adds 1 for each division after the first. A
      Snafu can shift the odds, cut fire support, deny Combined Arms or Combat Reserves, or make
      supply fail.
    ruling: >-
      When supply fails, the side's units count as Out of Supply for this combat only, and are not
      halved again if they already were; commandos and garrisons are immune. Losing Combined Arms
      also loses its protection from Antitank Fire. Guns and aircraft are spent whatever the Snafu.
  - number: "9.2.3"
    title: Combat Reserve Step
    status: enforced
    summary: >-
      The defender may now send Combat Reserves (8.1), unless his Snafu forbids it.
  - number: "9.2.4"
    title: Antitank Fire Step
    status: enforced
    summary: >-
      The defender fires at the attacking tanks and mechanized infantry (9.5), before the odds are
      worked out.
  - number: "9.2.5"
    title: The odds
    status: enforced
    summary: >-
      Total each side's Combat Factors, after command and supply. Halve an attacker across a stream,
      canal, cliff or the Suez Canal, and double a defender inside a strongpoint. Round the ratio in
      the defender's favour. Shift left by the defenders' best terrain modifier, 1 at night, and 1
      for an Israeli or 2 for an Egyptian Hasty Attack. Each side shifts 1 its way for every
      supporting artillery unit, and by its total CAS Rating rounded down. Then apply both Snafus.
    ruling: >-
      Each unit's factor is rounded up once, after all halvings. A unit is halved if any hex that it
      attacks lies across such a hexside, or a Lake hexside. The odds are brought within 1:3 to 7:1
      both before and after the net shift, and a defence of 0 is 7:1. If Antitank Fire leaves no
      attacker, there is no roll.
  - number: "9.2.6"
    title: The combat roll
    status: enforced
    summary: >-
      The attacker rolls two dice, high being good. Add his leader's rating and subtract the
      defender's. Add 3 for Israeli or 1 for Egyptian Combined Arms. Subtract the defenders' best
      terrain modifier, and 1 more for a lone defender inside a strongpoint.
  - number: "9.3"
    title: Combat results
    status: enforced
    summary: >-
      A or D names the side that loses the steps shown, and R the hexes that it retreats (one, with
      no figure). EX costs each side a step and EX2 two. BLAR and BLDR cost each a step, and the
      attacker or defender retreats a hex. ROUT costs every attacking unit two steps, and the enemy
      retreats them four hexes; BKTH does that to the defenders. Owners pick their losses, HQs and
      empty transports last. Attacking Cultivated, Swamp, Town or City, the first loss is infantry
      if any took part.
    ruling: >-
      Losses come before retreats, the attacker's first, and any excess is ignored. HQs and empty
      transports are spared by ROUT and BKTH too, while another unit survives. Units that cannot
      attack fall back with an attacking stack, unless part of it stood aside.
  - number: "9.3.1"
    title: Retreats
    status: enforced
    summary: >-
      A retreat may not enter an enemy's hex (except to pass commandos) or prohibited terrain, leave
      the map, or cross the Canal without an open friendly bridge. It avoids enemy ZOCs if it can,
      keeps within the stacking limit, and moves away from the enemy if it can. Friends may step
      back a hex to make room. Each ZOC hex entered costs a step, unless a friend holds it, and adds
      a hex. A unit that cannot finish is eliminated.
    ruling: >-
      The route has to enter the fewest ZOCs possible, and no hex twice. A ZOC hex costs each
      retreating unit a step; with a friend in it, it costs none but still adds a hex. Stacking
      counts only in the last hex. A stack may split, and has to if the priorities send its units
      different ways. Nobody has to make room while another hex is open, and a displaced unit may
      displace others. An enemy who steers the retreat is held to the same priorities.
  - number: "9.3.2"
    title: Advance After Combat
    status: enforced
    summary: >-
      When the result is a retreat for the defenders, the attackers may move one hex into the ground
      vacated, even if nobody was left to retreat. After a ROUT the defenders may do so. The usual
      limits on movement apply.
    ruling: >-
      An advance costs no MPs, but obeys terrain, stacking and the ban on going from one enemy ZOC
      to another, judged after the retreat. HQs and Commanders may go along. EX, EX2 and BLAR allow
      none. With the house rule Free advance, ZOCs are ignored and an exchange that empties the hex
      allows one.
  - number: "9.3.3"
    title: Breakthroughs
    status: enforced
    summary: >-
      After a BKTH and any advance, the attacker marks one stack that took part, which may exploit
      (3.3.6). Both commanding HQs are marked too, which frees their reserves (8.2, 8.3). The
      markers come off in the End Phase.
  - number: "9.4"
    title: Combined Arms
    status: enforced
    summary: >-
      An attacking stack has Combined Arms if it has tanks, and at least half as many infantry steps
      as tank steps. It never has across the Suez Canal. Dedicated Egyptian tanks count only their
      own division's infantry and Independent infantry.
    ruling: >-
      Only the units that attack are counted. The test is made before Antitank Fire for 9.4.2, and
      again after it for 9.4.1. Independent Egyptian tanks may use any infantry.
  - number: "9.4.1"
    title: Combined Arms in combat
    status: enforced
    summary: >-
      If every attacking stack has Combined Arms, Israel adds 3 to the combat roll and Egypt adds 1.
    ruling: >-
      An attacking stack with no tanks denies the bonus to the whole attack.
  - number: "9.4.2"
    title: Combined Arms against Antitank Fire
    status: enforced
    summary: >-
      Antitank Fire adds 2 to its die against a stack with Combined Arms, or one with mechanized
      infantry and no tanks. A stack ambushed on the move gets no such protection.
  - number: "9.5"
    title: Antitank Fire
    status: enforced
    summary: >-
      Each of the defender's units with an Antitank Factor may fire once a phase at adjacent
      attacking tanks or mechanized infantry. Total the factors aimed at a hex and roll one die, low
      being good. Subtract the firers' terrain modifier, and add 2 for Combined Arms. The steps lost
      come from tanks first, then from mechanized infantry.
    ruling: >-
      A unit may fire even if it is not itself attacked, and across any hexside. All fire is
      allotted before any is rolled, and the best terrain among the firers counts. The target's
      owner picks the losses, and any excess is wasted. An ambush uses a commando's shot for the
      phase. The defender is asked unless every firer is in the combat and has only the one stack
      beside it.
  - number: "10.1"
    title: Artillery Support
    status: enforced
    summary: >-
      An artillery unit In Supply, In Command and not yet Fired gives one column to a combat in
      which a friendly unit is within its Range. Three distant units may support each side. Egyptian
      divisional guns need a unit of their division in the combat, and Israeli ones a unit within
      their division HQ's radius. A gun in an enemy ZOC supports only the combat against that enemy.
    ruling: >-
      Artillery in the hex of a unit in the combat may give its column outside the limit of three.
      If attacked, it adds its Combat Factor as well.
  - number: "10.2"
    title: Bombardment
    status: enforced
    summary: >-
      In your Bombardment Phase, up to three artillery units may fire together at enemy units, a SAM
      site or a bridge within Range. Each has to be In Supply, In Command, out of enemy ZOCs and not
      yet Fired. A bridge is in Range if either end is. The guns risk nothing.
    ruling: >-
      A hex may be bombarded more than once. If it turns out to hold nothing that can be hit, the
      guns keep their shot.
  - number: "10.2.1"
    title: Israeli divisional artillery
    status: enforced
    summary: >-
      Israeli artillery other than Southern Command's bombards with a strength of only 1 beyond an
      adjacent hex.
  - number: "10.2.2"
    title: Resolving a Bombardment
    status: enforced
    summary: >-
      Total the guns' Combat Factors, to a limit of 3, and roll one die on the target's row of the
      Bombardment/Strike Table; low is good. Against units, say first whether you aim at dug-in
      troops, meaning infantry and antitank units that are not Hasty. That adds 2.
    ruling: >-
      The occupant of a strongpoint is a separate target. The reconstructed table adds 1 at night,
      and 1 against units in terrain with a Combat Modifier of 2 or more.
  - number: "10.2.3"
    title: Bombardment hits
    status: enforced
    summary: >-
      A hit turns a bridge's marker one place, destroys a SAM site, or costs a stack one step. The
      players take turns to allot steps, and on an odd die the firer starts. If he aimed at dug-in
      troops he has to pick them first; otherwise he may not pick them at all. HQs, engineers and
      bridge equipment cannot be hit.
    ruling: >-
      Neither player may pick those, nor a Commander or the Gilowa. A hit is wasted if the firer
      would have no unit to pick, whoever's turn it is. The firer sees the units that he may pick
      from. A strongpoint takes one hit at most.
  - number: "11.1"
    title: Breaking down
    status: enforced
    summary: >-
      In your Movement Phase, a unit In Command, In Supply and out of enemy ZOCs may break down, for
      1 MP if Leg and otherwise 3. An Israeli tank battalion of four or three steps gives a company
      a step. A full Egyptian tank brigade gives three tank battalions and a mechanized one. An
      Egyptian infantry brigade of any class gives a tank and three infantry battalions, or with
      three or two steps that many infantry battalions, with no more Antitank strength than it had.
      The counters are limited, and Egypt's are Independent.
    ruling: >-
      A reduced Egyptian tank brigade cannot break down. The parts inherit the MPs spent and any
      Hasty marker.
  - number: "11.2"
    title: Recombining
    status: enforced
    summary: >-
      A full set of breakdown units that begins a Movement Phase or Exploitation move in one hex may
      become a full-strength unit again.
    ruling: >-
      Any unit in the Breakdown box will do, if its list of parts matches and its Antitank Factor is
      at least their total. It may be done at any time in the phase before the parts move.
  - number: "11.2.1"
    title: The cost of recombining
    status: enforced
    summary: >-
      The parts are exchanged for a unit from the Breakdown box, which pays 1 MP if Leg and
      otherwise 3.
  - number: "11.2.2"
    title: Absorbing tank companies
    status: enforced
    summary: >-
      For 3 MPs, a reduced Israeli tank battalion may take in companies that began the Movement
      Phase or Exploitation move in its hex, gaining a step for each. Ti-67s and other tanks do not
      mix.
    ruling: >-
      The owner picks the companies. It may be done at any time in the phase before any of them
      moves.
  - number: "12.0"
    title: Replacements
    status: enforced
    summary: >-
      Replacements restore lost steps and bring back eliminated units.
  - number: "12.1"
    title: Ground Replacements
    status: enforced
    summary: >-
      There are infantry, tank, antitank and artillery Replacements, each for units of its own type.
      HQs, commandos and engineers take none.
    ruling: >-
      Every step of an infantry brigade is infantry, even the one that stands for its tanks. Recon
      units take tank Replacements. Garrisons are never rebuilt, and rebuilding refunds no VPs.
  - number: "12.1.1"
    title: Strengthening a unit
    status: enforced
    summary: >-
      A reduced unit that begins your Movement Phase In Supply, In Command and out of enemy ZOCs may
      absorb one step. That costs half its Movement Allowance, rounded down.
    ruling: >-
      It may absorb before or after moving, if it has the MPs, but not while carried. Absorbing
      fixes its command and supply for the move. Any attack that it makes in that player-turn is
      Hasty, though it spent only half. It takes a share of an HQ that can command only so many
      (4.3.1), so no more units absorb under that HQ than it could command at once.
  - number: "12.1.2"
    title: Rebuilding a unit
    status: enforced
    summary: >-
      In your Movement Phase, a Replacement brings an eliminated unit back with one step and half
      its allowance spent. It takes no more in that phase. A tank unit appears with a supplied HQ
      above brigade level that is out of enemy ZOCs, three at most to an HQ. Any other comes on at a
      friendly Entry Hex.
    ruling: >-
      Eliminated breakdown units may be rebuilt too. A rebuilt unit's attacks in that player-turn
      are Hasty.
  - number: "12.1.3"
    title: Transport Replacements
    status: enforced
    summary: >-
      In each of your Movement Phases you may restore one step of trucks, buses, halftracks or APCs,
      on the map or eliminated, on the usual terms. It cannot be saved.
  - number: "12.1.4"
    title: TOW companies
    status: enforced
    summary: >-
      Israel's antitank Replacements are all TOWs. An ordinary antitank company is rebuilt as a TOW
      company. On the map it cannot be strengthened, but may be re-equipped with TOWs for one
      Replacement for each step it has.
    ruling: >-
      Re-equipping has the same conditions and MP cost as absorbing a step.
  - number: "12.2"
    title: Receiving Replacements
    status: enforced
    summary: >-
      Ground Replacements come from the schedule, the airlifts and recovered tanks, and may be
      saved. SAM Replacements may not.
  - number: "12.2.1"
    title: Scheduled Replacements
    status: enforced
    summary: >-
      The schedule lists what each side gets: T for tank, I infantry, AT antitank, Art artillery,
      and SAM.
    ruling: >-
      They come on daylight turns: SAMs in the Maintenance Step, and the rest as the side's Movement
      Phase begins.
  - number: "12.2.2"
    title: Airlifted Replacements
    status: enforced
    summary: >-
      Once your airlift has begun, you also get what its track lists for the day (21.1.2).
  - number: "12.2.3"
    title: Tank Recovery
    status: enforced
    summary: >-
      Each tank step lost leaves a wreck. In every End Phase each wreck is removed, and may become a
      tank Replacement. In a hex that the enemy occupies, or that only he has a ZOC on, it is lost.
      In one that you occupy, or that only you have a ZOC on, Israel recovers it on 1 to 5 and Egypt
      on 1 to 4. Anywhere else it takes 1 to 3.
    ruling: >-
      Both sides roll in both players' End Phases. Occupation comes before ZOCs. A wreck lies where
      the step was lost, even part of the way along a retreat.
  - number: "12.2.4"
    title: Ti-67 tanks
    status: enforced
    summary: >-
      Israel's Ti-67 units have their own wrecks and their own Replacements, which serve no other
      tanks.
  - number: "12.3"
    title: Air Replacements
    status: enforced
    summary: >-
      An airlifted Replacement gives one step to an aircraft of the type named, in the Maintenance
      Step, or else is lost. A damaged unit is restored where it is. An eliminated one returns to
      the Flown box with one step.
  - number: "13.0"
    title: Reinforcements
    status: enforced
    summary: >-
      New units come on fixed turns (13.1), or when Egypt's GHQ releases them (13.2).
  - number: "13.1.1"
    title: When Reinforcements arrive
    status: enforced
    summary: >-
      The schedule gives each unit's turn. An Israeli HQ brings its Commander and its striped units,
      except those listed for another turn.
    ruling: >-
      The schedule is a reconstruction. In it, Bar-Lev relieves Gonen at Southern Command on 10
      October.
  - number: "13.1.2"
    title: How Reinforcements enter
    status: enforced
    summary: >-
      A ground unit moves on at one of its listed Entry Hexes, In Command and In Supply for that
      phase. If the enemy occupies them all, it may use any friendly one from the next turn.
      Parachute, airmobile and commando units may go to the Air Transport box instead. New aircraft
      go to Ready 1 in the Maintenance Step.
    ruling: >-
      The Entry Hex costs its road or trail rate, however many units use it. Reinforcements may wait
      as long as their owner likes. Israel's Uniflote equipment is placed in a friendly Town or
      City.
  - number: "13.1.3"
    title: The Composite Brigade
    status: enforced
    summary: >-
      This Israeli HQ appears on the daylight turn of 21 October in the hex of the 162nd Division
      HQ, whatever that HQ's situation.
    ruling: >-
      If the division HQ is off the map, it waits for a Movement Phase that begins with the HQ back.
  - number: "13.2.1"
    title: The GHQ Reserve
    status: enforced
    summary: >-
      Egypt's GHQ Reserve waits in boxes until Released. The 4th Armored Division is Released at the
      latest on the night of 8 October, and the 21st on the day of the 9th.
    ruling: >-
      These two automatic releases do not use up the phase's attempt.
  - number: "13.2.2"
    title: Releasing a box
    status: enforced
    summary: >-
      Once in each Movement Phase, Egypt may pick a box and roll two dice, needing at least the
      turn's Release Value. Add 3 if a supplied Israeli unit is west of the Canal. If one controls
      an Entry Hex on the west edge, a plain 10 is needed instead. Released units enter at I to P,
      then or later. P takes one unit a turn, and no tanks.
    ruling: >-
      The limits on the special boxes are reconstructed. Box D needs a supplied Israeli unit to have
      crossed the Canal. The Optional box cannot be tried before 17 October, and comes two turns
      after its release. The Red Sea box enters at I. Paratroops count as supplied on the turn that
      they land, but commandos need a Line of Supply.
  - number: "14.1"
    title: Crossing the Canal
    status: enforced
    summary: >-
      Amphibious units swim the Canal (6.4.3). An engineer or commando that starts on the bank
      crosses for its whole move. Leg, antitank and brigade HQ units can be ferried, as can Israeli
      tank companies by the Gilowa. A Commander may go with any combat unit that crosses. Everything
      else needs a bridge.
    ruling: >-
      The two hexes have to share a Suez Canal hexside. The far one may be in an enemy ZOC, but may
      hold no enemy unit. A Commander follows a ferried unit as a move of his own. The Gilowa itself
      needs a bridge.
  - number: "14.1.1"
    title: Ferrying
    status: enforced
    summary: >-
      An engineer on the bank may ferry one Leg, antitank or brigade HQ unit from its hex each turn,
      in movement or in an advance, but not on a turn when it starts or finishes a bridge. The
      Gilowa does the same, and can take an Israeli tank company instead.
    ruling: >-
      The passenger has to start the phase in the hex, and spends its whole move; the ferrying unit
      may have moved there. The Gilowa too takes one passenger a turn. Lake hexsides cannot be
      ferried.
  - number: "14.1.2"
    title: Ferrying Egyptian brigades
    status: enforced
    summary: >-
      An Egyptian leg brigade can be ferried only with three steps or fewer, since its fourth is
      tanks.
  - number: "14.1.3"
    title: Tanks rejoin their brigades
    status: enforced
    summary: >-
      On 6 October Egypt's leg brigades have three steps, and their tanks are separate 2-15
      battalions. When a reduced leg brigade and such a battalion begin a Movement Phase or
      Exploitation move together east of the Canal, the battalion becomes a step of the brigade.
    ruling: >-
      This is automatic and free, in every scenario, for one battalion a brigade each time.
  - number: "14.2"
    title: Fighting over the Canal
    status: enforced
    summary: >-
      Any unit may attack across the Canal. Without a bridge, only engineers, commandos and
      amphibious units advance over it, and Leg or antitank units if ferried. A retreat crosses only
      by an open friendly bridge, and counts as traffic on it.
    ruling: >-
      In an advance, brigade HQs may be ferried too, and the Gilowa may do the ferrying, though not
      for tanks.
  - number: "14.3"
    title: Bridgeheads
    status: enforced
    summary: >-
      A unit other than an engineer or commando that crosses a Canal or Lake hexside makes its new
      hex a Bridgehead. Units there need not attack, and may trace supply back over that hexside. It
      goes when the hex is emptied.
    ruling: >-
      Any means of crossing makes one, a bridge included. It covers every friendly unit in the hex,
      and points the way that the latest crossing came.
  - number: "15.0"
    title: Who needs a bridge
    status: enforced
    summary: >-
      Tanks, artillery, transports, mechanized and motorized infantry, and HQs above brigade level
      cross the Canal only by a friendly bridge. The Gilowa's tank companies are the exception.
  - number: "15.1"
    title: Bridge equipment
    status: enforced
    summary: >-
      Each equipment unit makes one bridge, and leaves the map when that is built.
  - number: "15.1.1"
    title: Bridge equipment in combat
    status: enforced
    summary: >-
      Equipment has a Combat Factor of 0, so alone it can be overrun. It never advances or retreats,
      and is lost if the rest of its stack retreats.
  - number: "15.1.2"
    title: Moving bridge equipment
    status: enforced
    summary: >-
      Equipment keeps to the roads. Egypt's moves by itself with 6 MPs. Israel's has to be towed by
      a tank unit that starts the Movement Phase with it, and which then has 4 MPs, or 2 with the
      Prefabricated Bridge.
    ruling: >-
      A tank unit of any size tows one item. Command, supply and a Brigade Commander adjust its
      allowance as usual. It stays hitched from turn to turn, and may unhitch before it moves.
  - number: "15.2"
    title: Building bridges
    status: enforced
    summary: >-
      Pontoon bridges are built on the Canal bank. The Prefabricated Bridge is assembled inland and
      towed there.
    ruling: >-
      A Suez Canal hexside takes one bridge, and a Lake hexside none.
  - number: "15.2.1"
    title: Pontoon bridges
    status: enforced
    summary: >-
      In your End Phase, an engineer on the bank with bridge equipment may start a bridge to a hex
      that you control across the Canal, if it has neither moved nor ferried in this player-turn.
      The bridge opens in your next End Phase if you still control that hex; otherwise you may wait
      or give up. Work is lost if the engineer leaves or ferries.
    ruling: >-
      An engineer works on one bridge at a time, and may start the next as soon as one opens.
      Equipment under construction is still a unit of Combat Factor 0, and both players see it.
  - number: "15.2.2"
    title: The Prefabricated Bridge
    status: enforced
    summary: >-
      From 11 October, Israel may start assembling it on a road, no further west than the Artillery
      Road. Six turns later it is ready to tow; giving up loses the work done. It opens the moment
      it stands on the bank opposite a hex that Israel controls.
    ruling: >-
      The site has to be out of enemy ZOCs. During assembly it is an immobile unit of Combat Factor
      0, and may be given up at any time in an Israeli Movement Phase. It opens when the towing move
      stops, which ends that tank's move, and Israel picks the hexside.
  - number: "15.3"
    title: Crossing a bridge
    status: enforced
    summary: >-
      Pay for the far hex plus the cost on the bridge's marker, which then turns to its next figure.
      Past the last figure the bridge is Blocked. A brigade of three or four steps counts as three
      crossings and one of two steps as two, and pays the last of them. Commanders do not turn the
      marker, and a loaded transport counts once.
    ruling: >-
      Traffic and hits both turn the marker. As its owner's Movement Phase begins the traffic always
      clears, but hits clear only if he has an engineer at either end. Until then a Blocked bridge
      also bars retreats. The far hex costs the road rate if both ends have roads. Towed equipment
      counts as a crossing of its own.
  - number: "15.4"
    title: Capturing a bridge
    status: enforced
    summary: >-
      A unit with a Combat Factor above 0 that enters either end of an enemy bridge captures it,
      with its marker reset. If such an enemy unit holds the other end, the bridge is only Blocked.
    ruling: >-
      The mover chooses between this and demolition. Commandos may do either. The bridge stays
      Blocked while he remains, and falls to him as soon as nobody guards it.
  - number: "15.5"
    title: Attacking over a bridge
    status: enforced
    summary: >-
      Units may attack over a bridge. If the far hex is cleared, the bridge is captured and they may
      advance over it, turning its marker as usual until it is Blocked.
    ruling: >-
      The attackers are halved, as 9.2.5 says for any attack over the Canal, and not cut by
      two-thirds as this rule has it.
  - number: "15.6"
    title: Demolishing a bridge
    status: enforced
    summary: >-
      You may blow your own bridge at the end of any round of combat if you have a unit at one end,
      or an enemy bridge as you enter one end. It is automatic unless an enemy unit is at the other
      end; then it takes 8 or less on two dice.
    ruling: >-
      An enemy bridge may be tried once a phase. You are asked about your own only when an enemy is
      within 2 hexes of it, or if you have told a unit at the bridge to ask.
  - number: "15.7"
    title: Moving a bridge
    status: enforced
    summary: >-
      In your End Phase, if you control both ends and have an engineer at one, you may start taking
      up a pontoon bridge. It is mobile equipment again after your next End Phase in which you
      control both. A tank that starts with the Prefabricated Bridge may tow it elsewhere, and
      nothing crosses it in that phase.
    ruling: >-
      The bridge closes, and the enemy scores for it, as soon as the work begins. The Prefabricated
      Bridge cannot be towed away once it has been laid or crossed in the phase, and opens at its
      new site as the phase ends.
  - number: "16.1"
    title: Strongpoints
    status: enforced
    summary: >-
      Each of the thirty strongpoints shelters one garrison or one infantry unit of a single step.
      The occupant defends at double strength, need not attack, and is shelled and bombed on the
      Strongpoint row. If it defends alone, the combat roll has 1 subtracted. Others in the hex gain
      nothing.
    ruling: >-
      Either side may use one. The garrison is always the occupant; without one it is the strongest
      unit that fits, unless the owner picks another. Fire is aimed either at the occupant or at the
      rest of the hex.
  - number: "16.2"
    title: Garrisons
    status: enforced
    summary: >-
      Sixteen strongpoints have Israeli garrisons. A garrison is a one-step infantry unit that has
      no ZOC and never moves. A retreat result destroys it.
    ruling: >-
      It is destroyed even if other units took the step losses.
  - number: "17.0"
    title: Commandos
    status: enforced
    summary: >-
      Commandos have their own rules for ZOCs, movement and combat, and can ambush.
  - number: "17.1"
    title: Commando rules
    status: enforced
    summary: >-
      The next four rules apply to the commandos of both sides.
  - number: "17.1.1"
    title: Commandos and control
    status: enforced
    summary: >-
      A commando's ZOC serves only for ambushes. It controls no hex, and enemy supply runs through
      it. It does stop the enemy recovering wrecks in its own hex.
  - number: "17.1.2"
    title: Commandos and supply
    status: enforced
    summary: >-
      Commandos need neither command nor supply.
    ruling: >-
      They never cause the Snafu penalty for being Out of Command, and never score as Out of Supply.
  - number: "17.1.3"
    title: Commandos and movement
    status: enforced
    summary: >-
      A commando need not stop in an enemy ZOC, and pays 1 extra MP to go from one to another. It
      crosses the Canal for its whole move. Enemy units may move or retreat through a hex that holds
      only commandos, but not stop there.
    ruling: >-
      A stack may enter such a hex only if it can pay to leave. If it is stranded there all the
      same, the commandos retreat two hexes.
  - number: "17.1.4"
    title: Commandos in combat
    status: enforced
    summary: >-
      Commandos get Artillery Support only if some other kind of unit is fighting beside them. They
      may ambush (17.2).
    ruling: >-
      A commando in an enemy ZOC has to attack like any other unit.
  - number: "17.2"
    title: Ambushes
    status: enforced
    summary: >-
      A commando stacked only with commandos may try to ambush a stack that moves or retreats into
      its hex or ZOC, or that attacks it. It succeeds on a modified die of 2 or less. It may try any
      number of times but succeed only once a phase, and only one commando tries against a stack in
      any one hex.
    ruling: >-
      Against moving stacks a commando follows the stance set on its counter: armour only (judged by
      the top unit), anything, never, or ask. So no pause gives away an ambush passed up, unless you
      chose to be asked. Advances and reserve moves can be ambushed. The two segments of
      Exploitation are one phase. When it is attacked its owner is asked; a successful ambush
      replaces its normal Antitank Fire, and a failed one leaves it that fire.
  - number: "17.2.1"
    title: A successful ambush
    status: enforced
    summary: >-
      The commando either fires its Antitank Factor and slips away one hex, or fires at double
      strength and stays. A stack ambushed on the move has no Combined Arms.
    ruling: >-
      Slipping away ignores enemy ZOCs. A commando with nowhere to go has to stay, and one that has
      already fired in the phase gets no second shot. The loss of Combined Arms also holds for the
      attack that follows, but only if the ambush succeeded.
  - number: "17.2.2"
    title: Striking back
    status: enforced
    summary: >-
      If the ambush of a moving or retreating stack fails, or the commando stays, the stack may
      attack it at once; a moving stack pays 3 MPs. There is no Antitank Fire, CAS, reserve or
      advance, and only guns in the stack give Support. Other commandos in the hex take no part. If
      both are in one hex and neither retreats, all the commandos there retreat two hexes. The stack
      may then go on.
    ruling: >-
      Every unit of a moving stack has to have the 3 MPs. Both sides make Snafu Checks, and either
      may have a Commander lead. No Breakthru marker results.
  - number: "17.3"
    title: The amphibious recon battalion
    status: enforced
    summary: >-
      Israel's amphibious recon battalion passes through enemy ZOCs as a commando does, and has no
      ZOC itself. Enemy units and supply may pass through it when it is alone. It cannot ambush.
    ruling: >-
      Unlike a commando it controls its hex, needs command and supply, and bars a retreat. An enemy
      may not stop in its hex.
  - number: "18.0"
    title: Airpower
    status: enforced
    summary: >-
      Aircraft strike ground targets and air defences, support combats, carry airborne troops and
      fight one another.
  - number: "18.1"
    title: The Air Display
    status: enforced
    summary: >-
      Between missions, aircraft wait in the boxes of the Air Display. A mission takes a unit from
      Ready 1 to Ready 2, or from Ready 2 to Flown. They can be struck there, except in the Golan
      Front box.
  - number: "18.1.1"
    title: Maintenance
    status: enforced
    summary: >-
      Each daylight turn, in order: each unit in Flown rolls two dice to return to Ready 1; those in
      Ready 2 and the Golan Front return freely; new aircraft and Air Replacements arrive; Radar and
      SAM Tracks are repaired; and Israel sends units to the Golan. Each one sent rolls two dice and
      loses a step on 12, or on 10 or more on 6 and 7 October.
    ruling: >-
      The reconstructed check passes on 9 or less for Israel and 6 or less for Egypt, adding 1 if
      damaged. Golan losses score VPs like any others.
  - number: "18.1.2"
    title: The Golan Front
    status: enforced
    summary: >-
      Israel rolls two dice plus the day's modifier for the share of Ready 1 that goes to the Golan,
      rounded down, with combat aircraft and carriers counted separately. It may halve the modifier
      at the price of doubling the next day's. One Phantom and one Skyhawk always stay. Two-thirds
      of the combat units sent have to be of those types if possible, and undamaged units go before
      damaged ones.
    ruling: >-
      Halving is chosen before the roll and rounds toward zero; the next day's is doubled whatever
      its sign. The best Phantom and Skyhawk are set aside first, or another type for one that is
      missing, and the quota is filled as far as the rest allow. The program proposes a legal
      choice, which Israel may change.
  - number: "18.2"
    title: Air defences
    status: enforced
    summary: >-
      Each side's radars and SAMs have their strength recorded on tracks.
  - number: "18.2.1"
    title: Radar zones
    status: enforced
    summary: >-
      Israel's one Radar zone covers the map. Egypt has three bands, each the full width of the map
      and with its own track: Port Said, Ismailia and Suez.
  - number: "18.2.2"
    title: SAM zones
    status: enforced
    summary: >-
      Israel's SAMs cover everything east of the Canal. Egypt's cover each of its Radar zones as far
      east as the limit drawn on the map.
    ruling: >-
      A bridge counts as in its west hex for Egypt's defences, and its east hex for Israel's.
  - number: "18.2.3"
    title: Damage to the tracks
    status: enforced
    summary: >-
      Each Strike hit lowers a track by one. Every second SAM site destroyed in a zone lowers its
      SAM Track by one. A site is destroyed by a Bombardment hit, or when an enemy unit other than a
      commando enters its hex.
    ruling: >-
      Only Egypt has SAM sites on the map. A Commander alone destroys none.
  - number: "18.2.4"
    title: Repairing the tracks
    status: enforced
    summary: >-
      In the Maintenance Step, roll a die for each damaged track. Radar gains one on 3 to 5 and two
      on a 6; SAMs gain one on a 6. A SAM Replacement adds one more, and is lost if not used then.
      Every two sites lost lower a SAM Track's maximum for good.
    ruling: >-
      The dice are rolled before SAM Replacements are placed.
  - number: "18.3"
    title: Which aircraft fly what
    status: enforced
    summary: >-
      A Strike, CAS or Transport mission needs the matching rating. Escort and Interception need an
      Air Combat Factor that is not in parentheses.
  - number: "18.3.1"
    title: Night
    status: enforced
    summary: >-
      At night only Transport missions fly.
    ruling: >-
      They have no escorts and cannot be intercepted, but SAMs still fire.
  - number: "18.4"
    title: Flying a mission
    status: enforced
    summary: >-
      Pick one or two aircraft from a single Ready box, a target and any escort. The enemy rolls for
      detection, and may then intercept and fire SAMs as the result allows. The survivors carry out
      the mission. Everyone who flew, on either side, moves on from Ready 1 to Ready 2, or from
      Ready 2 to Flown.
    ruling: >-
      A mission can be changed or cancelled until it is flown.
  - number: "18.4.1"
    title: Radar Detection
    status: enforced
    summary: >-
      The defender rolls two dice on the Radar Detection Table, under the Radar Value of the
      target's zone. A Strike on a track is in that track's zone. Against a Strike on its Air
      Display, Egypt uses its lowest value.
  - number: "18.4.2"
    title: Detection results
    status: enforced
    summary: >-
      I allows an Interception, and S brings SAM Fire. Some count for one side only. A star helps
      only Egypt: with an S its SAMs subtract 1, and without one they fire on the 1-2 column
      wherever the target is.
    ruling: >-
      The chart shows the one-sided results in lower case: i for Israel, s for Egypt. An S needs the
      target to be in a SAM zone, or to be a track or the Air Display. Where it is not, a star still
      fires on the 1-2 column, with no modifier or shift.
  - number: "18.4.3"
    title: SAM Fire
    status: enforced
    summary: >-
      Roll two dice against each aircraft on the mission, under the SAM Value of the target's zone;
      low is good for the SAMs. A badly worn track shifts one or two columns left. Egypt uses its
      lowest value to defend its Air Display. Escorts and interceptors are never fired on.
  - number: "18.4.4"
    title: Results against aircraft
    status: enforced
    summary: >-
      X destroys the unit and its passengers. D costs it a step, and half its passengers if it
      survives. A sends it to Flown, and its passengers back to their box; on a Strike or CAS it may
      take a D instead and go on. DA is both. +1 and +2 are added to its Strike or Scatter roll.
    ruling: >-
      Half the passengers is rounded up. A unit shared by two carriers turns back if either aborts,
      and loses the steps aboard one that is destroyed. Passengers turned back may be flown again
      in that phase, but may not walk on. Results of +1 and +2 add up.
  - number: "18.5"
    title: Escorts
    status: enforced
    summary: >-
      One or two fighters from a single Ready box may escort a mission; it need not be the mission's
      box. They fight any interceptors and are safe from SAMs.
  - number: "18.6"
    title: Interception
    status: enforced
    summary: >-
      If the detection result allows, the defender may send up one or two fighters from a single
      Ready box. They are not themselves detected, intercepted or fired on by SAMs.
  - number: "18.6.1"
    title: The order of air combat
    status: enforced
    summary: >-
      Interceptors and escorts pair off, first with first and second with second, and two gang up on
      one. Higher Air Combat Factors fire first, and equal ones together. An interceptor whose
      escort is gone, or that had none, then fires at its opposite number on the mission. That unit
      fires back if it is still flying and able.
    ruling: >-
      Against a lone escort both interceptors fire; the first goes on only if the escort is gone,
      and the second regardless. The order of fire uses the factors at the start, and each shot the
      current ones. A lone aircraft on the mission is the target of every interceptor that gets
      through.
  - number: "18.6.2"
    title: An air combat shot
    status: enforced
    summary: >-
      Subtract the target's Air Combat Factor from the firer's to find the column. Roll two dice and
      add the firer's Pilot Rating, and 2 if it is on a Strike or CAS. The results are those of
      18.4.4.
    ruling: >-
      A result of +1 or +2 does nothing to an escort or interceptor.
  - number: "18.7"
    title: Strikes
    status: enforced
    summary: >-
      In your own Strike Phase your targets are enemy units, bridges, Radar and SAM Tracks, and
      the Air Display. In your opponent's you may strike only his units in your ZOCs.
    ruling: >-
      A target may be struck any number of times. If a hex turns out to hold nothing that can be
      hit, the mission stays on the ground at no cost.
  - number: "18.7.1"
    title: Resolving a Strike
    status: enforced
    summary: >-
      Each aircraft that gets through rolls one die on the target's row of the Bombardment/Strike
      Table, under its Strike Rating. Add its Pilot Rating, any +1 or +2 it has suffered, and 2 if
      you aimed at dug-in troops (10.2.2).
  - number: "18.7.2"
    title: Strike hits
    status: enforced
    summary: >-
      A hit turns a bridge's marker one place or lowers a track by one. On the Air Display it costs
      an aircraft a step: the owner picks for odd hits and the striker for even ones, and the Golan
      Front box is safe. Hits on ground units are allotted as in 10.2.3. SAM sites cannot be struck.
    ruling: >-
      The hits of a mission are pooled before they are allotted.
  - number: "18.8"
    title: Close Air Support
    status: enforced
    summary: >-
      By day, each side may fly two CAS missions in a combat. The aircraft that get through shift
      the odds its way by their CAS Ratings, less any Snafu.
    ruling: >-
      Each mission has up to two aircraft, and all the ratings are added before rounding down. It is
      detected and fired on over one of the enemy's hexes in the combat, of the flyer's choice.
  - number: "18.9"
    title: Transport missions
    status: enforced
    summary: >-
      In your Movement Phase, helicopters or transports can lift ground steps up to their capacity.
      Two may share a unit, but the two kinds never fly together. A unit that is flown does not also
      move.
  - number: "18.9.1"
    title: Who can be flown
    status: enforced
    summary: >-
      Parachute and commando units fly in either kind of carrier, and airmobile units only in
      helicopters. They go from the Air Transport box. Reinforcements may enter the box and fly at
      once. A unit on the map that is In Supply, In Command and out of enemy ZOCs may enter it and
      fly on a later turn. From the box a unit may also walk on at an Entry Hex.
    ruling: >-
      The box takes only the kinds that can be flown. A unit may go into it at any time in the
      Movement Phase, not only at the end.
  - number: "18.9.2"
    title: Where they may land
    status: enforced
    summary: >-
      Helicopters land anywhere but City and Mountain, and transports only in Clear, Cultivated or
      Sand. Nobody lands on an enemy unit. An Egyptian unit of an army or the Port Said Force has to
      aim for its own Sector. Passengers may have different hexes; the mission then faces the
      highest Radar and SAM Values among them, once.
    ruling: >-
      Landing in an enemy ZOC is allowed. The hex aimed at has to meet the stacking limit and 6.5.1.
  - number: "18.9.3"
    title: Scatter
    status: enforced
    summary: >-
      Unless it lands at a friendly airbase, each unit rolls two dice on the Scatter Table, and may
      drift one or two hexes in the direction of the lower die. It is lost if it comes down where it
      could not land.
    ruling: >-
      A 1 is north, and the rest go clockwise. Drifting off the map, or into a Lake or Sea hex,
      eliminates it.
  - number: "19.0"
    title: Winning
    status: enforced
    summary: >-
      The VP Total at the end decides the game, against the scenario's own conditions. A campaign
      may also end in Sudden Death (19.2).
    ruling: >-
      The conditions are reconstructed. Each scenario has a par: a total near it is a draw, one
      above it a win for Israel and one below it a win for Egypt, Marginal or Decisive by the
      distance.
  - number: "19.1"
    title: Victory Points
    status: enforced
    summary: >-
      Israel's points are added to one total and Egypt's are subtracted. A place scores only for a
      side that controls it and has a Line of Supply to it.
    ruling: >-
      Losses and bridges score at once. Places are checked in every End Phase, and score each time
      they change hands; losing supply alone changes nothing. Egypt's line for this runs to the
      Sector's supplied HQ. A place scored by ZOC alone stays the scorer's when the ZOC moves off.
      At El Ballah island it takes a bridge over each branch to cross the Canal, so only the second
      of a pair scores for being built. A place begins as the property of the side behind whose
      front line it lies, even if it is empty and in an enemy ZOC.
  - number: "19.1.1"
    title: Points for either side
    status: enforced
    summary: >-
      An enemy ground step is worth 2, but Egypt gets 4 for Israeli infantry or engineers and
      nothing for garrisons. A bridge equipment unit is worth 5. An enemy violation of the ceasefire
      gives you 50.
    ruling: >-
      The Gilowa's steps score as engineers. A built bridge does not also score as equipment.
  - number: "19.1.2"
    title: Points for Egypt
    status: enforced
    summary: >-
      Egypt scores 5 for an Israeli air step. For places taken or retaken it scores 5 a strongpoint,
      15 a town, 25 a city hex, 25 a pass (any one hex), 25 an Israeli Entry Hex and 10 one of its
      own. It scores 15 for building a bridge, except at Port Fuad, and 15 when Israel loses or
      takes up one. At the end of its player-turn it scores 5 for each Israeli battalion Out of
      Supply.
    ruling: >-
      Places held at the start score nothing. A bridge scores each time it is built or lost, but not
      when its captor demolishes it or takes it up. HQs, commandos, garrisons, transports and bridge
      equipment do not score as Out of Supply.
  - number: "19.1.3"
    title: Points for Israel
    status: enforced
    summary: >-
      Israel scores 3 for an Egyptian air step. For places taken or retaken it scores 5 a
      strongpoint, 15 a town, 25 a city hex, 25 a pass (every hex), 10 an Egyptian Entry Hex and 25
      one of its own. It scores 15 for building a bridge, and 15 when Egypt loses or takes up one.
      It scores 5 when the Nasir, the PGRD or a 3rd Mechanized Division brigade comes into play, and
      at the end of its player-turn 5 for each Egyptian brigade Out of Supply.
    ruling: >-
      As for 19.1.2. The 3rd Division's artillery brigade counts as one of its brigades.
  - number: "19.1.4"
    title: Recording losses
    status: enforced
    summary: >-
      The VPs scored for each side's ground losses, and its air steps lost, are also totalled
      separately. The Initiative, the US Airlift and Sudden Death depend on them.
  - number: "19.2"
    title: Sudden Death
    status: enforced
    summary: >-
      An optional rule for the campaigns. Each player secretly picks two of his ten conditions and
      draws three more. He wins a Decisive Victory the moment that he meets four of the five.
    ruling: >-
      The program tests after every action and declares the win itself. Loss totals, the bridge and
      Arab Solidarity stay met. A condition judged at the end of a player-turn holds until that
      side's next. The others hold only while they are true.
  - number: "19.2.1"
    title: Israel's conditions
    status: enforced
    summary: >-
      Control three Egyptian Entry Hexes; Port Said; Qantara or Ismailia; Suez or Port Tewfik. End a
      player-turn with 30 combat steps west of the Canal; or with 20 Egyptian steps Out of Supply.
      Destroy 250 VPs of ground units; 25 steps of combat aircraft. Bring the Ismailia or Suez SAM
      Track down to 3. Arab Solidarity: show the chit at the end of a turn from 10 October, before
      you have the Initiative, and Egypt fails within three days to attack with twelve brigades,
      half of them tanks, in one player-turn.
    ruling: >-
      Qantara and Ismailia each need both hexes. Solidarity may be picked as well as drawn. Egypt
      then has six turns, and needs twelve different brigades with at least six of tanks. Israel is
      asked at the end of each such turn whether or not it has the chit.
  - number: "19.2.2"
    title: Egypt's conditions
    status: enforced
    summary: >-
      Control, with a Line of Supply, seven strongpoints away from the Canal; Baluza; El Tasa; a hex
      of the Giddi or Mitla Pass. Capture or destroy an Israeli bridge or its equipment. Destroy 75
      VPs of ground units; 200 VPs of them; 10 steps of combat aircraft; 14 steps of them. End a
      player-turn with 15 Israeli steps Out of Supply, garrisons aside.
    ruling: >-
      Strongpoints on the shore of the Bitter Lakes count as on the Canal. The bridge condition is
      also met if Israel demolishes its own.
  - number: "20.0"
    title: Scenarios
    status: enforced
    summary: >-
      Five scenarios each cover one stage of the war, and the campaigns cover all of it.
    ruling: >-
      The Play Book and set-up cards were not available, so every scenario is a reconstruction.
      Ambush at Botzer is an added game to learn on.
  - number: "20.1.1"
    title: Setting up
    status: enforced
    summary: >-
      Units set up within the stacking limit, In Supply, In Command, out of enemy ZOCs and off El
      Ballah island, unless the scenario places them otherwise. They may break down before play.
    ruling: >-
      Every unit has a given hex. With the option Free set-up, Egypt and then Israel may shift units
      up to two hexes on the same bank, within these limits. Garrisons, and a bridge under assembly,
      stay where they are. Without the option, a unit breaks down only if its hex has room.
  - number: "20.1.2"
    title: Scenario instructions
    status: enforced
    summary: >-
      A scenario gives its aircraft as they stand before the first Maintenance Step, and may have
      special rules.
    ruling: >-
      The special rules are reconstructed: surprise, attacks ordered from above, and extra
      objectives. A campaign may start from the set-up of a later scenario, with the score and
      losses of that date but without its special rules.
  - number: "20.1.3"
    title: The front line
    status: enforced
    summary: >-
      Egypt sets up west of the scenario's front line and Israel east of it. Israeli units other
      than garrisons also keep a hex back from it, unless the scenario says otherwise.
    ruling: >-
      The line is the Canal, except for the ground that the scenario gives a side on the far bank.
  - number: "21.1"
    title: The airlifts
    status: enforced
    summary: >-
      The superpowers fly in Replacements: the USSR from the daylight turn of 10 October, and the US
      from that of the 13th. In the Variable campaign the dates are rolled for.
  - number: "21.1.1"
    title: Rolling for the airlifts
    status: enforced
    summary: >-
      In each daylight Political Step from 9 October, Egypt rolls for the Soviet airlift. Israel
      rolls for the American one only once the Soviet one has begun and it has lost 250 VPs of
      ground units and 25 air steps.
    ruling: >-
      All three conditions are needed, so with these counters the US Airlift is rare. Helicopter and
      transport steps count. With the house rule US backstop, Israel may roll without the losses,
      and is sure to succeed within five days of the Soviet start.
  - number: "21.1.2"
    title: What the airlifts bring
    status: enforced
    summary: >-
      Deliveries come on daylight turns: aircraft and SAMs in the Maintenance Step, to be used then
      or lost, and ground Replacements in your Movement Phase. The one PMP or Uniflote unit listed
      comes only if you have lost one of that type, and is placed in a friendly Town or City.
    ruling: >-
      Each row of the track is one day, and after the last the final two repeat. The bridge has to
      have been lost by the day on which it is listed. It cannot move in the phase that it arrives.
  - number: "21.2"
    title: The UN Ceasefire
    status: enforced
    summary: >-
      In the Historical campaign the ceasefire falls after the daylight turn of 22 October. In the
      Variable campaign it is rolled for.
    ruling: >-
      It takes effect in the Turn Advancement Step. The Variable campaign ends after the night of 28
      October whatever the dice say.
  - number: "21.2.1"
    title: Rolling for the ceasefire
    status: enforced
    summary: >-
      In each Political Step, each player counts the Sudden Death conditions that he and his
      opponent meet, out of all ten, whether or not chits are in use. His Ceasefire Table gives the
      number that two dice have to reach. If both succeed, the ceasefire falls at the end of the
      second turn after this one.
    ruling: >-
      They roll on every turn, day and night, until it is set. Arab Solidarity counts only if the
      chit was presented and Egypt failed.
  - number: "21.2.2"
    title: Violating the ceasefire
    status: enforced
    summary: >-
      When the ceasefire would end the game, Israel and then Egypt may choose to fight one more
      turn, which gives the opponent 50 VPs. This can happen four times in all.
    ruling: >-
      If Israel violates it, Egypt is not asked on that turn.
