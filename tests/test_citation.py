import re
from pathlib import Path

import winnable


def test_the_citation_is_of_this_version():
    citation = (Path(__file__).parents[1] / "CITATION.cff").read_text("utf-8")
    assert re.findall(r"(?m)^version: (.*)", citation) == [winnable.__version__]
