//! What a condition can say in a log without times, where a comparison with the time is neither true nor false.

use super::node::{Expr, Fault, Node, Operator};
use super::scope::Scope;
use super::types::RecordKind;

impl Expr {
    /// Whether it compares `event.time` with something.
    pub fn has_time_limit(&self) -> bool {
        self.root.has_time_limit()
    }

    /// Whether it is false whatever the time was.
    pub fn fails_at_any_time<'a>(&'a self, scope: &mut Scope<'a>) -> Result<bool, Fault> {
        Ok(self.root.without_time(scope).map_err(|cause| self.fault(cause))? == Some(false))
    }
}

impl Node {
    /// `None` if the time would decide.
    fn without_time<'a>(&'a self, scope: &mut Scope<'a>) -> Result<Option<bool>, String> {
        Ok(match self {
            _ if !self.has_time_limit() => Some(self.holds(scope)?),
            Self::Shared(_, inner) => inner.without_time(scope)?,
            Self::Not(inner) => inner.without_time(scope)?.map(|truth| !truth),
            Self::And(pair) | Self::Or(pair) => {
                let decisive = Some(matches!(self, Self::Or(_)));
                match pair[0].without_time(scope) {
                    Ok(left) if left == decisive => decisive,
                    left => match pair[1].without_time(scope)? {
                        right if right == decisive => decisive,
                        right => left?.and(right),
                    },
                }
            }
            Self::If(parts) => match parts[0].without_time(scope)? {
                Some(test) => parts[if test { 1 } else { 2 }].without_time(scope)?,
                None => None,
            },
            _ => None,
        })
    }

    fn has_time_limit(&self) -> bool {
        use Operator::{Greater, GreaterOrEqual, Less, LessOrEqual};
        match self {
            Self::Binary(Less | LessOrEqual | Greater | GreaterOrEqual, pair) => {
                pair.iter().any(Self::is_time)
            }
            Self::Shared(_, inner) | Self::Not(inner) => inner.has_time_limit(),
            Self::And(pair) | Self::Or(pair) | Self::Quantify(_, pair) => {
                pair.iter().any(Self::has_time_limit)
            }
            Self::If(parts) => parts.iter().any(Self::has_time_limit),
            _ => false,
        }
    }

    /// Whether it is `event.time`, or is calculated from it and so is null without it.
    fn is_time(&self) -> bool {
        match self {
            Self::Field(field, _) => (field.of, field.name) == (RecordKind::Event, "time"),
            Self::Shared(_, inner) => inner.is_time(),
            Self::Binary(_, pair) => pair.iter().any(Self::is_time),
            Self::Call(function, args) => function.name != "orValue" && args.iter().any(Self::is_time),
            _ => false,
        }
    }
}
