"""The contact sheet: a row for each clip, facing right and then left, for judging by eye."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from kit.cel import bounds, mirrored, stacked
from kit.export import draw
from kit.palette import ROCK
from kit.sheet import Sheet

ZOOM = 4
LABEL_WIDTH = 28
MARGIN = 3


def contact_sheet(sheets: Sequence[Sheet]) -> Image.Image:
    rows = [
        (f"{sheet.name}\n{clip.name}", _row(sheet, i))
        for sheet in sheets
        for i, clip in enumerate(sheet.clips)
    ]
    width = LABEL_WIDTH + max(row.width for _, row in rows)
    page = Image.new("RGB", (width * ZOOM, sum(row.height for _, row in rows) * ZOOM), f"#{ROCK[3]}")
    y = 0
    for label, row in rows:
        ImageDraw.Draw(page).text((8, y + 8), label)
        large = row.resize((row.width * ZOOM, row.height * ZOOM), Image.Resampling.NEAREST)
        page.paste(large, (LABEL_WIDTH * ZOOM, y))
        y += large.height
    return page


def _row(sheet: Sheet, clip: int) -> Image.Image:
    cels = [frame.cel for frame in sheet.clips[clip].frames]
    left, top, w, h = bounds(stacked(*cels))
    placed = [(cel, left) for cel in cels] + [(mirrored(cel), -left - w) for cel in cels]
    row = Image.new("RGBA", (len(placed) * (w + MARGIN), h + 2 * MARGIN), f"#{ROCK[3]}")
    # The pivot line shows up feet that float or sink.
    ImageDraw.Draw(row).line((0, MARGIN - top, row.width, MARGIN - top), f"#{ROCK[4]}")
    for i, (cel, edge) in enumerate(placed):
        draw(row, cel, (i * (w + MARGIN) - edge, MARGIN - top))
    return row
