"""Landmarks of the open mountain."""

from kit import materials as m
from kit.motifs import boulder, flame, grass, vary, wheel
from kit.picture import Picture
from kit.prop import Prop, sheets
from kit.shapes import (
    along,
    arch,
    around,
    bar,
    beam,
    blob,
    curve,
    lathe,
    leaf,
    oval,
    placed,
    points,
    polar,
    poly,
    ring,
    spiral,
    spline,
    star,
    union,
)
from props.forge_stock import (
    CORAL,
    ENAMEL,
    GOLD,
    INDIGO,
    PAPER,
    SCARLET,
    SNOW,
    bow,
    patch,
    twinkle,
    window,
)


def _top_hat(p: Picture, x: float, y: float, turn: float) -> None:
    p.ball(oval(x, y, 23, 6, turn), m.AMETHYST, -0.4)
    p.ball(poly(placed("-12,0 0,-2 12,0 15,28 -15,28", x, y, turn)), m.AMETHYST, -0.2)
    p.slab(curve(placed("-11,5 0,3 11,5", x, y, turn), 5), GOLD, 0.8)
    p.slab(oval(*placed("0,28", x, y, turn)[0], 15, 4, turn), m.AMETHYST, 0.8)


def kite(p: Prop) -> None:
    """Its tail has caught a hat. The flier's boots are still by the reel."""
    boulder(p, -74, 8, 22, m.STONE, 0.4)
    p.coat(m.MOSS, 0.7)
    p.slab(beam("-92,0 -76,44", 6) | beam("-58,0 -76,44", 6), m.POST, 0.4)
    p.ball(oval(-76, 42, 15), m.ROPE, 0.8)
    wheel(p, -76, 42, 19, 6, SCARLET)
    for heel, turn in ((-34, 0), (-12, -12)):
        p.ball(blob(placed("-6,0 -6,0 -7,24 -7,24 5,24 5,24 5,10 14,6 14,0 14,0", heel, 1, turn)), GOLD, 0.6)
    grass(p, -108, 10, 11)
    flown = p.swaying(-72, 58)

    def sail(path: str) -> list[tuple[float, float]]:
        return placed(path, 84, 112, 28)

    tail = [*sail("0,-84"), *points("140,14 164,12 178,34 172,62 182,84")]
    flown.flat(curve(tail, 2), SNOW, 1)
    for i, (x, y, heading) in enumerate(along(tail, 19)[1:-1]):
        cloth = (SNOW, GOLD, m.AQUA)[i % 3]
        flown.slab(poly(placed("-5,10 5,10 -5,-10 5,-10", x, y, heading)) | oval(x, y, 2.4), cloth, 1.2)
    _top_hat(flown, 181, 88, -24)
    for side in (-1, 1):
        x, y = sail(f"{side * 58},0")[0]
        for i, cloth in enumerate((SCARLET, SNOW, m.AQUA)):
            flown.slab(
                curve(
                    [(x, y), (x + 8 - i * 4, y - 12), (x + 10 - i * 7, y - 22), (x + 18 - i * 9, y - 32)],
                    2,
                    4,
                    1,
                ),
                cloth,
                0.8,
            )
    whole = poly(sail("0,56 27,26 60,0 26,-40 0,-86 -26,-40 -60,0 -27,26"))
    for corner, cloth in (
        ("0,60 -64,0", GOLD),
        ("0,60 64,0", m.AZURE),
        ("0,-90 -64,0", m.AZURE),
        ("0,-90 64,0", GOLD),
    ):
        flown.ball(poly(sail("0,0 " + corner)) & whole, cloth(m.mottle(9, 0.4)), 0.9)
    flown.dye(whole.edge(4), INDIGO, -1.6)
    flown.ball(bar(sail("0,60 0,-88"), 3) | bar(sail("-63,0 63,0"), 3), m.TIMBER, 1.4)
    for x, y in around(9, 23, 84, 112):
        flown.ball(oval(x, y, 10), SNOW, 0.8)
    flown.ball(oval(84, 112, 23), SNOW, 1.8)
    for x, y in sail("-14,-6 14,-6"):
        flown.ball(oval(x, y, 8), CORAL, 1.6)
    flown.flat(curve(sail("-15,7 -10,11 -5,7"), 2) | curve(sail("15,7 10,11 5,7"), 2), INDIGO, -2)
    flown.flat(ring(*sail("0,-10")[0], 4.4, 2.6), SCARLET, -1)
    patch(flown, *sail("-9,-48")[0], 6, 40, SCARLET)
    flown.flat(
        curve("0,0 26,14 46,38 58,66", 2) | bar([*sail("-40,0"), (58, 66), *sail("-14,-60")]), m.LINEN, 2
    )
    for beat, frame in enumerate(p.frames(4, 110)):
        for i, (x, y) in enumerate(points("-112,176 -104,122 6,46")):
            gust = [
                *((x + u, y + polar(2, u * 9)[1]) for u in range(0, 36, 6)),
                *spiral(x + 40, y + 8, 8, 3, 1, -90),
            ]
            start = (beat + i) % 4 * 5
            frame.flat(bar(gust[start : start + 14], 1, 2, 1), SNOW, 1)


def balloon(p: Prop) -> None:
    """A sheep has it to itself."""
    boulder(p, -8, 4, 13, m.STONE, 0.4)
    boulder(p, 16, 2, 9, m.STONE)
    p.coat(SNOW, 0.8)
    p.column(beam("2,0 0,20", 5), m.POST, 0.8)
    up = p.swaying(0, 16)
    up.flat(curve("0,0 4,8 0,20", 2), m.ROPE, 1.4)
    side = spline("17,82 34,98 64,124 78,158 70,194 42,218 0,226")
    envelope = lathe(side, smooth=False)
    up.ball(envelope, GOLD(m.mottle(9, 0.4)), 1)
    for share, cloth in ((0.9, m.AQUA), (0.7, SNOW), (0.44, SCARLET), (0.15, SNOW)):
        gore = lathe([(x * share, y) for x, y in side], smooth=False)
        up.dye(gore, cloth)
        up.shade(gore.edge(), -0.9)
    up.dye(bow(0, 158, 80, 9, 15) & envelope, INDIGO, -0.8)
    for x in range(-60, 61, 20):
        y = 149 + x * x / 700
        up.flat(star(x, y, 5, 5.4, 2.4), m.AMBER, 2.4)
    for x in range(-60, 61, 24):
        up.slab(bow(x, 141 + x * x / 700, 12, 8, 2.4) & envelope.grown(1), GOLD, 1.2)
    for x, y, size, turn, cloth in (
        (-38, 188, 11, 15, m.AZURE),
        (36, 180, 9, -20, ENAMEL),
        (46, 192, 6, 10, m.MAGENTA),
        (18, 114, 8, 30, m.AZURE),
    ):
        patch(up, x, y, size, turn, cloth)
    up.light(0, 88, 44, 2)
    up.flat(
        union(bar([(x * 0.7, 44), (x * 0.62, 82), (x * 1.7, 116)]) for x in (-32, -22, 22, 32)), m.ROPE, 1.4
    )
    up.ball(bow(0, 83, 19, 3, 5), m.TIMBER, 0.8)
    flame(up, 0, 68, 16, 0, m.AMBER)
    up.column(lathe("3,63 7,69"), m.BRASS)
    up.ball(union(oval(x, y, 7) for x, y in points("-12,48 -4,53 6,52 14,48")), SNOW(m.mottle(2)), 1.4)
    up.ball(
        oval(23, 54, 9, 6, -25) | leaf(18, 58, 11, 170, 0.45) | leaf(22, 59, 10, 50, 0.45), m.CHAR(None), 1.6
    )
    up.ball(oval(19, 61, 4.4, 3.4), SNOW, 2)
    up.flat(oval(24, 56, 2), SNOW, 4)
    up.column(lathe("19,18 24,26 25,43"), PAPER(m.courses(6, 3)), 0.4)
    up.ball(bow(0, 44, 25, 2, 5), m.ROPE, 0.8)
    for x in (-28, 28):
        up.ball(blob("0,40 -3,34 -6,24 0,20 6,24 3,34").at(x, 0), m.LINEN, 0.6)
    for i, (u, v, _) in enumerate(along("-72,134 -66,94 -48,62 -26,46", 11)[1:]):
        up.slab(poly([(u, v + 4), (u + 1, v - 4), (u - 11, v - 4)]), (SCARLET, GOLD, m.AQUA)[i % 3], 1)
    up.flat(curve("-72,134 -66,94 -48,62 -26,46"), m.ROPE, 1)
    p.halo(0, 96, 50, "402c10")


def frozen_tower(p: Prop) -> None:
    """A tower like a candle, with ice for its wax and a snuffer for its roof, lifted off the last flame."""
    for foot, size, heading in ((-72, 74, 104), (70, 56, 74)):
        for turn, share in ((-20, 0.7), (0, 1), (26, 0.6)):
            block = poly(
                placed(
                    "0,-0.17 0.86,-0.2 1,-0.08 0.96,0.14 0.8,0.2 0,0.17",
                    foot,
                    6,
                    heading + turn,
                    size * share,
                )
            )
            p.slab(block, m.AQUA(m.facets(11, 1.8)), 0.4, 3)
    for side in (-1, 1):
        p.slab(
            (poly("30,10 66,10 60,52 32,92") - arch(48, 0, 7, 50)).facing(side),
            m.MARBLE(m.courses(13, 8)),
            -0.6,
            2,
        )
    arm = curve("32,104 58,120 76,156 76,196 52,216", 8, 6, 5) | bar(spiral(60, 158, 15, 2, 1.4), 4, 2)
    p.ball(arm, m.STEEL, 0.8)
    tower = lathe("48,10 40,50 35,110 35,150")
    p.column(tower, INDIGO(m.courses(13, 8)), 0.4)
    p.stain(m.FROST, 0.3, tower)
    p.slab(arch(0, 16, 18, 48, pointed=True), m.MARBLE(m.flutes(5)), 0.6, 2)
    p.flat(arch(0, 16, 13, 40, pointed=True), m.AQUA(m.facets(7)), -0.4, -2)
    window(p, arch(-4, 82, 6, 22, pointed=True), m.MARBLE)
    p.column(lathe("35,134 47,144 47,156", smooth=False), m.MARBLE(m.courses(11, 7)), 0.2)
    drips = ((-44, 78), (-33, 44), (-21, 56), (-8, 26), (6, 38), (20, 72), (33, 48), (43, 104))
    wax = union(
        bar(
            [(x, 158), (x * 0.92, 158 - long * 0.5), (x * 0.9, 162 - long), (x * 0.9, 158 - long)],
            14,
            7,
            6,
            9,
        )
        for x, long in drips
    )
    crown = blob("-50,150 -46,170 -30,166 -10,160 14,160 34,164 48,158 50,146 0,142")
    p.ball(wax.at(0, -6) | crown, m.FROST, 1.4)
    p.ball(lathe("3,160 5,166 13,171 15,176"), m.IRON, 0.4)
    p.ball(blob("-116,-4 -100,14 -70,16 -44,30 -16,18 16,16 48,30 80,16 104,14 118,-4"), SNOW, 0.4)
    for crest in (-84, -30, 34, 70):
        p.shade(curve([(crest, 14), (crest + 12, 8), (crest + 28, 6)], 1, 3, 1), -1)
    frames = p.frames(4, 160)
    for beat, frame in enumerate(frames):
        flame(frame, 0, 176, 24, beat)
    twinkle(frames, points("-40,88 20,96 38,58 -22,152 82,50 -86,64"), m.FROST)
    roof = p.swaying(50, 216)

    def lifted(path: str) -> list[tuple[float, float]]:
        return placed(path, -22, -20, -40)

    cone = blob(lifted("-34,0 -34,0 -16,20 -6,42 0,54 6,42 16,20 34,0 34,0 0,-5"))
    roof.ball(cone, m.AZURE(m.scallops(7, 5)), 0.8)
    roof.ball(curve(lifted("-35,0 0,-5 35,0"), 6) | oval(*lifted("0,55")[0], 5), SNOW, 1)
    for x, y in lifted("-32,-3 12,-7 21,-6 31,-3"):
        roof.column(bar([(x, y), (x, y - vary(x, y, 8, 16))], 4, 2), m.FROST, 1.2)
    p.halo(-4, 92, 30, "403010")
    p.halo(0, 184, 44, "583010")
    for x in (-76, 74):
        p.halo(x, 32, 44, "0c2c3c")


SHEETS = sheets(kite, balloon, frozen_tower)
