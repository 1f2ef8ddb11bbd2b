"""Times `plytree debug` on one file with a bug, and on a folder of 200 such files.

python3 bench/debugging.py target/release/plytree
"""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BUGGY = Path(__file__).parent.parent / "examples" / "buggy.py"


def seconds(path: Path) -> float:
    start = time.perf_counter()
    done = subprocess.run([sys.argv[1], "debug", str(path)], check=False, stdout=subprocess.DEVNULL)
    if done.returncode != 1:
        sys.exit(f"the exit status was {done.returncode}")
    return time.perf_counter() - start


print(f"one file: {min(seconds(BUGGY) for _ in range(5)):.2f} s")
with tempfile.TemporaryDirectory() as folder:
    for number in range(200):
        shutil.copy(BUGGY, Path(folder, f"{number}.py"))
    print(f"200 files: {seconds(Path(folder)):.0f} s")
