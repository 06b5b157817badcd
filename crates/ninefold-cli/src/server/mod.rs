//! The server behind the page. It serves the page's files from the binary, and its calls under
//! `/api/`. It reads no file.

mod guard;
mod work;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};

use ninefold_api::page::{Engine, PuzzleList, Refusal};
use work::Workers;

/// The page sends no more than this of a file.
const LARGEST_BODY: usize = 8 << 20;

struct Server {
    engine: Engine,
    workers: Workers,
}

/// Runs until the process is ended. `input` is what the page opens first.
pub(crate) fn serve(listener: TcpListener, input: PuzzleList) -> io::Result<()> {
    let server = Arc::new(Server { engine: Engine::new(input), workers: Workers::new() });
    let routes = Router::new()
        .route("/api/{call}", post(call))
        .fallback(get(file))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(middleware::from_fn(guard::guard))
        .with_state(server);
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await })
}

async fn file(uri: Uri) -> Response {
    let name = uri.path().strip_prefix('/').filter(|name| !name.is_empty());
    let Some((kind, content)) = ninefold_web::file(name.unwrap_or("index.html")) else {
        return (StatusCode::NOT_FOUND, "there is no such page").into_response();
    };
    ([(CONTENT_TYPE, format!("{kind}; charset=utf-8"))], content).into_response()
}

async fn call(
    State(server): State<Arc<Server>>,
    Path(name): Path<String>,
    body: Bytes,
) -> Response {
    let shared = Arc::clone(&server);
    let answer = server.workers.run(move |stop| shared.engine.call(&name, &body, stop)).await;
    let (code, reason) = match answer {
        Some(Ok(json)) => return ([(CONTENT_TYPE, "application/json")], json).into_response(),
        Some(Err(refusal)) => (code_of(&refusal), refusal.to_string()),
        None => (StatusCode::INTERNAL_SERVER_ERROR, "the engine has failed".into()),
    };
    (code, reason).into_response()
}

fn code_of(refusal: &Refusal) -> StatusCode {
    match refusal {
        Refusal::NoSuchCall => StatusCode::NOT_FOUND,
        Refusal::BadRequest(_) => StatusCode::BAD_REQUEST,
        Refusal::Stopped => StatusCode::SERVICE_UNAVAILABLE,
    }
}
