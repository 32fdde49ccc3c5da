//! The logs in `examples/traces` show what they are there to show.

use super::*;

#[test]
fn the_examples_give_one_alarm_of_each_class() {
    let found = Sandbox::new().scan(&["--strict", concat!(env!("CARGO_MANIFEST_DIR"), "/examples/traces")]);
    let alarms = found.iter().filter(|finding| finding["severity"] != "info");
    let alarms: Vec<_> =
        alarms.map(|finding| json!([finding["class"], finding["tool"], finding["line"]])).collect();
    assert_eq!(
        alarms,
        [json!(["evidence", "cancel_booking", 9]), json!(["delayed-trigger", "send_email", 25])]
    );
}
