//! These need the Noto fonts of `tests/packages`, or a system's own fonts for the same scripts.

use std::rc::Rc;

use unicode_segmentation::UnicodeSegmentation;

use super::fonts::Fonts;
use super::layout::Typesetter;
use super::line::Line;
use crate::app::gallery::SCRIPTS;
use crate::app::gfx::palette::INK;
use crate::app::gfx::{Canvas, SCREEN, Style, TextureChange, Viewport, vec2};
use crate::app::text::{Language, tr};

const FAMILY: &str = "👨‍👩‍👧";

fn line(text: &str) -> Rc<Line> {
    Canvas::dry(Language::English).text_line(text)
}

/// Its glyphs from the left.
fn shapes(text: &str) -> Vec<u64> {
    let line = line(text);
    let glyphs = line.pieces.iter().flat_map(|(_, piece)| &piece.word.glyphs);
    let seen = glyphs.filter(|glyph| glyph.advance > 0.0);
    seen.map(|glyph| glyph.shape.id()).collect()
}

/// Its words from the left, each in reading order.
fn words(line: &Line) -> Vec<&str> {
    let words = line.pieces.iter().map(|(_, piece)| &piece.word);
    let texts = words.map(|word| word.spelling.text.trim());
    texts.filter(|text| !text.is_empty()).collect()
}

/// The pixels of each picture that it needs.
fn pictures(text: &str, style: Style) -> Vec<Vec<[u8; 4]>> {
    let mut canvas = Canvas::new(Language::English);
    canvas.begin(Viewport::default(), 0.0);
    canvas.text(text, SCREEN, style);
    let changes = canvas.finish().0.into_iter();
    let pixels = changes.filter_map(|change| match change {
        TextureChange::Part(_, _, pixmap) => Some(pixmap.data().as_chunks().0.to_vec()),
        _ => None,
    });
    pixels.collect()
}

#[test]
fn text_wraps_then_shrinks_then_is_cut_and_never_leaves_its_box() {
    let mut typesetter = Typesetter::default();
    let mut fit = |width, height| {
        let layout = typesetter.fit("¿Quién pasó primero?", vec2(width, height), 20.0, true);
        let fits = |line: &Rc<Line>| line.width_ems * layout.size <= width + 0.1;
        assert!(layout.lines.iter().all(fits));
        assert!(layout.height() <= height);
        (layout.lines.len(), layout.size < 20.0, layout.cut)
    };
    assert_eq!(fit(400.0, 60.0), (1, false, false));
    assert_eq!(fit(180.0, 60.0), (2, false, false));
    assert_eq!(fit(180.0, 24.0), (1, true, false));
    assert_eq!(fit(90.0, 24.0), (1, true, true));
}

#[test]
fn letters_are_kerned() {
    assert!(line("AV").width_ems < line("A").width_ems + line("V").width_ems - 0.01);
}

#[test]
fn no_script_is_drawn_as_empty_boxes() {
    let mut bare = Typesetter::default();
    bare.words.fonts = Fonts::embedded_only();
    let boxed = bare.fit("王", SCREEN.size(), 20.0, true);
    let empty_box = boxed.lines[0].pieces[0].1.word.glyphs[0].shape.id();
    for (name, text) in SCRIPTS {
        let shapes = shapes(&format!("{name} {text}"));
        assert!(!shapes.contains(&empty_box), "no font has {name}: {text}");
        assert!(!bare.fit(text, SCREEN.size(), 20.0, true).cut);
    }
}

#[test]
fn two_chinese_names_look_different() {
    let [wang, li] = ["王明", "李华"].map(|name| pictures(name, Style::new(30.0)));
    assert_eq!((wang.len(), li.len()), (2, 2));
    assert!(wang.iter().all(|picture| !li.contains(picture)));
}

#[test]
fn arabic_letters_join_and_devanagari_ones_form_conjuncts() {
    let (alone, joined) = (shapes("ع"), shapes("ععع"));
    assert_eq!(joined.len(), 3);
    assert!(joined[0] != joined[1] && joined[1] != joined[2] && !joined.contains(&alone[0]));
    assert_eq!(shapes("क्ष").len(), 1);
    // This vowel is written before the consonant that it follows.
    assert_eq!(shapes("कि")[1], shapes("क")[0]);
}

#[test]
fn thai_marks_sit_on_their_letter() {
    assert!((line("ที่").width_ems - line("ท").width_ems).abs() < 0.01);
    assert_eq!(pictures("ที่", Style::new(30.0)).len(), 3);
}

#[test]
fn right_to_left_text_keeps_its_numbers_in_order_and_mirrors_its_brackets() {
    assert_eq!(words(&line("يا صديقي 12")), ["1", "2", "صديقي", "يا"]);
    let [open, close] = ["(", ")"].map(|bracket| shapes(bracket)[0]);
    let [alef, bet] = ["א", "ב"].map(|letter| shapes(letter)[0]);
    assert_eq!(shapes("(אב)"), [open, bet, alef, close]);
}

#[test]
fn a_name_does_not_reorder_the_sentence_around_it() {
    let mut canvas = Canvas::dry(Language::English);
    let [latin, hebrew] = ["Pom", "אבי"].map(|name| {
        let sentence = canvas.say(&tr!("results-winner", name = name));
        words(&canvas.text_line(&sentence)).concat()
    });
    assert!(latin.starts_with("Pom"));
    assert_eq!(hebrew, latin.replace("Pom", "אבי"));
}

#[test]
fn an_emoji_is_one_glyph_and_keeps_its_colours_over_a_plain_outline() {
    for emoji in ["😀", "👍🏽", "❤️", FAMILY, "🇪🇸", "1️⃣"] {
        assert_eq!(shapes(emoji).len(), 1, "{emoji}");
        assert_eq!(shapes(&format!("א{emoji}"))[0], shapes(emoji)[0]);
    }
    assert_ne!(shapes("👍🏽"), shapes("👍"));
    let layers = pictures("❤️", Style::new(30.0).color(INK).outlined());
    assert!(layers[0].iter().all(|pixel| *pixel == [pixel[3]; 4]));
    assert!(layers[1].iter().any(|&[r, g, ..]| r > 200 && g < 100));
}

#[test]
fn lines_break_between_words_or_where_a_script_without_spaces_allows() {
    let wrap = |text, widest| Typesetter::default().wrap(text, line(widest).width_ems);
    assert_eq!(
        wrap("hola a todos ñññññññ", "ñññññ"),
        ["hola a", "todos", "ñññññ", "ññ"]
    );
    // No line starts with a full stop.
    assert_eq!(wrap("你好吗。很好", "你好吗"), ["你好", "吗。很", "好"]);
    assert_eq!(wrap("มาเล่นเกม", "มาเล่นเก"), ["มาเล่น", "เกม"]);
    let lines = wrap("שלום ok!", "שלום");
    assert_eq!(words(&line(&lines[1])), ["!", "ok"]);
}

#[test]
fn no_width_splits_a_character_or_loses_one() {
    let mut typesetter = Typesetter::default();
    for (_, text) in SCRIPTS {
        let seen = |cluster: &&str| !matches!(*cluster, " " | "\u{200e}" | "\u{200f}");
        let whole: Vec<_> = text.graphemes(true).filter(seen).collect();
        for width in [0.0, 1.5, 4.0, 9.0] {
            let lines = typesetter.wrap(text, width);
            let clusters = lines.iter().flat_map(|line| line.graphemes(true));
            assert_eq!(clusters.filter(seen).collect::<Vec<_>>(), whole);
        }
    }
    let room = vec2(line(FAMILY).width_ems * 30.0, 20.0);
    let elided = typesetter.fit(&FAMILY.repeat(5), room, 20.0, false);
    assert_eq!(words(&elided.lines[0]), [FAMILY, "…"]);
}

#[test]
fn the_caret_and_the_selection_follow_the_direction_of_the_text() {
    let hebrew = line("אבג");
    let carets = [0, 2, 4, 6].map(|byte| hebrew.caret_ems(byte));
    assert!(carets.is_sorted_by(|a, b| a > b));
    assert_eq!((carets[0], carets[3]), (hebrew.width_ems, 0.0));
    // The b and the alef, between which stands the bet.
    let mixed = line("abאב");
    let stretches = mixed.stretches_ems(1..4);
    assert_eq!(stretches.len(), 2);
    assert!((stretches[1].end - mixed.width_ems).abs() < 0.001);
}

#[test]
fn a_canvas_that_never_waits_gets_the_same_text_in_the_end() {
    let mut canvas = Canvas::dry(Language::English);
    canvas.never_wait_for_fonts();
    canvas.text_line("王明");
    let waited_for = line("王明").width_ems;
    canvas.begin(Viewport::default(), 0.0);
    assert_eq!(canvas.text_line("王明").width_ems, waited_for);
}

proptest::proptest! {
    #[test]
    fn any_text_can_be_laid_out(
        text in "[a1 (\n\r\tאعक्ิ😀\u{301}\u{200d}\u{fe0f}\u{2029}\u{202e}\u{2067}\u{2069}\u{10ffff}]{0,60}",
        width in 0.0..200.0_f32,
    ) {
        let layout = Typesetter::default().fit(&text, vec2(width, 50.0), 20.0, true);
        for (line, byte) in layout.lines.iter().zip(text.char_indices().map(|(byte, _)| byte)) {
            proptest::prop_assert!(line.caret_ems(byte).is_finite());
        }
    }
}
