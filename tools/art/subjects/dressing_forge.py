"""The Forge's dressing: the smiths' leavings, caged lanterns, chains and torn banners."""

from kit.cel import Cel, chance, moved, recoloured, stacked, strip
from kit.palette import inks, shade
from kit.sheet import Sheet
from subjects.dressing import STEPS, Loop, dressing_sheet, gleaming, standing, still, swaying, together, wave

IRON = ("2b2634", "403e4e", "585868", "747684", "9698a2")
BRASS = ("3c2e2e", "54443a", "6e5c4a", "88765e")
# The lanterns burn a pale gas-green: gold is for coins, orange for danger and blue for checkpoints.
FLAME = ("3c5a54", "5c8674", "88ae94", "b4ceb0")
CLOTH = ("202c44", "2a4058", "38586c", "4c7480")
STEAM = ("54404e", "786a78", "9a929c")
INK = inks("abcde", IRON) | inks("wxyz", BRASS) | inks("1234", FLAME)

TOOLS = strip(
    """
    coal         wheel        ingots       quench
    ............ ............ ............ .......edc
    ............ ............ ............ .......dcb
    ............ ............ ............ .......y..
    ............ ............ ...zzzzzy... ......yx..
    ............ ....dddc.... ...yyyyxx... .dddddccb.
    ....dc...... ..ddcbbccb.. ..xxxxxxxw.. .xyyxyxww.
    ...dcbb.dc.. .dcb.yx.bcb. ..wwwwwwww.. xyzyxyxxww
    ..cbbadcbba. .dby.yx.xcb. .eeeed.eeed. cdddcccbba
    .dcbdcbadcb. dc..yyxx..cb .dcccb.dccb. xyyyxyxxww
    dcbacbbacbba db...dcb..ca dccccbacccbb .xyxwxxww.
    cbbabaabbaaa cbyyxcbaxxba bbbbbbabbbba .cdccbbba.
    """,
    INK,
)
PIPES = strip(
    """
    vent     valve
    ........ .yzzyx......
    ........ ...x........
    .dedccb. ..dcb...dedb
    .bcbbaa. .ddedddd.dc.
    ..dcba.. dccdbcccddb.
    ..dcba.. dcbbabbbbba.
    .yzyxxw. dcb.........
    cddccbba yyxw........
    """,
    INK,
)
LANTERNS = strip(
    """
    squat       post           beacon
    ........... .dddddccb..... .............
    ........... .dbbb...c..... ......d......
    ....dcb.... .dbb...ddb.... .....dcb.....
    ...d...b... .db..dddccbb.. ...ddeccbb...
    ...dedcb... .db..c12b21a.. .cddedccccba.
    ..dedccbb.. .db..c23x32a.. ..c12b22b1a..
    .cddccbbba. .db..c34x43a.. ..c23x43x2a..
    .c12b2b21a. .yx..cxxxxxa.. ..c34x44x3a..
    .c23x4x32a. .db..c23x32a.. ..cxxxxxxxa..
    .c24x4x42a. .db..c12b21a.. ..c23x33x2a..
    .cxxxxxxxa. .db..ddccbba.. ..c12b22b1a..
    .c23x3x32a. .db....cba.... .cddddcccbba.
    .c12b2b21a. .yx........... ....bcbaa....
    .dddcccbba. .db........... .....yxw.....
    yzzyyyxxxww ddcb.......... ....ddcba....
    xyxxxxxwwww dccbba........ ..cddccbbba..
    """,
    INK,
)
IRONMONGERY = strip(
    """
    link hook    shackle
    .d.  ..ddb.. ..dcb..
    .d.  ..cba.. .ddcba.
    .c.  ...c... dc...ba
    cbb  ...db.. db...ca
    c.b  d...db. db.....
    cbb  db..cb. cb...cb
    ...  cb..ca. .cbbba.
    ...  .cbba.. .......
    """,
    INK,
)
EMBLEM = strip(
    """
    hammer
    zzzy
    yyyx
    .yx.
    .yx.
    .yx.
    """,
    INK,
)["hammer"]


def steam(x: int, y: int) -> Loop:
    """A wisp that rises from a pixel, curling and thinning."""
    return [
        {
            (x + round(up / 4 * wave(step, up / 8)) - side, y - up): shade(STEAM, 1 - up / 6 - side / 3)
            for up in range(6)
            for side in range(1 + (0 < up < 5))
            if (step - up) % 4
        }
        for step in STEPS
    ]


def flickering(cel: Cel) -> Loop:
    dimmed = recoloured(cel, {FLAME[3]: FLAME[2]})
    return [dimmed if step in (2, 5, 6) else cel for step in STEPS]


def chain(x: int, links: int, end: str | None = None, lag: float = 0) -> Loop:
    length = 6 * links
    cel = stacked(*(moved(IRONMONGERY["link"], x - 1, y) for y in range(0, length, 6)))
    if end:
        cel |= moved(IRONMONGERY[end], x - 3, length)
    return swaying(cel, min(1.4, length / 12), lag, length)


def banner(*lengths: int) -> Loop:
    """Cloth on a rod, torn to a length in each column."""
    left = -len(lengths) // 2
    folds = (0.7, 1, 0.7, 0.4, 0.7, 0.7, 0.4, 0.1)
    cloth = {
        (left + i, y): shade(CLOTH, folds[i] - 0.3 * (y == 3 or y > length - 3))
        for i, length in enumerate(lengths)
        for y in range(3, length)
        if y < 15 or chance(i, y // 2, length) > 0.08
    }
    hem = {(left + i, 5): BRASS[2 if fold > 0.5 else 1] for i, fold in enumerate(folds)}
    rod = {(x, 2): IRON[3 if x < 0 else 2] for x in range(left - 1, 1 - left)}
    hangers = {(x, y): IRON[1] for x in (left + 1, -left - 2) for y in (0, 1)}
    return swaying(stacked(cloth, hem, moved(EMBLEM, -2, 8), rod, hangers), 1.3)


def sheet() -> Sheet:
    vent, valve = map(standing, PIPES.values())
    return dressing_sheet(
        "forge",
        floor=[
            *(gleaming(still(standing(cel)), IRON) for cel in TOOLS.values()),
            together(still(vent), steam(0, -7)),
            together(still(valve), steam(4, -7)),
        ],
        lamp=[flickering(standing(cel)) for cel in LANTERNS.values()],
        hang=[
            chain(0, 5, "hook"),
            chain(0, 2, "hook"),
            together(chain(-2, 4), chain(3, 2, lag=0.2)),
            chain(0, 3, "shackle"),
            together(chain(-2, 1), chain(2, 3, lag=0.2)),
            banner(27, 30, 28, 22, 19, 23, 26, 24),
            banner(16, 17, 15, 18, 19, 22, 21, 18),
        ],
    )


SHEETS = (sheet,)
