"""Whatever is played, the file holds it, and undo and redo pass through the same states."""

import shutil
from pathlib import Path
from random import Random
from tempfile import mkdtemp

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

from models.services import Campaign, Refusal, upkeep
from models.services.example import create_example
from tests.endurance.scene import set_the_scene
from tests.endurance.services import SERVICES, WRITERS, call_at_random, seed_that_writes
from tests.support import contents

_MOST_CAMPAIGNS = 10


class Play(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.campaign = create_example(Path(mkdtemp(), "play.medbay"))
        set_the_scene(self.campaign)
        self.states, self.at = [contents(self.campaign)], 0

    @rule(seed=st.integers(0, 2**32))
    def play(self, seed):
        random = Random(seed)
        for name in random.sample(sorted(SERVICES), 8):
            self.call(name, random)

    @rule()
    def undo(self):
        if self.at:
            self.campaign.undo()
            self._arrive(self.at - 1)

    @rule()
    def redo(self):
        if self.at + 1 < len(self.states):
            self.campaign.redo()
            self._arrive(self.at + 1)
        else:
            assert self.campaign.redo_name is None

    @rule()
    def reopen(self):
        self.campaign.close()
        self.campaign = Campaign.open(self.campaign.path)
        self._arrive(self.at)

    def call(self, name, random):
        """Returns whether the service wrote: one step, or nothing at all."""
        steps = []
        stop = self.campaign.subscribe(steps.append)
        try:
            call_at_random(self.campaign, name, random)
        except Refusal:
            assert not steps, f"{name} wrote, and then refused"
        stop()
        assert len(steps) <= (name in WRITERS), f"{name} made {len(steps)} steps"
        if steps:
            self.states[self.at + 1 :] = [contents(self.campaign)]
        self._arrive(self.at + len(steps))
        return bool(steps)

    def teardown(self):
        try:
            self.reopen()
            while self.at:
                self.undo()
            self.reopen()
            for _ in self.states:
                self.redo()
            assert upkeep.check(self.campaign.path) == []
        finally:
            self.campaign.close()
            shutil.rmtree(self.campaign.path.parent)

    def _arrive(self, at):
        self.at = at
        assert contents(self.campaign) == self.states[at]


TestPlay = Play.TestCase
TestPlay.settings = settings(max_examples=5, stateful_step_count=30, phases=[Phase.generate])


def test_random_play_gets_every_writing_service_to_write():
    """A new service is found by itself. If it fails here, teach `arguments.py` what it takes."""
    waiting, random = set(WRITERS), Random(1)
    assert {"clock.rest", "star_wars.treatment.treat"} <= waiting
    for _ in range(_MOST_CAMPAIGNS):
        play = Play()
        for name in sorted(waiting) * 2:
            seed = name in waiting and seed_that_writes(play.campaign, name, random)
            if seed and play.call(name, Random(seed)):
                waiting.remove(name)
        play.teardown()
        if not waiting:
            break
    assert not sorted(waiting)
