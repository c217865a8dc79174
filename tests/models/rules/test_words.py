import pytest

from models.rules.words import agreeing

VERBS = (
    "is/are has/have aims/aim uses/use passes/pass goes/go does/do tries/try flies/fly dies/die "
    "patches/patch fixes/fix pushes/push"
)


@pytest.mark.parametrize(("one", "several"), [each.split("/") for each in VERBS.split()])
def test_a_verb_agrees_with_a_plural_name(one, several):
    assert agreeing("Guards", f"{one} its best") == f"{several} its best"
    assert agreeing("Guard", f"{one} its best") == f"{one} its best"
