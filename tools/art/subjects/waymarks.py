"""What marks the way: the checkpoint's brazier, and the sign."""

from kit.cel import Cel, grid, moved, outlined, recoloured, stacked, standing
from kit.effects import flame, ring
from kit.palette import GOLD, ICE, IRON, MOSS, ROCK, WOOD, inks
from kit.sheet import Clip, Frame, Sheet, fitted, still

INK = inks("01234", IRON) | inks("abcde", WOOD) | inks("fgGhH", GOLD) | inks("mnNM", MOSS) | inks("ieEF", ICE)

BRAZIER = grid(
    """
    H............h
    hG.ieEeeEei.Gg
    hHHHHHhhhhhGGg
    .344333322221.
    .2333eEe22211.
    ..2222e22111..
    ....111100....
    .....hGGg.....
    ......32......
    .....3Ee1.....
    ......32......
    .....hGGg.....
    ...34433221...
    ..3333222211..
    """,
    INK,
)
SIGN = grid(
    """
    ......dc......
    .eeeeeeeeeeed.
    e1dddddddddd1c
    eddaaadaaaaddc
    dddddddddddccb
    .ddaadaaadaccb
    dccccccccccccb
    c1ccbbccccbb1b
    .bbbbbbbbbbba.
    ......aa......
    ......cb......
    ......cb......
    ....N.cb.n....
    ...nNncbnnm...
    """,
    INK,
)
PILOT = grid("..i. .ie. ieEi .eE.", INK)
UNLIT = dict(zip(ICE, (ROCK[3], ROCK[4], ICE[0], ICE[1]), strict=True)) | dict(
    zip(GOLD[1:], GOLD, strict=False)
)


def planted(cel: Cel) -> Cel:
    return {(x, y): colour for (x, y), colour in outlined(standing(cel)).items() if y < 0}


def burning(half_width: float, height: float, turn: float) -> Cel:
    spark = {(round(turn * 3) - 3, -23 - round(turn * 7)): ICE[1]}
    return stacked(spark, moved(flame(half_width, height, turn, ICE), 0, -12), planted(BRAZIER))


def checkpoint() -> Sheet:
    sizes = ((3, 5), (6, 18), (7, 24), (6, 20), (5.5, 16))
    flare = [
        Frame(ring((0, -17), 4 + 3 * i, ICE[2 - i // 2], 8 * (i > 2)) | burning(*size, i / 5), 60)
        for i, size in enumerate(sizes)
    ]
    burn = [Frame(burning(5.5, 13, i / 8), 80) for i in range(8)]
    pilot = outlined(moved(PILOT, -2, -17), ROCK[2])
    dark = still("dark", stacked(recoloured(planted(BRAZIER), UNLIT), pilot))
    return fitted("checkpoint", dark, Clip("lit", flare + burn, loop_from=len(flare)))


def sign() -> Sheet:
    return fitted("sign", still("stand", planted(SIGN)))


SHEETS = (checkpoint, sign)
