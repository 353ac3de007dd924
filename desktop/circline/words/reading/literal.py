"""Cells that are to be taken exactly as written.

An export puts an invisible word joiner before a cell such as `007`, `=1+1` or `1. FC Köln`. A spreadsheet then sees
text, and the reader looks for no title, bullet or separator in it. Tidying a word removes the mark.
"""

MARK = "\u2060"
BETWEEN_ANSWERS = f"; {MARK}"


def is_literal(cell: str) -> bool:
    return cell.startswith(MARK)
