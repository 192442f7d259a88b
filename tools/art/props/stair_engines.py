"""Landmarks of the Long Stair's halls and shafts: things that weigh, blow and turn."""

from kit import materials as m
from kit.motifs import chain, gear, rivets, scatter, vary
from kit.picture import Picture
from kit.prop import Prop, sheets
from kit.shapes import (
    along,
    around,
    bar,
    beam,
    blob,
    box,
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
    star,
    union,
)
from props.forge_stock import GOLD, INDIGO, LUNA, SCARLET, SNOW, bow, gauge, pipe


def _pan(p: Picture, metal: m.Material) -> None:
    for x in (-33, 33):
        chain(p, [(0, -4), (x, -80)], 5, GOLD, 0)
    p.ball(oval(0, -80, 37, 21) - oval(0, -72, 42, 12) & box(-40, -104, 40, -78), metal, 0.6)
    p.ball(bow(0, -79, 36, 5, 4), GOLD, 0.6)
    p.ball(ring(0, -2, 6, 3) | oval(0, -103, 4), GOLD, 0.6)


def great_scales(p: Prop) -> None:
    """The feather outweighs the anvil."""
    p.column(lathe("54,0 52,8 36,14 30,30 34,36 18,44"), m.MARBLE(m.flutes(8)), 0.4)
    p.column(lathe("14,42 11,140"), m.MARBLE(m.flutes(5)), 1)
    for y in (42, 134):
        p.column(lathe("14,0 20,4 14,9").at(0, y), GOLD)
    for side in (-1, 1):
        p.ball(bar(spiral(34, 40, 15, 2, -1.4, 230), 5, 3).facing(side), GOLD, -0.2)
    dial = oval(0, 168, 84) - oval(0, 168, 64) & poly("0,168 -44,70 44,70")
    p.slab(dial.grown(3), GOLD, -0.2, 2)
    p.flat(dial, m.AMBER, 0.6)
    p.dye(dial & box(0, 60, 60, 130), m.AMETHYST, 0.6)
    p.flat(union(bar(placed("74,0 82,0", 0, 168, turn)) for turn in range(250, 291, 5)), SNOW, 3)
    p.column(lathe("8,142 6,190 12,196 4,204 7,212 0,226"), GOLD)
    p.slab(poly(placed("-5,0 5,0 2,-58 5,-60 0,-76 -5,-60 -2,-58", 0, 168, 14)), SCARLET, 0.8)
    for side in (-1, 1):

        def tilted(path: str, side: int = side) -> list[tuple[float, float]]:
            return placed([(x * side, y) for x, y in points(path)], 0, 168, 17)

        for i in range(6):
            root = tilted(f"{12 + i * 6},6")[0]
            p.slab(leaf(*root, 30 - i, 107 - side * (30 + i * 9), 0.3), SNOW, 0.2)
        p.ball(curve(tilted("0,0 30,6 62,-2 84,0 92,9 85,14 82,9"), 14, 10, 7, 5, 3), GOLD, 0.3)
    p.ball(oval(0, 168, 16), GOLD, 0.4)
    p.luminous(oval(0, 168, 10), m.AMBER, 0, 3.4)
    p.dye(oval(0, 168, 10) & box(0, 150, 20, 190), m.AMETHYST)
    low = p.swaying(-79, 140)
    plume = blob("-8,-80 -8,-80 -18,-58 -12,-32 10,-12 10,-12 14,-36 8,-62")
    low.slab(plume - bar("-20,-42 -10,-52", 2) - bar("16,-42 4,-54", 2), SNOW, 1.6, 2)
    low.dye(plume & box(-30, -34, 30, 0).rough(4, 3), m.AQUA, -0.6)
    low.shade(
        union(
            bar([(x - 14, y + 12), (x, y), (x + 14, y + 10)]) for x, y, _ in along("-6,-76 -2,-46 8,-18", 6)
        )
        & plume,
        -1,
    )
    low.flat(curve("-9,-88 -2,-46 8,-18", 2, 1), GOLD, 1.6)
    _pan(low, GOLD)
    high = p.swaying(80, 190)
    anvil = poly(
        "-18,-86 18,-86 16,-76 8,-70 10,-60 24,-54 24,-44 -16,-44 -36,-47 -22,-56 -9,-60 -7,-70 -16,-76"
    )
    high.slab(anvil, m.STEEL(m.mottle()), 0.6, 3)
    _pan(high, m.AMETHYST)
    for x, size in ((68, 1.2), (92, 0.85), (108, 0.55)):
        p.column(lathe(placed("12,0 12,20 4,24 4,27 7,31 2,35", 0, 0, 0, size)).at(x, 0), m.BRASS, 0.8)
    p.halo(0, 168, 50, "282038")


def great_fan(p: Prop) -> None:
    """Someone's washing has blown into its guard."""
    pipe(p, "-30,20 -74,20 -92,34 -94,64", 12, m.COPPER)
    gauge(p, -94, 74, 12, 20)
    p.ball(blob("-68,-6 -58,16 -24,28 -14,50 14,50 24,28 58,16 68,-6"), LUNA(m.mottle(8, 0.5)), -0.2)
    for dx, ink in ((-18, m.AZURE), (0, GOLD), (18, SCARLET)):
        p.hollow(oval(dx, 12, 7), m.IRON)
        p.ball(oval(dx, 12, 5), ink, 1)
    p.ball(ring(0, 126, 98, 9) & box(-110, 20, 110, 126), m.STEEL, -0.2)
    p.hollow(oval(0, 126, 84), m.PATINA(None), -2.8)
    p.shade(union(ring(0, 126, radius, 1) for radius in (30, 48, 66)), 0.9)
    blades = p.turning(0, 126)
    for turn in range(0, 360, 72):
        blade = blob(placed("8,-5 34,-10 62,-18 76,-4 72,22 52,34 30,22 8,5", 0, 0, turn))
        blades.slab(blade, m.FIRE(None), 0.8, 3)
        blades.shade(blade - blade.at(*polar(11, turn - 70)), -1.3)
        blades.dye(blade & ring(0, 0, 68, 6), m.LINEN, 1.2)
        blades.shade(curve(placed("24,-3 44,-6 58,-11", 0, 0, turn), 1, 3, 1), 1.8)
        rivets(blades, placed("24,3 30,7", 0, 0, turn))
    guard = p.front()
    guard.flat(
        union(curve(placed("14,0 50,9 84,0", 0, 126, turn)) for turn in range(0, 360, 30)), m.STEEL, 1.6
    )
    guard.ball(ring(0, 126, 89, 10), LUNA(m.mottle(8, 0.5)), 0.2)
    guard.stain(m.RUST, 0.2, ring(0, 126, 89, 10))
    rivets(guard, around(24, 84, 0, 126), 1.6)
    guard.ball(oval(0, 126, 18), LUNA(None), 0.4)
    guard.ball(oval(0, 126, 10), GOLD, 0.4)
    guard.carve(bar(spiral(0, 126, 7, 1, 1.5)))
    for side in (-1, 1):
        guard.ball(star(side * 93, 126, 8, 11, 8), GOLD)
        guard.ball(oval(side * 93, 126, 4), m.IRON, 1)
    for beat, frame in enumerate(p.frames(4, 90)):
        for turn, cloth in ((140, SCARLET), (118, SNOW), (98, m.AZURE), (64, GOLD)):
            x, y = polar(86, turn, 0, 126)
            wave = [
                (x + u * (x / 150) + polar(u / 7, u * 10 - beat * 90 + turn)[1], y + u * 0.8)
                for u in range(0, 42, 6)
            ]
            frame.column(curve(wave, 3, 6, 2), cloth, 0.8)
        flap = (0, 2, 4, 2)[beat]
        sock = bar([(68, 180), (90, 202 + flap), (104 + flap, 194 + flap)], 12, 13, 12)
        frame.ball(sock, SNOW, 0.8)
        frame.dye(
            union(beam(placed("0,-12 0,12", 68 + u, 180 + u, 45), 4) for u in (0, 7, 14)) & sock,
            SCARLET,
            -0.6,
        )
        frame.dye(oval(108 + flap, 192 + flap, 7), SCARLET, -0.4)


def orrery(p: Prop) -> None:
    y = 124
    p.column(lathe("56,0 54,7 34,13 16,22 22,28 12,36"), GOLD(m.flutes(7)), -0.4)
    for side in (-1, 1):
        p.ball(
            (curve("20,14 52,22 72,48", 8, 6) | bar(spiral(76, 26, 15, 2, 1.3, 120), 5, 3)).facing(side),
            GOLD,
            -0.6,
        )
    p.flat(oval(0, y, 90), INDIGO(m.mottle(16, 0.9)), -2.8)
    p.light(0, y, 80, 2.6)
    for x, v in scatter(70, -86, y - 86, 86, y + 86):
        p.flat(oval(x, v, vary(x, v, 0.6, 1.3)) & oval(0, y, 84), m.FROST, vary(v, x, 0, 3))
    for figure in ("-66,150 -54,160 -44,156 -36,172 -20,178", "34,66 50,74 46,88 64,96"):
        p.flat(bar(figure), INDIGO, 0.6)
        p.flat(union(oval(x, v, 1.6) for x, v in points(figure)), SNOW, 4)
    p.flat(union(ring(0, y, radius, 1) for radius in (38, 56, 74)), GOLD, -0.6)
    p.slab(ring(0, y, 97, 12), GOLD, -0.2, 2)
    p.carve(union(bar(placed("88,0 93,0", 0, y, turn)) for turn in range(0, 360, 6)), 1.6)
    for x, v in around(12, 91, 0, y):
        p.ball(oval(x, v, 7), GOLD, 0.4)
        p.ball(oval(x, v, 4), m.AMETHYST, 0.6)
    outer, inner = p.turning(0, y), p.turning(0, y, back=True)
    gear(inner, 0, 0, 29, m.COPPER, 6)
    for layer, radius, turn, size, stuff in (
        (outer, 76, 30, 16, m.LINEN),
        (outer, 76, 165, 14, m.MAGENTA),
        (outer, 74, 275, 11, m.AQUA),
        (inner, 54, 110, 12, m.AZURE),
        (inner, 54, 220, 9, SCARLET),
        (inner, 40, 335, 7, LUNA),
    ):
        x, v = polar(radius, turn)
        layer.ball(bar([(0, 0), (x, v)], 4, 3), GOLD, 0.4)
        globe = oval(x, v, size)
        layer.ball(globe, stuff, 1)
        if stuff is m.AZURE:
            layer.stain(m.LEAF, 0.55, globe)
            layer.ball(bar([(x, v), (x + 19, v + 6)], 1.4) - globe | oval(x + 19, v + 6, 4), SNOW, 1)
        elif size > 12:
            layer.dye(
                union(bow(x, v + d, size, 2, 3) for d in (-7, 0, 8)) & globe,
                m.COPPER if size > 15 else m.AMETHYST,
            )
        if size > 15:
            hoop = oval(x, v, 30, 9, 18) - oval(x, v + 1, 22, 5, 18)
            layer.slab(hoop - (globe & oval(x - 6, v + 18, 19)), GOLD, 1.4)
    sun = p.front()
    sun.luminous(star(0, y, 12, 31, 19), m.FIRE, 1.4, 3)
    sun.ball(oval(0, y, 20), m.AMBER, 2.2)
    sun.flat(bow(-8, y + 4, 4, 3, 1.5) | bow(8, y + 4, 4, 3, 1.5) | bow(0, y - 7, 7, 4, 1.5), m.AMBER, -2)
    sun.dye(oval(12, y - 4, 3.4, 2.4).paired(), m.FIRE, -0.8)
    p.halo(0, y, 70, "483010")


SHEETS = sheets(great_scales, great_fan, orrery)
