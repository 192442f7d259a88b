"""Red-hot spikes."""

from kit.cel import grid, outlined, standing
from kit.effects import glint, sheen
from kit.palette import BASALT, LAVA, inks
from kit.sheet import Clip, Frame, Sheet, fitted

SPIKES = grid(
    """
    ...YY......YY...
    ...Yy......Yy...
    ..YyoR....YyoR..
    ..yoRr....yoRr..
    .YyoRrm..YyoRrm.
    .yoRRrm..yoRRrm.
    yoRRrrmmyoRRrrmm
    3443322134433221
    """,
    inks("01234", BASALT) | inks("mrRoyY", LAVA),
)


def sheet() -> Sheet:
    # No rim at the sides or below, where it would cut into a neighbour or the rock.
    row = {(x, y): c for (x, y), c in outlined(standing(SPIKES)).items() if -8 <= x < 8 and y < 0}
    tips = ((-5, -8), (3, -8))
    gleams = [Frame(sheen(row, x - 7, LAVA) | glint((x, y), 1, LAVA[4]), 80) for x, y in tips]
    return fitted("spikes", Clip("up", [Frame(row, 1100), *gleams]))


SHEETS = (sheet,)
