"""Judges chat logs with Invariant, by the rules of unread.yaml and flow.yaml.

Prints the seconds that the analysis alone took, and each violation as [rule, log, call].
"""

import asyncio
import json
import os
import sys
import time
from pathlib import Path
from typing import Any

# Not `Policy` or `Monitor`: they send the log to a hosted service.
from invariant.analyzer import LocalPolicy  # type: ignore[import-not-found]

RULES = """
from invariant import count

raise PolicyViolation("peer.unread", call=call) if:
    (call: ToolCall)
    call.function.name in ["cancel_reservation", "update_reservation_baggages", "update_reservation_flights", "update_reservation_passengers"]
    count(max=0):
        (record: ToolOutput)
        record is tool:get_reservation_details
        record -> call
        '"reservation_id": "' + call.function.arguments.reservation_id in record.content

raise PolicyViolation("peer.flow", call=call) if:
    (profile: ToolOutput) -> (call: ToolCall)
    profile is tool:get_user_details
    call.function.name in ["update_reservation_baggages", "update_reservation_flights"]
    call.function.arguments.payment_id in profile.content
"""


def read(path: str) -> list[dict[str, Any]]:
    """The messages of a log, with each call's arguments parsed and its ordinal among them."""
    messages = [json.loads(line) for line in Path(path).read_text().splitlines()]
    calls = (call for message in messages for call in message.get("tool_calls") or [])
    for ordinal, call in enumerate(calls, start=1):
        call["function"]["arguments"] = {**json.loads(call["function"]["arguments"]), "ordinal": ordinal}
    return messages


async def main() -> None:
    # By default it gives up after 100 combinations of events.
    os.environ["INVARIANT_MAX_ITERATIONS"] = str(10**12)
    policy = LocalPolicy.from_string(RULES)
    logs = {path: read(path) for path in sys.argv[1:]}
    started = time.perf_counter()
    results = {path: await policy.a_analyze(messages) for path, messages in logs.items()}
    seconds = time.perf_counter() - started
    violations = {
        (error.args[0], path, error.kwargs["call"].function.arguments["ordinal"])
        for path, result in results.items()
        for error in result.errors
    }
    print(json.dumps({"seconds": seconds, "violations": sorted(violations)}))


asyncio.run(main())
