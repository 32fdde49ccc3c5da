//! Tells systemd how the process stands, and hears when it is to stop.

pub use sd_notify::NotifyState;
use tokio::signal::unix::{SignalKind, signal};

/// Does nothing unless systemd started the process.
pub fn notify(state: NotifyState<'_>) {
    if let Err(error) = sd_notify::notify(&[state]) {
        tracing::warn!(%error, "cannot notify systemd");
    }
}

/// Ends at the first SIGTERM or SIGINT from now on.
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}
