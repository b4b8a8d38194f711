//! The controller's page, which is built into the program, and the art that it shows.

use include_dir::Dir;

use crate::app::gfx;

#[cfg(not(target_arch = "wasm32"))]
static PAGE: Dir<'_> = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets/phone");
/// A page serves no other.
#[cfg(target_arch = "wasm32")]
static PAGE: Dir<'_> = Dir::new("", &[]);

/// See [`PageFiles`](crate::net::PageFiles). Any other address gives the page itself, which then
/// says if that was mistyped.
pub fn at(path: &str) -> Option<(&'static str, &'static [u8])> {
    if let Some(file) = path.strip_prefix("/art/") {
        return Some(("image/svg+xml", gfx::art_file(file)?));
    }
    let name = path.strip_prefix("/page/").unwrap_or("index.html");
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        _ => "text/javascript; charset=utf-8",
    };
    Some((media_type, PAGE.get_file(name)?.contents()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_page_and_the_art_are_served() {
        let media_type = |path| at(path).map(|(media_type, _)| &media_type[..8]);
        assert_eq!(media_type("/K7MQ2X"), Some("text/htm"));
        assert_eq!(media_type("/page/main.js"), Some("text/jav"));
        assert_eq!(media_type("/art/fair/logo.svg"), Some("image/sv"));
        assert_eq!(media_type("/art/../text/en/ui.ftl"), None);
        assert_eq!(media_type("/page/../../Cargo.toml"), None);
    }
}
