"""The coin: half a turn is a whole loop, as both faces are alike."""

from kit.cel import grid, mirrored, moved, outlined, strip
from kit.palette import GOLD, WHITE, inks
from kit.sheet import Clip, Frame, Sheet

INK = inks("01234", GOLD) | {"W": WHITE}

FACES = strip(
    """
    full       shine      turned     thin       edge
    ...4443... ...44WW... ....443... ....44.... ....443...
    .44333332. .4433WWW2. ..2433332. ...2443... ...4W433..
    .43222332. .432WWW32. ..2432332. ..224333.. ...4W432..
    4323343432 432WWW3432 .24323433. ..224233.. ...33322..
    4323443432 43WWW43432 .24324432. ..224243.. ...44432..
    4323443432 4WWW4434W2 .24324432. ..114243.. ...33321..
    3323433422 WWW3433W22 .13324332. ..113232.. ...44431..
    .33344421. .W3344W21. ..1333421. ..113332.. ...23221..
    .23333211. .2333W211. ..1233211. ...1221... ...23211..
    ...2211... ...2211... ....111... ....11.... ....211...
    """,
    INK,
)
# It stays on the face: past the rim it would look like a lit fuse.
GLINT = grid(".W. WWW .W.", INK)


def sheet() -> Sheet:
    face = {name: outlined(moved(cel, -5, -10), GOLD[0]) for name, cel in FACES.items()}
    frames = [
        Frame(face["full"], 150),
        Frame(face["shine"], 70),
        Frame(face["full"] | moved(GLINT, -4, -9), 90),
        Frame(face["turned"], 80),
        Frame(face["thin"], 70),
        Frame(face["edge"], 60),
        Frame(mirrored(face["thin"]), 70),
        Frame(mirrored(face["turned"]), 80),
    ]
    return Sheet("coin", (16, 16), (8, 13), [Clip("spin", frames)])


SHEETS = (sheet,)
