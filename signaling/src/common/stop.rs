//! The signal that the server is stopping.

use tokio::sync::watch;

/// Every clone is the same signal.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stop(watch::Sender<bool>);

impl Stop {
    pub fn request(&self) {
        self.0.send_replace(true);
    }

    /// Ends when the server is told to stop.
    pub fn requested(&self) -> impl Future<Output = ()> + use<> {
        let mut stop = self.0.subscribe();
        async move { drop(stop.wait_for(|&stop| stop).await) }
    }
}
