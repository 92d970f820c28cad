//! What every request must pass, and what every response carries.

use std::net::{IpAddr, SocketAddr};

use axum::Extension;
use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::limits;
use super::server::Ends;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
    img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // With `no-referrer`, some browsers would send no Origin either.
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

pub async fn guard(Extension(ends): Extension<Ends>, request: Request, next: Next) -> Response {
    let mut response = if is_from_our_page(&request, ends.own) {
        let answered = tokio::time::timeout(limits::PATIENCE, next.run(request)).await;
        answered.unwrap_or_else(|_| StatusCode::REQUEST_TIMEOUT.into_response())
    } else {
        StatusCode::FORBIDDEN.into_response()
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Another site can make a browser call this address, or point a name of its own at it.
fn is_from_our_page(request: &Request, own: SocketAddr) -> bool {
    let text = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let Some(host) = text(header::HOST).filter(|host| names(host, own)) else { return false };
    match text(header::ORIGIN) {
        Some(origin) => origin.strip_prefix("http://") == Some(host),
        None => request.method() == Method::GET,
    }
}

/// Whether a Host is the very address that the request came in on.
fn names(host: &str, own: SocketAddr) -> bool {
    let Ok(host) = host.parse::<Authority>() else { return false };
    let ip = own.ip().to_canonical();
    let is_own = match host.host().trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(named) => named == ip,
        Err(_) => ip.is_loopback() && host.host() == "localhost",
    };
    is_own && host.port_u16().unwrap_or(80) == own.port()
}
