"""The Long Stair's dressing: reeds, sawn ends and shells, sea-glow, and wet weed and rope."""

import math

from kit.cel import Cel, chance, moved, strip
from kit.palette import inks, shade
from kit.sheet import Sheet
from subjects.dressing import dressing_sheet, gleaming, standing, still, swaying, together

WEED = ("163c38", "205844", "347850", "5c9c64")
TIMBER = ("302428", "54402f", "7c6044", "a48860")
STONE = ("2c444e", "44646a", "6a8e8e", "94b4ac")
GLOW = ("24685c", "44987c", "78c8a4", "b8e8cc")
INK = inks("abcd", WEED) | inks("wxyz", TIMBER) | inks("pqrs", STONE) | inks("1234", GLOW)

THINGS = strip(
    """
    reeds     stump      steps        coil        wrack       limpets
    ..y...... .......... ............ ........... ........... ...........
    ..x...y.. .......... ............ ........... ........... ...........
    ..x...x.. ..zzzzy... ............ ........... ........... ...........
    ..c...x.. ..yyxyxw.. ........ssss ........... ...d....... ...........
    ..c.d.c.. ..yxyxxw.. ........rqqp ........... ..dc....d.. ...........
    d.c.c.c.. ..rrqqpp.. ....ssssqcqp ........... ..cb...dc.. ...........
    c.b.c.b.d ..yxyxxw.. ....rqqqpbqp ...zyzyz... d..cb..cb.. ...........
    .cb.b.b.c ..yxcxxw.. ssssqqcqpqpp .zyxwwwxyz. cd.bc.cb..d ...ss......
    .cb.bcb.b ..cxbxcw.. rqqqpqbqpqqp .xzyzyzyzx. .cbcb.bc.dc ..srrq..sr.
    ..bcbcbb. .cbcbbbac. qcqpqcqppcpp zyxyxyxyxyw ..bbcbcbcb. .srqrqpsrqp
    ..ababa.. cbabaababb cbcpcbcpcbcp xwxwxwxwxww ..aabababa. cqqpqppqpcp

    polyps
    .......44.........
    ......4332........
    .......21....44...
    ..44....1...4332..
    .4332...1....21...
    ..21...1.....1....
    ...1...1.33.1.....
    ...1..21.21.1..33.
    ..c1c.21c1.21c.1..
    .babababababababa.
    """,
    INK,
)


def weed(x: int, length: int, seed: int) -> Cel:
    """A wet ribbon, with a drop at its end."""
    cel: Cel = {}
    for y in range(length):
        left = x + round(math.sin(y / 3.5 + seed))
        for i in range(1 + (y < length * 0.7) + (y < 4)):
            cel[left + i, y] = shade(WEED, 0.7 - 0.35 * i + 0.3 * (chance(y // 3, seed) - 0.5))
    return cel | {(x + round(math.sin(length / 3.5 + seed)), length): STONE[3]}


def rope(length: int) -> Cel:
    twist = {(x, y): TIMBER[1 + (x + y) % 3 // 2] for x in (-1, 0) for y in range(length)}
    knot = {(x, y): TIMBER[2 - y // 2] for x in range(-2, 2) for y in range(3)}
    return twist | moved(knot, 0, length - 6)


def sheet() -> Sheet:
    reeds, stump, steps, coil, wrack, limpets, polyps = map(standing, THINGS.values())
    return dressing_sheet(
        "stair",
        floor=[swaying(reeds, 1), still(stump), still(steps), still(coil), swaying(wrack, 0.6), still(limpets)],
        lamp=[gleaming(swaying(polyps, 1), GLOW)],
        hang=[
            together(swaying(weed(-3, 14, 1), 1), swaying(weed(1, 27, 4), 1.3, 0.2)),
            together(swaying(weed(-2, 19, 2), 1), swaying(weed(2, 8, 6), 1, 0.3)),
            swaying(weed(0, 11, 3), 1),
            swaying(rope(32), 1.6),
        ],
    )


SHEETS = (sheet,)
