"""python -m tests.benchmarks [TOPIC...]: every figure is a ratio or a time from this one run."""

import os
import sys
import tempfile
from importlib import import_module

TOPICS = ("window", "backups", "importing", "printing", "odds")

if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
with tempfile.TemporaryDirectory() as home:
    os.environ["MEDBAY_HOME"] = home
    for topic in sys.argv[1:] or TOPICS:
        print(f"\n== {topic} ==", flush=True)
        import_module(f"tests.benchmarks.{topic}").run()
