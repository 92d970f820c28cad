//! The server's thread: it takes connections within their limits, and hands them to the routes.

use std::collections::HashMap;
use std::hash::Hash;
use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::sync::{oneshot, watch};

use super::limits::{self, Allowances};
use super::routes;
use super::snapshot::Published;
use super::wire::{Reply, Wish};

/// Has the game's own thread look at what has come.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// A request that only the game's own thread can answer.
pub struct Call {
    pub wish: Wish,
    pub from: IpAddr,
    pub reply: oneshot::Sender<Reply>,
}

/// The two ends of a connection.
#[derive(Clone, Copy)]
pub struct Ends {
    pub own: SocketAddr,
    pub peer: IpAddr,
}

/// How many of something each holder has open.
pub struct Counts<Holder>(Arc<Mutex<HashMap<Holder, usize>>>);

/// One of them, until it is dropped.
pub struct Counted<Holder: Eq + Hash> {
    counts: Counts<Holder>,
    holder: Holder,
}

/// What the routes share.
pub struct Hub {
    pub published: watch::Receiver<Arc<Published>>,
    pub calls: mpsc::SyncSender<Call>,
    pub wake: Wake,
    /// The streams of each seat, by its token.
    pub streams: Counts<String>,
    pub joins: Mutex<Allowances<IpAddr>>,
    pub intents: Mutex<Allowances<String>>,
}

/// Dropping it closes the port and every connection.
pub struct Server {
    pub address: SocketAddr,
    pub calls: mpsc::Receiver<Call>,
    pub streams: Counts<String>,
    /// `None` only while it is being dropped.
    running: Option<(watch::Sender<Arc<Published>>, JoinHandle<()>)>,
}

/// Nothing that is kept under these locks can be left half changed.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<Holder: Clone + Eq + Hash> Counts<Holder> {
    fn new() -> Self {
        Self(Arc::default())
    }

    fn shared(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn of(&self, holder: &Holder) -> usize {
        locked(&self.0).get(holder).copied().unwrap_or(0)
    }

    fn total(&self) -> usize {
        locked(&self.0).values().sum()
    }

    pub fn add(&self, holder: Holder) -> Counted<Holder> {
        *locked(&self.0).entry(holder.clone()).or_default() += 1;
        Counted { counts: self.shared(), holder }
    }
}

impl<Holder: Eq + Hash> Drop for Counted<Holder> {
    fn drop(&mut self) {
        let mut counts = locked(&self.counts.0);
        match counts.get_mut(&self.holder) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(counts.remove(&self.holder)),
        }
    }
}

impl Server {
    pub fn start(listener: TcpListener, first: Published, wake: Wake) -> io::Result<Self> {
        let address = listener.local_addr()?;
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = {
            let _within = runtime.enter();
            tokio::net::TcpListener::from_std(listener)?
        };
        let (publisher, mut published) = watch::channel(Arc::new(first));
        let (caller, calls) = mpsc::sync_channel(limits::CALLS);
        let streams = Counts::new();
        let router = routes::router(Hub {
            published: published.clone(),
            calls: caller,
            wake,
            streams: streams.shared(),
            joins: Mutex::new(Allowances::new(limits::JOINS)),
            intents: Mutex::new(Allowances::new(limits::INTENTS)),
        });
        let thread = std::thread::Builder::new().name("phones".to_owned()).spawn(move || {
            runtime.spawn(accept(listener, router));
            runtime.block_on(async { while published.changed().await.is_ok() {} });
        })?;
        Ok(Self { address, calls, streams, running: Some((publisher, thread)) })
    }

    /// It never waits: a page that is behind skips to the latest.
    pub fn publish(&self, published: Published) {
        if let Some((publisher, _)) = &self.running {
            publisher.send_replace(Arc::new(published));
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((publisher, thread)) = self.running.take() {
            drop(publisher);
            let _ = thread.join();
        }
    }
}

async fn accept(listener: tokio::net::TcpListener, router: Router) {
    let open = Counts::new();
    let mut requests = Allowances::new(limits::REQUESTS);
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // The process may be out of files, and must not spin until it has some again.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let peer = peer.ip().to_canonical();
        let has_room =
            open.total() < limits::CONNECTIONS && open.of(&peer) < limits::CONNECTIONS_PER_ADDRESS;
        if has_room && requests.allows(peer, Instant::now()) {
            tokio::spawn(serve(stream, open.add(peer), router.clone()));
        }
    }
}

/// A connection carries one request, so that the limits on connections are limits on requests too.
async fn serve(stream: TcpStream, counted: Counted<IpAddr>, router: Router) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let ends = Ends { own: stream.local_addr()?, peer: counted.holder };
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ends);
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::PATIENCE)
        .max_buf_size(limits::HEAD_BYTES)
        .keep_alive(false)
        .serve_connection(TokioIo::new(stream), service);
    let longest = limits::STREAM + 2 * limits::PATIENCE;
    tokio::time::timeout(longest, connection).await?.map_err(io::Error::other)
}
