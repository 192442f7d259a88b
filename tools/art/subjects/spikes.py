"""Spikes, plain and for each world. All fill the same box, and run from a dark foot to white-hot points."""

from kit.cel import Cel, grid, outlined, standing, strip
from kit.effects import glint, sheen
from kit.palette import BASALT, IRON, LAVA, WHITE, WOOD, inks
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


# Two broad teeth to a cell, white on the lit face and red on the other. Trim is fine-grained and
# backdrops are dim, so neither has this shape or this contrast. The dark foot parts them from the trim.
WORLDS = strip(
    """
    thorns           shards           nails
    .YY......YY..... ...Y.......Y.... ...YY......YY...
    ..WW......WW.... ...WP......WP... ...WR......WR...
    ..WWR.....WWR... ..WWP.....WWP... ..WWRR....WWRR..
    ..WWWR....WWWR.. ..WWPp....WWPp.. ..WWRr....WWRr..
    ..WWYRr...WWYRr. .WWWPp...WWWPp.. ..WWlr....WWlr..
    .WWYRRr..WWYRRr. .WWWppq..WWWppq. ..Wllk....Wllk..
    WYRRRrrmWYRRRrrm .PWPppq..PWPppq. .WWllkk..WWllkk.
    fmmmmmmffmmmmmmf ssqqqsssssqqqsss iiiiiiiiiiiiiiii

    stakes           hooks            barbs
    ...Y.......Y.... .....YY......YY. ...YY......YY...
    ...WR......WR... ...WWW.....WWW.. ...WW......WW...
    ..WWR.....WWR... ..WWWR....WWWR.. ..WWRR....WWRR..
    ..WWRr....WWRr.. .WWWR....WWWR... .WWWRRr..WWWRRr.
    .WWYRr...WWYRr.. .WWRr....WWRr... ..WWRr....WWRr..
    .WYRRrr..WYRRrr. .WWRRr...WWRRr.. .WWYRRr..WWYRRr.
    .ddccbb..ddccbb. .WlRRrr..WlRRrr. WWYRRrrmWWYRRrrm
    aaaaaaaaaaaaaaaa iiiiiiiiiiiiiiii ffffffffffffffff
    """,
    inks("mrRoyY", LAVA)
    | inks("abcd", WOOD[:4])
    | inks("ijkl", (IRON[0], *IRON[2:]))
    | inks("Wf", (WHITE, BASALT[0]))
    | inks("sqpP", ("540c44", "a81858", "f03860", "ff9080")),
)


def gleaming(name: str, cel: Cel) -> Clip:
    # No rim at the sides or below, where it would cut into a neighbour or the rock.
    row = {(x, y): c for (x, y), c in outlined(standing(cel)).items() if -8 <= x < 8 and y < 0}
    points = sorted(x for (x, y), colour in row.items() if y == -8 and colour == LAVA[5])
    tips = (points[0], next(x for x in points if x > 0))
    gleams = [Frame(sheen(row, x - 7, LAVA) | glint((x, -8), 1, LAVA[4]), 80) for x in tips]
    return Clip(name, [Frame(row, 1100), *gleams])


def sheet() -> Sheet:
    return fitted("spikes", gleaming("up", SPIKES), *(gleaming(name, cel) for name, cel in WORLDS.items()))


SHEETS = (sheet,)
