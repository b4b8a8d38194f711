//! What follows a match: the podium and the figures, and in a cup the standings and the trophy.
//!
//! The party's screen draws it as one of its pages, so that the session lives on behind it.

mod board;
mod layout;
mod podium;
mod standings;

use super::scenery::{self, entrance};
use crate::app::games::AnyView;
use crate::app::prelude::*;
use crate::replay::Ending;
use crate::session::{MatchResult, Standings};
use crate::sim::Help;
pub(super) use layout::Layout;

/// When the menus' tune comes back after a match's sting, and after the trophy's.
const STING_S: [f32; 2] = [5.0, 9.0];
/// The buttons wait this long, so that a last frantic press doesn't skip the results.
const DEAF_S: f32 = 0.8;
const POPPER_GAP_S: f32 = 0.9;
const POPPERS: u32 = 5;

/// A player's character in each of its moods.
#[derive(Clone)]
pub struct Portraits([Picture; 3]);

impl Portraits {
    fn new(picture: impl FnMut(Mood) -> Picture) -> Self {
        Self([Mood::Idle, Mood::Gloat, Mood::Sulk].map(picture))
    }

    fn feeling(&self, mood: Mood) -> &Picture {
        let [idle, gloat, sulk] = &self.0;
        match mood {
            Mood::Idle => idle,
            Mood::Gloat => gloat,
            Mood::Sulk => sulk,
        }
    }
}

/// A finished match. Lists are by slot.
#[derive(Clone)]
pub struct Summary {
    /// How it came out.
    pub result: MatchResult,
    /// Who played.
    pub names: Vec<Phrase>,
    /// Their helping hands.
    pub helps: Vec<Help>,
    /// Their sides, in a game that has them.
    pub sides: Vec<Option<Phrase>>,
    /// The match in numbers.
    pub figures: Vec<Figure>,
    /// The players' characters.
    pub portraits: Vec<Portraits>,
    /// The slots of the people at this machine, who are not cheered for losing.
    pub here: Vec<Slot>,
    /// The playlist's games, of which a cup has several.
    pub games: Vec<GameId>,
    /// A cup's results before this one.
    pub earlier: Vec<MatchResult>,
}

impl Summary {
    /// A single match that `view` has shown to its end, with nobody here.
    pub fn of(view: &dyn AnyView, result: MatchResult) -> Self {
        let (players, slots) = (view.players(), || Slot::up_to(view.players().len()));
        let portraits = |slot| Portraits::new(|mood| view.portrait(slot, mood));
        Self {
            names: players.iter().map(|player| player.name.clone()).collect(),
            helps: players.iter().map(|player| player.help).collect(),
            sides: slots().map(|slot| view.side(slot)).collect(),
            figures: view.figures(),
            portraits: slots().map(portraits).collect(),
            here: Vec::new(),
            games: vec![result.game],
            earlier: Vec::new(),
            result,
        }
    }

    /// The side that has won, if all who are first are on one.
    fn winning_side(&self) -> Option<&Phrase> {
        let ranked = self.sides.iter().zip(self.result.ranks.iter());
        let mut first = ranked.filter(|&(_, &rank)| rank == 1).map(|(side, _)| side);
        let side = first.next()?;
        side.as_ref().filter(|_| first.all(|other| other == side))
    }

    fn headline(&self) -> Phrase {
        let winner = self.result.winner().map(|slot| &self.names[slot.index()]);
        match (winner, self.winning_side(), self.result.ending) {
            (Some(name), _, Ending::Forfeit(_)) => tr!("results-forfeit", name = name),
            (Some(name), ..) => tr!("results-winner", name = name),
            (None, Some(side), _) => tr!("results-side-wins", side = side),
            _ if self.is_draw() => tr!("results-draw"),
            _ => tr!("results-shared"),
        }
    }

    /// Each slot's place on the podium, and the lowest that there could be. Sides have two.
    fn places(&self) -> (PerSlot<u8>, u8) {
        let last = match self.winning_side() {
            Some(_) => 2,
            None => self.result.ranks.len() as u8,
        };
        (
            self.result
                .ranks
                .iter()
                .map(|&rank| rank.min(last))
                .collect(),
            last,
        )
    }

    fn is_last(&self) -> bool {
        self.earlier.len() + 1 >= self.games.len()
    }

    fn is_draw(&self) -> bool {
        self.result.ranks.iter().all(|&rank| rank == 1)
    }

    fn results(&self) -> Vec<MatchResult> {
        self.earlier.iter().chain([&self.result]).cloned().collect()
    }

    fn standings(&self) -> Standings {
        Standings::after(&self.results())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Podium,
    Standings,
}

/// The results on show.
pub struct Results {
    summary: Summary,
    part: Part,
    /// Since this part began.
    age_s: f32,
    poppers: u32,
    effects: Effects,
}

impl Results {
    /// Starts at the podium.
    pub fn new(summary: Summary) -> Self {
        Self {
            summary,
            part: Part::Podium,
            age_s: 0.0,
            poppers: 0,
            effects: Effects::default(),
        }
    }

    /// Goes on from a cup match's podium to the standings.
    pub fn show_standings(&mut self) {
        (self.part, self.age_s, self.poppers) = (Part::Standings, 0.0, 0);
    }

    /// Seconds since the part on show began.
    pub fn age_s(&self) -> f32 {
        self.age_s
    }

    /// Whether this was the playlist's last match.
    pub fn is_last(&self) -> bool {
        self.summary.is_last()
    }

    /// What scripts and tests know the part on show by.
    pub fn name(&self) -> &'static str {
        match self.part {
            Part::Podium => "results",
            Part::Standings => "standings",
        }
    }

    /// Draws the results over `buttons`, and returns the one that was pressed.
    pub fn frame(&mut self, ui: &mut Ui, buttons: &[Phrase]) -> Option<usize> {
        self.age_s += ui.dt();
        self.effects.update(ui.dt());
        self.celebrate(&ui.sound);
        ui.canvas.backdrop("fair/menu");
        let layout = Layout::of(&ui.canvas);
        let headline = match self.part {
            Part::Standings => standings::draw(&mut ui.canvas, &layout, &self.summary, self.age_s),
            Part::Podium => podium::draw(&mut ui.canvas, &layout, &self.summary, self.age_s),
        };
        let unfurled = ease::back(entrance(&ui.canvas, self.age_s, 0.1, 0.35));
        scenery::ribbon(
            &mut ui.canvas,
            headline,
            layout.ribbon.scale(unfurled),
            36.0,
        );
        (ui.canvas).group(layout.stage, |canvas| self.effects.draw(canvas));

        if self.summary.games.len() > 1 && self.part == Part::Podium {
            if self
                .buttons(ui, layout.buttons, &[tr!("results-standings")])
                .is_some()
            {
                self.show_standings();
            }
            return None;
        }
        self.buttons(ui, layout.buttons, buttons)
    }

    fn buttons(&self, ui: &mut Ui, room: Rect, labels: &[Phrase]) -> Option<usize> {
        ui.part(self.name());
        let row = centred(
            room.center(),
            (labels.len() as f32 * 320.0).min(room.w),
            room.h,
        );
        ui.prefer_next();
        let mut pressed = None;
        for (index, label) in labels.iter().enumerate() {
            let color = if index == 0 { GREEN } else { PLUM };
            if ui.button_in(row.column(index, labels.len(), 20.0), label.clone(), color) {
                pressed = Some(index);
            }
        }
        pressed.filter(|_| self.age_s > DEAF_S)
    }

    /// The sting for what this part announces, if it announces a winner or a draw.
    fn sting(&self) -> Option<Tune> {
        let (ranks, won) = match self.part {
            Part::Standings if !self.summary.is_last() => return None,
            Part::Standings => (self.summary.standings().ranks, Tune::Trophy),
            Part::Podium => (self.summary.result.ranks, Tune::Win),
        };
        let here = &self.summary.here;
        Some(if ranks.iter().all(|&rank| rank == 1) {
            Tune::Draw
        } else if here.is_empty() || here.iter().any(|slot| ranks.get(slot.index()) == Some(&1)) {
            won
        } else {
            Tune::Lose
        })
    }

    fn celebrate(&mut self, sound: &Sound) {
        let sting = self.sting();
        let length_s = STING_S[usize::from(sting == Some(Tune::Trophy))];
        sound.tune(
            sting
                .filter(|_| self.age_s < length_s)
                .unwrap_or(Tune::Fair),
        );
        let due = self.poppers < POPPERS && self.age_s > 0.4 + self.poppers as f32 * POPPER_GAP_S;
        if due && matches!(sting, Some(Tune::Win | Tune::Trophy)) {
            scenery::poppers(&mut self.effects, sound);
            if self.poppers == 0 {
                sound.play(Sfx::CHEER.pan(0.3));
            }
            self.poppers += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::devices::Seating;
    use crate::app::games::Presenter;
    use crate::app::settings::Settings;

    /// The end of a match for four, in which `is_first` says who came first.
    fn summary(game: GameId, is_first: impl Fn(&dyn AnyView, Slot) -> bool) -> Summary {
        let mut setup = Setup::new(game, 0);
        setup.set_players(4).unwrap();
        let mut presenter = Presenter::new(Seating::default(), &Settings::default());
        presenter.prepare(&setup, &[]);
        let view = presenter.view().unwrap();
        let scores = Slot::ALL.map(|slot| i32::from(is_first(view, slot)));
        let result = MatchResult {
            ranks: crate::sim::ranks_by_score(&scores),
            ..MatchResult::new(game, &setup.start(), Ending::Played)
        };
        Summary::of(view, result)
    }

    #[test]
    fn t30_a_side_wins_together_and_the_other_is_second() {
        let won = summary(GameId::Trial, |view, slot| {
            view.side(slot) == view.side(Slot::FIRST)
        });
        let side = won.sides[0].clone().unwrap();
        assert_eq!(won.headline(), tr!("results-side-wins", side = &side));
        let place = |it: &Option<Phrase>| if it.as_ref() == Some(&side) { 1 } else { 2 };
        assert_eq!(
            *won.places().0,
            *Vec::from_iter(won.sides.iter().map(place))
        );
        assert_eq!(
            summary(GameId::Trial, |_, _| true).headline(),
            tr!("results-draw")
        );
    }

    #[test]
    fn p2_rivals_who_tie_share_first_place() {
        let tied = summary(GameId::GhostYard, |_, slot| slot.index() < 2);
        assert_eq!(tied.headline(), tr!("results-shared"));
        assert_eq!(*tied.places().0, [1, 1, 3, 3]);
    }
}
