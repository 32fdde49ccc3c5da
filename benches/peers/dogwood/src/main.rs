//! Judges one chat log with Dogwood's incremental engine, in memory, by the rule of ../unread.yaml.
//!
//! Prints the seconds that the verdicts alone took, and each violation as `[rule, log, call]`.

use std::collections::HashMap;
use std::error::Error;
use std::time::Instant;

use dogwood_language::{
    Authorizer, Event, EventBuilder, LoweredPolicySet, PolicySchema, ServiceSchema, UNPINNED_EVENT_SCHEMA,
    Value,
};
use dogwood_local_engine::LocalTemporalEngine;
use serde_json::{Value as Json, json};

const SCHEMA: &str = r#"
namespace Airline {
  type Reservation = { id: String };
  entity Agent;
  entity Desk;
  action "LookUp", "Change", "Other" appliesTo {
    principal: [Agent], resource: [Desk], context: { input: Reservation, output?: Reservation }
  };
}
"#;

const POLICY: &str = r#"
permit (principal, action == Airline::Action::"LookUp", resource);
permit (principal, action == Airline::Action::"Other", resource);
permit (principal, action == Airline::Action::"Change", resource)
when temporal {
    formerly within 24h Airline::Action::"LookUp"::response{ output.id: context.input.id }
};
"#;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a log")?;
    let events = events(&std::fs::read_to_string(&path)?)?;
    // Dogwood's own benchmarks use this event schema, as the quicker one.
    let service = ServiceSchema::builder().event_schema_str(UNPINNED_EVENT_SCHEMA).build()?;
    let policies =
        LoweredPolicySet::from_str(POLICY, &service, &PolicySchema::from_cedarschema_str(SCHEMA)?)?;
    let mut authorizer = Authorizer::builder(policies).temporal_engine(LocalTemporalEngine::new()).build()?;

    let started = Instant::now();
    let verdicts = events.iter().filter_map(|event| authorizer.is_authorized(event));
    let denied: Vec<_> = (1..).zip(verdicts).filter(|(_, it)| !it.allowed()).map(|(call, _)| call).collect();
    let seconds = started.elapsed().as_secs_f64();

    let violations: Vec<_> = denied.iter().map(|call: &u64| json!(["peer.unread", path, call])).collect();
    println!("{}", json!({"seconds": seconds, "violations": violations}));
    Ok(())
}

/// A request for each call, and a response for each result. Other messages mean nothing to Dogwood.
fn events(log: &str) -> serde_json::Result<Vec<Event>> {
    let (mut events, mut open) = (Vec::new(), HashMap::new());
    for line in log.lines() {
        let message: Json = serde_json::from_str(line)?;
        for call in message["tool_calls"].as_array().into_iter().flatten() {
            let (action, id) =
                (action(&call["function"]["name"]), reservation(&call["function"]["arguments"]));
            let request = event(action, "request", events.len()).field("input", "id", id.clone());
            events.push(request.request_context("input", "id", id.clone()).build());
            open.insert(call["id"].to_string(), (action, id));
        }
        if let Some((action, id)) = open.remove(&message["tool_call_id"].to_string()) {
            let response = event(action, "response", events.len()).field("input", "id", id);
            events.push(response.field("output", "id", reservation(&message["content"])).build());
        }
    }
    Ok(events)
}

/// Events are a second apart, so that 24 hours hold the longest log of the benchmark.
fn event(action: &str, kind: &str, second: usize) -> EventBuilder {
    Event::builder(&format!("Airline::Action::{action}"), kind)
        .timestamp(second as i64)
        .principal(r#"Airline::Agent::"agent""#)
        .resource(r#"Airline::Desk::"desk""#)
}

fn action(tool: &Json) -> &'static str {
    match tool.as_str().unwrap_or_default() {
        "get_reservation_details" => "LookUp",
        tool if tool == "cancel_reservation" || tool.starts_with("update_reservation_") => "Change",
        _ => "Other",
    }
}

/// The `reservation_id` in a string of JSON; empty if there is none, as in an error.
fn reservation(text: &Json) -> Value {
    let parsed: Json = serde_json::from_str(text.as_str().unwrap_or_default()).unwrap_or_default();
    Value::String(parsed["reservation_id"].as_str().unwrap_or_default().to_owned())
}
