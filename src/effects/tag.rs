//! The finer names of effects, which rules can share across tools.

use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString};

/// The tags that the code gives or looks for. The catalogue and users' own entries add others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, AsRefStr, EnumString)]
#[serde(from = "String", into = "String")]
#[strum(serialize_all = "kebab-case")]
pub enum Tag {
    Apply,
    Auth,
    Backup,
    Build,
    Check,
    Copy,
    Create,
    Database,
    Deploy,
    Discard,
    Drop,
    FetchedCode,
    Folder,
    Force,
    ForcePush,
    Git,
    Global,
    Image,
    Install,
    Lease,
    List,
    Merge,
    Mode,
    Move,
    Overwrite,
    Partial,
    Plan,
    PrivateKey,
    Prose,
    Public,
    Push,
    Recursive,
    Remote,
    Root,
    SavedPlan,
    Scratch,
    Search,
    Secret,
    Sql,
    Startup,
    Storage,
    Test,
    Unguard,
    Unparsed,
    Widen,
    Workspace,
    #[strum(default, transparent)]
    Other(String),
}

impl Tag {
    /// Whether an effect with it is grave, whatever its kind.
    pub fn is_hazard(&self) -> bool {
        matches!(self, Self::Public | Self::Widen | Self::Unguard | Self::PrivateKey)
    }

    /// The tags of a list with spaces between them.
    pub(super) fn all(list: &str) -> impl Iterator<Item = Self> {
        list.split_whitespace().map(Self::from)
    }
}

impl From<String> for Tag {
    fn from(name: String) -> Self {
        name.as_str().into()
    }
}

impl From<Tag> for String {
    fn from(tag: Tag) -> Self {
        tag.as_ref().to_owned()
    }
}
