//! The eight readings, a line each.

use wasm_bindgen_futures::spawn_local;
use web_sys::Element;
use yew::prelude::*;

use super::MAX_WHOLE_CELLS;
use super::cells::{Shape, cell_classes, program};
use super::copy_button::copy_button;
use super::icons::walk_icon;
use super::listing::Listing;
use super::outcome::outcome;
use crate::state::Action;
use crate::web::browser::set_style;
use crate::web::store::{Handle, Store};
use engine::challenge::directions::spelled_name;
use engine::layout::{READINGS, Reading};
use engine::prose::{grouped, listed};

const PREVIEW_CELLS: usize = 200;
/// A program of up to this many cells fits the narrowest screen, so it never scrolls.
const FITTING_CELLS: usize = 12;

#[component]
pub fn Directions(store: &Store) -> Html {
    let area = store.editor.grid().area();
    html! {
        <>
            if area > MAX_WHOLE_CELLS {
                <p class="note preview">
                    { format!("Preview: the first {PREVIEW_CELLS} of {} characters. Copy gives all.", grouped(area)) }
                </p>
            }
            <ul class={classes!("readings", cell_classes(store))}>
                { for READINGS.into_iter().enumerate().map(|(index, reading)| card(store, index, reading)) }
            </ul>
            <Listing ..store.clone() />
        </>
    }
}

fn card(store: &Store, index: usize, reading: Reading) -> Html {
    let (handle, grid) = (&store.handle, store.editor.grid());
    let shown = if grid.area() > MAX_WHOLE_CELLS { PREVIEW_CELLS } else { grid.area() };
    let (size, text) = ((grid.width(), grid.height()), grid.walk(reading.walk).take(shown).collect::<String>());
    let spot = store.spot.map(|cell| reading.walk.step_of(cell, size.0, size.1)).filter(|&step| step < shown);
    html! {
        <li class="card" part="program">
            <ReadingHead handle={handle.clone()} {reading} twins={reading.twins(grid)} />
            <Line handle={handle.clone()} {reading} {size} {text} {spot} />
            { outcome(store, reading.name, index) }
        </li>
    }
}

/// Without the state, so that a verdict does not lay the program out again.
#[derive(PartialEq, Properties)]
struct LineProps {
    handle: Handle,
    reading: Reading,
    /// The block's width and height.
    size: (usize, usize),
    /// As much of the program as is shown.
    text: String,
    spot: Option<usize>,
}

#[component]
fn Line(&LineProps { ref handle, reading, size: (width, height), ref text, spot }: &LineProps) -> Html {
    let shown = text.chars().count();
    let (scroller, line, mark) = (use_node_ref(), use_node_ref(), use_node_ref());
    use_effect_with((spot, shown), {
        let (scroller, mark) = (scroller.cast::<Element>(), mark.clone());
        move |&(spot, shown)| {
            let Some(step) = spot else { return };
            set_style(&mark, "left", &format!("calc(100% * {step} / {shown})"));
            if let Some(scroller) = scroller.filter(|_| shown > FITTING_CELLS) {
                // Measuring waits until all eight lines are written, so that they are laid out once.
                spawn_local(async move { reveal(&scroller, step, shown) });
            }
        }
    });
    // Every cell has one width, so the pointer's cell follows from its place along the line.
    let point = handle.on({
        let line = line.clone();
        move |event: PointerEvent| {
            let bounds = line.cast::<Element>()?.get_bounding_client_rect();
            let step = ((f64::from(event.client_x()) - bounds.left()) / bounds.width() * shown as f64) as usize;
            (step < shown && Some(step) != spot).then(|| Action::PointAt(reading.walk.cell_at(step, width, height)))
        }
    });

    let is_cut = shown < width * height;
    html! {
        <div ref={scroller} class="scroller" tabindex={(shown > FITTING_CELLS).then_some("0")}>
            <div ref={line} class={classes!("line", is_cut.then_some("cut"))} onpointermove={&point} onpointerdown={point} onpointerenter={point_at_way(handle, Some(reading))} onpointerleave={point_at_way(handle, None)}>
                <mark ref={mark} hidden={spot.is_none()} />
                { program(reading.name.into(), text, Shape::Line, true) }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct HeadProps {
    handle: Handle,
    reading: Reading,
    twins: Vec<&'static str>,
}

#[component]
fn ReadingHead(&HeadProps { ref handle, reading, ref twins }: &HeadProps) -> Html {
    let names: Vec<String> = twins.iter().map(|&name| name.to_owned()).collect();
    let names = if twins.len() == READINGS.len() - 1 { "all others".to_owned() } else { listed(&names, "and") };
    html! {
        <div class="bar" onpointerenter={point_at_way(handle, Some(reading))} onpointerleave={point_at_way(handle, None)}>
            { walk_icon(reading.walk) }
            <span class="name">{ spelled_name(reading.name).unwrap_or_default() }</span>
            <span class="note">{ reading.name }</span>
            if !twins.is_empty() {
                <span class="twins" title="Identical programs cannot print different numbers.">
                    { format!("Identical to {names}") }
                </span>
            }
            { copy_button(handle, "Copy", Some(reading.name.into()), move |state, _| Ok(reading.program(state.editor.grid()))) }
        </div>
    }
}

fn point_at_way(handle: &Handle, reading: Option<Reading>) -> Callback<PointerEvent> {
    handle.on(move |_| Action::PointAtReading(reading.map(|reading| reading.walk)))
}

/// Scrolls a line sideways if its marked cell is out of sight. `scrollIntoView` would move the page too.
fn reveal(scroller: &Element, step: usize, shown: usize) {
    let x = ((step as f64 + 0.5) / shown as f64 * f64::from(scroller.scroll_width())) as i32;
    let (left, width) = (scroller.scroll_left(), scroller.client_width());
    if !(left..left + width).contains(&x) {
        scroller.set_scroll_left(x - width / 2);
    }
}
