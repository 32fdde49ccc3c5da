"""Guards an AI agent: records its steps, and checks each tool call before it runs.

All judgement is the daemon's. The adapters are in `longwatch.langchain`, `longwatch.openai_agents`
and `longwatch.pydantic_ai`, and the assertions for tests in `longwatch.testing`.

An adapter names a session by the `thread_id`, the trace's `group_id` or the `conversation_id`. With none, it is known
by the ids in its history, within one process. The daemon remembers what a summary drops. Calls in a history that it
has not seen are remembered, and not judged. A sub-agent that starts while a guarded tool runs shares the session, and
its prompt is taken for a model's words.
"""

from longwatch._daemon import StartError
from longwatch._decision import Decision
from longwatch._guard import Guard
from longwatch._session import Labels, Session

__all__ = ["Decision", "Guard", "Labels", "Session", "StartError"]
