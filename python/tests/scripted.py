"""A model on loopback that speaks OpenAI's chat completions, whole or streamed, and says what it is told to."""

import json
import threading
import uuid
from collections import defaultdict, deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Call = tuple[str, dict[str, Any]]
Reply = str | list[Call]


class ScriptedModel(ThreadingHTTPServer):
    """Each name of a model has a script of its own, and says "Anything else?" when that has run out."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.scripts: dict[str, deque[Reply]] = defaultdict(deque)
        self.counts_calls = False
        """Whether ids start at `call_0` in each reply, as some servers' do."""
        self.shown: list[dict[str, Any]] = []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def says(self, *replies: Reply, name: str = "main") -> None:
        self.scripts[name].extend(replies)

    def last_result(self) -> str:
        return str(next(message["content"] for message in reversed(self.shown) if message["role"] == "tool"))


class Handler(BaseHTTPRequestHandler):
    server: ScriptedModel

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.shown.extend(request["messages"])
        script = self.server.scripts[request["model"]]
        reply = script.popleft() if script else "Anything else?"
        message: dict[str, Any] = {"role": "assistant", "content": reply}
        if isinstance(reply, list):
            message.update(content=None, tool_calls=[self.as_tool_call(*call) for call in enumerate(reply)])
        end = {"index": 0, "finish_reason": "tool_calls" if isinstance(reply, list) else "stop"}
        head = {"id": f"chatcmpl-{uuid.uuid4().hex}", "created": 1_800_000_000, "model": request["model"]}
        if request.get("stream"):
            choices = [{"index": 0, "delta": message}, {**end, "delta": {}}]
            chunks = [json.dumps({**head, "object": "chat.completion.chunk", "choices": [it]}) for it in choices]
            media, body = "text/event-stream", "".join(f"data: {chunk}\n\n" for chunk in [*chunks, "[DONE]"])
        else:
            whole = {**head, "object": "chat.completion", "choices": [{**end, "message": message}]}
            media, body = "application/json", json.dumps(whole)
        self.send_response(200)
        self.send_header("Content-Type", media)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def as_tool_call(self, index: int, call: Call) -> dict[str, Any]:
        name = f"call_{index if self.server.counts_calls else uuid.uuid4().hex[:24]}"
        function = {"name": call[0], "arguments": json.dumps(call[1])}
        return {"index": index, "id": name, "type": "function", "function": function}
