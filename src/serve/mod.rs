//! The site of `advisor serve`: pages rendered on the server from `templates/serve/`, and a JSON API.

mod alternatives;
mod auth;
mod boms;
mod changes;
mod classify;
mod current;
mod directory;
mod evidence;
mod find;
mod guard;
mod kicad;
mod lanes;
mod lookup;
mod page;
mod paging;
mod parts;
mod pin_drawing;
mod pinouts;
mod reader;
mod receipt;
mod rejections;
mod review;
mod search;
mod sheets;
mod statements;
mod throttle;

use std::sync::Arc;

use advisor_core::model::Models;
pub use auth::Auth;
use axum::{
    Router,
    extract::{DefaultBodyLimit, State},
    http::{Uri, header::CONTENT_TYPE},
    middleware,
    response::IntoResponse,
    routing::{get, post},
};
pub use current::Site;
use mime::Mime;

use self::{lanes::SlowLane, page::Problem, receipt::Receipts, sheets::Pictures};
use crate::{db::Database, worker::WorkerPool};

/// The largest form that is taken.
const MOST_BODY_BYTES: usize = 16 << 10;

pub struct App {
    db: Database,
    models: Models,
    pictures: Pictures,
    auth: Auth,
    receipts: Receipts,
    slow_lane: SlowLane,
}

type Shared = State<Arc<App>>;

impl App {
    pub fn new(db: Database, models: Models, workers: WorkerPool, auth: Auth) -> Self {
        let slow_lane = SlowLane::new(&db);
        Self { db, models, pictures: Pictures::new(workers), auth, receipts: Receipts::default(), slow_lane }
    }

    fn router(self) -> Router {
        let app = Arc::new(self);
        let script = "text/javascript; charset=utf-8".parse().expect("it is a media type");
        let asset =
            |kind: Mime, text: &'static str| get(move || async move { ([(CONTENT_TYPE, kind.to_string())], text) });
        Router::new()
            .route("/", get(parts::families))
            .route("/parts/{id}", get(parts::part))
            .route("/parts/{id}/{characteristic}", get(evidence::show).post(review::decide))
            .route(
                "/parts/{id}/pinouts/{position}",
                get(pinouts::show).post(pinouts::decide).layer(DefaultBodyLimit::max(pinouts::MOST_FORM_BYTES)),
            )
            .route("/datasheets/{id}", get(sheets::archived))
            .route("/datasheets/{id}/pages/{page}", get(sheets::picture))
            .route("/review", get(review::queue))
            .route("/review/items", get(classify::list))
            .route("/review/item", get(classify::show).post(classify::decide))
            .route("/boms", get(boms::list).post(boms::upload).layer(DefaultBodyLimit::max(boms::MOST_UPLOAD_BYTES)))
            .route("/boms/{id}", get(boms::show))
            .route("/boms/{id}/delete", post(boms::delete))
            .route("/changes", get(changes::show))
            .route("/directory", get(directory::tree))
            .route("/directory/{name}", get(directory::sites))
            .route("/directory/{name}/terms", get(directory::terms))
            .route("/directory/{name}/sites/{id}", get(directory::site))
            .route("/find", get(find::page))
            .route("/read", get(reader::show))
            .route("/api/find", get(find::page_json))
            .route("/api/families", get(parts::families_json))
            .route("/api/parts/{id}", get(parts::part_json))
            .route("/api/lookup", get(lookup::codes_json))
            .route("/api/review", get(review::queue_json))
            .route("/api/suggestions", get(classify::list_json))
            .route("/api/suggestion", get(classify::case_json))
            .merge(kicad::routes())
            .merge(search::routes())
            .fallback(async |uri: Uri| match Problem::missing("page") {
                problem if uri.path().starts_with("/api/") => problem.into_json(),
                problem => problem.into_response(),
            })
            .layer(middleware::from_fn_with_state(app.clone(), lanes::take_turn))
            .layer(middleware::from_fn_with_state(app.clone(), auth::require_token))
            .route("/login", post(auth::log_in))
            .route("/assets/site.css", asset(mime::TEXT_CSS_UTF_8, include_str!("assets/site.css")))
            .route("/assets/site.js", asset(script, include_str!("assets/site.js")))
            .layer(middleware::from_fn(rejections::explain))
            .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
            .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
            .with_state(app)
    }
}

/// Runs work that the compiler cannot prove to be `Send`, as a handler's must be: transactions are such.
async fn on_own_thread<T: Send + 'static, F: Future<Output = T>>(work: impl FnOnce() -> F + Send + 'static) -> T {
    let runtime = tokio::runtime::Handle::current();
    tokio::task::spawn_blocking(move || runtime.block_on(work())).await.expect("a query does not panic")
}
