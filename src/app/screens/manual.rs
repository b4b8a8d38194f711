//! The manual: a chapter on the fair, one for each game, and one on playing online.

use super::scenery;
use crate::app::games::{Entry, Presenter};
use crate::app::prelude::*;
use crate::net;

const PAPER: Rect = Rect {
    x: 286.0,
    y: 104.0,
    w: 966.0,
    h: 520.0,
};

/// In place of a picture's path: the device in the reader's hand.
const IN_HAND: &str = "in-hand";

struct Chapter {
    name: &'static str,
    title: Phrase,
    emblem: Picture,
    pages: Vec<Page>,
}

/// The manual, open at one page.
pub struct Manual {
    chapters: Vec<Chapter>,
    /// Counted through the whole book, so that turning on leads into the next chapter.
    page: usize,
}

impl Default for Manual {
    fn default() -> Self {
        let games = GameId::ALL.iter().map(|&game| Chapter {
            name: game.name(),
            title: games::title(game),
            emblem: scenery::emblem(game),
            pages: games::manual(game),
        });
        let chapters = [fair_chapter()]
            .into_iter()
            .chain(games)
            .chain([online_chapter(net::IN_PAGE, net::page_server().is_some())]);
        Self {
            chapters: chapters.collect(),
            page: 0,
        }
    }
}

impl Manual {
    /// A name for each page, in order.
    pub fn page_names(&self) -> Vec<String> {
        self.pages()
            .map(|(chapter, page)| format!("{}-{}", self.chapters[chapter].name, page + 1))
            .collect()
    }

    /// The manual open at a page, counted through the whole book.
    pub fn at_page(page: usize) -> Self {
        Self {
            page,
            ..Self::default()
        }
    }

    /// The manual open at the rules of the match that is shown.
    pub fn at_rules(presenter: &Presenter) -> Option<Self> {
        let (game, rules) = (presenter.game()?, presenter.view()?.rules_page());
        let manual = Self::default();
        let page = manual.pages().position(|(chapter, page)| {
            manual.chapters[chapter].name == game.name() && page == rules
        })?;
        Some(Self { page, ..manual })
    }

    /// Each page's chapter, and its place in that.
    fn pages(&self) -> impl Iterator<Item = (usize, usize)> {
        let chapters = self.chapters.iter().enumerate();
        chapters
            .flat_map(|(index, chapter)| (0..chapter.pages.len()).map(move |page| (index, page)))
    }

    /// Draws a tab for each chapter, and returns the first page of one that was chosen.
    fn tabs(&self, ui: &mut Ui, open: usize) -> Option<usize> {
        let column = Rect::new(28.0, PAPER.y + 8.0, 240.0, PAPER.h - 16.0);
        let mut chosen = None;
        for (index, chapter) in self.chapters.iter().enumerate() {
            let tab = column.row(index, self.chapters.len(), 18.0);
            let response = ui.area(tab);
            let (paper, ink) = if index == open {
                (GOLD, INK)
            } else {
                (PLUM, CREAM)
            };
            let tab = tab.offset(
                Vec2::X
                    * if index == open {
                        12.0
                    } else {
                        6.0 * response.lift
                    },
            );
            ui.canvas.panel(tab, paper);
            chapter.emblem.draw(
                &mut ui.canvas,
                centred((tab.x + 44.0, tab.center().y), 60.0, 60.0),
            );
            let label = Rect::new(tab.x + 84.0, tab.y + 8.0, tab.w - 92.0, tab.h - 16.0);
            ui.canvas
                .text(&chapter.title, label, Style::new(24.0).color(ink).left());
            if response.focused {
                ui.focus_ring(tab, 24.0);
            }
            if response.clicked {
                chosen = self.pages().position(|(chapter, _)| chapter == index);
            }
        }
        chosen
    }
}

impl Screen for Manual {
    fn name(&self) -> &'static str {
        "manual"
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut App) -> Go {
        let leave = ui.page(tr!("title-manual"));
        let (open, place) = self.pages().nth(self.page).unwrap_or_default();
        let pages = &self.chapters[open].pages;
        let by_touch = ui.is_touched();
        draw_page(&mut ui.canvas, &pages[place], by_touch);
        scenery::page_lights(
            &mut ui.canvas,
            vec2(PAPER.center().x, 674.0),
            place,
            pages.len(),
        );

        let chosen = self.tabs(ui, open);
        let mut turn = ui.page_turn();
        turn -= i32::from(ui.button(Rect::new(PAPER.x, 646.0, 200.0, 54.0), tr!("fair-previous")));
        ui.prefer_next();
        let next = Rect::new(PAPER.right() - 200.0, 646.0, 200.0, 54.0);
        turn += i32::from(ui.button_in(next, tr!("fair-next"), GREEN));

        let turned = (self.page as i32 + turn).rem_euclid(self.pages().count() as i32) as usize;
        let page = chosen.unwrap_or(turned);
        if page != self.page {
            ui.sound.play(Sfx::UiPage);
            self.page = page;
        }
        if leave { Go::Back } else { Go::Stay }
    }
}

fn draw_page(canvas: &mut Canvas, page: &Page, by_touch: bool) {
    scenery::paper(canvas, PAPER);
    let heading = Rect::new(PAPER.x + 26.0, PAPER.y + 8.0, PAPER.w - 52.0, 46.0);
    canvas.text(
        &page.title,
        heading,
        Style::new(32.0).color(PLUM).left().one_line(),
    );
    let body = Rect::new(
        PAPER.x + 22.0,
        PAPER.y + 58.0,
        PAPER.w - 44.0,
        PAPER.h - 76.0,
    );
    let entries = page.entries.iter();
    let entries = Vec::from_iter(entries.filter(|entry| entry.by_touch != Some(!by_touch)));
    for (index, entry) in entries.iter().enumerate() {
        draw_entry(canvas, entry, body.row(index, entries.len(), 8.0));
    }
}

fn draw_entry(canvas: &mut Canvas, entry: &Entry, row: Rect) {
    let frame = Rect {
        w: (row.h * 1.35).min(340.0),
        ..row
    };
    canvas.rounded(frame, 16.0, Paint::fill(PLUM).fade_to(DUSK).inked());
    entry.picture.draw(canvas, frame.inset(9.0));
    // Pages with fewer entries have room for larger type.
    let size = (row.h / 6.0).clamp(22.0, 24.0);
    let (x, width) = (frame.right() + 20.0, row.w - frame.w - 20.0);
    let heading_height = size * 1.5;
    let text_height =
        (canvas.text_height(&entry.text, width, size) + 1.0).min(row.h - heading_height);
    let heading = Rect::new(
        x,
        row.center().y - (heading_height + text_height) / 2.0,
        width,
        heading_height,
    );
    let style = Style::new(size * 1.2)
        .color(mix(RED, INK, 0.2))
        .left()
        .one_line();
    canvas.text(&entry.heading, heading, style);
    let text = Rect::new(x, heading.bottom(), width, text_height);
    canvas.text(&entry.text, text, Style::new(size).color(INK).left().top());
}

/// A page whose texts are `manual-NAME`, and `manual-NAME-ENTRY` with its `-text`.
fn general_page(name: &str, entries: &[(&str, &str)]) -> Page {
    entries.iter().fold(
        Page::new(tr!(format!("manual-{name}"))),
        |page, (entry, art)| {
            let key = format!("manual-{name}-{entry}");
            let picture = match *art {
                IN_HAND => Picture::new(Canvas::device_icon),
                art => Picture::art(art),
            };
            let page = page.entry(picture, tr!(key.clone()), tr!(format!("{key}-text")));
            match *entry {
                "touch" => page.only_if_touch(true),
                "mouse" | "keys" => page.only_if_touch(false),
                _ => page,
            }
        },
    )
}

fn fair_chapter() -> Chapter {
    let welcome = [
        ("local", "fair/local"),
        ("bots", "fair/bot-normal"),
        ("cup", "fair/trophy"),
        ("replays", "fair/replay"),
    ];
    let together = [
        ("practice", IN_HAND),
        ("help", "fair/help#hand"),
        ("options", "fair/ticket"),
    ];
    let menus = [
        ("touch", "fair/device-touch"),
        ("mouse", "fair/device-mouse"),
        ("keys", "fair/device-keys"),
        ("pad", "fair/device-pad"),
        ("settings", "fair/settings"),
    ];
    Chapter {
        name: "fair",
        title: tr!("manual-fair"),
        emblem: Picture::art("fair/icon"),
        pages: vec![
            general_page("welcome", &welcome),
            general_page("together", &together),
            general_page("menus", &menus),
        ],
    }
}

/// A page has no sockets of its own, and no server but the one that it may have come from.
fn online_chapter(in_page: bool, page_has_server: bool) -> Chapter {
    let mut meeting = vec![("room", "online/host")];
    let mut company = vec![("watch", "fair/ticket")];
    if in_page {
        meeting.push(("link", "fair/letter"));
    } else {
        meeting.extend([("home", "fair/local"), ("invite", "fair/letter")]);
        company.push(("checkup", "fair/settings"));
    }
    if page_has_server || !in_page {
        company.insert(0, ("lobby", "online/lobby"));
    }
    let playing = [
        ("lag", "fair/device-online"),
        ("drop", "fair/plug"),
        ("trust", "fair/lock"),
    ];
    Chapter {
        name: "online",
        title: tr!("title-online"),
        emblem: Picture::art("fair/device-online"),
        pages: vec![
            general_page("meeting", &meeting),
            general_page("company", &company),
            general_page("playing", &playing),
        ],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::devices::Seating;
    use crate::app::settings::Settings;

    #[test]
    fn a_page_leaves_out_what_a_browser_lacks() {
        let topics = |in_page, has_server| {
            let pages = online_chapter(in_page, has_server).pages;
            let entries = pages.into_iter().take(2).flat_map(|page| page.entries);
            Vec::from_iter(entries.map(|entry| entry.heading))
        };
        let (room, link) = (tr!("manual-meeting-room"), tr!("manual-meeting-link"));
        let watch = tr!("manual-company-watch");
        assert_eq!(topics(true, false), [room, link, watch]);
        assert!(topics(true, true).contains(&tr!("manual-company-lobby")));
        assert!(topics(false, false).contains(&tr!("manual-company-checkup")));
    }

    #[test]
    fn the_rules_of_a_match_are_those_of_its_game_and_format() {
        let title = |game, format| {
            let mut setup = Setup::new(game, 0);
            setup.choose("format", format).unwrap();
            let mut presenter = Presenter::new(Seating::default(), &Settings::default());
            presenter.prepare(&setup, &[]);
            let manual = Manual::at_rules(&presenter).unwrap();
            let (chapter, page) = manual.pages().nth(manual.page).unwrap();
            manual.chapters[chapter].pages[page].title.clone()
        };
        assert_eq!(
            title(GameId::GhostYard, "classic"),
            tr!("ghost-yard-page-rules")
        );
        assert_eq!(
            title(GameId::GhostYard, "party"),
            tr!("ghost-yard-page-party")
        );
        for game in [GameId::MoleHole, GameId::Trial] {
            assert_ne!(title(game, "classic"), title(game, "party"), "{game}");
        }
    }
}
