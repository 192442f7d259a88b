"""Made things to stand on: plank ledges, the floating platform and the spring."""

from kit.cel import Cel, grid, mirrored, moved, outlined, stacked, standing, strip, transposed
from kit.effects import flame
from kit.palette import GOLD, ICE, IRON, MOSS, OUTLINE, WHITE, WOOD, inks
from kit.sheet import Clip, Frame, Sheet, fitted, looped, still, timed

INK = inks("01234", IRON) | inks("abcde", WOOD) | inks("fgGhH", GOLD) | inks("mnNM", MOSS) | {"k": OUTLINE}

PLANKS = strip(
    """
    middle           left             right            single
    eeeeeedeeeeeeedb keeeeedeeeeeeedb eeeeeedeeeeeeedk keeeeedeeeeeeedk
    d1dccddddcccd1ca k43dcddddcccd1ca d1dccddddcccd43k k43dcddddcccd43k
    cccccbbcccccccba k32ccbbcccccccba cccccbbcccccc32k k32ccbbcccccc32k
    bbabbbbbbaabbbak k21bbbbbbaabbbak bbabbbbbbaabb21k k21bbbbbbaabb21k
    kkkkkkkkkkkkkkkk .kkkkkkkkkkkkkkk kkkkkkkkkkkkkkk. .kkkkkkkkkkkkkk.
    """,
    INK,
)
HALF_DECK = grid(
    """
    kHHHHh444444444444444444
    khhhGg333333323333333333
    khHGGg2232222122222ghhhh
    kGGGgf2222222122232Gkkkk
    .kggf11111111011111Gkkkk
    ..kkk01233210000001gGkkk
    .....k012210kkkkkkkkgGGG
    ......kkkkkk........kkkk
    """,
    INK,
)
# White and blue, to stand off grass.
PAD = grid(".wWWWWWWWWWWw. wWwiwwiiwwiwwi IiIIiiIIiiIIiI", INK | inks("IiwW", (*ICE[:2], ICE[3], WHITE)))
COIL = grid("hHHHhhhG .gffffg.", INK)
ARROW = grid("MMM....MMM NMMM..MMMN .NMMMMMMN. ..NMMMMN.. ...NMMN... ....NN....", INK)
FOOT = grid(".344444443332. 22122222222121", INK)


def ledge() -> Sheet:
    return fitted("ledge", *(still(name, moved(cel, -8, -16)) for name, cel in PLANKS.items()))


def docked(beat: int) -> Cel:
    """A ferry that waits: its jets idle, its lamp is green, and an arrow asks for a rider."""
    pilot = {(x, 0): ICE[beat % 2] for x in (-16, -15)}
    lamp = {(x, y): MOSS[3 if beat < 3 else 2] for x in range(-4, 0) for y in (-5, -4)}
    side = stacked(pilot, moved(HALF_DECK, -24, -8), lamp, {(x, -3): MOSS[1] for x in range(-3, 0)})
    return side | mirrored(side) | outlined(standing(ARROW, (14, 13, 12, 12, 13, 14)[beat]))


def platform() -> Sheet:
    half = moved(HALF_DECK, -24, -8)
    frames = []
    for i in range(6):
        jet = {(x - 15, -2 - y): c for (x, y), c in flame(3, 5, i / 6, ICE[:3]).items()}
        lamp = {(x, y): ICE[2 if (x + i) % 6 < 2 else 1] for x in range(-4, 0) for y in (-5, -4)}
        side = stacked(jet, half, lamp, {(x, -3): ICE[0] for x in range(-3, 0)})
        frames.append(side | mirrored(side))
    return fitted("platform", looped("move", frames, 90), looped("wait", [docked(i) for i in range(6)], 130))


def sprung(height: int) -> Cel:
    """The spring with `height` pixels of coil showing."""
    turns = min(3, (height + 1) // 2)
    coil: Cel = {(x, -3 - y): GOLD[1] for x in (-1, 0) for y in range(height)}
    for i in range(turns):
        coil |= moved(COIL, -4, -2 - round((i + 1) * height / turns) + (height > 6))
    whole = outlined(stacked(coil, standing(FOOT), standing(PAD, 2 + height)))
    return {(x, y): colour for (x, y), colour in whole.items() if y < 0}


def spring() -> Sheet:
    rest = [Frame(sprung(4), 900), Frame(sprung(3), 110), Frame(sprung(5), 110)]
    fire = [sprung(height) for height in (1, 12, 14, 9, 2, 6, 4)]
    return fitted(
        "spring",
        Clip("up", rest),
        timed("up-fire", 15, fire),
        Clip("side", [Frame(transposed(frame.cel), frame.ms) for frame in rest]),
        timed("side-fire", 15, [transposed(cel) for cel in fire]),
    )


SHEETS = (ledge, platform, spring)
