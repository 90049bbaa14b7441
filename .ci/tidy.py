#!/usr/bin/env python3
"""Usage: tidy.py BUILD_DIR CACHE_DIR FILE...

Runs clang-tidy on every core. A file that passed is not checked again until it, a header that it
includes, its flags, the configuration or clang-tidy changes. Build first: the headers are those
that the build last saw.
"""

import functools
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def list_inputs(build: Path) -> dict[str, list[str]]:
    """For each object file, the source and the headers that it was last compiled from."""
    inputs: dict[str, list[str]] = {}
    log = subprocess.check_output(["ninja", "-t", "deps"], cwd=build, text=True)
    for record in log.split("\n\n"):
        head, *names = record.split("\n    ")
        if head.endswith("(VALID)"):
            inputs[head.partition(": #deps")[0]] = names
    return inputs


@functools.cache
def digest(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest() if path.exists() else b""


class Tidy:
    def __init__(self, build: Path, cache: Path) -> None:
        self.build = build
        self.cache = cache
        self.setup = subprocess.check_output(["clang-tidy", "--version"])
        self.setup += subprocess.check_output(["clang-tidy", "--dump-config"])
        self.entries = {
            (build / entry["file"]).resolve(): entry
            for entry in json.loads((build / "compile_commands.json").read_text())
        }
        self.inputs = list_inputs(build)

    def stamp(self, source: Path) -> Path | None:
        """The file that records a pass of exactly this input, if the build has compiled it."""
        entry = self.entries.get(source.resolve())
        if entry is None or entry["output"] not in self.inputs:
            return None
        key = hashlib.sha256(self.setup + entry["command"].encode())
        for name in self.inputs[entry["output"]]:
            key.update(digest(self.build / name))
        return self.cache / key.hexdigest()

    def check(self, source: Path) -> bool:
        stamp = self.stamp(source)
        if stamp is not None and stamp.exists():
            return True
        result = subprocess.run(
            ["clang-tidy", "--quiet", "-p", self.build, source], capture_output=True, text=True
        )
        if result.returncode != 0:
            print(result.stdout or result.stderr, end="", flush=True)
        elif stamp is not None:
            stamp.touch()
        return result.returncode == 0


def main() -> int:
    build, cache, *sources = map(Path, sys.argv[1:])
    cache.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(Tidy(build, cache).check, sources))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
