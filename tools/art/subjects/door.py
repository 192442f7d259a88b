"""The gate, a cell at a time, and the key whose gold and blue stone match its lock."""

from kit.cel import Cel, flashed, grid, moved, outlined, stacked, standing
from kit.effects import glint, sheen
from kit.palette import GOLD, ICE, IRON, OUTLINE, inks
from kit.sheet import Sheet, fitted, looped, still, timed

INK = inks("01234", IRON) | inks("fgGhH", GOLD) | inks("ieEF", ICE) | {"k": OUTLINE}

BAR = "k432k0k32k0k432k "
BARS = standing(
    grid(BAR * 6 + "kkkkkkkkkkkkkkkk khHhhhhHhhhhHhGk kgfgggggfgggfgfk kkkkkkkkkkkkkkkk " + BAR * 6, INK)
)
LINTEL = grid(
    """
    kHHHHHHHHHHHHHhk
    khGGGGGEeGGGGGgk
    khGfGGgeigGGfGgk
    kggggggggggggffk
    kkkkkkkkkkkkkkkk
    """,
    INK,
)
LOCK = grid(
    """
    ...HHHHhh...
    .HHhhEehhhG.
    .HhhheihhGG.
    HhhhhhhhGGGg
    HhhhgkkgGGGg
    HhhhkkkkGGGg
    hhhhkkkkGGGg
    hhhGgkkHGGgg
    hhGGGkkHGGgg
    .GGGkkkkGgg.
    .GGGGHHhggf.
    ...gggggf...
    """,
    INK,
)
KEY = grid(
    """
    ..HHHh..
    .HhgghG.
    HhgEegGg
    hhgeigGg
    .hGggGg.
    ..GhGg..
    ...Hg...
    ...Hg...
    ...HhhG.
    ...Hg...
    ...hGGg.
    """,
    INK,
)


def parted(gap: int) -> Cel:
    """The bars drawn `gap` pixels to each side, and cut off at the cell's edge."""
    slid = {(x + (gap if x >= 0 else -gap), y): colour for (x, y), colour in BARS.items()}
    motes = stacked(*(glint((x, y - gap), int(gap < 6), GOLD[3]) for x, y in ((-2, -3), (1, -9))))
    return {(x, y): colour for (x, y), colour in slid.items() if -8 <= x < 8} | motes


def door() -> Sheet:
    locked = BARS | outlined(standing(LOCK, 2))
    gleams = [sheen(locked, diagonal, GOLD) for diagonal in range(-18, 2, 4)]
    return fitted(
        "door",
        still("top", BARS | moved(LINTEL, -8, -16)),
        timed("lock", 120, [*[locked] * 24, *gleams], once=False),
        still("bars", BARS),
        timed("open", 15, [flashed(BARS, GOLD[3]), *map(parted, (1, 2, 4, 6, 7)), {}]),
    )


def key() -> Sheet:
    frames = []
    for i, bob in enumerate((0, 0, 1, 1, 2, 2, 2, 1, 1, 0)):
        star = glint((3, -12), 2 - abs(i - 5), GOLD[4]) if 4 <= i <= 6 else {}
        frames.append(outlined(standing(sheen(KEY, i * 4 - 12, GOLD), bob)) | star)
    return fitted("key", looped("float", frames, 110))


SHEETS = (door, key)
