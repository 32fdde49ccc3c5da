"""Guards Pydantic AI's agents."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any

from pydantic_ai import ApprovalRequired, CallDeferred, DeferredToolRequests, RunContext, ToolReturn
from pydantic_ai import messages as parts
from pydantic_ai.capabilities import AbstractCapability, HandleDeferredToolCalls, WrapToolExecuteHandler
from pydantic_ai.exceptions import ToolFailed
from pydantic_ai.models import ModelRequestContext
from pydantic_ai.tools import ToolDefinition

from longwatch import Guard, Session
from longwatch._session import Status

__all__ = ["GuardCapability"]

STATUS: dict[str, Status] = {"success": "unknown", "denied": "refused", "skipped": "refused"}


@dataclass
class GuardCapability(AbstractCapability[Any]):
    """Put it in `Agent(capabilities=...)`.

    An `ask` defers the call for approval if the agent's `output_type` has `DeferredToolRequests`, or it has a
    `HandleDeferredToolCalls`. Otherwise the agent is told that the call is held. `pause` settles it either way.
    The framework's approval of a call counts whoever asked for it.
    """

    guard: Guard
    _: KW_ONLY
    pause: bool | None = None
    _session: Session | None = field(default=None, repr=False)

    @classmethod
    def get_serialization_name(cls) -> None:
        return None

    async def for_run(self, ctx: RunContext[Any]) -> "GuardCapability":
        return replace(self, _session=self.guard.locate(ctx.conversation_id))

    async def before_run(self, ctx: RunContext[Any]) -> None:
        # The calls of a last reply are yet to run, if they were deferred.
        answered = {part.tool_call_id for it in ctx.messages for part in it.parts if isinstance(part, Results)}
        for message in ctx.messages:
            self._record(ctx, message, answered, is_given=True)

    async def before_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        latest = request_context.messages[-1]
        if isinstance(latest, parts.ModelRequest) and (text := latest.instructions):
            self._of(ctx).record({"kind": "system", "text": text}, ("system", text))
        if tools := request_context.model_request_parameters.function_tools:
            described = [
                {"name": it.name, "description": it.description or "", "parameters": it.parameters_json_schema}
                for it in tools
            ]
            key = ("tools", *((tool.name, tool.description) for tool in tools))
            self._of(ctx).record({"kind": "tools", "tools": described}, key)
        for message in request_context.messages:
            self._record(ctx, message, None, is_given=False)
        return request_context

    async def after_model_request(
        self, ctx: RunContext[Any], *, request_context: ModelRequestContext, response: parts.ModelResponse
    ) -> parts.ModelResponse:
        for part in response.parts:
            # The provider has run these, so they can be judged and not held.
            if isinstance(part, parts.NativeToolCallPart):
                self._of(ctx).recall(part.tool_name, _args(part), part.tool_call_id, _name(response), is_new=True)
        self._record(ctx, response, set(), is_given=False)
        return response

    async def wrap_tool_execute(
        self,
        ctx: RunContext[Any],
        *,
        call: parts.ToolCallPart,
        tool_def: ToolDefinition,
        args: dict[str, Any],
        handler: WrapToolExecuteHandler,
    ) -> Any:
        session, call_id = self._of(ctx), call.tool_call_id
        reply = next((it for it in reversed(ctx.messages) if isinstance(it, parts.ModelResponse)), None)
        name, model = (_name(reply), reply.model_name) if reply else (None, None)
        decision = await session.acheck(call.tool_name, _args(call), call_id=call_id, reply=name, model=model)
        if decision.verdict == "ask" and ctx.tool_call_approved:
            by = ctx.tool_call_metadata.get("by") if isinstance(ctx.tool_call_metadata, dict) else None
            await session.aanswer(decision, True, by=by)
        elif decision.verdict == "ask" and (_can_pause(ctx) if self.pause is None else self.pause):
            raise ApprovalRequired({"reason": decision.reason})
        elif decision.held:
            session.result(call_id, decision.reason, "refused")
            raise ToolFailed(decision.reason)
        try:
            with session.running():
                result = await handler(args)
        except (ApprovalRequired, CallDeferred):
            raise
        except Exception as error:
            session.result(call_id, str(error), "failed")
            raise
        value = result.return_value if isinstance(result, ToolReturn) else result
        session.result(call_id, parts.ToolReturnPart(call.tool_name, value).model_response_str())
        return result

    def _of(self, ctx: RunContext[Any]) -> Session:
        return self._session or self.guard.locate(ctx.conversation_id)

    def _record(
        self, ctx: RunContext[Any], message: parts.ModelMessage, calls: set[str] | None, *, is_given: bool
    ) -> None:
        """Of the message's calls, only those in `calls` are recorded, if it is given.

        `is_given` says that the message is from the run's caller. Any other prompt but the run's own was put
        there by a history processor, and is no more the user's than a summary is.
        """
        session = self._of(ctx)
        has_results = any(isinstance(part, Results) and part.tool_name for part in message.parts)
        for part in message.parts:
            if isinstance(part, parts.BaseToolCallPart):
                if calls is None or part.tool_call_id in calls:
                    session.recall(part.tool_name, _args(part), part.tool_call_id, _name(message))
            elif isinstance(part, parts.BaseToolReturnPart):
                if session.is_open(part.tool_call_id):
                    session.result(part.tool_call_id, part.model_response_str(), STATUS.get(part.outcome, "failed"))
            elif isinstance(part, parts.RetryPromptPart):
                if session.is_open(part.tool_call_id):
                    session.result(part.tool_call_id, part.model_response(), "failed")
            elif isinstance(part, parts.TextPart):
                step = {"kind": "assistant", "text": part.content, "reply": _name(message)}
                session.record(step, ("assistant", _name(message), part.content))
            elif isinstance(part, parts.CompactionPart):
                session.record(_context("summary", part.content or ""), ("summary", part.content))
            elif isinstance(part, parts.SystemPromptPart):
                is_own = is_given or not any(isinstance(it, parts.ModelResponse) for it in ctx.messages)
                step = {"kind": "system", "text": part.content} if is_own else _context("summary", part.content)
                session.record(step, ("system", part.content))
            elif isinstance(part, parts.UserPromptPart):
                text = _text(part.content)
                if part.content == ctx.prompt or (is_given and not has_results):
                    step = {"kind": "user", "text": text}
                else:
                    step = _context("content" if has_results else "summary", text)
                session.record(step, ("user", part.timestamp.isoformat(), text))


Results = parts.BaseToolReturnPart | parts.RetryPromptPart


def _can_pause(ctx: RunContext[Any]) -> bool:
    outputs = ctx.agent.output_type if ctx.agent else None
    kinds = outputs if isinstance(outputs, Sequence) else getattr(outputs, "__args__", [outputs])
    has_handler = any(isinstance(it, HandleDeferredToolCalls) for it in ctx.capabilities.values())
    return has_handler or DeferredToolRequests in kinds


def _args(call: parts.BaseToolCallPart) -> object:
    try:
        return call.args_as_dict()
    except (AssertionError, ValueError):
        return call.args


def _name(reply: parts.ModelMessage) -> str | None:
    return reply.timestamp.isoformat() if reply.timestamp else None


def _context(source: str, text: str) -> dict[str, str | None]:
    return {"kind": "context", "source": source, "text": text}


def _text(content: str | Sequence[parts.UserContent]) -> str:
    pieces = [content] if isinstance(content, str) else content
    return "\n".join(
        it if isinstance(it, str) else it.content for it in pieces if isinstance(it, str | parts.TextContent)
    )
