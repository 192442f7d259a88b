"""The Crystal Galleries' dressing: geodes and lichen, violet clusters, beads and glow-worm threads."""

from kit.cel import Cel, moved, stacked, strip
from kit.palette import inks
from kit.sheet import Sheet
from subjects.dressing import Loop, cluster, dressing_sheet, gleaming, standing, still, swaying, together

STONE = ("251a4c", "382868", "503c8a", "705cae")
VIOLET = ("46247e", "6632a6", "8c4ac8", "b270e0", "d6a4f0")
DULL = ("2c2a6c", "3c4088", "505ca4", "6c82bc", "92acd2")
LICHEN = ("2c566e", "44808c", "6aa6a8", "9cc8c0")
INK = inks("pqrs", STONE) | inks("12345", VIOLET) | inks("abcd", LICHEN)

GROWTHS = strip(
    """
    geode       coral      cups
    ........... ...dc..... ...........
    ........... ...cb..dc. ...........
    ...ssrr.... dc..b..cb. ....dddc...
    .ssrccbrq.. cb.cb.cb.. ....acba...
    .src2112bq. .bcba.b.dc ddc..cb....
    src213412bq ..ab.cb.cb acba.ca.ddc
    rrc324323bq ...bcbacb. .cb..ba.cba
    qrqb3432bqp ...abbba.. .ba.bba.ba.
    .qqqbbbaqp. ..aabaaa.. abaabaaabaa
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
    thread = {(x, y): STONE[3 if y % 2 else 2] for y in range(length - 4)}
    beads = (moved(BEADS["small"], x - 1, y) for y in range(length - 10, 0, -6))
    cel = stacked(thread, *beads, moved(BEADS["large"], x - 1, length - 4))
    return gleaming(swaying(cel, min(1.4, length / 14), lag, length - 4), VIOLET)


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
        cluster(DULL, (1, 25, 6, 4), (-1, -12, 10, 5)),
        cluster(DULL, (-2, -20, 5, 4), (2, 10, 7, 5)),
        cluster(DULL, (-1, 22, 9, 5), (-3, -10, 4, 4)),
    )
    lamps = (
        cluster(VIOLET, (-3, -35, 9, 5), (3, 32, 10, 5), (0, 0, 15, 7), (-3, -14, 5, 4)),
        cluster(VIOLET, (3, 20, 13, 7), (-3, -18, 10, 6), (1, 0, 5, 5)),
        cluster(VIOLET, (-4, -40, 7, 5), (4, 42, 7, 5), (-2, -12, 12, 6), (2, 16, 9, 5)),
    )
    return dressing_sheet(
        "crystal",
        floor=[
            gleaming(still(geode), VIOLET),
            swaying(coral, 0.8),
            gleaming(still(cups), LICHEN),
            *(gleaming(still(cel), DULL) for cel in shards),
        ],
        lamp=[gleaming(still(cel), VIOLET) for cel in lamps],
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
