import pytest

from models.services import clock
from tests.endurance import kills
from tests.endurance.victim import fingerprint


def test_kills_during_play_imports_and_migrations_lose_nothing(tmp_path):
    assert kills.kill_many(tmp_path, 6, seed=1).total() == 6


def test_a_lost_step_would_be_noticed(example):
    clock.rest(example)
    said = [["saved", example.undo_name, fingerprint(example)]]
    kills._verify(example.path, said)
    example.undo()
    with pytest.raises(AssertionError, match="is not among"):
        kills._verify(example.path, said)
