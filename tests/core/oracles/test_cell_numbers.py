"""The fast way of reading a column of numbers, against the literal one."""

import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st

from pac_core.data import cells


@given(st.lists(st.text("0123456789+-.eE", max_size=5) | st.floats().map(str), max_size=4), st.booleans())
@example(["1e100", "2"], False)
@example(["9" * 400], False)
@example(["1_0", "inf", "١"], False)
@example(["1.500"], True)
def test_numbers_in_bulk_are_the_numbers_one_by_one(texts, decimal_comma):
    singly = [cells.number(text, decimal_comma=decimal_comma) for text in texts]
    np.testing.assert_array_equal(cells.numbers(texts, decimal_comma=decimal_comma), singly)
