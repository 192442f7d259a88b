#!/usr/bin/env python3
"""Paints the sprite sheets and the window icon into assets/. Needs Pillow.

To add an actor, write a module in subjects/ and list its `sheet` below.
"""

import argparse
import sys
from pathlib import Path

from PIL import Image

from kit.contact import contact_sheet
from kit.export import export
from subjects import (
    badge,
    blocks,
    coin,
    door,
    dressing_crystal,
    dressing_forge,
    dressing_moss,
    ember,
    fireball,
    flyer,
    footing,
    heart,
    hero,
    icon,
    lamp,
    landmarks,
    logo,
    monster,
    pickups,
    spikes,
    turret,
    walker,
    warden,
)

ASSETS = Path(__file__).resolve().parents[2] / "assets"
SUBJECTS = (
    *(hero.sheet, coin.sheet, fireball.sheet, monster.sheet),
    *(spikes.sheet, footing.ledge, footing.platform, footing.spring),
    *(blocks.crumble, blocks.block, door.door, door.key, landmarks.checkpoint, landmarks.sign),
    *(pickups.crystal, pickups.feather, pickups.gem, pickups.relic),
    *(walker.sheet, flyer.sheet, turret.turret, turret.shot, warden.sheet, warden.wave),
    *(dressing_moss.sheet, dressing_crystal.sheet, dressing_forge.sheet),
    *(ember.sheet, lamp.sheet),
    *(heart.sheet, logo.sheet, badge.sheet),
)


def is_current(path: Path, made: Image.Image | str) -> bool:
    """Pictures are compared by pixel, since PNG bytes differ between versions of zlib."""
    try:
        if isinstance(made, str):
            return path.read_text(encoding="utf-8", errors="replace") == made
        with Image.open(path) as found:
            return found.size == made.size and found.convert("RGBA").tobytes() == made.tobytes()
    except OSError:
        return False


def write(path: Path, made: Image.Image | str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(made, str):
        path.write_text(made, encoding="utf-8", newline="\n")
    else:
        made.save(path, optimize=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="leave assets/ alone; exit 1 if it is stale")
    parser.add_argument("--contact", type=Path, metavar="FILE.png", help="also write a contact sheet")
    args = parser.parse_args()

    sheets = [subject() for subject in SUBJECTS]
    files: dict[str, Image.Image | str] = {"icon.png": icon.picture()}
    for sheet in sheets:
        files[f"sprites/{sheet.name}.png"], files[f"sprites/{sheet.name}.json"] = export(sheet)
    if args.contact:
        write(args.contact, contact_sheet(sheets))

    stale = [name for name, made in files.items() if not is_current(ASSETS / name, made)]
    for name in stale:
        if args.check:
            print(f"assets/{name} is out of date: run tools/art/paint.py", file=sys.stderr)
        else:
            write(ASSETS / name, files[name])
    return 1 if args.check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
