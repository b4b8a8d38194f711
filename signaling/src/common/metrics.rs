//! `GET /metrics`, in Prometheus's text format.

use std::{
    fmt::Write,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

/// A count that only grows.
#[derive(Default)]
pub(crate) struct Counter(AtomicU64);

impl Counter {
    pub fn add(&self, amount: u64) {
        self.0.fetch_add(amount, Relaxed);
    }

    pub fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

/// The counts of the HTTP layer.
#[derive(Default)]
pub(crate) struct Metrics {
    by_class: [Counter; 5],
    limited: Counter,
}

impl Metrics {
    pub fn count_response(&self, status: u16) {
        self.by_class[usize::from(status / 100).clamp(1, 5) - 1].add(1);
        self.limited.add((status == 429).into());
    }

    pub fn report(&self, page: &mut Page) {
        page.describe("responses_total", "counter", "HTTP responses.");
        for (class, count) in (1..).zip(&self.by_class) {
            let name = format!("responses_total{{class=\"{class}xx\"}}");
            page.sample(&name, count.get());
        }
        let help = "Requests refused for a limit on rate or number.";
        page.counter("limited_total", help, self.limited.get());
    }
}

/// The text of one scrape. Each part of the server adds its own lines.
#[derive(Default)]
pub(crate) struct Page(pub String);

impl Page {
    pub fn gauge(&mut self, name: &str, help: &str, value: usize) {
        self.describe(name, "gauge", help);
        self.sample(name, value as u64);
    }

    pub fn counter(&mut self, name: &str, help: &str, value: u64) {
        self.describe(name, "counter", help);
        self.sample(name, value);
    }

    fn describe(&mut self, name: &str, kind: &str, help: &str) {
        let _ = writeln!(self.0, "# HELP verbena_{name} {help}");
        let _ = writeln!(self.0, "# TYPE verbena_{name} {kind}");
    }

    fn sample(&mut self, name: &str, value: u64) {
        let _ = writeln!(self.0, "verbena_{name} {value}");
    }
}
