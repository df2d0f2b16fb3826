"""The drawn cases of tests/cases, and the examples in doc/."""

import re

import pytest
from harness.cases import play, read_cases
from harness.server import TOP

CASES = [
    (path.stem, case)
    for path in sorted(TOP.glob("tests/cases/*.cases"))
    for case in read_cases(path.read_text(), path.name)
]


def with_examples(text):
    """Replace a line "@doc/FILE#HEADING@N" by the Nth code block under that heading."""

    def example(match):
        section = (TOP / match[1]).read_text().partition(f"# {match[2]}\n")[2]
        return re.findall(r"^```\w*\n(.*?)^```", section, re.M | re.S)[int(match[3]) - 1]

    return re.sub(r"^@(doc/\S+)#(.*)@(\d)\n", example, text, flags=re.M)


@pytest.mark.parametrize("case", [case for _, case in CASES], ids=[f"{file}: {case.name}" for file, case in CASES])
def test_case(case, scratch):
    case.parts = {name: with_examples(text) for name, text in case.parts.items()}
    problems = play(case, scratch)
    assert not problems, "\n".join(problems[:5])
