//! From a query string to the findings that it asks for, or to what is wrong with it.

use super::link::Link;
use super::respond::Problem;
use crate::engine::Engine;
use crate::report::filter::Filter;
use crate::review::client::ReviewClient;
use crate::store::review::{FIELDS, Rank, Shelf};

/// Each costs a few look-ups.
const MOST_PARAMETERS: usize = 100;

/// How alike two values must be for one to pass as a slip for the other.
const LIKENESS: f64 = 0.6;

pub struct View {
    pub link: Link,
    pub filter: Filter,
    pub after: Option<Rank>,
    /// A sentence for each value that no stored finding has.
    pub notices: Vec<String>,
}

impl View {
    /// `own` is a parameter that the caller reads from the link, and that takes a number.
    pub fn new(
        client: &ReviewClient,
        engine: &Engine,
        pairs: Vec<(String, String)>,
        own: &str,
    ) -> Result<Self, Problem> {
        let (mut filter, mut link) = (Filter::default(), Link::default());
        for (name, value) in pairs {
            let known = filter.terms.len();
            if name != own && name != "after" {
                filter.add(&name, &value).map_err(|why| Problem::bad_request(format!("{why}.")))?;
            }
            link.0.extend((filter.terms.len() == known).then_some((name, value)));
        }
        if filter.terms.len() > MOST_PARAMETERS {
            return Err(Problem::bad_request(format!("Filter by at most {MOST_PARAMETERS} values.")));
        }
        let after = link.get("after").map(str::parse).transpose();
        let after = after.map_err(|why| Problem::bad_request(format!("`after` is wrong: {why}.")))?;
        let mut notices = Vec::new();
        for (name, value) in &mut filter.terms {
            notices.extend(look_up(client, engine, name, value)?);
        }
        link.0.splice(..0, filter.terms.clone());
        Ok(Self { link, filter, after, notices })
    }

    /// The parameter `name`, which must be from 1 to `most`.
    pub fn number(&self, name: &str, most: usize) -> Result<Option<usize>, Problem> {
        let read = |text: &str| {
            let number = text.parse().ok().filter(|number| (1..=most).contains(number));
            number.ok_or_else(|| {
                Problem::bad_request(format!("`{name}={text}` is no number from 1 to {most}."))
            })
        };
        self.link.get(name).map(read).transpose()
    }
}

/// Says so if no finding has `value`, and refuses a rule or a class that is not in force either.
/// A session that is named as for `show` gets its id.
fn look_up(
    client: &ReviewClient,
    engine: &Engine,
    field: &str,
    value: &mut String,
) -> Result<Option<String>, Problem> {
    if FIELDS.iter().all(|it| it.name != field) || client.tally(Shelf::of(field, value))?.total() > 0 {
        return Ok(None);
    }
    if field == "session"
        && let Ok(session) = client.find_session(value)
    {
        *value = session.id.to_string();
        return Ok(None);
    }
    let rules = engine.rules().list_with_undeclared();
    let mut known: Vec<_> = match field {
        "rule" => rules.map(|it| it.id).collect(),
        "class" => rules.map(|it| it.class).collect(),
        _ => Vec::new(),
    };
    if known.contains(value) {
        return Ok(None);
    }
    let is_wrong = !known.is_empty();
    known.extend(client.tallies(field)?.into_iter().map(|tally| tally.value));
    let start = |text: &str| text.chars().take(80).collect::<String>().to_lowercase();
    let likeness =
        known.iter().map(|other| (strsim::normalized_levenshtein(&start(value), &start(other)), other));
    let nearest = likeness.filter(|(likeness, _)| *likeness >= LIKENESS).max_by(|a, b| a.0.total_cmp(&b.0));
    let hint = nearest.map(|(_, other)| format!(" Did you mean `{other}`?")).unwrap_or_default();
    match is_wrong {
        true => Err(Problem::bad_request(format!("There is no {field} `{value}`.{hint}"))),
        false => Ok(Some(format!("No stored finding has the {field} `{value}`.{hint}"))),
    }
}
