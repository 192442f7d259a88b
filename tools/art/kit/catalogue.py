"""The catalogue: every prop as the game shows it, with its name and its size in cells."""

import math
from collections.abc import Sequence

from PIL import Image, ImageChops, ImageDraw, ImageFont

from kit.cel import Cel, bounds, stacked
from kit.export import draw
from kit.palette import CLOAK, ROCK
from kit.sheet import Sheet

WIDTH = 1600
CELL = 16
MARGIN = 6
LABEL_HEIGHT = 26


def measure(sheet: Sheet) -> str:
    """Its width and height in cells, and whether it hangs."""
    _, top, width, height = bounds(_seen(sheet, glow=False))
    return f"{math.ceil(width / CELL)}x{math.ceil(height / CELL)}{' hangs' if top >= 0 else ''}"


def catalogue(sheets: Sequence[Sheet], page_width: int = WIDTH) -> Image.Image:
    """Rows of cards, the shortest first, which wastes the least room."""
    rows: list[list[Image.Image]] = [[]]
    for card in sorted(map(_card, sheets), key=lambda card: card.height):
        if sum(each.width for each in rows[-1]) + card.width > page_width:
            rows.append([])
        rows[-1].append(card)
    page = Image.new("RGB", (page_width, sum(row[-1].height for row in rows if row)), f"#{ROCK[2]}")
    y = 0
    for row in filter(None, rows):
        x, y = 0, y + row[-1].height
        for card in row:
            page.paste(card, (x, y - card.height))
            x += card.width
    return page


def _seen(sheet: Sheet, glow: bool) -> Cel:
    return stacked(*(clip.frames[0].cel for clip in sheet.clips if clip.name.startswith("glow") == glow))


def _card(sheet: Sheet) -> Image.Image:
    font = ImageFont.load_default_imagefont()
    solid = _seen(sheet, glow=False)
    left, top, width, height = bounds(solid)
    size = max(width, int(font.getlength(sheet.name)), 54) + 2 * MARGIN, height + MARGIN + LABEL_HEIGHT
    dx, dy = (size[0] - width) // 2 - left, MARGIN - top
    card, light = Image.new("RGB", size, f"#{ROCK[2]}"), Image.new("RGB", size)
    draw(card, solid, (dx, dy))
    glow = _seen(sheet, glow=True).items()
    draw(
        light, {(x, y): c for (x, y), c in glow if 0 <= x + dx < size[0] and 0 <= y + dy < size[1]}, (dx, dy)
    )
    card = ImageChops.add(card, light)
    for line, (text, colour) in enumerate(((sheet.name, CLOAK[3]), (measure(sheet), CLOAK[2]))):
        at = (size[0] - font.getlength(text)) // 2, MARGIN + height + 2 + 10 * line
        ImageDraw.Draw(card).text(at, text, f"#{colour}", font)
    return card
