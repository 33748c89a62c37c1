//! Progress and messages on standard error: bars on a terminal, plain lines elsewhere.

use std::{
    fmt::{self, Write as _},
    io::{self, IsTerminal, Write},
    sync::{
        LazyLock,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use indicatif::{MultiProgress, ProgressBar, ProgressDrawTarget, ProgressStyle};
use tracing::{Event, Level, Subscriber, field::Field};
use tracing_subscriber::{Layer, filter::Targets, layer::Context, prelude::*};

use super::output::safe;

/// How often progress is logged where no bar can be drawn.
const LOG_INTERVAL_SECONDS: u64 = 10;

static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Sends this crate's `tracing` events to standard error, one line each.
pub(super) fn start_logging(level: Level) {
    if level < Level::INFO {
        BARS.set_draw_target(ProgressDrawTarget::hidden());
    }
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
    tracing_subscriber::registry().with(Messages).with(ours).init();
}

/// Takes the bars off the screen while `print` runs.
pub(super) fn above_bars<T>(print: impl FnOnce() -> T) -> T {
    BARS.suspend(print)
}

struct Messages;

impl<S: Subscriber> Layer<S> for Messages {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let mut text = String::from(match *event.metadata().level() {
            Level::ERROR => "error: ",
            Level::WARN => "warning: ",
            _ => "",
        });
        event.record(&mut |field: &Field, value: &dyn fmt::Debug| {
            _ = match field.name() {
                "message" => write!(text, "{value:?}"),
                name => write!(text, " {name}={value:?}"),
            };
        });
        // With standard error closed there is nowhere to complain.
        _ = above_bars(|| io::stderr().write_all(format!("{}\n", safe(&text)).as_bytes()));
    }
}

/// The progress of one task. Its bar goes when it is dropped.
pub struct Progress {
    bar: ProgressBar,
    intervals_logged: AtomicU64,
}

impl Progress {
    /// A bar if the number of steps is known, else a spinner.
    pub fn new(label: &str, steps: Option<usize>) -> Self {
        let template = match steps {
            Some(_) => "{prefix:.bold} {bar:30} {pos}/{len} {wide_msg}",
            None => "{prefix:.bold} {spinner} {wide_msg}",
        };
        let style = ProgressStyle::with_template(template).expect("both templates are valid");
        let bar = ProgressBar::with_draw_target(steps.map(|steps| steps as u64), ProgressDrawTarget::hidden());
        let bar = BARS.add(bar.with_style(style).with_prefix(safe(label).into_owned()));
        if io::stderr().is_terminal() {
            bar.enable_steady_tick(Duration::from_millis(120));
        }
        Self { bar, intervals_logged: AtomicU64::new(0) }
    }

    /// Counts one step.
    pub fn advance(&self) {
        self.bar.inc(1);
        self.log_if_due();
    }

    /// Says how things stand.
    pub fn set_message(&self, message: &str) {
        self.bar.set_message(safe(message).into_owned());
        self.log_if_due();
    }

    fn log_if_due(&self) {
        let intervals = self.bar.elapsed().as_secs() / LOG_INTERVAL_SECONDS;
        if self.bar.is_hidden() && self.intervals_logged.fetch_max(intervals, Ordering::Relaxed) < intervals {
            let share = self.bar.length().map(|steps| format!("{}/{steps} ", self.bar.position())).unwrap_or_default();
            tracing::info!("{}: {}", self.bar.prefix(), (share + &self.bar.message()).trim_end());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
        BARS.remove(&self.bar);
    }
}
