"""Times the same shots in pooltool, and in two releases natively and in Chromium.

Usage: race.py TODAY EARLIER. Each is a folder that scripts/race has built.
"""

import json
import math
import resource
import statistics
import subprocess
import sys
import time
from typing import Any

import pooltool  # type: ignore[import-not-found]

HEATS = 5
# In each heat, but for pooltool's.
SHOTS = 10_000

Break = dict[str, Any]


def set_up(shot: Break) -> Any:
    names = ["cue", *map(str, range(1, len(shot["places"])))]
    places = zip(names, shot["places"])
    balls = [pooltool.Ball.create(name, xy=xy, R=shot["radius"]) for name, xy in places]
    kind = pooltool.TableType.SNOOKER if len(balls) > 16 else pooltool.TableType.POCKET
    cue = pooltool.Cue(cue_ball_id="cue")
    system = pooltool.System(table=pooltool.Table.default(kind), balls=balls, cue=cue)
    system.strike(V0=shot["speed"], phi=math.degrees(shot["direction"]), a=0, b=0, theta=0)
    return system


def time_pooltool(breaks: list[Break]) -> tuple[float, float]:
    """CPU seconds and events for each break."""
    systems = [set_up(shot) for shot in breaks]
    start = time.process_time()
    for system in systems:
        pooltool.simulate(system, inplace=True)
    seconds = time.process_time() - start
    return seconds / len(breaks), statistics.mean(len(system.events) for system in systems)


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_native(folder: str, name: str, rounds: int) -> tuple[float, str]:
    start = children_seconds()
    fingerprint = subprocess.check_output([f"{folder}/breaks", name, str(rounds)], text=True)
    return children_seconds() - start, fingerprint.strip()


def time_chromium(folder: str, name: str, rounds: int) -> tuple[float, str]:
    command = ["node", "tests/e2e/billiards/time-breaks.js", folder, name, str(rounds)]
    result = json.loads(subprocess.check_output(command))
    return result["seconds"], result["hash"]


def describe(folder: str, name: str) -> list[Break]:
    shots: list[Break] = json.loads(subprocess.check_output([f"{folder}/breaks", name]))
    return shots


def race(today: str, earlier: str, name: str) -> None:
    """The first two runners play on the same table, and so must do the very same work."""
    runners = {
        "cb24209": (earlier, name),
        "today, on its table": (today, f"{name}-earlier"),
        "today": (today, name),
    }
    shots = {runner: describe(*runners[runner]) for runner in runners}
    sample = shots["today"][:20]
    time_pooltool(sample[:2])  # Lets numba compile.
    seconds, events = time_pooltool(sample)
    print(f"{name}: CPU time for a shot, as the median of {HEATS} heats (the least to the most)")
    print(f"pooltool, once: {seconds * 1e3:.0f} ms and {events:.0f} events")

    times: dict[tuple[str, str], list[float]] = {}
    hashes: dict[str, set[str]] = {runner: set() for runner in runners}
    for _ in range(HEATS):
        for platform, timer in (("native", time_native), ("Chromium", time_chromium)):
            for runner, (folder, played) in runners.items():
                rounds = SHOTS // len(shots[runner])
                taken, fingerprint = timer(folder, played, rounds)
                times.setdefault((platform, runner), []).append(taken / rounds / len(shots[runner]))
                hashes[runner].add(fingerprint)
    if len(hashes["cb24209"] | hashes["today, on its table"]) > 1 or len(hashes["today"]) > 1:
        raise SystemExit(f"The hashes differ: {hashes}")

    for (platform, runner), heats in times.items():
        median = statistics.median(heats)
        gain = statistics.median(times[platform, "cb24209"]) / median
        events = statistics.mean(shot["events"] for shot in shots[runner])
        print(
            f"{platform:9} {runner:20} {median * 1e6:6.1f} µs"
            f" ({min(heats) * 1e6:.1f} to {max(heats) * 1e6:.1f}), {events:3.0f} events,"
            f" {gain:.2f}x cb24209, {seconds / median:.0f}x pooltool"
        )


if __name__ == "__main__":
    for shots_name in ("pool", "ordinary", "snooker"):
        race(sys.argv[1], sys.argv[2], shots_name)
