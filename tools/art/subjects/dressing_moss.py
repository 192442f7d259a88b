"""Moss Hollow's dressing: ferns and fungi, blue crystals, vines and roots."""

import math

from kit.cel import Cel, chance, moved, stacked, strip
from kit.palette import ROCK, inks, shade
from kit.sheet import Sheet
from subjects.dressing import Loop, cluster, dressing_sheet, gleaming, standing, still, swaying, together

LEAF = ("12424f", "175e60", "1f7f70", "35a07e", "62bd8c")
GLOW = ("1c3a86", "2558ae", "2f82cc", "4aaede", "86d8ea")
BARK = ("2e2a4c", "4c4060", "6f5c74", "948090")
INK = inks("abcde", LEAF) | inks("12345", GLOW) | inks("wxyz", BARK) | inks("pqrs", ROCK[3:])

PLANTS = strip(
    """
    fern       tuft      toadstools  stones
    .......ed. ......... ........... ...........
    .....edc.c ......... ........... ...........
    .ed..dcb.. ......... ..yzzy..... ...........
    d.cd.ecd.. ..e...... .yzzyyx.... ...........
    ..bcdcb... ..d...e.. yzyyyxxx... ...........
    .d.cbcd.e. e.d..d... .wwxwww.... ..dedc.....
    ..dc.cbdcd .d.c.d.e. ...sr..yzy. .dcrcbq....
    ed.bcbdcb. .c.c.c.d. ...sq.yzyxx .rsrrqqp...
    .cdcbbcb.. ..cbcbc.. ...rq..wrw. rrrqqqppsr.
    ..bcbab... .bbcbbcb. ..brqb.bqb. qqqqppprrqp
    ...abaa... .abababa. .abqpbabpba pppppppqppp
    """,
    INK,
)
LEAVES = strip(
    """
    left right
    .dc. .dd.
    dcb. bccd
    cb.. ..bc
    """,
    INK,
)


def vine(x: int, length: int, seed: int) -> Cel:
    def stem(y: int) -> int:
        return x + round(0.8 * math.sin(y / 4 + seed))

    leaves = (
        moved(LEAVES["left"], stem(y) - 3, y) if (y // 4 + seed) % 2 else moved(LEAVES["right"], stem(y), y)
        for y in range(0, length - 2, 4)
    )
    return stacked({(stem(y), y): LEAF[1] for y in range(length)}, *leaves)


def root(x: int, length: int, seed: int) -> Cel:
    cel: Cel = {}
    for y in range(length):
        width = math.ceil(3 * (1 - y / length) ** 1.6)
        left = x + round(1.3 * math.sin(y / 3.2 + seed) - width / 2)
        for i in range(width):
            cel[left + i, y] = shade(BARK, 0.62 - 0.25 * i + 0.3 * (chance(y // 2, seed) - 0.5))
    return cel


def beard(*lengths: int) -> Loop:
    """Moss in threads, one a column."""
    cel = {
        (i - len(lengths) // 2, y): shade(LEAF, 0.1 + 0.25 * (i % 2) + 0.35 * y / length)
        for i, length in enumerate(lengths)
        for y in range(length)
    }
    return swaying(cel, 1)


def mushroom(x: int, height: int, radius: int, lean: int) -> Cel:
    cel: Cel = {}
    for up in range(height):
        left = x - 1 - round(lean * (1 - up / height) ** 2)
        cel[left, -1 - up], cel[left + 1, -1 - up] = ROCK[6 if up > 1 else 5], ROCK[5 if up > 1 else 4]
    for dx in range(-radius, radius):
        across = (dx + 0.5) / radius
        rows = round((radius * 0.7 + 1) * math.sqrt(1 - across**2))
        if abs(across) < 0.8:
            cel[x + dx, -height] = GLOW[3 if dx % 2 else 1]
        for up in range(rows):
            is_spot = up > 0 and (dx + 3 * up) % 7 == 0
            light = 0.3 + 0.42 * up / rows - 0.18 * across
            cel[x + dx, -height - 1 - up] = shade(GLOW, 1 if is_spot else light)
    return cel


def sheet() -> Sheet:
    fern, tuft, toadstools, stones = map(standing, PLANTS.values())
    crystals = cluster(GLOW, (-3, -35, 9, 5), (3, 30, 10, 5), (0, -4, 14, 6), (3, 12, 5, 4))
    grove = stacked(mushroom(-1, 10, 6, -2), mushroom(7, 5, 3, 2), mushroom(-7, 3, 3, -1))
    pair = stacked(mushroom(4, 9, 4, 2), mushroom(-4, 5, 5, -1))
    return dressing_sheet(
        "moss",
        floor=[
            swaying(fern, 1),
            swaying(tuft, 1.2),
            gleaming(still(toadstools), BARK),
            gleaming(still(stones), LEAF),
            swaying(moved(tuft, 0, 0), 1, 0.5),
            swaying(fern, 0.8, 0.5),
        ],
        lamp=[gleaming(still(cel), GLOW) for cel in (grove, crystals, pair)],
        hang=[
            swaying(vine(0, 38, 1), 1.4),
            swaying(vine(0, 24, 2), 1.4),
            swaying(vine(0, 13, 5), 1),
            together(swaying(root(-2, 16, 4), 1), swaying(root(1, 28, 1), 1.4, 0.2)),
            together(swaying(root(2, 10, 2), 1), swaying(root(-2, 17, 6), 1, 0.2)),
            beard(2, 6, 3, 11, 5, 8, 2, 4),
            beard(3, 12, 5, 20, 7, 3, 14, 4, 2),
        ],
    )
