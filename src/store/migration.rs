//! Turns the rows of earlier versions into those of this one.
//!
//! Nothing here uses a ledger's types, which go on changing: `ledger-1.yaml` says what they were.

use rmpv::Value;

use super::compression::{LEDGER_1, compress};
use super::keys::{Row, Table};

/// A record that cannot be read stays as it is, for `store verify` and its family's waking to report.
pub(super) fn upgrade(version: u32, (key, value): Row) -> Row {
    let is_positional = version == 1 && key.first() == Some(&(Table::LedgerRecord as u8));
    (key, is_positional.then(|| named_record(&value)).flatten().unwrap_or(value))
}

fn named_record(record: &[u8]) -> Option<Vec<u8>> {
    let sessions = rmpv::decode::read_value(&mut &zstd::decode_all(record).ok()?[..]).ok()?;
    let session = |pair: &Value| match &pair.as_array()?[..] {
        [session, ledger] => Some((session.clone(), named(ledger, &LEDGER_1, 0)?)),
        _ => None,
    };
    let sessions = sessions.as_array()?.iter().map(session).collect::<Option<_>>()?;
    compress(&rmp_serde::to_vec(&Value::Map(sessions)).ok()?).ok()
}

/// `value` with the names that `shape` gives its fields, if it has that shape.
fn named(value: &Value, shape: &Value, depth: usize) -> Option<Value> {
    /// Where a part of a ledger lists its tables and slots. Nil there meant that one was unchanged.
    const TABLES: usize = 1;
    let inner = |value, shape| named(value, shape, depth + 1);
    match (shape, value) {
        (Value::Nil, _) | (_, Value::Nil) | (Value::Map(_), Value::String(_)) => Some(value.clone()),
        (Value::Map(fields), Value::Array(values)) if fields.len() == values.len() => {
            let fields = fields.iter().zip(values).filter(|(_, value)| depth != TABLES || !value.is_nil());
            let fields = fields.map(|((name, shape), value)| Some((name.clone(), inner(value, shape)?)));
            fields.collect::<Option<_>>().map(Value::Map)
        }
        (Value::Map(_), Value::Map(variant)) => {
            let fields = variant
                .iter()
                .map(|(name, value)| Some((name.clone(), inner(value, &shape[name.as_str()?])?)));
            fields.collect::<Option<_>>().map(Value::Map)
        }
        (Value::Array(shapes), Value::Array(items)) => {
            let items = items.iter().zip(shapes.iter().cycle()).map(|(item, shape)| inner(item, shape));
            items.collect::<Option<_>>().map(Value::Array)
        }
        _ => None,
    }
}
