//! The books that every kind of session keeps: the programme, the log of the running match, its
//! recording, the results, and the notices yet to be read.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Certainty, MatchResult, Notice, Programme, Scene, Stage};
use crate::platform::{self, Folder, Shelf};
use crate::replay::{Ending, MatchLog, Recorder};
use crate::sim::{Input, Seat, Setup, Simulation};

/// Where a session's matches are recorded.
#[derive(Default)]
pub enum Recording {
    /// Among the player's replays, one file for each programme.
    #[default]
    Automatic,
    /// All through this recorder.
    To(Box<Recorder>),
    /// Nowhere.
    Off,
}

pub(super) struct Ledger {
    pub programme: Option<Programme>,
    /// The place in the programme of the running match, or else of the next.
    pub leg: usize,
    pub names: [String; 2],
    pub results: Vec<MatchResult>,
    pub notices: VecDeque<Notice>,
    /// The running match, or the last one.
    pub log: Option<MatchLog>,
    /// Where desync reports go.
    pub reports: Arc<dyn Folder>,
    recorder: Option<Recorder>,
    automatic: bool,
}

impl Ledger {
    pub fn new(programme: Option<Programme>, names: [String; 2], recording: Recording) -> Self {
        Self {
            programme,
            leg: 0,
            names,
            results: Vec::new(),
            notices: VecDeque::new(),
            log: None,
            reports: platform::folder(Shelf::Reports),
            automatic: matches!(recording, Recording::Automatic),
            recorder: match recording {
                Recording::To(recorder) => Some(*recorder),
                Recording::Automatic | Recording::Off => None,
            },
        }
    }

    pub fn tell(&mut self, notice: Notice) {
        self.notices.push_back(notice);
    }

    /// Goes to match number `leg` of another programme.
    pub fn switch(&mut self, programme: Programme, leg: usize) {
        self.leg = leg % programme.setups().len();
        self.programme = Some(programme);
    }

    pub fn upcoming(&self) -> Option<&Setup> {
        self.programme.as_ref()?.setups().get(self.leg)
    }

    /// Opens the log of the upcoming match, and gives its first frame and its frame limit.
    pub fn begin(
        &mut self,
        seed: u64,
        seat: Option<Seat>,
        stage: &mut dyn Stage,
    ) -> Option<(Simulation, u32)> {
        let setup = self.upcoming()?.clone().with_seed(seed);
        self.results.truncate(self.leg);
        if self.leg == 0 && self.automatic {
            self.recorder = Some(Recorder::automatic());
        }
        self.tell(Notice::Started {
            game: setup.game(),
            seat,
        });
        let start = setup.start();
        stage.begin(
            self.log.insert(MatchLog::new(setup, self.names.clone())),
            seat,
        );
        Some((start, self.programme.as_ref()?.frame_limit()))
    }

    /// Runs `play` on a stage that logs each confirmed frame, and then records them.
    pub fn logging(&mut self, stage: &mut dyn Stage, play: impl FnOnce(&mut dyn Stage)) {
        if let Some(log) = &mut self.log {
            play(&mut Logging { stage, log });
        }
        self.record();
    }

    /// Closes the log of a match that has a result, and moves on to the next.
    pub fn finish(&mut self, result: MatchResult) {
        self.close(result.ending);
        self.results.push(result.clone());
        self.tell(Notice::Finished(result));
        let length = self
            .programme
            .as_ref()
            .map_or(1, |programme| programme.setups().len());
        self.leg = (self.leg + 1) % length;
    }

    /// Closes the log, unless it is closed.
    pub fn close(&mut self, ending: Ending) {
        if let Some(log) = self.log.as_mut().filter(|log| log.ending().is_none()) {
            log.end(ending);
            self.record();
        }
    }

    fn record(&mut self) {
        if let (Some(recorder), Some(log)) = (&mut self.recorder, &self.log)
            && let Err(error) = recorder.follow(log)
        {
            self.tell(Notice::NotRecorded(error.to_string()));
        }
    }
}

impl Drop for Ledger {
    fn drop(&mut self) {
        self.close(Ending::Abandoned);
    }
}

/// The parts of [`Session`](super::Session) that only read a `ledger` field.
macro_rules! ledger_methods {
    () => {
        fn notice(&mut self) -> Option<$crate::session::Notice> {
            self.ledger.notices.pop_front()
        }

        fn programme(&self) -> Option<&$crate::session::Programme> {
            self.ledger.programme.as_ref()
        }

        fn upcoming(&self) -> Option<&$crate::sim::Setup> {
            self.ledger.upcoming()
        }

        fn results(&self) -> &[$crate::session::MatchResult] {
            &self.ledger.results
        }

        fn names(&self) -> &[String; 2] {
            &self.ledger.names
        }
    };
}
pub(super) use ledger_methods;

struct Logging<'a> {
    stage: &'a mut dyn Stage,
    log: &'a mut MatchLog,
}

impl Stage for Logging<'_> {
    fn begin(&mut self, log: &MatchLog, seat: Option<Seat>) {
        self.stage.begin(log, seat);
    }

    fn input(&mut self, seat: Seat, scene: Scene<'_>) -> Input {
        self.stage.input(seat, scene)
    }

    fn stepped(&mut self, simulation: &Simulation, certainty: Certainty) {
        if certainty == Certainty::Confirmed {
            self.log.push(simulation.inputs(), simulation.checksum());
        }
        self.stage.stepped(simulation, certainty);
    }
}
