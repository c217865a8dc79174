import gc
import pkgutil
from importlib import import_module

import desktop
from desktop.lazy import lazy


def test_every_lazy_name_exists(application):
    """mypy cannot see through the strings, so this does."""
    for module in pkgutil.walk_packages(desktop.__path__, "desktop."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    references = [each for each in gc.get_objects() if type(each) is lazy]
    assert references
    assert all(callable(reference.load()) for reference in references)
