//! Opening and saving files, and the clipboard.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Blob, BlobPropertyBag, Event, File, FilePropertyBag, HtmlElement, HtmlInputElement, ShareData,
    Url,
};

use super::{document, window};

pub enum Contents {
    Bytes(Vec<u8>),
    TooLarge,
    Unreadable,
}

/// Reads the file just chosen in a file input, and passes on its name and contents.
pub fn open(event: &Event, most_bytes: usize, done: impl FnOnce(String, Contents) + 'static) {
    let Some(input) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else {
        return;
    };
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // So that choosing the same file again, once it is mended, is a change too.
    input.set_value("");
    if file.size() > most_bytes as f64 {
        return done(file.name(), Contents::TooLarge);
    }
    settle(
        &file.array_buffer(),
        Box::new(move |buffer| {
            done(
                file.name(),
                buffer.map_or(Contents::Unreadable, |buffer| {
                    Contents::Bytes(Uint8Array::new(&buffer).to_vec())
                }),
            );
        }),
    );
}

#[derive(Clone, Copy)]
pub enum FileType {
    Csv,
    Json,
}

impl FileType {
    /// With the type's extension, and then the type as a browser names it.
    fn of(self, name: &str) -> (String, &'static str) {
        match self {
            FileType::Csv => (format!("{name}.csv"), "text/csv;charset=utf-8"),
            FileType::Json => (format!("{name}.json"), "application/json"),
        }
    }
}

/// Downloads `text`. A chat app's browser does nothing, and does not say so.
pub fn save(name: &str, file_type: FileType, text: &str) {
    let (name, media_type) = file_type.of(name);
    let _ = (|| {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
        let url = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlElement = document().create_element("a")?.unchecked_into();
        link.set_attribute("href", &url)?;
        link.set_attribute("download", &name)?;
        link.click();
        // Safari reads the blob only after the click has returned.
        let release = Closure::once_into_js(move || drop(Url::revoke_object_url(&url)));
        window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(release.unchecked_ref(), 60_000)
    })();
}

pub fn can_share() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

pub fn share_link(link: &str) {
    let data = ShareData::new();
    data.set_url(link);
    settle(&window().navigator().share_with_data(&data), Box::new(drop));
}

/// As plain text, the one kind of these that every share sheet takes.
pub fn share_file(name: &str, file_type: FileType, text: &str) {
    let (name, options) = (file_type.of(name).0 + ".txt", FilePropertyBag::new());
    options.set_type("text/plain");
    if let Ok(file) =
        File::new_with_str_sequence_and_options(&Array::of1(&text.into()), &name, &options)
    {
        let data = ShareData::new();
        data.set_files(&Array::of1(&file));
        settle(&window().navigator().share_with_data(&data), Box::new(drop));
    }
}

/// Says whether it worked: there is no clipboard on a site without HTTPS.
pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        return done(false);
    }
    settle(&clipboard.write_text(text), Box::new(|outcome| done(outcome.is_some())));
}

pub(super) fn settle(promise: &Promise, done: Box<dyn FnOnce(Option<JsValue>)>) {
    let outcome = wasm_bindgen_futures::JsFuture::from(promise.clone());
    wasm_bindgen_futures::spawn_local(async move { done(outcome.await.ok()) });
}
