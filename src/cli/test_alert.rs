//! `longwatch test-alert`: has the daemon raise a critical finding, and follows it to each sink.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Context;

use super::options::StoreFlags;
use crate::ipc::Client;
use crate::report::{console, count};
use crate::serve::control::{self, Drill};
use crate::serve::sinks::Queue;

/// Longer than one attempt at delivery.
const PATIENCE: Duration = Duration::from_secs(15);

#[derive(clap::Args)]
#[command(
    after_help = "Exits 0 when every sink has taken the alert, 1 when one has not, and 2 when no daemon runs."
)]
pub struct Args {
    #[command(flatten)]
    store: StoreFlags,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let state = args.store.folder()?;
    let before: BTreeMap<String, Queue> = connect(&state)?.get(control::SINKS)?;
    let Drill { id, link } = connect(&state)?.post(control::TEST_ALERT, &())?;
    console::summary("raised", link.unwrap_or(id));
    let queues = settled_queues(&state)?;
    let has_refused =
        |sink: &str| before.get(sink).map(|it| it.dropped) < queues.get(sink).map(|it| it.dropped);
    for (sink, Queue { backlog, error, .. }) in &queues {
        let waiting = count(*backlog, "alert");
        match error {
            _ if has_refused(sink) => {
                console::error(format_args!("{sink} refused it: the daemon's log says how"))
            }
            _ if *backlog == 0 => console::summary("delivered", format_args!("to {sink}")),
            Some(error) => {
                console::error(format_args!("{sink} is failing, with {waiting} to retry: {error}"))
            }
            None => console::error(format_args!("{sink} is slow, with {waiting} yet to take")),
        }
    }
    if queues.is_empty() {
        console::note("no sink is configured");
    }
    console::note(
        "the shipped Prometheus rules fire LongwatchCriticalFinding, unless an Alertmanager sink works",
    );
    Ok(ExitCode::from(u8::from(queues.iter().any(|(sink, queue)| queue.backlog > 0 || has_refused(sink)))))
}

fn connect(state: &Path) -> anyhow::Result<Client> {
    Client::connect(state)
        .with_context(|| format!("no daemon runs on {}: start `longwatch watch`", state.display()))
}

/// The sinks' queues, once each is empty or has failed.
fn settled_queues(state: &Path) -> anyhow::Result<BTreeMap<String, Queue>> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        let queues: BTreeMap<String, Queue> = connect(state)?.get(control::SINKS)?;
        if Instant::now() >= deadline
            || queues.values().all(|queue| queue.backlog == 0 || queue.error.is_some())
        {
            return Ok(queues);
        }
        std::thread::sleep(Duration::from_millis(50));
    }
}
