"""The turret, an iron gargoyle's head that fills with fire, and its shot."""

import math
from collections.abc import Sequence

from kit.cel import Cel, field, grid, moved, outlined, recoloured, stacked, standing
from kit.effects import alarm, burned, flame, ring
from kit.palette import ASH, COOLER, GOLD, HOTTER, ICE, LAVA, OUTLINE, Colour, inks, shade
from kit.sheet import Sheet, fitted, looped, timed
from subjects.forged import forged

INK = inks("01234", ASH) | inks("mrRoyY", LAVA) | inks("gG", GOLD[2:4]) | {"k": OUTLINE}

SKULL = grid(
    """
    y...y.........
    oR..oR........
    .Rr4Rr443.....
    .3443333334...
    343kkkkk3334G4
    3333kYYYkk33G3
    3R3R3kyYYk22g2
    2o2o22kkky1y1y
    2y2y21mmrRRooR
    """,
    INK,
)
JAW = grid("1r1r11mrRyRyRy .111122333333g ..00111111111.", INK)
PLINTH = grid("..gGGGGGggg... 23333333222221", INK)
RED_HOT = dict(zip(ASH[1:], LAVA[1:], strict=False))


def gargoyle(heat: int = 0, gape: int = 0, recoil: int = 0) -> Cel:
    throat = {(x, -6 - y): LAVA[3 + (x > 1)] for x in range(-4, 5) for y in range(gape)}
    head = stacked(throat, moved(SKULL, -7, -14 - gape), moved(JAW, -7, -5))
    if heat:
        head = recoloured(head, HOTTER if heat > 0 else COOLER)
    # The iron itself heats, from the muzzle backwards.
    head = {(x, y): RED_HOT.get(c, c) if heat > 0 and x > 8 - heat * 3 else c for (x, y), c in head.items()}
    whole = forged(outlined(standing(PLINTH) | moved(head, -recoil, 0)))
    return {(x, y): colour for (x, y), colour in whole.items() if y < 0}


def ball(radius: float, ramp: Sequence[Colour], points: float = 0, turn: float = 0) -> Cel:
    """A glowing ball round the origin, with four points if it can hurt."""

    def colour_at(x: float, y: float) -> Colour | None:
        edge = radius + points * math.cos(4 * math.atan2(y, x) - turn * math.tau)
        return shade(ramp, 1.35 - 1.3 * math.hypot(x, y) / edge) if math.hypot(x, y) < edge else None

    return field(8, colour_at)


def streak(half_width: float, length: float, turn: float, ramp: Sequence[Colour] = LAVA[1:]) -> Cel:
    """A flame that trails to the left of the origin."""
    return {(y, x): colour for (x, y), colour in flame(half_width, length, turn, ramp).items()}


def turret() -> Sheet:
    charging = [
        stacked(
            ring((8, -8), 9 - i % 3 * 2, LAVA[3], 6),
            gargoyle(1 + i // 2, min(i // 2 + 1, 3), i // 4),
            moved(ball(1.5 + i * 0.3, LAVA[2:]), 7, -8),
            alarm(-21),
        )
        for i in range(9)
    ]
    blast = [{(5 - x, y - 8): c for (x, y), c in streak(5, length, 0).items()} for length in (14, 8)]
    firing = [gargoyle(4, 3, 3) | blast[0], gargoyle(2, 3, 2) | blast[1], gargoyle(1, 1, 1), gargoyle()]
    return fitted(
        "turret",
        looped("idle", [gargoyle(), gargoyle(-1)], 700),
        timed("tell", 36, charging),
        timed("fire", 12, firing),
        timed("die", 20, burned(gargoyle())),
    )


def shot() -> Sheet:
    turns = [i / 4 for i in range(4)]
    hot = [streak(3.5, 12, t) | outlined(ball(4, LAVA[2:], 1.2, t), LAVA[0]) for t in turns]
    cool = [streak(3.5, 14, t, ICE[:3]) | outlined(ball(3.8, ICE[1:]), ICE[0]) for t in turns]
    pop = [ball(5, LAVA[3:], 2), *(ring((0, 0), 5 + i * 1.5, LAVA[4 - i], 6 * (i > 0)) for i in range(3)), {}]
    hot, cool, pop = ([moved(cel, 0, -4) for cel in cels] for cels in (hot, cool, pop))
    return fitted("shot", looped("hot", hot, 50), looped("returned", cool, 50), timed("pop", 10, pop))


SHEETS = (turret, shot)
