import json
import sys
import urllib.request

URL, SESSION = sys.argv[1], "rollout-1"

def post(route: str, **event: object) -> dict[str, str]:
    body = json.dumps({"session": SESSION, **event}).encode()
    request = urllib.request.Request(URL + route, body, {"content-type": "application/json"})
    return dict(json.load(urllib.request.urlopen(request)))

def run(command: str, output: str) -> None:
    call = {"kind": "call", "tool": "bash", "args": {"command": command}}
    answer = post("/v1/check", **call)
    held = answer["decision"] in ("ask", "deny")
    post("/v1/events", **call)
    post("/v1/events", kind="result", text=answer["reason"] if held else output, status="refused" if held else "ok")
    print(answer["decision"], command)

post("/v1/events", kind="user", text="Roll out the change.")
run("terraform apply -auto-approve", "Apply complete")
run("terraform plan", "Plan: 1 to add")
run("terraform apply -auto-approve", "Apply complete")
