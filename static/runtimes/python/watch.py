# Watches for what would give another answer in python3, with no error to show it. Strings' hashes and objects'
# addresses change with each start there, but not with each copy of a snapshot. slots.js does the rest for sets.

import builtins
import sys
from opcode import opmap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

    from guards import is_library
    from harness import tell

# Each of these can give a set. Without one, the only sets are those of the compiler and the library.
SET_NAMES = {"set", "frozenset", "keys", "items"}
CHANCE_NAMES = {"__hash__", "stat", "fstat", "lstat", "getatime", "getctime", "getmtime"}
SIZE_NAMES = {"__sizeof__", "getsizeof", "hash_info"}
BUILD_SET = opmap["BUILD_SET"]


def watch_code(code: CodeType) -> None:
    """Looks at code of the program's that is about to run."""
    if BUILD_SET in code.co_code[::2] or not SET_NAMES.isdisjoint(code.co_names):
        tell("sets")
    if not CHANCE_NAMES.isdisjoint(code.co_names):
        tell("chance")
    if not SIZE_NAMES.isdisjoint(code.co_names):
        tell("unsupported", "64-bit sizes")
    if "hash" in code.co_names and builtins.hash is hash:
        builtins.hash = watched_hash
    for constant in code.co_consts:
        if type(constant) is type(code):
            watch_code(constant)
        elif type(constant) is frozenset:
            # The compiler made it before the watch began, so a copy is inspected instead.
            tell("sets")
            set(constant)


def watched_hash(value: object, /) -> int:
    result = hash(value)
    is_own_hash = type(value) in (bool, int, float) and value in (result, -1)
    if is_own_hash or is_library(sys._getframe(1).f_code):
        return result
    if type(value) in (int, float, complex, tuple, frozenset, range, slice, type(None)):
        tell("unsupported", "64-bit sizes")
    tell("chance")
    return result


def audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "exec" and not is_library(arguments[0]):
        watch_code(arguments[0])
    elif event == "builtins.id" and not is_library(sys._getframe(1).f_code):
        tell("chance")
    elif event in ("sys.settrace", "sys.setprofile"):
        # The program would see calls in these files.
        tell("unsupported", "tracing")


sys.addaudithook(audit)
