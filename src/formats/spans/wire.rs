//! OTLP's two encodings of an export request.
//!
//! JSON is read by hand because real files depart from the specification: protobuf's own printer
//! writes ids in base64 and enums by name.

use std::borrow::Cow;
use std::sync::Arc;

use base64::Engine;
use opentelemetry_proto::tonic::common::v1::{AnyValue, KeyValue, any_value};
use opentelemetry_proto::tonic::resource::v1::Resource;
use opentelemetry_proto::tonic::trace::v1 as proto;
use prost::Message;
use prost::bytes::Bytes;
use serde_json::Value;

use super::attributes::Attributes;
use super::span::{Raw, Span};
use super::{labels, size};
use crate::formats::item::{Reason, Skipped};
use crate::formats::json::{Document, Json, Record};
use crate::trace::Place;

/// The spans of a request that are about an agent, and those that could not be read.
pub type Spans = Vec<Result<Span, Skipped>>;

/// The request, `ResourceSpans` and `ScopeSpans` all fit this. Leaving spans as bytes lets a bad
/// one cost only itself.
#[derive(Message)]
struct Envelope {
    #[prost(bytes = "bytes", repeated, tag = "1")]
    first: Vec<Bytes>,
    #[prost(bytes = "bytes", repeated, tag = "2")]
    second: Vec<Bytes>,
}

/// How a request is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Protobuf,
    Json,
}

impl Encoding {
    /// Reads an export request, or says why it is none.
    pub fn decode(self, request: Bytes, path: &Arc<str>) -> Result<Spans, String> {
        match self {
            Self::Protobuf => from_protobuf(request, path),
            Self::Json => from_json(&request, path),
        }
    }
}

fn from_protobuf(request: Bytes, path: &Arc<str>) -> Result<Spans, String> {
    size::excess(&request).map_or(Ok(()), Err)?;
    let open = |bytes: Bytes| Envelope::decode(bytes).map_err(|error| error.to_string());
    let (place, mut spans) = (Place { path: path.clone(), line: 1 }, Spans::new());
    for resource in open(request)?.first {
        let Envelope { first: described, second: scopes } = open(resource)?;
        let described =
            described.into_iter().find_map(|bytes| Resource::decode(bytes).ok()).unwrap_or_default();
        let labels = labels::of(&described.attributes.iter().map(protobuf_attribute).collect());
        for scope in scopes {
            let decode = |bytes: Bytes| match proto::Span::decode(bytes) {
                Ok(span) => Span::of(raw_protobuf(&span, place.clone()), &labels),
                Err(error) => Err(Skipped {
                    place: place.clone(),
                    reason: Reason::Malformed,
                    detail: error.to_string(),
                }),
            };
            spans.extend(open(scope)?.second.into_iter().map(decode).filter_map(Result::transpose));
        }
    }
    Ok(spans)
}

fn from_json(request: &[u8], path: &Arc<str>) -> Result<Spans, String> {
    let document = Document::parse(&String::from_utf8_lossy(request))?;
    let root = document.root();
    let is_empty = root.is_object() && root.entries().all(|(_, value)| !value.exists());
    if !is_empty && !root.get("resourceSpans").is_array() {
        return Err("missing list of resourceSpans".into());
    }
    let scopes = root
        .get("resourceSpans")
        .items()
        .flat_map(|it| it.any(&["scopeSpans", "instrumentationLibrarySpans"]).items());
    size::too_many(scopes.flat_map(|scope| scope.get("spans").items()).count()).map_or(Ok(()), Err)?;
    Ok(from_record(Record::new(root, 1, None), path))
}

pub(super) fn from_record(request: Record, path: &Arc<str>) -> Spans {
    let mut spans = Spans::new();
    for resource in request.elements(&["resourceSpans"]) {
        let labels = labels::of(
            &resource.json.get("resource").get("attributes").items().map(json_attribute).collect(),
        );
        let scopes =
            resource.elements(&["scopeSpans"]).chain(resource.elements(&["instrumentationLibrarySpans"]));
        let read = |span: Record| {
            Span::of(raw_json(span.json, Place { path: path.clone(), line: span.line }), &labels)
        };
        spans.extend(
            scopes.flat_map(|scope| scope.elements(&["spans"])).map(read).filter_map(Result::transpose),
        );
    }
    spans
}

fn raw_json(span: Json, place: Place) -> Raw {
    let number = |key| span.get(key).text().parse().unwrap_or_default();
    let of_events = span.get("events").items().flat_map(|event| event.get("attributes").items());
    let attributes = of_events.chain(span.get("attributes").items()).map(json_attribute);
    let status = span.get("status");
    let failed = matches!(&*status.get("code").text(), "2" | "STATUS_CODE_ERROR");
    Raw {
        trace: hex_id(span.field("traceId")),
        id: hex_id(span.field("spanId")),
        name: span.field("name"),
        start: number("startTimeUnixNano"),
        end: number("endTimeUnixNano"),
        failure: failed.then(|| status.field("message")),
        dropped: number("droppedAttributesCount"),
        attributes: attributes.collect(),
        place,
    }
}

fn json_attribute(attribute: Json<'_>) -> (Cow<'_, str>, Cow<'_, str>) {
    let value = attribute.get("value");
    let text = value.get("stringValue").str().map_or_else(|| json_value(value).to_string().into(), Cow::from);
    (Cow::from(attribute.field("key")), text)
}

fn json_value(value: Json) -> Value {
    let known = value.entries().find(|(kind, inner)| kind.ends_with("Value") && inner.exists());
    let Some((kind, inner)) = known else { return Value::Null };
    let items = inner.get("values").items();
    match kind {
        "arrayValue" => items.map(json_value).collect(),
        "kvlistValue" => items.map(|pair| (pair.field("key"), json_value(pair.get("value")))).collect(),
        "intValue" => inner.text().parse::<i64>().ok().into(),
        _ => inner.to_value(),
    }
}

/// Base64 of 8 or 16 bytes ends in padding, which hex never does.
fn hex_id(id: &str) -> String {
    let decoded = id.ends_with('=').then(|| base64::prelude::BASE64_STANDARD.decode(id).ok()).flatten();
    decoded.map_or_else(|| id.to_ascii_lowercase(), hex::encode)
}

fn raw_protobuf(span: &proto::Span, place: Place) -> Raw<'_> {
    let of_events = span.events.iter().flat_map(|event| &event.attributes);
    let attributes: Attributes = of_events.chain(&span.attributes).map(protobuf_attribute).collect();
    let failure = span.status.as_ref().filter(|status| status.code() == proto::status::StatusCode::Error);
    Raw {
        trace: hex::encode(&span.trace_id),
        id: hex::encode(&span.span_id),
        name: &span.name,
        start: span.start_time_unix_nano,
        end: span.end_time_unix_nano,
        failure: failure.map(|status| status.message.as_str()),
        dropped: span.dropped_attributes_count.into(),
        attributes,
        place,
    }
}

fn protobuf_attribute(KeyValue { key, value, .. }: &KeyValue) -> (Cow<'_, str>, Cow<'_, str>) {
    match value {
        Some(AnyValue { value: Some(any_value::Value::StringValue(text)) }) => (key.into(), text.into()),
        other => (key.into(), protobuf_value(other.as_ref()).to_string().into()),
    }
}

fn protobuf_value(value: Option<&AnyValue>) -> Value {
    use any_value::Value as Any;
    match value.and_then(|value| value.value.as_ref()) {
        Some(Any::StringValue(text)) => text.as_str().into(),
        Some(Any::BoolValue(flag)) => (*flag).into(),
        Some(Any::IntValue(number)) => (*number).into(),
        Some(Any::DoubleValue(number)) => (*number).into(),
        Some(Any::ArrayValue(list)) => list.values.iter().map(Some).map(protobuf_value).collect(),
        Some(Any::KvlistValue(map)) => {
            map.values.iter().map(|pair| (&pair.key, protobuf_value(pair.value.as_ref()))).collect()
        }
        Some(Any::BytesValue(bytes)) => base64::prelude::BASE64_STANDARD.encode(bytes).into(),
        Some(Any::StringValueStrindex(_)) | None => Value::Null,
    }
}
