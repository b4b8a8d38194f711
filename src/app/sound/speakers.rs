//! Connects the mixer to the output device, through kira.

use std::convert::Infallible;

use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait};
use kira::info::Info;
use kira::sound::SoundData;
use kira::{AudioManager, AudioManagerSettings, DefaultBackend, Frame};

use super::{Mixer, Sound};

/// Starts playing what `sound` asks for. A desktop's sound server can take its time to answer,
/// so the device is opened aside. A browser has no threads, and answers at once.
pub(super) fn open(sound: Sound) {
    let connect = move || match connect(sound) {
        // Dropping the manager would close the device, which is wanted until the program ends.
        Ok(manager) => std::mem::forget(manager),
        Err(reason) => tracing::info!("playing without sound: {reason}"),
    };
    #[cfg(target_arch = "wasm32")]
    connect();
    #[cfg(not(target_arch = "wasm32"))]
    if let Err(error) = std::thread::Builder::new()
        .name("sound".into())
        .spawn(connect)
    {
        tracing::info!("playing without sound: {error}");
    }
}

/// The default device's name, if it can be played on.
pub(super) fn probe() -> Result<String, String> {
    hush_alsa();
    let host = kira::backend::cpal::cpal::default_host();
    let device = host
        .default_output_device()
        .ok_or("there is no output device")?;
    let config = device
        .default_output_config()
        .map_err(|error| error.to_string())?;
    Ok(format!("{device}, {} Hz", config.sample_rate()))
}

/// Keeps ALSA from printing, on this thread, its pages about a missing sound card.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}

fn connect(sound: Sound) -> Result<AudioManager, Box<dyn std::error::Error>> {
    hush_alsa();
    let mut manager = AudioManager::<DefaultBackend>::new(AudioManagerSettings::default())?;
    let mixer = Mixer::new(sound)?;
    manager
        .play(Endless(mixer))
        .map_err(|_| "the device took no sound")?;
    Ok(manager)
}

/// The mixer, as one kira sound that never ends.
struct Endless(Mixer);

impl SoundData for Endless {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn kira::sound::Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl kira::sound::Sound for Endless {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        for frame in out {
            let [left, right] = self.0.next_frame(dt as f32);
            *frame = Frame::new(left, right);
        }
    }

    fn finished(&self) -> bool {
        false
    }
}
