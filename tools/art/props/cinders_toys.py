"""Landmarks of the Cinders that are playthings, grown huge."""

from kit import materials as m
from kit.motifs import rivets, scatter, vary, wheel
from kit.picture import Picture
from kit.prop import Prop, sheets
from kit.shapes import (
    Path,
    Shape,
    along,
    around,
    bar,
    beam,
    blob,
    box,
    curve,
    leaf,
    oval,
    placed,
    points,
    polar,
    poly,
    ring,
    star,
    union,
)
from props.cinders_motifs import ENAMEL, GILT, LACQUER, drifts, lettering, singe, smoke, soot, sparks, tongue


def catapult(p: Prop) -> None:
    """A forked tree on wheels, wound back to fire a pumpkin in racing goggles."""
    wood = m.SANDSTONE(m.bark)
    p.ball(curve("14,178 -30,140 -76,108", 8, 5, 6), LACQUER, 0)
    fork = curve("50,24 52,70 54,104", 30, 23, 26) | curve("54,100 24,128 14,164 14,196", 22, 17, 16)
    p.ball(fork | curve("54,100 84,124 98,158 100,188", 22, 17, 16), wood, 1)
    for x, y in ((14, 199), (100, 191)):
        p.flat(oval(x, y, 7, 4), m.LINEN, 1.2)
        p.shade(ring(x, y, 4.5, 1, 2.5), -1.6)
    p.ball(curve("90,132 104,132 112,142", 5, 2), wood)
    for turn in (20, 95):
        p.slab(leaf(111, 141, 14, turn, 0.55), m.LEAF(None), 1.6)
    for y in range(56, 88, 5):
        p.ball(bar([(41, y), (63, y + 3)], 5), m.AZURE, 0.7)
    for x, y in ((14, 174), (14, 180), (99, 164), (100, 170)):
        p.ball(bar([(x - 8, y), (x + 8, y + 1)], 6), LACQUER, 1.2)
    p.slab(beam("-10,30 42,58", 9), m.TIMBER, -0.3)
    p.ball(curve("-104,40 -80,24 -10,22 60,28 96,44", 12, 17, 12), m.AZURE(m.planks(6)), 0)
    rivets(p, [(x, y) for x, y, _ in along("-98,36 -80,24 -10,22 60,28 92,42", 13)], 1.5)
    p.slab(bar("-92,94 -96,42", 3), m.ROPE, 1)
    wheel(p, -96, 44, 12, 6, m.BRASS)
    singe(p, oval(104, 193, 9, 11))
    soot(p, 20)
    for x, radius in ((-54, 24), (52, 27)):
        wheel(p, x, radius, radius - 2, 8, LACQUER)
        p.slab(ring(x, radius, radius, 3), m.IRON, 1)
    drifts(p, -100, 100)
    p.ball(curve("-68,126 -70,136 -63,141", 7, 4), m.LEAF(None), 0.6)
    for x, across in ((-84, 13), (-52, 13), (-76, 12), (-60, 12), (-68, 9)):
        p.ball(oval(x, 106, across, 23), m.FIRE, 0.9)
    p.slab(curve("-95,114 -70,112 -42,114", 5), m.TIMBER, -1)
    for x in (-66, -49):
        p.ball(oval(x, 113, 8.5), m.BRASS, 1)
        p.luminous(oval(x, 113, 6), m.AQUA, 1, 3.5)
        p.flat(oval(x + 2, 114, 2.2), m.NIGHT, -3)
    p.carve(curve("-64,100 -56,98 -47,101", 2), 3)
    p.ball(blob("-98,116 -100,98 -88,82 -64,79 -56,86 -76,92 -88,104"), m.TIMBER(m.mottle()), 0.3)
    frames = p.frames(4, 90)
    smoke(frames, "101,184 104,196 98,210", 4)
    for frame, sag in zip(frames, (0, 1.5, 0, -1.5), strict=True):
        frame.ball(curve([(-60, 85), (16, 124 + sag), (93, 165)], 7, 4.5, 7), LACQUER, 1.4)
    p.halo(-62, 108, 44, "381c08")


def jack_in_the_box(p: Prop) -> None:
    p.slab(poly("-46,72 -34,86 -82,138 -98,122"), ENAMEL, -0.6, 2)
    p.slab(bar("-46,72 -34,86 -82,138 -98,122 -46,72", 4), GILT, 0)
    p.slab(star(-66, 105, 4, 12, 5, 40), m.LINEN, 1)
    p.flat(poly("-46,72 26,64 52,80 -30,86"), m.NIGHT, -2)
    p.slab(bar("-46,72 -30,86 52,80", 3), GILT, -0.6)
    jack = p.swaying(0, 66)
    for coil in range(0, 50, 9):
        jack.ball(curve("-15,9 0,10 15,5", 3).at(0, coil), m.STEEL, -0.8)
        jack.ball(curve("-15,0 0,-2 15,5", 4).at(0, coil), m.STEEL, 1.4)
    _jester(jack)
    lid = p.front()
    lid.slab(poly("26,0 52,8 52,80 26,64"), ENAMEL(m.planks(7, upright=True)), -1.2)
    lid.slab(poly("-46,4 26,-2 26,64 -46,72"), ENAMEL, 0.3, 2)
    for turn in range(0, 360, 45):
        lid.dye(poly(placed("0,0 60,0 56,23", -10, 35, turn)) & poly("-46,4 26,-2 26,64 -46,72"), m.AQUA, 0.4)
    lid.slab(star(-10, 34, 5, 25, 11, 95), GILT, 1.2, 3)
    lid.ball(bar("26,0 -46,4 -46,72 26,64 26,0 52,8 52,80 26,64", 5), GILT, 0.3)
    for x, y in points("-46,72 26,64 52,80"):
        lid.ball(oval(x, y, 4.5), LACQUER, 1.3)
    soot(lid, 13)
    drifts(lid, -70, 76)
    for beat, frame in enumerate(p.frames(8, 100)):
        x, y = polar(1, beat * -45)
        frame.ball(
            bar([(41, 40), (64, 40), (64 + x * 4, 40 + y * 16), (74 + x * 4, 40 + y * 16)], 4), m.STEEL, 0.8
        )
        frame.ball(oval(79 + x * 4, 40 + y * 16, 7, 5), LACQUER, 1.5)
    p.halo(0, 150, 70, "281820")


def _jester(p: Picture) -> None:
    for side, cloth in ((-1, m.AQUA), (1, GILT)):
        p.ball(curve("10,56 36,52 58,68", 13, 10, 12).facing(side), cloth, 0.3)
        fingers = union(bar([(63, 74), polar(13, turn, 63, 74)], 5) for turn in (-5, 35, 70, 125))
        p.ball((oval(63, 74, 7) | fingers).facing(side), m.LINEN, 1.8)
    for i in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
        p.ball(oval(i * 7, 54 + i * i / 2.5, 6, 9, i * 12), m.LINEN if i % 2 else LACQUER, 1.3)
    p.ball(oval(0, 84, 26, 25), m.LINEN, 2)
    p.dye(oval(18, 80, 5, 4).paired(), m.MAGENTA, 0.6)
    grin = blob("-17,78 -17,78 0,74 17,78 17,78 10,66 0,63 -10,66")
    p.flat(grin.grown(1), m.CRIMSON, 1)
    p.flat(grin, m.NIGHT, -2)
    p.flat((grin - grin.at(0, -4)) - box(3, 60, 7, 80), m.LINEN, 4)
    p.flat(oval(0, 65, 6, 3) & grin, m.CRIMSON, 2)
    p.flat(star(-10, 90, 4, 10, 4.5), m.AZURE, 1)
    p.flat(oval(-10, 90, 4, 4.5), m.LINEN, 4)
    p.flat(oval(-9, 90, 2.4, 3) | curve("5,89 10,92 16,89", 2), m.NIGHT, -3)
    p.ball(oval(0, 82, 5.5), LACQUER, 1.8)
    for path, cloth in (
        ("-12,106 -30,122 -48,120 -56,106", GILT),
        ("12,106 30,122 48,120 56,106", m.AQUA),
        ("0,106 -1,126 8,138 20,138", LACQUER),
    ):
        p.ball(curve(path, 23, 13, 3), cloth, 0.7)
    p.ball(curve("-24,100 0,104 24,100", 7), m.AMETHYST, 1)
    singe(p, oval(58, 103, 5, 8))
    for x, y in ((-57, 101), (25, 136)):
        p.ball(oval(x, y, 5.5), GILT, 1.4)
        p.carve(bar([(x, y - 1), (x, y - 4)]))


def target(p: Prop) -> None:
    """Every arrow but one has missed, and that one went through the apple."""
    p.ball(bar("10,150 22,0", 9), m.POST, -1.2)
    for side in (-1, 1):
        p.ball(bar("22,190 40,90 72,0", 8, 11).facing(side), m.POST, 0.4)
    soot(p, 26)
    p.ball(oval(7, 110, 80), m.AUTUMN(m.grain(9, 1.5)), -0.9)
    for x, y in around(60, 78, 0, 112):
        p.flat(bar([(x, y), polar(vary(x, y, 3, 8), vary(y, x, 0, 360), x, y)]), m.AUTUMN(None), 1.6)
    p.slab(oval(0, 112, 79), m.AUTUMN(m.twist), 1.2, 5)
    for turn in range(10, 360, 30):
        p.ball(bar(placed("70,0 79,0", 0, 112, turn), 3), m.TIMBER, -0.4)
    p.slab(oval(0, 112, 70), m.LINEN(m.mottle(3, 0.5)), 2.2, 2)
    for radius, paint, tone in (
        (58, m.AZURE, -1.4),
        (46, m.LINEN, 1.4),
        (35, m.CRIMSON, -0.8),
        (23, m.LINEN, 1.4),
        (13, m.AMBER, 0.8),
    ):
        p.dye(oval(0, 112, radius), paint, tone)
        p.shade(ring(0, 112, radius, 1), -0.7)
    p.shade(oval(0, 112, 70) - oval(-14, 124, 74), -0.9, 2)
    for x, y in scatter(12, -52, 66, 52, 160):
        p.carve(oval(x, y, 1.3), 2.5)
    singe(p, oval(68, 60, 17, 13, 45))
    for x, y, heading in (
        (-44, 140, 150),
        (-50, 84, 195),
        (36, 156, 50),
        (56, 104, 8),
        (-60, 34, 165),
        (86, 2, 62),
    ):
        _arrow(p, x, y, heading, 46, m.PATINA)
    drifts(p, -90, 100)
    frames = p.frames(8, 90)
    for frame, shake in zip(frames, (4, -3, 2, -1.5, 1, 0, 0, 0), strict=True):
        _arrow(frame, 0, 112, 27 + shake, 104, LACQUER)
        x, y = polar(52, 27 + shake, 0, 112)
        frame.ball(oval(x - 3, y, 8, 10) | oval(x + 3, y, 8, 10), m.Material(m.LEAF.ramp, None, 2), 1.8)
        frame.slab(bar([(x, y + 8), (x + 1, y + 14)], 2), m.TIMBER)
    sparks(frames, [(58, 64), (70, 76), (52, 52)])
    p.halo(0, 112, 34, "483810")


def _arrow(p: Picture, x: float, y: float, heading: float, length: float, feather: m.Material) -> None:
    """Its point is buried at (x, y)."""
    p.carve(oval(x, y, length / 26 + 1), 2.5)
    for vane in ("0.72,0 0.8,0.1 1.02,0.11 0.95,0", "0.72,0 0.8,-0.1 1.02,-0.11 0.95,0"):
        p.slab(poly(placed(vane, x, y, heading, length)).grown(1), feather(m.twist), 1.6)
    p.ball(bar([(x, y), polar(length, heading, x, y)], 2 + length / 40), m.TIMBER(None), 1.2)


_HEART = "0,-1 0,-1 -0.9,0.2 -0.55,0.85 0,0.45 0,0.45 0.55,0.85 0.9,0.2"


def _pip(suit: int, x: float, y: float, size: float, turn: float) -> Shape:
    """A heart, a spade, a diamond or a club."""
    stem = poly(placed("0,0 -0.35,-1.15 0.35,-1.15", x, y, turn, size))
    return (
        blob(placed(_HEART, x, y, turn, size)),
        blob(placed(_HEART, x, y, turn + 180, size)) | stem,
        poly(placed("0,1.1 0.75,0 0,-1.1 -0.75,0", x, y, turn, size)),
        union(oval(u, v, size * 0.43) for u, v in around(3, size * 0.52, x, y, 90 + turn)) | stem,
    )[suit]


def _card_back(p: Picture, corners: Path, tone: float) -> None:
    card = poly(corners)
    p.slab(card, m.LINEN, tone * 3 + 2.6)
    inner = card.grown(-3)
    x, y = inner.grid()
    p.flat(inner, m.CRIMSON, tone)
    p.shade(inner & inner.where(((x + y) % 6 < 1) | ((x - y) % 6 < 1)), 1.6)


def _tent(p: Picture, x: float, y: float, suit: int, pips: int) -> None:
    """Two cards that lean together: the back of one, and the face of the other."""
    _card_back(p, placed("-38,0 -4,4 14,66 -20,62", x, y), -0.6)
    p.slab(poly(placed("-2,-2 34,3 16,67 -20,62", x, y)).grown(-2).grown(2), m.LINEN(m.mottle(8, 0.3)), 2.9)
    ink = m.NIGHT if suit % 2 else m.CRIMSON
    for up in ((0,), (-12, 12), (-17, 0, 17))[pips - 1]:
        p.flat(
            _pip(suit, x + 7 - up * 0.28, y + 32 + up, (13, 9, 7)[pips - 1], 14),
            ink,
            -0.4 if suit % 2 else 1,
            1.6,
        )
    for u, v in ((-11, 56), (25, 9)):
        p.flat(
            lettering("A", x + u, y + v, 6, 14) if pips == 1 else _pip(suit, x + u, y + v, 3, 14), ink, 0.5
        )


def card_house(p: Prop) -> None:
    """The flat cards show their dark backs and lie askew, so that they do not look like floors."""
    for x, suit, pips in ((-68, 3, 2), (0, 0, 1), (68, 1, 3)):
        _tent(p, x, 0, suit, pips)
    _card_back(p, "-94,56 -14,62 12,76 -62,71", -1.1)
    _card_back(p, "-14,63 62,56 92,69 18,76", -1.1)
    for x, suit, pips in ((-34, 2, 3), (34, 3, 1)):
        _tent(p, x, 66, suit, pips)
    _card_back(p, "-58,122 26,129 56,143 -28,137", -1.1)
    singe(p, oval(104, 4, 14, 18))
    singe(p, oval(-102, 8, 7, 10))
    soot(p, 7)
    drifts(p, -110, 110)
    top = p.swaying(0, 132)
    top.column(poly("-36,30 -24,22 -24,62 -36,62"), m.RUST(m.courses(6, 4)), 0.6)
    top.slab(box(-38, 60, -22, 65), m.SANDSTONE, 1)
    _tent(top, 0, 0, 1, 1)
    singe(top, oval(17, 68, 7))
    frames = p.frames(4, 150)
    smoke(frames, "-30,200 -38,210 -56,216 -72,214", 6)
    for beat, frame in enumerate(frames):
        for x, y, long in ((3, 194, 20), (17, 186, 24), (10, 190, 32)):
            tongue(frame, x, y, long, 80, beat * 90 + x * 25)
    p.halo(12, 198, 28, "502808")


SHEETS = sheets(catapult, jack_in_the_box, target, card_house)
