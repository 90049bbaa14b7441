"""Makes levels, runs whole programs on them, and prints the table. A level is its judge input."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

CLI = os.environ["GW_CLI"]
TOOLS = Path(os.environ["GW_BENCH_TOOLS"])
OTHER_CLI = os.environ.get("GW_BENCH_AGAINST")
SCRATCH = tempfile.TemporaryDirectory(prefix="gridwright-bench-")

GAVE_UP = 3
JUDGES = {"marble": "boj15653", "platforms": "programmers92345", "fullboard": "boj9944"}


@dataclass
class Run:
    answers: list  # as far as it got
    finished: bool
    seconds: float
    mebibytes: float
    other: "Run" = None  # the same work by the build to compare with


def combine(runs):
    """Runs of one level each as one run, with None for an answer that is missing."""
    return Run(
        [run.answers[0] if run.answers else None for run in runs],
        all(run.finished for run in runs),
        sum(run.seconds for run in runs),
        max(run.mebibytes for run in runs),
        combine([run.other for run in runs]) if all(run.other for run in runs) else None,
    )


def slowest(runs):
    return max(runs, key=lambda run: run.seconds)


def boards(puzzle, kind, rows, cols, share, count):
    command = [TOOLS / "bench-boards", *map(str, [puzzle, kind, rows, cols, share, count])]
    text = subprocess.check_output(command, text=True)
    return re.split(r"(?<=\n)(?=[\d\[])", text)


def grid(rows):
    return "\n".join([f"{len(rows)} {len(rows[0])}", *rows, ""])


def measure(command, levels):
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as sink:
        source.write("".join(levels))
        source.seek(0)
        result = subprocess.run(
            [TOOLS / "bench-measure", *command],
            stdin=source, stdout=sink, stderr=subprocess.PIPE, text=True,
        )
        if result.returncode not in (0, GAVE_UP):
            raise RuntimeError(f"{command} ended with {result.returncode}: {result.stderr}")
        sink.seek(0)
        answers = [int(line.split()[-1]) for line in sink]
    seconds, kibibytes = result.stderr.split()[-2:]
    return Run(answers, result.returncode == 0, float(seconds), int(kibibytes) / 1024)


def solve(puzzle, levels, *options, alone=False):
    """With `alone`, the other build is left out, where it would take too long."""
    arguments = ["solve", "--judge", JUDGES[puzzle], *options]
    run = measure([CLI, *arguments], levels)
    if OTHER_CLI and not alone:
        run.other = measure([OTHER_CLI, *arguments], levels)
    return run


def oracle(levels):
    return measure([TOOLS / "bench-oracle"], levels)


def time_to_cancel(level, delay):
    """Seconds from Ctrl+C to the end of the process, or None if it had finished by then."""
    path = Path(SCRATCH.name) / "level"
    path.write_text(level)
    with subprocess.Popen(
        [CLI, "solve", "--json", path], stdout=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            process.wait(delay)
            return None
        except subprocess.TimeoutExpired:
            began = time.monotonic()
            process.send_signal(signal.SIGINT)
            process.wait()
            return time.monotonic() - began


def show_seconds(run):
    text = f"{run.seconds * 1000:.0f} ms" if run.seconds < 1 else f"{run.seconds:.2f} s"
    return text if run.finished else f">{text}"


class Table:
    COLUMNS = "{:<44} {:>9} {:>5}  {:<16} {:>9} {:>8} {:>7}  {}"

    def __init__(self):
        self.all_agree = True
        self.line("Work", "Time", "MiB", "Beside", "Time", "Ratio", "Agree", "Target")

    def line(self, *cells):
        print(self.COLUMNS.format(*cells, *[""] * (8 - len(cells))).rstrip(), flush=True)

    def agreement(self, ours, theirs):
        same = [a == b for a, b in zip(ours, theirs) if a is not None and b is not None]
        self.all_agree &= all(same)
        return len(same) if all(same) else "DIFFER"

    def same_answer(self, runs):
        """For one level in several orientations. Returns a note on how many runs agree."""
        answers = combine(runs).answers
        first = next((answer for answer in answers if answer is not None), None)
        return f"{first} in {self.agreement(answers, [first] * len(answers))} of {len(runs)}"

    def add(self, work, ours, by_oracle=None, target="", met=None):
        """`met` is whether the target is met, or None if there is none."""
        rival, theirs = ("other build", ours.other) if ours.other else ("oracle", by_oracle)
        beside = [""] * 4
        if theirs is not None:
            bound = "" if theirs.finished else ">"
            ratio = f"{bound}{theirs.seconds / ours.seconds:.1f}x" if ours.finished else ""
            agreed = self.agreement(ours.answers, theirs.answers)
            beside = [rival, show_seconds(theirs), ratio, agreed]
        verdict = {None: "", True: ": met", False: ": MISSED"}[met]
        self.line(work, show_seconds(ours), f"{ours.mebibytes:.0f}", *beside, target + verdict)


def one_by_one(table, puzzle, levels, seconds, mebibytes=None):
    """Adds the median and the slowest of a run for each level."""
    runs = sorted((solve(puzzle, [level], "--time-limit", "10") for level in levels),
                  key=lambda run: run.seconds)
    n_within = sum(run.seconds < seconds and run.mebibytes < (mebibytes or sys.maxsize)
                   for run in runs)
    target = f"{seconds * 1000:.0f} ms" + (f" and {mebibytes} MiB" if mebibytes else "")
    table.add("  one level, the median", runs[len(runs) // 2])
    table.add("  one level, the slowest", runs[-1],
              target=f"{target}, {n_within} of {len(runs)}", met=n_within == len(runs))
