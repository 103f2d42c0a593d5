"""Turns and dates. Turn 1 is the day of 6 October 1973, and turn 2 its night."""

from datetime import date, timedelta

FIRST_DAY = 6


def october(turn: int) -> int:
    return FIRST_DAY + (turn - 1) // 2


def is_night(turn: int) -> bool:
    return turn % 2 == 0


def day_of(turn: int) -> date:
    return date(1973, 10, 1) + timedelta(october(turn) - 1)


def turn_name(turn: int) -> str:
    return f"{october(turn)} Oct {'night' if is_night(turn) else 'day'}"
