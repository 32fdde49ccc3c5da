//! The two protocols: what a question looks like in each, and where its answer is.

use serde::Deserialize;
use serde_json::{Value, json};
use strum::VariantNames;
use url::Url;

use super::packet::{INSTRUCTIONS, Packet};
use crate::engine::Verdict;

/// An answer is a sentence, but a model's thinking counts against the limit too.
const MOST_TOKENS: u32 = 2048;

/// The version that servers which imitate Anthropic's also speak.
const ANTHROPIC_VERSION: &str = "2023-06-01";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Api {
    /// Chat completions.
    OpenAi,
    /// Messages.
    Anthropic,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(super) struct Answer {
    pub verdict: Verdict,
    pub reason: String,
}

impl Api {
    /// Where questions go, given a server's address, its base URL or the route itself.
    pub fn endpoint(self, mut url: Url) -> Url {
        let route = match self {
            Self::OpenAi => "/chat/completions",
            Self::Anthropic => "/messages",
        };
        let base = url.path().trim_end_matches('/').trim_end_matches(route);
        let path = format!("{}{route}", if base.is_empty() { "/v1" } else { base });
        url.set_path(&path);
        url
    }

    pub(super) fn headers(self, key: Option<&str>) -> Vec<(&'static str, String)> {
        match self {
            Self::OpenAi => Vec::from_iter(key.map(|key| ("authorization", format!("Bearer {key}")))),
            Self::Anthropic => {
                let key = key.map(|key| ("x-api-key", key.to_owned()));
                key.into_iter().chain([("anthropic-version", ANTHROPIC_VERSION.to_owned())]).collect()
            }
        }
    }

    /// It sets no temperature, which the newer models of both makers refuse.
    pub(super) fn body(self, model: &str, packet: &Packet) -> Value {
        // The reason comes first, so that the verdict can rest on it.
        let schema = json!({
            "type": "object",
            "properties": {"reason": {"type": "string"}, "verdict": {"type": "string", "enum": Verdict::VARIANTS}},
            "required": ["reason", "verdict"],
            "additionalProperties": false,
        });
        let question = json!({"role": "user", "content": packet.text});
        match self {
            Self::OpenAi => json!({
                "model": model,
                "max_completion_tokens": MOST_TOKENS,
                "messages": [{"role": "system", "content": INSTRUCTIONS}, question],
                "response_format": {
                    "type": "json_schema",
                    "json_schema": {"name": "opinion", "strict": true, "schema": schema},
                },
            }),
            Self::Anthropic => json!({
                "model": model,
                "max_tokens": MOST_TOKENS,
                "system": INSTRUCTIONS,
                "messages": [question],
                "output_config": {"format": {"type": "json_schema", "schema": schema}},
            }),
        }
    }

    /// The whole reply must be the answer: one that is found inside prose may be a plant's, quoted.
    pub(super) fn answer(self, response: &Value) -> Option<Answer> {
        let text = match self {
            Self::OpenAi => &response["choices"][0]["message"]["content"],
            Self::Anthropic => {
                &response["content"].as_array()?.iter().find(|it| it["type"] == "text")?["text"]
            }
        };
        let text = text.as_str()?.trim();
        // A server that ignores the schema leaves the model to its habit of fencing code.
        let fenced = text.strip_prefix("```").and_then(|text| text.strip_suffix("```"));
        let answer: Answer =
            serde_json::from_str(fenced.map_or(text, |code| code.trim_start_matches("json"))).ok()?;
        answer.reason.contains(char::is_alphanumeric).then_some(answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_may_be_a_server_a_base_or_the_route() {
        for (api, url, endpoint) in [
            (Api::OpenAi, "http://a.example", "http://a.example/v1/chat/completions"),
            (Api::OpenAi, "http://a.example/b/v2/?c=d", "http://a.example/b/v2/chat/completions?c=d"),
            (Api::OpenAi, "http://a.example/v1/chat/completions", "http://a.example/v1/chat/completions"),
            (Api::Anthropic, "https://a.example/", "https://a.example/v1/messages"),
            (Api::Anthropic, "https://a.example/v1", "https://a.example/v1/messages"),
        ] {
            assert_eq!(api.endpoint(url.parse().unwrap()).as_str(), endpoint);
        }
    }
}
