"""The shardling: a pale crab that carries a cluster of hot crystals. Its pivot is its middle, as it turns."""

import math

from kit.cel import Cel, field, flashed, grid, moved, outlined, stacked
from kit.palette import ASH, OUTLINE, WHITE, Colour, inks
from kit.sheet import Sheet, fitted, timed

RUBY = ("7a1440", "c8244c", "ff5a5c", "ffa680", "fff0d0")
DULL = ("2c2a5e", "4a5296", "7488c4", "a8c0e8", "e0f0ff")
INK = inks("01234", ASH) | {"k": OUTLINE, "w": WHITE}
SHELL = grid("..34444443... .344333334433 3433333333332 .22222222221.", INK)
EYES = {"open": ".ww.ww wwkwwk .wk.wk", "shut": "...... ...... .kk.kk"}
# Each crystal's foot, lean in degrees, length and half width.
CRYSTALS = ((-4.5, -42, 8.5, 2.0), (1.5, 22, 8.5, 2.0), (-1.5, -10, 12, 2.5))


def crystal(foot: float, lean: float, length: float, half: float, ramp: tuple[Colour, ...]) -> Cel:
    sin, cos = math.sin(math.radians(lean)), math.cos(math.radians(lean))

    def colour_at(x: float, y: float) -> Colour | None:
        along, aside = (x - foot) * sin - (y - 2) * cos, (x - foot) * cos + (y - 2) * sin
        if along < 0 or abs(aside) > min(half, (length - along) * 0.62):
            return None
        return ramp[(3 if aside < -0.7 else 2 if aside < 0.7 else 1) + (along > length - 4)]

    return outlined(field(16, colour_at), ramp[0])


def crab(step: int, grown: float = 1, ramp: tuple[Colour, ...] = RUBY, sink: int = 0) -> Cel:
    legs: Cel = {}
    for i, hip in enumerate((-5, -1, 3)):
        reach, lift = ((1, 0), (0, 0), (-1, 0), (0, 1))[(step + 2 * i) % 4]
        legs |= {(hip, 5): ASH[3], (hip + reach, 6 - lift): ASH[4], (hip + reach + 1, 7 - lift): ASH[4]}
    cluster = stacked(
        *(crystal(foot, lean, length * grown, half, ramp) for foot, lean, length, half in CRYSTALS)
    )
    eyes = moved(grid(EYES["shut" if sink > 1 else "open"], INK), 1 if sink > 1 else 2, 1 if sink > 1 else -1)
    body = stacked(cluster, moved(SHELL, -7, 1), eyes if sink > 1 else outlined(eyes))
    whole = stacked({} if sink > 1 else outlined(legs), outlined(moved(body, 0, sink)))
    return {(x, y): colour for (x, y), colour in whole.items() if y < 8}


def sheet() -> Sheet:
    ducked = crab(0, 0.6, DULL, 3)
    growing = [moved(crab(0, 0.6 + i * 0.07, RUBY, 1 - i // 4), i % 2, 0) for i in range(8)]
    return fitted(
        "shardling",
        timed("crawl", 20, [crab(i % 4, sink=i // 4) for i in range(8)], once=False),
        timed("duck", 8, [flashed(ducked, DULL[4]), ducked]),
        timed("tell", 24, growing),
    )


SHEETS = (sheet,)
