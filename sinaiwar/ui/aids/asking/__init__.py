from sinaiwar.ui.aids.aid import Aid
from sinaiwar.ui.aids.asking.pages import Pages
from sinaiwar.ui.aids.asking.why import Why

AIDS: tuple[type[Aid], ...] = (Why, Pages)
