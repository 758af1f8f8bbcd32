"""Strategies that damage a file a little."""

import re

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

TOKENS = re.compile(r'"[^"\n]*"|[\w-]+|\s+|.', re.DOTALL)
ODD = [
    '""',
    "-1",
    "0",
    "1000000",
    "1e99",
    "nan",
    "true",
    "[]",
    "{}",
    "[[]]",
    "1979-05-27",
    '"fire"',
    '"bio"',
    "gear",
    "é",
]


def mutations(text):
    """The text with a few words swapped for odd values or for other words of its own."""
    tokens = TOKENS.findall(re.sub(r"#.*", "", text))
    words = [n for n, token in enumerate(tokens) if re.match(r'[\w"-]', token)]
    swaps = st.dictionaries(
        st.sampled_from(words), st.sampled_from(ODD + [tokens[n] for n in words]), min_size=1, max_size=2
    )
    return swaps.map(lambda swap: "".join(swap.get(n, token) for n, token in enumerate(tokens)))


QUICK = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
