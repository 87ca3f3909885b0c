//! Opening and saving files, and the clipboard.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Blob, BlobPropertyBag, Event, HtmlElement, HtmlInputElement, TextDecoder, TextDecoderOptions,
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

/// A file as UTF-8 if it is GBK, as Chinese Excel's CSV is, and otherwise as it was.
pub fn from_gbk(bytes: Vec<u8>) -> Vec<u8> {
    if std::str::from_utf8(&bytes).is_ok() || bytes.contains(&0) {
        return bytes;
    }
    let strict = TextDecoderOptions::new();
    strict.set_fatal(true);
    let decoder = TextDecoder::new_with_label_and_options("gbk", &strict);
    decoder
        .and_then(|decoder| decoder.decode_with_u8_array(&bytes))
        .map_or(bytes, String::into_bytes)
}

#[derive(Clone, Copy)]
pub enum FileType {
    Csv,
    Json,
}

/// Downloads `text`. The `name` gets the type's extension.
pub fn save(name: &str, file_type: FileType, text: &str) {
    let (extension, media_type) = match file_type {
        FileType::Csv => ("csv", "text/csv;charset=utf-8"),
        FileType::Json => ("json", "application/json"),
    };
    let _ = (|| {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
        let url = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlElement = document().create_element("a")?.unchecked_into();
        link.set_attribute("href", &url)?;
        link.set_attribute("download", &format!("{name}.{extension}"))?;
        link.click();
        // Safari reads the blob only after the click has returned.
        let release = Closure::once_into_js(move || drop(Url::revoke_object_url(&url)));
        window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(release.unchecked_ref(), 60_000)
    })();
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
