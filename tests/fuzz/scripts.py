"""The inputs of the targets that are live: a line whose number picks where to start, and then a few more lines."""

from circline.room.protocol.codec import encode


def script(start, *lines):
    return b"\n".join(each if isinstance(each, bytes) else encode(each) for each in (start, *lines))


def read_script(data, starts, most_lines):
    """The index of one of `starts`, and the lines."""
    first, *lines = data.split(b"\n", most_lines + 1)[: most_lines + 1]
    return (number_in(first) or 0) % len(starts), lines


def number_in(line):
    return int(line) if len(line) < 10 and line.isdigit() else None
