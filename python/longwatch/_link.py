"""Requests to a daemon. They run on threads of their own, so that a caller can always stop waiting."""

import dataclasses
import http.client
import itertools
import json
import logging
import os
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import urlsplit

log = logging.getLogger("longwatch")

# Bytes in one request, which is half of the daemon's limit, and bytes that may wait for a daemon.
BATCH, BACKLOG = 8 << 20, 64 << 20

# The daemon takes steps before they are on its disk. Those of its last seconds are sent again if it goes.
UNSETTLED = 2.0

# Seconds until steps that the daemon did not take are offered again, even if the agent is idle.
RETRY = 2.0


class Unanswered(Exception):
    """The daemon did not take a request."""


class Rejected(Unanswered):
    """It never will."""


class Disconnected(Unanswered):
    """A new connection may yet do."""


class Step(NamedTuple):
    line: bytes
    on_loss: Callable[[], None]


def to_json(value: object) -> str:
    """What JSON has no form for becomes text, so that no argument or result keeps a call from its check."""
    try:
        return json.dumps(value, ensure_ascii=False, allow_nan=False, default=_plain)
    except (TypeError, ValueError):
        pass
    try:
        return json.dumps(json.loads(json.dumps(value, default=_plain), parse_constant=str), ensure_ascii=False)
    except (TypeError, ValueError):
        return json.dumps(str(value), ensure_ascii=False)


def encode(body: object) -> bytes:
    return to_json(body).encode(errors="replace") + b"\n"


def _plain(value: object) -> object:
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return dict(value)
    dump = getattr(value, "model_dump", None)
    return dump(mode="json") if dump else str(value)


class Link:
    """Posts steps in the order that they were given, and each request after the steps before it."""

    _is_due: bool
    """A flush has been asked for, and has yet to begin."""

    def __init__(self, url: str, token: str | None, timeout: float) -> None:
        self._url = urlsplit(url)
        if self._url.scheme not in ("http", "https") or not self._url.hostname or self._url.username:
            raise ValueError("the URL must be such as http://127.0.0.1:9464, with any token given apart")
        self._headers = {"Content-Type": "application/json", "Prefer": "respond-async"}
        if token:
            self._headers["Authorization"] = f"Bearer {token}"
        self.timeout = timeout
        self._process = 0
        self._enter_process()

    def post(self, step: Step) -> None:
        """Returns at once."""
        self._enter_process()
        with self._lock:
            if self._bytes + len(step.line) > BACKLOG:
                log.warning("a step is lost: too many wait for the daemon")
                step.on_loss()
                return
            self._waiting.append(step)
            self._bytes += len(step.line)

    def nudge(self) -> None:
        """Has the waiting steps sent soon, although no request follows them."""
        with self._lock:
            was_due, self._is_due = self._is_due, True
        if not was_due:
            with suppress(RuntimeError):  # Closed, or the interpreter is ending.
                self._threads.submit(self._flush_quietly)

    def request(self, route: str, body: object) -> Future[Any]:
        self._enter_process()
        deadline, line = time.monotonic() + self.timeout, encode(body)

        def exchange() -> Any:
            try:
                self._flush(deadline)
                answer = self._send(route, line, deadline)
            except Disconnected:
                self._nudge_later()
                self._flush(deadline)
                answer = self._send(route, line, deadline)
            return json.loads(answer or "null")

        try:
            return self._threads.submit(exchange)
        except RuntimeError:
            refused: Future[Any] = Future()
            refused.set_exception(Unanswered("the guard is closed"))
            return refused

    def close(self) -> None:
        self._enter_process()
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._flush_quietly()
        if self._retry:
            self._retry.cancel()
        if self._waiting:
            log.warning("%d steps never reached the daemon", len(self._waiting))
        self._hang_up()

    def _enter_process(self) -> None:
        """A fork has none of its parent's threads, and must not share its connections."""
        if self._process == os.getpid():
            return
        self._lock, self._flushing = threading.Lock(), threading.Lock()
        self._threads = ThreadPoolExecutor(32, "longwatch")
        self._idle: list[http.client.HTTPConnection] = []
        self._waiting: deque[Step] = deque()
        self._unsettled: deque[tuple[float, list[Step]]] = deque()
        self._retry: threading.Timer | None = None
        self._bytes, self._is_due, self._was_disconnected = 0, False, False
        self._process = os.getpid()

    def _flush_quietly(self) -> None:
        deadline = time.monotonic() + self.timeout
        try:
            try:
                self._flush(deadline, is_nudged=True)
            except Disconnected:
                self._flush(deadline)
        except Unanswered as cause:
            log.debug("steps wait for the daemon: %s", cause)
            self._nudge_later()

    def _nudge_later(self) -> None:
        with self._lock:
            if self._retry:
                self._retry.cancel()
            self._retry = threading.Timer(RETRY, self.nudge)
            self._retry.daemon = True
            with suppress(RuntimeError):  # The interpreter is ending.
                self._retry.start()

    def _flush(self, deadline: float, is_nudged: bool = False) -> None:
        has_turn = self._flushing.acquire(timeout=max(deadline - time.monotonic(), 0))
        if is_nudged:
            self._is_due = False
        if not has_turn:
            raise Unanswered("earlier steps are still being sent")
        try:
            with self._lock:
                while self._was_disconnected and self._unsettled:
                    _, batch = self._unsettled.pop()
                    self._waiting.extendleft(reversed(batch))
                    self._bytes += sum(len(step.line) for step in batch)
                # Only the steps so far: a busy agent must not keep one request waiting for ever.
                left, self._was_disconnected = len(self._waiting), False
            while left:
                left -= self._send_steps(left, deadline)
        finally:
            self._flushing.release()

    def _send_steps(self, most: int, deadline: float) -> int:
        """Sends up to `most` of the first steps, and says how many."""
        with self._lock:
            sizes = itertools.accumulate(len(step.line) for step in itertools.islice(self._waiting, most))
            batch = list(itertools.islice(self._waiting, max(sum(size <= BATCH for size in sizes), 1)))
        try:
            self._send("/v1/events", b"".join(step.line for step in batch), deadline)
        except Rejected as cause:
            if len(batch) > 1:
                return self._send_steps(len(batch) // 2, deadline)
            log.warning("a step is lost: %s", cause)
            batch[0].on_loss()
        else:
            self._unsettled.append((now := time.monotonic(), batch))
            while self._unsettled[0][0] < now - UNSETTLED:
                self._unsettled.popleft()
        with self._lock:
            self._bytes -= sum(len(self._waiting.popleft().line) for _ in batch)
        return len(batch)

    def _send(self, route: str, body: bytes, deadline: float) -> bytes:
        if len(body) > 2 * BATCH:
            raise Rejected(f"it has over {2 * BATCH >> 20} MiB")
        if (patience := deadline - time.monotonic()) <= 0:
            raise Unanswered("no answer in time")
        connection = self._connection(patience)
        try:
            connection.request("POST", self._url.path.rstrip("/") + route, body, self._headers)
            response = connection.getresponse()
            answer = response.read()
        except (OSError, http.client.HTTPException) as cause:
            connection.close()
            self._was_disconnected = True
            self._hang_up()
            raise Disconnected(f"no answer from the daemon: {cause}") from cause
        self._idle.append(connection)
        if response.status < 300:
            return answer
        refusal = Rejected if response.status in (400, 413) else Unanswered
        raise refusal(f"the daemon answered {response.status}: {answer[:200].decode(errors='replace').strip()}")

    def _connection(self, patience: float) -> http.client.HTTPConnection:
        try:
            connection = self._idle.pop()
        except IndexError:
            is_secure = self._url.scheme == "https"
            connection = (http.client.HTTPSConnection if is_secure else http.client.HTTPConnection)(self._url.netloc)
        connection.timeout = patience
        if connection.sock:
            connection.sock.settimeout(patience)
        return connection

    def _hang_up(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().close()
