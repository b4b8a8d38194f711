//! The manual: a chapter on the fair, one for each game, and one on playing online.

mod sheet;

use super::scenery;
use crate::app::games::Presenter;
use crate::app::prelude::*;
use crate::net;

/// In place of a picture's path: the device in the reader's hand.
const IN_HAND: &str = "in-hand";

struct Layout {
    tabs: Rect,
    paper: Rect,
    lights: Vec2,
    previous: Rect,
    next: Rect,
}

impl Layout {
    fn of(ui: &Ui) -> Self {
        let Some(mut page) = ui.upright_page() else {
            let paper = Rect::new(286.0, 104.0, 966.0, 520.0);
            return Self {
                tabs: Rect::new(28.0, paper.y + 8.0, 240.0, paper.h - 16.0),
                paper,
                lights: vec2(paper.center().x, 674.0),
                previous: Rect::new(paper.x, 646.0, 200.0, 54.0),
                next: Rect::new(paper.right() - 200.0, 646.0, 200.0, 54.0),
            };
        };
        let buttons = page.cut_bottom(BUTTON_HEIGHT, 8.0);
        Self {
            tabs: page.cut_top(76.0, 22.0),
            lights: page.cut_bottom(36.0, 10.0).center(),
            paper: page,
            previous: buttons.column(0, 2, 20.0),
            next: buttons.column(1, 2, 20.0),
        }
    }
}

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
    scroll: Scroll,
}

impl Default for Manual {
    fn default() -> Self {
        let games = GameId::ALL.iter().map(|&game| Chapter {
            name: game.name(),
            title: games::title(game),
            emblem: games::emblem(game),
            pages: games::manual(game),
        });
        let chapters = [fair_chapter(net::IN_PAGE)]
            .into_iter()
            .chain(games)
            .chain([online_chapter(net::IN_PAGE, net::page_server().is_some())]);
        Self {
            chapters: chapters.collect(),
            page: 0,
            scroll: Scroll::default(),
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
    fn tabs(&self, ui: &mut Ui, room: Rect, open: usize) -> Option<usize> {
        let mut chosen = None;
        for (index, chapter) in self.chapters.iter().enumerate() {
            let count = self.chapters.len();
            let tab = ui.canvas.pick(
                room.row(index, count, 18.0),
                room.column(index, count, 12.0),
            );
            let response = ui.area(tab);
            let (paper, ink) = if index == open {
                (GOLD, INK)
            } else {
                (PLUM, CREAM)
            };
            let reach = if index == open {
                12.0
            } else {
                6.0 * response.lift
            };
            let tab = tab.offset(ui.canvas.pick(Vec2::X, Vec2::Y * 0.6) * reach);
            ui.canvas.panel(tab, paper);
            // Upright there is room only for the emblems.
            let x = ui.canvas.pick(tab.x + 44.0, tab.center().x);
            (chapter.emblem).draw(&mut ui.canvas, centred((x, tab.center().y), 60.0, 60.0));
            if !ui.canvas.is_upright() {
                let label = Rect::new(tab.x + 84.0, tab.y + 8.0, tab.w - 92.0, tab.h - 16.0);
                ui.canvas
                    .text(&chapter.title, label, Style::new(24.0).color(ink).left());
            }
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
        let (layout, mut turn) = (Layout::of(ui), ui.page_swipe());
        scenery::page_lights(&mut ui.canvas, layout.lights, place, pages.len());

        let chosen = self.tabs(ui, layout.tabs, open);
        turn -= i32::from(ui.button(layout.previous, tr!("fair-previous")));
        ui.prefer_next();
        turn += i32::from(ui.button_in(layout.next, tr!("fair-next"), GREEN));
        // Last, since the number of its entries changes.
        sheet::draw(ui, layout.paper, &pages[place], &mut self.scroll);
        turn += ui.page_turn();

        let turned = (self.page as i32 + turn).rem_euclid(self.pages().count() as i32) as usize;
        let page = chosen.unwrap_or(turned);
        if page != self.page {
            ui.sound.play(Sfx::UI_PAGE);
            (self.page, self.scroll) = (page, Scroll::default());
        }
        if leave { Go::Back } else { Go::Stay }
    }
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

/// A page can't open a port for phones.
fn fair_chapter(in_page: bool) -> Chapter {
    let welcome = [
        ("local", "fair/local"),
        ("bots", "fair/bot-normal"),
        ("cup", "fair/trophy"),
        ("replays", "fair/replay"),
    ];
    let night = [
        ("matches", "fair/moon"),
        ("turns", "fair/ticket"),
        ("help", "fair/help#hand"),
        ("hats", "fair/hats#crown"),
    ];
    let mut together = vec![
        ("practice", IN_HAND),
        ("help", "fair/help#hand"),
        ("options", "fair/ticket"),
    ];
    if !in_page {
        together.insert(0, ("phone", "fair/device-phone"));
    }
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
            general_page("night", &night),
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
        let tells_of_phones = |in_page| {
            let mut entries = fair_chapter(in_page).pages.remove(2).entries.into_iter();
            entries.any(|entry| entry.heading == tr!("manual-together-phone"))
        };
        assert_eq!([true, false].map(tells_of_phones), [false, true]);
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
