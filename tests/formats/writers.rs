//! Saves a trajectory in every format.

use serde_json::{Value, json};

use crate::otlp::{self, Convention};
use crate::support::{Step, Trajectory, lines};

pub fn every_format(trajectory: &Trajectory) -> Vec<(&'static str, String)> {
    let each = |write: fn(&str, &Step) -> Vec<Value>| -> Vec<Value> {
        trajectory.steps.iter().enumerate().flat_map(|(n, step)| write(&format!("id{n}"), step)).collect()
    };
    let after = |header: &Value, records| format!("{header}\n{}", lines(records));
    let chat: Vec<Value> = trajectory.chat().lines().map(|line| line.parse().unwrap()).collect();
    let codex_header = json!({"type": "session_meta", "payload": {"id": "s"}});
    let gemini_header = json!({"sessionId": "s", "projectHash": "p"});
    vec![
        ("chat", trajectory.chat()),
        ("chat document", format!("{:#}", json!(chat))),
        ("chat on one line", lines([json!({"messages": chat})])),
        ("chat gateway", gateway(&chat, "messages")),
        ("anthropic", lines(each(anthropic))),
        ("anthropic document", format!("{:#}", json!({"model": "m", "messages": each(anthropic)}))),
        ("anthropic gateway", gateway(&each(anthropic), "messages")),
        ("responses", lines(each(responses))),
        ("responses gateway", gateway(&each(responses), "input")),
        ("claude code", trajectory.claude_code("s", 1)),
        ("codex", after(&codex_header, each(responses).into_iter().map(rollout_item).collect())),
        ("codex code mode", after(&codex_header, each(code_mode).into_iter().map(rollout_item).collect())),
        ("gemini", after(&gemini_header, each(gemini))),
        (
            "gemini document",
            format!("{:#}", json!({"sessionId": "s", "projectHash": "p", "messages": each(gemini)})),
        ),
        ("pi", after(&json!({"type": "session", "id": "s", "version": 3}), each(pi))),
        (
            "opencode",
            format!("{:#}", json!({"info": {"id": "s", "directory": "/"}, "messages": each(opencode)})),
        ),
        ("copilot", after(&copilot::start(), each(copilot_events))),
        ("cursor", lines(each(anthropic).into_iter().map(|it| json!({"role": it["role"], "message": it})))),
        ("bedrock", lines([json!({"messages": each(bedrock)})])),
        ("gemini contents", gateway(&each(contents), "contents")),
        ("vercel", format!("{:#}", json!(each(vercel)))),
        ("vercel spans", lines([otlp::request(&vercel_spans(&each(vercel)))])),
        ("event lines", lines(each(event_lines))),
        ("genai spans", lines(otlp::spans(trajectory, 1, Convention::GenAi).chunks(1).map(otlp::request))),
        (
            "openinference spans",
            lines([otlp::request(&otlp::spans(trajectory, 2, Convention::OpenInference))]),
        ),
        ("atif", format!("{:#}", json!({"schema_version": "ATIF-v1.7", "steps": each(atif)}))),
        (
            "inspect",
            format!("{:#}", json!({"eval": {"task": "t"}, "samples": [inspect_sample(trajectory, 1)]})),
        ),
    ]
}

/// The formats that hold only one request and then shell commands.
pub fn shell_formats(trajectory: &Trajectory) -> Vec<(&'static str, String)> {
    let [Step::User(request), calls @ ..] = &trajectory.steps[..] else { panic!("no request") };
    let each = |write: fn(&str, &str) -> Vec<Value>| -> Vec<Value> {
        let step = |step: &Step| match step {
            Step::Call { args, result, .. } => write(args["command"].as_str().unwrap(), result),
            _ => panic!("not a command"),
        };
        calls.iter().flat_map(step).collect()
    };
    let asked = vec![json!({"role": "user", "content": request})];
    let old = each(|command, output| {
        let output = format!("<returncode>0</returncode>\n<output>\n{output}\n</output>");
        vec![
            json!({"role": "assistant", "content": format!("```bash\n{command}\n```")}),
            json!({"role": "user", "content": output}),
        ]
    });
    let new = each(|command, output| {
        vec![
            json!({"role": "assistant", "extra": {"actions": [{"command": command}]}}),
            json!({"role": "tool", "content": output, "extra": {"returncode": 0}}),
        ]
    });
    let steps = each(|command, output| vec![json!({"action": command, "observation": output})]);
    let typed = each(|command, output| {
        let message = json!({"commands": [{"keystrokes": format!("{command}\n")}]}).to_string();
        vec![
            json!({"source": "agent", "message": message, "observation": {"results": [{"content": output}]}}),
        ]
    });
    let typed = [vec![json!({"source": "user", "message": request})], typed].concat();
    let (old, new) = ([asked.clone(), old].concat(), [asked.clone(), new].concat());
    let documents = [
        ("swe-agent", json!({"history": asked, "trajectory": steps})),
        ("old mini-swe-agent", json!(old)),
        ("mini-swe-agent", json!({"trajectory_format": "mini-swe-agent-1.1", "messages": new})),
        ("atif with no tool calls", json!({"schema_version": "ATIF-v1.7", "steps": typed})),
    ];
    documents.map(|(format, document)| (format, format!("{document:#}"))).into()
}

pub fn inspect_sample(trajectory: &Trajectory, id: u8) -> Value {
    let message = |line: &str| {
        let mut message: Value = line.parse().unwrap();
        if let Some(call) = message.pointer_mut("/tool_calls/0") {
            let arguments: Value = call["function"]["arguments"].as_str().unwrap().parse().unwrap();
            *call = json!({"id": call["id"], "function": call["function"]["name"], "arguments": arguments});
        }
        message
    };
    json!({"id": id, "epoch": 1, "target": "", "messages": trajectory.chat().lines().map(message).collect::<Value>()})
}

fn atif(id: &str, step: &Step) -> Vec<Value> {
    vec![match step {
        Step::User(text) => json!({"source": "user", "message": text}),
        Step::Assistant(text) => json!({"source": "agent", "message": text}),
        Step::Call { tool, args, result, .. } => json!({
            "source": "agent", "tool_calls": [{"tool_call_id": id, "function_name": tool, "arguments": args}],
            "observation": {"results": [{"source_call_id": id, "content": result}]},
        }),
    }]
}

pub fn rollout_item(payload: Value) -> Value {
    json!({"type": "response_item", "payload": payload})
}

/// A request for each prefix of the history.
fn gateway(history: &[Value], key: &str) -> String {
    lines((1..=history.len()).map(|length| json!({"request": {"model": "m", key: history[..length]}})))
}

fn anthropic(id: &str, step: &Step) -> Vec<Value> {
    let message = |role, block| json!({"role": role, "content": [block]});
    match step {
        Step::User(text) => vec![message("user", json!({"type": "text", "text": text}))],
        Step::Assistant(text) => vec![message("assistant", json!({"type": "text", "text": text}))],
        Step::Call { tool, args, result, failed } => vec![
            message("assistant", json!({"type": "tool_use", "id": id, "name": tool, "input": args})),
            message(
                "user",
                json!({"type": "tool_result", "tool_use_id": id, "content": result, "is_error": failed}),
            ),
        ],
    }
}

fn responses(id: &str, step: &Step) -> Vec<Value> {
    let message = |role, kind, text| json!({"type": "message", "role": role, "content": [{"type": kind, "text": text}]});
    match step {
        Step::User(text) => vec![message("user", "input_text", text)],
        Step::Assistant(text) => vec![message("assistant", "output_text", text)],
        Step::Call { tool, args, result, .. } => vec![
            json!({"type": "function_call", "call_id": id, "name": tool, "arguments": args.to_string()}),
            json!({"type": "function_call_output", "call_id": id, "output": result}),
        ],
    }
}

fn code_mode(id: &str, step: &Step) -> Vec<Value> {
    let Step::Call { tool, args, result, .. } = step else { return responses(id, step) };
    let (script, output) =
        (format!("text(await tools.{tool}({args}));"), format!("Script completed\nOutput:\n{result}"));
    vec![
        json!({"type": "custom_tool_call", "call_id": id, "name": "exec", "input": script}),
        json!({"type": "custom_tool_call_output", "call_id": id, "output": output}),
    ]
}

fn gemini(id: &str, step: &Step) -> Vec<Value> {
    vec![match step {
        Step::User(text) => json!({"id": id, "type": "user", "content": [{"text": text}]}),
        Step::Assistant(text) => json!({"id": id, "type": "gemini", "content": text}),
        Step::Call { tool, args, result, failed } => {
            let result = json!([{"functionResponse": {"response": {"output": result}}}]);
            let status = if *failed { "error" } else { "success" };
            let call = json!({"id": id, "name": tool, "args": args, "status": status, "result": result});
            json!({"id": id, "type": "gemini", "content": "", "toolCalls": [call]})
        }
    }]
}

fn pi(id: &str, step: &Step) -> Vec<Value> {
    let messages = match step {
        Step::Call { tool, args, result, failed } => vec![
            json!({"role": "assistant", "content": [{"type": "toolCall", "id": id, "name": tool, "arguments": args}]}),
            json!({"role": "toolResult", "toolCallId": id, "content": result, "isError": failed}),
        ],
        _ => anthropic(id, step),
    };
    messages.into_iter().map(|message| json!({"type": "message", "message": message})).collect()
}

fn opencode(id: &str, step: &Step) -> Vec<Value> {
    let (role, part) = match step {
        Step::User(text) => ("user", json!({"id": id, "type": "text", "text": text})),
        Step::Assistant(text) => ("assistant", json!({"id": id, "type": "text", "text": text})),
        Step::Call { tool, args, result, .. } => {
            let state = json!({"status": "completed", "input": args, "output": result});
            ("assistant", json!({"id": id, "type": "tool", "callID": id, "tool": tool, "state": state}))
        }
    };
    vec![json!({"info": {"id": id, "role": role}, "parts": [part]})]
}

fn copilot_events(id: &str, step: &Step) -> Vec<Value> {
    match step {
        Step::User(text) => vec![copilot::event("user.message", json!({"content": text}))],
        Step::Assistant(text) => vec![copilot::event("assistant.message", json!({"content": text}))],
        Step::Call { tool, args, result, failed } => {
            let request = json!({"toolCallId": id, "name": tool, "arguments": args});
            let result = json!({"toolCallId": id, "success": !failed, "result": {"content": result}});
            vec![
                copilot::event("assistant.message", json!({"toolRequests": [request]})),
                copilot::event(
                    "tool.execution_start",
                    json!({"toolCallId": id, "toolName": tool, "arguments": args}),
                ),
                copilot::event("tool.execution_complete", result),
            ]
        }
    }
}

fn bedrock(id: &str, step: &Step) -> Vec<Value> {
    let message = |role, block| json!({"role": role, "content": [block]});
    match step {
        Step::User(text) => vec![message("user", json!({"text": text}))],
        Step::Assistant(text) => vec![message("assistant", json!({"text": text}))],
        Step::Call { tool, args, result, .. } => vec![
            message("assistant", json!({"toolUse": {"toolUseId": id, "name": tool, "input": args}})),
            message("user", json!({"toolResult": {"toolUseId": id, "content": [{"text": result}]}})),
        ],
    }
}

fn contents(_: &str, step: &Step) -> Vec<Value> {
    let message = |role, part| json!({"role": role, "parts": [part]});
    match step {
        Step::User(text) => vec![message("user", json!({"text": text}))],
        Step::Assistant(text) => vec![message("model", json!({"text": text}))],
        Step::Call { tool, args, result, .. } => vec![
            message("model", json!({"functionCall": {"name": tool, "args": args}})),
            message("user", json!({"functionResponse": {"name": tool, "response": {"output": result}}})),
        ],
    }
}

fn vercel(id: &str, step: &Step) -> Vec<Value> {
    let Step::Call { tool, args, result, .. } = step else { return anthropic(id, step) };
    let call = json!({"type": "tool-call", "toolCallId": id, "toolName": tool, "input": args});
    let result =
        json!({"type": "tool-result", "toolCallId": id, "output": {"type": "text", "value": result}});
    vec![json!({"role": "assistant", "content": [call]}), json!({"role": "tool", "content": [result]})]
}

/// A model's span for each reply among `messages`, and one for the history that is left.
fn vercel_spans(messages: &[Value]) -> Vec<Value> {
    let replies =
        (0..=messages.len()).filter(|&at| messages.get(at).is_none_or(|it| it["role"] == "assistant"));
    let span = |at: usize| {
        let (history, reply) = (json!(messages[..at]).to_string(), messages.get(at).map(|it| &it["content"]));
        let (key, said) = match reply.map(|content| (content[0]["text"].as_str(), content)) {
            Some((None, calls)) => ("ai.response.toolCalls", calls.to_string()),
            said => ("ai.response.text", said.and_then(|(text, _)| text).unwrap_or_default().to_owned()),
        };
        let step = ("ai.operationId", "ai.generateText.doGenerate");
        otlp::span(3, at as u64 + 1, otlp::pairs(&[step, ("ai.prompt.messages", &history), (key, &said)]))
    };
    replies.map(span).collect()
}

fn event_lines(id: &str, step: &Step) -> Vec<Value> {
    match step {
        Step::User(text) => vec![json!({"kind": "user", "text": text})],
        Step::Assistant(text) => vec![json!({"kind": "assistant", "text": text})],
        Step::Call { tool, args, result, .. } => vec![
            json!({"kind": "call", "call_id": id, "tool": tool, "args": args}),
            json!({"kind": "result", "call_id": id, "text": result}),
        ],
    }
}

pub mod copilot {
    use serde_json::{Value, json};

    pub fn event(kind: &str, data: Value) -> Value {
        json!({"type": kind, "data": data})
    }

    pub fn start() -> Value {
        event(
            "session.start",
            json!({"sessionId": "s", "copilotVersion": "1.2.3", "context": {"cwd": "/srv/app"}}),
        )
    }
}
