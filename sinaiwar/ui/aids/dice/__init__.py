from sinaiwar.ui.aids.aid import Aid

AIDS: tuple[type[Aid], ...] = ()
