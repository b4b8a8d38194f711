//! Connects the mixer to the output device, through cpal.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, Stream, StreamConfig};

use super::{Mixer, Sound};

type Failure = Box<dyn std::error::Error>;

/// Starts playing what `sound` asks for. A browser follows changes of device by itself.
#[cfg(target_arch = "wasm32")]
pub(super) fn open(sound: Sound) {
    match connect(sound, drop) {
        // Dropping the stream would close the device, which is wanted until the page goes.
        Ok(stream) => std::mem::forget(stream),
        Err(reason) => tracing::info!("playing without sound: {reason}"),
    }
}

/// Starts playing what `sound` asks for. A sound server can take its time to answer, so the
/// device is opened aside.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn open(sound: Sound) {
    let thread = std::thread::Builder::new().name("sound".into());
    if let Err(error) = thread.spawn(move || keep_playing(&sound)) {
        tracing::info!("playing without sound: {error}");
    }
}

/// Plays on the default device, and looks for another whenever there is none.
///
/// It must never return: on Windows, cpal keeps a COM object that dies with the first thread to
/// ask for a device.
#[cfg(not(target_arch = "wasm32"))]
fn keep_playing(sound: &Sound) -> ! {
    use cpal::ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
    const RETRY: std::time::Duration = std::time::Duration::from_secs(1);

    let mut last_reason = String::new();
    loop {
        let (report, failures) = std::sync::mpsc::sync_channel(1);
        let on_error = move |error: cpal::Error| {
            if !matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun) {
                let _ = report.try_send(error);
            }
        };
        let reason = match connect(sound.clone(), on_error) {
            Ok(_stream) => failures.recv().map_or_else(
                |_| "the device stopped".to_owned(),
                |error| error.to_string(),
            ),
            Err(error) => error.to_string(),
        };
        if reason != last_reason {
            tracing::info!("playing without sound: {reason}");
            last_reason = reason;
        }
        std::thread::sleep(RETRY);
    }
}

/// The default device's name, if it can be played on.
pub(super) fn probe() -> Result<String, String> {
    let (device, config) = default_device().map_err(|error| error.to_string())?;
    Ok(format!("{device}, {} Hz", config.sample_rate))
}

fn default_device() -> Result<(Device, StreamConfig), Failure> {
    // Keeps ALSA from printing, on this thread, its pages about a missing sound card.
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
    let device = cpal::default_host()
        .default_output_device()
        .ok_or("there is no output device")?;
    let config = device.default_output_config()?.config();
    Ok((device, config))
}

fn connect(
    sound: Sound,
    on_error: impl FnMut(cpal::Error) + Send + 'static,
) -> Result<Stream, Failure> {
    let (device, config) = default_device()?;
    let mut mixer = Mixer::new(sound)?;
    let channels = usize::from(config.channels.max(1));
    let sample_s = 1.0 / config.sample_rate as f32;
    let fill = move |samples: &mut [f32], _: &_| {
        for frame in samples.chunks_mut(channels) {
            spread(mixer.next_frame(sample_s), frame);
        }
    };
    let stream = device.build_output_stream(config, fill, on_error, None)?;
    stream.play()?;
    Ok(stream)
}

/// Writes a stereo sample to however many channels a device has.
fn spread([left, right]: [f32; 2], frame: &mut [f32]) {
    match frame {
        [] => {}
        [only] => *only = left.midpoint(right),
        [first, second, others @ ..] => {
            (*first, *second) = (left, right);
            others.fill(0.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_speaker_plays_both_sides_and_speakers_beyond_two_are_silent() {
        let (mut mono, mut surround) = ([9.0], [9.0; 4]);
        spread([0.5, 0.25], &mut mono);
        spread([0.5, 0.25], &mut surround);
        assert_eq!((mono, surround), ([0.375], [0.5, 0.25, 0.0, 0.0]));
    }
}
