from sinaiwar.ui.aids.aid import Aid
from sinaiwar.ui.aids.tools.own_art import OwnArt
from sinaiwar.ui.aids.tools.switches import BareMap, Trails
from sinaiwar.ui.aids.tools.toolbox import Toolbox

AIDS: tuple[type[Aid], ...] = (Toolbox, BareMap, Trails, OwnArt)
