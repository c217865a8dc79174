import json
from pathlib import Path


def pytest_generate_tests(metafunc):
    if "case" in metafunc.fixturenames:
        folder = Path(metafunc.config.getoption("--cases") or Path(__file__).with_name("cases"))
        files = sorted(folder.glob("*.json"))
        cases = [case for file in files for case in json.loads(file.read_bytes())]
        if not cases:
            raise ValueError(f"There are no cases in {folder}.")
        metafunc.parametrize("case", cases, ids=[case["name"] for case in cases])
