//! A small API in which `tests/released/api` plants breaks, to see that its checks find them.

pub use score::{Score, Turn};

mod score {
    pub enum Turn {
        Idle,
        Taken(i8),
    }

    pub struct Score {
        pub total: u32,
    }

    impl Score {
        pub const STEPS: [u8; 2] = [1; 2];

        pub fn add(&mut self, points: u8) -> Option<Turn> {
            None
        }
    }

    impl From<bool> for Score {
        fn from(_: bool) -> Self {
            Self { total: 0 }
        }
    }
}
