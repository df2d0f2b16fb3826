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


def row(measure, ours, baseline, at_least=None, at_most=None, show=duration):
    """Print a line of the table of "make bench". With `at_least`, the ratio is how many times faster ours is."""
    if at_least:
        target = f"{at_least:,}x" if at_least > 1 else ""
        result, met = f"{number(baseline / ours)}x faster", baseline / ours >= at_least
    elif at_most:
        result, target, met = f"{ours / baseline:.2f}x", f"at most {at_most}x", ours / baseline <= at_most
    else:
        result, target, met = f"{ours / baseline:.2f}x", "", True
    verdict = result if met else f"**{result}, missed**"
    print(f"| {measure} | {show(ours)} | {show(baseline)} | {verdict} | {target} |", flush=True)
