"""Grids as HTML, for notebooks. The colours suit both light and dark themes."""

from collections.abc import Collection, Iterable, Sequence
from html import escape

from ._native import borders
from ._vocabulary import Box

MOST_NOTES = 200

# Notebooks style every table, so each cell must overrule that.
CELL = "width:1.8em;height:1.8em;padding:0;text-align:center;vertical-align:middle;font-size:1.2em"
THIN, THICK = "1px solid #8888", "2px solid currentColor"
GIVEN, FOUND, MARKED = "font-weight:700", "font-weight:400;color:#e5484d", "background:#f5b30055"


def draw(
    puzzle: str,
    box: Box,
    caption: str,
    filled: str | None = None,
    marked: Collection[str] = (),
    notes: Iterable[str] = (),
    rules: Sequence[str] = (),
) -> str:
    """The givens of `puzzle` in bold, and what `filled` adds to them in red."""
    side, thick_edges = box[0] * box[1], borders((box, rules))
    givens, shown = _symbols(puzzle), _symbols(filled or puzzle)

    def cell(row: int, column: int) -> str:
        index = row * side + column
        has_top, has_left = thick_edges[index]
        styles = [
            CELL,
            f"border:{THIN}",
            *([GIVEN] if givens[index] else []),
            *([f"border-top:{THICK}"] if has_top else []),
            *([f"border-left:{THICK}"] if has_left else []),
            *([MARKED] if f"r{row + 1}c{column + 1}" in marked else []),
        ]
        symbol = escape(shown[index])
        # On the cell, the red would be the colour of its borders too.
        if symbol and not givens[index]:
            symbol = f'<span style="{FOUND}">{symbol}</span>'
        return f'<td style="{";".join(styles)}">{symbol}</td>'

    rows = ("".join(cell(row, column) for column in range(side)) for row in range(side))
    body = "".join(f'<tr style="background:none">{row}</tr>' for row in rows)
    table = f'<table style="border-collapse:collapse;border:{THICK};width:auto">{body}</table>'
    listed = paragraph("rules: " + "; ".join(rules)) if rules else ""
    return f"<div>{table}{paragraph(caption)}{listed}{_list(list(notes))}</div>"


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def _symbols(line: str) -> list[str]:
    """Each cell's symbol in a plain line, or nothing if it is blank."""
    symbols = line.split() if " " in line else line
    return ["" if symbol in (".", "0") else symbol for symbol in symbols]


def _list(notes: list[str]) -> str:
    items = (f'<li style="white-space:pre-line">{escape(note)}</li>' for note in notes[:MOST_NOTES])
    rest = paragraph(f"and {len(notes) - MOST_NOTES} more") if len(notes) > MOST_NOTES else ""
    return f"<ol>{''.join(items)}</ol>{rest}" if notes else ""
