# Valley of Tears: the guided first game. docs/lessons.md describes the keys.
lesson: valley/aryeh-dov
side: israeli
seed: 1
ending: >-
  The Victory display says how the battle was judged. On the day itself the counterattack failed.
  Duel for the Golan is the scenario to play next; both sides are then yours, or a friend's.

steps:
  welcome:
    title: 8 October, in front of the canal
    text: >-
      You lead two Israeli armoured divisions, in blue; the coach plays Egypt. To win you must save
      two of the besieged forts, such as Hizayon here, and cross the canal. The lesson takes you
      through the air war and one division's attack. Stray or undo as you like: it will keep up.
    show: il-sinai/hizayon-fort
  sides:
    title: Every unit has two sides
    text: >-
      The Move side is fast, and the Deployed side is slow but fights better. You could click any
      unit to flip it, and may do so again as it starts each move. The gold button is always a sound
      answer, and Enter presses it.
    rule: BCS 1.1c
    topic: [sides]
    take: commit
  tasking:
    title: Task your aircraft
    text: >-
      Each day begins in the air, with both sides tasking in secret. Air Superiority makes every
      other mission safer, SEAD keeps the SAMs down, and Close Air Support gives Air Points to spend
      on the ground. You could drag aircraft between the boxes, but this plan will do.
    rule: VoT 1.7
    topic: [tasking]
    take: commit
  fly:
    title: Fly the missions
    text: >-
      Both plans are now face up. One roll settles who holds the sky today, and that decides how
      many slots of each mission must roll for losses.
    rule: VoT 1.8b
    topic: [air_display]
    take: fly
  air_points:
    title: What got through
    text: >-
      Each Close Air Support slot that got through has given you two Air Points for today. The log,
      on the right, has every roll. Click a blue rule number, there or anywhere, to read the rule.
    rule: VoT 1.8e
    topic: [air_display]
    take: continue
  activate:
    title: One Formation at a time
    text: >-
      The players take turns to activate a Formation, until each has had its go. All its moving and
      fighting is done in that Activation. Begin with Sharon's 143 Division.
    rule: BCS 2.5a
    topic: [activate]
    take: activate
    piece: il-143/hq
  snafu:
    title: Roll for SNAFU
    text: >-
      No order is carried out for certain. This roll makes the Activation Full, Partial or a Fail,
      and supply and Fatigue weigh on it. The forecast, on the right, gives the exact chances before
      this and every other roll.
    rule: BCS 3.2
    topic: [preparation]
    take: roll
  objective:
    title: Say where you mean to fight
    text: >-
      You may attack and shell only within two hexes of an Objective marker. Put one on the
      battalion at the northern end of the Egyptian line, where it has no neighbour to one side.
    rule: BCS 3.3a
    topic: [objective]
    take: objective
    near: B23.29
  double:
    title: Double it
    text: >-
      A second marker could open another zone. In the same hex it makes a Double Objective instead,
      which improves your attacks there.
    rule: BCS 3.3b
    topic: [objective]
    take: objective
    near: B23.29
  counters:
    title: Read the counters
    text: >-
      Now the division moves and fights, a unit at a time. Point at any stack, and this panel shows
      it with both its sides. Along a tank's foot are its Armor Value, its Action Rating and its
      Movement Allowance. Of an enemy stack you see only the top.
    topic: [activities]
    show: stack
  drive:
    title: Drive up to the enemy
    text: >-
      Click a lit unit, and each hex that it can reach shows its cost; a cost in a square means
      that it must stop there. You can also drag it. Bring 599/421 round the end of the line, where
      only one enemy battalion can fire on it. Ctrl+Z takes back anything, as far as the last roll.
    rule: BCS 4.0a
    topic: [activities]
    move: il-143/599-421-m-arm-bn
    to: B24.29
  engage:
    title: Shoot it out
    text: >-
      The infantry has Support: Saggers and tanks, spread along the line. Your tanks cannot charge
      it, or drive on, until an Engagement has made it drop them. Brackets mark the targets. A
      first click shows the odds, and nothing is rolled until you confirm.
    rule: BCS 5.2
    topic: [activities]
    take: engage
    near: B23.29
  barrage:
    title: Call down the guns
    text: >-
      Each Arty Point fires once in an Activation, at a hex in an Objective zone that one of your
      units can see. A hex takes one Barrage only, so shell the next battalion down the line, and
      keep a point to help the assault.
    rule: BCS 5.4
    topic: [activities]
    take: barrage
    near: B23.28
  air_strike:
    title: Spend an Air Point
    text: >-
      An air strike is a Barrage that needs no Objective. Each of its dice can cost the enemy a
      step. Air Points serve any Formation, but those unspent at nightfall are lost.
    rule: VoT 1.8e
    topic: [activities]
    take: air_strike
    near: B23.27
  shock:
    title: Charge
    text: >-
      With its Support gone, the battalion is open to a Shock Attack, which tanks make on the move.
      Only attacks take ground. The forecast lists each modifier: the Action Ratings, your Double
      Objective, and his Prepared Defense.
    rule: BCS 5.1m
    topic: [activities]
    take: shock
    near: B23.29
  suppress:
    title: Keep their heads down
    text: >-
      A Barrage may go in with the attack: to suppress, which adds to your roll, or to destroy,
      which may cost him steps first. Point at each button to compare the chances.
    rule: BCS 5.1d
    topic: [attack_barrage]
    take: suggested
  headquarters:
    title: Keep them in command
    text: >-
      Units must end within their HQ's Command Radius, the first figure on its counter. Yours have
      run ahead of it, so the HQ must follow before you can finish. Once you move another unit, the
      one before is done.
    rule: BCS 1.4
    topic: [activities]
    after: drive
    move: il-143/hq
    to: B33.21
  follow:
    title: Bring up the rest
    text: >-
      Tab goes from one unmoved unit to the next. Bring a second battalion up behind the first, out
      of reach of the Saggers.
    rule: BCS 4.0a
    topic: [activities]
    move: il-143/264-421-m-arm-bn
    to: B23.29
    stop_short: 3
  finish:
    title: Finish the Activation
    text: >-
      Move more units first if you like; you are warned of those that you leave idle. The division
      then rolls for Fatigue. The harder it has fought the likelier it is to tire, and a tired
      Formation does worse on SNAFU.
    rule: BCS 1.8b
    topic: [activities]
    after: counters
    take: finish
  trains:
    title: Mind your supply
    text: >-
      Supply runs by road through the Combat Trains to the HQ. Trains that move, or are left too far
      behind or too close, turn Ghost, which counts against SNAFU. So move them seldom, and far:
      select them, and the figures on the road show where they can stand.
    rule: BCS 4.7b
    topic: [second]
    show: il-143/trains
  second:
    title: Go again, or rest?
    text: >-
      A Formation may roll for a whole second Activation, at once or not at all. Israeli divisions
      nearly always get it, which is their great strength, but it risks more Fatigue. Decline this
      time, and see what Egypt does.
    rule: BCS 2.5e
    topic: [second]
    take: "no"
  your_own:
    title: Now it is your battle
    text: >-
      That is the whole game: activate, roll for SNAFU, place Objectives, move and fight, and tire.
      Adan's 162 Division is next, and the battle ends tomorrow. Play on, and the coach will advise
      you and play Egypt; or leave the lesson, and both sides are yours.
    rule: BCS 3.0
    topic: [preparation, activate]
    after: second
    show: sequence

advice:
  - title: Choose a Formation
    text: Each gets one go in a turn, and you may not pass.
    topic: [activate]
    take: activate
  - title: Roll for SNAFU
    text: The Formation could instead rest, to shed Fatigue, or dig in.
    topic: [preparation]
    take: roll
  - title: Go again?
    text: A second Activation is a whole new go, at the risk of more Fatigue.
    topic: [second]
    take: suggested
  - title: Rebuild
    text: Each Replacement Point restores a step, and those unspent are lost.
    topic: [replacements]
    take: suggested
  - title: Place an Objective
    text: Without one the Formation can neither attack nor use its artillery.
    topic: [objective]
    take: objective
    near: B23.27
  - title: Shell what you can see
    text: A Barrage risks nothing, and Arty Points cannot be saved.
    rule: BCS 5.4
    topic: [activities]
    after: your_own
    take: barrage
  - title: End this unit's move
    text: The other units wait until it has finished.
    topic: [activities]
    take: halt
  - title: Move and fight as you like
    text: >-
      Tab finds the next unit that has not moved. Engage to strip the Support from a battalion,
      attack it, and press on towards the forts. When you have done, finish the Activation.
    topic: [activities]
    take: finish
  - {title: The HQ must follow, text: Some units are beyond its Command Radius., rule: BCS 1.4,
     topic: [activities], move: il-143/hq, to: enemy, stop_short: 6}
  - {title: The HQ must follow, text: Some units are beyond its Command Radius., rule: BCS 1.4,
     topic: [activities], move: il-162/hq, to: enemy, stop_short: 6}

opponent:
  - {topic: [objective], take: objective, near: B24.28}
  - {topic: [activities], take: barrage}
