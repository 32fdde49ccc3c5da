"""What a guard adds to a tool call, beside a bare HTTP request from Python to the same daemon.

    python3 benches/guard.py BINARY

It needs nothing installed. It prints both medians in seconds, as JSON.
"""

import http.client
import json
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "python"))

from longwatch import Guard

CALLS = 500

# A model takes longer than this to reply, so each call finds the daemon idle or storing the last.
PAUSE = 0.02


def measure(guard: Guard) -> dict[str, float]:
    bare = http.client.HTTPConnection(urlsplit(guard.url).netloc)
    session = guard.session()
    session.user("Review the modules.")
    guarded, requests = [], []
    for n in range(CALLS):
        # Most calls pass. Every tenth must be held, which shows that the check does its job.
        is_held = n % 10 == 0
        command = "terraform apply -auto-approve" if is_held else f"cat src/module_{n}.rs"
        output = f"pub fn step_{n}() -> u32 {{ {n} }}\n" * 8
        time.sleep(PAUSE)
        started = time.perf_counter()
        decision = session.check("bash", {"command": command})
        session.result(decision.call_id, decision.reason or output, "refused" if decision.held else "ok")
        guarded.append(time.perf_counter() - started)
        if decision.failure or decision.held != is_held:
            raise SystemExit(f"call {n}: {decision}")
        time.sleep(PAUSE)
        started = time.perf_counter()
        bare.request("GET", "/healthz")
        bare.getresponse().read()
        requests.append(time.perf_counter() - started)
    return {"check": median(guarded), "request": median(requests)}


if __name__ == "__main__":
    # In the working folder, since /tmp may be in memory, where a flush is free.
    with tempfile.TemporaryDirectory(dir=".") as state, Guard(binary=sys.argv[1], state=state) as guard:
        print(json.dumps(measure(guard)))
