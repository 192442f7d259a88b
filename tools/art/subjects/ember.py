"""The ember: a live coal with a wisp on top.

Fireballs are large, red and bright all through. So this is small and gold, and its dark crust sets it apart
in greyscale too.
"""

from kit.cel import Cel, grid, moved, outlined, recoloured, stacked, strip
from kit.effects import glint
from kit.palette import BASALT, GOLD, WHITE, inks
from kit.sheet import Sheet, fitted, looped

INK = inks("01234", GOLD) | inks("abc", BASALT[:3]) | {"W": WHITE}

COAL = grid(
    """
    ..34WW443.
    .34WWW4432
    344WW44311
    34444310b1
    2343320bb0
    122113b0a0
    .10bb02ba.
    ..0aab10..
    """,
    INK,
)
WISPS = strip(
    """
    0        1        2        3        4        5
    ........ ........ ...2.... ........ ......2. ........
    ..3..... ...3.... ........ ......3. ........ .2......
    ..33.... ..33.... ..3...3. ..3..33. ...3.... ..3.....
    .343..3. .343.... .34..33. .343.43. ..343... ..43..3.
    .344333. .3443.3. .344343. .344443. .34443.3 .344333.
    """,
    INK,
)
FANNED = {GOLD[2]: GOLD[3], GOLD[3]: GOLD[4], BASALT[1]: GOLD[0]}


def coal(beat: int) -> Cel:
    """It stands on the origin, and brightens on half of its six beats."""
    body = moved(recoloured(COAL, FANNED if beat >= 3 else {}), -5, -8)
    return stacked(outlined(body, GOLD[1]), body, moved(WISPS[str(beat)], -4, -13))


def sheet() -> Sheet:
    twinkles = {8: 1, 9: 3, 10: 2}
    cels = [coal(i % 6) | (glint((4, -8), twinkles[i], GOLD[4]) if i in twinkles else {}) for i in range(12)]
    return fitted("ember", looped("glow", cels, 90))


SHEETS = (sheet,)
