"""A life on the HUD, in the red of the hero's scarf."""

from kit.cel import moved, outlined, strip
from kit.palette import CLOAK, SCARF, WHITE, inks
from kit.sheet import Clip, Frame, Sheet

HEARTS = strip(
    """
    full    empty
    .PR.RR. .cc.cc.
    PWPRRRr cddcddc
    RPRRRRr cdddddc
    .RRRRr. .cdddc.
    ..RRr.. ..cdc..
    ...r... ...c...
    """,
    inks("rRP", SCARF) | inks("dc", CLOAK[:2]) | {"W": WHITE},
)


def sheet() -> Sheet:
    clips = [Clip(name, [Frame(outlined(moved(cel, -4, -7)), 100)]) for name, cel in HEARTS.items()]
    return Sheet("heart", (12, 10), (6, 9), clips)


SHEETS = (sheet,)
