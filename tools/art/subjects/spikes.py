"""Spikes, plain and for each world. All fill the same box, and run from a dark foot to white-hot points."""

from kit.cel import Cel, grid, outlined, standing, strip
from kit.effects import glint, sheen
from kit.palette import ASH, BASALT, IRON, LAVA, WOOD, inks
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


WORLDS = strip(
    """
    thorns           shards           nails
    .YY........YY... ...Y........Y... .Y...Y...Y...Y..
    ..Yy.......Yy... ...YP......YY... .Y...Y...Y...Y..
    ..yyR..Y..YyR... ..YYP...Y..YPp.. .yo..yo..yo..yo.
    ..yoR..y..yoR..Y ..YPpq..Y.YPPq.. .yR..oR..yR..oR.
    Y.oRRr.oR.oRr.yo Y.YPpq.YP.YPpq.Y .oR..Rr..oR..Rr.
    yooRrrgoRoRRrgoR YpPPpqsYpqPPpqYP .Rr..lj..Rr..lj.
    hRRrmghhgRRrmhhg PpPpqqsPpqPpqqPp lllj.lj.lllj.lj.
    gghhggffgghhggff pqpqqsspqspqqspq kkkklllkkkkklllk

    stakes           hooks            barbs
    ..Y.....Y....Y.. ....YY......YY.. ...Y.......Y....
    ..Yy...YY....Yy. ...Yy......Yy... ...Yy......Yy...
    .Yyo...yyo..Yyo. ..Yyo.....Yyo... ..Yyo..Y..Yyo..Y
    .yoR...yoR..yoR. ..yoR.Y...yoR.Y. ..yoR..y..yoR..y
    .oRRr.yoRr..oRr. ..oRRro...oRRro. .yoRrt.oR.oRrtoR
    .dcRb.dRRb.dcRb. .lRRrr...lRRrr.. .oRutt.RtuRuttRt
    .dcbb.dcbb.dcbb. .lkrj....lkrj... vRutRtvutvutRtut
    cdcbacdcbacdcbab lkkjjiikllkjjiik uutRrtuttutRrttt
    """,
    inks("mrRoyY", LAVA)
    | inks("abcd", WOOD[:4])
    | inks("ijkl", IRON[1:])
    | inks("tuv", ASH[:3])
    | inks("fgh", ("2a1428", "5a2438", "8c4044"))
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
