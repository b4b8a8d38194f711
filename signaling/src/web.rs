//! Serves the browser client: the files of one folder and nothing else, compressed.
//!
//! A file is read and compressed once and kept until it changes, so that a rebuilt client shows
//! without a restart, and any number of downloads share one copy.

use std::{
    collections::HashMap,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::SystemTime,
};

use axum::{
    body::Bytes,
    http::{HeaderMap, StatusCode, header},
    response::Response,
};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

use crate::common::{
    http::{Answer, not_found},
    lock,
};

/// A larger file isn't served.
const MAX_FILE_BYTES: u64 = 256 << 20;

/// Past this many bytes kept, the cache starts afresh, so that old builds don't pile up.
const MAX_CACHE_BYTES: usize = 512 << 20;

/// The folder that is served.
pub(crate) struct Site {
    root: PathBuf,
    cache: Mutex<HashMap<PathBuf, Arc<File>>>,
}

/// A file on disk, with enough to notice that it has changed.
#[derive(PartialEq)]
struct Source {
    path: PathBuf,
    modified: SystemTime,
    length: u64,
}

/// A file, ready to send.
struct File {
    /// The file itself, then its `.br` and its `.gz`.
    sources: [Option<Source>; 3],
    content_type: &'static str,
    cache_control: &'static str,
    etag: String,
    plain: Bytes,
    /// By content encoding, the best first.
    compressed: Vec<(&'static str, Bytes)>,
}

impl Site {
    pub fn open(folder: &Path) -> io::Result<Self> {
        let root = folder.canonicalize()?;
        if !root.join("index.html").is_file() {
            return Err(io::Error::other("it has no index.html"));
        }
        let cache = Mutex::default();
        Ok(Self { root, cache })
    }

    /// The answer to a `GET` of `path`.
    pub async fn serve(self: &Arc<Self>, path: &str, headers: &HeaderMap) -> Answer<Response> {
        let missing = || not_found("file");
        let (site, name) = (self.clone(), file_name(path).ok_or_else(missing)?);
        let file = tokio::task::spawn_blocking(move || site.load(&name)).await;
        let file = file.ok().flatten().ok_or_else(missing)?;
        file.respond(headers).map_err(|_| missing())
    }

    /// A plain file that is inside the folder once every link is followed.
    fn source(&self, name: &str) -> Option<Source> {
        let path = self.root.join(name).canonicalize().ok()?;
        let facts = fs::metadata(&path).ok()?;
        let (modified, length) = (facts.modified().ok()?, facts.len());
        let fit = path.starts_with(&self.root) && facts.is_file() && length <= MAX_FILE_BYTES;
        fit.then_some(Source {
            path,
            modified,
            length,
        })
    }

    fn load(&self, name: &str) -> Option<Arc<File>> {
        let plain = self.source(name)?;
        // A sibling that is older than its file is left over from an earlier build.
        let [brotli, gzip] = ["br", "gz"].map(|ending| {
            let sibling = self.source(&format!("{name}.{ending}"));
            sibling.filter(|sibling| sibling.modified >= plain.modified)
        });
        let key = plain.path.clone();
        let sources = [Some(plain), brotli, gzip];
        // Held while compressing, so that a crowd of first visitors does that once.
        let mut cache = lock(&self.cache);
        if let Some(file) = cache.get(&key).filter(|file| file.sources == sources) {
            return Some(file.clone());
        }
        let file = File::read(name, sources)
            .inspect_err(|cause| tracing::warn!(?name, %cause, "can't read a web file"));
        let file = Arc::new(file.ok()?);
        if cache.values().map(|file| file.plain.len()).sum::<usize>() > MAX_CACHE_BYTES {
            cache.clear();
        }
        cache.insert(key, file.clone());
        Some(file)
    }
}

impl File {
    fn read(name: &str, sources: [Option<Source>; 3]) -> io::Result<Self> {
        let read = |index: usize| {
            let source = sources[index].as_ref();
            source.map(|source| fs::read(&source.path)).transpose()
        };
        let (plain, brotli, mut gzip) = (read(0)?.unwrap_or_default(), read(1)?, read(2)?);
        if gzip.is_none() {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(&plain)?;
            gzip = Some(encoder.finish()?).filter(|gzip| gzip.len() < plain.len());
        }
        let encodings = [("br", brotli), ("gzip", gzip)].into_iter();
        Ok(Self {
            sources,
            content_type: content_type(name),
            cache_control: cache_control(name),
            // Weak, because it stands for every encoding of the file.
            etag: format!("W/\"{}\"", hex::encode(&Sha256::digest(&plain)[..12])),
            plain: plain.into(),
            compressed: encodings
                .filter_map(|(encoding, bytes)| Some((encoding, bytes?.into())))
                .collect(),
        })
    }

    fn respond(&self, headers: &HeaderMap) -> axum::http::Result<Response> {
        let list = |name| {
            let lines = headers.get_all(name).iter();
            lines.flat_map(|line| line.to_str().unwrap_or_default().split(',').map(str::trim))
        };
        let response = Response::builder()
            .header(header::ETAG, &self.etag)
            .header(header::CACHE_CONTROL, self.cache_control)
            .header(header::VARY, "Accept-Encoding");
        if list(header::IF_NONE_MATCH).any(|etag| etag == self.etag) {
            let unchanged = response.status(StatusCode::NOT_MODIFIED);
            return unchanged.body(Default::default());
        }
        let response = response
            .header(header::CONTENT_TYPE, self.content_type)
            // A page sees only decoded bytes, so its loading bar needs their number.
            .header("x-uncompressed-length", self.plain.len());
        let accepted = |name| list(header::ACCEPT_ENCODING).any(|offer| accepts(offer, name));
        match self.compressed.iter().find(|(name, _)| accepted(name)) {
            Some((encoding, bytes)) => response
                .header(header::CONTENT_ENCODING, *encoding)
                .body(bytes.clone().into()),
            None => response.body(self.plain.clone().into()),
        }
    }
}

/// Whether one entry of `Accept-Encoding`, such as `gzip;q=0.5`, allows `encoding`.
fn accepts(offer: &str, encoding: &str) -> bool {
    let (name, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
    let weight = weight.trim().trim_start_matches("q=").parse::<f32>();
    name.trim().eq_ignore_ascii_case(encoding) && weight.is_ok_and(|weight| weight > 0.0)
}

/// The relative name that `path` asks for, unless it climbs, is hidden, or names a drive.
fn file_name(path: &str) -> Option<String> {
    let name = percent_encoding::percent_decode_str(path.strip_prefix('/')?);
    let name = name.decode_utf8().ok()?;
    let is_plain =
        |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']);
    name.split('/').all(is_plain).then(|| name.into())
}

/// A name with a hash in it, like `game-0123456789abcdef.wasm`, never changes its content. Any
/// other is checked at each visit, so that a page and its module are never of different builds.
fn cache_control(name: &str) -> &'static str {
    let is_hash = |part: &str| part.len() >= 16 && part.bytes().all(|b| b.is_ascii_hexdigit());
    if name.split(['/', '.', '-', '_']).any(is_hash) {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    }
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        "json" | "map" => "application/json",
        "webmanifest" => "application/manifest+json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "webp" => "image/webp",
        "ico" => "image/x-icon",
        "ttf" => "font/ttf",
        "woff2" => "font/woff2",
        "ogg" => "audio/ogg",
        "wav" => "audio/wav",
        _ => "application/octet-stream",
    }
}
