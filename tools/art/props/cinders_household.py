"""Landmarks of the Cinders from a giant's workbox and kitchen."""

from kit import materials as m
from kit.motifs import rivets
from kit.picture import Picture
from kit.prop import Prop, sheets
from kit.shapes import (
    along,
    around,
    bar,
    blob,
    box,
    curve,
    lathe,
    leaf,
    oval,
    placed,
    polar,
    poly,
    ring,
    spiral,
    star,
    union,
)
from props.cinders_motifs import ENAMEL, GILT, LACQUER, drifts, singe, smoke, soot, twinkle

STEAM = m.Material(m.MARBLE.ramp[2:] + m.MARBLE.ramp[-1:] * 2)


def loom(p: Prop) -> None:
    """It works by itself, at a picture of the sun that is half done."""
    for x in range(-60, 61, 4):
        p.flat(box(x, 100, x + 1, 186 - x * x / 260), m.LINEN, 1.6 if x % 8 else -0.2, -0.6)
    for y in (150, 164):
        p.ball(curve([(-70, y + 2), (0, y - 3), (70, y + 2)], 3), m.TIMBER, 0)
    cloth = blob(
        "-62,116 -62,116 0,110 62,116 62,116 60,60 66,22 66,22 30,17 0,22 -30,16 -66,22 -66,22 -60,60"
    )
    p.flat(cloth, m.AQUA(m.grain(14, 1, 0.9)), -0.6, 0.4)
    rays = star(0, 98, 14, 48, 28)
    p.dye(rays & cloth, m.FIRE, 1)
    p.dye(oval(0, 98, 27) & cloth, m.AMBER, 1.2)
    p.shade(curve("-13,88 0,80 13,88", 2.4) | curve("5,100 10,103 16,100", 2).paired(), -4)
    for y, dye, tone in ((48, m.LINEN, 2.6), (40, m.CRIMSON, 1.6), (31, m.AMBER, 1.6)):
        p.dye(bar([(x, y + (3 if x % 16 else -3)) for x in range(-72, 73, 8)], 4) & cloth, dye, tone)
    for side in (-1, 1):
        p.dye(union(star(side * 54, y, 4, 6, 3) for y in range(62, 112, 13)), m.LINEN, 2)
    for x in (-38, -8, 26, 48):
        p.shade(curve([(x, 76), (x + 1, 46), (x + 3, 16)], 1, 7), -0.9, 1)
    for x in range(-63, 64, 7):
        p.column(bar([(x, 20), (x + 1, 9)], 2, 4), GILT, 0.4)
    singe(p, oval(58, 24, 15, 17))
    post = "11,0 11,10 7,16 7,50 10,58 6,66 7,110 10,118 6,126 6,160 10,168 7,182 4,188 8,195 1,203"
    p.ball(curve("-88,164 -50,180 0,188 50,180 88,164", 8, 14, 8), m.TIMBER, 1)
    for x in (-74, 74):
        p.column(lathe(post).at(x, 0), m.POST, 1.1)
        for y in (57, 117, 167):
            p.column(box(x - 10, y, x + 10, y + 3), GILT, 0.6)
    for x, dye in ((-46, m.CRIMSON), (-23, m.AMBER), (0, m.AQUA), (23, m.LINEN), (46, m.LEAF)):
        y = 194 - x * x // 300
        p.column(box(-6, 0, 6, 15).at(x, y), dye(m.grain(12, 1)), 1.3)
        p.column((box(-8, -1, 8, 2) | box(-8, 14, 8, 17)).at(x, y), m.TIMBER, 1.5)
    soot(p, 10)
    p.flat(curve("-98,30 -104,70 -88,110 -74,122", 1.6), m.CRIMSON, 2)
    for x, radius, dye in ((-98, 18, m.CRIMSON), (96, 15, m.AMBER), (112, 9, m.AQUA)):
        _yarn(p, x, radius, dye)
    for frame, x in zip(p.frames(10, 110), (-46, -37, -14, 14, 37, 46, 37, 14, -14, -37), strict=True):
        frame.flat(curve([(-62, 117), ((x - 62) / 2, 118), (x, 126)], 1.6), m.CRIMSON, 2.4)
        frame.ball(blob(placed("-27,0 -27,0 -12,6 12,6 27,0 27,0 12,-6 -12,-6", x, 127, x / 7)), GILT, 0.8)
        frame.ball(oval(x, 127, 11, 3.4, x / 7), m.CRIMSON(m.twist), 1)
    p.halo(0, 96, 60, "403010")


def _yarn(p: Picture, x: float, radius: float, dye: m.Material) -> None:
    ball = oval(x, radius - 1, radius)
    p.ball(ball, dye, 1)
    inner = oval(x - radius, radius * 1.6, radius * 1.3)
    for step in range(4, round(radius * 2.4), 4):
        p.carve(ring(x - radius, radius * 1.6, step, 1) & inner & ball, 1.2)
        p.carve((ring(x + radius, radius * 1.8, step, 1) & ball) - inner, 1.2)


def needle(p: Prop) -> None:
    """A camel is walking up the thread, to try its luck."""
    thread = LACQUER(m.twist)
    p.ball(curve("22,180 52,190 86,176 92,146 70,136 66,156 96,150 108,110 98,76", 4), thread, 1.6)
    p.ball(
        blob(
            placed("0,0 -4,40 -7,110 -9,128 -17,160 -15,186 0,198 15,186 17,160 9,128 7,110 4,40", 2, 20, -7)
        ),
        m.STEEL,
        1.3,
    )
    eye = blob(placed("0,134 -8,158 -8,178 0,188 8,178 8,158", 2, 20, -7))
    p.dye(poly(placed("-30,116 30,116 30,204 -30,204", 2, 20, -7)) & oval(22, 180, 26, 46), m.AMBER, -0.2)
    p.carve(eye.grown(2), 1.4)
    p.cut(eye)
    p.shade(bar(placed("-2,50 -4,112", 2, 20, -7), 1.6), 2)
    for x, y, turn, glass in (
        (-22, 46, 122, m.AQUA),
        (-34, 38, 150, m.AMETHYST),
        (28, 46, 62, m.PATINA),
        (38, 36, 34, GILT),
    ):
        p.flat(bar([(x, y), polar(28, turn, x, y)], 1.8), m.STEEL, 2.4)
        p.ball(oval(*polar(30, turn, x, y), 5.5), glass, 1.3)
    for x, across in ((-26, 21), (32, 21), (-11, 20), (18, 20), (3, 15)):
        p.ball(oval(x, 26, across, 28), m.CRIMSON(m.mottle(2, 0.5)), 1.1)
    for turn in (172, 205, 250, 295, 335, 8):
        p.slab(leaf(6, 53, 22 if abs(turn - 270) > 40 else 15, turn, 0.42), m.LEAF(None), 1)
    p.slab(box(-22, 16, -8, 29), m.AZURE, 1)
    p.flat(union(bar([(x, 28), (x, 31)]) | bar([(x, 14), (x, 17)]) for x in (-19, -15, -11)), m.LINEN, 2)
    p.column(box(-108, 6, -72, 60), m.CRIMSON(m.grain(30, 1, 2)), 1.2)
    for y in (3, 61):
        p.ball(oval(-90, y, 24, 6), m.TIMBER, 1.5)
    p.hollow(oval(-90, 63, 5, 2), m.NIGHT)
    p.ball(curve("-76,58 -78,84 -62,112 -26,140 4,168 22,180", 4), thread, 1.6)
    thimble = lathe("19,0 17,8 15,32 9,41 0,43").at(88, 0)
    p.column(thimble, m.BRASS, 0.9)
    dimples = (box(0, 0, 2, 2).at(x + y % 2 * 2, y) for x in range(72, 104, 5) for y in range(13, 40, 5))
    p.carve(union(dimples) & thimble.grown(-2), 1.4)
    p.column(box(68, 5, 108, 9), m.BRASS, 1.5)
    soot(p, 9)
    drifts(p, -110, 110)
    frames = p.frames(6, 160)
    for beat, frame in enumerate(frames):
        _camel(frame, -43, 130, polar(3, beat * 60)[0])
    twinkle(frames, 13, 206, 12)
    twinkle(frames, 9, 104, 8, 3)
    p.gleam(eye.edge(2), "405058", 2)
    p.halo(22, 180, 46, "383018")


def _camel(p: Picture, x: float, y: float, stride: float) -> None:
    hide = m.AMBER(m.mottle(3, 0.5))
    for u, step, tone in ((-8, -stride, -1), (8, stride, -1), (-10, stride, 0.4), (6, -stride, 0.4)):
        p.slab(bar(placed([(u, 17), (u + step / 2 + 1, 8), (u + step, 1)], x, y, 38), 5, 2.4, 3), hide, tone)
    body = "-14,16 -14,25 -8,34 -3,28 2,34 8,25 13,23 14,36 19,40 27,36 26,32 20,32 18,19 8,13 -6,13"
    p.ball(blob(placed(body, x, y, 38)) | bar(placed("-14,22 -18,14", x, y, 38), 2), hide, 0.7)
    p.slab(poly(placed("-7,28 1,28 2,17 -8,17", x, y, 38)), m.AQUA, 0.6)
    p.flat(oval(*placed("20,37", x, y, 38)[0], 1.1), m.NIGHT, -3)


def kettle(p: Prop) -> None:
    """It has been on the boil since the fire, and its gauge is in the red."""
    p.column(lathe("22,0 34,8 35,20 28,30"), m.COPPER, 0.2)
    for side in (-1, 1):
        p.ball(
            (curve("40,30 58,18 54,4", 7, 5) | bar(spiral(61, 7, 7, 1, 1.1, 180), 4, 3)).facing(side),
            m.IRON,
            0.8,
        )
    p.ball(curve("-46,104 -58,146 -34,182 0,190 34,182 54,146 46,104", 6), m.BRASS, 0.8)
    p.ball(curve("-30,184 0,191 30,184", 11, 15, 11), LACQUER(m.flutes(5)), 1)
    p.ball(curve("52,56 80,68 88,100 104,122", 32, 20, 14, 11), ENAMEL, 0.5)
    p.ball(bar("98,126 110,117", 6), GILT, 0.8)
    body = lathe("46,26 66,38 71,62 62,94 44,114 30,120")
    p.ball(body, ENAMEL, 0.7)
    p.dye(curve("-70,50 -36,40 0,37 36,40 70,50", 5) & body, m.LINEN, 1.4)
    p.dye(curve("-54,106 0,100 54,106", 3) & body, m.LINEN, 1.4)
    for x, y, size in (
        (-48, 74, 6),
        (46, 74, 6),
        (-30, 56, 3.5),
        (30, 56, 3.5),
        (-30, 89, 3.5),
        (30, 89, 3.5),
    ):
        p.dye(union(oval(u, v, size * 0.55) for u, v in around(5, size, x, y)), m.LINEN, 1.8)
        p.dye(oval(x, y, size * 0.45), m.AMBER, 1)
    for x, y in ((-60, 56), (58, 92), (16, 110)):
        p.dye(oval(x, y, 4, 3).rough(2, 3) & body, m.CHAR, -1)
    p.ball(oval(0, 70, 20), GILT, 0.4)
    p.hollow(oval(0, 70, 16), m.LINEN, 2.4)
    p.flat(ring(0, 70, 14, 5) & poly("0,70 10,90 24,80 20,58"), m.CRIMSON, 1.4)
    p.flat(union(bar(placed("10,0 13,0", 0, 70, turn)) for turn in range(90, 220, 30)), m.NIGHT)
    for x in (-47, 47):
        p.ball(oval(x, 108, 6), GILT, 0.6)
    p.dye((body - body.at(0, 9)).rough(3, 4) & body, m.CHAR, 0.6)
    soot(p, 7)
    drifts(p, -84, 70)
    # The fire is shut in a stove, since open flames on the floor would look like a danger.
    p.flat(union(oval(x, 16, 3.4) for x in range(-22, 23, 11)), m.AMBER, 1.6, -0.6)
    p.ball(ring(-108, 19, 8, 3), m.LINEN, 1.6)
    p.ball(oval(-90, 3, 22, 4), m.LINEN, 1)
    p.column(lathe("7,5 14,12 17,30").at(-90, 0), m.LINEN, 1.8)
    p.dye(box(-106, 20, -73, 24), m.CRIMSON)
    p.flat(oval(-90, 30, 17, 3.4), m.LINEN, 3)
    p.flat(oval(-90, 30, 14, 2), m.RUST(None), 0)
    frames = p.frames(6, 90)
    smoke(frames, "106,126 112,150 102,180 84,214", 14, STEAM)
    for frame, lift, tilt in zip(frames, (0, 4, 6, 0, 3, 1), (0, 6, -4, 0, -6, 2), strict=True):
        if lift > 2:
            frame.ball(oval(tilt * 5, 123, 11, 5).rough(2, 3), m.FROST, 1.6)
        frame.ball(blob(placed("-33,0 -22,11 0,16 22,11 33,0 0,-1", 0, 119 + lift, tilt)), ENAMEL, 1)
        frame.ball(bar(placed("-33,0 33,0", 0, 119 + lift, tilt), 4), GILT, 0.6)
        frame.ball(oval(*polar(21, 90 + tilt, 0, 119 + lift), 7), LACQUER, 1.4)
        frame.flat(bar([(0, 70), polar(13, 15 + tilt * 3, 0, 70)], 3, 1), m.NIGHT, -2)
    p.halo(0, 16, 46, "402008")


def candle(p: Prop) -> None:
    """A candle that is mostly bomb, and has just seen how short its fuse is."""
    wax = m.Material(m.LINEN.ramp, None, 1)
    p.ball(ring(92, 44, 20, 7) | curve("62,16 80,18 92,27", 7), m.BRASS, 0.9)
    p.column(lathe("50,0 44,5 30,9 34,14"), m.BRASS, 0.2)
    p.ball(oval(-3, 26, 80, 19), m.BRASS(m.flutes(9)), 0.5)
    p.hollow(oval(-3, 33, 80, 13), m.BRASS, -0.4)
    p.ball(ring(-3, 33, 82, 3.5, 15), m.BRASS, 1.5)
    soot(p, 7)
    p.ball(oval(-4, 84, 62), m.Material(m.IRON.ramp, m.mottle(8, 0.4), 2), -0.1)
    p.dye(curve("-66,58 -36,42 -4,38 28,42 58,58", 9) & oval(-4, 84, 62), m.CRIMSON, 1.4)
    rivets(p, [(x, y) for x, y, _ in along("-58,54 -36,42 -4,38 28,42 52,54", 11)], 1.7)
    p.flat(curve("-58,80 -56,96 -50,108", 2, 5, 2), m.FROST, 2)
    for x, radius in ((-20, 12), (14, 14)):
        p.ball(oval(x, 86, radius, radius * 1.2), wax, 2.6)
        p.flat(oval(x + 4, 92, 5, 6), m.NIGHT, -3)
        p.flat(oval(x + 5, 94, 1.6), m.FIRE, 3.5)
    p.carve(bar("-18,57 -12,61 -6,57 0,61 6,57 12,61", 3), 4)
    p.ball(blob("42,96 42,96 37,82 42,77 47,82"), m.AQUA, 1.8)
    p.column(box(-27, 136, 19, 172), wax, 1.2)
    drips = (
        (-46, 126, 108),
        (-34, 134, 116),
        (-20, 138, 122),
        (-5, 138, 112),
        (10, 138, 122),
        (25, 134, 114),
        (38, 126, 106),
    )
    runs = union(
        bar([(x, top), (x + (x + 4) / 14, end)], 9, 5, 7) | oval(x + (x + 4) / 14, end, 4)
        for x, top, end in drips
    )
    p.ball(runs | curve("-46,127 -26,139 -4,141 18,139 38,127", 8, 15, 8), wax, 1.6)
    p.ball(
        union(bar([(x, 170), (x, end)], 7, 6) for x, end in ((-27, 152), (-15, 160), (2, 150), (18, 158)))
        | oval(-4, 171, 26, 6),
        wax,
        2,
    )
    p.hollow(oval(-4, 173, 18, 3.4), m.AMBER, 2)
    p.ball(curve("-74,27 -72,16 -73,6", 10, 5, 7) | oval(-74, 2, 15, 5) | oval(-66, 29, 13, 4), wax, 1.2)
    p.ball(curve("-4,173 -2,188 10,196 24,192", 6), m.ROPE, 1)
    p.dye(oval(24, 192, 9), m.CHAR)
    drifts(p, -44, 90)
    for beat, frame in enumerate(p.frames(6, 70)):
        frame.luminous(star(28, 193, 7, 15 + beat % 2 * 5, 7, beat * 19), m.FIRE, 0.5, 4)
        for i in range(12):
            age = (beat + i * 5) % 6
            streak = placed([(17 + age * 4, 0), (22 + age * 3.4, 0)], 28, 193 - age * age / 3, i * 23 - 70)
            frame.flat(bar(streak, 1.8 if age < 3 else 1), m.FIRE, 4 - age * 0.6)
    p.halo(28, 192, 52, "704018")


SHEETS = sheets(loom, needle, kettle, candle)
