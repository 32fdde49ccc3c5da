"""Guards LangChain's agents, and the tool nodes of LangGraph's graphs."""

import threading
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolCall, ToolMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.config import get_config
from langgraph.errors import GraphBubbleUp
from langgraph.prebuilt import ToolNode
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import Command, interrupt

from longwatch import Decision, Guard, Session
from longwatch._link import log
from longwatch._session import DECLINED, Status

__all__ = ["GuardMiddleware"]

Output = ToolMessage | Command[Any]

# By the session and the id of the call.
Settled = dict[tuple[str, str | None], Decision]


class GuardMiddleware(AgentMiddleware):
    """Put it last in `create_agent(middleware=...)`, so that it sees each call as it will run.

    An `ask` is an interrupt, in the form of `HumanInTheLoopMiddleware`'s, if the run has a `thread_id`.
    Otherwise, or if `pause` is false, the agent is told that the call is held. Resume with one decision for each of
    the `action_requests`: any but "approve", such as "edit", declines the call. If a graph is resumed in another
    process while the daemon is gone, `on_failure` decides, whatever the person answered.

    LangChain hands on a dataclass or a model as its `str()`, which a rule's `result.json` cannot read.
    """

    def __init__(self, guard: Guard, *, pause: bool = True) -> None:
        self._guard, self._pause = guard, pause
        self._locating = threading.Lock()
        self._settled: Settled = {}

    def tool_node(self, tools: Sequence[BaseTool | Callable[..., Any]], **options: Any) -> ToolNode:
        """A guarded `ToolNode`, for a graph of your own.

        It sees the graph's messages as of each call, so neither a prompt that the graph adds nor the last reply.
        """
        key, guard = options.get("messages_key", "messages"), self

        # A node that pauses is run again from its start. So all is asked before any tool runs.
        class Node(ToolNode):
            def invoke(self, input: Any, config: RunnableConfig | None = None, **more: Any) -> Any:
                guard._settled.update(_settle(guard._propose_all(input, config or {}, key)))
                return super().invoke(input, config, **more)

            async def ainvoke(self, input: Any, config: RunnableConfig | None = None, **more: Any) -> Any:
                guard._settled.update(await _asettle(guard._propose_all(input, config or {}, key)))
                return await super().ainvoke(input, config, **more)

        wrap, awrap = partial(self.wrap_tool_call, key=key), partial(self.awrap_tool_call, key=key)
        return Node(tools, wrap_tool_call=wrap, awrap_tool_call=awrap, **options)

    def wrap_model_call(self, request: ModelRequest, handler: Callable[[ModelRequest], ModelResponse]) -> ModelResponse:
        return self._replied(self._prompted(request), handler(request))

    async def awrap_model_call(
        self, request: ModelRequest, handler: Callable[[ModelRequest], Awaitable[ModelResponse]]
    ) -> ModelResponse:
        return self._replied(self._prompted(request), await handler(request))

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Output], key: str = "messages"
    ) -> Output:
        proposal = self._propose(request.tool_call, _history(request.state, key), request.runtime.config)
        decision = self._settled.pop(proposal.name, None) or _settle([proposal])[proposal.name]
        if decision.held:
            return proposal.refuse(decision.reason)
        with proposal.running():
            return proposal.returned(handler(request))

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[Output]], key: str = "messages"
    ) -> Output:
        proposal = self._propose(request.tool_call, _history(request.state, key), request.runtime.config)
        decision = self._settled.pop(proposal.name, None) or (await _asettle([proposal]))[proposal.name]
        if decision.held:
            return proposal.refuse(decision.reason)
        with proposal.running():
            return proposal.returned(await handler(request))

    def _locate(self, config: Mapping[str, Any], messages: Sequence[BaseMessage]) -> Session:
        thread = config.get("configurable", {}).get("thread_id")
        clues = (clue for message in reversed(messages) for clue in _clues(message))
        return self._guard.locate(None if thread is None else str(thread), clues)

    def _prompted(self, request: ModelRequest) -> Session:
        try:
            config: Mapping[str, Any] = get_config()
        except RuntimeError:  # Before Python 3.11, async code has none.
            config = {}
        session = self._locate(config, request.messages)
        if request.system_message:
            session.record({"kind": "system", "text": (text := str(request.system_message.text))}, ("system", text))
        tools = [tool for tool in request.tools if isinstance(tool, BaseTool)]
        if tools and not session.has(key := ("tools", *((tool.name, tool.description) for tool in tools))):
            session.record({"kind": "tools", "tools": [convert_to_openai_tool(it)["function"] for it in tools]}, key)
        _catch_up(session, request.messages)
        return session

    def _replied(self, session: Session, response: ModelResponse) -> ModelResponse:
        for message in response.result:
            if isinstance(message, AIMessage):
                self._guard.add_clues(session, _clues(message))
                _record_words(session, message)
        return response

    def _propose_all(self, state: object, config: Mapping[str, Any], key: str) -> list["_Proposal"]:
        history = _history(state, key)
        reply = next((it for it in reversed(history) if isinstance(it, AIMessage)), AIMessage(""))
        return [self._propose(call, history, config) for call in reply.tool_calls]

    def _propose(self, call: ToolCall, history: list[BaseMessage], config: Mapping[str, Any]) -> "_Proposal":
        """A graph with a tool node shows its history only here."""
        own = call["id"]
        at = next((at for at in reversed(range(len(history))) if own in _call_ids(history[at])), len(history))
        reply = next((message for message in history[at:] if isinstance(message, AIMessage)), AIMessage(""))
        with self._locating:
            session = self._locate(config, history)
            self._guard.add_clues(session, _clues(reply))
            _catch_up(session, history[:at])
            _record_words(session, reply)
        has_thread = config.get("configurable", {}).get("thread_id") is not None
        return _Proposal(session, call, reply, self._pause and has_thread)


class _Proposal:
    """One call, on its way through the gate."""

    def __init__(self, session: Session, call: ToolCall, reply: AIMessage, can_pause: bool) -> None:
        self.session, self.call, self.can_pause = session, call, can_pause
        self.name, self._id = (session.name, call["id"]), call["id"] or ""
        self.question: dict[str, Any] = {
            "tool": call["name"],
            "args": call["args"],
            "call_id": call["id"],
            "reply": reply.id,
            "model": reply.response_metadata.get("model_name"),
        }

    def pending(self) -> Decision | None:
        """A resumed node must come to the interrupt that was answered."""
        decision = self.session.decided(self.call["name"], self.call["args"], self._id)
        return decision if decision and decision.verdict == "ask" and self.session.is_open(self._id) else None

    def refuse(self, reason: str) -> ToolMessage:
        self.session.result(self._id, reason, "refused")
        return ToolMessage(reason, tool_call_id=self._id, name=self.call["name"], status="error")

    @contextmanager
    def running(self) -> Iterator[None]:
        try:
            with self.session.running():
                yield
        except GraphBubbleUp:
            raise
        except Exception as error:
            self.session.result(self._id, repr(error), "failed")
            raise

    def returned(self, output: Output) -> Output:
        update = output.update if isinstance(output, Command) else None
        messages = update.get("messages", ()) if isinstance(update, dict) else [output]
        for message in messages if isinstance(messages, list) else ():
            if isinstance(message, ToolMessage) and message.tool_call_id == self._id:
                _record_result(self.session, message)
        return output


def _settle(proposals: Sequence[_Proposal]) -> Settled:
    """The decision on each call, once a person has answered where one can be asked."""
    settled = {it.name: it.pending() or it.session.check(**it.question) for it in proposals}
    for proposal, approved, by in _ask(proposals, settled):
        proposal.session.answer(settled[proposal.name], approved, by=by)
        settled[proposal.name] = _answered(settled[proposal.name], approved)
    return settled


async def _asettle(proposals: Sequence[_Proposal]) -> Settled:
    settled = {it.name: it.pending() or await it.session.acheck(**it.question) for it in proposals}
    for proposal, approved, by in _ask(proposals, settled):
        await proposal.session.aanswer(settled[proposal.name], approved, by=by)
        settled[proposal.name] = _answered(settled[proposal.name], approved)
    return settled


def _ask(proposals: Sequence[_Proposal], settled: Settled) -> Iterator[tuple[_Proposal, bool, str | None]]:
    """Pauses once for all that need it. Gives each with whether it is approved, and by whom."""
    asked = [it for it in proposals if it.can_pause and settled[it.name].verdict == "ask"]
    if not asked:
        return
    actions = [
        {"name": it.call["name"], "args": it.call["args"], "description": settled[it.name].reason} for it in asked
    ]
    reviews = [{"action_name": it.call["name"], "allowed_decisions": ["approve", "reject"]} for it in asked]
    resumed = interrupt({"action_requests": actions, "review_configs": reviews})
    answers = iter(resumed.get("decisions") or [resumed] if isinstance(resumed, Mapping) else ())
    for proposal in asked:
        answer = given if isinstance(given := next(answers, None), Mapping) else {}
        if answer.get("type") not in ("approve", "reject"):
            log.warning("a call of %r is declined: its answer is neither approve nor reject", proposal.call["name"])
        yield proposal, answer.get("type") == "approve", answer.get("by")


def _answered(decision: Decision, approved: bool) -> Decision:
    return replace(decision, verdict="pass") if approved else replace(decision, reason=DECLINED)


def _history(state: object, key: str) -> list[BaseMessage]:
    messages = state if isinstance(state, list) else state.get(key) if isinstance(state, dict) else None
    return [it for it in messages or getattr(state, key, ()) if isinstance(it, BaseMessage)]


def _catch_up(session: Session, history: Sequence[BaseMessage]) -> None:
    for message in history:
        if isinstance(message, ToolMessage):
            _record_result(session, message)
            continue
        _record_words(session, message)
        for call in message.tool_calls if isinstance(message, AIMessage) else ():
            session.recall(call["name"], call["args"], call["id"] or "", message.id)


def _record_words(session: Session, message: BaseMessage) -> None:
    if session.has(key := (message.type, message.id, str(message.text))):
        return
    step: dict[str, object]
    if message.additional_kwargs.get("lc_source") == "summarization":
        step = {"kind": "context", "source": "summary"}
    elif isinstance(message, AIMessage):
        step = {"kind": "assistant", "reply": message.id}
    elif isinstance(message, HumanMessage | SystemMessage):
        step = {"kind": "user" if isinstance(message, HumanMessage) else "system"}
    else:
        step = {"kind": "context", "source": "content"}
    session.record({**step, "text": str(message.text)}, key)


def _record_result(session: Session, message: ToolMessage) -> None:
    status: Status = "failed" if message.status == "error" else "unknown"
    session.result(message.tool_call_id, str(message.text) or message.content, status)


def _call_ids(message: BaseMessage) -> list[str | None]:
    return [call["id"] for call in message.tool_calls] if isinstance(message, AIMessage) else []


def _clues(message: BaseMessage) -> list[str | None]:
    return [*_call_ids(message), message.id] if isinstance(message, AIMessage) else []
