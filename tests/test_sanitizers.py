"""The soak must not overlook a report of ours among Freeciv's own."""

from harness.sanitizers import races_in
from harness.server import problems_in


def leak(*functions):
    frames = "".join(f"    #{i} 0x55d248def3f5 in {name} /src/file.c:1\n" for i, name in enumerate(functions))
    return f"Direct leak of 8 byte(s) in 1 object(s) allocated from:\n{frames}\n"


def test_a_leak_is_judged_by_the_function_that_allocated():
    stock = leak("__interceptor_malloc", "fc_real_malloc", "is_req_active", "main")
    ours = leak("__interceptor_calloc", "fc_real_calloc", "network_new", "is_req_active", "main")
    log = "==1==ERROR: LeakSanitizer: detected memory leaks\n\n{}SUMMARY: AddressSanitizer: 8 byte(s) leaked in 1 allocation(s).\n"
    assert problems_in(0, log.format(stock)) == []
    assert problems_in(0, log.format(stock + ours)) == [ours[:-1]]


def test_a_race_is_ours_if_either_access_came_through_our_files():
    race = (
        "WARNING: ThreadSanitizer: data race\n  Read:\n    #0 f {}\n\n  Previous write:\n    #0 g {}\n\n  Thread T1:\n"
    )
    log = race.format("a.c", "b.c") + race.format("a.c", "common/connectivity/b.c")
    assert [len(reports) for reports in races_in(log)] == [1, 1]
