"""The ash brute: a wedge of hovering stone. Its flat, cool head says "stand here"; the rest is hot."""

from kit.cel import Cel, Point, flashed, grid, moved, outlined, recoloured, stacked, strip
from kit.effects import embers, smouldering
from kit.palette import ASH, HOTTER, LAVA, OUTLINE, inks
from kit.sheet import Clip, Frame, Sheet

INK = inks("01234", ASH) | inks("mrRoyY", LAVA) | {"k": OUTLINE}

HEAD = grid(
    """
    .4444444444444444.
    444443444444434444
    2333R3333333333333
    223Rokkk333333kkk2
    122R2kYYkk33kkYYk2
    .12o2kYYYYkkYYYYk1
    .12Ro2kyYYokoYYk21
    .112R23kkkk3kkk32.
    ..112223333433321.
    """,
    INK,
)
JAW = grid(
    """
    .11200400000040m..
    .123m44RoyyoR44m2.
    .12333333333333332
    ..112221222212221.
    """,
    INK,
)
CHEST = grid(
    """
    .3443RrrrrrrR3443.
    34333oRRRRRRo33332
    23333RoyyyyoR33322
    2RR332oyYYyo233RR1
    .22ooRoyYYyoRoo21.
    ..2332RoyyoR2321..
    ..12332RooR23321..
    ...1233RoR33221...
    ...112Ro2Ro221....
    ....1Ro222Ro1.....
    .....11R11R1......
    """,
    INK,
)
FIST = grid(".3443. 233332 RoRoRR oyoyoR RyRyRR .o.o..", INK)
JETS = list(
    strip(
        """
        a        b        c
        RoyYYyoR RoyYYyoR RoYYYyoR
        .RoYyoR. RoyYyoR. .RyYYoR.
        .RoyyoR. .RoyoR.. .RoyyoR.
        .RoyoR.. .RooR... ..RyoR..
        ..RoR... .RR..... .RooR...
        .RR..... ....R... .RoR....
        ........ R....... .R......
        """,
        INK,
    ).values()
)


def brute(bob: int, gape: int, fist: Point, jet: int, squash: int = 0) -> Cel:
    """The head never bobs, so that the surface to stomp on is where the box says."""
    chest = moved(CHEST, -10, -19 + bob)
    throat = moved(JETS[0], -3, -22 + squash)
    skull = stacked(throat, moved(HEAD, -9, -31 + squash), moved(JAW, -9, -22 + gape + squash // 2))
    whole = stacked(
        outlined(moved(FIST, 6 - fist[0], -17 - fist[1])),
        outlined(moved(JETS[jet], -5, -8 + bob), LAVA[0]),
        outlined(recoloured(chest, HOTTER) if gape else chest),
        outlined(skull),
        outlined(moved(FIST, -12 + fist[0], -14 + fist[1])),
    )
    # Its crown stays dark, as it is safe.
    return smouldering(whole) | {(x, y): c for (x, y), c in whole.items() if y < squash - 27}


def sheet() -> Sheet:
    steps = (
        (0, 0, (0, 0)),
        (0, 0, (1, 1)),
        (0, 1, (2, 1)),
        (-1, 1, (2, 0)),
        (-1, 1, (1, -1)),
        (-1, 0, (0, -1)),
    )
    walk = [Frame(brute(bob, gape, fist, i % 3), 100) for i, (bob, gape, fist) in enumerate(steps)]
    crushed = brute(2, 1, (-2, -3), 1, squash=7)
    die = [Frame(flashed(brute(1, 1, (-1, -1), 1, squash=4), LAVA[5]), 50), Frame(crushed, 90)]
    die += [Frame(embers(crushed, progress), 55) for progress in (0.16, 0.32, 0.48, 0.66, 0.88, 1.12)]
    return Sheet("monster", (80, 64), (40, 58), [Clip("walk", walk), Clip("die", die, once=True)])


SHEETS = (sheet,)
