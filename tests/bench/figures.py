"""How the benchmarks print their figures."""


def number(value):
    return f"{value:,.0f}" if abs(value) >= 9.95 else f"{value:.2g}"


def scaled(value, units):
    """In the first of the units, each with its size, that it has a whole one of."""
    unit, scale = next((pair for pair in units if abs(value) >= pair[1]), units[-1])
    return f"{number(value / scale)} {unit}"


def duration(seconds):
    return scaled(seconds, (("s", 1), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9)))


def size(count):
    return scaled(count, (("MiB", 1 << 20), ("KiB", 1 << 10)))
