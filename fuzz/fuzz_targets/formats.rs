//! No log makes a reader panic, and neither chunking nor a restart changes what it reads.
//!
//! The first byte picks the format, or leaves it to be recognised. The second is the chunk size.

#![no_main]

use clap::ValueEnum;
use longwatch::formats::{End, Format, Reader};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [format, chunk, log @ ..] = input else { return };
    let formats = Format::value_variants();
    let format = formats.get(usize::from(*format) % (formats.len() + 1)).copied();
    assert_eq!(read(log, format, usize::from(*chunk) + 1), read(log, format, log.len()));
});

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
