//! The routes. `assets/page/protocol.js` describes them for the page.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Instant;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router, middleware};
use futures_util::StreamExt;
use futures_util::stream::{iter, unfold};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::sync::{oneshot, watch};

use super::guard::guard;
use super::limits;
use super::server::{Call, Counted, Ends, Hub, Wake, locked};
use super::snapshot::{self, Published};
use super::wire::{IntentRequest, JoinRequest, LeaveRequest, Reply, Wish};
use crate::assets;
use crate::text::Language;

type Answer = Result<Response, StatusCode>;

pub fn router(hub: Hub) -> Router {
    Router::new()
        .route("/page/{name}", get(part_of_page))
        .route("/{link}", get(page))
        .route("/{link}/table", get(page))
        .route("/{link}/events", get(events))
        .route("/{link}/join", post(join))
        .route("/{link}/leave", post(leave))
        .route("/{link}/intent", post(intent))
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .layer(middleware::from_fn(guard))
        .with_state(Arc::new(hub))
}

impl Hub {
    /// The table, for one who has the present link.
    fn table(&self, link: &str) -> Result<Arc<Published>, StatusCode> {
        let published = self.published.borrow().clone();
        published.seats.link.is(link).then_some(published).ok_or(StatusCode::NOT_FOUND)
    }

    async fn call(&self, wish: Wish, ends: Ends) -> Answer {
        let (reply, replied) = oneshot::channel();
        let call = Call { wish, from: ends.peer, reply };
        self.calls.try_send(call).map_err(|_| StatusCode::TOO_MANY_REQUESTS)?;
        (self.wake)();
        Ok(json(&replied.await.map_err(|_| StatusCode::SERVICE_UNAVAILABLE)?))
    }
}

fn file(name: &str) -> Answer {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => return Err(StatusCode::NOT_FOUND),
    };
    let text = assets::text(&format!("page/{name}")).ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(header::CONTENT_TYPE, kind)], text).into_response())
}

fn json(reply: &Reply) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], snapshot::to_json(reply)).into_response()
}

fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, StatusCode> {
    serde_json::from_slice(body).map_err(|_| StatusCode::BAD_REQUEST)
}

async fn part_of_page(Path(name): Path<String>) -> Answer {
    file(&name)
}

async fn page(State(hub): State<Arc<Hub>>, Path(link): Path<String>) -> Answer {
    hub.table(&link)?;
    file("index.html")
}

async fn join(
    State(hub): State<Arc<Hub>>,
    Path(link): Path<String>,
    Extension(ends): Extension<Ends>,
    body: Bytes,
) -> Answer {
    hub.table(&link)?;
    let request: JoinRequest = read(&body)?;
    if !locked(&hub.joins).allows(ends.peer, Instant::now()) {
        return Err(StatusCode::TOO_MANY_REQUESTS);
    }
    hub.call(Wish::Join(request), ends).await
}

async fn leave(
    State(hub): State<Arc<Hub>>,
    Path(link): Path<String>,
    Extension(ends): Extension<Ends>,
    body: Bytes,
) -> Answer {
    let request: LeaveRequest = read(&body)?;
    if hub.table(&link)?.seats.device(&request.seat).is_none() {
        return Ok(json(&Reply::Late));
    }
    hub.call(Wish::Leave(request), ends).await
}

/// Only a device that is admitted, and within its rate, ever reaches the game's own thread.
async fn intent(
    State(hub): State<Arc<Hub>>,
    Path(link): Path<String>,
    Extension(ends): Extension<Ends>,
    body: Bytes,
) -> Answer {
    let table = hub.table(&link)?;
    let request: IntentRequest = read(&body)?;
    if !table.seats.device(&request.seat).is_some_and(|device| device.is_admitted) {
        return Err(StatusCode::FORBIDDEN);
    }
    if !locked(&hub.intents).allows(request.seat.clone(), Instant::now()) {
        return Err(StatusCode::TOO_MANY_REQUESTS);
    }
    hub.call(Wish::Intent(request), ends).await
}

#[derive(Deserialize)]
struct Listening {
    #[serde(default)]
    lang: Language,
    #[serde(default)]
    seat: String,
}

/// One page's stream. A snapshot is made only when the page is ready to take one.
struct Stream {
    published: watch::Receiver<Arc<Published>>,
    link: String,
    listening: Listening,
    _presence: Option<Presence>,
}

/// Has the GM's screen show when a seat's page comes and goes.
struct Presence {
    counted: Option<Counted<String>>,
    wake: Wake,
}

impl Drop for Presence {
    fn drop(&mut self) {
        self.counted = None;
        (self.wake)();
    }
}

impl Stream {
    async fn next(mut self) -> Option<(Event, Self)> {
        let Ok(change) = tokio::time::timeout(limits::PING, self.published.changed()).await else {
            return Some((Event::default().event("ping").data("{}"), self));
        };
        change.ok()?;
        let published = self.published.borrow_and_update().clone();
        published.seats.link.is(&self.link).then_some(())?;
        let snapshot = published.snapshot(&self.listening.seat, self.listening.lang);
        Some((Event::default().event("snapshot").data(snapshot), self))
    }
}

async fn events(
    State(hub): State<Arc<Hub>>,
    Path(link): Path<String>,
    Query(listening): Query<Listening>,
) -> Answer {
    let table = hub.table(&link)?;
    let presence = table.seats.device(&listening.seat).map(|_| {
        let counted = Some(hub.streams.add(listening.seat.clone()));
        (hub.wake)();
        Presence { counted, wake: hub.wake.clone() }
    });
    let words = Event::default().event("words").data(snapshot::words(listening.lang));
    let mut published = hub.published.clone();
    published.mark_changed();
    let stream = Stream { published, link, listening, _presence: presence };
    let snapshots = unfold(stream, Stream::next).take_until(tokio::time::sleep(limits::STREAM));
    Ok(Sse::new(iter([words]).chain(snapshots).map(Ok::<_, Infallible>)).into_response())
}
