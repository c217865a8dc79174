"""Sheets a second, and the memory in use along a job of 1,000."""

import os
import tempfile
import time
from pathlib import Path

from desktop.features.printing import layouts, scope
from desktop.features.printing.output import pdf_steps
from desktop.games import pages_for
from desktop.kit.paper.context import Context, Include
from desktop.kit.paper.sizes import Paper
from desktop.shell.application import start_qt
from models.services import Campaign
from tests.benchmarks.campaigns import build

CHARACTERS = 1000


def run() -> None:
    start_qt()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        build(folder / "large.medbay", CHARACTERS, steps=10)
        with Campaign.open(folder / "large.medbay") as campaign:
            context, everyone = (
                Context(campaign, pages_for, Include(plan=False)),
                scope.of_campaign(campaign),
            )
            for layout, make in layouts.OF_CHARACTERS.items():
                _measure(layout, make(context, everyone), folder / f"{layout}.pdf")


def _measure(layout, job, path):
    start, cpu = time.perf_counter(), time.process_time()
    memory = [_resident_megabytes() for _ in pdf_steps(job, Paper.A4, path)]
    seconds, cpu, pages = time.perf_counter() - start, time.process_time() - cpu, len(memory)
    print(
        f"{layout}: {CHARACTERS} characters on {pages} pages in {seconds:.1f} s "
        f"({cpu:.1f} s of CPU), {CHARACTERS / seconds:.0f} a second; "
        f"the PDF is {path.stat().st_size / 1e6:.1f} MB"
    )
    if early := memory[pages // 10]:
        print(
            f"  memory: {early:.0f} MB after a tenth, {memory[-1]:.0f} MB at the end "
            f"({memory[-1] / early:.2f} times)"
        )


def _resident_megabytes():
    """0 where the system has no /proc."""
    statm = Path("/proc/self/statm")
    pages = int(statm.read_text().split()[1]) if statm.exists() else 0
    return pages and pages * os.sysconf("SC_PAGE_SIZE") / 1e6
