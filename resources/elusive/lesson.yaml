# Elusive Victory: the guided first game. docs/lessons.md describes the keys.
lesson: elusive/lake
side: israeli
seed: 15
ending: >-
  Every secret is now shown, and the Victory display itemises the score. Next try The Mitla Pass,
  which adds a planned raid, flak and bombing.

steps:
  welcome:
    title: October 1967, east of the canal
    text: >-
      This counter is your flight of two Mirages; the coach flies for Egypt, whose MiGs mean to look
      at El Tasa. A turn is one minute. Find them, get close, and shoot one down. Stray or undo as
      you like: the lesson will keep up.
    show: "3646"
  plan:
    title: The plan
    text: >-
      Each side sets up in secret, from a legal plan that it may adjust. You could move or turn your
      flight now. The gold button is always a sound answer, and Enter presses it.
    rule: "28.63"
    topic: [air_plan]
    take: done
  orders:
    title: Standing orders
    text: >-
      Here you would switch radars on, but this scenario has none. A click on your flight shows its
      standing orders, which say what it does when attacked, so that play need not stop to ask.
    rule: "28.65"
    topic: [radars]
    take: done
  bogeys:
    title: Something is out there
    text: >-
      Each turn your controllers roll to detect every enemy counter. One with a question mark is
      undetected: it cannot be attacked, and may be a dummy. The disc on a counter's edge is its
      altitude: Deck, Low, Medium or High.
    rule: "10.1"
    topic: [flights]
    show: enemy
  fly:
    title: Fly to meet them
    text: >-
      A flight declares a speed and must spend all of it. Point at a numbered hex to see the path, and
      click to fly there: the speed is chosen to fit. A cost marked D needs dash, which burns fuel.
      Head for El Tasa. Ctrl+Z takes back anything, as far as the last roll.
    rule: "6.2"
    topic: [flights]
    move: any
    to: "4438"
    shun: D
  end_move:
    title: End the move
    text: >-
      With no movement points left, you may still use the last step's free turn, with Q or E. The
      buttons under the map fly a step at a time, whenever you want to choose the path yourself.
    rule: "6.32"
    topic: [move]
    take: end
  admin:
    title: The turn ends
    text: >-
      The Track roll has been made: it can lose a detected enemy again, by the suit on his counter.
      Admin is for changing orders and seldom needs anything; Don’t ask again would skip it.
    rule: "10.3"
    topic: [admin]
    take: done
  initiative:
    title: Let him move first
    text: >-
      Now that you are close, the sides alternate, drawing chits for how many flights to move. The
      defender chooses who begins. Moving second lets you see where he has gone.
    rule: "5.2"
    topic: [initiative]
    take: "no"
  close:
    title: Close in
    text: >-
      To engage, you must have a detected enemy in your own hex or just ahead of you. Fly straight
      at the nearest counter.
    rule: "11.21"
    topic: [flights]
    after: initiative
    move: any
    to: enemy
    shun: D
  descend:
    title: Come down to their level
    text: >-
      Each step brings a free turn, and a free drop of one band. You can attack only a flight that
      is level with you or one band lower, and MiGs like to hide near the ground.
    rule: "6.31"
    topic: [move]
    after: close
    before: engage
    take: descend
  engage:
    title: Engage
    text: >-
      Both flights roll to engage. If you succeed and he fails, you have surprise, which is likelier
      from behind and when he has not detected you. The forecast, on the right, has the chances.
    rule: "11.22"
    take: engage
  weapon:
    title: Take your shot
    text: >-
      The Maneuver roll has given you a shot. Each weapon shows its chances, and one that is used
      may run out.
    rule: "11.33"
    topic: [weapon]
    take: suggested
  dogfight:
    title: After the dogfight
    text: >-
      The log has every roll; click a blue number to read its rule. Both flights have checked morale
      and scattered. Most end up disordered, and cannot attack until they rally, so the first pass is
      the one that counts.
    rule: "13.11"
    cited: "11.3"
    topic: [admin, flights, initiative]
    show: log
  autopilot:
    title: Let the pilot fly
    text: >-
      You need not steer every move. The gold button flies a sensible one, hunting or going home as
      fuel and morale allow. The game ends after turn 10, or when the Egyptians have all landed.
    rule: "28.7"
    topic: [flights]
    after: dogfight
    take: auto_all

advice:
  - title: Engage
    text: A detected enemy is within reach. The forecast has the chances.
    take: engage
  - title: Keep after them
    text: Close on the nearest counter. One that is undetected may yet be sighted, within four hexes.
    rule: "10.21"
    topic: [flights]
    before: dogfight
    move: any
    to: enemy
    shun: D
  - title: Fly on
    text: Click a numbered hex to steer, or let the pilot choose.
    topic: [flights, move]
    take: suggested
  - title: Admin
    text: Nothing is needed here. Tick Don’t ask again, and it will be skipped from now on.
    topic: [admin]
    take: done
  - title: First or second?
    text: Moving second lets you see where he has gone.
    topic: [initiative]
    take: suggested
  - title: Take your shot
    text: Each weapon shows its chances.
    topic: [weapon]
    take: suggested
