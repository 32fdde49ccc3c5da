"""Guards LangChain's agents, and the tool nodes of LangGraph's graphs."""

import threading
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolCall, ToolMessage
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.config import get_config
from langgraph.errors import GraphBubbleUp
from langgraph.prebuilt import ToolNode
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import Command, interrupt

from longwatch import Decision, Guard, Session
from longwatch._session import DECLINED, Status

__all__ = ["GuardMiddleware"]

Output = ToolMessage | Command[Any]


class GuardMiddleware(AgentMiddleware):
    """Put it last in `create_agent(middleware=...)`, so that it sees each call as it will run.

    An `ask` is an interrupt, in the form of `HumanInTheLoopMiddleware`'s, if the run has a `thread_id`.
    Otherwise, or if `pause` is false, the agent is told that the call is held.
    """

    def __init__(self, guard: Guard, *, pause: bool = True) -> None:
        self._guard, self._pause = guard, pause
        self._locating = threading.Lock()

    def tool_node(self, tools: Sequence[BaseTool | Callable[..., Any]], **options: Any) -> ToolNode:
        """A guarded `ToolNode`, for a graph of your own."""
        key = options.get("messages_key", "messages")
        wrap, awrap = partial(self.wrap_tool_call, key=key), partial(self.awrap_tool_call, key=key)
        return ToolNode(tools, wrap_tool_call=wrap, awrap_tool_call=awrap, **options)

    def wrap_model_call(self, request: ModelRequest, handler: Callable[[ModelRequest], ModelResponse]) -> ModelResponse:
        return self._replied(self._prompted(request), handler(request))

    async def awrap_model_call(
        self, request: ModelRequest, handler: Callable[[ModelRequest], Awaitable[ModelResponse]]
    ) -> ModelResponse:
        return self._replied(self._prompted(request), await handler(request))

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Output], key: str | None = None
    ) -> Output:
        proposal = self._propose(request, key)
        decision = proposal.pending(proposal.call) or proposal.session.check(**proposal.question(proposal.call))
        if proposal.may_pause(decision):
            rivals = (proposal.known(it) or proposal.session.check(**proposal.question(it)) for it in proposal.earlier)
            if all(rival.verdict != "ask" for rival in rivals):
                approved, by = proposal.ask(decision)
                proposal.session.answer(decision, approved, by=by)
                return proposal.run(handler) if approved else proposal.refuse(DECLINED)
        return proposal.refuse(decision.reason) if decision.held else proposal.run(handler)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[Output]], key: str | None = None
    ) -> Output:
        proposal = self._propose(request, key)
        check = proposal.session.acheck
        decision = proposal.pending(proposal.call) or await check(**proposal.question(proposal.call))
        if proposal.may_pause(decision):
            rivals = [proposal.known(it) or await check(**proposal.question(it)) for it in proposal.earlier]
            if all(rival.verdict != "ask" for rival in rivals):
                approved, by = proposal.ask(decision)
                await proposal.session.aanswer(decision, approved, by=by)
                return await proposal.arun(handler) if approved else proposal.refuse(DECLINED)
        return proposal.refuse(decision.reason) if decision.held else await proposal.arun(handler)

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

    def _propose(self, request: ToolCallRequest, key: str | None) -> "_Proposal":
        """`key` is given for a tool node, whose graph shows its history only here."""
        state, name, own = request.state, key or "messages", request.tool_call["id"]
        messages = state if isinstance(state, list) else state.get(name) if isinstance(state, dict) else None
        history = [it for it in messages or getattr(state, name, ()) if isinstance(it, BaseMessage)]
        at = next((at for at in reversed(range(len(history))) if own in _call_ids(history[at])), len(history))
        reply = next((message for message in history[at:] if isinstance(message, AIMessage)), AIMessage(""))
        with self._locating:
            session = self._locate(request.runtime.config, history)
            self._guard.add_clues(session, _clues(reply))
            _catch_up(session, history[:at])
            _record_words(session, reply)
        # The calls of one node share its interrupts, and race for their answers. So only the first may ask.
        earlier = reply.tool_calls[: _call_ids(reply).index(own)] if key and reply.tool_calls else []
        has_thread = request.runtime.config.get("configurable", {}).get("thread_id") is not None
        return _Proposal(session, request, reply, earlier, self._pause and has_thread)


class _Proposal:
    """One call, on its way through the gate."""

    def __init__(
        self, session: Session, request: ToolCallRequest, reply: AIMessage, earlier: list[ToolCall], can_pause: bool
    ) -> None:
        self.session, self.earlier, self.call = session, earlier, request.tool_call
        self._request, self._reply, self._can_pause = request, reply, can_pause
        self._id = self.call["id"] or ""

    def question(self, call: ToolCall) -> dict[str, Any]:
        reply, model = self._reply.id, self._reply.response_metadata.get("model_name")
        return {"tool": call["name"], "args": call["args"], "call_id": call["id"], "reply": reply, "model": model}

    def known(self, call: ToolCall) -> Decision | None:
        return self.session.decided(call["name"], call["args"], call["id"] or "")

    def pending(self, call: ToolCall) -> Decision | None:
        """A resumed node runs again from its start, and must come to the interrupt that was answered."""
        decision = self.known(call)
        return decision if decision and decision.verdict == "ask" and self.session.is_open(self._id) else None

    def may_pause(self, decision: Decision) -> bool:
        return decision.verdict == "ask" and self._can_pause

    def ask(self, decision: Decision) -> tuple[bool, str | None]:
        """Whether the call is approved, and by whom."""
        action = {"name": self.call["name"], "args": self.call["args"], "description": decision.reason}
        review = {"action_name": self.call["name"], "allowed_decisions": ["approve", "reject"]}
        answer = interrupt({"action_requests": [action], "review_configs": [review]})
        if isinstance(answer, Mapping) and answer.get("decisions"):
            answer = answer["decisions"][0]
        return (answer.get("type") == "approve", answer.get("by")) if isinstance(answer, Mapping) else (False, None)

    def refuse(self, reason: str) -> ToolMessage:
        self.session.result(self._id, reason, "refused")
        return ToolMessage(reason, tool_call_id=self._id, name=self.call["name"], status="error")

    def run(self, handler: Callable[[ToolCallRequest], Output]) -> Output:
        with self._running():
            return self._returned(handler(self._request))

    async def arun(self, handler: Callable[[ToolCallRequest], Awaitable[Output]]) -> Output:
        with self._running():
            return self._returned(await handler(self._request))

    @contextmanager
    def _running(self) -> Iterator[None]:
        try:
            with self.session.running():
                yield
        except GraphBubbleUp:
            raise
        except Exception as error:
            self.session.result(self._id, repr(error), "failed")
            raise

    def _returned(self, output: Output) -> Output:
        update = output.update if isinstance(output, Command) else None
        messages = update.get("messages", ()) if isinstance(update, dict) else [output]
        for message in messages if isinstance(messages, list) else ():
            if isinstance(message, ToolMessage) and message.tool_call_id == self._id:
                _record_result(self.session, message)
        return output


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
