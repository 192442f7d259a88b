"""The basalt brute: a wedge of hovering stone. Its flat, cool head says "stand here"; the rest is hot."""

from kit.cel import Cel, Point, flashed, grid, moved, outlined, recoloured, stacked, strip
from kit.effects import embers
from kit.palette import BASALT, COOLER, LAVA, inks
from kit.sheet import Clip, Frame, Sheet

INK = inks("01234", BASALT) | inks("mrRoyY", LAVA)

HEAD = grid(
    """
    .4444444444444444.
    433332333333323333
    233221223222212232
    122212333222223332
    112r12000033300002
    .12R2mYYy00200yYY0
    .122r1RyYYo1oYYyR1
    .112221mrrr2rrr21.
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
    .2332110000112332.
    233322211112223332
    222221r2332r122221
    1221122Ro2R2221211
    .111232oYyo232111.
    ..12221RyYR122r1..
    ..112RrmooRR1R11..
    ...1r122R122111...
    ...11122r22211....
    ....1122121r1.....
    .....11R11R1......
    """,
    INK,
)
FIST = grid(".3443. 233332 2R2R21 2r2r21 122221 .1111.", INK)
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
    return stacked(
        outlined(moved(FIST, 6 - fist[0], -17 - fist[1])),
        outlined(moved(JETS[jet], -5, -8 + bob), LAVA[0]),
        outlined(chest if gape else recoloured(chest, COOLER)),
        outlined(skull),
        outlined(moved(FIST, -12 + fist[0], -14 + fist[1])),
    )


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
