//! Reads TOML as people really write it, and changes it without disturbing the rest.

use toml_edit::{Document, DocumentMut, Item, Table, TableLike, Value};

/// Each costs a parse, and a file with more is not a settings file.
const MAX_REPAIRS: usize = 300;

/// One value in the file.
pub struct Entry {
    pub line: usize,
    /// Its tables and key, in [plain] spelling and joined by dots.
    pub path: String,
    /// The value as text; one for each element of a list.
    pub words: Vec<String>,
}

/// A file, mended until it parses.
#[derive(Default)]
pub struct Mended {
    pub document: DocumentMut,
    pub entries: Vec<Entry>,
    /// The number and text of each line that had to be left out.
    pub dropped: Vec<(usize, String)>,
}

/// A key without the differences that people don't mean.
pub fn plain(key: &str) -> String {
    key.trim().to_lowercase().replace(['-', ' '], "_")
}

/// The text of a file, with plain line ends. Version 1 of the format allows UTF-8, UTF-16 and Latin-1.
fn decode(bytes: &[u8]) -> String {
    let wide = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes
            .chunks_exact(2)
            .map(|pair| unit([pair[0], pair[1]]))
            .collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => wide(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => wide(u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec())
            .unwrap_or_else(|_| bytes.iter().copied().map(char::from).collect()),
    };
    text.replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['\u{feff}', '\u{200b}', '\u{1a}'], "")
}

/// Rewrites each line that isn't TOML as what it plainly means, or else as a comment. Lines keep
/// their numbers. `None` if the file is beyond that.
pub fn mend(bytes: &[u8]) -> Option<Mended> {
    let mut lines: Vec<_> = decode(bytes).lines().map(str::to_owned).collect();
    let (written, mut dropped) = (lines.clone(), Vec::new());
    for _ in 0..MAX_REPAIRS {
        let text = lines.join("\n") + "\n";
        let line_at = |offset: usize| {
            text.bytes()
                .take(offset)
                .filter(|&byte| byte == b'\n')
                .count()
        };
        let error = match Document::parse(text.clone()) {
            Ok(document) => {
                let mut entries = Vec::new();
                gather(document.as_table(), "", &line_at, &mut entries);
                entries.sort_by_key(|entry| entry.line);
                return Some(Mended {
                    document: document.into_mut(),
                    entries,
                    dropped,
                });
            }
            Err(error) => error,
        };
        // An unclosed bracket is only noticed further down, perhaps on a line already given up.
        let noticed = line_at(error.span()?.start).min(lines.len().checked_sub(1)?);
        let unclosed = |line: &String| {
            !line.starts_with('#') && line.matches('[').count() > line.matches(']').count()
        };
        let open = lines[..=noticed]
            .iter()
            .rposition(|line| unclosed(line) || line.trim() == "]");
        let index = open
            .filter(|&index| unclosed(&lines[index]))
            .unwrap_or(noticed);
        match requote(&lines[index]).filter(|_| lines[index] == written[index]) {
            Some(line) if line != lines[index] => lines[index] = line,
            _ => {
                dropped.push((
                    index + 1,
                    written[index]
                        .trim()
                        .chars()
                        .filter(|c| !c.is_control())
                        .take(60)
                        .collect(),
                ));
                lines[index] = format!("# {}", written[index].replace(char::is_control, ""));
            }
        }
    }
    None
}

/// `key = value` with the value as a string, which covers `0,5`, `True`, `Ana` and `“Ana”`.
fn requote(line: &str) -> Option<String> {
    let line = line.replace('\u{a0}', " ");
    let line = line.trim();
    if line.is_empty() || line.starts_with(['[', '#']) {
        return Some(line.to_owned());
    }
    if let Some(comment) = line.strip_prefix(';').or(line.strip_prefix("//")) {
        return Some(format!("#{comment}"));
    }
    let (key, value) = line.split_once(['=', ':'])?;
    let (value, comment) = value.split_at(value.find(" #").unwrap_or(value.len()));
    let value = value
        .trim()
        .trim_end_matches([',', ';'])
        .trim_matches(['"', '\'', '“', '”', '‘', '’', '«', '»']);
    Some(format!("{} = {}{comment}", plain(key), Value::from(value)))
}

fn gather(
    table: &dyn TableLike,
    prefix: &str,
    line_at: &dyn Fn(usize) -> usize,
    entries: &mut Vec<Entry>,
) {
    let word = |value: &Value| value.as_str().map_or_else(|| spelled(value), str::to_owned);
    for (key, item) in table.iter() {
        let path = format!("{prefix}{}", plain(key));
        if let Some(inner) = item.as_table_like() {
            gather(inner, &format!("{path}."), line_at, entries);
        } else if let Some(value) = item.as_value() {
            let words = value
                .as_array()
                .map_or_else(|| vec![word(value)], |list| list.iter().map(word).collect());
            entries.push(Entry {
                line: line_at(value.span().unwrap_or_default().start) + 1,
                path,
                words,
            });
        }
    }
}

fn spelled(value: &Value) -> String {
    match value {
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(truth) => truth.value().to_string(),
        _ => value.type_name().to_owned(),
    }
}

/// Sets the value at a dotted path, keeping the spelling of its keys and any comment beside it.
pub fn put(table: &mut dyn TableLike, path: &str, mut value: Value) {
    let (name, rest) = path
        .split_once('.')
        .map_or((path, None), |(name, rest)| (name, Some(rest)));
    // Of two spellings, the later is the one that was read.
    let spellings = table
        .iter()
        .map(|(key, _)| key)
        .filter(|key| plain(key) == plain(name));
    let key = spellings.last().unwrap_or(name).to_owned();
    let item = table.entry(&key).or_insert(Item::None);
    let Some(rest) = rest else {
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        return *item = Item::Value(value);
    };
    if !item.is_table_like() {
        let mut inner = Table::new();
        inner.set_implicit(true);
        *item = Item::Table(inner);
    }
    if let Some(inner) = item.as_table_like_mut() {
        put(inner, rest, value);
    }
}
