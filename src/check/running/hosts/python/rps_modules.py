"""The student's modules run anew in each game. Libraries are slow to load, and stay loaded."""

import functools
import os
import random
import sys
import types
from importlib.machinery import SourceFileLoader
from typing import Any

from rps_clock import clock, skip_waits_of
from rps_entropy import entropy

SCRIPT = os.path.abspath(sys.argv[1])
FOLDER = os.getcwd()
OWN_FOLDERS = (os.path.join(FOLDER, ""), os.path.join(os.path.dirname(SCRIPT), ""))
# Libraries that a program sets up through their global state, and that are quick to load.
STATEFUL = ("logging", "tempfile")
# Python loads these before any script, so a student's file of the same name never hides them.
PRELOADED = ("abc", "codecs", "io", "os", "site", "stat", *sys.builtin_module_names)

_import_locks = getattr(sys.modules["_frozen_importlib"], "_module_locks")


class Modules:
    """Which of the loaded modules may stay."""

    def __init__(self) -> None:
        # The host's imports must not hide a student's own token.py.
        for name in sys.modules.keys() - set(PRELOADED):
            if os.path.isfile(os.path.join(os.path.dirname(SCRIPT), name + ".py")):
                del sys.modules[name]
        self.libraries = set(sys.modules)
        setattr(SourceFileLoader, "exec_module", _execute_module)

    def forget(self) -> None:
        for name in sys.modules.keys() - self.libraries:
            module = sys.modules[name]
            places = [getattr(module, "__file__", None) or "", *getattr(module, "__path__", [])]
            if name.split(".")[0] in STATEFUL or any(_is_students(place) for place in places):
                del sys.modules[name]
                # A game that was abandoned during an import still holds that module's lock.
                _import_locks.pop(name, None)
            else:
                self.libraries.add(name)


@functools.lru_cache(maxsize=None)
def compiled(path: str) -> Any:
    return SourceFileLoader("module", path).get_code("module")


def _is_students(path: str) -> bool:
    return path.startswith(OWN_FOLDERS) and "site-packages" not in path


def _execute_module(loader: Any, module: types.ModuleType) -> None:
    """Loading a library takes no time and no draws, so the first game is like the later ones."""
    if _is_students(loader.path):
        exec(compiled(loader.path), vars(module))
        return
    now, source, state = clock.now, entropy.source, random.getstate()
    entropy.source = random.Random(0)
    try:
        exec(compiled(loader.path), vars(module))
    finally:
        clock.now, entropy.source = now, source
        random.setstate(state)
    _adapt(module)


def _adapt(library: types.ModuleType) -> None:
    if library.__name__ == "numpy.random":
        entropy.seed_numpy()
    if library.__name__ == "selectors":
        skip_waits_of(library.DefaultSelector)
    if library.__name__ == "asyncio.windows_events":
        skip_waits_of(library.IocpProactor)
