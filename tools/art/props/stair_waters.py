"""Landmarks of the Long Stair's flooded levels."""

from itertools import pairwise

from kit import materials as m
from kit.motifs import chain, crack, crystals, rivets, rubble, vary, vine, wheel
from kit.picture import Picture
from kit.prop import Prop, sheets
from kit.shapes import (
    along,
    arch,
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
    union,
)
from props.forge_stock import (
    BRICK,
    CORAL,
    GOLD,
    PAPER,
    SCARLET,
    SNOW,
    bird,
    bow,
    bubbles,
    fish,
    pipe,
    porthole,
    pour,
    puffs,
    spray,
    window,
)


def _cart(paint: m.Material, ore: m.Material | None) -> Picture:
    """Its pivot is on the rail, between its wheels."""
    cart = Picture()
    if ore:
        for x, y in points("-20,44 20,44 -9,49 9,50 0,45"):
            cart.ball(oval(x, y, 9, 8).rough(1.5, 4), ore(m.facets(5)), 0.6)
    tub = poly("-24,12 24,12 31,42 -31,42")
    cart.slab(tub, paint(m.plates(20, 30)), 0.6, 3)
    cart.stain(m.RUST, 0.3, tub)
    cart.slab(union(beam([(x, 12), (x * 1.2, 42)], 4) for x in (-14, 14)), m.IRON, 0.8)
    cart.log(bar("-32,42 32,42", 6) | bar("-34,13 34,13", 4), m.STEEL)
    for x in (-15, 15):
        cart.flat(oval(x, 9, 8), m.NIGHT)
        wheel(cart, x, 9, 10, 5, m.STEEL)
    return cart


def _kelp(p: Prop, x: int, height: int) -> None:
    frond = p.swaying(x, 0)
    stem = [(polar(4, y * 6 + x)[0], y) for y in range(0, height, 12)]
    for i, (u, v, heading) in enumerate(along(stem, 7)):
        frond.slab(leaf(u, v, 16, heading + (40 if i % 2 else -40), 0.36), m.LEAF(None), vary(u, v, -0.6, 1))
    frond.flat(curve(stem, 2), m.LEAF(None), -0.6)


def mine_cart(p: Prop) -> None:
    """The train ran out of track, and an octopus has taken over as driver."""
    track = "-122,22 -88,48 -44,96 4,134 52,146 78,142"
    posts = [(x, y) for x, y, _ in along(track, 42)][1:]
    for (x, y), (u, v) in pairwise(posts):
        for low in range(4, int(y) - 20, 42):
            high = min(low + 42, y)
            brace = beam([(x, low), (u, high)], 4)
            p.slab(brace if x > 0 and low < 80 else brace | beam([(x, high), (u, low)], 4), m.TIMBER, 0.2)
        p.slab(beam([(x, y - 20), (u, v - 6)], 4), m.TIMBER, 0.4)
    for x, y in posts[:-1]:
        p.column(beam([(x - 2, 0), (x, y - 3)], 8), m.POST, 1.3)
        rivets(p, [(x - 1, v) for v in range(46, int(y) - 6, 42)], 1.6)
    p.column(
        poly("60,0 69,0 72,44 68,38 66,52 62,42") | poly("58,144 66,144 62,98 59,104 56,92 54,106"),
        m.POST,
        0.2,
    )
    for x, y, heading in along(track, 10):
        p.slab(beam(placed("0,-1 0,-9", x, y, heading), 6), m.TIMBER, 1.8)
    p.ball(curve(track + " 90,146 92,158", 4), m.STEEL, 0.8)
    p.coat(m.MOSS, 0.5)
    for path in ("-22,106 -20,88 -24,68", "30,134 32,112 28,92"):
        vine(p, path, size=7)
    p.stamp(_cart(GOLD, m.AQUA), -66, 73, 47)
    chain(p, "-52,106 -42,118", 5)
    driver = Picture()
    driver.ball(oval(0, 58, 17, 20), CORAL, 0.6)
    driver.ball(oval(0, 68, 17, 14) & box(-20, 68, 20, 90) | bar("-19,68 23,68", 4), GOLD, 1)
    driver.luminous(oval(12, 75, 4.5), m.AMBER, 2, 4)
    for x in (-4, 9):
        driver.flat(oval(x, 57, 4.5), SNOW, 4)
        driver.flat(oval(x + 1.5, 57, 2.2), m.NIGHT, -3)
    driver.stamp(_cart(SCARLET, None), 0, 0)
    for arm in ("-12,47 -24,46 -26,32 -18,26 -16,31", "4,46 6,34 0,26 4,21", "14,47 32,50 42,60 38,68 34,64"):
        driver.ball(curve(arm, 8, 6, 2), CORAL, 0.8)
    p.stamp(driver, -2, 132, 26)
    p.halo(-24, 205, 20, "504018")
    rubble(p, -120, 110, 8, m.LICHEN)
    crystals(p, 96, 2, 34, m.AQUA)
    p.halo(96, 16, 40, "104048")
    p.halo(-100, 106, 34, "104048")
    fallen = p.swaying(84, 141)
    chain(fallen, "0,0 0,-16", 6)
    fallen.stamp(_cart(m.AZURE, None), -12, -48, -90)
    for x, height in ((-100, 50), (40, 76), (118, 62)):
        _kelp(p, x, height)
    frames = p.frames(4, 170)
    bubbles(frames, "-104,116 -98,150 -106,190")
    bubbles(frames, "112,110 116,150 108,196")
    for beat, frame in enumerate(frames):
        for i, (x, y) in enumerate(points("-36,40 -12,58 6,30")):
            fish(frame, x, y + (0, 1, 2, 1)[(beat + i) % 4], 8, 0, m.FIRE)


def stone_salmon(p: Prop) -> None:
    for fin in (
        "-52,74 -52,74 -72,62 -96,40 -96,40 -66,42 -54,48 -54,48 -40,32 -18,22 -18,22 -28,52 -38,76 -38,76",
        "-44,156 -44,156 -62,186 -62,186 -38,196 -8,186 -8,186",
        "-58,108 -58,108 -76,112 -72,126 -56,130 -56,130",
        "-30,104 -30,104 -8,96 -8,96 -8,112 -20,126 -20,126",
    ):
        shape = blob(fin)
        p.slab(shape, CORAL, 0.3, 3)
        p.shade(union(bar([(-42, 110), end]) for end in around(56, 120, -42, 110)) & shape, -1.2)
    body = blob(
        "-54,66 -54,66 -62,106 -50,152 -16,186 26,200 60,198 80,186 80,186 56,178 56,178 74,168 74,168 52,154 18,144 -12,128 -30,102 -38,66 -38,66"
    )
    p.ball(body, CORAL(m.scallops(8, 6)), 1.1)
    p.dye(body - body.at(9, -11), m.MARBLE, 0.2)
    p.dye(body - body.at(-7, 10), m.LINEN, 1.4)
    head = blob(
        "28,199 28,199 60,199 82,190 84,180 84,180 74,184 54,178 54,178 72,171 80,175 80,175 74,163 54,153 28,147 28,147 19,172"
    )
    p.ball(head, m.MARBLE(m.crags(16, 0.5)), 1.2)
    p.carve(curve("38,194 32,174 39,154", 2), 1.6)
    p.ball(oval(52, 188, 6.5), GOLD, 1)
    p.flat(oval(53, 188, 3.4), m.NIGHT, -3)
    p.flat(oval(52, 190, 1.2), SNOW, 4)
    p.shade(
        union(
            oval(x, y, 1.6) for x, y in points("-50,130 -44,146 -36,150 -30,166 -16,174 -4,184 8,186 -54,112")
        ),
        -2.2,
    )
    for turn in (262, 246, 230, 214):
        p.slab(leaf(22, 156, 36 - (262 - turn) / 6, turn, 0.26), CORAL, 0.8)
    crack(p, "-22,150 -26,138 -18,128")
    p.slab(poly(placed("-10,0 -13,15 -5,8 0,18 5,8 13,15 10,0", 38, 198, 6)), GOLD, 1.2)
    for x, y, size in ((-74, 36, 19), (12, 40, 22), (-34, 32, 18), (44, 32, 13)):
        p.ball(oval(x, y, size) | poly([(x - size, y), (x - size - 10, 18), (x + size, 18)]), m.MARBLE, 0.2)
        p.carve(bar(spiral(x, y, size - 4, 1, -1.7, 180), 2))
    p.column(lathe("72,0 74,5 92,12 104,26"), m.MARBLE(m.flutes(11)), -0.4)
    for x in range(-91, 92, 26):
        shell = oval(x, 20, 15, 13 - abs(x) / 40)
        p.ball(shell, m.MARBLE, 0.6)
        p.shade(union(bar([(x, 8), end]) for end in around(14, 26, x, 8)) & shell, -1.2)
    p.coat(m.MOSS, 0.4, box(-110, 0, 110, 64))
    frames = p.frames(4, 100)
    pour(frames, "62,177 88,174 104,140 102,84 90,32", m.AQUA, 4, 9, 10)
    spray(frames, 90, 32, 28, m.FROST)
    for beat, frame in enumerate(frames):
        frame.ball(union(oval(x, 33 + (beat + x) % 4, 6) for x in (79, 88, 97, 102)), SNOW, 1.4)
    leap = along("62,34 58,80 44,104 30,86 24,56", 15)
    for (u, v, heading), frame in zip(leap, p.frames(len(leap), 130), strict=True):
        fish(frame, u, v, 10, heading, CORAL)
    p.halo(92, 60, 56, "0c2838")


def water_wheel(p: Prop) -> None:
    p.slab(box(-112, 0, -10, 100), m.LICHEN(m.courses(14, 8)), -0.4)
    p.column(box(-104, 170, -88, 212), BRICK)
    loft = poly("-116,100 -6,100 -6,150 -61,204 -116,150")
    p.slab(loft, m.LINEN(m.mottle()), 1)
    frame = bar("-114,102 -8,102", 6) | bar("-114,150 -8,150", 4) | bar("-114,102 -114,150", 5)
    p.slab(
        frame | bar("-80,102 -80,184", 4) | bar("-42,102 -42,184", 4) | bar("-112,104 -82,148", 4),
        m.TIMBER,
        -0.4,
    )
    p.slab(bar("-122,142 -61,206 0,142", 12), SCARLET(m.scallops(6, 4)), -0.2, 2)
    window(p, oval(-61, 168, 8), m.TIMBER)
    window(p, arch(-61, 116, 8, 24), m.TIMBER)
    window(p, arch(-92, 52, 8, 26), m.LICHEN)
    vine(p, "-108,0 -112,40 -106,70 -112,104", size=8)
    p.flat(oval(22, 86, 74), m.NIGHT(m.courses(14, 8)), -0.6)
    p.slab(beam("-26,184 34,178", 12), m.TIMBER(m.planks(6)), 0.4)
    p.slab(beam("-22,160 8,177", 4), m.TIMBER)
    rim = p.turning(22, 86)
    for turn in range(0, 360, 20):
        rim.slab(poly(placed("66,-4 86,-10 87,-3 66,6", 0, 0, turn)), PAPER, 0.8)
    for turn in range(0, 360, 45):
        rim.slab(beam(placed("0,0 68,0", 0, 0, turn), 8), PAPER, 0.2, 2)
    rim.slab(ring(0, 0, 40, 6), SCARLET(m.mottle()), -0.2)
    rim.slab(ring(0, 0, 75, 13), PAPER, 0.8, 2)
    rim.slab(ring(0, 0, 70, 4), SCARLET(m.mottle()), 0.2)
    rim.stain(m.MOSS, 0.24, ring(0, 0, 90, 20))
    for turn in range(0, 360, 45):
        rim.slab(beam(placed("58,0 76,0", 0, 0, turn), 9), m.IRON, 0.8)
        rivets(rim, placed("62,0 72,0 37,0", 0, 0, turn), 1.6)
    rim.ball(oval(0, 0, 17), m.IRON, 0.8)
    rivets(rim, around(8, 13))
    rim.ball(oval(0, 0, 8), GOLD)
    frames = p.frames(4, 90)
    pour(frames, "-22,191 30,185 58,172 90,142 107,96 108,50 104,10", m.AZURE, 3, 8, 12, 12, 16)
    spray(frames, 102, 14, 30, m.FROST)
    for beat, each in enumerate(frames):
        for i, x in enumerate(range(-34, 120, 11)):
            size = 6 + (x + 34) / 26 + (0, 1, 2, 1)[(beat + i) % 4]
            each.ball(oval(x, 4 + i % 2 * 4, size), m.FROST, 0.2 + i % 2)
        bird(each, -50, (0, 1, 2, 1)[beat], 13, GOLD)
    puffs(p.frames(4, 240), "-96,214 -90,226 -74,234", 6, m.ASHES, 1)
    for pane in points("-61,168 -61,128 -92,64"):
        p.halo(*pane, 24, "403010")


def diving_bell(p: Prop) -> None:
    """Whoever is inside has a goldfish bowl, and the fish outside have come to look."""
    p.column(lathe("20,0 16,-6 6,-10"), m.IRON, 0.6)
    hung = p.swaying(0, -6)
    hung.ball(curve("8,0 44,-14 74,-16 82,-40 60,-58 40,-72", 7), SCARLET(m.twist), -0.2)
    chain(hung, "0,0 0,-36", 10)
    hung.ball(ring(0, -42, 12, 5), GOLD)
    for side in (-1, 1):
        chain(hung, [(side * 72, -176), (side * 72, -198)], 5)
        hung.ball(oval(side * 72, -205, 9), m.IRON, 0.8)
    shell = lathe("8,-50 36,-58 56,-84 62,-128 68,-160 82,-182") | oval(0, -180, 82, 11)
    hung.ball(shell, m.COPPER(m.plates(26, 24)), 0.7)
    hung.stain(m.PATINA, 0.36, shell)
    for level, half, width in ((-72, 48, 5), (-158, 67, 5), (-181, 81, 11)):
        hung.ball(bow(0, level, half, 8, width), GOLD, -0.3)
        rivets(hung, [(x, level - 8 + 8 * x * x / half / half) for x in range(6 - half, half, 10)])
    pipe(hung, "-52,-92 -76,-84 -92,-96 -94,-112", 5, GOLD)
    hung.luminous(oval(-94, -126, 8, 10), m.AQUA, 1, 4)
    hung.slab(lathe("3,-110 11,-120").at(-94, 0) | ring(-94, -126, 10, 1.4, 12), GOLD)
    porthole(hung, 0, -120, 35, m.AMBER)
    hung.luminous(oval(0, -126, 17) & box(-20, -142, 20, -112), m.AQUA, 2, -0.4)
    hung.flat(bar("-11,-112 11,-112", 2), m.FROST, 3)
    fish(hung, 1, -127, 9, 0, m.FIRE)
    hung.flat(curve("-21,-116 -17,-105 -8,-99", 1, 3, 1), SNOW, 4)
    for side in (-1, 1):
        porthole(hung, side * 50, -124, 10, m.AMBER)
    for x, y in points("-56,-168 -48,-174 -62,-176 44,-86 50,-96"):
        hung.ball(ring(x, y, 3.6, 2.4), m.BONE, 1.4)
    hung.ball(union(bar([(38, -170), end], 6, 2) for end in around(5, 11, 38, -170, 70)), m.MAGENTA, 1.4)
    for path in ("-36,-192 -38,-204 -34,-218", "24,-194 27,-208"):
        vine(hung, path, size=7)
    frames = p.frames(4, 170)
    bubbles(frames, "-34,-56 -44,-34 -40,-8")
    bubbles(frames, "100,-110 106,-70 100,-16")
    for beat, frame in enumerate(frames):
        for i, (x, y) in enumerate(points("108,-128 116,-150")):
            fish(frame, x, y + (0, 1, 2, 1)[(beat + i) % 4], 10 - i * 3, 175, m.AZURE)
    p.halo(0, -120, 96, "583c14")
    p.halo(-94, -126, 40, "104048")


SHEETS = sheets(mine_cart, stone_salmon, water_wheel, diving_bell)
