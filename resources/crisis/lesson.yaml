# Crisis: Sinai 1973: the guided first game. docs/lessons.md describes the keys.
lesson: crisis/botzer
side: israeli
seed: 1
ending: >-
  The Victory display itemises the points. You have met movement, zones of control, combat and
  artillery; the larger scenarios add aircraft and the Canal, and each one's Briefing says what is new.

steps:
  welcome:
    title: 17 October, beside the Great Bitter Lake
    text: >-
      You are Israel, in blue with a white border; the coach plays Egypt, whose 25th Tank Brigade is
      driving north to cut off your bridgehead. You have three turns to maul it and hold Lakekan.
      Stray or undo as you like: the lesson will keep up.
    rule: "19.1"
    show: Tank25
  counters:
    title: Read the counters
    text: >-
      Point at any stack, and this panel shows it. The left figure is the Combat Factor, the raised
      one is Antitank, and the right one is the Movement Allowance. Of an enemy stack you see only
      the top unit, so there may be more beneath.
    rule: "1.2"
    topic: [normal_movement]
    show: stack
  spring:
    title: Spring the ambush
    text: >-
      A stack moves together. Click it, and each hex that it can reach shows its cost; or
      drag it. It must stop next to an enemy, in his Zone of Control, and will then have to attack.
      Send the 217th Brigade's tanks to block the road.
    rule: "6.2"
    topic: [normal_movement]
    turn: 1
    move: T113
    to: "2626"
  combine:
    title: Give the tanks their infantry
    text: >-
      Unescorted tanks fear Antitank Fire. With half as many steps of infantry in the stack they
      have Combined Arms, worth 3 on Israel's roll. Bring Adan's stack, with 86 Mech Bn and the guns,
      into the same hex. Ctrl+Z takes back anything, as far as the last roll.
    rule: "9.4"
    topic: [normal_movement]
    turn: 1
    move: M86
    to: T113
  flank:
    title: Close the trap
    text: >-
      Bring the 500th Brigade in on his flank. Its zone then covers the road behind him, and without
      supply he fights at half strength. A stack that spends over half its allowance to reach the
      enemy makes a Hasty Attack, a column worse; the tip over the hex warns of it.
    rule: 9.1.1
    topic: [normal_movement]
    turn: 1
    move: T430
    to: "2727"
  end_movement:
    title: End the movement
    text: >-
      Leave Reshef at Lakekan, which is worth 10 points to Egypt. The chevrons above the prompt show
      what comes next: bombardment, combat, and then exploitation for any unit that breaks through.
    rule: 3.3.1
    topic: [normal_movement]
    take: done
  target:
    title: Pick the attack
    text: >-
      Every enemy stack whose Zone of Control you stand in must be attacked. Those hexes are
      outlined in red, with an exclamation mark.
    rule: "9.0"
    topic: [combat]
    take: attack
  odds:
    title: Look before you roll
    text: >-
      The attack comes proposed, with its units, guns and leader; a click on any counter adds or
      drops it. The forecast has the odds, each shift and the chance of each result. It is an
      estimate while the enemy stack may hide something.
    rule: 9.2.5
    topic: [declaration]
    show: forecast
  attack:
    title: Attack
    text: >-
      Three things follow: each side checks for a Snafu, which a good leader helps to avoid; the
      defender fires his antitank weapons; and two dice are read on the Combat Table.
    rule: 9.2.1
    topic: [declaration]
    take: declare
  result:
    title: What happened
    text: >-
      The log has every roll, with its modifiers. Click a line to find its hex, or a blue number to
      read the rule. Each step that the enemy loses scores for you, and the top bar keeps the total.
    rule: "9.3"
    cited: 9.2.6
    after: attack
    show: log
  advance:
    title: Take the ground
    text: >-
      When the defender retreats, the attackers may advance one hex into the place that he left.
    rule: 9.3.2
    topic: [advance]
    take: suggested
  defend:
    title: Egypt strikes back
    text: >-
      The defender has choices too. Your guns in range and your best leader are already marked. Each
      gun shifts the odds a column, and can then fire no more in this phase.
    rule: "10.1"
    topic: [support]
    take: done
  night:
    title: Night falls
    text: >-
      Each turn is half a day, and any attack by night is a column worse, so this is a time for the
      guns. Overlays, in the top bar, shows their range, and also supply, command and enemy zones.
    rule: "3.0"
    topic: [normal_movement]
    turn: 2
    show: sequence
  guns:
    title: Bring the guns into range
    text: >-
      Adan's stack has your artillery. It can bombard only from outside enemy zones, so stop it
      short of the Egyptians.
    rule: "10.2"
    topic: [normal_movement]
    after: night
    move: Art162a
    to: enemy
    stop_short: 2
  bombard:
    title: Bombard
    text: >-
      Guns may shell a hex in range, at no risk, but then give no support in the combat phase.
      Click a hex in brackets, and choose what to aim at; each choice shows its chances.
    rule: "10.2"
    topic: [bombardment]
    after: night
    take: bombard
  fire:
    title: Fire
    text: Up to three units may fire together, and the best are proposed.
    rule: "10.2"
    topic: [barrage]
    take: fire
  last_turn:
    title: The last turn
    text: >-
      It is day again, and this is your last go. The top bar says who would win now. Botzer is worth
      5 points, but each step that you lose costs 2, or 4 if it is infantry, so read the forecast
      before you go for it.
    rule: "19.0"
    topic: [normal_movement]
    turn: 3
    show: "2729"
  botzer:
    title: Go for Botzer
    text: >-
      Botzer could make a victory decisive. Bring the 500th Brigade along the shore, where only the
      stack in the fort has to be attacked. Drive it out, and advance.
    rule: "19.0"
    topic: [normal_movement]
    after: last_turn
    move: T430
    to: "2629"
  second:
    title: Keep his neighbour busy
    text: >-
      Whoever advances into Botzer must then fight any stack beside it. Send the 217th Brigade
      against the one behind, so that both are attacked at once.
    rule: 9.3.2
    topic: [normal_movement]
    after: botzer
    move: T142
    to: "2828"

advice:
  - title: Move, and then end the movement
    text: Tab finds the next stack that has not moved. One that has MPs left may move again.
    topic: [normal_movement]
    take: done
  - title: Attack
    text: A hex outlined in red must be attacked before the phase can end.
    topic: [combat]
    take: suggested
  - title: Check the odds
    text: The forecast has the chances. Click a counter to add or drop it.
    topic: [declaration]
    take: suggested
  - title: You are attacked
    text: >-
      Your guns in range and your best leader are already marked. Each gun shifts the odds a column,
      but can then fire no more in this phase.
    rule: "10.1"
    topic: [support]
    take: done
  - title: Send a reserve?
    text: A division HQ in range may send a unit from its own hex to the defence. It need not.
    rule: "8.1"
    topic: [combat_movement]
    take: suggested
  - title: Take the loss
    text: You choose which unit loses the step. Each one scores for the enemy.
    topic: [casualty]
    take: suggested
  - title: Retreat
    text: >-
      Each hex of an enemy zone that a retreat enters costs a step, unless a friend stands there.
      After a Breakthru or a rout, it is the winner who chooses the way.
    topic: [retreat]
    take: suggested
  - title: Advance?
    text: More units may follow, up to the stacking limit. None has to.
    topic: [advance]
    take: suggested
  - title: A Breakthru
    text: One of the attacking stacks may move and fight again in the Exploitation Phase.
    topic: [breakthru]
    take: suggested
  - title: Exploit, or stand
    text: >-
      The stack that broke through may now make a full move, and attack again. Alone it would be
      weak, so standing fast is sound.
    topic: [exploitation_movement]
    take: suggested
  - title: Bombard
    text: Guns that will support no attack this turn have nothing to lose by firing.
    topic: [bombardment]
    after: night
    take: bombard
  - {title: Fire, text: The best guns are proposed., topic: [barrage], take: suggested}

opponent:
  - {topic: [normal_movement], turn: 1, move: Tank25, to: "2627"}
  - {topic: [normal_movement], turn: 2, move: Mech11, to: enemy, stop_short: 1}
  - {topic: [normal_movement], turn: 2, move: ArtE7, to: "2729"}
  - {topic: [bombardment], take: bombard}
