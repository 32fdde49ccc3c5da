//! The three ways in which review reaches a store: within its daemon, over the socket, or by opening it.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use anyhow::Context;
use axum::extract::State;
use axum::routing::post;
use axum::{Json, Router};
use serde::{Deserialize, Serialize};

use super::decision::{Done, Order};
use super::filing;
use super::query::{Answer, Query};
use crate::ipc::{Client, Refusal, Reply, blocking, internal};
use crate::metrics::Counts;
use crate::store::{self, Store};

/// Between two copies of one binary: no public API.
const SOCKET_ROUTE: &str = "/internal/review";

pub type Handles = crate::ipc::Handles<Request>;

/// What review asks of the pipeline. Its reads do not go there.
pub enum Request {
    /// Is answered once what has been judged so far is committed. It does not hasten that.
    AwaitCommit(Reply<()>),
    Record(Order, Reply<Done>),
}

#[derive(Serialize, Deserialize)]
pub enum Command {
    AwaitCommit,
    Read(Query),
    Record(Order),
}

pub enum Backend {
    Daemon(Handles),
    Socket(PathBuf),
    Store(RefCell<Store>),
}

/// Served on the socket only.
pub fn socket_routes(handles: Handles) -> Router {
    Router::new().route(SOCKET_ROUTE, post(run)).with_state(handles)
}

async fn run(State(daemon): State<Handles>, Json(command): Json<Command>) -> Result<Json<Answer>, Refusal> {
    blocking(move || Backend::Daemon(daemon).run(command)).await?.map(Json).map_err(internal)
}

impl Backend {
    /// Goes through the folder's daemon if one runs, and otherwise opens the store.
    pub fn open(state: &Path) -> Result<Self, store::Error> {
        let daemon = || Client::connect(state).map(|_| Self::Socket(state.to_owned()));
        daemon().or_else(|_| match Store::open(state) {
            // The daemon may have been starting, with the lock taken and the socket not yet there.
            Err(locked @ store::Error::Locked(_)) => daemon().map_err(|_| locked),
            opened => {
                let mut store = opened?;
                store.gather_all()?;
                store.apply_journal().map(|()| Self::Store(store.into()))
            }
        })
    }

    pub fn run(&self, command: Command) -> anyhow::Result<Answer> {
        let mut answer = Answer::default();
        match (self, command) {
            (Self::Socket(state), command) => {
                answer =
                    Client::connect(state).context("the daemon has stopped")?.post(SOCKET_ROUTE, &command)?;
            }
            (Self::Daemon(daemon), Command::Read(query)) => answer = query.answer(&daemon.store)?,
            (Self::Store(store), Command::Read(query)) => answer = query.answer(&store.borrow())?,
            (Self::Daemon(daemon), Command::AwaitCommit) => {
                daemon.pipeline.ask_blocking(Request::AwaitCommit)?
            }
            (Self::Store(store), Command::AwaitCommit) => store.borrow_mut().commit()?,
            (Self::Daemon(daemon), Command::Record(order)) => {
                answer.done = daemon.pipeline.ask_blocking(|reply| Request::Record(order, reply))?;
            }
            (Self::Store(store), Command::Record(order)) => {
                let (store, mut counts) = (&mut *store.borrow_mut(), Counts::default());
                answer.done = filing::record(store, &mut counts, &order)?;
                counts.stage(store).and_then(|_| store.commit())?;
            }
        }
        Ok(answer)
    }
}
