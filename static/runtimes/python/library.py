# The standard library comes as source, which is slow to compile. What golfers import most goes into the snapshot.

import cmath, collections, functools, itertools, math, operator, random, re, string  # noqa: E401, F401

# A loop in C can draw on one of these for ever. slots.js makes them check the time.
ITERATORS = [
    type(iter(range(0))),
    type(iter(range(2**64))),
    type(iter(int, 1)),
    itertools.combinations,
    itertools.combinations_with_replacement,
    itertools.count,
    itertools.cycle,
    itertools.permutations,
    itertools.product,
    itertools.repeat,
]
