//! Whose a span is, by the attributes that the conventions have for it.

use super::attributes::{Attributes, Scope};
use crate::trace::Labels;

/// Those of a span, or of the resource that it comes from.
pub fn of(attributes: &Attributes) -> Labels {
    let scope = Scope::new(attributes);
    Labels::from_fn(|name| match name {
        // An SDK makes this name up where none was set.
        "service" => scope.any(&["service.name"]).filter(|it| !it.starts_with("unknown_service")),
        "environment" => scope.any(&["deployment.environment.name", "deployment.environment"]),
        "host" => scope.any(&["host.name", "k8s.pod.name"]),
        "user" => scope.any(&["user.id", "enduser.id", "user.name", "user.email", "enduser.pseudo.id"]),
        _ => scope.any(&["openinference.project.name", "vcs.repository.name", "service.namespace"]),
    })
}
