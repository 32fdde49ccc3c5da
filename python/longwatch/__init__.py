"""Guards an AI agent: records its steps, and checks each tool call before it runs.

All judgement is the daemon's. The adapters are in `longwatch.langchain`, `longwatch.openai_agents`
and `longwatch.pydantic_ai`, and the assertions for tests in `longwatch.testing`.
"""

from longwatch._daemon import StartError
from longwatch._decision import Decision
from longwatch._guard import Guard
from longwatch._session import Labels, Session

__all__ = ["Decision", "Guard", "Labels", "Session", "StartError"]
