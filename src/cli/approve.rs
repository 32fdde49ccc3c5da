//! `longwatch approve`: makes signing keys, and signs approvals with them.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use ed25519_dalek::SigningKey;

use crate::rules::{Approval, Approver};

/// Sets a private key apart from a public one, which is as long.
const KEY_PREFIX: &str = "longwatch-private-key:";

#[derive(clap::Args)]
pub struct Args {
    /// Write a new private key to FILE, and print the public key for `approvers` in the config
    #[arg(long, value_name = "FILE", exclusive = true)]
    new_key: Option<PathBuf>,
    /// The private key. Keep it where the agent's account cannot read it
    #[arg(long, value_name = "FILE", required_unless_present = "new_key")]
    key: Option<PathBuf>,
    /// The finding's `session`
    #[arg(long, required_unless_present = "new_key")]
    session: Option<String>,
    /// The finding's `rule`
    #[arg(long, value_name = "ID", required_unless_present = "new_key")]
    rule: Option<String>,
    /// The finding's `target`, if it has one
    #[arg(long)]
    target: Option<String>,
    /// How long the approval lasts
    #[arg(long = "for", value_name = "DURATION", default_value_t = Approval::USUAL_TERM.into())]
    term: humantime::Duration,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let line = match &args.new_key {
        Some(path) => new_key(path).with_context(|| format!("cannot write a key to {}", path.display()))?,
        None => sign(args)?,
    };
    writeln!(std::io::stdout(), "{line}")?;
    Ok(ExitCode::SUCCESS)
}

/// Gives the public key.
fn new_key(path: &Path) -> anyhow::Result<String> {
    let mut secret = [0; 32];
    getrandom::fill(&mut secret)?;
    let mut file = File::options().write(true).create_new(true).mode(0o600).open(path)?;
    writeln!(file, "{KEY_PREFIX}{}", hex::encode(secret))?;
    file.sync_all()?;
    Ok(Approver(SigningKey::from_bytes(&secret).verifying_key()).to_string())
}

fn sign(args: Args) -> anyhow::Result<String> {
    let path = args.key.unwrap_or_default();
    let key = read_key(&path).with_context(|| format!("cannot use the key {}", path.display()))?;
    let approval = Approval {
        session: args.session.unwrap_or_default(),
        rule: args.rule.unwrap_or_default(),
        target: args.target.unwrap_or_default(),
        expires: jiff::Timestamp::now().checked_add(*args.term).context("--for is too long")?,
        nonce: getrandom::u64()?,
    };
    approval.sign(&key).context("the session, rule and target are too long to fit in a token")
}

fn read_key(path: &Path) -> anyhow::Result<SigningKey> {
    let file = File::open(path)?;
    ensure!(
        file.metadata()?.permissions().mode() & 0o077 == 0,
        "other accounts have access to it; `chmod 600` it"
    );
    let mut text = String::new();
    file.take(1024).read_to_string(&mut text)?;
    let secret =
        text.trim().strip_prefix(KEY_PREFIX).and_then(|secret| hex::decode(secret).ok()?.try_into().ok());
    Ok(SigningKey::from_bytes(&secret.context("it is not a key that `approve --new-key` wrote")?))
}
