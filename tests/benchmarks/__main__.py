"""python -m tests.benchmarks [TOPIC...]: every figure is a ratio or a time from this one run."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

TOPICS = ("release", "window", "backups", "importing", "catalogue", "printing", "odds", "forecast")
_LAPTOP = {"name": "laptop", "width": 1366, "height": 768}

with tempfile.TemporaryDirectory() as home:
    os.environ["MEDBAY_HOME"] = home
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        # On Qt's own small screen the window would hide its journal, and so start sooner.
        (screens := Path(home, "screens.json")).write_text(json.dumps({"screens": [_LAPTOP]}))
        os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={screens}"
    for topic in sys.argv[1:] or TOPICS:
        print(f"\n== {topic} ==", flush=True)
        # A process each, so that no topic is charged for the memory that the last one left.
        program = f"from tests.benchmarks.{topic} import run; run()"
        subprocess.run([sys.executable, "-c", program], check=True)
