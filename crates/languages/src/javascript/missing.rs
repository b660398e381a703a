//! The names that other hosts have and we lack. Reading one is unsupported; assigning to one makes it the program's.
//!
//! Defining them all would take longer than most programs run. Each owner instead gets a prototype that QuickJS asks
//! about a name only when the owner does not have it.

use std::cmp::Ordering;
use std::ffi::c_int;
use std::ptr::NonNull;

use rquickjs::function::This;
use rquickjs::object::{Accessor, Property};
use rquickjs::{Ctx, Error, Function, Object, Result, Value, qjs};

use super::watch::refuse;

/// The globals of Node.js, Chromium, Firefox and the shells of V8, SpiderMonkey and QuickJS, and the members of the
/// objects that we have in part, such as `console.table`. They are in ASCII order, each with one separator after it.
const NAMES: &str = include_str!("missing.txt");
const SEPARATORS: [char; 2] = [' ', '\n'];

/// What stands before a member's name in `NAMES`. It is empty for the global object.
type Prefix = &'static str;

static METHODS: qjs::JSClassExoticMethods = qjs::JSClassExoticMethods {
    get_own_property: Some(get_own_property),
    get_own_property_names: None,
    delete_property: None,
    define_own_property: None,
    has_property: None,
    get_property: None,
    set_property: None,
};

/// The class of those prototypes, in one runtime.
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

    pub fn guard(self, owner: &Object, prefix: &'static Prefix) -> Result<()> {
        let (ctx, parent) = (owner.ctx(), owner.get_prototype().ok_or(Error::Unknown)?);
        // SAFETY: the class is registered in this runtime, and the new value is ours to free.
        let guard = unsafe {
            let raw = qjs::JS_NewObjectProtoClass(ctx.as_raw().as_ptr(), parent.as_raw(), self.0);
            qjs::JS_SetOpaque(raw, std::ptr::from_ref(prefix).cast_mut().cast());
            Value::from_raw(ctx.clone(), raw)
        };
        owner.set_prototype(Some(guard.as_object().ok_or(Error::Allocation)?))
    }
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
    let set = move |This(owner): This<Object<'js>>, value: Value<'js>| {
        owner.prop(name.as_str(), Property::from(value).writable().enumerable().configurable())
    };
    Ok([Function::new(ctx.clone(), get)?, Function::new(ctx.clone(), set)?])
}

/// Returns 1 if the property exists, 0 if not, and -1 after an exception. `found` is null if only that is asked.
unsafe extern "C" fn get_own_property(
    raw_ctx: *mut qjs::JSContext,
    found: *mut qjs::JSPropertyDescriptor,
    guard: qjs::JSValue,
    key: qjs::JSAtom,
) -> c_int {
    // SAFETY: QuickJS passes a live context, and an object that `Missing::guard` gave its prefix.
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
