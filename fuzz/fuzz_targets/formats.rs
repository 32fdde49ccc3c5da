//! No log makes a reader panic, and neither chunking nor a restart changes what it reads.
//!
//! The first byte picks the format, or leaves it to be recognised. The second is the chunk size.
//! The first byte can also pick what is not read in chunks: OTLP's protobuf, or an `.eval` archive.

#![no_main]

use std::io::{Cursor, Read};

use clap::ValueEnum;
use longwatch::fuzzing::Samples;
use longwatch::fuzzing::{Encoding, Lines, Sessions};
use longwatch::fuzzing::{End, Format, Reader};

const PROTOBUF: u8 = 255;
const ARCHIVE: u8 = 254;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [format, chunk, log @ ..] = input else { return };
    match *format {
        PROTOBUF => return export(log),
        ARCHIVE => return archive(log),
        _ => {}
    }
    let formats = Format::value_variants();
    let format = formats.get(usize::from(*format) % (formats.len() + 1)).copied();
    assert_eq!(read(log, format, usize::from(*chunk) + 1), read(log, format, log.len()));
});

/// A request that is sent again adds nothing.
fn export(request: &[u8]) {
    let decode = || Encoding::Protobuf.decode(request.to_vec().into(), &"otlp".into()).unwrap_or_default();
    let spans = || decode().into_iter().flatten().collect();
    let mut sessions = Sessions::default();
    sessions.read(spans(), Lines::Counted, &mut drop);
    sessions.read(spans(), Lines::Counted, &mut |item| panic!("read twice: {item:?}"));
}

fn archive(bytes: &[u8]) {
    let mut lines = Vec::new();
    if Samples::new(Cursor::new(bytes)).and_then(|mut samples| samples.read_to_end(&mut lines)).is_ok() {
        read(&lines, None, lines.len());
    }
}

fn read(log: &[u8], format: Option<Format>, chunk: usize) -> Vec<String> {
    let (mut reader, mut items) = (Reader::new("log".into(), format), Vec::new());
    let (mut taken, mut offered) = (0, 0);
    while offered < log.len() {
        offered = log.len().min(offered + chunk);
        let end = if offered == log.len() { End::Closed } else { End::Open };
        taken += reader.feed(&log[taken..offered], end, &mut |item| items.push(format!("{item:?}")));
        reader = rmp_serde::from_slice(&rmp_serde::to_vec(&reader).unwrap()).unwrap();
    }
    items
}
