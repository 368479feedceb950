//! Splits text into lines.

/// The lines of `text`, without a byte order mark. A bare CR ends one too, since terminals paste a newline as that.
///
/// ```
/// assert!(isascope::input::lines("\u{feff}a\r\n\nb\rc\n").eq(["a", "", "b", "c"]));
/// ```
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text.trim_start_matches('\u{feff}');
    std::iter::from_fn(move || {
        let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let (line, after) = (!rest.is_empty()).then(|| rest.split_at(end))?;
        rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or_default();
        Some(line)
    })
}
