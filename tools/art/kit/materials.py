"""What big pictures are made of: a ramp of eight colours, a texture and a shine.

A texture gives, for each place, the steps of the ramp by which it is lighter or darker than plain.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from kit.noise import Field, cells, noise, speck
from kit.palette import Colour

Texture = Callable[[Field, Field], Field]
STEPS = 8


def mottle(size: float = 5, depth: float = 1) -> Texture:
    return lambda x, y: (noise(x / size, y / size * 1.3) + noise(x / 2, y / 2, 1) * 0.4) * depth


def grain(across: float = 2, up: float = 18, depth: float = 1.6) -> Texture:
    """Streaks: of wood, of water, of cloth."""
    return lambda x, y: noise(x / across, y / up, 2) * depth


def bark(x: Field, y: Field) -> Field:
    ridge = noise(x / 4.5 + noise(x / 14, y / 14) * 1.6, y / 26, 3)
    return np.where(np.abs(ridge) < 0.055, -1.4, ridge * 1.3 + 0.2) + mottle(3, 0.5)(x, y)


def courses(width: int, height: int, depth: float = 1) -> Texture:
    """Bricks or dressed stone."""

    def texture(x: Field, y: Field) -> Field:
        row = np.floor(y / height)
        u = x + row * (width // 2) + np.floor(speck(row, row) * width / 3)
        joint = (u % width < 1) | (y % height < 1)
        lip = (u % width < 2) | (y % height >= height - 1)
        face = speck(u / width, row) * 1.2 + lip * 0.7 + mottle(4, 0.8)(x, y)
        return np.where(joint, -1.4, face) * depth

    return texture


def planks(width: int, upright: bool = False) -> Texture:
    def texture(x: Field, y: Field) -> Field:
        u, v = (x, y) if upright else (-y, x)
        board = np.floor(u / width)
        face = speck(board, board) + (u % width < 2) * 0.6 + grain(1.5, 16, 1.1)(u, v + board * 40)
        return np.where(u % width < 1, -1.7, face)

    return texture


def plates(width: int, height: int) -> Texture:
    """Riveted sheets of metal."""

    def texture(x: Field, y: Field) -> Field:
        row = np.floor(y / height)
        shifted = x + row * (width // 2)
        u, v = np.floor(shifted % width), np.floor(y % height)
        rivet = (u % 5 == 3) * ((v == height - 3) * 2.0 - (v == height - 4) * 1.2)
        face = speck(shifted / width, row) * 0.7 + (v == height - 1) * 0.6 + rivet + grain(3, 12, 0.6)(x, y)
        return np.where((u == 0) | (v == 0), -1.4, face)

    return texture


def scallops(width: int, height: int) -> Texture:
    """Roof tiles, scales or small feathers."""

    def texture(x: Field, y: Field) -> Field:
        row = np.floor(y / height)
        shifted = x / width + row / 2
        u = shifted % 1 * 2 - 1
        above = y % height / height - u * u * 0.7
        return np.where(above < 0.1, -1.2, 0.9 - above * 1.4 + speck(shifted, row) * 0.6)

    return texture


def flutes(width: int) -> Texture:
    return lambda x, y: np.where(x % width < 1, -1.1, (x % width < 2) * 0.6) + mottle()(x, y)


def crags(size: float, depth: float = 1) -> Texture:
    """Broken rock."""

    def texture(x: Field, y: Field) -> Field:
        value, border, facing = cells(x / size, y / size * 1.3)
        face = value + (border * size < 3.5) * np.sign(facing) * 0.6 + mottle(4, 0.6)(x, y)
        return np.asarray(np.where(border * size < 1, -1.2, face) * depth)

    return texture


def facets(size: float, depth: float = 2.4) -> Texture:
    def texture(x: Field, y: Field) -> Field:
        value, _, facing = cells(x / size, y / size)
        return (value + facing * 0.3) * depth

    return texture


def leaves(x: Field, y: Field) -> Field:
    value, _, facing = cells(x / 5, y / 3.6)
    return value * 0.9 + facing * 1.3


def twist(x: Field, y: Field) -> Field:
    """The lay of a rope."""
    return np.where((x + y) % 4 < 1.5, -1.0, 0.5)


@dataclass(frozen=True)
class Material:
    ramp: tuple[Colour, ...]
    texture: Texture | None = None
    shine: float = 0

    def __call__(self, texture: Texture | None) -> "Material":
        """The same stuff with another texture."""
        return replace(self, texture=texture)


def _material(anchors: str, texture: Texture | None = None, shine: float = 0) -> Material:
    """Fills in a ramp between its deepest shadow, its body, its lit side and its highlight."""
    deep, body, lit, high = (bytes.fromhex(colour) for colour in anchors.split())
    spans = ((deep, body, 3), (body, lit, 2), (lit, high, 2), (high, high, 1))
    ramp = (
        bytes(a + (b - a) * i // steps for a, b in zip(dark, light, strict=True)).hex()
        for dark, light, steps in spans
        for i in range(steps)
    )
    return Material(tuple(ramp), texture, shine)


STONE = _material("12152e 3c486c 66799a a9bcc8", mottle())
LICHEN = _material("101c2a 3c5658 6a8a7c b4c8a4", mottle())
SANDSTONE = _material("241628 6c4c44 a4805c dcc08c", mottle())
REDSTONE = _material("1c0e22 5a3444 8e5c60 cc9c8c", mottle())
MARBLE = _material("1e2248 5c6c9c 94a8cc d4e4f0", mottle(7, 0.6))
BASALT = _material("120c20 3c2c48 665068 a48890", mottle())
BONE = _material("242040 726c80 aca49c e0dcc0", mottle(6, 0.7))
CHAR = _material("100a14 30242e 54444a 8c7a78", mottle(4, 1.2))
ASHES = _material("1e1826 5c525e 8c8286 c4bab2", mottle(4, 0.9))
NIGHT = _material("080818 141634 22284c 364270")

TIMBER = _material("1c1022 58362f 8a5e3e c49a62", grain(14, 2, 1.2))
POST = TIMBER(grain())
BARK = _material("140e1e 44302f 70543f ac8c5c", bark)
ROPE = _material("281a24 70563c a48858 d4c088", twist)
LEAF = _material("081c28 1a5248 388a58 90cc78", leaves)
MOSS = LEAF(mottle(3, 1.6))
AUTUMN = _material("2c1420 7c4824 b8842c e8cc68", leaves)
BRIAR = _material("120c20 343044 52604c 8ca06c", mottle(3))

IRON = _material("100e22 383a58 626a8a b0bcd0", mottle(6, 0.6), 1.3)
STEEL = _material("161c38 4a5c84 829cbc d0e4f0", None, 1.6)
RUST = _material("1e0e1e 603030 98543a d09060", mottle(3, 1.2))
BRASS = _material("24141e 6e4a2a ac8038 ecd488", mottle(7, 0.5), 1.6)
COPPER = _material("24101e 743a30 b0643e f0b488", mottle(7, 0.5), 1.6)
PATINA = _material("0c1c2c 24585c 449080 a4dcbc", mottle(4, 0.9), 1.2)

CRIMSON = _material("200a22 6c1c38 a83848 e08478")
MAGENTA = _material("200e38 6c2468 ac4488 ec98b8", mottle(6, 0.6), 0.8)
AMETHYST = _material("180e3c 48308c 7c5cc4 d0b0f0", None, 1)
AZURE = _material("0c143c 20488c 3c84c0 98d4ec")
AQUA = _material("0c2040 1c6488 3ca8c0 b0f0f0", None, 1)
FROST = _material("1c2c5c 5078b0 90bce0 dcf0fc", None, 1)
LINEN = _material("30243c 887470 bca890 ece0bc")
FIRE = _material("3c0c24 b8362c f08434 ffe8a0")
AMBER = _material("38181c 9c5824 dc9c3c fff0b0")
