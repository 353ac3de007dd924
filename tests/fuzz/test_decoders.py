import random
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fuzz.mutation import Mutator
from tests.fuzz.targets import TARGETS

pytestmark = pytest.mark.parametrize("name", TARGETS)


@cache
def target(name):
    return TARGETS[name].feed, TARGETS[name].seeds()


@cache
def mutator(name):
    return Mutator(target(name)[1], TARGETS[name].line_type)


def test_real_input(name):
    feed, seeds = target(name)
    for seed in seeds:
        feed(seed)


@settings(max_examples=100)
@given(st.integers(min_value=0), st.integers(1, 3))
def test_real_input_with_values_changed(name, number, changes):
    (feed, seeds), rng = target(name), random.Random(number)
    data = rng.choice(seeds)
    for _ in range(changes):
        data = mutator(name).mutated(data, rng)
    feed(data)


@settings(max_examples=20)
@given(st.data(), st.binary(), st.integers(0, 50))
def test_real_input_with_bytes_changed(name, data, noise, length):
    feed, seeds = target(name)
    seed = seeds[data.draw(st.integers(0, len(seeds) - 1))]
    at = data.draw(st.integers(0, len(seed)))
    feed(seed[:at] + noise + seed[at + length :])
