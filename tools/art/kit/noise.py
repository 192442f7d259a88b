"""Noise over whole arrays, made from a hash so that it depends only on the place."""

import numpy as np
from numpy.typing import NDArray

from kit.cel import chance

Field = NDArray[np.floating]

_SIDE = 64
_TABLE = np.array([[chance(x, y) - 0.5 for x in range(_SIDE)] for y in range(_SIDE)])


def speck(x: Field, y: Field, seed: int = 0) -> Field:
    """A value from -0.5 to 0.5 for each unit square."""
    column, row = np.floor(x).astype(int) + 17 * seed, np.floor(y).astype(int) + 29 * seed
    return np.asarray(_TABLE[row & (_SIDE - 1), column & (_SIDE - 1)])


def noise(x: Field, y: Field, seed: int = 0) -> Field:
    """The same, blended smoothly from square to square."""
    u, v = x - np.floor(x), y - np.floor(y)
    u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
    low = speck(x, y, seed) * (1 - u) + speck(x + 1, y, seed) * u
    high = speck(x, y + 1, seed) * (1 - u) + speck(x + 1, y + 1, seed) * u
    return low * (1 - v) + high * v


def cells(x: Field, y: Field) -> tuple[Field, Field, Field]:
    """Irregular cells of unit size: each one's value, the way to its border, and how it faces the light."""
    first, second = np.full(x.shape, 9.0), np.full(x.shape, 9.0)
    value, facing = np.zeros(x.shape), np.zeros(x.shape)
    for i, j in ((i, j) for i in (-1, 0, 1) for j in (-1, 0, 1)):
        u, v = np.floor(x) + i, np.floor(y) + j
        dx, dy = x - u - 0.5 - speck(u, v, 3) * 0.9, y - v - 0.5 - speck(u, v, 4) * 0.9
        distance = np.sqrt(dx * dx + dy * dy)
        nearer = distance < first
        value, facing = np.where(nearer, speck(u, v, 5), value), np.where(nearer, dy - dx, facing)
        first, second = np.minimum(first, distance), np.minimum(second, np.maximum(first, distance))
    return value, second - first, facing


def blurred(field: Field, passes: int) -> Field:
    """The array wraps round, so leave a margin."""
    for _ in range(passes):
        for axis in (0, 1):
            field = (np.roll(field, 1, axis) + field + np.roll(field, -1, axis)) / 3
    return field
