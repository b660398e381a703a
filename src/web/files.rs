//! Files that are picked or dropped.

use gloo::events::{EventListener, EventListenerOptions};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DragEvent, EventTarget, File};

use super::services::describe;
use super::store::Handle;
use crate::state::Action;
use crate::state::editor::check_file_size;

pub fn open_file(file: File, handle: Handle) {
    spawn_local(async move {
        handle.dispatch(match read(&file).await {
            Ok(bytes) => Action::OpenFile(bytes),
            Err(message) => Action::Notify(Some(message)),
        });
    });
}

async fn read(file: &File) -> Result<Vec<u8>, String> {
    check_file_size(file.size() as u64)?;
    match JsFuture::from(file.array_buffer()).await {
        Ok(buffer) => Ok(Uint8Array::new(&buffer).to_vec()),
        Err(error) => Err(format!("That file could not be read: {}", describe(error))),
    }
}

/// For `dragover` and `drop`. Left to itself, a browser would leave the app to show the file.
pub fn take_drag(event: &DragEvent, handle: &Handle) {
    let Some(data) = event.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0)) else { return };
    if event.default_prevented() || !handle.state().is_some_and(|state| state.takes_files()) {
        return;
    }
    event.prevent_default();
    if let Some(file) = data.files().and_then(|files| files.get(0)).filter(|_| event.type_() == "drop") {
        open_file(file, handle.clone());
    }
}

/// Takes files that are dropped anywhere on `page`, for as long as it lives.
pub fn take_drops(page: &EventTarget, handle: &Handle) {
    for name in ["dragover", "drop"] {
        let (handle, options) = (handle.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(page, name, options, move |event| take_drag(event.unchecked_ref(), &handle))
            .forget();
    }
}
