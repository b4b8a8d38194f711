//! Builds a turn from two choices, a unit and what to act on (T32).
//!
//! The plan is whole and legal at every moment: it begins as the suggestion, and follows the focus.
//! Each choice can be taken back until the plan is confirmed (T9).

use super::offers::{self, Offer, Part};
use crate::bots::trial::{Aim, plans, suggest, suggest_for};
use crate::sim::trial::{Action, Board, Command, Refusal, Tuning, Unit, check};

/// The question that is being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Share,
    Unit,
    Aim,
    Confirm,
}

/// An answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// Swap this survivor's item with the next one's.
    Swap(usize),
    Unit(Unit),
    Aim(Aim),
    /// Take the suggestion for all that is still open.
    Suggestion,
    Change(Part),
    Confirm,
    Back,
}

/// One turn being planned.
pub struct Planner {
    pub tuning: Tuning,
    pub board: Board,
    step: Step,
    focus: Pick,
    plan: Command,
    /// The suggestion for each unit that may play, with the best of them first.
    suggestions: Vec<Command>,
    /// Those of the chosen unit.
    offers: Vec<Offer>,
}

impl Planner {
    /// `None` if there is no legal turn, as after a win.
    pub fn new(tuning: Tuning, board: Board) -> Option<Self> {
        let best = suggest(&tuning, &board)?;
        let others = board
            .movable()
            .filter(|&unit| unit != best.unit && board.round() > 0);
        let others = others.filter_map(|unit| suggest_for(&tuning, &board, unit));
        let mut planner = Self {
            tuning,
            board,
            step: Step::Share,
            focus: Pick::Confirm,
            plan: best,
            suggestions: [best].into_iter().chain(others).collect(),
            offers: Vec::new(),
        };
        match planner.suggestions.len() {
            _ if board.round() == 0 => {}
            1 => planner.take_unit(best),
            _ => planner.ask(Step::Unit),
        }
        Some(planner)
    }

    pub fn step(&self) -> Step {
        self.step
    }

    pub fn focus(&self) -> Pick {
        self.focus
    }

    /// What would be played now.
    pub fn plan(&self) -> Command {
        self.plan
    }

    /// The units that may play.
    pub fn units(&self) -> impl Iterator<Item = Unit> {
        self.suggestions.iter().map(|command| command.unit)
    }

    /// What the chosen unit can act on.
    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    /// The best turn, or once a unit is chosen, its best.
    pub fn suggestion(&self) -> Command {
        let chosen = self
            .suggestion_for(self.plan.unit)
            .filter(|_| self.step != Step::Unit);
        chosen.unwrap_or(self.suggestions[0])
    }

    fn suggestion_for(&self, unit: Unit) -> Option<Command> {
        self.suggestions
            .iter()
            .copied()
            .find(|command| command.unit == unit)
    }

    /// The offer that a plan is one of.
    pub fn offer_of(&self, plan: Command) -> Option<&Offer> {
        self.offers.iter().find(|offer| offer.plans.contains(&plan))
    }

    /// The plan that an offer is filled in with.
    pub fn usual_plan(&self, offer: &Offer) -> Command {
        let suggested = Some(self.suggestion()).filter(|plan| offer.plans.contains(plan));
        suggested.unwrap_or(offer.plans[0])
    }

    /// The offer that is meant by pointing at something. A zone and what stands in it mean each other.
    pub fn offer_at(&self, aim: Aim) -> Option<&Offer> {
        let other = match aim {
            Aim::Zone(zone) => offers::fixture(&self.board, zone),
            Aim::Generator(zone) => Some(Aim::Zone(zone)),
            Aim::Unit(Unit::Totem) => Some(Aim::Zone(self.board[Unit::Totem].zone())),
            _ => None,
        };
        let find = |aim| self.offers.iter().find(|offer| offer.aim == aim);
        find(aim).or_else(|| find(other?))
    }

    /// The plan with one part changed, if that can be.
    pub fn changed(&self, part: Part) -> Option<Command> {
        self.offer_of(self.plan)?
            .changed(&self.board, self.plan, part)
    }

    pub fn can_go_back(&self) -> bool {
        self.step == Step::Confirm || self.step == Step::Aim && self.suggestions.len() > 1
    }

    /// The answer that is in focus until another is looked at.
    pub fn default_pick(&self) -> Pick {
        match self.step {
            Step::Unit => Pick::Unit(self.suggestion().unit),
            Step::Aim => (self.offer_of(self.suggestion()))
                .map_or(Pick::Suggestion, |offer| Pick::Aim(offer.aim)),
            Step::Share | Step::Confirm => Pick::Confirm,
        }
    }

    /// Moves the focus. While a unit or an aim is being asked for, the plan shows where that leads.
    pub fn look_at(&mut self, pick: Pick) {
        let offer = match pick {
            Pick::Aim(aim) => self.offer_at(aim),
            _ => None,
        };
        (self.focus, self.plan) = match (self.step, pick, offer) {
            (Step::Unit, Pick::Unit(unit), _) if self.units().any(|it| it == unit) => {
                (pick, self.suggestion_for(unit).unwrap_or(self.plan))
            }
            (Step::Aim, _, Some(offer)) => (Pick::Aim(offer.aim), self.usual_plan(offer)),
            (Step::Unit | Step::Aim, Pick::Unit(_) | Pick::Aim(_), _) => {
                (self.default_pick(), self.suggestion())
            }
            (Step::Unit | Step::Aim, ..) => (pick, self.suggestion()),
            (_, Pick::Unit(_) | Pick::Aim(_), _) => (self.default_pick(), self.plan),
            _ => (pick, self.plan),
        };
    }

    /// Takes an answer, and gives the whole turn if that confirms it. Something that is too far
    /// away is refused, but the plan becomes a move towards it.
    pub fn choose(&mut self, pick: Pick) -> Result<Option<Command>, Refusal> {
        match pick {
            Pick::Confirm => return Ok(Some(self.plan)),
            Pick::Swap(place) => {
                if let Action::Share(loadout) = &mut self.plan.action {
                    loadout.swap(place, place + 1);
                }
            }
            Pick::Unit(unit) => {
                check(
                    &self.tuning,
                    &self.board,
                    Command::in_place(unit, Action::Wait),
                )?;
                self.take_unit(self.suggestion_for(unit).ok_or(Refusal::Unable)?);
            }
            Pick::Aim(aim) => self.take_aim(aim)?,
            Pick::Suggestion => {
                self.take_unit(self.suggestion());
                self.ask(Step::Confirm);
            }
            Pick::Change(part) => self.plan = self.changed(part).unwrap_or(self.plan),
            Pick::Back => self.go_back(),
        }
        Ok(None)
    }

    fn ask(&mut self, step: Step) {
        self.step = step;
        self.focus = self.default_pick();
    }

    fn take_unit(&mut self, suggestion: Command) {
        self.plan = suggestion;
        self.offers = offers::of(&self.tuning, &self.board, suggestion.unit);
        self.ask(Step::Aim);
    }

    fn take_aim(&mut self, aim: Aim) -> Result<(), Refusal> {
        if self.step == Step::Unit {
            self.take_unit(self.suggestion());
        }
        if let Some(offer) = self.offer_at(aim) {
            self.plan = self.usual_plan(offer);
            self.ask(Step::Confirm);
            return Ok(());
        }
        let (tuning, board, unit) = (&self.tuning, &self.board, self.plan.unit);
        let refusal = offers::refusal(tuning, board, unit, aim);
        let is_far = matches!(refusal, Refusal::TooFar | Refusal::OutOfReach);
        if let Some(&nearer) = plans(tuning, board, unit, aim).first().filter(|_| is_far) {
            self.plan = nearer;
            self.ask(Step::Confirm);
        }
        Err(refusal)
    }

    /// The focus returns to the answer that is taken back.
    fn go_back(&mut self) {
        if self.step == Step::Confirm {
            let aim = self.offer_of(self.plan).map(|offer| offer.aim);
            self.ask(Step::Aim);
            self.look_at(aim.map_or(self.focus, Pick::Aim));
        } else if self.can_go_back() {
            self.offers.clear();
            self.ask(Step::Unit);
            self.look_at(Pick::Unit(self.plan.unit));
        }
    }
}
