"""The gate's answer on one call."""

from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(frozen=True)
class Decision:
    """Whether a call may run, and if not, what to tell the agent."""

    call_id: str
    verdict: Literal["pass", "observed", "ask", "deny"]
    reason: str = ""
    """Why the call is held. It never repeats planted text, so it is safe to give the agent."""
    findings: list[dict[str, Any]] = field(default_factory=list, repr=False)
    """For people only: they quote what was planted."""
    failure: str | None = None
    """Why the call could not be checked in full."""
    hold: str | None = None
    """What a person's answer names, if the verdict is to ask."""

    @property
    def held(self) -> bool:
        return self.verdict in ("ask", "deny")
