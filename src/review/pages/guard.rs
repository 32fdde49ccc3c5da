//! What stands between a page and the browser: nothing foreign loads, and nothing foreign posts.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::respond::Problem;

/// No inline script or style runs, so markup that did slip into a page could do nothing.
const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; \
                      form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // With `no-referrer`, a form's Origin would be `null`.
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

/// The most bytes of a bare error that are read.
const LONGEST_ERROR: usize = 4096;

pub async fn guard(request: Request, next: Next) -> Response {
    if !request.method().is_safe() && !is_from_our_page(request.headers()) {
        let message = "Changes are taken only from these pages, or from `longwatch triage`.".into();
        return protected(Problem { status: StatusCode::FORBIDDEN, message }.into_response());
    }
    protected(explained(next.run(request).await).await)
}

/// Answers an address that no route has.
pub async fn unknown(address: Uri) -> Response {
    let (status, message) = (StatusCode::NOT_FOUND, format!("There is nothing at `{}`.", address.path()));
    protected(match address.path().starts_with("/v1/") {
        true => (status, message + "\n").into_response(),
        false => Problem { status, message }.into_response(),
    })
}

fn protected(mut response: Response) -> Response {
    response.headers_mut().extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// Makes a page of the bare text with which a form, a query string or a method is refused.
async fn explained(response: Response) -> Response {
    let (status, kind) = (response.status(), response.headers().get(header::CONTENT_TYPE));
    if !status.is_client_error() || kind.is_some_and(|kind| !kind.as_bytes().starts_with(b"text/plain")) {
        return response;
    }
    let text = axum::body::to_bytes(response.into_body(), LONGEST_ERROR).await.unwrap_or_default();
    let text = String::from_utf8_lossy(&text);
    let message = match text.split_once(": ").filter(|(opening, _)| opening.starts_with("Failed to")) {
        Some((_, why)) => format!("The address or the form is wrong: {why}."),
        None if text.is_empty() => "This address does not take such a request.".to_owned(),
        None => format!("{text}."),
    };
    Problem { status, message }.into_response()
}

/// Browsers send `Sec-Fetch-Site` to secure origins only, and `Origin` with every form.
fn is_from_our_page(headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
    match text("sec-fetch-site") {
        Some(site) => site == "same-origin",
        None => {
            let origin = text("origin").and_then(|origin| origin.split_once("://"));
            origin.zip(text("host")).is_some_and(|((_, origin), host)| origin == host)
        }
    }
}
