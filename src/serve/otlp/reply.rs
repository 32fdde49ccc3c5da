//! The answers that OTLP/HTTP prescribes, in the encoding of the request.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use opentelemetry_proto::tonic::collector::trace::v1::{
    ExportTracePartialSuccess, ExportTraceServiceResponse,
};
use prost::Message;
use serde_json::{Value, json};

use super::export::{Export, MAX_REQUEST};
use crate::formats::spans::{Encoding, Span};

pub const PROTOBUF: &str = "application/x-protobuf";
pub const JSON: &str = "application/json";

/// Why a request was not taken.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refused {
    Malformed(String),
    TooLarge,
    Unsupported(&'static str),
    /// The only one after which an exporter tries again.
    Busy,
}

/// `google.rpc.Status`, of which OTLP uses only the message.
#[derive(Message)]
struct Status {
    #[prost(string, tag = "2")]
    message: String,
}

/// A success, which is partial if some spans were skipped. With none rejected, its message is a warning.
pub fn accepted(export: &Export) -> Response {
    let Export { encoding, spans, skipped, .. } = export;
    let rejection = skipped.first().map(|first| first.detail.as_str());
    let message = rejection.or_else(|| spans.iter().find_map(Span::warning));
    let partial = message.map(|message| ExportTracePartialSuccess {
        rejected_spans: skipped.len() as i64,
        error_message: message.to_owned(),
    });
    let as_json = partial.as_ref().map_or(json!({}), |partial| {
        let rejected = partial.rejected_spans.to_string();
        json!({"partialSuccess": {"rejectedSpans": rejected, "errorMessage": partial.error_message}})
    });
    respond(StatusCode::OK, *encoding, ExportTraceServiceResponse { partial_success: partial }, as_json)
}

impl Refused {
    pub const LABELS: &[&[&str]] = &[&["malformed"], &["too_large"], &["unsupported"], &["busy"]];

    pub fn message(&self) -> String {
        match self {
            Self::Malformed(cause) => format!("not an OTLP export request: {cause}"),
            Self::TooLarge => {
                format!("the request is over {} MiB: lower OTEL_BSP_MAX_EXPORT_BATCH_SIZE", MAX_REQUEST >> 20)
            }
            Self::Unsupported(advice) => (*advice).to_owned(),
            Self::Busy => "the spans cannot be stored now: try again".to_owned(),
        }
    }

    pub fn response(&self, encoding: Encoding) -> Response {
        let status = match self {
            Self::Malformed(_) => StatusCode::BAD_REQUEST,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Unsupported(_) => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            // The specification allows 429 too, but some exporters do not retry that.
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
        };
        let message = self.message();
        let mut response =
            respond(status, encoding, Status { message: message.clone() }, json!({"message": message}));
        if matches!(self, Self::Busy) {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}

fn respond(status: StatusCode, encoding: Encoding, message: impl Message, as_json: Value) -> Response {
    let (media, body) = match encoding {
        Encoding::Protobuf => (PROTOBUF, message.encode_to_vec()),
        Encoding::Json => (JSON, as_json.to_string().into_bytes()),
    };
    (status, [(header::CONTENT_TYPE, media)], body).into_response()
}
