#!/usr/bin/env python3
"""Paints the sprite sheets and the window icon into assets/. Needs Pillow and numpy.

To add a sheet, write a module in subjects/ or props/ and list its function in that module's `SHEETS`.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path

import numpy as np
from PIL import Image

from kit.catalogue import catalogue
from kit.contact import contact_sheet
from kit.export import export
from kit.sheet import Sheet
from subjects import icon

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def painters() -> Iterator[tuple[str, Callable[[], Sheet]]]:
    """The folder of assets/ and the function for each sheet that a module lists in its `SHEETS`."""
    for package, folder in (("subjects", "sprites"), ("props", "props")):
        for path in sorted((Path(__file__).parent / package).glob("[!_]*.py")):
            for painter in getattr(import_module(f"{package}.{path.stem}"), "SHEETS", ()):
                yield folder, painter


def is_current(path: Path, made: Image.Image | str) -> bool:
    """Pictures are compared by pixel, since PNG bytes differ between versions of zlib."""
    try:
        if isinstance(made, str):
            return path.read_text(encoding="utf-8", errors="replace") == made
        with Image.open(path) as found:
            return found.size == made.size and found.convert("RGBA").tobytes() == made.tobytes()
    except OSError:
        return False


def indexed(picture: Image.Image) -> Image.Image:
    """The very same pixels with a palette, which halves the file, or `picture` if it has too many colours."""
    pixels = np.frombuffer(picture.convert("RGBA").tobytes(), dtype="<u4")
    colours, indices = np.unique(pixels, return_inverse=True)
    if len(colours) > 256:
        return picture
    result = Image.frombytes("P", picture.size, indices.astype(np.uint8).tobytes())
    result.putpalette(colours.tobytes(), "RGBA")
    return result


def write(path: Path, made: Image.Image | str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(made, str):
        path.write_text(made, encoding="utf-8", newline="\n")
    else:
        indexed(made).save(path, optimize=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="leave assets/ alone; exit 1 if it is stale")
    parser.add_argument("--contact", type=Path, metavar="FILE.png", help="also write a contact sheet")
    parser.add_argument("--catalogue", type=Path, metavar="FILE.png", help="also picture the props, by name")
    parser.add_argument("modules", nargs="*", help="paint only the sheets of these modules")
    args = parser.parse_args()

    sheets = [
        (folder, painter())
        for folder, painter in painters()
        if not args.modules or painter.__module__.split(".")[1] in args.modules
    ]
    files: dict[str, Image.Image | str] = {"icon.png": icon.picture()}
    for folder, sheet in sheets:
        files[f"{folder}/{sheet.name}.png"], files[f"{folder}/{sheet.name}.json"] = export(sheet)
    if args.contact:
        write(args.contact, contact_sheet([sheet for _, sheet in sheets]))
    if args.catalogue:
        props = [sheet for folder, sheet in sheets if folder == "props"]
        if not props:
            parser.error("--catalogue needs a module of props/")
        write(args.catalogue, catalogue(props))

    stale = [name for name, made in files.items() if not is_current(ASSETS / name, made)]
    for name in stale:
        if args.check:
            print(f"assets/{name} is out of date: run tools/art/paint.py", file=sys.stderr)
        else:
            write(ASSETS / name, files[name])
    return 1 if args.check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
