"""What the hero is glad to touch. Each has its own hue and outline, and all of them float."""

from collections.abc import Sequence

from kit.cel import Cel, flashed, grid, moved, outlined, stacked, standing, strip
from kit.effects import ghost, glint, ring, shards, sheen
from kit.palette import GOLD, ICE, MOSS, ROCK, VIOLET, WHITE, Colour, inks, shade
from kit.sheet import Clip, Sheet, fitted, looped, timed

INK = inks("01234", VIOLET) | inks("fgGhH", GOLD) | inks("mnNM", MOSS) | inks("ieEF", ICE) | {"W": WHITE}

CHARMS = strip(
    """
    crystal    feather
    ....FE.... .......MMM
    ...FFEe... .....MMMFN
    ..FFEEee.. ....MMMFNN
    .FFEEEeei. ...MMMFNNn
    .FEEWFeei. ..M.MFNNn.
    FEEWFFEeii ..MMFNN...
    EeeFFEEiii .MMMFNNNn.
    .eeeEEiii. .MMFNNnn..
    .eeeeiiie. .NMFNn....
    ..eeeiie.. ..Fnnn....
    ...eeie... .H........
    ....ee.... H.........
    """,
    INK,
)
GEM = grid(
    """
    ..44443332..
    .4W44333222.
    444433332221
    333344442211
    .2233332211.
    ..22333211..
    ...223321...
    ....2321....
    .....32.....
    """,
    INK,
)
EMBLEMS = strip(
    """
    dash     blade
    ........ ......FW
    FE..FE.. .....FWE
    .FE..FE. ....FWE.
    ..WF..WF H..FWE..
    ..FE..FE .HFWE...
    .Ee..Ee. ..hE....
    Ee..Ee.. .G.h....
    ........ h...h...
    """,
    INK,
)
BOB = (0, 0, 0, 1, 1, 2, 2, 2, 1, 1)


def floating(name: str, cel: Cel, ramp: Sequence[Colour]) -> Clip:
    """Bobs, while a sheen crosses it and ends in a star."""
    frames = []
    for i, bob in enumerate(BOB):
        star = glint((3, -11), 2 - abs(i - 7), ramp[-1]) if 6 <= i <= 8 else {}
        frames.append(moved(sheen(cel, i * 4 - 26, ramp) | star, 0, -bob))
    return looped(name, frames, 110)


def refill(name: str, ramp: Sequence[Colour], fall: float) -> Sheet:
    charm = standing(CHARMS[name], 1)
    whole, trace = outlined(charm), ghost(outlined(charm), ROCK[6], dotted=False)
    bright = flashed(whole, ramp[-1])
    burst = [
        stacked(trace, ring((0, -7), 7 + 9 * t, ramp[2], 8 * (t > 0.4)), shards(charm, t, 11, fall, 4))
        for t in (0.15, 0.35, 0.6, 0.85)
    ]
    gather = [trace | ring((0, -7), radius, ramp[1], 8) for radius in (11, 8)]
    return fitted(
        name,
        floating("ready", whole, ramp),
        timed("spent", 18, [bright, *burst, trace]),
        timed("return", 12, [*gather, trace | glint((0, -7), 4, ramp[2]), bright, whole]),
    )


def crystal() -> Sheet:
    return refill("crystal", ICE, 3)


def feather() -> Sheet:
    return refill("feather", MOSS, 7)


def gem() -> Sheet:
    return fitted("gem", floating("shine", outlined(standing(GEM, 1)), VIOLET))


def medallion(emblem: Cel) -> Cel:
    face = stacked(*(ring((0, -8), half / 2, ROCK[3] if half > 9 else ROCK[2]) for half in range(1, 13)))
    rim = {
        (x, y): shade(GOLD, 0.66 - (x + y + 9) / 22)
        for x, y in ring((0, -8), 6.2, WHITE) | ring((0, -8), 7, WHITE)
    }
    return outlined(stacked(face, rim, standing(emblem, 4 + (len({y for _, y in emblem}) < 8))))


def relic() -> Sheet:
    return fitted("relic", *(floating(name, medallion(cel), GOLD) for name, cel in EMBLEMS.items()))


SHEETS = (crystal, feather, gem, relic)
