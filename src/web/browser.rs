//! Small services of the browser.

use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::NodeRef;

use engine::hangman::words::Day;
use formats::work::Time;

use super::services::{describe, services};

#[wasm_bindgen]
extern "C" {
    /// Declared here to catch the throw on plain HTTP, where there is no `navigator.clipboard`.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    pub async fn write_clipboard(text: &str) -> Result<JsValue, JsValue>;

    /// A `<select>`, for the method that web-sys lacks.
    #[wasm_bindgen(extends = web_sys::EventTarget)]
    pub type Menu;
    #[wasm_bindgen(catch, method, js_name = showPicker)]
    pub fn show_picker(this: &Menu) -> Result<(), JsValue>;
}

pub async fn after_next_paint() {
    /// A tab in the background never paints.
    const PATIENCE_MS: i32 = 50;
    let frame = js_sys::Promise::new(&mut |resolve, _| {
        let _ = window().request_animation_frame(&resolve);
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, PATIENCE_MS);
    });
    let _ = JsFuture::from(frame).await;
    TimeoutFuture::new(0).await;
}

pub fn random_seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

pub fn now() -> Time {
    js_sys::Date::now() as Time
}

/// A date and time as the reader's system writes them.
pub fn local_time(time: Time) -> String {
    js_sys::Date::new(&(time as f64).into()).to_locale_string("default", &JsValue::UNDEFINED).into()
}

pub fn today() -> Day {
    const MS_IN_A_DAY: f64 = 86_400_000.0;
    let now = js_sys::Date::new_0();
    let number = ((now.get_time() - now.get_timezone_offset() * 60_000.0) / MS_IN_A_DAY) as u32;
    Day { number, date: format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date()) }
}

pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    services().save_file(name, media_type, bytes);
}

/// `files` are names and texts.
pub async fn download_zip(name: &str, files: Vec<(String, String)>) -> Result<(), String> {
    let (names, texts) = files.into_iter().unzip();
    match services().save_zip(name, names, texts).await {
        Ok(_) => Ok(()),
        Err(error) => Err(format!("The zip could not be made: {}", describe(error))),
    }
}

pub fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.focus();
    }
}

/// Scrolls the page no further than it must.
pub fn bring_into_view(node: &NodeRef) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = node.cast::<Element>() {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Sets a style through the CSSOM, which a strict Content Security Policy allows where it blocks the attribute.
pub fn set_style(node: &NodeRef, property: &str, value: &str) {
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.style().set_property(property, value);
    }
}
