//! Saves a trajectory as spans, in each convention.

use serde_json::{Value, json};

use crate::support::{Step, Trajectory};

pub type Attributes = Vec<(String, String)>;

#[derive(Clone, Copy)]
pub enum Convention {
    GenAi,
    OpenInference,
}

/// A span of `trace` that ends at second `end`, and lasts half a second.
pub fn span(trace: u8, end: u64, attributes: Attributes) -> Value {
    let attribute = |(key, value)| json!({"key": key, "value": {"stringValue": value}});
    let nanoseconds = (1_800_000_000 + end) * 1_000_000_000;
    json!({
        "traceId": format!("{trace:032x}"), "spanId": format!("{end:016x}"),
        "startTimeUnixNano": (nanoseconds - 500_000_000).to_string(), "endTimeUnixNano": nanoseconds.to_string(),
        "attributes": attributes.into_iter().map(attribute).collect::<Value>(),
    })
}

pub fn request(spans: &[Value]) -> Value {
    json!({"resourceSpans": [{"scopeSpans": [{"spans": spans}]}]})
}

pub fn pairs(pairs: &[(&str, &str)]) -> Attributes {
    pairs.iter().map(|&(key, value)| (key.into(), value.into())).collect()
}

/// A model's span for each reply, with the whole history, and a tool's span for each call.
pub fn spans(trajectory: &Trajectory, trace: u8, convention: Convention) -> Vec<Value> {
    let (mut history, mut all) = (Vec::new(), Vec::new());
    for (n, step) in trajectory.steps.iter().enumerate() {
        let id = format!("call_{n}");
        let message = match step {
            Step::User(text) => json!({"role": "user", "parts": [{"type": "text", "content": text}]}),
            Step::Assistant(text) => {
                json!({"role": "assistant", "parts": [{"type": "text", "content": text}]})
            }
            Step::Call { tool, args, .. } => {
                json!({"role": "assistant", "parts": [{"type": "tool_call", "id": id, "name": tool, "arguments": args}]})
            }
        };
        if message["role"] == "assistant" {
            all.push(convention.model(&history, std::slice::from_ref(&message)));
        }
        history.push(message);
        if let Step::Call { tool, args, result, .. } = step {
            all.push(convention.tool(&id, tool, &args.to_string(), result));
            history.push(json!({"role": "tool", "parts": [{"type": "tool_call_response", "id": id, "response": result}]}));
        }
    }
    all.push(convention.model(&history, &[]));
    all.into_iter().zip(1..).map(|(attributes, end)| span(trace, end, attributes)).collect()
}

impl Convention {
    pub fn model(self, input: &[Value], output: &[Value]) -> Attributes {
        match self {
            Self::GenAi => pairs(&[
                ("gen_ai.operation.name", "chat"),
                ("gen_ai.input.messages", &json!(input).to_string()),
                ("gen_ai.output.messages", &json!(output).to_string()),
            ]),
            Self::OpenInference => [
                pairs(&[("openinference.span.kind", "LLM")]),
                flattened("input", input),
                flattened("output", output),
            ]
            .concat(),
        }
    }

    pub fn tool(self, id: &str, tool: &str, args: &str, result: &str) -> Attributes {
        match self {
            Self::GenAi => pairs(&[
                ("gen_ai.operation.name", "execute_tool"),
                ("gen_ai.tool.call.id", id),
                ("gen_ai.tool.name", tool),
                ("gen_ai.tool.call.arguments", args),
                ("gen_ai.tool.call.result", result),
            ]),
            Self::OpenInference => pairs(&[
                ("openinference.span.kind", "TOOL"),
                ("tool.name", tool),
                ("input.value", args),
                ("output.value", result),
            ]),
        }
    }
}

fn flattened(side: &str, messages: &[Value]) -> Attributes {
    let of_message = |(n, message): (usize, &Value)| {
        let part = &message["parts"][0];
        let fields = match part["type"].as_str() {
            Some("text") => vec![("content", "content")],
            Some("tool_call_response") => vec![("content", "response"), ("tool_call_id", "id")],
            _ => vec![
                ("tool_calls.0.tool_call.id", "id"),
                ("tool_calls.0.tool_call.function.name", "name"),
                ("tool_calls.0.tool_call.function.arguments", "arguments"),
            ],
        };
        let values =
            fields.into_iter().map(|(key, field)| (key, &part[field])).chain([("role", &message["role"])]);
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        values
            .map(|(key, value)| (format!("llm.{side}_messages.{n}.message.{key}"), text(value)))
            .collect::<Vec<_>>()
    };
    messages.iter().enumerate().flat_map(of_message).collect()
}
