//! The tests of sheets are in `tests/sheet/`.
