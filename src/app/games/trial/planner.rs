//! Builds a turn from a few small choices, each of which can be taken back until the last (T9).
//!
//! Nothing reaches the simulation before the turn is confirmed. Pointer, keys and pad all work on
//! the same list of [`Choice`]s, which is also what gets drawn.

use super::layout;
use crate::app::prelude::*;
use crate::sim::trial::{
    Action, Board, Card, Command, Event, LOADOUTS, Loadout, Refusal, Route, Tuning, Unit, Zone,
    check, repertoire, routes,
};

/// The question that is being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Share,
    Unit,
    Card,
    Zone,
    Action,
    Target,
    Path,
    Confirm,
}

/// An answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// Swap this survivor's item with the next one's.
    Swap(usize),
    Unit(Unit),
    Card(Card),
    Zone(Zone),
    /// An action, by its [`verb`], whose target is still open.
    Verb(&'static str),
    Action(Action),
    Confirm,
    Back,
}

/// An answer on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub pick: Pick,
    pub rect: Rect,
    pub refusal: Option<Refusal>,
    /// A second way to an answer, which only a pointer takes.
    pub is_shortcut: bool,
}

/// An action's name without its target, which is also the name of its icon and text.
pub fn verb(action: Action) -> &'static str {
    match action {
        Action::Wait | Action::Share(_) => "wait",
        Action::Repair => "repair",
        Action::Cleanse => "cleanse",
        Action::SetTrap => "trap",
        Action::Block(_) => "block",
        Action::Haunt(haunt) => haunt.name(),
        Action::Hex(hex) => hex.name(),
        Action::Use(tool, _) => tool.name(),
    }
}

/// The answers so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Draft {
    pub unit: Option<Unit>,
    pub card: Option<Card>,
    pub zone: Option<Zone>,
    pub verb: Option<&'static str>,
    pub action: Option<Action>,
}

/// One turn being planned.
pub struct Planner {
    pub tuning: Tuning,
    pub board: Board,
    pub loadout: Loadout,
    pub focus: Pick,
    picks: Vec<Pick>,
}

impl Planner {
    pub fn new(tuning: Tuning, board: Board) -> Self {
        let mut planner = Self {
            tuning,
            board,
            loadout: LOADOUTS[0],
            focus: Pick::Confirm,
            picks: Vec::new(),
        };
        planner.focus_likeliest();
        planner
    }

    pub fn draft(&self) -> Draft {
        let mut draft = Draft::default();
        for &pick in &self.picks {
            match pick {
                Pick::Unit(unit) => draft.unit = Some(unit),
                Pick::Card(card) => draft.card = Some(card),
                Pick::Zone(zone) => draft.zone = Some(zone),
                Pick::Verb(verb) => draft.verb = Some(verb),
                Pick::Action(action) => draft.action = Some(action),
                Pick::Swap(_) | Pick::Confirm | Pick::Back => {}
            }
        }
        draft
    }

    pub fn step(&self) -> Step {
        match self.picks.last() {
            None if self.board.round() == 0 => Step::Share,
            Some(Pick::Unit(unit)) if unit.row().walks => Step::Card,
            Some(Pick::Unit(_) | Pick::Zone(_)) => Step::Action,
            Some(Pick::Card(_)) => Step::Zone,
            Some(Pick::Verb("block")) => Step::Path,
            Some(Pick::Verb(_)) => Step::Target,
            Some(Pick::Action(_)) => Step::Confirm,
            _ => Step::Unit,
        }
    }

    /// The picked unit's route to `zone` with `card`, if it has one.
    pub fn route(&self, card: Card, zone: Zone) -> Option<Route> {
        routes(&self.tuning, &self.board, self.draft().unit?, card)[zone.index()]
    }

    /// The turn so far, ending in `action`.
    pub fn command(&self, action: Action) -> Option<Command> {
        let draft = self.draft();
        let card = draft.card.unwrap_or(Card::Crouch);
        let route = draft
            .zone
            .map_or(Some(Route::STAY), |zone| self.route(card, zone))?;
        Some(Command {
            unit: draft.unit?,
            card,
            route,
            action,
        })
    }

    /// Takes an answer, and gives the whole turn if that confirms it.
    pub fn choose(&mut self, pick: Pick) -> Result<Option<Command>, Refusal> {
        if let Some(refusal) = self.refusal(pick) {
            return Err(refusal);
        }
        match pick {
            Pick::Confirm if self.step() == Step::Share => {
                return Ok(Some(Command::share(self.loadout)));
            }
            Pick::Confirm => {
                return Ok(self.draft().action.and_then(|action| self.command(action)));
            }
            Pick::Swap(place) => self.loadout.swap(place, place + 1),
            Pick::Back => self.focus = self.picks.pop().unwrap_or(self.focus),
            _ => {
                if matches!(pick, Pick::Unit(_)) {
                    self.picks.clear();
                }
                self.picks.push(pick);
                self.focus_likeliest();
            }
        }
        Ok(None)
    }

    /// The answer under a pointer.
    pub fn pointed_at(&self, point: Vec2) -> Option<Pick> {
        let choices = self.choices();
        choices
            .iter()
            .find(|choice| choice.rect.contains(point))
            .map(|choice| choice.pick)
    }

    /// Moves the focus to the nearest answer in a direction, if there is one.
    pub fn move_focus(&mut self, direction: Vec2) {
        let mut choices = self.choices();
        choices.retain(|choice| !choice.is_shortcut);
        let Some(from) = choices.iter().find(|choice| choice.pick == self.focus) else {
            return self.focus_likeliest();
        };
        let ahead = choices.iter().filter_map(|choice| {
            let offset = choice.rect.center() - from.rect.center();
            let (along, aside) = (offset.dot(direction), offset.perp_dot(direction).abs());
            (along > 1.0 && aside < 3.0 * along).then_some((along + 2.0 * aside, choice.pick))
        });
        if let Some((_, pick)) = ahead.min_by(|a, b| a.0.total_cmp(&b.0)) {
            self.focus = pick;
        }
    }

    fn focus_likeliest(&mut self) {
        self.focus = match (self.step(), self.draft().unit) {
            (Step::Share, _) => Pick::Confirm,
            (Step::Zone, Some(unit)) => Pick::Zone(self.board[unit].zone()),
            _ => self
                .choices()
                .iter()
                .find(|choice| choice.refusal.is_none())
                .map_or(Pick::Back, |choice| choice.pick),
        };
    }

    /// Every answer to the question in hand, allowed or not.
    pub fn choices(&self) -> Vec<Choice> {
        let step = self.step();
        let answers = self.answers(step).into_iter().map(|answer| (answer, false));
        let shortcuts = self
            .shortcuts(step)
            .into_iter()
            .map(|answer| (answer, true));
        let choice = |((pick, rect), is_shortcut)| Choice {
            pick,
            rect,
            refusal: self.refusal(pick),
            is_shortcut,
        };
        answers.chain(shortcuts).map(choice).collect()
    }

    fn answers(&self, step: Step) -> Vec<(Pick, Rect)> {
        let in_a_row = |area: Rect, picks: Vec<Pick>| {
            let place = |(index, &pick)| (pick, area.column(index, picks.len(), 8.0));
            picks.iter().enumerate().map(place).collect::<Vec<_>>()
        };
        let side = self.board.side();
        match step {
            Step::Share => vec![
                (Pick::Swap(0), layout::swap(0)),
                (Pick::Swap(1), layout::swap(1)),
                (Pick::Confirm, layout::CONFIRM),
            ],
            Step::Unit => in_a_row(layout::ANSWERS, side.units().map(Pick::Unit).collect()),
            Step::Card => in_a_row(layout::OPTIONS, Card::ALL.map(Pick::Card).to_vec()),
            Step::Zone => {
                let place = |zone| centred(layout::zone(zone) - vec2(0.0, 10.0), 188.0, 130.0);
                Zone::all()
                    .map(|zone| (Pick::Zone(zone), place(zone)))
                    .collect()
            }
            Step::Action => in_a_row(layout::OPTIONS, self.verbs()),
            Step::Target => in_a_row(layout::OPTIONS, self.aims().map(Pick::Action).collect()),
            Step::Path => {
                let place = |action| match action {
                    Action::Block(path) => Some((
                        Pick::Action(action),
                        centred(layout::path(path), 96.0, 80.0),
                    )),
                    _ => None,
                };
                self.aims().filter_map(place).collect()
            }
            Step::Confirm => vec![(Pick::Confirm, layout::CONFIRM)],
        }
    }

    /// Units can be pointed at on the board and on their sheets too.
    fn shortcuts(&self, step: Step) -> Vec<(Pick, Rect)> {
        let mut shortcuts = Vec::new();
        if !self.picks.is_empty() {
            shortcuts.push((Pick::Back, layout::BACK));
        }
        for unit in Unit::ALL.into_iter().filter(|_| step != Step::Share) {
            let aimed = self
                .aims()
                .find(|&action| matches!(action, Action::Use(_, target) if target == unit));
            let pick = aimed
                .filter(|_| step == Step::Target)
                .map_or(Pick::Unit(unit), Pick::Action);
            shortcuts.push((pick, layout::sheet(unit)));
            if self.board[unit].in_play() && (step == Step::Unit || pick != Pick::Unit(unit)) {
                shortcuts.push((pick, layout::token(&self.board, unit)));
            }
        }
        shortcuts
    }

    fn actions(&self) -> impl Iterator<Item = Action> {
        self.draft()
            .unit
            .into_iter()
            .flat_map(|unit| repertoire(&self.board, unit))
    }

    /// One answer for each verb: the action itself, where there is no target to choose.
    fn verbs(&self) -> Vec<Pick> {
        let actions: Vec<_> = self.actions().collect();
        let pick = |alike: &[Action]| match alike {
            &[only] => Pick::Action(only),
            _ => Pick::Verb(verb(alike[0])),
        };
        actions
            .chunk_by(|&a, &b| verb(a) == verb(b))
            .map(pick)
            .collect()
    }

    /// The actions that the picked verb may become.
    fn aims(&self) -> impl Iterator<Item = Action> {
        let picked = self.draft().verb;
        self.actions()
            .filter(move |&action| Some(verb(action)) == picked)
    }

    /// Why an answer is not allowed.
    pub fn refusal(&self, pick: Pick) -> Option<Refusal> {
        let refusal = |command| check(&self.tuning, &self.board, command).err();
        match pick {
            Pick::Unit(unit) => refusal(Command::in_place(unit, Action::Wait)),
            Pick::Zone(zone) => self.why_unreachable(zone),
            Pick::Action(action) => refusal(self.command(action)?),
            Pick::Verb(name) => {
                let alike = self.actions().filter(|&action| verb(action) == name);
                let refusals: Option<Vec<_>> = alike
                    .map(|action| self.refusal(Pick::Action(action)))
                    .collect();
                refusals?.first().copied()
            }
            Pick::Swap(_) | Pick::Card(_) | Pick::Confirm | Pick::Back => None,
        }
    }

    fn why_unreachable(&self, zone: Zone) -> Option<Refusal> {
        let (unit, card) = self.draft().unit.zip(self.draft().card)?;
        if self.route(card, zone).is_some() {
            return None;
        }
        let mut clear = Board::new(&self.tuning, crate::sim::trial::Map::Woods);
        clear.apply(&self.tuning, Event::Moved(unit, self.board[unit].zone()));
        let in_range = routes(&self.tuning, &clear, unit, card)[zone.index()].is_some();
        Some(if in_range {
            Refusal::Blocked
        } else {
            Refusal::TooFar
        })
    }
}
