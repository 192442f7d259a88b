"""The people who stand in levels, facing right, and the fire of a wick that has caught."""

from kit.cel import Cel, grid, mirrored, moved, outlined, recoloured, stacked, standing
from kit.effects import flame, glint
from kit.palette import ASH, GOLD, IRON, LAVA, OUTLINE, SCARF, WHITE, WOOD, inks, shade
from kit.sheet import Clip, Sheet, fitted, looped
from subjects.figures_brush import box, flat, oval, part, stroke
from subjects.figures_portraits import (
    BLUSH,
    BROWN,
    FAIR,
    FLAX,
    GINGER,
    GREEN,
    LINEN,
    NAVY,
    PLUM,
    ROSE,
    SILVER,
    TAN,
    YELLOW,
)
from subjects.warden_parts import FAR, NEAR, Pose, arm, boiler, leg

EYE = "24142e"
# In every grid, `abc` is skin, `ABC` hair, `123` clothes, `456` something else worn and `e` an eye.
COMMON = {"e": EYE, "r": BLUSH, "m": SCARF[0], "G": GOLD[3], "g": GOLD[2], "W": WHITE} | inks("xyz", WOOD[:3])


def person(text: str, *ramps: tuple[str, ...]) -> Cel:
    ink = dict(COMMON)
    for letters, ramp in zip(("abc", "ABC", "123", "456"), ramps, strict=True):
        ink |= inks(letters, ramp[-3:])
    return standing(grid(text, ink), 1)


GRANDMOTHER = person(
    """
    ...BCC.G........
    ..ABBCg.........
    .gABBB..........
    ...AABCCCC......
    ...ABBCCCCCC....
    ..ABBBCbbbcC....
    ..ABBgggbggg....
    ..ABgWegggWe....
    ..AabgWegbWe....
    ...abbggbccgc...
    ...aarrbbbbba...
    ..22aabbmmba....
    .12232aabba.....
    1122333223G3....
    112222333332....
    1122222333322bc.
    .122222233222ab.
    .11232322321....
    ..1414141461....
    ..445555566.....
    ..445555566.....
    .4445555566.....
    .44455455566....
    .44455455566....
    .44444444555....
    ...xy...xyz.....
    ...xyyz.xyyz....
    """,
    FAIR,
    SILVER,
    PLUM,
    GREEN,
)
BAKER = person(
    """
    .....566.666.....
    ...5566666666....
    ..455666566666...
    ..445565556655...
    ....45556666.....
    ....44555555.....
    ...AAabbbbcc.....
    ..AABabWebWe.....
    ..AAbabWebWe.....
    ..AAGabbbbccb....
    ....Gabbmmmbb....
    .....aabbbba.....
    ....122aaa33.....
    ..112235556633...
    .11223355666633..
    .122335556666bbc.
    .abb2255566666bc.
    .abbbbc5566666ab.
    ..aabbc4444555...
    ..1124555666666..
    .11224555666666..
    .11224554446666..
    .11224554556666..
    .11224555556666..
    .11122444555552..
    ..111122222222...
    ....aa....ab.....
    ....xyyz..xyyz...
    """,
    BROWN,
    ("2a1830", "3c2440", "5c3c54"),
    ROSE,
    LINEN,
)
CHILD = person(
    """
    ...WW......
    ...WW66....
    ..455666...
    .4mmmmmmm..
    .45555666..
    4454545656.
    BBabbbbbcB.
    ABabebbeb..
    .aabebbeb..
    ..arbbbbr..
    ...abmmb...
    ..122233...
    .12222333..
    .b1222G3b..
    ..122223...
    ..112222...
    ...a..b....
    ...xy.xy...
    """,
    FAIR,
    GINGER,
    GREEN,
    YELLOW,
)
MILLER = person(
    """
    ........yzzz.....
    ......xyyzzzz....
    ......xyyyyyzzz..
    ..56...abbbbc....
    ..55...abAAbA....
    .45666aabebbe....
    4556666abbbccb...
    4556666ABbbbbb...
    4555666ABCCCCC...
    45556bcABBBmmC...
    44555ab2ABBBBC...
    4455122233ABB....
    .44512223332A....
    ..4.122233333....
    ....112233333....
    .....12222332....
    .....12222332....
    .....1222233b....
    .....xxxxGxxb....
    .....1222223.....
    .....1122222.....
    .....AAB.ABB.....
    .....AB...AB.....
    .....AB...AB.....
    .....AB...AB.....
    .....AB...AB.....
    .....AB...AB.....
    .....xy...xy.....
    .....xy...xy.....
    .....xyyz.xyyz...
    """,
    TAN,
    FLAX,
    GREEN,
    LINEN,
)
WATCHMAN = person(
    """
    ......566........
    ....4556666......
    ...445556666.....
    ...445555666.....
    .4445555556666...
    ....aaaaaaaa.....
    ....abBBbbBB.....
    ...aabbebbeb.....
    ...aabbbbrrb.....
    ....abCCCrrCC....
    ....aCBBBbbBBC...
    .....aabbbba.....
    ...GG122233GG....
    ..11222233333....
    .112222G333333...
    .1222222333333bc.
    .122122G33332.ab.
    .122122233333....
    .abxxxxxGGxxx....
    .ab1222223333....
    ...1222223333....
    ..11222213333....
    ..11222212333....
    ..11111112222....
    ....12...12......
    ....xy...xy......
    ....xy...xy......
    ....xyyz.xyyz....
    """,
    TAN,
    SILVER,
    NAVY,
    IRON,
)
# The left half of the Warden's face, once he is warm.
KIND_HELM = grid(
    """
    ..e.............
    .ed.............
    .ed.............
    edc............4
    edc...........44
    eddc....44444.43
    dddcc..44333343o
    cdddddb43333333o
    .ccdddb44333333R
    ..bbccb433kkk333
    .....2333kkkkk33
    .....333kkyyykk3
    .....333kkyyykk3
    ....4333kkoookk3
    ....43333kkkkk33
    ...4433333333333
    ...22k2222222222
    ....3kok33333333
    ....33kookkkkkkk
    ....333kRoo1ooo1
    .....333kkkkkkkk
    .....23333333334
    .......112222223
    ..........111112
    """,
    inks("01234", ASH) | inks("Roy", LAVA[2:5]) | inks("abcde", GOLD) | {"k": OUTLINE},
)
# Each loop is so many frames long, and its eyes shut on the last.
BREATHS = (0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1, 0, 0)
FRAME_MS = 190


def breathing(body: Cel, step: int, waist: int) -> Cel:
    """All above the waist sinks by a pixel on the out-breath."""
    if step == len(BREATHS) - 1:
        body = body | {(x, y): body[x, y - 1] for (x, y), c in body.items() if c == EYE == body[x, y + 1]}
    upper = {(x, y + BREATHS[step]): colour for (x, y), colour in body.items() if y < waist}
    return outlined({at: colour for at, colour in body.items() if at[1] >= waist} | upper)


def pole(step: int) -> Cel:
    """The lamplighter's pole, with its hook and its small flame."""
    hook = stroke((7, -36), (10, -37), (11, -40), (10, -41))
    shaft = outlined(flat(box(7, -35, 1, 34), WOOD[3]) | flat(hook | box(7, -39, 1, 5), GOLD[3]))
    return shaft | moved(flame(2.2, 7, step / 7, LAVA[3:]), 7, -39)


def grandmother(step: int) -> Cel:
    return pole(step) | breathing(GRANDMOTHER, step, -9)


def baker(step: int) -> Cel:
    loaf = part(oval(9, -16, 4.5, 2.4), (OUTLINE, *WOOD[2:]), 1) | flat(
        {(7, -17), (9, -17), (11, -17)}, WOOD[4]
    )
    return breathing(BAKER, step, -9) | moved(loaf, 0, BREATHS[step])


def child(step: int) -> Cel:
    """Pip cannot stand still."""
    return moved(breathing(CHILD, step, -4), 0, -(step in (1, 7)) * 2)


def miller(step: int) -> Cel:
    return breathing(MILLER, step, -11)


def watchman(step: int) -> Cel:
    staff = flat(box(7, -33, 1, 32), WOOD[2]) | flat(stroke((7, -33), (11, -33), (11, -31)), IRON[3])
    bell = flat(box(10, -30, 3, 3) | box(9, -27, 5, 1), GOLD[3]) | {(10 + BREATHS[step] * 2, -26): GOLD[1]}
    return outlined(staff | bell) | breathing(WATCHMAN, step, -9)


def kind_face(blinks: bool) -> Cel:
    half = moved(KIND_HELM, -16, 0)
    if blinks:
        half = {
            (x, y): OUTLINE if c in LAVA[3:5] and -10 < x and 10 < y < 14 else c for (x, y), c in half.items()
        }
    return outlined(recoloured(half, dict(zip(ASH[1:], ASH, strict=False))) | mirrored(half))


def warden(step: int) -> Cel:
    """He is at ease, with his hands on the ground and a face that has stopped frowning."""
    pose, turn = Pose(crouch=4 + BREATHS[step]), step % 7 / 7
    y = pose.crouch - 33
    face = kind_face(step == len(BREATHS) - 1)
    return stacked(
        arm((21, y - 12), (26, -9), False, 1),
        leg((8, y + 14), pose.far_foot, FAR, 1),
        leg((-7, y + 14), pose.near_foot, NEAR, 1),
        moved(boiler(pose, turn), 0, y),
        arm((-17, y - 11), (-23, -9), True, 1),
        moved(face, 6, y - 33),
    )


def warden_and_grandmother(step: int) -> Cel:
    """She sits on his shoulder, with her boots hanging over."""
    seated = {at: colour for at, colour in GRANDMOTHER.items() if at[1] < -6}
    boots = {(x + 4, y - 2): colour for (x, y), colour in GRANDMOTHER.items() if y >= -5}
    rider = moved(pole(step), 0, 3) | outlined(boots | seated)
    return warden(step) | moved(rider, 28, BREATHS[step] - 41)


def warden_with_loaves(step: int) -> Cel:
    crust = (OUTLINE, *WOOD[2:])
    loaves = [
        part(oval(x, y, half, 3), crust, 1) | flat({(x - 2, y - 2), (x, y - 2), (x + 2, y - 2)}, LINEN[3])
        for x, y, half in ((-19, -49, 6), (25, -50, 5.5), (6, -61, 6.5))
    ]
    return warden(step) | moved(stacked(*loaves), 0, BREATHS[step])


def figures() -> Sheet:
    painters = (
        grandmother,
        baker,
        child,
        miller,
        watchman,
        warden,
        warden_and_grandmother,
        warden_with_loaves,
    )
    clips = [
        looped(paint.__name__.replace("_", "-"), [paint(step) for step in range(len(BREATHS))], FRAME_MS)
        for paint in painters
    ]
    return fitted("figures", *clips)


def wick() -> Sheet:
    """Each is held by its middle. A pane fits the village's windows and lanterns."""

    def pane(turn: float) -> Cel:
        glass = {
            (x, y): shade(GOLD, 0.95 - (abs(x + 0.5) + abs(y - 1)) / 22)
            for x, y in sorted(box(-4, -5, 8, 10))
        }
        return glass | moved(flame(2.4, 7, turn, (GOLD[4], WHITE)), 0, 4)

    def great(turn: float) -> Cel:
        return moved(flame(12, 32, turn, (*LAVA[2:], WHITE)), 0, 14)

    def burning(name: str, cels: list[Cel]) -> Clip:
        return looped(name, cels, 80)

    return fitted(
        "wick",
        burning("great", [great(i / 8) for i in range(8)]),
        burning("pane", [pane(i / 8) for i in range(8)]),
        burning(
            "spark", [flat(oval(0.5, 0.5, 2.5, 2.5), GOLD[3]) | glint((0, 0), arm, GOLD[4]) for arm in (3, 5)]
        ),
    )


SHEETS = (figures, wick)
