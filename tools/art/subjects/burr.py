"""The burr: a hedgehog in a chestnut's husk. Its thorns are hot while it hunts, and cold once it is bowled."""

import math
from collections.abc import Sequence

from kit.cel import Cel, field, grid, moved, outlined, stacked
from kit.effects import alarm, glint
from kit.palette import GOLD, ICE, LAVA, OUTLINE, WHITE, WOOD, Colour, inks, shade
from kit.sheet import Sheet, fitted, looped, timed

HOT = LAVA[2:]
COLD = (*ICE[1:], WHITE)
LIMP = WOOD[2:]
THORNS = 11
INK = inks("01234", WOOD) | {"c": "fff0d0", "k": OUTLINE, "w": WHITE, "p": "f0788c"}
HEADS = {
    "awake": ".p4...... 44cc..... 4ckwc.... 4ckkcccpp 4pcccccpp .44444...",
    "blink": ".p4...... 44cc..... 4cccc.... 4ckkcccpp 4pcccccpp .44444...",
    "cross": ".p4...... 4kkc..... 4ckkc.... 4cwkcccpp 4ccccccpp .44kk4...",
    "dazed": ".p4...... 4kckc.... 4ckcc.... 4kckcccpp 4ccccccpp .444p4...",
}


def husk(turn: float, ramp: Sequence[Colour], length: float = 4) -> Cel:
    """A ball of thorns round the origin. It loops as `turn` goes from 0 to 1."""

    def colour_at(x: float, y: float) -> Colour | None:
        radius = math.hypot(x, y)
        # Each thorn leans back, as the spines of a rolling hedgehog would.
        phase = (math.atan2(y, x) / math.tau * THORNS - turn + radius * 0.07) % 1
        thorn = 1 - abs(2 * phase - 1)
        if radius > 6 + length * thorn:
            return None
        if radius > 5.6:
            return shade(ramp, (radius - 5.6) / length)
        return shade(WOOD, 0.62 - (x + y) / 26 + (0.2 if thorn > 0.5 else -0.15) * (radius > 2))

    return field(12, colour_at)


def above_ground(cel: Cel) -> Cel:
    return {(x, y): colour for (x, y), colour in cel.items() if y < 0}


def hedgehog(head: str, ramp: Sequence[Colour] = HOT, nod: int = 0, tuck: int = 0, length: float = 4) -> Cel:
    back = {(x, y): c for (x, y), c in moved(husk(0.3, ramp, length), -2, -7).items() if y < -2}
    paws = {(x + toe, -2): WOOD[4] for x in (-6, 1) for toe in range(3)}
    face = moved(grid(HEADS[head], INK), 2 - tuck, -9 + nod)
    return stacked(outlined(back | paws), outlined(face))


def ball(turn: float, ramp: Sequence[Colour]) -> Cel:
    """Its pale belly shows which way up it is."""
    angle = turn * math.tau
    belly = moved(
        grid(".44. 4cc4 4ck4 .44.", INK), round(2.4 * math.cos(angle)) - 2, round(2.4 * math.sin(angle)) - 2
    )
    return above_ground(moved(outlined(husk(turn * 2, ramp) | belly), 0, -8))


def stars(turn: float) -> Cel:
    angles = [(turn + i / 2) * math.tau for i in range(2)]
    return stacked(
        *(glint((3 + round(6 * math.cos(a)), -17 + round(2 * math.sin(a))), 1, GOLD[3]) for a in angles)
    )


def sheet() -> Sheet:
    sniffs = [
        ("awake", 0),
        ("awake", 1),
        ("awake", 0),
        ("awake", 1),
        ("awake", 0),
        ("blink", 0),
        ("awake", -1),
    ]
    start = moved(hedgehog("cross", length=6), 0, -2)
    curling = [start, start, hedgehog("cross", nod=1, tuck=3, length=5)]
    revving = [moved(ball(i / 6, HOT), -(i % 2) - 1, 0) for i in range(7)]
    dazed = [hedgehog("dazed", LIMP, i // 2 % 2, length=2.5) | stars(i / 8) for i in range(6)]
    waking = [hedgehog("blink", length=3), hedgehog("awake", length=3), hedgehog("blink"), hedgehog("awake")]
    sunk = [above_ground(moved(hedgehog("blink", LIMP), depth % 2, depth)) for depth in (2, 5, 8, 11, 14)]
    return fitted(
        "burr",
        looped("snuffle", [hedgehog(head, nod=nod) for head, nod in sniffs], 150),
        timed("tell", 30, [cel | alarm(-22) for cel in curling + revving]),
        looped("roll", [ball(i / 6, HOT) for i in range(6)], 50),
        timed("dizzy", 50, dazed + waking),
        looped("bowled", [ball(i / 6, COLD) for i in range(6)], 33),
        timed("buried", 18, [*sunk, {}]),
        timed("sprout", 30, [*reversed(sunk), *waking[:2]]),
    )


SHEETS = (sheet,)
