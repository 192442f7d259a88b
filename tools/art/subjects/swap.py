"""Swap blocks: gold ones with round bosses, and violet ones with diamonds. A clip has a frame for each
way that a cell can be joined to others, by the bits 1 left, 2 right, 4 above and 8 below."""

import math
from collections.abc import Callable, Sequence

from kit.cel import Cel
from kit.palette import GOLD, OUTLINE, VIOLET, Colour
from kit.sheet import Sheet, fitted, looped

# How far a point is from the origin, which makes circles or diamonds.
Metric = Callable[[float, float], float]
CORNER = 4


def diamond(x: float, y: float) -> float:
    return abs(x) + abs(y)


def depth(x: int, y: int, joins: int, metric: Metric) -> tuple[float, bool]:
    """How far a pixel lies inside its block, and whether the nearest edge faces the light."""
    sides = (x + 0.5, 15.5 - x, y + 0.5, 15.5 - y)
    left, right, top, bottom = (99 if joins >> bit & 1 else far for bit, far in enumerate(sides))
    across, down = min(left, right), min(top, bottom)
    inside = min(across, down)
    if across < CORNER and down < CORNER:
        inside = CORNER - metric(CORNER - across, CORNER - down)
    return inside, min(left, top) < min(right, bottom)


def solid(joins: int, ramp: Sequence[Colour], metric: Metric, size: float) -> Cel:
    cel: Cel = {}
    for x in range(16):
        for y in range(16):
            inside, is_lit = depth(x, y, joins, metric)
            boss, is_upper = metric(x - 7.5, y - 7.5), x + y < 15
            if inside < 0:
                continue
            if inside < 1:
                colour = OUTLINE
            elif inside < 2:
                colour = ramp[4 if is_lit else 0]
            elif inside < 3:
                colour = ramp[3 if is_lit else 1]
            elif boss < size - 2:
                colour = ramp[3 if is_upper else 2]
            elif boss < size - 1:
                colour = ramp[4 if is_upper else 1]
            elif boss < size:
                colour = ramp[0 if is_upper else 3]
            else:
                colour = ramp[1 if (x == 15 or y == 15) else 2]
            cel[x - 8, y - 16] = colour
    return cel


def outline(joins: int, ramp: Sequence[Colour], metric: Metric, size: float) -> Cel:
    cel: Cel = {}
    for x in range(16):
        for y in range(16):
            inside, _ = depth(x, y, joins, metric)
            is_dash = (x + 2) % 8 // 4 == (y + 2) % 8 // 4
            # Pale on dark, so that it shows on a backdrop of its own hue.
            if 0 <= inside < 2:
                cel[x - 8, y - 16] = ramp[4 if inside < 1 else 3] if is_dash else ramp[0]
            elif size - 3 <= metric(x - 7.5, y - 7.5) < size - 2:
                cel[x - 8, y - 16] = ramp[3]
    return cel


def sheet() -> Sheet:
    sets: list[tuple[str, Sequence[Colour], Metric, float]] = [
        ("first", GOLD, math.hypot, 4.9),
        ("second", VIOLET, diamond, 5.5),
    ]
    clips = [
        looped(name + ending, [paint(joins, ramp, metric, size) for joins in range(16)], 1000)
        for name, ramp, metric, size in sets
        for ending, paint in (("", solid), ("-open", outline))
    ]
    return fitted("swap", *clips)


SHEETS = (sheet,)
