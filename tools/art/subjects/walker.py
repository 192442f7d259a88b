"""The walker: a cinder beetle with a red-hot horn. It digs in and its shell catches fire before a charge."""

from kit.cel import Cel, flashed, grid, moved, outlined, recoloured, stacked
from kit.effects import alarm, burned, flame
from kit.palette import ASH, HOTTER, LAVA, OUTLINE, inks
from kit.sheet import Sheet, fitted, looped, timed
from subjects.forged import forged

INK = inks("01234", ASH) | inks("mrRoyY", LAVA) | {"k": OUTLINE}

SHELL = grid(
    """
    ......y...y...
    ..y...oR..oR..
    ..oR.oRr.oRr..
    ..Rr4443r4443.
    .4443r333r3332
    43333R3332R322
    33322o2222o221
    2222Ro222Ro211
    1111R1111R111.
    .rRRooRRooRr..
    """,
    INK,
)
HEADS = {
    "up": grid(".......Y .......y ......yo .4443ooR 3kkk3RRr 3kYYkk2. 2kyYYk2. 22kkk2.. .1R1R...", INK),
    "down": grid(
        "........... ........... .3443...... 3kk332..... 3kYkk2oyyYY 2kYYYkRRo.. 22kyYkr.... .12kk1..... ..R1R......",
        INK,
    ),
}
# A foot's offset and lift. On the ground it moves back a pixel a frame, as the body moves on by one.
GAIT = ((2, 0), (1, 0), (0, 0), (-1, 0), (-2, 0), (-1, 1), (0, 1), (1, 1))
MS_PER_PIXEL = 31


def legs(step: int, sink: int) -> Cel:
    cel: Cel = {}
    for i, hip in enumerate((-6, -2, 3)):
        reach, lift = GAIT[(step + 4 * i) % len(GAIT)]
        cel[hip, -3 + sink] = ASH[2]
        cel[hip + int(reach / 2), -2 - lift] = ASH[3]
        cel |= {(hip + reach + toe, -1 - lift): ASH[4 - toe] for toe in (0, 1)}
    return cel


def beetle(step: int, head: str = "up", sink: int = 0, back: int = 0, fire: float = 0) -> Cel:
    shell = recoloured(SHELL, HOTTER) if fire else SHELL
    body = forged(stacked(outlined(moved(shell, -9, -14)), outlined(moved(HEADS[head], 2, -12))))
    blaze = moved(flame(7, fire, step / 8), -3 - back, -8 + sink) if fire else {}
    if head == "down" and not back:
        blaze = {(x + (y + 8) * 3 // 4, y): colour for (x, y), colour in blaze.items()}
    whole = stacked(blaze, outlined(legs(step, sink)), moved(body, -back, sink))
    return {(x, y): colour for (x, y), colour in whole.items() if y < 0}


def sheet() -> Sheet:
    rearing = beetle(2, sink=-2, back=1) | alarm(-19)
    digging = [beetle(i * 2, "down", 2, 2 + i % 2, 7 + i) | alarm(-21) for i in range(8)]
    struck = beetle(0, sink=-1, back=2)
    return fitted(
        "walker",
        looped("walk", [beetle(i % 8, sink=i // 8) for i in range(16)], MS_PER_PIXEL),
        timed("tell", 30, [rearing, rearing, *digging]),
        looped("charge", [beetle(i * 2, "down", i % 2, fire=12) for i in range(4)], 40),
        timed("hurt", 12, [flashed(struck, LAVA[5]), struck, beetle(1, sink=1, back=1), beetle(2)]),
        timed("die", 20, burned(struck)),
    )


SHEETS = (sheet,)
