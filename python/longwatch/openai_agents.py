"""Guards the agents of the OpenAI Agents SDK."""

import copy
import inspect
import json
import warnings
import weakref
from collections import OrderedDict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from agents import (
    Agent,
    AgentHookContext,
    AgentHooks,
    ApplyPatchTool,
    ComputerTool,
    CustomTool,
    FunctionTool,
    Handoff,
    LocalShellTool,
    ModelResponse,
    RunContextWrapper,
    ShellTool,
    Tool,
    ToolApprovalItem,
    ToolGuardrailFunctionOutput,
    ToolInputGuardrail,
    ToolInputGuardrailData,
    TResponseInputItem,
    get_conversation_history_wrappers,
    get_current_trace,
)
from agents.tool_context import ToolContext

from longwatch import Decision, Guard, Session
from longwatch._guard import keep
from longwatch._link import to_json
from longwatch._session import Status

__all__ = ["protect", "reason"]

AgentT = TypeVar("AgentT", bound=Agent[Any])
Context = RunContextWrapper[Any]

# How the SDK words the result of a tool that raised.
FAILED = "An error occurred while "

MOST_REASONS = 4096

# Marks a hand-off, and names the guardrail of a tool.
GUARDED = "longwatch"


def protect(agent: AgentT, guard: Guard, *, pause: bool = True) -> AgentT:
    """Guards `agent` in place, with the agents that it hands off to or uses as tools, and returns it.

    An `ask` is one of the run's `interruptions`. If `pause` is false, the agent is told that the call is held.
    The SDK's approval of a call counts whoever asked for it, and so does `always_approve`.

    It works through the agent's `hooks`. If you set those afterwards, on a clone too, protect it again.
    """
    _Adapter(guard, pause).protect(agent)
    return agent


def reason(interruption: ToolApprovalItem) -> str | None:
    """Why the guard asks about this call, if it does, and did so in this process."""
    hooks = interruption.agent.hooks
    key = _call_key(interruption.name or "", _parsed(interruption.arguments), interruption.call_id or "")
    return hooks.adapter.reasons.get(key) if isinstance(hooks, _Hooks) else None


@dataclass
class _Run:
    session: Session
    has_begun: bool = False
    replies: dict[str, str] = field(default_factory=dict)
    """The model reply of each call."""


class _Adapter:
    def __init__(self, guard: Guard, pause: bool) -> None:
        self.guard, self._pause = guard, pause
        self._runs: dict[int, _Run] = {}
        self.reasons: OrderedDict[str, str] = OrderedDict()
        """Of the latest calls that were held."""

    def protect(self, agent: Agent[Any]) -> None:
        if not isinstance(agent.hooks, _Hooks):
            agent.hooks = _Hooks(self, agent.hooks or AgentHooks())
            self.equip(agent, agent.hooks)
        elif agent.hooks.adapter.guard is not self.guard:
            raise ValueError(f"the agent {agent.name!r} has another guard")

    def equip(self, agent: Agent[Any], hooks: "_Hooks") -> None:
        """Guards what is not yet guarded. Each run does so again, for a clone and for what was added since."""
        if not all(map(_is_guarded, agent.tools)):
            agent.tools = [tool if _is_guarded(tool) else self._guarded(tool) for tool in agent.tools]
        agent.handoffs = [it if _is_guarded(it) else self._guarded_handoff(it) for it in agent.handoffs]
        list_tools = agent.get_mcp_tools

        async def get_mcp_tools(run_context: Context) -> list[Tool]:
            hooks.mcp_tools = await list_tools(run_context)
            return [self._guarded(tool) for tool in hooks.mcp_tools]

        if "get_mcp_tools" not in vars(agent):
            agent.get_mcp_tools = get_mcp_tools  # type: ignore[method-assign]

    def run(self, context: Context, clues: Iterable[str | None] = ()) -> _Run:
        """A run's contexts have nothing in common but its usage."""
        if (key := id(context.usage)) not in self._runs:
            group = getattr(get_current_trace(), "group_id", None)
            self._runs[key] = _Run(self.guard.locate(group, clues))
            weakref.finalize(context.usage, self._runs.pop, key, None)
        return self._runs[key]

    def _guarded_handoff(self, target: Agent[Any] | Handoff[Any, Any]) -> Agent[Any] | Handoff[Any, Any]:
        if isinstance(target, Agent):
            self.protect(target)
            return target
        # A run that is resumed there does not hand off again.
        if (known := getattr(target, "_agent_ref", None)) and (agent := known()):
            self.protect(agent)

        async def hand_off(context: Context, arguments: str) -> Agent[Any]:
            chosen: Agent[Any] = await target.on_invoke_handoff(context, arguments)
            self.protect(chosen)
            return chosen

        guarded = copy.copy(target)
        guarded.on_invoke_handoff = hand_off
        vars(guarded)[GUARDED] = True
        return guarded

    def _guarded(self, tool: Tool) -> Tool:
        if isinstance(tool, ShellTool | LocalShellTool | ApplyPatchTool | ComputerTool | CustomTool):
            warnings.warn(f"calls of {tool.name!r} are judged and never held: it is no function tool", stacklevel=2)
        if not isinstance(tool, FunctionTool):
            return tool
        if isinstance(inner := getattr(tool, "_agent_instance", None), Agent):
            self.protect(inner)

        async def needs_approval(context: Context, args: dict[str, Any], call_id: str) -> bool:
            decision = await self._check(context, tool.name, args, call_id)
            if decision.held:
                keep(self.reasons, _call_key(tool.name, args, call_id), decision.reason, MOST_REASONS)
                return decision.verdict == "ask" and self._pause
            own = tool.needs_approval(context, args, call_id) if callable(tool.needs_approval) else tool.needs_approval
            return bool(await own if inspect.isawaitable(own) else own)

        async def invoke(context: ToolContext[Any], arguments: str) -> Any:
            with self.run(context).session.running():
                return await tool.on_invoke_tool(context, arguments)

        guarded = copy.copy(tool)
        guarded.needs_approval = needs_approval
        guarded.tool_input_guardrails = [
            ToolInputGuardrail(self._enforce, GUARDED),
            *(tool.tool_input_guardrails or ()),
        ]
        # Of its own invoker, the SDK pauses on every call whose arguments validation would change, once
        # `needs_approval` is a function. That is right only where the function is the user's.
        if not callable(tool.needs_approval):
            guarded.on_invoke_tool = invoke
        return guarded

    async def _check(self, context: Context, tool: str, args: object, call_id: str) -> Decision:
        run = self.run(context, [call_id])
        return await run.session.acheck(tool, args, call_id=call_id, reply=run.replies.get(call_id))

    async def _enforce(self, data: ToolInputGuardrailData) -> ToolGuardrailFunctionOutput:
        context = data.context
        tool, args, call_id = context.tool_name, _parsed(context.tool_arguments), context.tool_call_id
        session = self.run(context, [call_id]).session
        known = session.decided(tool, args, call_id)
        if known and not known.held and not session.is_open(call_id):
            known = None
        decision = known or await self._check(context, tool, args, call_id)
        if decision.verdict == "ask" and self._pause:
            if context.is_tool_approved(context.qualified_tool_name, call_id):
                await session.aanswer(decision, True)
                return ToolGuardrailFunctionOutput.allow()
            # A run may be set to try guardrails before the pause as well as after it.
            execution = context.run_config and context.run_config.tool_execution
            if known and execution and execution.pre_approval_tool_input_guardrails and session.is_open(call_id):
                return ToolGuardrailFunctionOutput.allow()
        if not decision.held:
            return ToolGuardrailFunctionOutput.allow()
        session.result(call_id, decision.reason, "refused")
        return ToolGuardrailFunctionOutput.reject_content(decision.reason)


class _Hooks(AgentHooks[Any]):
    """Records what a model is shown and says, and then calls the agent's own hooks."""

    def __init__(self, adapter: _Adapter, own: AgentHooks[Any]) -> None:
        self.adapter, self._own = adapter, own
        self.mcp_tools: list[Tool] = []

    async def on_llm_start(
        self, context: Context, agent: Agent[Any], system_prompt: str | None, input_items: list[TResponseInputItem]
    ) -> None:
        items: list[Mapping[str, Any]] = list(input_items)
        run = self.adapter.run(context, (item.get("call_id") for item in reversed(items)))
        run.session.record({"kind": "system", "text": system_prompt or ""}, ("system", system_prompt))
        if tools := [tool for tool in (*self.mcp_tools, *agent.tools) if isinstance(tool, FunctionTool)]:
            described = [
                {"name": it.name, "description": it.description, "parameters": it.params_json_schema} for it in tools
            ]
            key = ("tools", *((tool.name, tool.description) for tool in tools))
            run.session.record({"kind": "tools", "tools": described}, key)
        _catch_up(run, context, items)
        await self._own.on_llm_start(context, agent, system_prompt, input_items)

    async def on_llm_end(self, context: Context, agent: Agent[Any], response: ModelResponse) -> None:
        run, items = self.adapter.run(context), [item.model_dump(exclude_none=True) for item in response.output]
        calls = [item["call_id"] for item in items if item.get("call_id")]
        reply = f"reply-{calls[0]}-{len(run.replies)}" if calls else None
        run.replies.update(dict.fromkeys(calls, reply or ""))
        self.adapter.guard.add_clues(run.session, calls)
        for item in items:
            if item["type"] == "message":
                key = ("assistant", text := _text(item["content"]))
                step = {"kind": "assistant", "text": text, "reply": reply}
                run.session.record(step, None if run.session.has(key) else key)
            elif item["type"].endswith("_call") and item["type"] != "function_call":
                _recall(run, item, is_new=True)
        await self._own.on_llm_end(context, agent, response)

    async def on_tool_end(self, context: Context, agent: Agent[Any], tool: Tool, result: object) -> None:
        if isinstance(context, ToolContext) and isinstance(tool, FunctionTool):
            _record_result(self.adapter.run(context).session, context.tool_call_id, result)
        await self._own.on_tool_end(context, agent, tool, result)

    async def on_tool_start(self, context: Context, agent: Agent[Any], tool: Tool) -> None:
        await self._own.on_tool_start(context, agent, tool)

    async def on_start(self, context: AgentHookContext[Any], agent: Agent[Any]) -> None:
        await self._own.on_start(context, agent)
        self.adapter.equip(agent, self)

    async def on_end(self, context: AgentHookContext[Any], agent: Agent[Any], output: Any) -> None:
        await self._own.on_end(context, agent, output)

    async def on_handoff(self, context: Context, agent: Agent[Any], source: Agent[Any]) -> None:
        await self._own.on_handoff(context, agent, source)


def _is_guarded(it: object) -> bool:
    if isinstance(it, FunctionTool):
        return any(guardrail.name == GUARDED for guardrail in it.tool_input_guardrails or ())
    return GUARDED in vars(it)


def _call_key(tool: str, args: object, call_id: str) -> str:
    return to_json([tool, args, call_id])


def _catch_up(run: _Run, context: Context, items: list[Mapping[str, Any]]) -> None:
    session, said, tools = run.session, "", {}
    is_first, run.has_begun = not run.has_begun, True
    for item in items:
        kind, role, call_id = item.get("type") or "", item.get("role"), item.get("call_id") or ""
        if kind.endswith("_call"):
            tools[call_id] = item.get("name") or ""
            _recall(run, item, is_new=False)
        elif kind.endswith("_call_output"):
            if session.is_open(call_id) and context.is_tool_approved(tools.get(call_id, ""), call_id) is False:
                session.result(call_id, item.get("output"), "refused")
            _record_result(session, call_id, item.get("output"))
        elif role == "assistant":
            said = _text(item.get("content"))
            is_summary = get_conversation_history_wrappers()[0] in said
            step = {"kind": "context", "source": "summary"} if is_summary else {"kind": "assistant"}
            session.record({**step, "text": said}, ("assistant", said))
        elif role == "user":
            key = ("user", said, text := _text(item.get("content")))
            step = {"kind": "context", "source": "delegation"} if isinstance(context, ToolContext) else {"kind": "user"}
            # Messages have no ids, but the one that starts a run is new, even if it has been said before.
            is_said_again = is_first and item is items[-1] and session.has(key)
            session.record({**step, "text": text}, None if is_said_again else key)
        elif role:
            session.record({"kind": "system", "text": (text := _text(item.get("content")))}, ("system", text))


def _recall(run: _Run, item: Mapping[str, Any], *, is_new: bool) -> None:
    call_id = item.get("call_id") or item.get("id") or ""
    if not is_new and run.session.knows(call_id):
        return
    given = (item[name] for name in ("arguments", "action", "operation", "input") if name in item)
    tool = item.get("name") or item["type"].removesuffix("_call")
    run.session.recall(tool, _parsed(next(given, {})), call_id, run.replies.get(call_id), is_new=is_new)
    # A tool that the provider has run has no item for its result.
    if "call_id" not in item:
        run.session.result(call_id, item.get("output") or item.get("results") or "")


def _record_result(session: Session, call_id: str, output: object) -> None:
    status: Status = "failed" if isinstance(output, str) and output.startswith(FAILED) else "unknown"
    is_block = isinstance(output, Mapping) and output.get("type") == "text"
    session.result(call_id, _text([output] if is_block else output) or output, status)


def _parsed(arguments: object) -> object:
    try:
        return json.loads(arguments or "{}") if isinstance(arguments, str) else arguments
    except ValueError:
        return arguments


def _text(content: object) -> str:
    """The text of a message or a result, or nothing if it is not in the form of one."""
    if not isinstance(content, list):
        return content if isinstance(content, str) else ""
    blocks = (it for it in content if isinstance(it, Mapping) and str(it.get("type")).endswith("text"))
    return "\n".join(str(block.get("text", "")) for block in blocks)
