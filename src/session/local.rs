//! Both players at one machine.

use std::time::Duration;

use super::ledger::{Ledger, ledger_methods};
use super::plain::PlainRun;
use super::{MatchResult, Phase, Programme, Recording, Request, Role, Scene, Session, Stage};
use crate::replay::Ending;
use crate::sim::{Rng, Seat};

const WAITING: Phase = Phase::Waiting {
    ready: false,
    rival_ready: true,
};
const READY: Phase = Phase::Waiting {
    ready: true,
    rival_ready: true,
};
const PLAYING: Phase = Phase::Playing {
    pause_asked_by: None,
};

/// A session with no network. It starts in [`Phase::Waiting`].
pub struct LocalSession {
    ledger: Ledger,
    phase: Phase,
    next_seed: u64,
    run: Option<PlainRun>,
    frame_limit: u32,
}

impl LocalSession {
    /// `seed` is the first match's, and the later ones follow from it.
    pub fn new(programme: Programme, names: [String; 2], seed: u64, recording: Recording) -> Self {
        Self {
            ledger: Ledger::new(Some(programme), names, recording),
            phase: WAITING,
            next_seed: seed,
            run: None,
            frame_limit: 0,
        }
    }

    fn begin(&mut self, stage: &mut dyn Stage) {
        if let Some((start, frame_limit)) = self.ledger.begin(self.next_seed, None, stage) {
            self.next_seed = Rng::new(self.next_seed).next_u64();
            (self.run, self.frame_limit) = (Some(PlainRun::new(start)), frame_limit);
            self.phase = PLAYING;
        }
    }

    fn play(&mut self, now: Duration, stage: &mut dyn Stage) {
        let Some(run) = &mut self.run else { return };
        run.metronome.run(now, f64::from(self.phase == PLAYING));
        if self.phase != PLAYING {
            return;
        }
        let mut ending = None;
        self.ledger.logging(stage, |stage| {
            while ending.is_none() && run.metronome.take_step() {
                run.step(Seat::BOTH.map(|seat| stage.input(seat, run.scene())), stage);
                let limited = run.current.frame() >= self.frame_limit;
                ending = (run.current.outcome().map(|_| Ending::Played))
                    .or(limited.then_some(Ending::FrameLimit));
            }
        });
        if let (Some(ending), Some(setup)) = (ending, self.ledger.upcoming()) {
            self.ledger
                .finish(MatchResult::new(setup.game(), &run.current, ending));
            self.phase = WAITING;
        }
    }
}

impl Session for LocalSession {
    ledger_methods!();

    fn poll(&mut self, now: Duration, stage: &mut dyn Stage) {
        if self.phase == READY {
            self.begin(stage);
        }
        self.play(now, stage);
    }

    fn request(&mut self, request: Request) {
        self.phase = match (request, self.phase) {
            (Request::Ready, WAITING) => READY,
            (Request::Propose(programme), WAITING | READY) => {
                self.ledger.switch(programme, 0);
                READY
            }
            (Request::Pause, PLAYING) => Phase::Paused,
            (Request::Resume, Phase::Paused) => PLAYING,
            (Request::Leave, _) => {
                self.ledger.close(Ending::Abandoned);
                Phase::Over
            }
            (_, unchanged) => unchanged,
        };
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn role(&self) -> Role {
        Role::Local
    }

    fn scene(&self) -> Option<Scene<'_>> {
        self.run.as_ref().map(PlainRun::scene)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::Level;
    use crate::session::{BotStage, Notice, standings};
    use crate::sim::{GameId, Setup};

    fn started(games: &[GameId], frame_limit: u32) -> (LocalSession, BotStage) {
        let setups = games.iter().map(|&game| Setup::new(game, 0)).collect();
        let programme = Programme::new(setups).with_frame_limit(Some(frame_limit));
        let mut session = LocalSession::new(programme, Default::default(), 5, Recording::Off);
        session.request(Request::Ready);
        (session, BotStage::new([Some(Level::Normal); 2], 1))
    }

    fn frame(session: &LocalSession) -> u32 {
        session.scene().unwrap().confirmed.frame()
    }

    #[test]
    fn a_match_runs_alike_when_drawn_at_30_60_and_144_hertz() {
        let states = [30, 60, 144].map(|hertz| {
            let (mut session, mut stage) = started(&[GameId::MoleHole], 9000);
            let times = (0..=10 * hertz).map(|draw| Duration::from_secs(draw) / hertz as u32);
            for now in times.chain([Duration::from_millis(10_008)]) {
                session.poll(now, &mut stage);
            }
            (
                frame(&session),
                session.scene().unwrap().confirmed.checksum(),
            )
        });
        assert_eq!(states[0].0, 600);
        assert_eq!([states[1], states[2]], [states[0]; 2]);
    }

    #[test]
    fn a_pause_stops_the_clock() {
        let (mut session, mut stage) = started(&[GameId::MoleHole], 9000);
        let ms = Duration::from_millis;
        session.poll(ms(0), &mut stage);
        session.poll(ms(110), &mut stage);
        session.request(Request::Pause);
        session.poll(ms(5110), &mut stage);
        assert_eq!((session.phase(), frame(&session)), (Phase::Paused, 6));
        session.request(Request::Resume);
        session.poll(ms(5210), &mut stage);
        assert_eq!(frame(&session), 12);
    }

    #[test]
    fn a_cup_plays_each_game_in_turn_and_a_rematch_starts_it_afresh() {
        let (mut session, mut stage) = started(GameId::ALL, 120);
        let mut tables = Vec::new();
        for tenth in 0..90 {
            session.poll(Duration::from_millis(100 * tenth), &mut stage);
            while let Some(notice) = session.notice() {
                if let Notice::Finished(result) = notice {
                    let points = standings(session.results()).points;
                    tables.push((result.game, result.frames, points[0] + points[1]));
                    session.request(Request::Ready);
                }
            }
        }
        let expected = [
            (GameId::MoleHole, 2),
            (GameId::GhostYard, 4),
            (GameId::Trial, 6),
            (GameId::MoleHole, 2),
        ];
        assert_eq!(tables, expected.map(|(game, points)| (game, 120, points)));
    }
}
