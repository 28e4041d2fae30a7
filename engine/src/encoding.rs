//! From a file's bytes to its text, however a Windows tool saved it, and from text to built-in data.

/// UTF-16 shows by its byte-order mark, or by the zero in the first character of any JSON. Bytes that are
/// neither that nor UTF-8 can only be inside names, and become replacement characters.
pub fn decode_text(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(
            &bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<_>>(),
        )
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    without_padding(&text).to_owned()
}

/// Without byte-order marks before it, or zeros and an end-of-file mark after it.
pub(crate) fn without_padding(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
        .trim_end_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\x1a'))
}

#[expect(clippy::expect_used, reason = "the text is fixed at build time, and the tests load all of it")]
pub(crate) fn parse_embedded<T: serde::Deserialize<'static>>(json: &'static str) -> T {
    serde_json::from_str(json).expect("embedded game data is valid")
}
