"""The Crystal Galleries' dressing: geodes and lichen, pale teal clusters, beads and glow-worm threads."""

from kit.cel import Cel, moved, stacked, strip
from kit.palette import inks
from kit.sheet import Sheet
from subjects.dressing import Loop, cluster, dressing_sheet, gleaming, standing, still, swaying, together

THREAD = ("28506a", "3a6c80")
# Violet is the gem's alone, and bright cyan the dash crystal's.
SEA = ("1c3454", "2e5872", "4a8290", "72a8ac", "a0c8c4")
DULL = ("2c2a6c", "3c4088", "505ca4", "6c82bc", "92acd2")
LICHEN = ("2c566e", "44808c", "6aa6a8", "9cc8c0")
INK = inks("vwxyz", DULL) | inks("12345", SEA) | inks("abcd", LICHEN)

GROWTHS = strip(
    """
    geode        coral      cups
    ............ ...dc..... ...........
    .....43..... ...cb..dc. ...........
    ..43.321.... dc..b..cb. ....dddc...
    ..32132143.. cb.cb.cb.. ....acba...
    zy21121132yx .bcba.b.dc ddc..cb....
    xzzy21122yxv ..ab.cb.cb acba.ca.ddc
    wxxyzzyyyxwv ...bcbacb. .cb..ba.cba
    .wwxxwxwwvv. ...abbba.. .ba.bba.ba.
    ..vwwwvvvv.. ..aabaaa.. abaabaaabaa
    """,
    INK,
)
BEADS = strip(
    """
    small large
    .3.   .4.
    342   432
    .1.   321
    ...   .1.
    """,
    INK,
)


def strand(x: int, length: int, lag: float) -> Loop:
    thread = {(x, y): THREAD[y % 2] for y in range(length - 4)}
    beads = (moved(BEADS["small"], x - 1, y) for y in range(length - 10, 0, -6))
    cel = stacked(thread, *beads, moved(BEADS["large"], x - 1, length - 4))
    return gleaming(swaying(cel, min(1.4, length / 14), lag, length - 4), SEA)


def threads(*lengths: int) -> Loop:
    """Glow-worm snares, wet with drops that catch the light in turn."""
    loops = []
    for i, length in enumerate(lengths):
        x = 3 * i - 3 * (len(lengths) - 1) // 2
        cel: Cel = {
            (x, y): LICHEN[(2 if y > length / 2 else 1) * ((length - y) % 4 == 1)] for y in range(length)
        }
        loops.append(gleaming(swaying(cel, min(1.3, length / 14), i * 0.08), LICHEN))
    return together(*loops)


def sheet() -> Sheet:
    geode, coral, cups = map(standing, GROWTHS.values())
    shards = (
        cluster(DULL, (-5, 0, 11, 6), (-1, 0.5, 7, 5)),
        cluster(DULL, (-1, 0, 8, 6), (-4, -0.5, 5, 4)),
        cluster(DULL, (-4, 0.5, 10, 6), (-5, 0, 4, 4)),
    )
    lamps = (
        cluster(SEA, (0, 0.5, 11, 6), (-4, 0, 16, 7), (-6, -0.5, 9, 6), (1, 0, 5, 5)),
        cluster(SEA, (-6, -0.5, 11, 6), (-3, 0.34, 15, 8), (4, 0.5, 6, 5), (-5, 0, 5, 5)),
        cluster(SEA, (-5, -0.34, 13, 7), (0, 0.5, 10, 7), (-8, -0.5, 6, 5), (-2, 0, 6, 6)),
    )
    return dressing_sheet(
        "crystal",
        floor=[
            gleaming(still(geode), SEA),
            swaying(coral, 0.8),
            gleaming(still(cups), LICHEN),
            *(gleaming(still(cel), DULL) for cel in shards),
        ],
        lamp=[gleaming(still(cel), SEA) for cel in lamps],
        hang=[
            together(strand(-2, 34, 0), strand(3, 15, 0.1)),
            strand(0, 23, 0),
            together(strand(-2, 9, 0), strand(2, 17, 0.1)),
            threads(14, 38, 23),
            threads(25, 11, 18),
            threads(7, 15, 10, 5),
            together(threads(20, 9), strand(3, 12, 0)),
        ],
    )


SHEETS = (sheet,)
