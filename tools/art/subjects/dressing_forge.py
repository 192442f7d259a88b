"""The Forge's dressing: the smiths' leavings, caged lanterns, chains and torn banners."""

from kit.cel import Cel, moved, stacked, strip
from kit.palette import inks
from kit.sheet import Sheet
from subjects.dressing import Loop, dressing_sheet, gleaming, standing, still, swaying

IRON = ("2b2634", "403e4e", "585868", "747684", "9698a2")
BRASS = ("46342c", "655034", "877044", "a8925c")
FLAME = ("9a7c4c", "c8aa6c", "e6d29a", "f6ecc8")
INK = inks("abcde", IRON) | inks("wxyz", BRASS) | inks("1234", FLAME)

THINGS = strip(
    """
    anvil        lantern
    ............ ..cdc..
    eeeeeeeeedd. .cddcb.
    .cdddcccccb. .b232a.
    ...bccbbba.. .b343a.
    .....cba.... .b232a.
    ....ccbba... .b121a.
    ..cddccbbba. cddcbba
    """,
    INK,
)


def chain(length: int) -> Loop:
    link: Cel = {
        (0, 0): IRON[3],
        (0, 1): IRON[2],
        (-1, 2): IRON[3],
        (1, 2): IRON[1],
        (-1, 3): IRON[2],
        (1, 3): IRON[1],
    }
    return swaying(stacked(*(moved(link, 0, y) for y in range(0, length, 4))), 1.3)


def sheet() -> Sheet:
    anvil, lantern = map(standing, THINGS.values())
    return dressing_sheet(
        "forge",
        floor=[gleaming(still(anvil), IRON)],
        lamp=[gleaming(still(lantern), FLAME)],
        hang=[chain(length) for length in (12, 24, 36)],
    )
