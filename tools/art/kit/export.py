"""Packs a sheet into an atlas and describes it in Aseprite's JSON (array form)."""

import json
from collections.abc import Sequence

from PIL import Image

from kit.cel import Cel, Point, bounds
from kit.sheet import Sheet

ATLAS_WIDTH = 256
GAP = 1

Record = dict[str, object]


def draw(image: Image.Image, cel: Cel, origin: Point) -> None:
    pixels = image.load()
    assert pixels is not None
    inks = {colour: (*bytes.fromhex(colour), 255) for colour in set(cel.values())}
    for (x, y), colour in cel.items():
        pixels[origin[0] + x, origin[1] + y] = inks[colour]


def export(sheet: Sheet) -> tuple[Image.Image, str]:
    """The atlas and its JSON."""
    named = [(f"{clip.name} {i}", frame) for clip in sheet.clips for i, frame in enumerate(clip.frames)]
    places, size = _shelve([bounds(frame.cel)[2:] for _, frame in named])
    atlas = Image.new("RGBA", size)
    frames: list[Record] = []
    for (name, frame), (x, y) in zip(named, places, strict=True):
        left, top, w, h = bounds(frame.cel)
        source_x, source_y = sheet.pivot[0] + left, sheet.pivot[1] + top
        if not (0 <= source_x <= sheet.canvas[0] - w and 0 <= source_y <= sheet.canvas[1] - h):
            raise ValueError(f"{sheet.name}: frame '{name}' does not fit the canvas")
        draw(atlas, frame.cel, (x - left, y - top))
        frames.append(
            {
                "filename": f"{sheet.name} {name}",
                "frame": _rect(x, y, w, h),
                "rotated": False,
                "trimmed": (w, h) != sheet.canvas,
                "spriteSourceSize": _rect(source_x, source_y, w, h),
                "sourceSize": {"w": sheet.canvas[0], "h": sheet.canvas[1]},
                "duration": frame.ms,
            }
        )
    meta = {
        "app": "tools/art/paint.py",
        "version": "1",
        "image": f"{sheet.name}.png",
        "format": "RGBA8888",
        "size": {"w": size[0], "h": size[1]},
        "scale": "1",
    }
    lists = f'"frameTags":{_lines(_tags(sheet))},"slices":{_lines(_slices(sheet))}'
    return atlas, f'{{"frames":{_lines(frames)},\n"meta":{_compact(meta)[:-1]},{lists}}}}}\n'


def _shelve(sizes: Sequence[Point]) -> tuple[list[Point], Point]:
    """Places boxes in rows, in order, so that the atlas can still be read as clips.

    Add a clip only at a sheet's end. A picture that a player painted over an older sheet then still fits.
    """
    places = []
    x = y = width = height = 0
    for w, h in sizes:
        if x + w > ATLAS_WIDTH:
            x, y = 0, height + GAP
        places.append((x, y))
        width, height = max(width, x + w), max(height, y + h)
        x += w + GAP
    return places, (width, height)


def _tags(sheet: Sheet) -> list[Record]:
    tags = []
    first = 0
    for clip in sheet.clips:
        last = first + len(clip.frames) - 1
        tag: Record = {"name": clip.name, "from": first, "to": last, "direction": "forward"}
        if clip.once:
            tag["repeat"] = "1"
        if clip.loop_from is not None:
            tag["data"] = f"loop-from={clip.loop_from}"
        tags.append(tag)
        first = last + 1
    return tags


def _slices(sheet: Sheet) -> list[Record]:
    px, py = sheet.pivot
    keys: dict[str, list[Record]] = {
        "pivot": [{"frame": 0, "bounds": _rect(0, 0, *sheet.canvas), "pivot": {"x": px, "y": py}}]
    }
    for index, frame in enumerate(sheet.frames):
        for name, (x, y) in frame.marks.items():
            keys.setdefault(name, []).append({"frame": index, "bounds": _rect(px + x, py + y, 1, 1)})
    return [{"name": name, "keys": its_keys} for name, its_keys in keys.items()]


def _rect(x: int, y: int, w: int, h: int) -> Record:
    return {"x": x, "y": y, "w": w, "h": h}


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _lines(records: Sequence[Record]) -> str:
    """An array with one record a line, which keeps diffs readable."""
    return "[\n" + ",\n".join(map(_compact, records)) + "\n]"
