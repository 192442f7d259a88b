"""The coin: half a turn is a whole loop, as both faces are alike."""

from kit.cel import grid, mirrored, moved, outlined, strip
from kit.palette import GOLD, WHITE, inks
from kit.sheet import Clip, Frame, Sheet

INK = inks("01234", GOLD) | {"W": WHITE}

FACES = strip(
    """
    full       shine      turned     thin       edge
    ...4443... ...44WW... ....443... ....44.... ....44....
    .44333332. .4433WWW2. ..2433332. ...2443... ....W4....
    .43222332. .432WWW32. ..2432332. ...2433... ....43....
    4323343432 432WWW3432 .24323433. ...2423... ....43....
    4323443432 43WWW43432 .24324432. ...2423... ....43....
    4323443432 4WWW4434W2 .24324432. ...1423... ....32....
    3323433422 WWW3433W22 .13324332. ...1323... ....32....
    .33344421. .W3344W21. ..1333421. ...1332... ....32....
    .23333211. .2333W211. ..1233211. ...1221... ....21....
    ...2211... ...2211... ....111... ....11.... ....21....
    """,
    INK,
)
GLINT = grid("..4.. ..W.. 4WWW4 ..W.. ..4..", INK)


def sheet() -> Sheet:
    face = {name: outlined(moved(cel, -5, -10), GOLD[0]) for name, cel in FACES.items()}
    frames = [
        Frame(face["full"], 150),
        Frame(face["shine"], 70),
        Frame(face["full"] | moved(GLINT, 1, -12), 90),
        Frame(face["turned"], 80),
        Frame(face["thin"], 70),
        Frame(face["edge"], 60),
        Frame(mirrored(face["thin"]), 70),
        Frame(mirrored(face["turned"]), 80),
    ]
    return Sheet("coin", (16, 16), (8, 13), [Clip("spin", frames)])
