//! The fair's own screens in the gallery: the booths, the results and the books.

use super::GalleryScene;
use crate::app::devices::Seating;
use crate::app::games::Presenter;
use crate::app::prelude::*;
use crate::app::screens::fairground::Fairground;
use crate::app::screens::manual::Manual;
use crate::app::screens::results::{Results, Summary};
use crate::app::screens::story::Story;
use crate::app::settings::Settings;
use crate::replay::{Ending, Playback};
use crate::session::{MatchResult, Scene, bot_match_of};
use crate::sim::Help;

pub fn all() -> Vec<GalleryScene> {
    let fairground = || Fairground::new(|_, _, _| Go::Stay);
    let mut scenes = vec![
        GalleryScene::new("fairground", fairground),
        GalleryScene::new("fairground-cup", fairground).after(&[Key(KeyCode::Right); 3]),
    ];
    let acts = Story::act_names().enumerate();
    scenes.extend(acts.map(|(act, name)| {
        GalleryScene::new(format!("story-{}-{name}", act + 1), move || {
            Story::at_act(act)
        })
    }));
    let pages = Manual::default().page_names().into_iter().enumerate();
    scenes.extend(pages.map(|(page, name)| {
        GalleryScene::new(format!("manual-{name}"), move || Manual::at_page(page))
    }));
    let cups: [(_, &[&[u8]]); 4] = [
        ("standings", &[&[1, 2]]),
        ("trophy", &[&[1, 2], &[2, 1], &[2, 1]]),
        ("shared", &[&[1, 2], &[1, 1], &[2, 1]]),
        ("four", &[&[1, 2, 3, 4], &[3, 1, 1, 4], &[1, 1, 1, 4]]),
    ];
    scenes.extend(
        cups.map(|(name, ranks)| {
            GalleryScene::new(format!("cup-{name}"), move || Shown::cup(ranks))
        }),
    );
    let matches: [(_, _, &[u8]); 8] = [
        ("molehole", GameId::MoleHole, &[1, 2]),
        ("ghost-yard", GameId::GhostYard, &[2, 1]),
        ("trial", GameId::Trial, &[1, 1]),
        ("three", GameId::GhostYard, &[1, 3, 1]),
        ("four", GameId::GhostYard, &[2, 1, 4, 3]),
        ("four-molehole", GameId::MoleHole, &[3, 4, 1, 2]),
        ("three-trial", GameId::Trial, &[2, 2, 1]),
        ("four-trial", GameId::Trial, &[1, 1, 1, 4]),
    ];
    scenes.extend(matches.map(|(name, game, ranks)| {
        GalleryScene::new(format!("results-{name}"), move || {
            Shown(Results::new(summary(game, ranks)))
        })
    }));
    scenes.push(GalleryScene::new("results-forfeit", || {
        let mut summary = summary(GameId::MoleHole, &[2, 1]);
        summary.result.ending = Ending::Forfeit(Seat::First);
        Shown(Results::new(summary))
    }));
    scenes
}

/// Results with no session behind them.
struct Shown(Results);

impl Shown {
    /// A cup whose matches so far ended with these ranks.
    fn cup(ranks: &[&[u8]]) -> Self {
        let played = GameId::ALL.iter().zip(ranks);
        let mut earlier: Vec<_> = played.map(|(&game, ranks)| result(game, ranks)).collect();
        let last = earlier.pop().expect("a cup's table follows a match");
        let summary = summary(last.game, &last.ranks);
        let mut results = Results::new(Summary {
            games: GameId::ALL.to_vec(),
            earlier,
            ..summary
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

/// A match with these ranks, and made-up scores to suit.
fn result(game: GameId, ranks: &[u8]) -> MatchResult {
    MatchResult {
        ranks: ranks.iter().copied().collect(),
        scores: ranks.iter().map(|&rank| 19 - 4 * i32::from(rank)).collect(),
        ..MatchResult::new(game, &Setup::new(game, 0).start(), Ending::Played)
    }
}

/// That result, with the characters and figures of the start of a bots' match.
fn summary(game: GameId, ranks: &[u8]) -> Summary {
    let mut setup = Setup::new(game, 7);
    setup
        .set_players(ranks.len())
        .expect("the game takes so many");
    setup.set_help(
        Slot::THIRD,
        if ranks.len() > 2 {
            Help::High
        } else {
            Help::Off
        },
    );
    let mut presenter = Presenter::new(Seating::default(), &Settings::default());
    presenter.prepare(&setup, &[]);
    let log = bot_match_of(setup, 3600);
    let mut playback = Playback::new(log).expect("it was just played");
    playback.seek(u32::MAX);
    presenter.update(Scene::still(playback.current()), 0.0, &Sound::new());
    let view = presenter.view().expect("a match has been prepared");
    Summary {
        names: ["Pin", "Pom", "Pam", "Totem"][..ranks.len()]
            .iter()
            .map(|&name| name.into())
            .collect(),
        ..Summary::of(view, result(game, ranks))
    }
}
