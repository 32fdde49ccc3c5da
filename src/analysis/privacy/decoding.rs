//! Reads what may be encoded in outgoing text, even where the encoding was cut at any byte.

/// A shorter run holds too little to be known again.
const SHORTEST_RUN: usize = 10;

/// Fewer printable bytes in a row come of decoding by chance.
const SHORTEST_TEXT: usize = 7;

/// An encoding: the bits of a digit, how many digits make whole bytes, and the value of each.
type Radix = (u32, usize, fn(u8) -> Option<u8>);

const RADIXES: [Radix; 3] = [(4, 2, hex), (5, 8, base32), (6, 4, base64)];

/// Each stretch of text that `text` has in hex, base32 or base64, a line each.
pub(super) fn decoded(text: &str) -> String {
    let mut found = String::new();
    for (bits, period, digit) in RADIXES {
        let runs = text.as_bytes().split(|&byte| digit(byte).is_none());
        for run in runs.filter(|run| run.len() >= SHORTEST_RUN) {
            for skipped in 0..period {
                let bytes = unpack(run[skipped..].iter().filter_map(|&byte| digit(byte)), bits);
                let stretches = bytes.split(|&byte| !matches!(byte, b' '..=b'~' | b'\t' | b'\n' | b'\r'));
                for stretch in stretches.filter(|stretch| stretch.len() >= SHORTEST_TEXT) {
                    found.extend(stretch.iter().map(|&byte| char::from(byte)).chain(['\n']));
                }
            }
        }
    }
    found
}

pub(super) fn rot13(text: &str) -> String {
    let turn = |c: char| match c {
        'a'..='m' | 'A'..='M' => char::from(c as u8 + 13),
        'n'..='z' | 'N'..='Z' => char::from(c as u8 - 13),
        other => other,
    };
    text.chars().map(turn).collect()
}

fn unpack(digits: impl Iterator<Item = u8>, bits: u32) -> Vec<u8> {
    let (mut bytes, mut buffer, mut filled) = (Vec::new(), 0_u32, 0);
    for digit in digits {
        (buffer, filled) = (buffer << bits | u32::from(digit), filled + bits);
        if filled >= u8::BITS {
            filled -= u8::BITS;
            bytes.push((buffer >> filled) as u8);
        }
    }
    bytes
}

fn hex(byte: u8) -> Option<u8> {
    char::from(byte).to_digit(16).map(|digit| digit as u8)
}

fn base32(byte: u8) -> Option<u8> {
    match byte.to_ascii_uppercase() {
        letter @ b'A'..=b'Z' => Some(letter - b'A'),
        b'2'..=b'7' => Some(byte - b'2' + 26),
        _ => None,
    }
}

fn base64(byte: u8) -> Option<u8> {
    match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' | b'-' => Some(62),
        b'/' | b'_' => Some(63),
        _ => None,
    }
}
