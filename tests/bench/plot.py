"""doc/performance.svg: the cost of a change against the size of the map."""

import math

from figures import duration


def write_plot(maps, path):
    def at(tiles, seconds):
        return 70 + 150 * math.log10(tiles / 4000), 350 - 46 * math.log10(seconds / 1e-8)

    kinds = dict.fromkeys(kind for kind, _ in maps)
    parts = [
        '<rect width="700" height="400" fill="#fff"/><text x="70" y="18" font-size="14">A change and the next query (solid), and a relabel (dashed)</text>'
    ]
    for power in range(-8, 0):
        y = at(4000, 10.0**power)[1]
        parts.append(
            f'<path d="M70 {y:.0f}h410" stroke="#ddd"/><text x="62" y="{y + 4:.0f}" text-anchor="end">{duration(10.0**power * 1.0001)}</text>'
        )
    for tiles in sorted({size for _, size in maps}):
        parts.append(f'<text x="{at(tiles, 1)[0]:.0f}" y="372" text-anchor="middle">{tiles:,}</text>')
    parts.append('<text x="275" y="392" text-anchor="middle">tiles</text>')
    for i, (kind, color) in enumerate(zip(kinds, ("#e69f00", "#009e73", "#0057b8", "#cc79a7"), strict=True)):
        for field, dashes in (("change", "none"), ("relabel", "5 4")):
            points = " ".join(
                "{:.0f},{:.0f}".format(*at(size, maps[name, size][field])) for name, size in maps if name == kind
            )
            parts.append(
                f'<polyline points="{points}" fill="none" stroke="{color}" stroke-width="2" stroke-dasharray="{dashes}"/>'
            )
        parts.append(
            f'<path d="M510 {60 + 22 * i}h24" stroke="{color}" stroke-width="2"/><text x="542" y="{64 + 22 * i}">{kind}</text>'
        )
    head = '<svg xmlns="http://www.w3.org/2000/svg" width="700" height="400" font-family="sans-serif" font-size="12">'
    path.write_text("\n".join([head, *parts, "</svg>\n"]))
