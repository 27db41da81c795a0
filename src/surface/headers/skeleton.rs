//! Strips a header down to its declarations: no comments, directives, macros or function bodies.
//!
//! Most edits to a header leave its skeleton as it was, so it need not be parsed. What is left is a third of the
//! size, and free of the macros that a parser without a preprocessor cannot read.

const EXPORT_ENDINGS: [&str; 4] = ["_API", "_EXPORT", "_VISIBLE", "_DLL"];
const AFTER_PARAMETERS: [&str; 5] = [")", "const", "override", "noexcept", "}"];

pub(super) fn skeleton(source: &str) -> String {
    let mut tokens = Tokens { source, at: 0 }.peekable();
    let mut out = String::with_capacity(source.len() / 2);
    let mut previous = ";";
    let mut spaced = false;
    while let Some(token) = tokens.next() {
        spaced |= token.spaced;
        let is_call = tokens.peek().is_some_and(|next| next.text == "(");
        let starts_statement = matches!(previous, ";" | "{" | "}") || (previous == ":" && ends_with_access_label(&out));
        if is_call && ((starts_statement && is_macro(token.text)) || token.text == "__attribute__") {
            tokens.next();
            skip_balanced(&mut tokens, "(", ")");
            tokens.next_if(|next| starts_statement && next.text == ";");
            continue;
        }
        if token.text == "inline" || is_export_macro(token.text) {
            continue;
        }
        if spaced && !matches!(previous, "(" | "<") && token.text != ")" {
            out.push(' ');
        }
        spaced = false;
        out.push_str(token.text);
        if token.text == "{" && AFTER_PARAMETERS.contains(&previous) {
            skip_balanced(&mut tokens, "{", "}");
            out.push('}');
            previous = "}";
        } else {
            previous = token.text;
        }
    }
    out
}

fn ends_with_access_label(text: &str) -> bool {
    ["public:", "protected:", "private:"].iter().any(|label| text.ends_with(label))
}

fn is_macro(word: &str) -> bool {
    word.contains('_') && word.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit() || byte == b'_')
}

fn is_export_macro(word: &str) -> bool {
    EXPORT_ENDINGS.iter().any(|ending| word.ends_with(ending)) && is_macro(word)
}

/// Consumes tokens up to the `close` that matches an `open` already taken.
fn skip_balanced<'a>(tokens: &mut impl Iterator<Item = Token<'a>>, open: &str, close: &str) {
    let mut depth = 1_usize;
    for token in tokens {
        depth = depth + usize::from(token.text == open) - usize::from(token.text == close);
        if depth == 0 {
            return;
        }
    }
}

struct Token<'a> {
    text: &'a str,
    /// White space or a comment comes before it.
    spaced: bool,
}

struct Tokens<'a> {
    source: &'a str,
    at: usize,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let previous_end = self.at;
        loop {
            let rest = &self.source[self.at..];
            let (length, is_token) = match rest.as_bytes() {
                [] => return None,
                [0xEF, 0xBB, 0xBF, ..] => (3, false),
                [b'/', b'*', ..] => (rest[2..].find("*/").map_or(rest.len(), |end| end + 4), false),
                [b'/', b'/', ..] | [b'#', ..] => (logical_line_length(rest), false),
                [first, ..] if first.is_ascii_whitespace() => (1, false),
                [b'R', b'"', ..] => (raw_string_length(rest), true),
                bytes @ [b'"' | b'\'', ..] => (quoted_length(bytes), true),
                bytes @ [first, ..] if is_word_byte(*first) => {
                    // An apostrophe inside a number separates digits.
                    let continues = |byte: &&u8| is_word_byte(**byte) || (**byte == b'\'' && first.is_ascii_digit());
                    (bytes.iter().take_while(continues).count(), true)
                }
                _ => (1, true),
            };
            let spaced = self.at > previous_end;
            self.at += length;
            if is_token {
                return Some(Token { text: &rest[..length], spaced });
            }
        }
    }
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

fn logical_line_length(text: &str) -> usize {
    let continued = |end: usize| text[..end].trim_end_matches('\r').ends_with('\\');
    text.match_indices('\n').map(|(end, _)| end).find(|&end| !continued(end)).unwrap_or(text.len())
}

fn quoted_length(bytes: &[u8]) -> usize {
    let mut escaped = false;
    let closes = |&byte: &u8| {
        let closes = !escaped && (byte == bytes[0] || byte == b'\n');
        escaped = !escaped && byte == b'\\';
        closes
    };
    bytes[1..].iter().position(closes).map_or(bytes.len(), |end| end + 2)
}

fn raw_string_length(text: &str) -> usize {
    let end = text[2..].split_once('(').and_then(|(delimiter, _)| {
        let closing = format!("){delimiter}\"");
        Some(text.find(&closing)? + closing.len())
    });
    end.unwrap_or(text.len())
}
