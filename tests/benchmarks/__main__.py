"""Runs every benchmark, or those that are named. docs/performance.md has the figures."""

import os
import platform
import sys
from importlib import import_module

SUBJECTS = (
    "window",
    "door",
    "swiss",
    "lists",
    "papers",
    "phones",
    "championship",
    "evenings",
    "mixing",
)

if __name__ == "__main__":
    wanted = sys.argv[1:] or SUBJECTS
    if unknown := set(wanted) - set(SUBJECTS):
        sys.exit(f"There is no benchmark {', '.join(unknown)}; choose from {', '.join(SUBJECTS)}.")
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
    for subject in wanted:
        print(f"\n--- {subject}", flush=True)
        import_module(f"tests.benchmarks.{subject}").run()
