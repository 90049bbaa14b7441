#!/usr/bin/env python3
"""Usage: tidy.py BUILD_DIR CACHE_DIR FILE...

Runs clang-tidy on every core. A file that passed is not checked again until it, a header that it
includes, its flags, the configuration or clang-tidy changes.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


class Tidy:
    def __init__(self, build: Path, cache: Path) -> None:
        self.build = build
        self.cache = cache
        self.setup = subprocess.check_output(["clang-tidy", "--version"])
        self.setup += subprocess.check_output(["clang-tidy", "--dump-config"])
        self.commands = {
            (build / entry["file"]).resolve(): shlex.split(entry["command"])
            for entry in json.loads((build / "compile_commands.json").read_text())
        }

    def stamp(self, source: Path) -> Path | None:
        """The file that records a pass of exactly this input, if the build knows the source."""
        command = self.commands.get(source.resolve())
        if command is None:
            return None
        # Meson ends each command with: -MD -MQ OBJECT -MF DEPENDENCIES -o OBJECT -c SOURCE
        flags = command[: command.index("-MD")]
        # Comments stay, for NOLINT, and so do macros, which have checks of their own.
        preprocess = [*flags, "-E", "-C", "-dD", "-fno-working-directory", command[-1]]
        text = subprocess.check_output(preprocess, cwd=self.build)
        key = self.setup + shlex.join(flags).encode() + text
        return self.cache / hashlib.sha256(key).hexdigest()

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
