"""The portraits of all who speak, 48 pixels square and facing right.

Each mood is a clip of three frames: at rest, with the mouth open, and blinking.
"""

from collections.abc import Callable
from dataclasses import dataclass

from kit.cel import Cel, mirrored, moved, outlined, stacked, strip
from kit.palette import ASH, CLOAK, GOLD, ICE, IRON, LAVA, OUTLINE, SCARF, WHITE, WOOD, Colour, inks
from kit.sheet import Sheet, looped
from subjects.figures_brush import Area, Ramp, box, flat, oval, part, polygon, stroke

SIDE = 48
MOODS = ("calm", "glad", "cross", "sad", "startled")

FAIR = ("8a4a56", "d08c80", "f5b896", "ffdcb8")
TAN = ("6a3440", "b06e58", "d9986c", "f0bc8c")
BROWN = ("3a1c2c", "74402f", "9c5e3c", "bf8050")
SILVER = ("55507a", "9a96b8", "d0cee0", "f4f2f8")
PLUM = ("2c1a4e", "54307a", "7e48a0", "a874c4")
LINEN = ("6a5a78", "b8aab8", "e6dcd8", "fff8ec")
GREEN = ("16342e", "2c5c44", "4a8654", "80b46c")
YELLOW = ("7a3c1c", "c8802c", "f0b840", "ffe088")
GINGER = ("5e2420", "a8442a", "dc7034", "f8a050")
NAVY = ("12163a", "24306c", "38509c", "5c7cc8")
FLAX = ("5a4434", "a08458", "ccb07c", "ecdcac")
ROSE = ("5e2040", "a03c58", "d0606c", "f09490")
BLUSH = "f08c84"

INK = {"k": "24142e", "W": WHITE, "w": "d8d4e8", "m": "5e1030", "t": "e86a70"}
EYES = strip(
    """
    calm  glad  cross sad   startled shut
    ..... ..... ..... ..... .kkk.    .....
    kkkkk ..... kk... ...kk kWWWk    .....
    wWkWk .kkk. wkkkk .kkkk WWkWW    .....
    .Wkkk kk.kk wWkkw kWkWk WWkWW    k...k
    .wkk. k...k .wkk. .wkkw .www.    .kkk.
    """,
    INK,
)
# How far each brow's outer and inner end lie above the eye.
BROWS = {"calm": (2, 3), "glad": (2, 3), "cross": (4, 0), "sad": (1, 4), "startled": (4, 5)}
MOUTHS = strip(
    """
    calm     glad     cross    sad      startled
    ........ m......m ........ ........ ...mm...
    .m...... .mmmmmm. ...mmmm. ..mmmm.. ..mmmm..
    ..mmmmm. .mWWWWm. .mm....m .m....m. ..mttm..
    ........ ..mmmm.. ........ ........ ...mm...

    calm+    glad+    cross+   sad+     startled+
    ........ mmmmmmmm ..mmmmm. ........ ..mmmm..
    .mmmmmm. mWWWWWWm .mWWWWWm ..mmmm.. .mmmmmm.
    ..mttmm. .mmttmm. .mmmmmmm .mmttmm. .mmttmm.
    ...mmm.. ..mmmm.. .mmttmm. .m....m. ..mmmm..
    """,
    INK,
)
# The hero's eyes shine from within the hood, and the Warden's from within the helm.
LIGHTS = strip(
    """
    calm   glad   cross  sad    startled shut
    ...... ...... ...... ...... .2222.   ......
    .2332. ...... ...... ...... 234432   ......
    234432 .2332. 22.... ....22 344443   ......
    234432 234432 3432.. ..2332 344443   ......
    233332 33..33 344322 223442 344443   ......
    223322 22..22 233332 233332 233332   2....2
    122221 1....1 122221 122221 122221   122221
    .1111. ...... .1111. .1111. .1111.   ......
    """,
    inks("1234", ICE),
)


@dataclass(frozen=True)
class Face:
    mood: str
    speaks: bool = False
    blinks: bool = False


def eyes(face: Face, y: int, brow: Colour, width: int = 1) -> Cel:
    eye = EYES["shut" if face.blinks and face.mood != "glad" else face.mood]
    # A slant is mirrored, but a gaze is not.
    far = moved(mirrored(eye), 5, 0) if face.mood in ("cross", "sad") else eye
    outer, inner = BROWS[face.mood]
    brows = stroke((18, y - outer), (23, y - inner), width=width)
    brows |= stroke((30, y - inner), (35, y - outer), width=width)
    return stacked(moved(eye, 19, y), moved(far, 30, y), flat(brows, brow))


def mouth(face: Face, y: int) -> Cel:
    return moved(MOUTHS[face.mood + "+" * face.speaks], 23, y)


def nose(y: float, size: float, skin: Ramp) -> Cel:
    area = oval(28, y, size, size)
    under = {(x, v + 1) for x, v in area} | {(x - 1, v) for x, v in area if v >= y - 1}
    return flat(under, skin[1]) | flat(area, skin[2]) | flat(box(28, int(y) - 1, 2, 1), skin[3])


def cheeks(y: int, colour: Colour) -> Cel:
    return flat(oval(19.5, y, 2.6, 1.6) | oval(35, y, 2, 1.6), colour)


def bust(ramp: Ramp, half: float = 19) -> Cel:
    return part(oval(24, 51, half, 12), ramp, 4)


def head(area: Area, skin: Ramp, ear: int) -> Cel:
    hollow = flat(box(12, ear - 1, 1, 3), skin[1])
    return stacked(part(area, skin, 3), part(oval(12.5, ear, 2.2, 3), skin, 1), hollow)


def grandmother(face: Face) -> Cel:
    taper = flat(stroke((4, 11), (25, 2)), GOLD[2]) | flat(box(25, 1, 2, 2), GOLD[4])
    bun = part(oval(14, 7.5, 7, 6), SILVER) | flat(stroke((11, 8), (13, 5), (17, 5)), SILVER[1])
    hair = oval(24, 21, 15.5, 12.5) - polygon((28, 13), (19, 17), (14, 25), (14, 40), (39, 40), (38, 20))
    strands = stroke((24, 11), (17, 14), (12, 21)) | stroke((30, 11), (35, 15))
    rims: Area = set()
    for x in (21.5, 32.5):
        rims |= oval(x, 24.5, 5, 4.6) - oval(x, 24.5, 4, 3.6)
    wrinkles = stroke((22, 32), (21, 35)) | stroke((33, 32), (34, 34)) | stroke((26, 39), (29, 39))
    knit = {(x, 44 + abs(x % 4 - 2)) for x in range(10, 39)}
    return stacked(
        bust(PLUM),
        part(oval(23, 38, 13, 5), PLUM),
        flat(knit, PLUM[3]),
        part(oval(27, 44.5, 2.5, 2.5), GOLD[1:], 1),
        outlined(taper, GOLD[0]),
        bun,
        part(oval(25.5, 26, 13, 13) | oval(26.5, 33, 10, 7.5), FAIR, 3),
        part(hair, SILVER),
        flat(strands, SILVER[1]),
        part(oval(12.5, 27, 2.2, 3), FAIR, 1),
        cheeks(31, BLUSH),
        flat(wrinkles, FAIR[1]),
        flat(rims | stroke((14, 24), (16, 24)), GOLD[1]),
        flat({(x, y) for x, y in rims if y < 23}, GOLD[2]),
        eyes(face, 22, SILVER[0]),
        nose(29.5, 2.6, FAIR),
        mouth(face, 34),
    )


def baker(face: Face) -> Cel:
    cap = oval(15, 8, 8, 6) | oval(25, 6, 9, 5) | oval(34, 8, 7, 5.5)
    pleats = stroke((19, 6), (20, 11)) | stroke((30, 6), (29, 11))
    curls = oval(11, 20, 4, 5) | oval(9, 26, 3.5, 4) | oval(39, 20, 3, 4)
    return stacked(
        bust(ROSE, 22),
        part(polygon((16, 40), (35, 40), (37, 49), (14, 49)), LINEN),
        part(curls, ("140c20", "24142e", "3c2440", "5c3c54")),
        head(oval(25.5, 26, 13, 12) | oval(26, 31, 14, 10), BROWN, 27),
        flat(oval(12, 33, 2.6, 2.6) - oval(12, 33, 1.4, 1.4), GOLD[3]),
        part(cap, LINEN),
        flat(pleats, LINEN[1]),
        part(box(13, 12, 25, 4), LINEN, 1),
        cheeks(30, "b8604c"),
        flat({(34, 29), (35, 28), (36, 29), (35, 30), (37, 28), (33, 31)}, LINEN[2]),
        eyes(face, 22, INK["k"]),
        nose(28.5, 2.2, BROWN),
        mouth(face, 33),
    )


def child(face: Face) -> Cel:
    ribs = {(x, y) for x, y in box(13, 16, 26, 4) if x % 3 == 0}
    tufts = polygon((12, 19), (7, 27), (13, 25), (15, 27), (18, 19)) | polygon((35, 19), (42, 25), (39, 19))
    freckles = {(18, 33), (20, 34), (21, 32), (33, 33), (35, 34), (36, 32)}
    return stacked(
        bust(GREEN, 13),
        head(oval(25.5, 30, 13.5, 12), FAIR, 31),
        part(tufts, GINGER, 1),
        part(oval(25, 18, 14, 12) & box(0, 0, SIDE, 18), YELLOW, 3),
        flat(stroke((15, 12), (35, 12)), SCARF[1]),
        part(oval(21, 4.5, 4, 3.5), LINEN),
        part(box(11, 16, 29, 4), YELLOW, 1),
        flat(ribs, YELLOW[1]),
        cheeks(33, BLUSH),
        flat(freckles, GINGER[1]),
        eyes(face, 26, GINGER[1]),
        nose(31.5, 1.4, FAIR),
        mouth(face, 35),
    )


def miller(face: Face) -> Cel:
    beard = (oval(26, 35, 12, 11) - oval(27, 26, 10, 6)) & box(0, 27, SIDE, 21)
    combed = stroke((19, 37), (21, 42)) | stroke((26, 41), (26, 44)) | stroke((33, 38), (31, 42))
    cap = (oval(24, 13, 15, 9) & box(0, 0, SIDE, 15)) | oval(12, 13, 5, 3)
    return stacked(
        bust(GREEN),
        head(oval(25.5, 24, 12.5, 16), TAN, 25),
        part(beard, FLAX),
        flat(combed, FLAX[1]),
        part(cap, WOOD[:4], 3),
        part(oval(33, 14, 11, 1.8), WOOD[:4], 1),
        flat({(18, 7), (20, 6), (21, 8), (25, 6), (15, 10), (28, 8)}, LINEN[2]),
        eyes(face, 22, FLAX[0], 2),
        nose(28.5, 2.8, TAN),
        mouth(face, 35),
        flat(stroke((31, 37), (42, 33)) | oval(43, 32.5, 2.5, 1.4), YELLOW[3]),
    )


def watchman(face: Face) -> Cel:
    droop = {"sad": 3, "glad": -2, "startled": -3}.get(face.mood, 1) - face.speaks
    whiskers = polygon((28, 31), (21, 31), (13, 34 + droop), (22, 36), (28, 34))
    whiskers |= polygon((28, 31), (34, 31), (43, 34 + droop), (34, 36), (28, 34))
    return stacked(
        bust(NAVY, 21),
        flat(box(26, 44, 2, 2) | box(9, 44, 6, 1) | box(35, 44, 6, 1), GOLD[3]),
        head(oval(25.5, 25, 12.5, 14) | oval(26, 34, 11, 8), TAN, 27),
        part(oval(25, 15, 14, 11) & box(0, 0, SIDE, 15), IRON[1:], 4),
        flat(stroke((28, 6), (29, 12)), ASH[4]),
        part(oval(25, 15.5, 21, 2.6), IRON[1:], 1),
        eyes(face, 23, SILVER[2], 2),
        mouth(face, 36),
        part(whiskers, SILVER, 1),
        nose(29.5, 2.8, (TAN[0], ROSE[1], "e08070", ROSE[3])),
    )


def lights(face: Face, near: int, far: int, y: int) -> Cel:
    eye = LIGHTS["shut" if face.blinks and face.mood != "glad" else face.mood]
    return moved(eye, near, y) | moved(mirrored(eye), far + 6, y)


def hero(face: Face) -> Cel:
    # The hood's point shows the mood as an ear would.
    tip = {"glad": 7, "sad": 30, "startled": 1, "cross": 12}.get(face.mood, 19)
    hood = oval(26, 23, 17, 17) | polygon((24, 6), (12, 8), (1, tip), (11, 21), (20, 24))
    folds = stroke((14, 14), (12, 22), (13, 30)) | stroke((20, 9), (17, 11))
    opening = oval(29.5, 26, 11.5, 11)
    scarf = oval(25, 39.5, 16, 4.5)
    figure = stacked(
        part(hood, CLOAK, 5),
        flat(folds, CLOAK[1]),
        flat(oval(29, 25, 13, 12.5) & hood, CLOAK[3]),
        flat(opening, OUTLINE),
        flat(opening & oval(30, 29, 11, 10), CLOAK[0]),
        lights(face, 22, 32, 21),
    )
    red = (LAVA[0], *SCARF)
    return stacked(
        bust(CLOAK, 15),
        moved(figure, 0, -face.speaks),
        part(polygon((12, 39), (4, 43), (1, 48), (9, 48), (15, 42)), red),
        part(scarf, red),
        flat(stroke((15, 39), (24, 41), (35, 39)), SCARF[0]),
        part(oval(12, 39.5, 3.4, 3.4), red, 1),
    )


def warden(face: Face) -> Cel:
    def whole(half: Area) -> Area:
        return half | {(SIDE - 1 - x, y) for x, y in half}

    iron, gape = ASH[:4], 3 * face.speaks + 2 * (face.mood == "startled")
    horns = whole(polygon((12, 19), (5, 16), (2, 9), (5, 1), (7, 9), (13, 12)))
    helm = whole(polygon((24, 5), (21, 8), (13, 9), (9, 16), (9, 27), (7, 32), (24, 32)))
    curve = {"glad": -3, "sad": 3, "cross": 1}.get(face.mood, 0)
    maw = {(x, y + round(curve * ((x - 23.5) / 11) ** 2)) for x, y in box(13, 33, 22, 3 + gape)}
    jaw = whole(polygon((24, 30), (8, 30), (10, 40 + gape), (18, 43 + gape), (24, 43 + gape)))
    is_cold = face.mood == "sad"
    fire = ICE if is_cold else LAVA[2:]
    glow = dict(zip(ICE, fire, strict=True))
    outer, inner = BROWS[face.mood]
    brows = whole(stroke((12, 18 - outer), (21, 18 - inner), width=2))
    frost = {(x, 9 + y) for x in range(14, 34) for y in range(x * 7 % 3 + 1)} if is_cold else set()
    return stacked(
        part(whole(polygon((0, 34), (9, 38), (24, 38), (24, 49), (0, 49))), IRON[:4]),
        part(horns, GOLD[:4]),
        part(jaw, iron, 3),
        part(helm, (ASH[0], *ASH[2:]), 4),
        flat(box(23, 7, 2, 7), ICE[0] if is_cold else LAVA[3]),
        flat(frost, ICE[3]),
        flat(whole(oval(17.5, 22, 5.5, 5)), OUTLINE),
        {at: glow[colour] for at, colour in lights(face, 15, 27, 18).items()},
        flat(brows, ASH[1]),
        flat(whole({(11, 29), (15, 29), (19, 29)}), ASH[1]),
        outlined({(x, y): ASH[0] if x % 4 == 1 else fire[y % 33 > 0] for x, y in sorted(maw)}),
    )


PAINTERS: tuple[Callable[[Face], Cel], ...] = (hero, grandmother, warden, baker, child, miller, watchman)


def portraits() -> Sheet:
    def framed(cel: Cel) -> Cel:
        return {(x - SIDE // 2, y - SIDE): c for (x, y), c in cel.items() if 0 <= x < SIDE and 0 <= y < SIDE}

    clips = [
        looped(
            f"{paint.__name__}-{mood}",
            [framed(paint(face)) for face in (Face(mood), Face(mood, speaks=True), Face(mood, blinks=True))],
            100,
        )
        for paint in PAINTERS
        for mood in MOODS
    ]
    return Sheet("portraits", (SIDE, SIDE), (SIDE // 2, SIDE), clips)


SHEETS = (portraits,)
