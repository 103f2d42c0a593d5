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
  # Detection and air combat (10-13)
  # AAA and SAMs (14, 15)
  # Ordnance and ground attack (16-18)
  # Jamming (19)
  # Fuel and random events (20, 21)
  # Weather and night (22, 23)
  # Recon (24)
  # Helicopters (25)
  # Crews and army units (26, 27)
  # Scenarios and campaigns (28, 29)
