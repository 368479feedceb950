//! AMD's descriptions, some of which are HTML, as plain text.

use quick_xml::escape::unescape_with;

/// Tags that start a new line.
const BLOCKS: [&str; 17] =
    ["p", "br", "div", "pre", "ul", "ol", "li", "dl", "dt", "dd", "table", "tr", "h1", "h2", "h3", "h4", "hr"];
/// Tags that only mark text up. Anything else in angle brackets is text, as in `offset:<n>`.
const INLINE: [&str; 16] =
    ["a", "b", "i", "u", "em", "strong", "code", "tt", "span", "sub", "sup", "var", "td", "th", "thead", "tbody"];
/// Looking no further for the end of a tag keeps the time linear.
const MAX_TAG: usize = 200;

/// One line for each paragraph, and nothing for a placeholder.
pub(super) fn plain(html: &str) -> String {
    let (mut text, mut rest) = (String::with_capacity(html.len()), html);
    while let Some((before, after)) = rest.split_once('<') {
        let (replacement, length) = tag(after).unwrap_or(("<", 0));
        text.extend([before, replacement]);
        rest = &after[length..];
    }
    text += rest;
    let entity = |name: &str| if name == "nbsp" { Some(" ") } else { quick_xml::escape::resolve_xml_entity(name) };
    let text = unescape_with(&text, entity).unwrap_or(text.as_str().into()).replace('\t', " ");
    let lines: Vec<_> = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
    if lines == ["N/A"] { String::new() } else { lines.join("\n") }
}

/// If `text` follows the `<` of an HTML tag, what stands for the tag and where it ends.
fn tag(text: &str) -> Option<(&'static str, usize)> {
    let end = text.bytes().take(MAX_TAG).position(|byte| byte == b'>')?;
    let is_closing = text.starts_with('/');
    let name = text[usize::from(is_closing)..end].split([' ', '/']).next()?.to_ascii_lowercase();
    let replacement = match &*name {
        "li" if !is_closing => "\n- ",
        "sup" if !is_closing => "^",
        "td" | "th" if is_closing => " ",
        name if BLOCKS.contains(&name) => "\n",
        name if INLINE.contains(&name) => "",
        _ => return None,
    };
    Some((replacement, end + 1))
}

#[cfg(test)]
mod tests {
    use super::plain;

    #[test]
    fn html_becomes_text_and_other_brackets_stay() {
        for (html, text) in [
            ("<p>One <b>bold</b>.</p><p>2<sup>8</sup> &amp;&nbsp;up</p>", "One bold.\n2^8 & up"),
            ("<ul><li>a</li><li>b<br/>c</li></ul>", "- a\n- b\nc"),
            ("x < y && y > z, offset:<n>", "x < y && y > z, offset:<n>"),
            ("one\r\n\r\n  two ", "one\ntwo"),
            ("N/A", ""),
        ] {
            assert_eq!(plain(html), text);
        }
    }
}
