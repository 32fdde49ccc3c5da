"""A connection to a daemon, and the sessions that go through it."""

import asyncio
import os
import threading
import uuid
import weakref
from collections import OrderedDict
from collections.abc import Iterable
from contextlib import ExitStack
from typing import TypeVar

from longwatch._daemon import PrivateDaemon, StrPath, find_binary, rule_flags
from longwatch._link import Link
from longwatch._session import SCOPE, Labels, OnFailure, Session, is_random

T = TypeVar("T")

# A session that is forgotten here is still known to the daemon, by its name.
MOST_SESSIONS, MOST_CLUES = 1024, 65_536


class Guard:
    """Talks to the daemon at `url`. Given none, it starts a private one, and stops it when closed.

    One guard serves any number of sessions, threads and tasks. A private daemon also ends with the process, even a
    killed one. While a daemon is gone, up to 64 MiB of steps wait for it. A step beyond that, or over 16 MiB, is lost.

    Args:
        token: The daemon's token. By default, `LONGWATCH_TOKEN`. A private daemon makes its own.
        on_failure: What becomes of a call that the daemon did not answer on, or whose session has lost a step:
            "pass", or "hold", which denies and asks nobody. Either way the logger `longwatch` warns. A wrong token,
            a closed guard and a private daemon that was killed are such failures.
        timeout: The most seconds that a check takes.
        labels: Who the agent is, for every session: `service`, `environment`, `host`, `user` and `project`.
        record: A file to which every step is also appended, unredacted, for `longwatch.testing` and `scan`.
        rules, config, state, binary: For a private daemon: rule files or folders, its config file, a
            folder in which to keep its findings, and another `longwatch` command than the one installed.
    """

    def __init__(
        self,
        url: str | None = None,
        *,
        token: str | None = None,
        on_failure: OnFailure = "pass",
        timeout: float = 10.0,
        labels: Labels | None = None,
        record: StrPath | None = None,
        rules: StrPath | Iterable[StrPath] = (),
        config: StrPath | None = None,
        state: StrPath | None = None,
        binary: StrPath | None = None,
    ) -> None:
        if on_failure not in ("pass", "hold") or not timeout > 0:
            raise ValueError("on_failure is 'pass' or 'hold', and timeout is above 0")
        named = {"config": config, "state": state}
        flags = rule_flags(rules) + [f"--{name}={os.fspath(path)}" for name, path in named.items() if path]
        if url is not None and (flags or binary):
            raise ValueError("rules, config, state and binary are for a private daemon, so they take no url")
        self._on_failure, self._labels = on_failure, _vetted(labels)
        self._lock = threading.RLock()
        self._sessions: OrderedDict[str, Session] = OrderedDict()
        self._clues: OrderedDict[str, str] = OrderedDict()
        with ExitStack() as held:
            self._copy = record and held.enter_context(open(record, "ab", buffering=0, opener=_privately))
            if url is None:
                daemon = PrivateDaemon(binary or find_binary(), flags)
                held.callback(daemon.stop)
                url, token = daemon.url, daemon.token
            self.url, self.token = url, token or os.environ.get("LONGWATCH_TOKEN")
            self._link = Link(self.url, self.token, timeout)
            held.callback(self._link.close)
            self._close = weakref.finalize(self, held.pop_all().close)

    def __enter__(self) -> "Guard":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    async def __aenter__(self) -> "Guard":
        return self

    async def __aexit__(self, *error: object) -> None:
        await asyncio.to_thread(self.close)

    def close(self) -> None:
        """Sends the last steps, and stops a private daemon. It also happens when the program ends."""
        self._close()

    def session(self, name: str | None = None, *, labels: Labels | None = None) -> Session:
        """The session of this name, or a new one. Any process may go on with it under the same name."""
        name = name or uuid.uuid4().hex
        with self._lock:
            session = self._sessions.get(name)
            if session is None:
                session = Session(name, self._link, self._on_failure, self._labels.copy(), self._write)
            session.labels.update(_vetted(labels))
            keep(self._sessions, name, session, MOST_SESSIONS)
        return session

    # The rest is for adapters.

    def locate(self, name: str | None, clues: Iterable[str | None] = ()) -> Session:
        """The session in scope, else the one that the framework names, else that of the first known clue."""
        if (scope := SCOPE.get()) and scope.session.link is self._link:
            return scope.session
        with self._lock:
            return self.session(
                name or next((self._clues[clue] for clue in clues if clue and clue in self._clues), None)
            )

    def add_clues(self, session: Session, clues: Iterable[str | None]) -> None:
        """Notes the ids that a model has given in `session`, by which a history with no name is known."""
        with self._lock:
            for clue in clues:
                if clue and is_random(clue):
                    keep(self._clues, clue, session.name, MOST_CLUES)

    def _write(self, line: bytes) -> None:
        if self._copy and not self._copy.closed:
            self._copy.write(line)


def _vetted(labels: Labels | None) -> Labels:
    for name, value in (labels or {}).items():
        if name not in Labels.__annotations__ or not isinstance(value, str):
            raise ValueError(f"a label is a text under one of {', '.join(Labels.__annotations__)}, unlike {name!r}")
    return labels.copy() if labels else {}


def keep(latest: OrderedDict[str, T], name: str, value: T, most: int) -> None:
    latest[name] = value
    latest.move_to_end(name)
    if len(latest) > most:
        latest.popitem(last=False)


def _privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
