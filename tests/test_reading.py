import pytest

from kamchatka import reading


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *(("7", 7), ("+7", 7), ("-7", -7), ("007", 7), ("1,000", 1000), ("-1_000", -1000)),
        *(("9" * 30, 10**30 - 1), ("9" * 5000, reading.HUGE), ("-" + "9" * 31, -reading.HUGE)),
        *((bad, None) for bad in ("", "-", "--7", " 7", "7\n", "7.0", "1e3", "\xb2", "seven")),
        *((bad, None) for bad in ("1,00", "0,100", "3,5", "1_", "1__0", "1,000_000")),
    ],
    ids=lambda value: str(value)[:12],
)
def test_an_integer_is_read_as_people_type_it(text, number):
    assert reading.typed_integer(text) == number
