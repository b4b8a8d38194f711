//! The player's replays, newest first, to watch, keep or delete. In a browser they can also be
//! downloaded, and a file opened.

use super::{ReplayViewer, clock, why_unreadable};
use crate::app::prelude::*;
use crate::app::screens::game_choice::GameChoice;
use crate::platform::{self, StorageError};
use crate::replay::{
    AUTOMATIC_REPLAYS, Entry, Library, MAX_FILE_BYTES, Overview, ReadError, Replay, Verdict,
};

const BOARD: Rect = Rect::new(70.0, 110.0, 1140.0, 530.0);
const OPEN: Rect = Rect::new(950.0, 28.0, 260.0, 60.0);
const BUTTON_WIDTH: f32 = 130.0;

#[derive(Clone, Copy)]
enum ListAction {
    Watch,
    Download,
    Keep,
    Delete,
}

/// The screen of past matches.
pub struct ReplayList {
    library: Library,
    entries: Result<Vec<Entry>, StorageError>,
    scroll: Scroll,
    /// The replay that will be deleted if the player is sure.
    doomed: Option<String>,
}

impl ReplayList {
    /// Reads the list now.
    pub fn new(library: Library) -> Self {
        Self {
            entries: library.list(),
            library,
            scroll: Scroll::default(),
            doomed: None,
        }
    }

    fn rows(&mut self, ui: &mut Ui, board: Rect) -> Option<(ListAction, String)> {
        let entries = match &self.entries {
            Ok(entries) if !entries.is_empty() => entries,
            other => {
                let text = other
                    .as_ref()
                    .map_or_else(|error| error.to_string().into(), |_| tr!("replays-none"));
                ui.canvas
                    .icon("fair/replay", centred((CENTRE.x, 310.0), 160.0, 160.0));
                ui.canvas.text(
                    text,
                    ui.canvas
                        .narrowed(centred((CENTRE.x, 460.0), 900.0, 130.0), 40.0),
                    Style::new(28.0).elide(),
                );
                return None;
            }
        };
        let (mut wished, window) = (None, board.inset(ui.canvas.pick(18.0, 12.0)));
        ui.list(
            window,
            ui.canvas.pick(116.0, 274.0),
            entries.len(),
            &mut self.scroll,
            |ui, index, row| {
                if let Some(wish) = entry_row(ui, row, &entries[index], row.overlaps(&window)) {
                    wished = Some((wish, entries[index].name.clone()));
                }
            },
        );
        wished
    }

    /// Says why a change to the library failed, and reads the list again.
    fn changed<T>(&mut self, result: Result<T, StorageError>, app: &mut App) {
        if let Err(error) = result {
            app.toast(error.to_string().into());
        }
        self.entries = self.library.list();
    }

    fn download(&self, name: &str, app: &mut App) {
        match (self.library.bytes(name), platform::transfer()) {
            (Ok(bytes), Some(transfer)) => transfer.download(name, &bytes),
            (Ok(_), None) => {}
            (Err(error), _) => app.toast(error.to_string().into()),
        }
    }

    fn watch(replay: Result<Replay, ReadError>, app: &mut App) -> Go {
        let replay = replay.map_err(|error| why_unreadable(&error));
        let viewer = replay.and_then(|replay| {
            ReplayViewer::new(&replay, &app.settings).map_err(|_| tr!("replays-damaged"))
        });
        viewer
            .map_err(|cause| app.toast(cause))
            .map_or(Go::Stay, Go::push)
    }
}

impl Screen for ReplayList {
    fn name(&self) -> &'static str {
        "replays"
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        ui.sound.tune(Tune::Fair);
        if ui.page(tr!("title-replays")) {
            return Go::Back;
        }
        let [open, note, board] = match ui.upright_page() {
            Some(mut page) => {
                let height = platform::transfer().map_or(0.0, |_| BUTTON_HEIGHT);
                [
                    page.cut_bottom(height, 0.0),
                    page.cut_bottom(84.0, 4.0),
                    page,
                ]
            }
            None => [OPEN, centred((CENTRE.x, 680.0), 1100.0, 40.0), BOARD],
        };
        ui.canvas.panel(board, DUSK);
        let footnote = tr!("replays-pruning", count = AUTOMATIC_REPLAYS);
        ui.canvas.text(footnote, note, Style::new(22.0).outlined());
        match self.rows(ui, board) {
            Some((ListAction::Watch, name)) => return Self::watch(self.library.load(&name), app),
            Some((ListAction::Download, name)) => self.download(&name, app),
            Some((ListAction::Keep, name)) => self.changed(self.library.keep(&name), app),
            Some((ListAction::Delete, name)) => self.doomed = Some(name),
            None => {}
        }
        if let Some(transfer) = platform::transfer() {
            if ui.button(open, tr!("replays-open")) {
                transfer.ask(MAX_FILE_BYTES);
            }
            if let Some(bytes) = transfer.chosen() {
                return Self::watch(Replay::from_bytes(&bytes), app);
            }
        }
        if self.doomed.is_some() {
            let choice = ui.confirm(
                tr!("replays-delete-title"),
                tr!("replays-delete-about"),
                tr!("replays-delete"),
            );
            if let (Some(name), Some(true)) = (self.doomed.take_if(|_| choice.is_some()), choice) {
                self.changed(self.library.delete(&name), app);
            }
        }
        Go::Stay
    }
}

fn entry_row(ui: &mut Ui, row: Rect, entry: &Entry, is_in_view: bool) -> Option<ListAction> {
    let may_download = platform::transfer().is_some();
    let count = 2 + usize::from(may_download);
    let mut card = row;
    let buttons = if ui.canvas.is_upright() {
        Rect {
            h: 62.0,
            ..card.cut_bottom(80.0, 10.0)
        }
    } else {
        let strip = card.cut_right(count as f32 * (BUTTON_WIDTH + 14.0), 0.0);
        Rect::new(
            strip.x + 10.0,
            strip.y + 22.0,
            strip.w - 14.0,
            strip.h - 52.0,
        )
    };
    let response = ui.area(card);
    if is_in_view {
        let edge = if response.focused { GOLD } else { INK };
        ui.canvas.rounded(
            card,
            16.0,
            Paint::fill(mix(NIGHT, PLUM, 0.5 * response.lift)).outline(4.0, edge),
        );
        match &entry.contents {
            Ok(overview) => describe(&mut ui.canvas, card, overview),
            Err(error) => {
                let style = Style::new(22.0).left().one_line().elide();
                ui.canvas
                    .text(&entry.name, card.inset(12.0).row(0, 2, 0.0), style);
                ui.canvas.text(
                    why_unreadable(error),
                    card.inset(12.0).row(1, 2, 0.0),
                    style.color(PINK),
                );
            }
        }
    }
    let button = |from_right: usize| buttons.column(count - from_right, count, 14.0);
    let (label, color) = if entry.kept {
        (tr!("replays-kept"), NIGHT)
    } else {
        (tr!("replays-keep"), DEEP_GREEN)
    };
    let downloads = may_download && ui.button(button(3), tr!("replays-download"));
    let keeps = ui.button_in(button(2), label, color) && !entry.kept;
    let deletes = ui.button(button(1), tr!("replays-delete"));
    let wishes = [
        (response.clicked, ListAction::Watch),
        (downloads, ListAction::Download),
        (keeps, ListAction::Keep),
        (deletes, ListAction::Delete),
    ];
    wishes
        .into_iter()
        .find_map(|(chosen, wish)| chosen.then_some(wish))
}

fn describe(canvas: &mut Canvas, card: Rect, overview: &Overview) {
    let (choice, matches) = (GameChoice(overview.playlist_kind()), &overview.matches);
    (choice.emblem()).draw(canvas, Rect::new(card.x + 14.0, card.y + 16.0, 80.0, 72.0));
    let (width, date_size) = canvas.pick((300.0, 19.0), (card.w - 116.0, 21.0));
    let words = Rect::new(card.x + 106.0, card.y + 6.0, width, 96.0);
    let (style, line) = (Style::title(27.0).left().one_line(), |index| {
        words.row(index, 3, 0.0)
    });
    canvas.text(choice.title(), line(0), style);
    let (verdict, color) = verdict(overview);
    let style = Style::new(22.0).color(color).left().one_line().elide();
    canvas.text(verdict, line(1), style);
    let frames = matches.iter().map(|summary| summary.frames).sum();
    let started = platform::local_time(matches[0].started_unix_seconds);
    let when = format!("{started} · {}", clock(frames));
    canvas.text(when, line(2), Style::new(date_size).left().one_line());

    let mut lines = Vec::from_iter(overview.lines().into_iter().enumerate());
    // A night's people have no slots, and may be too many to show.
    if overview.table.is_some() {
        lines.sort_by_key(|&(_, (_, tickets))| std::cmp::Reverse(tickets));
        lines.truncate(Slot::ALL.len());
    }
    let (width, count) = (
        (card.right() - words.right() - 20.0).min(330.0),
        lines.len(),
    );
    let beside = Rect::new(card.right() - 20.0 - width, words.y, width, words.h);
    let below = Rect::new(card.x + 16.0, words.bottom() + 2.0, card.w - 32.0, 58.0);
    for (row, (index, (name, total))) in lines.into_iter().enumerate() {
        let (mut line, size) = canvas.pick(
            (
                beside.row(row, count, 0.0),
                if count == 2 { 22.0 } else { 18.0 },
            ),
            (
                below
                    .row(row / 2, count.div_ceil(2), 0.0)
                    .column(row % 2, 2, 24.0),
                22.0,
            ),
        );
        let (sign, style) = (
            line.cut_left(24.0, 10.0),
            Style::new(size).one_line().elide(),
        );
        match Slot::new(index).filter(|_| overview.table.is_none()) {
            Some(slot) => canvas.slot_badge(slot, sign.center(), size * 0.45),
            None => canvas.icon("fair/ticket", sign),
        }
        canvas.text(total, line.cut_right(48.0, 0.0), style.color(GOLD).right());
        canvas.text(games::stored_name(name, index), line, style.left());
    }
}

/// Who won, or that nobody did.
fn verdict(overview: &Overview) -> (Phrase, Color) {
    let lines = overview.lines();
    let name = |index: usize| games::stored_name(lines[index].0, index);
    let firsts = match overview.verdict() {
        Verdict::Abandoned => return (tr!("replays-abandoned"), PINK),
        Verdict::Draw => return (tr!("results-draw"), SKY),
        Verdict::Won(firsts) => firsts,
    };
    let and = |one, other| tr!("replays-and", one = one, other = other);
    let names = firsts
        .iter()
        .copied()
        .map(name)
        .reduce(and)
        .unwrap_or("".into());
    (
        tr!("replays-won", names = names, count = firsts.len()),
        GREEN,
    )
}
