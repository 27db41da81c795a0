"""Times HTML pages in Chromium, until they are drawn and after a search: `python benches/pages.py PAGE...`."""

from __future__ import annotations

import shutil
import sys
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

DRAWN = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for file in map(Path, sys.argv[1:]):
            start = time.perf_counter()
            page.goto(file.resolve().as_uri())
            page.evaluate(DRAWN)
            marks = [start, time.perf_counter()]
            for text in ("max", ""):
                page.fill("input[type=search]", text)
                page.evaluate(DRAWN)
                marks.append(time.perf_counter())
            opened, searched, cleared = (after - before for before, after in zip(marks, marks[1:]))
            print(f"{file.name}: opens in {opened:.2f} s, searches in {searched:.2f} s, clears in {cleared:.2f} s")


if __name__ == "__main__":
    main()
