//! Where a line may end.

use unicode_segmentation::UnicodeSegmentation;

/// Each character as a reader sees it, with its first byte and whether a line may start with it.
pub fn clusters(text: &str) -> impl Iterator<Item = (usize, &str, bool)> {
    let mut allowed = unicode_linebreak::linebreaks(text).peekable();
    let mut before = "";
    text.grapheme_indices(true).map(move |(start, cluster)| {
        while allowed.next_if(|&(at, _)| at < start).is_some() {}
        let is_allowed = allowed.peek().is_some_and(|&(at, _)| at == start);
        // Codes and addresses are read better shrunk than split.
        let is_in_code = before.ends_with(['-', '–', '/']);
        let may_start = (is_allowed && !is_in_code) || starts_thai_syllable(before, cluster);
        before = cluster;
        (start, cluster, may_start)
    })
}

/// Thai has no spaces, and only a dictionary knows its words. These places are between syllables.
fn starts_thai_syllable(before: &str, cluster: &str) -> bool {
    let leads = |text: &str| text.starts_with(|letter| ('เ'..='ไ').contains(&letter));
    let is_thai = before.starts_with(|letter| ('ก'..='ๆ').contains(&letter));
    let is_sounded =
        cluster.starts_with(|letter| ('ก'..='ฮ').contains(&letter)) && !cluster.ends_with('์');
    let has_ended = before.ends_with(['ะ', 'ำ', 'ๆ']);
    is_thai && !leads(before) && (leads(cluster) || (has_ended && is_sounded))
}
