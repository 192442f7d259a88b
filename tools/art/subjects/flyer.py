"""The flyer: an ember bat. It throws its wings wide and they blaze before it swoops."""

from kit.cel import Cel, grid, mirrored, moved, outlined, recoloured, strip
from kit.effects import alarm, burned, flame
from kit.palette import ASH, HOTTER, LAVA, OUTLINE, inks
from kit.sheet import Sheet, fitted, looped, timed
from subjects.forged import forged

INK = inks("01234", ASH) | inks("mrRoyY", LAVA) | {"k": OUTLINE, "@": ASH[2]}

BODY = grid(
    """
    o......o
    3R....R2
    33444332
    kk3443kk
    YYk33kYY
    yYYkkYYy
    2kk33kk2
    .24mm42.
    .11Ro11.
    ..r..r..
    """,
    INK,
)
# The right wing; the left is its mirror.
WINGS = strip(
    """
    up      level    down   wide
    .....4y ........ @34... ........4y
    ...44o. ........ rR344. ......44o.
    ..4RRo. ..344... rRRRo4 ....44RRo.
    .3RrRRo .3RRR44. .rRrRo ...4RRrRRo
    .3rRRo. @rRrRRoy .o.RRo ..3RRrRRoy
    @rrR.o. rrRRrRo. ....Ro .3RrrRRRo.
    rRo.... .o.Ro.o. .....y @rrRRrrRo.
    ....... ....o... ...... rrRRRRoRoy
    ....... ........ ...... .rRo.Ro...
    ....... ........ ...... ..o...y...
    """,
    INK,
)
DIVER = grid(
    """
    yo4...............
    .oRR44............
    ..oRRR44....o.....
    yoRRrrRR43..3R..o.
    ..oRRRrrr333443R2.
    ....oRRr233333332.
    ......r23kkYk33kY.
    .....rR122kYYYkYY.
    ........122kkk3k..
    ..........1YmmY...
    ...........1Ro1...
    """,
    INK,
)


def bat(wing: str, lift: int, hot: bool = False) -> Cel:
    right = moved(recoloured(WINGS[wing], HOTTER), 4, -7 - lift)
    wings = outlined(right | mirrored(right))
    whole = forged(wings | outlined(moved(BODY, -4, -11 - lift)))
    return recoloured(whole, HOTTER) if hot else whole


def diving(turn: float) -> Cel:
    trail = {(y + 1, x - 6 + y // 4): colour for (x, y), colour in flame(5, 17, turn).items()}
    return trail | forged(outlined(moved(recoloured(DIVER, HOTTER), -10, -12)))


def sheet() -> Sheet:
    beats = (("up", 0), ("up", -1), ("level", 0), ("down", 1), ("down", 1), ("level", 1))
    flared = [bat("wide", 1 + i % 2, hot=True) | alarm(-17) for i in range(7)]
    return fitted(
        "flyer",
        looped("fly", [bat(wing, lift) for wing, lift in beats], 70),
        timed("tell", 30, [bat("down", -1), bat("wide", 1) | alarm(-16), *flared, bat("up", 2, hot=True)]),
        looped("swoop", [diving(i / 4) for i in range(4)], 50),
        timed("die", 20, burned(bat("level", 0))),
    )


SHEETS = (sheet,)
