"""Cobbled tiles. The stones that cross a tile's border are shared, so any variants may be neighbours."""

import math

from kit.cel import Cel, Point, chance
from kit.palette import MOSS, ROCK, shade
from kit.sheet import Clip, Frame, Sheet

TILE = 16
BORDER_STONES = ((4, 0), (12, 2), (0, 9))
INNER_STONES = (((8, 8),), ((7, 6), (9, 11)), ((8, 10),), ((7, 7),))


def stone_at(x: int, y: int, variant: int) -> Point:
    """The centre of the nearest stone. Distance counts more vertically, which makes stones lie flat."""
    stones = [(sx + dx, sy + dy) for sx, sy in BORDER_STONES for dx in (-TILE, 0, TILE) for dy in (0, TILE)]
    on_border = not (0 < x < TILE - 1 and 0 < y < TILE - 1)
    stones += INNER_STONES[0 if on_border else variant]
    return min(stones, key=lambda stone: (stone[0] - x) ** 2 + 1.7 * (stone[1] - y) ** 2)


def cobbles(variant: int, lit: bool) -> Cel:
    cel = {}
    for y in range(TILE):
        for x in range(TILE):
            stone = stone_at(x, y, variant)
            tone = 2 + (2 if stone[1] < 10 else 1 if stone[1] < 13 else 0) * lit
            if stone != stone_at(x, y + 1, variant) or stone != stone_at(x + 1, y, variant):
                tone = 1 + (tone > 3)
            elif stone != stone_at(x, y - 1, variant) or chance(x, y, variant) < 0.015:
                tone += 1
            cel[x, y] = ROCK[tone]
    return cel


def mossy(variant: int) -> Cel:
    cel = cobbles(variant, lit=True)
    for x in range(TILE):
        # The fringe settles to one depth at both ends, where it meets its neighbours.
        fringe = math.sin(math.pi * x / (TILE - 1)) * (chance(x // 2, variant) * 5 - 1.5)
        depth = 4 + round(fringe)
        for y in range(depth):
            cel[x, y] = shade(MOSS, 1 - y / depth)
        cel[x, depth] = ROCK[1]
    return cel


def sheet() -> Sheet:
    variants = range(len(INNER_STONES))
    deep = Clip("deep", [Frame(cobbles(variant, lit=False), 100) for variant in variants])
    top = Clip("top", [Frame(mossy(variant), 100) for variant in variants])
    return Sheet("rock", (TILE, TILE), (0, 0), [deep, top])
