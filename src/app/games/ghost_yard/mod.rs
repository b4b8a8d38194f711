//! Scaffolding: only the scores, until the view of GhostYard replaces it.

use crate::app::prelude::*;
use crate::sim::Game;
use crate::sim::ghost_yard::GhostYard as G;

/// The view.
pub struct Scores;

impl Viewed for G {
    type View = Scores;
}

impl View<G> for Scores {
    const ACTIONS: &'static [Action] = &[];

    fn new(_: &<G as Game>::Tuning) -> Self {
        Self
    }
    fn input(&mut self, _: Seat, _: &Controls, _: &Frame<G>) -> Input {
        Input::NEUTRAL
    }
    fn cue(&mut self, _: <G as Game>::Event, _: &Frame<G>, _: &mut Effects, _: &Sound) {}
    fn draw(&self, canvas: &mut Canvas, frame: &Frame<G>) {
        let [first, second] = G::scores(&frame.confirmed);
        canvas.backdrop("fair/menu");
        canvas.text(format!("{first} : {second}"), SCREEN, Style::title(90.0));
    }
    fn card(_: &Frame<G>, _: Seat, _: DeviceKind) -> Card {
        Card::default()
    }
    fn figures(&self, _: &Frame<G>) -> Vec<Figure> {
        Vec::new()
    }
    fn portrait(_: &Frame<G>, _: Seat, _: Mood) -> Picture {
        Picture::art("fair/icon")
    }
    fn manual(_: &<G as Game>::Tuning) -> Vec<Page> {
        Vec::new()
    }
    fn shots() -> Vec<Shot<G>> {
        vec![Shot::new("start", |_, _| true)]
    }
}
