from sinaiwar.ui.aids.aid import Aid
from sinaiwar.ui.aids.lessons.aid import LessonAid

AIDS: tuple[type[Aid], ...] = (LessonAid,)
