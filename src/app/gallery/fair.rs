//! The fair's own screens in the gallery: the booths, the results and the books.

use super::Exhibit;
use crate::app::prelude::*;
use crate::app::screens::fairground::Fairground;
use crate::app::screens::manual::Manual;
use crate::app::screens::results::{Portraits, Results, Summary};
use crate::app::screens::story::Story;
use crate::replay::Ending;
use crate::session::MatchResult;
use crate::sim::{Checksum, Outcome};

pub fn all() -> Vec<Exhibit> {
    let fairground = || Fairground::new(|_, _| Go::Stay);
    let mut exhibits = vec![
        Exhibit::new("fairground", fairground),
        Exhibit::new("fairground-cup", fairground).after(&[Key(KeyCode::Right); 3]),
    ];
    let acts = Story::act_names().enumerate();
    exhibits.extend(acts.map(|(act, name)| {
        Exhibit::new(format!("story-{}-{name}", act + 1), move || {
            Story::at_act(act)
        })
    }));
    let pages = Manual::default().page_names().into_iter().enumerate();
    exhibits.extend(
        pages.map(|(page, name)| {
            Exhibit::new(format!("manual-{name}"), move || Manual::at_page(page))
        }),
    );
    let [first, second] = Seat::BOTH.map(Outcome::Won);
    for (name, outcomes) in [
        ("cup-standings", vec![first]),
        ("cup-trophy", vec![first, second, second]),
        ("cup-shared", vec![first, Outcome::Draw, second]),
    ] {
        exhibits.push(Exhibit::new(name, move || Shown::cup(&outcomes)));
    }
    for (&game, winner) in GameId::ALL
        .iter()
        .zip([Some(Seat::First), Some(Seat::Second), None])
    {
        let results = move || Shown(Results::new(summary(game, winner)));
        exhibits.push(Exhibit::new(format!("results-{game}"), results));
    }
    exhibits.push(Exhibit::new("results-forfeit", || {
        Shown(Results::new(Summary {
            by_forfeit: true,
            ..summary(GameId::MoleHole, Some(Seat::Second))
        }))
    }));
    exhibits
}

/// Results with no session behind them.
struct Shown(Results);

impl Shown {
    fn cup(outcomes: &[Outcome]) -> Self {
        let result = |(&game, &outcome)| MatchResult {
            game,
            outcome,
            frames: 0,
            scores: [0; 2],
            ending: Ending::Played,
            checksum: Checksum(0),
            link: None,
        };
        let cup = GameId::ALL.iter().zip(outcomes).map(result).collect();
        let mut results = Results::new(Summary {
            cup: Some(cup),
            ..summary(GameId::Trial, None)
        });
        results.show_standings();
        Self(results)
    }
}

impl Screen for Shown {
    fn name(&self) -> &'static str {
        self.0.name()
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut App) -> Go {
        self.0.frame(ui, &[tr!("fair-next"), tr!("ui-back")]);
        Go::Stay
    }
}

/// The characters and figures of a game's last scene in the gallery, under made-up scores.
fn summary(game: GameId, winner: Option<Seat>) -> Summary {
    let (_, still) = games::stills(game).pop().expect("every game has a scene");
    let show = still().expect("the gallery's scenes come about");
    Summary {
        game,
        names: ["Pin".into(), "Pom".into()],
        scores: Seat::BOTH.map(|seat| if winner == Some(seat) { 14 } else { 9 }),
        winner,
        by_forfeit: false,
        figures: show.figures(),
        portraits: Seat::BOTH.map(|seat| Portraits::new(|mood| show.portrait(seat.into(), mood))),
        here: None,
        cup: None,
    }
}
