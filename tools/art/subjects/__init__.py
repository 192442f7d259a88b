"""One module a subject. Each has a `sheet()` that `paint.py` lists."""
