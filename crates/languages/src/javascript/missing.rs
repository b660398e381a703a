//! The names that other hosts have and we lack. Reading one is unsupported; assigning to one makes it the program's.
//!
//! Defining them all would take longer than most programs run. Each owner instead is, or inherits from, an object that
//! asks us about the names that it does not have. Listing the keys of such an object is unsupported too.

use std::cmp::Ordering;
use std::ffi::c_int;
use std::ptr::NonNull;

use rquickjs::function::This;
use rquickjs::object::{Accessor, Property};
use rquickjs::{Ctx, Error, Function, IntoJs, Object, Result, Value, qjs};

use super::watch::refuse;

/// The globals of Node.js, Chromium, Firefox and the shells of V8, SpiderMonkey and QuickJS, and the members of the
/// objects that we have in part, such as `console.table`. They are in ASCII order, each with one separator after it.
const NAMES: &str = include_str!("missing.txt");
const SEPARATORS: [char; 2] = [' ', '\n'];

/// What stands before a member's name in `NAMES`. It is empty for the global object.
type Prefix = &'static str;

static METHODS: qjs::JSClassExoticMethods = qjs::JSClassExoticMethods {
    get_own_property: Some(get_own_property),
    get_own_property_names: Some(get_own_property_names),
    delete_property: None,
    define_own_property: None,
    has_property: None,
    get_property: None,
    set_property: None,
};

/// The class of those objects, in one runtime.
#[derive(Clone, Copy)]
pub struct Missing(qjs::JSClassID);

impl Missing {
    pub fn register(ctx: &Ctx) -> Result<Self> {
        let exotic = (&raw const METHODS).cast_mut();
        let class =
            qjs::JSClassDef { class_name: c"Object".as_ptr(), finalizer: None, gc_mark: None, call: None, exotic };
        let mut id = 0;
        // SAFETY: the context is live. QuickJS copies the definition, and only reads the methods.
        let status = unsafe {
            let runtime = qjs::JS_GetRuntime(ctx.as_raw().as_ptr());
            qjs::JS_NewClass(runtime, qjs::JS_NewClassID(runtime, &mut id), &class)
        };
        if status == 0 { Ok(Self(id)) } else { Err(Error::Allocation) }
    }

    /// An empty object that stands for one of a host's.
    pub fn partial_object<'js>(self, ctx: &Ctx<'js>, prefix: &'static Prefix) -> Result<Object<'js>> {
        self.sibling_of(&Object::new(ctx.clone())?, prefix)
    }

    /// For an object that QuickJS has made. `for…in` lists the keys of the new prototype, and `Object.keys` does not.
    pub fn guard(self, owner: &Object, prefix: &'static Prefix) -> Result<()> {
        owner.set_prototype(Some(&self.sibling_of(owner, prefix)?))
    }

    /// An object of this class, with the same prototype as `other`.
    fn sibling_of<'js>(self, other: &Object<'js>, prefix: &'static Prefix) -> Result<Object<'js>> {
        let (ctx, parent) = (other.ctx(), other.get_prototype().ok_or(Error::Unknown)?);
        // SAFETY: the class is registered in this runtime, and the new value is ours to free.
        let sibling = unsafe {
            let raw = qjs::JS_NewObjectProtoClass(ctx.as_raw().as_ptr(), parent.as_raw(), self.0);
            qjs::JS_SetOpaque(raw, std::ptr::from_ref(prefix).cast_mut().cast());
            Value::from_raw(ctx.clone(), raw)
        };
        sibling.into_object().ok_or(Error::Allocation)
    }
}

/// Gives `owner` an ordinary property. Assigning it would search `NAMES` first.
pub fn add_member<'js>(owner: &Object<'js>, name: &str, value: impl IntoJs<'js>) -> Result<()> {
    owner.prop(name, Property::from(value).writable().enumerable().configurable())
}

/// Gives the global object, as its own, the missing names that a prototype cannot guard.
pub fn guard_own_globals(ctx: &Ctx, source: &str) -> Result<()> {
    // The first of Node.js's keys. It stops `Object.values(this)` and its like.
    guard_own_global(ctx, "global")?;
    // `var top` keeps what the host has there. It would hide our prototype's `top` behind `undefined`.
    let words = source.split(|character: char| !character.is_ascii_alphanumeric() && !"_$".contains(character));
    if source.contains("var") {
        for name in words.filter_map(find) {
            guard_own_global(ctx, name)?;
        }
    }
    Ok(())
}

fn guard_own_global<'js>(ctx: &Ctx<'js>, name: &'static str) -> Result<()> {
    let globals = ctx.globals();
    // A word can come twice, and `Atomics` is missing only in wasm.
    if globals.contains_key(name)? {
        return Ok(());
    }
    let get = move |ctx: Ctx<'js>| -> Result<()> { Err(refuse(&ctx, name)) };
    let set = move |This(owner): This<Object<'js>>, value: Value<'js>| add_member(&owner, name, value);
    globals.prop(name, Accessor::new(get, set).enumerable().configurable())
}

/// QuickJS gives `undefined` for these, where V8 and SpiderMonkey look into the running call.
pub fn guard_functions<'js>(ctx: &Ctx<'js>) -> Result<()> {
    let get = |ctx: Ctx<'js>| -> Result<()> { Err(refuse(&ctx, "a function’s caller and arguments")) };
    let functions = Function::prototype(ctx.clone());
    functions.prop("caller", Accessor::new_get(get).configurable())?;
    functions.prop("arguments", Accessor::new_get(get).configurable())
}

/// The entry in `NAMES`, by bisecting the text itself, so that there is no table to build.
fn find(wanted: &str) -> Option<&'static str> {
    let mut names = NAMES;
    while !names.is_empty() {
        let start = names[..names.len() / 2].rfind(SEPARATORS).map_or(0, |at| at + 1);
        let (entry, after) = names[start..].split_once(SEPARATORS)?;
        match wanted.cmp(entry) {
            Ordering::Less => names = &names[..start],
            Ordering::Greater => names = after,
            Ordering::Equal => return Some(entry),
        }
    }
    None
}

/// A getter that refuses, and a setter that gives the owner an ordinary property.
fn accessors<'js>(ctx: &Ctx<'js>, entry: &'static str, name: String) -> Result<[Function<'js>; 2]> {
    let get = move |ctx: Ctx<'js>| -> Result<()> { Err(refuse(&ctx, entry)) };
    let set = move |This(owner): This<Object<'js>>, value: Value<'js>| add_member(&owner, &name, value);
    Ok([Function::new(ctx.clone(), get)?, Function::new(ctx.clone(), set)?])
}

unsafe extern "C" fn get_own_property_names(
    raw_ctx: *mut qjs::JSContext,
    _names: *mut *mut qjs::JSPropertyEnum,
    _count: *mut u32,
    _owner: qjs::JSValue,
) -> c_int {
    // SAFETY: QuickJS passes a live context.
    let ctx = unsafe { Ctx::from_raw(NonNull::new_unchecked(raw_ctx)) };
    refuse(&ctx, "listing the keys of a host’s object");
    -1
}

/// Returns 1 if the property exists, 0 if not, and -1 after an exception. `found` is null if only that is asked.
unsafe extern "C" fn get_own_property(
    raw_ctx: *mut qjs::JSContext,
    found: *mut qjs::JSPropertyDescriptor,
    guard: qjs::JSValue,
    key: qjs::JSAtom,
) -> c_int {
    // SAFETY: QuickJS passes a live context, and an object that `Missing::sibling_of` gave its prefix.
    let (ctx, prefix, key) = unsafe {
        let ctx = Ctx::from_raw(NonNull::new_unchecked(raw_ctx));
        let prefix = *qjs::JS_GetAnyOpaque(guard, &mut 0).cast::<Prefix>();
        (ctx.clone(), prefix, Value::from_raw(ctx, qjs::JS_AtomToValue(raw_ctx, key)))
    };
    // Each first assignment to a global asks this, as `in` does. A member must exist, or `with` would pass it by.
    if found.is_null() && prefix.is_empty() {
        return 0;
    }
    let Some(name) = key.as_string().and_then(|name| name.to_string().ok()) else { return 0 };
    let Some(entry) = find(&format!("{prefix}{name}")) else { return 0 };
    if found.is_null() {
        return 1;
    }
    let Ok([get, set]) = accessors(&ctx, entry, name) else { return -1 };
    // SAFETY: `found` points at a descriptor, whose values the caller frees.
    unsafe {
        found.write(qjs::JSPropertyDescriptor {
            flags: (qjs::JS_PROP_GETSET | qjs::JS_PROP_CONFIGURABLE) as c_int,
            value: qjs::JS_UNDEFINED,
            getter: qjs::JS_DupValue(raw_ctx, get.as_raw()),
            setter: qjs::JS_DupValue(raw_ctx, set.as_raw()),
        });
    }
    1
}
