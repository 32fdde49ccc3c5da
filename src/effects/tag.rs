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
    Changes,
    Copy,
    Create,
    Deploy,
    Drop,
    FetchedCode,
    Folder,
    Git,
    Global,
    Image,
    List,
    Plan,
    Prose,
    Push,
    Remote,
    Scratch,
    Search,
    Secret,
    Sql,
    Startup,
    Test,
    Unparsed,
    #[strum(default, transparent)]
    Other(String),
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
