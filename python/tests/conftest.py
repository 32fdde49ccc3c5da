import os
from collections.abc import Iterator
from pathlib import Path

import pytest
from observer import Observer
from scripted import ScriptedModel

from longwatch import Guard

CONFIG = Path(__file__).with_name("config.yaml")


@pytest.fixture(scope="session", autouse=True)
def state(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """No test sees its user's settings, keys or proxy."""
    home, path = tmp_path_factory.mktemp("home"), os.environ["PATH"]
    kept = {name: value for name, value in os.environ.items() if name.startswith("PYT")}
    os.environ.clear()
    os.environ.update(kept, HOME=str(home), PATH=path)
    return home / "state"


@pytest.fixture(scope="session")
def daemon(state: Path) -> Iterator[Guard]:
    with Guard(config=CONFIG, state=state) as owner:
        yield owner


@pytest.fixture
def guard(daemon: Guard) -> Iterator[Guard]:
    """One of many that share a daemon."""
    with Guard(daemon.url, token=daemon.token, on_failure="hold", timeout=60) as guard:
        yield guard


@pytest.fixture
def seen(guard: Guard, state: Path) -> Observer:
    return Observer(guard, state)


@pytest.fixture
def model() -> Iterator[ScriptedModel]:
    with ScriptedModel() as model:
        yield model
        model.shutdown()
