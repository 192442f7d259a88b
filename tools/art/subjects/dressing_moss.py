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
    fern        tuft      toadstools  stones      fiddleheads bells
    .....ed.... ......... ........... ........... ..edd...... ..........
    ....edd.... ......... ........... ........... .d...c..... ...ccc....
    ....dcdc... ......... ........... ........... .d.e.c..... ..c...c...
    .ed.bdc.... ......... ..yzzy..... ........... .cdc.c..... ..c..ss...
    eddd.cdc.ed ..e...... .yzzyyx.... ........... .....c.ed.. ..b.ssrq..
    d.cdcbc.edd ..d...e.. yzyyyxxx... ........... .....bd..c. ..b.r.q...
    ..bcdbcddcb e.d..d... .wwxwww.... ..dedc..... ....cbc.dc. ..b....cc.
    .dd.cbbdcb. .d.c.d.e. ...sr..yzy. .dcrcbq.... ed..b.c.... d.b...c.ss
    dccdbcbcb.. .c.c.c.d. ...sq.yzyxx .rsrrqqp... .dc.b.b..d. cdb.d.b.rq
    c.bccbbbcdd ..cbcbc.. ...rq..wrw. rrrqqqppsr. ..cbb.bcdc. .cbdc.b...
    ...abbabb.c .bbcbbcb. ..brqb.bqb. qqqqppprrqp ...babbb... .bbcbbbc..
    ....aaaa... .abababa. .abqpbabpba pppppppqppp ...aaaaa... .aabaaba..
    """,
    INK,
)
LEAVES = strip(
    """
    left right tip
    .dc. .dd.  cdb
    dcb. bccd  ccb
    cb.. ..bc  .b.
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


def creeper(*lengths: int) -> Loop:
    """A clump of foliage, trailing threads that each end in a leaf."""
    threads = []
    for i, length in enumerate(lengths):
        x = 3 * i - 3
        cel = {(x, y): LEAF[2 if y % 3 == 0 else 1] for y in range(length)}
        threads.append(swaying(cel | moved(LEAVES["tip"], x - 1, length), 1, 0.1 * i, length))
    clump = (moved(LEAVES["tip"], x, y) for x, y in ((-3, 2), (1, 2), (-5, 0), (-2, 0), (0, 0), (3, 0)))
    return together(*threads, still(stacked(*clump)))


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
    fern, tuft, toadstools, stones, fiddleheads, bells = map(standing, PLANTS.values())
    crystals = cluster(GLOW, (0, 0.5, 10, 6), (-4, 0, 15, 6), (-6, -0.5, 8, 5), (0, 0, 5, 5))
    grove = stacked(mushroom(-1, 10, 6, -2), mushroom(7, 5, 3, 2), mushroom(-7, 3, 3, -1))
    pair = stacked(mushroom(4, 9, 4, 2), mushroom(-4, 5, 5, -1))
    return dressing_sheet(
        "moss",
        floor=[
            swaying(fern, 0.8),
            swaying(tuft, 1.2),
            gleaming(still(toadstools), BARK),
            gleaming(still(stones), LEAF),
            swaying(fiddleheads, 0.8),
            swaying(bells, 0.9),
        ],
        lamp=[gleaming(still(cel), GLOW) for cel in (grove, crystals, pair)],
        hang=[
            swaying(vine(0, 38, 1), 1.4),
            swaying(vine(0, 24, 2), 1.4),
            swaying(vine(0, 13, 5), 1),
            together(swaying(root(-2, 16, 4), 1), swaying(root(1, 28, 1), 1.4, 0.2)),
            together(swaying(root(2, 10, 2), 1), swaying(root(-2, 17, 6), 1, 0.2)),
            creeper(6, 11),
            creeper(13, 24, 8),
        ],
    )


SHEETS = (sheet,)
