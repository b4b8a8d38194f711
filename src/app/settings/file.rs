//! `settings.toml`: read forgivingly, and written so that nothing in it is lost.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use toml_edit::DocumentMut;

use super::Settings;
use super::document::{self, Entry, Mended};
use super::fields::{Refusal, number};
use crate::platform::{self, Cause, Folder, Shelf, StorageError};

const NAME: &str = "settings.toml";
const VERSION: i64 = 1;
/// A file with every setting in it has about 3 kB.
const MAX_BYTES: usize = 64 * 1024;
/// A slider that is being dragged is saved once, when it rests.
const QUIET: Duration = Duration::from_millis(400);

/// The settings as they are kept.
pub struct SettingsFile {
    folder: Arc<dyn Folder>,
    saved: Settings,
    warnings: Vec<String>,
    /// Changes that are waiting to be written, and when they were made.
    pending: Option<(Settings, Duration)>,
    /// The paths of changes that have yet to reach the file, since writing it failed.
    unwritten: BTreeSet<String>,
}

impl SettingsFile {
    /// The player's own.
    pub fn open() -> Self {
        Self::in_folder(platform::folder(Shelf::Settings))
    }

    /// Reads the file. Whatever is missing or wrong has its default.
    pub fn in_folder(folder: Arc<dyn Folder>) -> Self {
        Self::layered(folder, b"")
    }

    /// The player's own, on top of a file of `defaults` from the site that serves the page.
    #[cfg(target_arch = "wasm32")]
    pub fn open_over(defaults: &[u8]) -> Self {
        Self::layered(platform::folder(Shelf::Settings), defaults)
    }

    fn layered(folder: Arc<dyn Folder>, defaults: &[u8]) -> Self {
        let mut file = Self {
            folder,
            saved: Settings::default(),
            warnings: Vec::new(),
            pending: None,
            unwritten: BTreeSet::new(),
        };
        let defaults = document::mend(defaults).filter(|_| defaults.len() <= MAX_BYTES);
        match defaults {
            Some(defaults) => file.take(&defaults),
            None => file.warnings.push(format!("{NAME}: it is not TOML")),
        }
        for warning in &mut file.warnings {
            warning.insert_str(0, "this site's ");
        }
        match read(&*file.folder) {
            Ok(mended) => file.take(&mended.unwrap_or_default()),
            Err(cause) => file
                .warnings
                .push(format!("{NAME}: {cause}; using the defaults")),
        }
        file
    }

    /// What the file says.
    pub fn saved(&self) -> &Settings {
        &self.saved
    }

    /// What was wrong with it, each naming its line.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Where it is.
    pub fn location(&self) -> String {
        self.folder.locate(NAME)
    }

    /// Every setting in effect, as a file would hold them.
    pub fn effective(&self) -> String {
        let mut document = DocumentMut::new();
        document::put(document.as_table_mut(), "version", VERSION.into());
        for (path, value) in self.saved.fields() {
            document::put(document.as_table_mut(), &path, value);
        }
        document.to_string()
    }

    /// Call each frame. Saves changes once they have rested, or at once if it is the `last` call.
    pub fn follow(
        &mut self,
        settings: &Settings,
        now: Duration,
        last: bool,
    ) -> Result<(), StorageError> {
        let known = self
            .pending
            .as_ref()
            .map_or(&self.saved, |(pending, _)| pending);
        if settings != known || (last && !self.unwritten.is_empty()) {
            self.pending = Some((settings.clone(), now));
        }
        let due = self
            .pending
            .take_if(|(_, since)| last || now >= *since + QUIET);
        due.map_or(Ok(()), |(settings, _)| self.save(settings))
    }

    fn take(&mut self, mended: &Mended) {
        let dropped = mended.dropped.iter().map(|(line, text)| {
            (
                *line,
                format!("`{text}` can't be read, or repeats a key; it is skipped"),
            )
        });
        let mut faults: Vec<_> = dropped.collect();
        for Entry { line, path, words } in &mended.entries {
            let value = words.join(", ");
            let taken = match path.as_str() {
                "version" if number(&value) == Some(VERSION as f32) => Ok(()),
                "version" => Err(format!(
                    "version is {value:?}, and this build knows {VERSION}; reading what it can"
                )),
                _ => self
                    .saved
                    .set(path, words)
                    .map_err(|refusal| match refusal {
                        Refusal::UnknownKey => format!(
                            "{} is not a setting; it is kept as it is",
                            path.escape_debug()
                        ),
                        Refusal::Expected(what) => {
                            format!("{path} is {value:?}, but should be {what}; using the default")
                        }
                    }),
            };
            faults.extend(taken.err().map(|fault| (*line, fault)));
        }
        faults.sort();
        self.warnings.extend(
            faults
                .iter()
                .map(|(line, fault)| format!("{NAME}, line {line}: {fault}")),
        );
    }

    fn save(&mut self, settings: Settings) -> Result<(), StorageError> {
        let before = std::mem::replace(&mut self.saved, settings);
        self.unwritten.extend(differences(&before, &self.saved));
        let (folder, saved) = (self.folder.clone(), self.saved.clone());
        let changed = self.unwritten.clone();
        let revise = move || revised(&*folder, &saved, &changed);
        self.folder.update(NAME, Box::new(revise))?;
        self.unwritten.clear();
        Ok(())
    }
}

fn read(folder: &dyn Folder) -> Result<Option<Mended>, Cause> {
    match folder.read(NAME, MAX_BYTES) {
        Ok(bytes) => document::mend(&bytes)
            .map(Some)
            .ok_or_else(|| Cause::Other("it is not TOML".to_owned())),
        Err(error) if error.cause == Cause::Missing => Ok(None),
        Err(error) => Err(error.cause),
    }
}

/// Puts only what has `changed` into the file as it is now, which a person or another game may
/// have edited since.
fn revised(
    folder: &dyn Folder,
    settings: &Settings,
    changed: &BTreeSet<String>,
) -> Result<Vec<u8>, StorageError> {
    let found = read(folder);
    if !(found.as_ref()).is_ok_and(|it| it.iter().all(|it| it.dropped.is_empty())) {
        platform::keep_aside(folder, NAME, MAX_BYTES)?;
    }
    let found = found.ok().flatten();
    let is_new = found.is_none();
    let mut document = found.unwrap_or_default().document;
    if !(document.iter()).any(|(key, _)| document::plain(key) == "version") {
        document::put(document.as_table_mut(), "version", VERSION.into());
    }
    let unusual = differences(&Settings::default(), settings);
    for (path, value) in settings.fields() {
        // Controls that were never changed stay out, and so follow later versions' defaults.
        let is_due = if is_new {
            !value.is_array() || unusual.contains(&path)
        } else {
            changed.contains(&path)
        };
        if is_due {
            document::put(document.as_table_mut(), &path, value);
        }
    }
    Ok(document.to_string().into_bytes())
}

/// The paths of the settings that differ.
fn differences(one: &Settings, other: &Settings) -> BTreeSet<String> {
    let pairs = one.fields().into_iter().zip(other.fields());
    pairs
        .filter(|((_, one), (_, other))| one.to_string() != other.to_string())
        .map(|((path, _), _)| path)
        .collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::app::devices::Control;
    use crate::app::text::Language;
    use crate::platform::MemoryFolder;
    use crate::sim::GameId;

    const TIDY: &str = "name = \"Íñigo\"\nlanguage = \"es\"\n[sound]\nmusic = 0.5\n[display]\nfull_screen = true\n\
        [online]\ninput_delay = 2\n[ghost-yard]\ndifficulty = \"hard\"\n";

    fn file_of(bytes: impl AsRef<[u8]>) -> SettingsFile {
        let folder = MemoryFolder::default();
        folder.write(NAME, bytes.as_ref()).unwrap();
        SettingsFile::in_folder(Arc::new(folder))
    }

    /// The file's text after a change.
    fn changed(file: &mut SettingsFile, change: impl FnOnce(&mut Settings)) -> String {
        let mut settings = file.saved().clone();
        change(&mut settings);
        file.follow(&settings, Duration::ZERO, true).unwrap();
        assert_eq!(
            SettingsFile::in_folder(file.folder.clone()).saved(),
            &settings
        );
        String::from_utf8(file.folder.read(NAME, MAX_BYTES).unwrap()).unwrap()
    }

    #[test]
    fn it_reads_the_same_however_people_write_it() {
        let tidy = file_of(TIDY).saved;
        assert_eq!(
            (tidy.name.as_str(), tidy.language),
            ("Íñigo", Some(Language::Spanish))
        );
        assert_eq!(
            (tidy.volumes.music, tidy.full_screen, tidy.input_delay),
            (0.5, true, Some(2))
        );
        assert_eq!(tidy.setup(GameId::GhostYard).get("difficulty"), Some(2));
        let spellings = [
            format!("\u{feff}{TIDY}"),
            TIDY.replace('\n', "\r\n"),
            TIDY.to_uppercase().replace("ÍÑIGO", "Íñigo"),
            TIDY.replace("0.5", "\"0.5\"").replace('2', "'2'"),
            TIDY.replace("0.5", "0,5 # half"),
            TIDY.replace("0.5", "50%").replace("true", "Yes"),
            TIDY.replace('"', ""),
            TIDY.replace('"', "”").replace("full_screen", "Full screen"),
        ];
        let utf16 = format!("\u{feff}{TIDY}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let latin1 = TIDY.chars().map(|letter| letter as u8).collect();
        for bytes in spellings
            .map(String::into_bytes)
            .into_iter()
            .chain([utf16, latin1])
        {
            let file = file_of(&bytes);
            assert_eq!(
                (&file.saved, file.warnings()),
                (&tidy, &[][..]),
                "{}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }

    #[test]
    fn a_wrong_value_is_named_with_its_line_and_gets_the_default() {
        let file = file_of(TIDY.replace("0.5", "loud"));
        let warning = "settings.toml, line 4: sound.music is \"loud\", but should be a number from 0 to 1; using the default";
        assert_eq!(file.warnings(), [warning]);
        assert_eq!(
            (file.saved.volumes, file.saved.full_screen),
            (Settings::default().volumes, true)
        );
    }

    #[test]
    fn saving_keeps_unknown_keys_comments_and_edits_made_meanwhile() {
        let mut file = file_of("");
        let edited = "version = 1\nhat = 3\n[Sound]\n# Mine.\nMusic = 0.7 # quiet\n[mods]\nlist = [\n  1,\n]\n";
        file.folder.write(NAME, edited.as_bytes()).unwrap();
        assert_eq!(
            changed(&mut file, |settings| settings.volumes.music = 0.25),
            edited.replace("0.7", "0.25")
        );
    }

    #[test]
    fn a_file_that_cannot_be_read_is_copied_before_it_is_replaced() {
        for broken in [
            b"name = 'Ana'\n[[[\nlanguage = 'es'".to_vec(),
            vec![b'#'; MAX_BYTES + 1],
            (0..=255).collect(),
        ] {
            let mut file = file_of(&broken);
            assert!(!file.warnings().is_empty());
            file.folder.create("settings.toml.1.bak", b"older").unwrap();
            changed(&mut file, |settings| settings.full_screen = true);
            assert_eq!(
                file.folder
                    .read("settings.toml.2.bak", 2 * MAX_BYTES)
                    .unwrap(),
                broken
            );
        }
    }

    #[test]
    fn a_change_that_could_not_be_saved_goes_with_the_next() {
        let mut file = file_of("name = 'Ana'\n[[[\nlanguage = 'es'");
        for number in 1..=100 {
            file.folder
                .create(&format!("{NAME}.{number}.bak"), b"older")
                .unwrap();
        }
        let mut settings = file.saved().clone();
        settings.full_screen = true;
        assert!(file.follow(&settings, Duration::ZERO, true).is_err());
        file.folder.remove("settings.toml.1.bak").unwrap();
        let text = changed(&mut file, |settings| settings.volumes.music = 0.25);
        assert!(text.contains("full_screen = true"));
    }

    #[test]
    fn every_setting_survives_a_new_file() {
        let mut file = SettingsFile::in_folder(Arc::new(MemoryFolder::default()));
        let text = changed(&mut file, |settings| {
            *settings = file_of(TIDY).saved;
            settings.set_played(GameId::Trial, true);
            settings.server = Some("example.org:9000".parse().unwrap());
            for action in crate::app::games::actions(GameId::MoleHole) {
                settings.bindings_mut(GameId::MoleHole).rebind(
                    action.name,
                    Control::named("comma").unwrap(),
                    false,
                );
            }
        });
        assert!(text.starts_with("version = 1\n"));
        assert_eq!(file_of(file.effective()).saved, file.saved);
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(64))]
        #[test]
        fn any_damage_can_be_read_and_saved_over(at in 0..TIDY.len(), junk in prop::collection::vec(any::<u8>(), 1..6)) {
            let mut bytes = TIDY.as_bytes().to_vec();
            bytes.splice(at..at, junk);
            changed(&mut file_of(bytes), |settings| settings.volumes.effects = 0.1);
        }
    }
}
