"""An owner's files as he might type them: for each kind and game, the part and the text."""

from sinaiwar.content.component_set import ComponentSet, file_name
from sinaiwar.content.folders import components_folder

VALLEY_CHART = """\
chart: combat
changes_to: valley
rows:
  costly:
    cells: {defender: 1, traffic: no}
  beaten: {label: 11}
  mauled: {label: 12, cells: [0, 0, 2, automatic, no]}
  (order): [repulsed, checked, costly, pushed, beaten, mauled]
"""
CRISIS_CHART = """\
chart: combat
rows:
  - {id: 7, cells: {"3:1": ROUT, 4_1: ROUT}}
  - {id: 14, label: 14 to 15}
  - {id: 15_or_more, label: 16 or more}
"""
ELUSIVE_CHART = """\
chart: type-rolls
title: Aircraft Types
rows:
  2 or less:
    cells: {CAP: ouragan}
"""
VALLEY_COUNTERS = """\
counters: valley
classes:
  il_tank_bn:
    deployed: {av: 11}
formations:
  il-36:
    hq: {radius: 19}
    units:
      71/7 C Arm Bn: {ar: 1}
      Spare Arm Co: {like: il_tank_co, steps: 2}
"""
CRISIS_COUNTERS = """\
counters: crisis
kinds:
  il_tank: {combat: [9, 4, 3, 1], ma: 19}
formations:
  il-soc:
    units:
      Gonen: {rating: 3}
      Spare: {kind: il_tank, title: Spare, name: Spare Tank Bn}
aircraft:
  Phantom: {cas: [2.5, 0.5]}
"""
ELUSIVE_COUNTERS = """\
counters: elusive
weapons:
  20mm Vulcan: {value: 6}
aircraft:
  f4e:
    fuel: 31
    until: 1973-11-30
sams:
  sa2: {shots: 7}
"""
SCHEDULE = """\
schedule: crisis
arrivals:
  HQ-500: {turn: 6, entries: [A, C]}
  IVilner: (removed)
airlifts: {arab: 11}
ghq:
  C: {released: 12}
"""


def _map(name, hex, kind, hexside):
    return f"maps/{name}", (
        f"map: {name}\nterrain:\n  '{hex}': [{kind}]\nhexsides:\n  {hexside}: []\n"
        f"places:\n  '{hex}': [{{kind: area, name: Quarry}}]\n"
    )


OVERLAYS = {
    "chart_changes": {
        "valley": ("charts/combat", VALLEY_CHART),
        "crisis": ("charts/combat", CRISIS_CHART),
        "elusive": ("charts/type-rolls", ELUSIVE_CHART),
    },
    "counter_changes": {
        "valley": ("counters", VALLEY_COUNTERS),
        "crisis": ("counters", CRISIS_COUNTERS),
        "elusive": ("counters", ELUSIVE_COUNTERS),
    },
    "map_changes": {
        "valley": _map("golan", "21.14", "hill", "21.14|21.15"),
        "crisis": _map("suez", "3009", "swamp", "3009|3010"),
        "elusive": _map("egypt", "0307", "marsh", "0307|0308"),
    },
    "schedule_changes": {"crisis": ("schedule", SCHEDULE)},
}


def sample_set(game, *kinds):
    own = ComponentSet(game)
    for kind in kinds:
        own = own.with_text(*OVERLAYS[kind][game])
    return own


def keep(game, part, text, folder=None):
    """Put a file into a set on the disk: the user's, unless a folder is given."""
    path = (folder or components_folder()) / game / file_name(part)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path
