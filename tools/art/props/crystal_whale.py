"""The sleeping whale, seen from inside, and its heart."""

from kit import materials as m
from kit.motifs import crack, scatter, vary
from kit.picture import Picture
from kit.prop import Prop, sheets
from kit.shapes import along, bar, blob, box, curve, oval, placed, poly, ring, union


def _ribs(p: Picture, far: bool) -> None:
    for i, x in enumerate(range(-76, 190, 34)):
        top, low = 206 - i * i * 0.9, 14 + i * i * 1.7
        bend, shift = 34 - i * 2.5, -15 * far
        rib = [(x, top), (x + bend * 0.8, top - 36), (x + bend, (top + low) / 2 - 14), (x + 4, low)]
        p.ball(curve(rib, 9, 12 - i * 0.6, 9 - i * 0.5, 3).at(shift, 0), m.AZURE if far else m.BONE, -2 * far)


def whale(p: Prop) -> None:
    """It faces left."""
    x: float
    y: float
    body = blob(
        "-296,96 -276,150 -210,198 -90,226 50,222 160,186 228,146 256,150 256,150 250,116 214,84 "
        "130,28 0,2 -140,4 -250,36"
    )
    flukes = blob("240,130 236,170 212,214 212,214 252,196 266,172 266,172 282,176 300,208 300,208 296,156 262,122")
    p.ball(body | flukes, m.AZURE(m.mottle(9, 0.8)), -0.7)
    for y in range(10, 44, 7):
        p.carve(curve([(-250, y + 30), (-150, y), (0, y - 2), (130, y + 24)]) & body, 1.2)
    inside = body.grown(-13) & box(-112, 0, 230, 230) & oval(60, 110, 176, 150)
    p.hollow(inside, m.NIGHT(m.grain(5, 30, 1)), 0.4)
    _ribs(p, far=True)
    _ribs(p, far=False)
    for i, (x, y, heading) in enumerate(along("-104,198 -20,208 70,201 160,171 226,132 256,140", 16)):
        size = 1 - i / 44
        p.ball(poly(placed("-4,4 4,4 9,19 3,20", x, y, heading, size)), m.BONE, -0.3)
        p.ball(blob(placed("-7,-8 0,-6 7,-8 7,8 0,6 -7,8", x, y, heading, size)), m.BONE, 0.5)
    mouth = blob("-284,98 -220,136 -150,122 -118,78 -170,48 -244,58")
    p.flat(mouth, m.NIGHT, -1.5)
    for x in range(-276, -132, 5):
        plate = curve([(x, 140), (x + 3, 100), (x + 9, 58 + vary(x, 0, 0, 14))], 5, 4, 1) & mouth
        p.slab(plate, m.PATINA(None), -1.4 + x % 2 * 0.7 + (x < -200) * 0.4)
    skull = blob("-292,100 -262,148 -200,186 -132,204 -96,186 -88,130 -100,84 -124,82 -150,116 -210,132 -256,118")
    p.ball(skull, m.BONE, 0.2)
    p.ball(curve("-290,88 -252,54 -180,38 -126,52 -104,84", 9, 18, 21, 16), m.BONE, 0.1)
    p.carve(curve("-272,122 -220,156 -160,170", 1, 2) | oval(-176, 182, 12, 3, 20), 1.6)
    crack(p, "-122,198 -126,178 -112,166")
    p.hollow(oval(-124, 134, 24, 20), m.NIGHT, -0.5)
    p.ball(oval(-124, 133, 19, 15), m.AZURE, 0.4)
    lid = curve("-141,133 -132,126 -118,125 -107,132", 2, 3.5, 2)
    p.flat(lid | union(bar([(x, 125), (x - 1, 120)]) for x in (-133, -125, -117)), m.AQUA, 3.4)
    p.halo(-124, 128, 30, "144058")
    for i, heading in enumerate((-8, -18, -28)):
        for joint in range(4 - i // 2):
            p.ball(bar(placed([(joint * 17, 0), (joint * 17 + 11, 0)], -62, 44 - i * 5, heading), 7 - joint), m.BONE)
    p.ball(bar("-96,66 -64,42", 17, 14), m.BONE, 0.4)
    for x, y in scatter(9, -250, 0, -190, 10):
        p.ball(ring(x, 148 + (x + 250) * 0.55 + y, 3, 1.8), m.MARBLE, 1)
    for x, y in scatter(26, -80, 60, 180, 160):
        p.halo(x, y, 4, "306878")


def whale_heart(p: Prop) -> None:
    for vessel in ("-20,0 -24,-30 -14,-66", "26,0 18,-26 16,-64", "-48,0 -44,-36 -26,-70", "52,0 46,-44 28,-72"):
        p.ball(curve(vessel, 5, 7, 11), m.AZURE, -0.9)
    p.ball(curve("2,0 4,-24 -4,-46 0,-70", 12, 18), m.MAGENTA, -0.6)
    heart = blob("0,-66 -22,-54 -46,-66 -50,-96 -26,-130 6,-154 6,-154 34,-124 50,-90 42,-62 20,-55")
    for size, frame in zip((0, 2, 1, 2, 0, 0, 0, 0), p.frames(8, 170), strict=True):
        frame.ball(heart.grown(size), m.MAGENTA(m.facets(13, 1.3)), size * 0.25)
        veins = curve("0,-66 -6,-92 4,-118 6,-144", 4, 1) | curve("-5,-88 -24,-98 -30,-114", 2.5, 1)
        frame.flat(veins | curve("-2,-76 20,-86 30,-108", 3, 1), m.AQUA, 1.6 + size)
    p.halo(0, -100, 84, "381038")


SHEETS = sheets(whale, whale_heart)
