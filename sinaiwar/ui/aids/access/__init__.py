from sinaiwar.ui.aids.access.cursor import HexCursor
from sinaiwar.ui.aids.aid import Aid

AIDS: tuple[type[Aid], ...] = (HexCursor,)
