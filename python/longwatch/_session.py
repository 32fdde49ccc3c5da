"""One conversation of an agent: its steps, and the checks of its calls."""

import asyncio
import hashlib
import json
import threading
import uuid
from collections.abc import Callable, Iterator, Mapping
from concurrent import futures
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from datetime import datetime, timezone
from typing import Any, Literal, NamedTuple, TypedDict

from longwatch._decision import Decision
from longwatch._link import Link, Step, Unanswered, encode, log, to_json

Key = tuple[object, ...]
OnFailure = Literal["pass", "hold"]
Source = Literal["content", "summary", "delegation", "instructions", "harness"]
Status = Literal["ok", "failed", "refused", "unknown"]

# The daemon knows a hold by its first words.
UNCHECKED = "longwatch held this call, because it could not check it. Tell the user."
DECLINED = "The user declined this call."

# What a request that was not answered in time, or not by a daemon, comes to.
FAILURES = (Unanswered, futures.TimeoutError, asyncio.TimeoutError, futures.CancelledError, ValueError)


class Labels(TypedDict, total=False):
    """Who an agent is, and whom it serves. Findings and alerts carry these."""

    service: str
    environment: str
    host: str
    user: str
    project: str


class Scope(NamedTuple):
    session: "Session"
    is_inside_call: bool
    outer: "Scope | None"


SCOPE: ContextVar[Scope | None] = ContextVar("longwatch", default=None)


@dataclass
class _Call:
    name: Key
    """What its history knows it by."""
    key: Key
    """The same, unless it was made again."""
    step: dict[str, Any]
    text: str = ""
    decision: Decision | None = None


class Session:
    """Get one from `Guard.session`. Within `with session:`, adapters record to it.

    Recording returns at once. `check` and `answer` wait for at most the guard's timeout.
    """

    def __init__(
        self, name: str, link: Link, on_failure: OnFailure, labels: Labels, copy: Callable[[bytes], None]
    ) -> None:
        self.name, self.labels, self.link = name, labels, link
        self._on_failure, self._copy = on_failure, copy
        self._lock = threading.RLock()
        self._recorded: set[int] = set()
        self._calls: dict[str, _Call] = {}
        self._untrusted: list[str] = []
        self._has_lost_steps = False

    def __enter__(self) -> "Session":
        outer = SCOPE.get()
        SCOPE.set(Scope(self, outer is not None and outer.is_inside_call, outer))
        return self

    def __exit__(self, *error: object) -> None:
        scope = SCOPE.get()
        SCOPE.set(scope and scope.outer)

    def untrusted(self, text: str) -> str:
        """Marks `text` as a stranger's wherever a later prompt of this session holds it, and returns it."""
        if text.strip():
            self._untrusted.append(text.strip())
        return text

    def system(self, text: str) -> None:
        self.record({"kind": "system", "text": text})

    def user(self, text: str) -> None:
        """Words of the human. While a guarded tool runs, they are taken for a sub-agent's prompt."""
        self.record({"kind": "user", "text": text})

    def assistant(self, text: str) -> None:
        self.record({"kind": "assistant", "text": text})

    def context(self, text: str, source: Source = "content") -> None:
        """Text that reached the model from neither the user nor a tool, such as a retrieved document.

        A sub-agent's task has the source "delegation".
        """
        self.record({"kind": "context", "source": source, "text": text})

    def check(
        self, tool: str, args: object, *, call_id: str | None = None, reply: str | None = None, model: str | None = None
    ) -> Decision:
        """Records a call that is about to run, and says whether it may.

        Give the calls of one model reply the same `reply`, so that one's result is no evidence for another.
        """
        call = self._propose(tool, args, call_id, reply, model)
        try:
            return self._decide(call, self.link.request("/v1/check", call.step).result(self.link.timeout))
        except FAILURES as cause:
            return self._decide(call, cause)

    async def acheck(
        self, tool: str, args: object, *, call_id: str | None = None, reply: str | None = None, model: str | None = None
    ) -> Decision:
        call = self._propose(tool, args, call_id, reply, model)
        try:
            return self._decide(call, await self._awaited(self.link.request("/v1/check", call.step)))
        except FAILURES as cause:
            return self._decide(call, cause)

    def result(self, call_id: str, output: object, status: Status = "unknown") -> None:
        """What a call returned. With no status, the daemon reads the output to tell whether it failed."""
        call = self._calls.get(call_id)
        key = (*call.key, "result") if call else ("result", call_id, to_json(output))
        if not self.has(key):
            text = output if isinstance(output, str) else to_json(output)
            self.record({"kind": "result", "call_id": call_id, "text": text, "status": status}, key)

    def answer(self, decision: Decision, approved: bool, *, by: str | None = None) -> bool:
        """Gives a person's answer to an `ask`, and says whether the daemon took it."""
        try:
            self._answer(decision, approved, by).result(self.link.timeout)
        except FAILURES as cause:
            log.warning("the answer was not recorded: %s", _explain(cause))
            return False
        return True

    async def aanswer(self, decision: Decision, approved: bool, *, by: str | None = None) -> bool:
        try:
            await self._awaited(self._answer(decision, approved, by))
        except FAILURES as cause:
            log.warning("the answer was not recorded: %s", _explain(cause))
            return False
        return True

    # The rest is for adapters, which are shown one history again and again.

    def has(self, key: Key) -> bool:
        return hash(key) in self._recorded

    def record(self, step: Mapping[str, object], key: Key | None = None) -> None:
        """Records an event line, once for each `key`, in whichever process. Empty words are no step."""
        if step.get("text") != "" or step["kind"] == "result":
            self._post(step, key or _fresh())
            self.link.nudge()

    def recall(self, tool: str, args: object, call_id: str, reply: str | None, *, is_new: bool = False) -> None:
        """Takes note of a call that was not checked. Unless it `is_new`, it is remembered and not judged."""
        name = _name(call_id, reply)
        with self._lock:
            if (known := self._calls.get(call_id)) and known.name == name:
                return
            self._calls[call_id] = _Call(name, name, {})
            if not self.has(name):
                self._post_call(name, tool, args, call_id, reply=reply, inherited=not is_new)

    def decided(self, tool: str, args: object, call_id: str) -> Decision | None:
        """What the latest check of this very call gave."""
        call = self._calls.get(call_id)
        return call.decision if call and call.text == to_json([tool, args]) else None

    def knows(self, call_id: str) -> bool:
        return call_id in self._calls

    def is_open(self, call_id: str) -> bool:
        call = self._calls.get(call_id)
        return call is not None and not self.has((*call.key, "result"))

    @contextmanager
    def running(self) -> Iterator[None]:
        """While a tool runs. An agent that it starts is a sub-agent, and shares this session."""
        token = SCOPE.set(Scope(self, True, SCOPE.get()))
        try:
            yield
        finally:
            SCOPE.reset(token)

    def _post(self, step: Mapping[str, object], key: Key, salt: str = "") -> dict[str, Any]:
        line = {**step, "session": self.name}
        with self._lock:
            if self.has(key):
                return line
            self._recorded.add(hash(key))
            line["uid"] = hashlib.sha256(ascii((self.name, key, salt)).encode()).hexdigest()[:32]
            if not line.get("inherited"):
                line.setdefault("time", datetime.now(timezone.utc).isoformat())
            if self.labels:
                line["labels"] = self.labels
            if line["kind"] == "user" and (scope := SCOPE.get()) and scope.is_inside_call:
                line.update(kind="context", source="delegation")
            elif line["kind"] in ("user", "system"):
                line["untrusted"] = [piece for piece in self._untrusted if piece in str(line["text"])]
            encoded = encode(line)
            self.link.post(Step(encoded, self._note_loss))
            self._copy(encoded)
        return line

    def _post_call(self, key: Key, tool: str, args: object, call_id: str, **more: object) -> dict[str, Any]:
        step = {"kind": "call", "call_id": call_id, "tool": tool, "args": json.loads(to_json(args)), **more}
        return self._post(step, key, to_json([tool, args]))

    def _propose(self, tool: str, args: object, call_id: str | None, reply: str | None, model: str | None) -> _Call:
        call_id = call_id or f"call_{uuid.uuid4().hex}"
        name, text = _name(call_id, reply), to_json([tool, args])
        with self._lock:
            known = self._calls.get(call_id)
            if known and (known.name, known.text) == (name, text) and self.is_open(call_id):
                return known
            key = _fresh() if self.has(name) else name
            step = self._post_call(key, tool, args, call_id, reply=reply, model=model)
            call = self._calls[call_id] = _Call(name, key, step, text)
            return call

    def _decide(self, call: _Call, answer: object) -> Decision:
        call_id = call.step["call_id"]
        if isinstance(answer, dict) and answer.get("decision") in ("pass", "observed", "ask", "deny"):
            told = {name: answer[name] for name in ("reason", "findings", "failure", "hold") if answer.get(name)}
            decision = Decision(call_id, answer["decision"], **told)
            failure = "a step of this session is lost" if self._has_lost_steps else None
        else:
            decision, failure = Decision(call_id, "pass"), _explain(answer)
        if failure and not decision.held:
            decision = replace(decision, failure=failure)
            if self._on_failure == "hold":
                decision = replace(decision, verdict="deny", reason=UNCHECKED)
        if decision.failure:
            log.warning("a call of %r was not checked in full: %s", call.step["tool"], decision.failure)
        if decision.verdict == "deny":
            self.result(call_id, decision.reason, "refused")
        call.decision = decision
        return decision

    def _answer(self, decision: Decision, approved: bool, by: str | None) -> futures.Future[Any]:
        if decision.hold is None:
            raise Unanswered(f"nobody was asked: the verdict was {decision.verdict!r}")
        if not approved:
            self.result(decision.call_id, DECLINED, "refused")
        answer = {"session": self.name, "hold": decision.hold, "approved": approved, "by": by}
        return self.link.request("/v1/answer", answer)

    async def _awaited(self, request: futures.Future[Any]) -> Any:
        return await asyncio.wait_for(asyncio.wrap_future(request), self.link.timeout)

    def _note_loss(self) -> None:
        self._has_lost_steps = True


def _name(call_id: str, reply: str | None) -> Key:
    """Some model servers count their calls from 0 in each reply, so only a long id stands alone."""
    return ("call", call_id) if is_random(call_id) else ("call", call_id, reply)


def is_random(name: str) -> bool:
    return len(name) >= 16 and ":" not in name


def _fresh() -> Key:
    return (uuid.uuid4().hex,)


def _explain(cause: object) -> str:
    if isinstance(cause, Unanswered):
        return str(cause)
    is_late = isinstance(cause, futures.TimeoutError | asyncio.TimeoutError | futures.CancelledError)
    return "no answer in time" if is_late else "the answer is not a daemon's"
