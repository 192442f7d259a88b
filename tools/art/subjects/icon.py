"""The window icon: a portrait of the hero over the glow of lava."""

import math

from PIL import Image

from kit.cel import field, grid, moved, outlined, stacked
from kit.export import draw
from kit.palette import LAVA, ROCK, Colour, shade
from subjects.hero_parts import INK

SIZE = 32

PORTRAIT = grid(
    """
    ............LLLLLL........
    .........CLLLWWWWWLL......
    ......CCCLLLWWWWWLLLL.....
    ...CCCCCLLLLLLLLLLLLLL....
    .CCCCCCCLLLLLLLLLLLLLLL...
    CcccCCCLLLLLCkkkkkkkCLL...
    c...cCCLLLLkkdddddddkkLL..
    ....cCCLLLkdddddddddddkL..
    ....cCCLLLkddWFEddWFEddL..
    ....cCCLLLdddFEEddFEEddL..
    ....cCCCLLdddEEEddEEEddC..
    ....ccCCLLdddeeeddeeeddC..
    ....ccCCCLLdddddddddddC...
    .....ccCCCLLdddddddddCC...
    ......ccCCCLLLLLLLLLCC....
    .....RRrrRRRPPPPPPRRRRR...
    ..RRRPRrRRRRRRRRRRRRRRr...
    RRPRRrr.rrrRRRRRRRRrrr....
    RRRrr...ccrrrrrrrrrcC.....
    Rrr....ccCCCLLLLLLLLCC....
    r......cCCCLLLLLLLLLLC....
    """,
    INK,
)


def backdrop(x: float, y: float) -> Colour | None:
    if x**4 + y**4 > 15**4:
        return None
    dither = 0.03 if (x + y) % 2 else -0.03
    return shade((ROCK[2], *LAVA[:5]), 1.25 - math.hypot(x * 0.7, y - 15) / 24 + dither)


def picture() -> Image.Image:
    cel = stacked(outlined(field(SIZE // 2, backdrop)), outlined(moved(PORTRAIT, -13, -10)))
    cel |= {(-10, -11): LAVA[3], (11, -9): LAVA[4], (12, -3): LAVA[4], (-12, 0): LAVA[4]}
    image = Image.new("RGBA", (SIZE, SIZE))
    draw(image, cel, (SIZE // 2, SIZE // 2))
    return image.resize((SIZE * 2, SIZE * 2), Image.Resampling.NEAREST)
