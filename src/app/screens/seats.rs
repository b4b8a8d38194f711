//! Before a local match: who plays, with what, and by which options.

use super::play::{Play, sitter_icon};
use super::settings::option_row;
use crate::app::devices::{Seating, Sitter, Source};
use crate::app::prelude::*;
use crate::platform;

const SEATS: Rect = Rect::new(48.0, 108.0, 1184.0, 300.0);
const OPTIONS: Rect = Rect::new(43.0, 426.0, 1194.0, 186.0);

/// The seats of a local match.
pub struct Seats {
    games: Vec<GameId>,
    /// `None` until the first frame, when whoever opened the screen sits down.
    seating: Option<Seating>,
    scroll: Scroll,
}

impl Seats {
    /// For these games in a row.
    pub fn new(games: Vec<GameId>) -> Self {
        Self {
            games,
            seating: None,
            scroll: Scroll::default(),
        }
    }

    fn options(&mut self, ui: &mut Ui, app: &mut App) {
        let options = self
            .games
            .iter()
            .flat_map(|&game| game.options().iter().map(move |option| (game, option)));
        let options: Vec<_> = options.collect();
        let rows: Vec<_> = options.chunks(2).collect();
        ui.list(
            OPTIONS,
            62.0,
            rows.len(),
            &mut self.scroll,
            |ui, index, rect| {
                for (column, &(game, option)) in rows[index].iter().enumerate() {
                    let half = rect.column(column, 2, 36.0);
                    let place = if options.len() == 1 {
                        centred(rect.center(), half.w, half.h)
                    } else {
                        half
                    };
                    option_row(ui, place, game, option, &mut app.settings);
                }
            },
        );
    }

    fn start(&self, seating: Seating, app: &mut App) -> Go {
        app.last_seating = Some(seating);
        Go::push(Play::local(
            &app.settings.programme(&self.games),
            seating,
            &app.settings,
            platform::random_seed(),
            app.recording(),
        ))
    }
}

impl Screen for Seats {
    fn name(&self) -> &'static str {
        "seats"
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        ui.sound.tune(Tune::Fair);
        let mut seating = self
            .seating
            .unwrap_or_else(|| first_seating(ui.source(), app.last_seating));
        if let Some((source, control)) = ui.press()
            && sit_down(&mut seating, source, control)
        {
            ui.swallow();
            ui.sound.play(Sfx::UiJoin);
        }
        let title = if let [game] = self.games[..] {
            games::title(game)
        } else {
            tr!("game-cup")
        };
        let leaves = ui.page(title);
        for seat in Seat::BOTH {
            if let Sitter::Person(Source::Pad(pad)) = seating.of(seat)
                && !app.devices.pads().contains(&pad)
            {
                seating.0[seat.index()] = Sitter::Bot(Level::Normal);
            }
            seat_card(ui, app, &mut seating, seat);
        }
        self.seating = Some(seating);
        self.options(ui, app);
        ui.in_order();
        ui.prefer_next();
        let starts = ui.button_in(
            centred((CENTRE.x, 660.0), 340.0, 68.0),
            tr!("seats-play"),
            DEEP_GREEN,
        );
        if starts {
            return self.start(seating, app);
        }
        if leaves { Go::Back } else { Go::Stay }
    }
}

/// Two people keep their seats from game to game. One alone keeps their bot, on whatever device
/// they now hold.
fn first_seating(opener: Source, last: Option<Seating>) -> Seating {
    let opener = Sitter::Person(opener);
    match last.map(|last| (last, last.lone_person())) {
        Some((mut last, Some(seat))) => {
            last.0[seat.index()] = opener;
            last
        }
        Some((last, None)) if last.of(Seat::First).is_person() => last,
        _ => Seating([opener, Sitter::Bot(Level::Normal)].into()),
    }
}

/// A device takes a bot's seat, if the press was its way of joining. Whoever came by mouse leaves
/// it to the newcomer and keeps the keyboard. Any other seated device is choosing in the menu.
fn sit_down(seating: &mut Seating, source: Source, control: Control) -> bool {
    // Enter, the arrows and the left button stay with the menu, which anyone may work.
    let joins = matches!(
        control,
        Key(KeyCode::Space) | Mouse(MouseButton::Right) | Pad(PadButton::South | PadButton::Start)
    );
    let free = seating.0.iter().position(|sitter| !sitter.is_person());
    let Some(free) = free.filter(|_| joins) else {
        return false;
    };
    let person = Sitter::Person(source);
    match seating.0.iter_mut().find(|sitter| **sitter == person) {
        Some(seated) if source == Source::Mouse => *seated = Sitter::Person(Source::Keys),
        Some(_) => return false,
        None => {}
    }
    seating.0[free] = person;
    true
}

fn seat_card(ui: &mut Ui, app: &App, seating: &mut Seating, seat: Seat) {
    let (rect, color) = (SEATS.column(seat.index(), 2, 28.0), palette::seat(seat));
    let (sitter, rival) = (seating.of(seat), seating.of(seat.rival()));
    let canvas = &mut ui.canvas;
    canvas.panel(rect, DUSK);
    canvas.rounded(rect.inset(7.0), 18.0, Paint::stroke(5.0, color));
    let picture = Rect::new(rect.x + 28.0, rect.y + 30.0, 176.0, 176.0);
    canvas.circle(
        picture.center(),
        88.0,
        Paint::fill(mix(color, WHITE, 0.25))
            .fade_to(color)
            .outline(5.0, INK),
    );
    let tilt = 0.06 * canvas.sway(0.5, seat.index() as f32 * 2.0);
    canvas.icon_with(&sitter_icon(sitter), picture.inset(20.0), |pose| {
        pose.rotate(tilt)
    });
    canvas.seat_badge(seat, vec2(rect.x + 246.0, rect.y + 62.0), 17.0);
    let words = Rect::new(rect.x + 228.0, rect.y + 100.0, rect.w - 252.0, 108.0);
    canvas.text(
        Player::nameless(seat).name,
        Rect::new(words.x + 48.0, rect.y + 34.0, words.w - 48.0, 54.0),
        Style::title(42.0).left(),
    );
    let remark = match sitter {
        Sitter::Bot(_) if rival == Sitter::Person(Source::Keys) => tr!("seats-join-keys-taken"),
        Sitter::Bot(_) => tr!("seats-join"),
        _ if seating.shares_desk() => tr!("seats-shared"),
        _ if !rival.is_person() => tr!("seats-alone"),
        _ if sitter.is_at_desk() => tr!("seats-desk"),
        _ => tr!("seats-ready"),
    };
    canvas.text(remark, words, Style::new(22.0).left().top());

    let pointer = if sitter == Sitter::Person(Source::Touch) {
        Source::Touch
    } else {
        Source::Mouse
    };
    let devices = [pointer, Source::Keys]
        .into_iter()
        .chain(app.devices.pads().iter().copied().map(Source::Pad));
    let people = devices
        .map(Sitter::Person)
        .filter(|&person| person != rival);
    let choices: Vec<_> = people.chain(Level::ALL.map(Sitter::Bot)).collect();
    let labels: Vec<_> = choices.iter().map(|&sitter| label(sitter)).collect();
    let mut index = choices
        .iter()
        .position(|&choice| choice == sitter)
        .unwrap_or(0);
    if ui.chooser(
        Rect::new(rect.x + 24.0, rect.bottom() - 80.0, rect.w - 48.0, 58.0),
        "",
        &labels,
        &mut index,
    ) {
        seating.0[seat.index()] = choices[index];
    }
}

fn label(sitter: Sitter) -> Phrase {
    match sitter {
        Sitter::Person(Source::Pad(pad)) => tr!("seats-pad", n = pad.0 + 1),
        Sitter::Person(source) => source.kind().label(),
        Sitter::Bot(level) => tr!(format!("player-bot-{}", level.name())),
        Sitter::AwaitingPad(_) | Sitter::Away => DeviceKind::Pad.label(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::devices::PadId;
    use crate::app::rig::Rig;
    use crate::app::screens::title::Title;

    #[test]
    fn seats_and_bots_are_kept_for_the_next_game() {
        let [mouse, keys] = [Source::Mouse, Source::Keys].map(Sitter::Person);
        let [normal, hard] = [Level::Normal, Level::Hard].map(Sitter::Bot);
        let after =
            |last: Option<[_; 2]>| first_seating(Source::Keys, last.map(|it| Seating(it.into()))).0;
        assert_eq!(after(None), [keys, normal]);
        assert_eq!(after(Some([mouse, keys])), [mouse, keys]);
        assert_eq!(after(Some([hard, mouse])), [hard, keys]);
        assert_eq!(after(Some([hard, hard])), [keys, normal]);
    }

    #[test]
    fn a_new_device_takes_the_bots_seat_with_its_button_and_only_once() {
        let (pad, south) = (Source::Pad(PadId(1)), Pad(PadButton::South));
        let mut seating = Seating([Sitter::Person(Source::Mouse), Sitter::Bot(Level::Easy)].into());
        assert!(!sit_down(
            &mut seating,
            Source::Mouse,
            Mouse(MouseButton::Left)
        ));
        assert!(!sit_down(&mut seating, Source::Keys, Key(KeyCode::Enter)));
        assert!(sit_down(&mut seating, pad, south));
        assert!(!sit_down(&mut seating, Source::Pad(PadId(2)), south));
        assert_eq!(seating.0, [Source::Mouse, pad].map(Sitter::Person));
    }

    #[test]
    fn the_right_button_takes_the_free_seat_from_someone_who_came_by_mouse() {
        let mut rig = Rig::new(Title::default());
        rig.open(Seats::new(vec![GameId::MoleHole]));
        assert_eq!(rig.tap(&[Mouse(MouseButton::Right)]), "seats");
        assert_eq!(rig.click(vec2(CENTRE.x, 660.0)), "controls");
        let pair = [Source::Keys, Source::Mouse].map(Sitter::Person);
        assert_eq!(rig.shell.app.last_seating, Some(Seating(pair.into())));
    }

    #[test]
    fn a_double_click_on_play_does_not_also_press_ready() {
        // Both halves within one slow frame, and then frames apart.
        for frames_between in [0, 3] {
            let mut rig = Rig::new(Seats::new(vec![GameId::MoleHole]));
            let button = vec2(CENTRE.x, 660.0);
            assert_eq!(rig.double_click(button, frames_between), "controls");
            assert_eq!(rig.click(button), "match");
        }
    }
}
