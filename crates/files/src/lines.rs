//! Text a line at a time: JSON out, and typed lines in.

use std::io::{self, BufRead, Read, Write};

/// Writes one JSON object on a line of its own.
pub fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// A line of standard input. More of it than anyone would type is dropped unread.
pub fn read_line() -> Option<String> {
    read_line_within(4096)
}

/// A line of standard input, cut off at so many bytes.
pub fn read_line_within(most: u64) -> Option<String> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    let length = input.by_ref().take(most).read_until(b'\n', &mut line).ok()?;
    if length as u64 == most && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    (length > 0).then(|| String::from_utf8_lossy(&line).into_owned())
}
